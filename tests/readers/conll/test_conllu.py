import pytest

from impar.documents import ROOT, Parse, SemanticTags, Span, Turn
from tests.readers.files import (
    CONLLU,
    CONLLUP,
    SELL,
    chains_of,
    is_unlabelled,
    tabs,
)

PLAIN = tabs("""
    1 Good good ADJ  JJ _ 2 amod _ _
    2 news news NOUN NN _ 0 root _ _

    1 Anna  Anna PROPN NNP _ 2 nsubj _ _
    2 sold  sell VERB  VBD _ 0 root  _ _
    3 boats boat NOUN  NNS _ 2 obj   _ _
""")
GERMAN_LAYOUT = tabs("""
    # sent_id s1/de
    1 Gute      gut       ADJ  ADJA _ 2 amod _ _
    2 Nachricht Nachricht NOUN NN   _ 0 root _ _

    1 Anna      Anna      PROPN NE    _           2 nsubj _ _       A0
    2 verkaufte verkaufen VERB  VVFIN Tense=Past  0 root  Y sell.01 _
    3 Boote     Boot      NOUN  NN    Number=Plur 2 dobj  _ _       A1
""")


def test_a_parse_without_roles_is_unlabelled(files):
    assert [is_unlabelled(sentence) for sentence in files.sentences(PLAIN)] == [True, True]


def test_the_other_layout_of_universal_propositions(files):
    first, second = files.sentences(GERMAN_LAYOUT)
    assert second.input_roles.predicates == [SELL]
    assert second[Parse].tags == ["NNP", "VBD", "NN"]
    assert not is_unlabelled(first)


def test_each_document_is_unlabelled_or_not_by_its_own_evidence(files):
    verbless = PLAIN.split("\n\n")[0] + "\n\n"
    text = "# newdoc\n".join([CONLLU + PLAIN, verbless, PLAIN])
    unlabelled = [[is_unlabelled(s) for s in sentences] for _, sentences in files.documents(text)]
    assert unlabelled == [[False] * 4, [False], [True, True]]


def test_a_sentence_that_the_release_left_unlabelled_stays_so(files):
    rows = PLAIN.split("\n\n")[1].replace("\n", "\t\t\n")
    (sentence,) = files.sentences(f"# propbank = no-up\n{rows}\t\t\n")
    assert (list(sentence.input_roles.predicates), is_unlabelled(sentence)) == ([], False)


def test_unified_roles_get_their_short_spelling(files):
    text = CONLLU.replace("ARG0", "R-ARGM-TMP").replace("ARG1", "C-V")
    assert files.sentences(text)[0].input_roles.predicates[0].arguments == [("R-AM-TMP", 0)]


def test_ranges_and_empty_nodes_are_not_tokens(files):
    (sentence,) = files.sentences(
        tabs("""
        0.1 we       we       PRON  PRP _ _ _      3:nsubj _
        1-2 Don't    _        _     _   _ _ _      _ _
        1   Do       do       AUX   VB  _ 3 aux    _ _ _        _
        2   n't      not      PART  RB  _ 3 advmod _ _ _        ARGM-NEG
        3   leave    leave    VERB  VB  _ 0 root   _ _ leave.11 V
        3.1 leave    leave    VERB  VB  _ _ _      3:conj _ ~ ~
        4   New~York New~York PROPN NNP _ 3 obj    _ _ _        ARG1
        """)
    )
    assert sentence.forms == ["Do", "n't", "leave", "New York"]
    assert sentence[Parse].heads == [2, 2, ROOT, 2]
    assert sentence.input_roles.predicates[0].arguments == [("AM-NEG", 1), ("A1", 3)]


def test_universal_tags_stand_in_for_missing_penn_tags(files):
    (sentence,) = files.sentences(
        tabs("""
        1 Her   _ PRON  _ Poss=Yes                 2 nmod:poss  _ _
        2 boats _ NOUN  _ Number=Plur              4 nsubj:pass _ _
        3 were  _ AUX   _ Tense=Past|VerbForm=Fin  4 aux:pass   _ _
        4 sold  _ VERB  _ Tense=Past|VerbForm=Part 0 root       _ _
        5 .     _ PUNCT _ _                        4 punct      _ _
        """)
    )
    assert sentence[Parse].tags == ["PRP$", "NNS", "VBD", "VBN", "."]
    assert sentence[Parse].lemmas[0] == "her"


