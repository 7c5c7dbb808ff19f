import pytest

from impar.documents import SemanticTags
from impar.lexicon import find_roleset, roles_named_by, rolesets_of
from impar.lexicon.categories import CATEGORY_OF_KIND, KINDS, category_of
from impar.lexicon.english import base_forms
from impar.lexicon.tables import FOLDER
from impar.lexicon.tagger import name_tag, semantic_tag
from impar.syntax import Tree
from scripts.build.lexicon.estimates import BackOff
from tests.sentences import sentence


def noun(name):
    return find_roleset(name, "conll2008", False)


def test_nouns_share_their_verbs_event():
    assert noun("sale.01").event == find_roleset("sell.01", "conll2008", True).event == "sell.01"
    assert noun("investor.01").event == noun("investment.01").event == "invest.01"
    assert noun("sale.01").roles["A0"].meaning == "seller"


def test_role_numbers_are_mapped_from_noun_to_verb():
    beneficiary = noun("plan.01").roles["A2"]
    assert (beneficiary.meaning, beneficiary.event_role) == ("beneficiary", "A3")
    assert find_roleset("plan.01", "unified", False).roles["A3"].meaning == "beneficiary"


def test_a_noun_without_a_verb_shares_nothing_with_a_verb_spelt_like_it():
    assert noun("head.01").event != find_roleset("head.01", "conll2008", True).event


def test_unified_falls_back_to_nombank_for_a_noun_that_it_lacks():
    assert rolesets_of("sale", "n", "unified") == ["sell.01"]
    assert find_roleset("friend.01", "unified", False, "friend").source == "nombank"


def test_the_malformed_frame_files_are_read_too():
    assert find_roleset("check.01", "unified", True).source == "unified"


def test_an_unknown_roleset_is_none():
    assert find_roleset("blorf.01", "unified", True) is None


def test_a_unified_noun_can_hold_its_own_role():
    assert roles_named_by("price", find_roleset("price.01", "unified", False, "price")) == ("A2",)


@pytest.mark.parametrize(("role", "category"), [("A0", "COGNITIVE"), ("A3", "MEASURABLE")])
def test_roles_prefer_what_their_meaning_suggests(role, category):
    kinds = noun("sale.01").roles[role].kinds
    assert CATEGORY_OF_KIND[max(kinds, key=kinds.get)] == category


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.tsv")), ids=lambda path: path.name)
def test_tables_are_sorted_for_bisection_and_match_the_categories(path):
    header, *lines = path.read_text(encoding="utf-8").splitlines()
    assert lines == sorted(lines)
    assert "percent" not in header or f"percent {' '.join(KINDS)}\t" in header


@pytest.mark.parametrize(
    ("tag", "category"),
    [
        ("E:ORGANIZATION:CORPORATION", "COGNITIVE"),
        ("PER", "COGNITIVE"),
        ("noun.artifact", "TANGIBLE"),
        ("noun.communication", "EVENTIVE"),
        ("noun.shape", "RELATIVE"),
        ("GPE", "LOCATIVE"),
        ("T:DATE:DURATION", "TIME"),
        ("N:PERCENT", "MEASURABLE"),
        ("verb.motion", ""),
    ],
)
def test_tags_of_every_tool_have_the_papers_category(tag, category):
    assert category_of(tag) == category


@pytest.mark.parametrize(
    ("name", "category"),
    [
        ("zorp inc", "COGNITIVE"),
        ("mr zorp", "COGNITIVE"),
        ("new york", "LOCATIVE"),
        ("october", "TIME"),
        ("clean water act", "EVENTIVE"),
    ],
)
def test_names(name, category):
    assert category_of(name_tag(tuple(name.split()))) == category


@pytest.mark.parametrize("given", ["maria", "dana", "priya", "daniel"])
def test_a_given_name_makes_a_person(given):
    assert name_tag((given, "zorp")) == "noun.person"


def test_given_tags_replace_the_built_in_ones():
    parsed = sentence("It/PRP/2/SBJ cost/VBD/0/ROOT $/$/2/OBJ in/IN/2/TMP 1989/CD/4/PMOD")
    assert [semantic_tag(Tree(parsed), token) for token in (0, 2, 4)] == ["", "money", "date"]
    parsed = parsed.add(SemanticTags(["", "", "noun.act", "", ""], are_complete=True))
    assert [semantic_tag(Tree(parsed), token) for token in (2, 4)] == ["noun.act", ""]


def test_back_off_worked_by_hand():
    counts = BackOff((False, True), strength=2)
    counts.add(["all", "a"], True)
    counts.add(["all", "b"], True)
    assert counts.shares(["all", "unseen"])[True] == (2 + 2 * 0.5) / 4
    assert counts.shares(["all", "a"])[True] == (1 + 2 * 0.75) / 3


def test_the_header_of_the_irregular_forms_is_no_entry():
    assert base_forms("lemma") == ["lemma"]
    assert base_forms("bought")[0] == "buy"
