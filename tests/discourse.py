"""Sentences that the tests of both resolvers share, and a way to resolve them."""

from impar.profiles import load_profile
from impar.resolvers.protocol import Request
from impar.stages.roles.frames import Frames
from tests.sentences import document, sentence


def resolve(profile, *sentences, min_confidence=None):
    """The sentences as one document, with the fillers of a loaded profile."""
    whole = document(*sentences)
    return profile.resolve(whole.sentences, Request(whole.name, min_confidence))


def fillers(profile, *sentences, min_confidence=None):
    """Every filler by (sentence, lemma, role)."""
    loaded = load_profile(profile) if isinstance(profile, str) else profile
    return {
        (filler.predicate.sentence, filler.lemma, filler.role): filler
        for resolved in resolve(loaded, *sentences, min_confidence=min_confidence)
        for instance in resolved[Frames].instances
        for filler in instance.fillers
    }


def sold(seller, goods):
    return sentence(
        f"{seller}/NNP/3/SBJ Corp./NNP/1/POSTHON sold=sell/VBD/0/ROOT a/DT/5/NMOD {goods}/NN/3/OBJ",
        "3 sell.01 A0:1 A1:5",
    )


def the_sale():
    return sentence("The/DT/2/NMOD sale/NN/3/SBJ closed=close/VBD/0/ROOT", "2 sale.01")


def small_talk():
    return sentence("It/PRP/2/SBJ rained=rain/VBD/0/ROOT")
