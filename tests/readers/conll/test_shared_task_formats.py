"""CoNLL-2008 and CoNLL-2009, as each writer has them."""

from dataclasses import replace

import pytest

from impar.documents import (
    ROOT,
    Parse,
    Predicate,
)
from tests.readers.files import (
    CONLL2008,
    CONLL2009,
    FORMATS,
    SELL,
    is_unlabelled,
    tabs,
)


@pytest.mark.parametrize("text", FORMATS.values(), ids=FORMATS)
def test_each_format_is_told_by_its_content(files, text):
    first, second = files.sentences(text, "doc.txt")
    assert (first.forms, first[Parse].lemmas) == (
        ["Anna", "sold", "boats"],
        ["anna", "sell", "boat"],
    )
    assert (first[Parse].tags, first[Parse].heads) == (["NNP", "VBD", "NNS"], [1, ROOT, 1])
    assert [replace(each, spans=None) for each in first.input_roles.predicates] == [SELL]
    assert second.input_roles.predicates == []
    assert (first.index, second.index) == (0, 1)
    assert not is_unlabelled(first)
    assert not is_unlabelled(second)
    is_ud = "nsubj" in text
    assert (first[Parse].scheme, first.input_roles.inventory) == (
        ("ud", "unified") if is_ud else ("conll2008",) * 2
    )


def test_three_predicates_do_not_make_2008_look_like_2009(files):
    (sentence,) = files.sentences(
        tabs("""
        1 Try    try    VB  _ Try    try    VB  0 ROOT try.01    _  _  _
        2 making make   VBG _ making make   VBG 1 OPRD make.01   A1 _  SU
        3 offers offer  NNS _ offers offer  NNS 2 OBJ  offer.01  _  A1 _
        """)
    )
    assert [p.arguments for p in sentence.input_roles.predicates] == [
        [("A1", 1)],
        [("A1", 2)],
        [("SU", 1)],
    ]


@pytest.mark.parametrize("ending", ["CD 0 ROOT _", "_ 0 ROOT _", "CD 0 ROOT"])
def test_a_number_as_lemma_is_not_taken_for_a_head(files, ending):
    (sentence,) = files.sentences(tabs(f"1 1998 1998 CD _ 1998 1998 {ending}"))
    assert (sentence[Parse].tags, sentence[Parse].labels) == (["CD"], ["ROOT"])


@pytest.mark.parametrize(
    "rows",
    [
        """1 low-cost low-cost JJ _ low low JJ 3 HMOD _
           2 _ _ _ _ - - HYPH 1 HYPH _
           3 _ _ _ _ cost cost JJ 4 NMOD _
           4 Fares fares NNS _ Fares fare NNS 0 ROOT _""",
        """1 low-cost low-cost JJ _ _ _ _ 3 HMOD _
           2 _ _ _ _ _ _ _ 1 HYPH _
           3 _ _ _ _ _ _ _ 4 NMOD _
           4 Fares fare NNS _ _ _ _ 0 ROOT _""",
    ],
    ids=["masc", "dkpro"],
)
def test_a_word_cut_at_its_hyphen_counts_once(files, rows):
    (sentence,) = files.sentences(tabs(rows).rstrip())
    assert sentence.forms == ["low", "-", "cost", "Fares"]
    assert sentence[Parse].lemmas == ["low", "-", "cost", "fare"]
    assert sentence[Parse].tags == ["JJ", "HYPH", "JJ", "NNS"]
    assert sentence.word_numbers == [0, 0, 0, 1]
    assert sentence.text(0, 4) == "low-cost Fares"


@pytest.mark.parametrize("tag", ["SYM", "_"])
def test_an_underscore_in_the_text_is_a_word(files, tag):
    rows = f"1 Sign sign VB _ Sign sign VB 0 ROOT _\n2 _ _ {tag} _ _ _ {tag} 1 P _"
    (sentence,) = files.sentences(tabs(rows))
    assert (sentence.forms, sentence.word_numbers) == (["Sign", "_"], None)


def test_blank_cells_fall_back_one_by_one(files):
    (sentence,) = files.sentences(
        tabs("""
        1 The  _   _   DT The  _ _   2 NMOD _
        2 Oars oar NNS _  _    _ _   0 ROOT _
        """)
    )
    assert (sentence.forms, sentence[Parse].lemmas) == (["The", "Oars"], ["the", "oar"])
    assert sentence[Parse].tags == ["DT", "NNS"]


