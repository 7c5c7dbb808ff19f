import json

import pytest
from click.testing import CliRunner

import impar
from impar.cli import main
from tests.readers.text import saved

STORY = "The board sold the caf\u00e9 to a museum.{gap}The sale surprised nobody."


@pytest.fixture
def resolve(model, tmp_path):
    def resolve(text, *options):
        path = tmp_path / "story.txt"
        path.write_bytes(text.encode())
        command = ["resolve", str(path), "--format", "jsonl", "--profile", "paper", *options]
        result = CliRunner().invoke(main, command)
        assert result.exit_code == 0, result.stderr
        assert "impar labelled them itself" in result.stderr
        records = map(json.loads, result.stdout.splitlines())
        return {r["role"]: r for r in records if r["predicate"]["word"] == "sale"}

    return resolve


# The last text is one line, and is longer than spaCy's `max_length`.
@pytest.mark.parametrize("gap", [" ", "\r\n\r\n", " " * 1_100_000], ids=["space", "crlf", "long"])
def test_json_points_into_the_users_text(resolve, gap):
    text = STORY.format(gap=gap)
    sold = resolve(text)["A1"]
    assert text[slice(*sold["predicate"]["characters"])] == "sale"
    assert text[slice(*sold["filler"]["characters"])] == "the caf\u00e9"


def test_an_accent_stored_apart_changes_only_the_offsets(resolve):
    clean = "The board sold the caf\u00e9. The sale surprised nobody."
    text = clean.replace("\u00e9", "e\u0301")
    expected, sold = resolve(clean)["A1"], resolve(text)["A1"]
    assert text[slice(*sold["filler"]["characters"])] == "the cafe\u0301"
    for record in (expected, sold):
        del record["predicate"]["characters"], record["filler"]["characters"]
    assert sold == expected


def test_given_tokens_keep_their_positions(resolve):
    text = "The well-known board sold the ferry .\n\nThe sale surprised nobody .\n"
    sold = resolve(text, "--input-format", "tokens", "--inventory", "conll2008")["A1"]
    assert (sold["predicate"]["sentence"], sold["predicate"]["roleset"]) == (1, "sale.01")
    assert (sold["filler"]["sentence"], sold["filler"]["span"]) == (0, [4, 6])


def _fillers(run, path, *options):
    """What the sale is given, as the output words it and as its offsets cut it from the file."""
    result = run("resolve", path, "--format", "jsonl", "--profile", "paper", *options)
    text = path.read_bytes().decode()
    records = [json.loads(line) for line in result.stdout.splitlines()]
    sale = [each for each in records if each["predicate"]["word"].lower() == "sale"]
    fillers = {each["role"]: each["filler"] for each in sale if each["role"] < "A3"}
    words = {role: filler["text"] for role, filler in fillers.items()}
    written = {role: text[slice(*filler["characters"])] for role, filler in fillers.items()}
    return words, written, result.stderr


CLEAN = {"A0": "Harbor Foods", "A1": "its pizza business", "A2": "Nordvik Group"}
UNTIDY = {
    "headline.txt": f"{saved.HEADLINE}\n{saved.STORY}",
    "story.md": saved.MARKDOWN,
    "story.html": saved.PAGE,
    **{f"{name}.txt": text for name, text in saved.PLAIN.items()},
    **{f"item {n}.txt": f"{mark} {saved.STORY}" for n, mark in enumerate(["-", "*", "•", "1."])},
}


@pytest.mark.parametrize("name", UNTIDY)
def test_untidy_prose_gives_the_clean_result(model, run, save, name):
    words, written, stderr = _fillers(run, save(name, UNTIDY[name]))
    assert words == CLEAN
    assert written["A1"].startswith("its")
    assert written["A2"].endswith("Group")
    assert "warning" not in stderr


def test_capitals_give_the_clean_result_and_a_warning(model, run, save):
    words, written, stderr = _fillers(run, save("story.txt", saved.STORY.upper()))
    assert words == written == {role: text.upper() for role, text in CLEAN.items()}
    assert "story.txt: it is in capitals" in stderr


