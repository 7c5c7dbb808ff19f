"""The neural coreference stage, with a tiny encoder and a network whose answer is known."""

import weakref
from itertools import count, islice

import pytest

from impar.documents import InputChains, Span
from impar.neural.batches import Vocabulary
from impar.neural.encoded import Encoded
from impar.neural.network import Ensemble, Network, Shape
from impar.stages import annotate
from impar.stages.coreference import Coreference
from impar.stages.coreference.entities import REACH
from impar.stages.coreference.neural import TASK
from impar.syntax import Tree
from impar.training.neural.caching import ModelInTraining
from tests.sentences import document, sentence

pytestmark = pytest.mark.slow

CHAIN = "A/DT/2/NMOD chain/NN/3/SBJ failed/VBD/0/ROOT ././3/P"
GYM = "The/DT/2/NMOD gym/NN/3/SBJ closed/VBD/0/ROOT ././3/P"
IT = "It/PRP/2/SBJ reopened/VBD/0/ROOT ././2/P"


@pytest.fixture
def link(tiny_encoder, encoder):
    """Runs the stage with a network that gives every candidate the same log odds."""
    (probe,) = annotate([sentence(GYM)], [Encoded], (), ModelInTraining(tiny_encoder, encoder, {}))
    vector = probe[Encoded].vectors.vectors.shape[1]
    attention = 2 * probe[Encoded].attention(1, [[2]]).shape[1]

    def run(sentences, log_odds):
        network = Network(Shape(vector, vector, attention, 8), 0).eval()
        for weights in network.parameters():
            weights.data.zero_()
        network.prior.bias.data += log_odds
        model = ModelInTraining(tiny_encoder, encoder, {TASK: Ensemble(Vocabulary(), [network])})
        return annotate(sentences, [Coreference], ("neural-coreference",), model)

    return run


def links(sentences):
    return [link for each in sentences for link in each[Coreference].links.values()]


@pytest.mark.parametrize(("log_odds", "entities"), [(5, 1), (-5, 2)])
def test_the_network_decides_on_a_description_in_other_words(link, log_odds, entities):
    found = links(link(document(sentence(CHAIN), sentence(GYM)).sentences, log_odds))
    assert len({each.entity for each in found}) == entities


def test_the_probabilities_of_an_entitys_mentions_add_up(link):
    _, gym, it = links(link(document(*map(sentence, (CHAIN, GYM, IT))).sentences, 8))
    assert it.entity == gym.entity
    assert it.confidence > 0.99  # and half of that for each mention


def test_the_inputs_own_coreference_wins(link):
    given = [sentence(each).add(InputChains([Span(each, 0, 2)])) for each in (CHAIN, GYM)]
    first, second = links(link(document(*given).sentences, 5))
    assert first.entity != second.entity
    assert second.confidence is None


def test_it_lets_go_of_sentences_that_are_long_past(link):
    stream = link((sentence(IT if n % 2 else GYM, index=n) for n in count()), 5)
    early = weakref.ref(next(islice(stream, 10, None))[Tree])
    next(islice(stream, 4 * REACH, None))
    assert early() is None
