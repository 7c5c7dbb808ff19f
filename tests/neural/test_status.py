"""Neural status and event coreference, with a tiny encoder and networks whose answer is known."""

import weakref
from itertools import count, islice

import pytest
import torch

from impar.neural.batches import Vocabulary
from impar.neural.encoded import Encoded
from impar.neural.network import Ensemble, Network, Shape
from impar.probability import Calibration
from impar.stages import annotate
from impar.stages.event_coreference import EventInstances
from impar.stages.event_coreference import neural as coreference
from impar.stages.status import Statuses
from impar.stages.status import neural as status
from impar.stages.status.decision import STATUSES
from impar.syntax import Tree
from impar.training.neural.caching import ModelInTraining
from tests.sentences import document, sentence

pytestmark = pytest.mark.slow

SOLD = ("She/PRP/2/SBJ sold=sell/VBD/0/ROOT it/PRP/2/OBJ", "2 sell.01")
WAS = ("It/PRP/2/SBJ was=be/VBD/0/ROOT old/JJ/2/PRD", "2 be.01")


def constant(shape, log_odds):
    network = Network(shape, 0).eval()
    for weights in network.parameters():
        weights.data.zero_()
    network.prior.bias.data += torch.tensor(log_odds)
    return Ensemble(Vocabulary(), [network], Calibration(0, 0))


@pytest.fixture
def analyse(tiny_encoder, encoder):
    """Runs both stages with networks that give each word one status, and each pair one score."""
    empty = ModelInTraining(tiny_encoder, encoder, {})
    encoded = next(annotate([sentence(*SOLD)], [Encoded], (), empty))[Encoded]
    vector, attention = encoded.vectors.vectors.shape[1], encoded.attention(1, [[2]]).shape[1]
    context = 4 * (vector - 2 * vector // 3)

    def run(sentences, wanted, of_link):
        of_statuses = [30.0 * (each == wanted) for each in STATUSES]
        networks = {
            status.TASK: constant(Shape(vector, context, 0, 8, len(STATUSES)), of_statuses),
            coreference.TASK: constant(Shape(vector, 1, 2 * attention, 8), [of_link]),
        }
        names = ("neural-status", "neural-event-coreference")
        return annotate(sentences, [EventInstances], names, empty._replace(networks=networks))

    return run


def story():
    return document(sentence(*SOLD), sentence(*WAS), sentence(*SOLD)).sentences


def test_the_network_decides_all_but_what_is_no_event_by_definition(analyse):
    found = [each[Statuses].by_token[1] for each in analyse(story(), "planned", 0.0)]
    assert found == [("planned", 0.5), (None, 1), ("planned", 0.5)]


@pytest.mark.parametrize(
    ("wanted", "of_link", "last"),
    [("happened", 5.0, 0), ("happened", -5.0, 1), ("generic", 5.0, 1)],
)
def test_the_network_links_all_but_generic_events(analyse, wanted, of_link, last):
    found = [each[EventInstances].by_token for each in analyse(story(), wanted, of_link)]
    assert found == [{1: 0}, {}, {1: last}]


def test_a_long_chain_holds_and_lets_go_of_past_sentences(analyse):
    stream = analyse((sentence(*SOLD, index=n) for n in count()), "happened", 5.0)
    early = weakref.ref(next(islice(stream, 10, None))[Tree])
    assert next(islice(stream, 400, None))[EventInstances].by_token == {1: 0}
    assert early() is None
