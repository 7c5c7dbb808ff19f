"""Gold, targets and predictions as people save them, and as they go wrong."""

import gzip

import pytest

from impar import ImparError, score
from tests.evaluation.cases import GOLD, PREDICTIONS, TARGETS, line

SAVED = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "bom": lambda text: text.encode("utf-8-sig"),
    "joined, each with a bom": lambda text: "\ufeff".join(["", *text.splitlines(keepends=True)]),
    "gzip": lambda text: gzip.compress(text.encode()),
    "blank lines": lambda text: "\n" + text.replace("\n", "\n \n"),
    "no last newline": str.rstrip,
    "tabs": lambda text: text.replace(":0 ", ":0\t").replace("\n", " \t\n"),
}


@pytest.fixture
def scored(save):
    def run(found=PREDICTIONS["lines"], gold=GOLD, targets=TARGETS, suffix=""):
        files = {"gold": gold, "targets": targets}
        paths = {
            name: save(name + suffix, text) for name, text in files.items() if text is not None
        }
        return score(save("found" + suffix, found), **paths)

    return run


@pytest.mark.parametrize("form", PREDICTIONS)
@pytest.mark.parametrize("way", SAVED)
def test_files_read_the_same_however_they_are_saved(scored, form, way):
    files = (PREDICTIONS[form], GOLD, TARGETS)
    saved = scored(*map(SAVED[way], files), suffix=".gz" if way == "gzip" else "")
    assert saved.as_dict() == scored(*files).as_dict()


def test_a_documents_name_may_hold_the_formats_own_separators(scored):
    predicate = "é:1#2:0:1"
    gold = line(predicate, "sale", "Arg0", 0, [0], 0)
    assert scored(line(predicate, "sale", "A0", 0, [0]), gold, f"{predicate}:0 sale").f1 == 100


def test_targets_that_leave_out_gold_get_a_warning(scored):
    result = scored(targets="a:2:5:0 sale\n")
    assert result.warnings == ("the targets leave out 2 of the gold's 5 filled slots",)


@pytest.mark.parametrize("name", ["A", " a", "a."])
def test_a_misspelt_document_gets_a_warning(scored, name):
    found = PREDICTIONS["jsonl"].replace('"document": "a"', f'"document": "{name}"', 1)
    (warning,) = scored(found).warnings
    assert warning == f"the predictions in {name!r} do not count, as the gold spells it 'a'"


JSON = PREDICTIONS["jsonl"]


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"found": "\n"}, "found: holds no predictions"),
        ({"found": "\na:2:5:0 sale A0\n"}, "found:2: too few fields"),
        ({"found": "a:2:5:0 sale seller a:0:0:0"}, "found:1: 'seller' is not a role"),
        ({"found": "a:2:5:0 sale A0 Acme"}, "found:1: 'Acme' is not a pointer"),
        ({"found": "a:2:5:0 sale A0 a:0:0:1"}, "found:1: a:0:0:1 points into a tree"),
        ({"found": "a:2:5:0 sale A0 a:0:0:0 a:1:0:0"}, "found:1: .*not all in one sentence"),
        ({"found": PREDICTIONS["lines"].encode("utf-16")}, "found:1: .*; save it as UTF-8"),
        ({"found": JSON[:-9]}, "found:7: this line is not a whole JSON object"),
        ({"found": f"[\n{JSON}]"}, "found:1: .*JSON object; give one filler a line"),
        ({"found": JSON.replace('"version": 1', '"version": 2')}, "found:1: .*upgrade impar"),
        ({"found": JSON.replace('"head"', '"top"')}, r"found:1: filler\.head is missing"),
        ({"found": JSON.replace('"position": 5', '"position": -5')}, "found:1: .*cannot be -5"),
        ({"found": JSON.replace("[0, 2]", "[0, 999999999]")}, "found:1: .*not a span of up to"),
        ({"found": JSON.replace("[0, 2]", "[0]")}, "found:1: .*not two whole numbers"),
        ({"gold": line("a:2:5", "sale", "A0", 0, [0, 1])}, "gold:1: .*a file of predictions"),
        ({"gold": JSON}, "gold:1: gold and targets cannot be single fillers"),
        ({"targets": None}, "gold: .*--targets"),
        ({"targets": GOLD}, "targets:1: a target has 2 fields, not 6"),
        ({"targets": "c:0:0:0 sale"}, "gold: .*give the targets that belong to it"),
    ],
)
def test_a_bad_file_is_named_with_its_line_and_cause(scored, files, message):
    with pytest.raises(ImparError, match=message):
        scored(**files)
