import re

import pytest

from impar.pipeline.documents import load_documents
from impar.report import Report
from tests.readers.span_roles.story import CONLLU_BIO


def warnings_for(files, text):
    found = []
    for document in load_documents([files.save(text)], report=Report(found.append)):
        list(document.sentences)
    return found


def test_sound_input_gets_no_warning(files):
    assert warnings_for(files, CONLLU_BIO * 2) == []


@pytest.mark.parametrize(
    ("old", "new", "warning"),
    [
        (r"\t(det|nsubj|obj|punct)\t", r"\tnk\t", "most dependency labels are unknown ('nk')"),
        ("ARG[01]", "Agent", "most roles are unknown ('Agent')"),
        (r"[BI]-ARG\d", "O", "no predicate has an argument"),
    ],
)
def test_what_would_spoil_the_result(files, old, new, warning):
    (found,) = warnings_for(files, re.sub(old, new, CONLLU_BIO * 2))
    assert warning in found
