import pytest

from impar.documents import SemanticTags
from tests.readers.files import CONLL2008, tabs

EXPECTED = [["E:PERSON", "verb.possession", "noun.artifact"], ["", "noun.communication"]]
OPEN_TRACK = tabs("""
    B-PER B-E:PERSON B-noun.group         2 SBJ
    0     0          B-verb.possession    0 ROOT
    B-MISC O         I-noun.artifact      2 OBJ

    _     0          0                    2 NMOD
    0     0          B-noun.communication 0 ROOT
""")
MULTITAG = "%%#DOC  doc\n" + tabs("""
    Anna  NNP anna B-noun.group         B-E:PERSON
    sold  VBD sell B-verb.possession    0

    boats NNS boat B-noun.artifact      0
    Good  JJ  good 0                    0
    news  NN  news B-noun.communication 0
""")
MULTITAG_LINE = (
    "Anna NNP anna 0 B-E:PERSON B-PER sold VBD sell B-verb.possession 0 0 "
    "boats NNS boat B-noun.artifact 0 0\n"
    "Good JJ good 0 0 0 news NN news B-noun.communication 0 0\n"
)
BITAG = (
    "S-1\tAnna NNP B-E:PERSON\tsold VBD B-verb.possession\tboats NNS B-noun.artifact\n"
    "S-2\tGood JJ 0\tnews NN B-noun.communication\n"
)
LAYOUTS = {"open": OPEN_TRACK, "multitag": MULTITAG, "line": MULTITAG_LINE, "bitag": BITAG}
each_layout = pytest.mark.parametrize("tags", LAYOUTS.values(), ids=LAYOUTS)


def tagged(files, tags, text=CONLL2008, **options):
    sentences = files.sentences(text, tags=files.save(tags, "doc.tags"), **options)
    assert all(sentence[SemanticTags].are_complete for sentence in sentences)
    return [sentence[SemanticTags].tags for sentence in sentences]


@each_layout
def test_each_layout_and_its_variants(files, tags):
    assert tagged(files, tags) == EXPECTED
    assert tagged(files, tags.replace("\t", " ").replace("\n", " \r\n")) == EXPECTED
    assert tagged(files, f"\ufeff# made today\n\n{tags.rstrip()}") == EXPECTED


@each_layout
def test_one_file_may_serve_several_documents(files, tags):
    assert tagged(files, tags * 2, f"{CONLL2008}# newdoc\n{CONLL2008}") == EXPECTED * 2


@each_layout
def test_the_tags_of_a_skipped_sentence_are_skipped(files, tags):
    bad = CONLL2008.replace("2\tOBJ", "9\tOBJ")
    found = tagged(files, tags * 2, bad + CONLL2008, keep_going=True, on_skip=lambda error: None)
    assert found == [EXPECTED[1], *EXPECTED]


@each_layout
def test_tags_that_end_early_or_late_are_an_error(files, tags):
    error = files.error(CONLL2008 * 2, tags=files.save(tags, "doc.tags"))
    assert "the tags end before" in error.cause
    assert error.cause.endswith("doc.conll:8")
    error = files.error(CONLL2008, tags=files.save(tags * 2, "doc.tags"))
    assert "the tags go on" in error.cause
    assert error.line > tags.count("\n")


def test_the_tagger_may_lose_the_first_word(files):
    assert tagged(files, MULTITAG_LINE.partition("B-PER ")[2])[0] == ["", *EXPECTED[0][1:]]


def test_the_tagger_may_cut_and_spell_words_anew(files):
    words = ['"', "-LRB-", "low", "-", "cost", "cannot", "$"]
    text = tabs("\n".join(f"{n} {w} _ NN _ _ _ _ 0 ROOT _" for n, w in enumerate(words, 1)))
    tags = (
        "`` `` `` 0 ( ( ( 0 low-cost JJ x B-adj.all can MD x 0 not RB x B-adv.all $ $ $ B-N:MONEY"
    )
    assert tagged(files, tags, text) == [["", "", "adj.all", "", "adj.all", "adv.all", "N:MONEY"]]


def test_the_misspelt_product_type_is_mended(files):
    assert tagged(files, BITAG.replace("E:PERSON", "E:PRODCUT:OTHER"))[0][0] == "E:PRODUCT:OTHER"


@pytest.mark.parametrize(
    ("tags", "line", "cause"),
    [
        (MULTITAG.replace("Good", "Bad"), 6, "'Bad' where 'Good' is in the sentence at"),
        (OPEN_TRACK.replace("\n\n", "\n", 1), 1, "5 lines of tags for 3 tokens"),
        (BITAG.replace(" JJ", ""), 2, "is not a line of these tags"),
        (CONLL2008, 1, "is not a line of SuperSenseTagger tags"),
        ("\n", None, "holds no tags"),
    ],
)
def test_tags_that_do_not_fit_have_their_place_named(files, tags, line, cause):
    path = files.save(tags, "doc.tags")
    error = files.error(CONLL2008, tags=path)
    assert cause in error.cause
    assert (error.source, error.line) == (str(path), line)


def test_a_folder_has_a_file_for_each_document_or_input(files):
    text = f"# newdoc id = a\n{CONLL2008}# newdoc id = b\n{CONLL2008}"
    folder = files.save(OPEN_TRACK, "tags/a.open").parent
    assert "no files for the document 'b'" in files.error(text, tags=folder).cause
    files.save(BITAG, "tags/b.tags")
    assert [s[SemanticTags].tags for s in files.sentences(text, tags=folder)] == EXPECTED * 2
    files.save(BITAG * 2, "doc.tags")
    assert [s[SemanticTags].tags for s in files.sentences(text, tags=files.folder)] == EXPECTED * 2