@pytest.mark.parametrize("input_format", ["text", "tokens"])
@pytest.mark.parametrize(
    "text",
    [
        "Harbor Foods verkaufte sein Pizzageschäft. Der Verkauf soll im Juni abgeschlossen werden.",
        "Harbor Foods a vendu son activité de pizzas. La vente devrait être conclue en juin.",
        "Компания продала свой бизнес. Сделка завершится летом.",
        "海港食品公司把比萨业务卖给了北欧集团。这笔交易预计将在今年六月完成。",
    ],
    ids=["de", "fr", "ru", "zh"],
)
def test_another_language_is_skipped(model, run, save, text, input_format):
    path = save("story.txt", text)
    result = run("resolve", path, "--input-format", input_format, "-f", "events", status=3)
    assert "story.txt: it does not look like English" in result.stderr
    assert "no predicates" not in result.stderr
    assert not result.stdout


@pytest.mark.parametrize(("text", "name"), [(saved.MARKDOWN, "markdown"), (saved.PAGE, "html")])
def test_markup_that_is_read_as_text_gets_a_warning(model, run, text, name):
    text = text.replace("<b>sale</b>", "sale")
    result = run("resolve", "-", "--input-format", "text", stdin=text)
    assert f"if it is marked up, give --markup {name}" in result.stderr


def test_prose_takes_the_tags_of_a_tagger(model, run, save):
    tags = save("story.tags", "Other\tJJ\tother\t0\nwords\tNNS\tword\tB-noun.communication\n")
    result = run("resolve", save("story.txt", saved.STORY), "--tags", tags, status=1)
    assert "the tags have 'Other' where 'Harbor' is in sentence 0" in result.stderr


@pytest.mark.parametrize(
    ("headline", "seller"),
    [
        ("Boeing Cuts Jet Output", "Boeing"),
        ("Nordvik Sets Ferry Sale", "The company"),
        ("Harbor Foods Pizza Unit Sale", "Harbor Foods"),
        ("Dana Reyes Eyes Ferry Sale", "Dana Reyes"),
    ],
)
def test_a_headline_neither_cuts_the_next_name_nor_becomes_one(model, headline, seller):
    text = f"{headline}\n\n{seller} sold the old ferry to a museum. The sale should close in June."
    *_, sold, sale = impar.resolve_text(text, events="sell").events()
    assert (sold.predicate.sentence, sale.predicate.sentence) == (1, 2)
    for event in (sold, sale):
        assert (event.arguments[0].text, event.arguments[0].entity) == (seller, seller)


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_collection_in_another_language_loses_only_those_records(
    model, run, save, monkeypatch, jobs
):
    monkeypatch.setattr("impar.readers.collection.shards._CHARACTERS", 1)
    german = "Die Firma verkaufte ihr Geschäft. Der Verkauf soll bald abgeschlossen werden."
    table = save("texts.csv", f"id,text\na,They sold it.\nb,{german}\nc,{german}\n")
    result = run("resolve", table, "--jobs", jobs, "-f", "events", status=3)
    assert [json.loads(line)["document"] for line in result.stdout.splitlines()] == ["a"]
    for name in "bc":
        assert f"texts.csv: document '{name}' does not look like English" in result.stderr
    assert "skipped 2 documents" in result.stderr


def test_an_output_without_its_document_is_never_finished(model, run, save, tmp_path):
    (tmp_path / "in").mkdir()
    path = save("in/story.txt", "Die Firma hat die Fabrik verkauft.")
    for _ in range(2):
        said = run("resolve", path.parent, "-o", tmp_path / "out", "--resume", status=3).stderr
        assert "skipped 1 document" in said


def test_markup_reaches_the_texts_of_a_collection_and_of_a_program(model, run, save):
    text = "<p>Dana <b>sold</b> the&nbsp;ferry.</p>"
    table = save("texts.csv", f"id,text\na,{text}\n")
    said = run("resolve", table, "--markup", "html", "-f", "events").stdout
    (event,) = impar.resolve_text(text, markup="html").events()
    explicit = [each.text for each in event.arguments]
    written = [each["text"] for each in json.loads(said)["arguments"]]
    assert explicit == written == ["Dana", "the ferry"]


def test_tokens_with_colour_codes_get_a_warning(model, run):
    result = run(
        "resolve", "-", "-flines", "--input-format", "tokens", stdin="\x1b[1mWe\x1b[0m sold it ."
    )
    assert "its terminal colour codes are read as words" in result.stderr