@pytest.mark.parametrize(
    ("labels", "scheme", "root"),
    [
        ("nsubj ROOT obj", "ud", "root"),
        ("nsubj ROOT attr", "spacy", "ROOT"),
        ("SBJ ROOT OBJ", "conll2008", "ROOT"),
        ("SBJ ROOT <no-type>", "conll2008", "ROOT"),
    ],
)
def test_the_labels_show_their_scheme(files, labels, scheme, root):
    rows = "1 a a NN NN _ 2 {} 2 _\n2 b b VB VB _ 0 {} 0 _\n3 c c NN NN _ 2 {} 2 _"
    (sentence,) = files.sentences(tabs(rows.format(*labels.split())))
    assert (sentence[Parse].scheme, sentence[Parse].labels[1]) == (scheme, root)


def test_named_columns_may_come_in_any_order(files):
    (sentence,) = files.sentences(
        tabs("""
        # global.columns = ID UP:ARGHEADS UP:PREDS DEPREL HEAD XPOS FORM
        1 _         _       nsubj 2 NNP Anna
        2 A1:3|A1:1 sell.01 root  0 VBD sold
        3 _         _       obj   2 NNS boats
        """)
    )
    assert sentence.input_roles.predicates[0].arguments == [("A1", 0), ("A1", 2)]
    assert sentence[Parse].lemmas == ["anna", "sold", "boats"]


def test_naming_the_standard_columns_changes_nothing(files):
    header = "# global.columns = ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC\n"
    assert files.sentences(header + CONLLU) == files.sentences(CONLLU)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("A1:3|", "A1:4|", "'A1:4' in UP:ARGHEADS"),
        ("A1:3|", "A1:0|", "'A1:0' in UP:ARGHEADS"),
        ("A1:3|", "3|", "'3' in UP:ARGHEADS"),
        ("sell.01", "_", "arguments but no roleset"),
        (" UP:ARGSPANS", "", "11 cells, and global.columns names 10"),
        (" HEAD ", " GOVERNOR ", "global.columns names"),
    ],
)
def test_faults_in_named_columns(files, old, new, cause):
    assert cause in files.error(CONLLUP.replace(old, new)).cause


def with_entities(header, *cells):
    rows = """1 Her she PRON PRP$ _ 3 nmod:poss _ {}
              2 old old ADJ JJ _ 3 amod _ {}
              2.1 x x X XX _ _ _ _ {}
              3 boat boat NOUN NN _ 0 root _ {}"""
    return header + tabs(rows.format(*(f"A=b|Entity={c}" if c else "_" for c in cells)))


@pytest.mark.parametrize(
    ("header", "first"),
    [
        ("", "(1-object-3(2-person-1)"),
        ("# global.Entity = GRP-etype-infstat\n", "(1-object-new(2-person-giv:act)"),
        ("# global.Entity = eid-head-etype\n", "(1-3-object(2-1-person)"),
    ],
)
def test_entities_and_their_types(files, header, first):
    first, second, _ = files.sentences(with_entities(header, first, "", "", "1)") + PLAIN)
    assert chains_of(first) == [Span("1", 0, 3), Span("2", 0, 1)]
    assert first[SemanticTags].tags == ["person", "", "object"]
    assert not first[SemanticTags].are_complete
    assert chains_of(second) == []


@pytest.mark.parametrize(
    ("cells", "mentions"),
    [
        (("", "", "(e1-person-1)", ""), []),
        (("(e1-person-1", "", "e1)", ""), [("e1", 0, 2)]),
        (("(e1[1/2]-person-1)", "", "", "(e1[2/2]-person-1)"), [("e1", 0, 1)]),
        (("(e1-person-1", "(e1-person-1)", "", "e1)"), [("e1", 0, 3), ("e1", 1, 2)]),
        (("e2)", "(e1-person-1", "", ""), [("e1", 1, 3)]),
    ],
    ids=["empty node", "closed on one", "discontinuous", "nested", "across sentences"],
)
def test_odd_mentions(files, cells, mentions):
    text = with_entities("# global.Entity = eid-etype-head\n", *cells)
    assert chains_of(files.sentences(text)[0]) == (mentions or None)


def test_a_file_without_entities_has_no_coreference(files):
    first, _ = files.sentences(PLAIN)
    assert (chains_of(first), first.get(SemanticTags)) == (None, None)


def test_speaker_and_addressee_hold_for_their_sentence(files):
    first, second = files.sentences(f"# speaker = Dana Reyes\n# addressee=Tom\n{PLAIN}")
    assert first[Turn] == Turn("Dana Reyes", "Tom")
    assert Turn not in second