def test_a_support_link_has_a_column_but_is_no_predicate(files):
    (sentence,) = files.sentences(
        tabs("""
        1 lots  lot  NNS _ lots  lot  NNS 0 ROOT _       SU _
        2 of    of   IN  _ of    of   IN  1 NMOD of.SU   _  SU
        3 sales sale NNS _ sales sale NNS 2 PMOD sale.01 _  A1
        """)
    )
    assert sentence.input_roles.predicates == [Predicate(2, "sale.01", [("SU", 1), ("A1", 2)])]


def test_a_cell_may_hold_two_roles(files):
    first, _ = files.sentences(CONLL2009.replace("A0", "R-A0|AM-ARGM"))
    assert first.input_roles.predicates[0].arguments == [("R-A0", 0), ("AM-ARGM", 0), ("A1", 2)]


@pytest.mark.parametrize(
    ("gold_head", "heads", "labels"),
    [("2", [1, ROOT], ["NMOD", "ROOT"]), ("_", [ROOT, 0], ["ROOT", "OBJ"])],
)
def test_one_tree_is_chosen_for_a_whole_sentence(files, gold_head, heads, labels):
    rows = f"""1 Ship ship ship NN VB _ _ {gold_head} 0 NMOD ROOT _ _
               2 oars oar  oar  NNS NNS _ _ 0 1 ROOT OBJ _ _"""
    (sentence,) = files.sentences(tabs(rows))
    assert (sentence[Parse].heads, sentence[Parse].labels) == (heads, labels)


PARSER_ONLY = tabs("""
    1_1 News _ news _ NN _ _ -1 0 _ ROOT _ _

    2_1 Anna _ anna _ NNP _ _ -1 2 _ SBJ  _ _
    2_2 left _ leave _ VBD _ _ -1 0 _ ROOT _ _
""")


def test_the_parser_alone_gives_unlabelled_sentences(files):
    first, second = files.sentences(PARSER_ONLY)
    assert (second[Parse].lemmas, second[Parse].tags) == (["anna", "leave"], ["NNP", "VBD"])
    assert (second[Parse].heads, second[Parse].labels) == ([1, ROOT], ["SBJ", "ROOT"])
    assert is_unlabelled(first)
    assert is_unlabelled(second)


def test_a_labeller_that_leaves_gold_columns_blank_gives_no_unlabelled_sentence(files):
    labelled = PARSER_ONLY.replace("SBJ\t_\t_", "SBJ\t_\t_\tA0")
    labelled = labelled.replace(
        "VBD\t_\t_\t-1\t0\t_\tROOT\t_\t_", "VBD\t_\t_\t-1\t0\t_\tROOT\tY\tgo.01\t_"
    )
    assert [is_unlabelled(s) for s in files.sentences(labelled + PARSER_ONLY)] == [False] * 4


@pytest.mark.parametrize(
    ("row", "lacks_roles"),
    [
        ("1 Go go VB VB Go go VB 0 ROOT", True),
        ("1 Go go VB VB Go go VB 0 ROOT _", False),
        ("1 Go go go VB VB _ _ 0 0 ROOT ROOT", True),
        ("1 Go go go VB VB _ _ 0 0 ROOT ROOT Y _", True),
        ("1 Go go go VB VB _ _ 0 0 ROOT ROOT _ _", False),
    ],
)
def test_empty_predicate_columns_are_a_labeller_s_answer(files, row, lacks_roles):
    assert is_unlabelled(files.sentences(tabs(row))[0]) == lacks_roles


@pytest.mark.parametrize("cell", ["_", "7", "(7)"])
def test_the_coreference_column_of_mateplus_is_passed_over(files, cell):
    rows = [line.split("\t") for line in CONLL2009.splitlines()]
    text = "\n".join("\t".join([*row[:14], cell, *row[14:]]) if row[0] else "" for row in rows)
    assert files.sentences(text) == files.sentences(CONLL2009)


def test_a_lost_roleset_is_not_taken_for_that_column(files):
    assert "too many role columns" in files.error(CONLL2009.replace("sell.01", "_")).cause
    late = CONLL2009 + tabs("1 Go go go VB VB _ _ 0 0 ROOT ROOT Y go.01 _ A1")
    assert files.error(late).line == 8


@pytest.mark.parametrize(
    ("text", "input_format"),
    [(CONLL2008, "conll2009"), (CONLL2008, "conllu"), (CONLL2009, "conll2008")],
)
def test_input_format_overrules_the_content(files, text, input_format):
    assert "--input-format" in files.error(text, input_format=input_format).remedy
