import re
import tracemalloc
from pathlib import Path

import pytest

import impar
from tests.conftest import CHECKOUT
from tests.running import BAD_SENTENCE, resolve, story


def test_the_public_names_exist_and_are_documented():
    page = (CHECKOUT / "docs/api.md").read_text()
    for name in impar.__all__:
        assert getattr(impar, name)
        assert f"`impar.{name}" in page


@pytest.mark.slow
def test_the_examples_of_the_docs_run(doc, capsys, model):
    Path("article.conll").write_text(story())
    Path("corpus").mkdir()
    Path("corpus/a.conll").write_text(story())
    page = (CHECKOUT / "docs/api.md").read_text()
    for example in re.findall(r"```python\n(import \w+\n.*?)```", page, re.DOTALL):
        exec(example, {"__name__": "__main__"})
    assert "sale A0 seller: The company" in capsys.readouterr().out
    assert Path("out/a.jsonl").is_file()


def test_fillers_are_plain_records(doc):
    filler = next(iter(impar.resolve(doc, profile="paper", lemmas="sale")))
    assert isinstance(filler, impar.Filler)
    assert (filler.document, filler.predicate.text, filler.roleset) == ("doc", "sale", "sale.01")
    assert (filler.role, filler.meaning, filler.origin) == ("A0", "seller", "explicit default")
    assert filler.phrase == impar.Phrase(0, 1, 0, 2, "The company", (1, 0, 2), None)


def test_write_gives_the_bytes_of_the_command_and_a_report(doc):
    found = impar.resolve([doc], profile="paper")
    report = found.write("out.jsonl", format="jsonl")
    assert Path("out.jsonl").read_bytes() == resolve(doc, "-f", "jsonl").stdout_bytes
    assert (report.documents, report.predicates, report.fillers) == (1, 3, len(list(found)))


@pytest.mark.parametrize(
    "setting",
    [
        {"predicates": "noun"},
        {"inventory": "x"},
        {"input_format": "x"},
        {"min_confidence": 2},
        {"statuses": "done"},
    ],
)
def test_a_wrong_setting_raises_at_once(setting):
    with pytest.raises(impar.ImparError, match="cannot be"):
        impar.resolve("never read", **({"profile": "paper"} | setting))


def test_bad_input_raises_when_it_is_reached_or_warns_with_keep_going(doc):
    doc.write_text(story() * 200 + BAD_SENTENCE)  # beyond what is read ahead to judge the input
    fillers = iter(impar.resolve(doc, profile="paper"))
    next(fillers)
    with pytest.raises(impar.ImparError) as caught:
        list(fillers)
    assert (caught.value.source, caught.value.line) == (str(doc), 13 * 200 + 2)
    with pytest.warns(UserWarning, match="sentence skipped"):
        list(impar.resolve(doc, profile="paper", keep_going=True))


@pytest.mark.slow
@pytest.mark.parametrize("output_format", ["bnb", "lines", "jsonl", "events", "text", "conll"])
def test_nothing_is_kept_of_the_sentences_of_a_long_document(doc, output_format):
    """Both inputs fill the readers' buffers many times. Kept, their words would take over 1 MB."""

    def peak(copies):
        doc.write_text(story("c" * 2000) * copies)
        found = impar.resolve(doc, profile="paper")
        tracemalloc.start()
        found.write("out.data", format=output_format)
        _, size = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return size

    peak(1)  # loads the lexicon
    assert peak(600) - peak(100) < 200_000
