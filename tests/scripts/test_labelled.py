"""The committed labels."""

from collections import Counter

import pytest

from impar.annotations.files import read_gold
from scripts.corpora import read_table
from scripts.labelled import FRAME_SETS, LabelledSet


def test_no_document_is_in_two_parts():
    assert max(Counter(row["document"] for row in read_table("splits.tsv")).values()) == 1


@pytest.mark.parametrize("name", FRAME_SETS)
def test_a_set_holds_only_the_documents_of_its_part(tmp_path, name):
    splits = read_table("splits.tsv")
    expected = {row["document"] for row in splits if (row["corpus"], row["part"]) == (name, "dev")}
    gold = read_gold(LabelledSet(tmp_path, name, "dev").path)
    assert gold.documents <= expected
    assert gold.explicit
    assert gold.rolesets.keys() == gold.targets.keys()
    assert not gold.warnings


@pytest.mark.parametrize(
    ("name", "stem"),
    [("wikinews", "frames/wikinews-dev"), ("gum", "frames/gum-dev"), ("ten", "wsj-labels/ten")],
)
def test_the_records_are_the_labels_in_the_lines_format(data, name, stem):
    gold, targets, explicit = (data / f"{stem}.{k}.txt" for k in ("gold", "targets", "explicit"))
    lines = read_gold(gold, targets, None, explicit if name in FRAME_SETS else None)
    records = read_gold(LabelledSet(data, name, "dev").path)
    assert (records.targets, records.slots) == (lines.targets, lines.slots)
    assert records.explicit == lines.explicit
