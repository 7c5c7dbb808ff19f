"""Universal Propositions 2.0 beside its treebank."""

import pytest

from impar.documents import InputLines
from tests.readers.files import chains_of
from tests.readers.span_roles.story import STANDOFF, TREEBANK, assert_is_the_story

HEADER, FIRST, SECOND = STANDOFF.split("# sent_id")


@pytest.mark.parametrize(
    ("name", "treebank"),
    [
        ("en-up-dev.conllup", "en-ud-dev.conllu"),
        ("a.conllup", "a.conllu"),
        ("a.conllup", "b.conllu"),
    ],
)
def test_the_treebank_is_found_by_name_or_else_by_content(files, name, treebank):
    files.save(TREEBANK.replace("= s", "= t"), "another.conllu")
    files.save(TREEBANK, treebank)
    assert_is_the_story(files.sentences(STANDOFF, name))


def test_the_source_id_names_the_file_and_the_sentence(files):
    for name in ("b.conllu", "c.conllu"):
        files.save(TREEBANK, name)
    assert "2 treebanks would fit" in files.error(STANDOFF, "a.conllup").remedy
    text = STANDOFF.replace("# sent_id =", "# sent_id = 9\n# source_sent_id = conllu - UD/c.conllu")
    assert_is_the_story(files.sentences(text, "a.conllup"))


def test_without_its_treebank(files):
    assert "--words" in files.error(STANDOFF, "a.conllup").remedy


def test_the_treebank_keeps_its_numbers_ranges_and_coreference(files):
    text = TREEBANK.replace("obj\t_\t_\n5", "obj\t_\tEntity=(person-4)\n5")
    text = text.replace("s2\n", "s2\n1-2\tThesale" + "\t_" * 8 + "\n")
    treebank = files.save(f"# global.Entity = entity-GRP\n{text}", "ud/any")
    only_second = f"{HEADER}# sent_id{SECOND}"
    found = files.documents(only_second, words=treebank, keep_lines=True)
    ((name, (sentence,)),) = found
    assert (name, sentence.index, chains_of(sentence)) == ("story", 1, [("4", 3, 4)])
    assert (
        files.documents("\n".join(sentence[InputLines].lines), "written", keep_lines=True) == found
    )


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("= s2", "= s3", "no sentence 's2'"),
        ("5\t.\t.\t_\t.\t_\t3\tpunct\t_\t_\n", "", "5 tokens here"),
    ],
)
def test_another_treebank_is_refused(files, old, new, cause):
    files.save(TREEBANK.replace(old, new), "a.conllu")
    error = files.error(STANDOFF, "a.conllup", keep_going=True)
    assert (cause in error.cause, error.line) == (True, 15)


def test_a_span_out_of_range(files):
    files.save(TREEBANK, "a.conllu")
    error = files.error(STANDOFF.replace("7-9", "7-11"), "a.conllup")
    assert ("'A2:7-11'" in error.cause, error.line) == (True, 5)
