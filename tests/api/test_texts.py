import json
from itertools import count, islice
from pathlib import Path

import pytest

import impar
from impar import profiles
from impar.stages.parse import load_pipeline

TEXT = "Dana Reyes arrived.\r\n\r\nShe sold the café to a museum. The sale surprised nobody."

pytestmark = [pytest.mark.usefixtures("model"), pytest.mark.slow]


def sales(texts, **settings):
    return impar.resolve_text(texts, profile="paper", lemmas=["sale"], **settings)


def test_a_string_gives_whole_events_whose_offsets_index_it():
    (sale,) = sales(TEXT).events()
    seller, goods = sale.arguments[:2]
    assert (sale.document, sale.name) == ("text", "sell.01")
    assert (seller.text, seller.entity, seller.implicit) == ("She", "Dana Reyes", True)
    assert TEXT[slice(*goods.phrase.characters)] == "the café"


def test_it_writes_what_the_command_does(run, save, tmp_path):
    impar.resolve_text(TEXT).write(tmp_path / "out.jsonl", format="events")
    written = run("resolve", save("text.txt", TEXT), "-f", "events").stdout
    assert (tmp_path / "out.jsonl").read_text() == written
    assert json.loads(written.splitlines()[0])["predicate"]["characters"] == [11, 18]


@pytest.mark.parametrize(
    ("texts", "names"),
    [
        ([TEXT, "", TEXT], ["0", "2"]),
        ({"a": TEXT, 7: TEXT}, ["a", "7"]),
        ([("a", TEXT), (7, TEXT)], ["a", "7"]),
    ],
)
def test_many_texts_have_their_ids_or_positions(texts, names):
    assert [event.document for event in sales(texts).events()] == names


def test_texts_are_taken_as_they_are_needed_and_only_once():
    numbers = count()
    found = sales((number, TEXT) for number in numbers)
    assert len(list(islice(found.events(), 2))) == next(numbers) == 2
    with pytest.raises(impar.ImparError, match="only once"):
        list(found)


def test_a_doc_keeps_its_parse_or_gets_one(model):
    nlp, text = load_pipeline(model), " ".join(TEXT.split())
    expected = list(sales(text).events())
    assert list(sales(nlp(text), spacy_model="never_loaded").events()) == expected
    assert list(sales(nlp.make_doc(text)).events()) == expected


def test_a_status_selects_events():
    text = "The board did not sell the ferry. It will sell the pier."
    found = impar.resolve_text(text, statuses=["negated"]).events()
    assert [(event.predicate.sentence, event.status) for event in found] == [(0, "negated")]


def test_a_profile_is_loaded_once(monkeypatch):
    expected = list(sales(TEXT))
    monkeypatch.delattr(profiles, "_from_settings")
    assert list(sales(TEXT)) == expected


@pytest.mark.parametrize(
    ("texts", "message"),
    [
        (b"Prices rose.", "of type bytes"),
        (None, "of type NoneType"),
        ({"a": float("nan")}, "<a>: a text cannot be of type float"),
        (Path("story.txt"), "use impar.resolve"),
        ([("a", ""), ("a", "")], "two texts have the id 'a'"),
    ],
)
def test_what_is_no_text_is_refused(texts, message):
    with pytest.raises(impar.ImparError, match=message):
        list(sales(texts))


def test_what_is_for_files_is_refused(tmp_path):
    with pytest.raises(impar.ImparError, match="no setting 'trees'"):
        sales(TEXT, trees="trees")
    with pytest.raises(impar.ImparError, match="into one file"):
        sales(TEXT).write(tmp_path)


def test_likely_slips_get_a_warning(doc):
    with pytest.warns(UserWarning, match="reads the file of that name"):
        list(sales("doc.conll"))
    with pytest.warns(UserWarning, match=r"give \(id, text\)"):
        list(sales([(TEXT, "a")]))


@pytest.mark.parametrize("prose", [TEXT, "Dana sold it", "Prices rose.", TEXT * 100, [TEXT, TEXT]])
def test_prose_given_as_a_path_points_here(prose):
    with pytest.raises(impar.ImparError, match=r"impar\.resolve_text"):
        impar.resolve(prose)


def test_a_missing_file_with_a_space_is_not_taken_for_prose():
    with pytest.raises(impar.ImparError) as caught:
        list(impar.resolve("my story.txt", profile="paper"))
    assert "resolve_text" not in str(caught.value)
