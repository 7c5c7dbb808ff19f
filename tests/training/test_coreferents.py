from impar.annotations.gold import Gold, Markable
from impar.profiles import load_profile
from impar.training.coreferents import with_coreferents
from tests.discourse import sold, the_sale
from tests.sentences import document, sentence

SELLER = ("doc", 2, 1, "A0")
IT, ACME = (
    Markable(1, frozenset({0}), frozenset({0})),
    Markable(0, frozenset({0, 1}), frozenset({0})),
)


def widened(*mentions):
    grew, later = sentence("It/PRP/2/SBJ grew/VBD/0/ROOT"), sentence("Acme/NNP/0/ROOT")
    texts = {"doc": list(document(sold("Acme", "ship"), grew, the_sale(), later).sentences)}
    gold = Gold({SELLER[:3]: "sale"}, {SELLER: list(mentions)})
    return set(with_coreferents(texts, gold, load_profile("default")).slots[SELLER])


def test_a_lone_mention_gains_those_of_its_entity_up_to_the_predicate():
    assert widened(IT) == widened(ACME) == {IT, ACME}


def test_a_clause_does_not_stand_for_the_entities_in_it():
    clause = Markable(0, frozenset(range(5)), frozenset({2}))
    assert widened(clause) == {clause}


def test_labels_with_alternatives_of_their_own_stay_as_they_are():
    ship = Markable(0, frozenset({3, 4}), frozenset({4}))
    assert widened(IT, ship) == {IT, ship}
