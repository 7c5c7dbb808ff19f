import io
import re

import pytest

import impar
from impar.errors import ImparError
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
    ],
)
def test_unknown_labels_or_roles_are_refused_before_any_output(files, old, new, warning):
    documents = load_documents([files.save(re.sub(old, new, CONLLU_BIO * 2))])
    with pytest.raises(ImparError, match=re.escape(warning)):
        next(documents)


def test_predicates_without_arguments_get_a_warning(files):
    (found,) = warnings_for(files, re.sub(r"[BI]-ARG\d", "O", CONLLU_BIO * 2))
    assert "no predicate has an argument" in found


def conll2009(noun="_"):
    """One sentence, with the noun's roleset or without."""
    extra = "" if noun == "_" else " _"
    rows = [
        "1 They they they PRP PRP _ _ 2 2 SBJ SBJ _ _ A0",
        "2 announced announce announce VBD VBD _ _ 0 0 ROOT ROOT Y announce.01 _",
        "3 the the the DT DT _ _ 4 4 NMOD NMOD _ _ _",
        f"4 sale sale sale NN NN _ _ 2 2 OBJ OBJ {'Y' if extra else '_'} {noun} A1",
    ]
    return "".join(f"{row}{extra}\n" for row in rows).replace(" ", "\t") + "\n"


@pytest.mark.parametrize(
    ("text", "choice", "added", "without_nouns"),
    [
        (conll2009() * 12, None, 12, 1),
        (conll2009() * 60, None, 60, 1),
        (conll2009() * 12, False, 0, 1),
        (conll2009() * 2, None, 0, 1),
        (conll2009() * 2, True, 2, 1),
        (conll2009() * 12 + conll2009("sale.01") * 3, None, 0, 0),
        (f"# newdoc\n{conll2009()}" * 12 + f"# newdoc\n{conll2009('sale.01')}" * 3, None, 0, 0),
    ],
    ids=["verbs", "many", "refused", "too few", "asked", "late nouns", "later documents"],
)
def test_nouns_are_added_where_only_verbs_are_marked(files, text, choice, added, without_nouns):
    resolution = impar.resolve(files.save(text), profile="paper", add_predicates=choice)
    report = resolution.write(files.folder / "out.xml")
    assert (report.added_predicates, report.inputs_without_nouns) == (added, without_nouns)


def test_a_pipe_from_mate_tools_never_waits(monkeypatch):
    pieces = [conll2009().encode()] * 50

    class Pipe(io.RawIOBase):
        def readable(self):
            return True

        def readinto(self, buffer):
            piece = pieces.pop() if pieces else b""
            buffer[: len(piece)] = piece
            return len(piece)

    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BufferedReader(Pipe())))
    sentences = next(load_documents(["-"])).sentences
    found = [(sentence.input_roles.are_complete, 50 - len(pieces)) for sentence in sentences]
    assert found == [(read < 40, read) for read in range(1, 51)]
