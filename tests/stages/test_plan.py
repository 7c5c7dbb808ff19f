"""The pipeline runs the stages that are needed, and no others."""

import sys
from types import SimpleNamespace
from typing import NamedTuple

import pytest

from impar import ImparError, stages
from impar.neural.encoded import Encoded
from impar.stages import Stage, annotate, plan
from impar.stages.coreference import Coreference
from impar.stages.roles.frames import Frames
from impar.stages.speakers import Speakers
from impar.syntax import Tree
from tests.discourse import sold


class Count(NamedTuple):
    predicates: int


def count(sentences, _):
    return (each.add(Count(len(each[Frames].instances))) for each in sentences)


@pytest.fixture
def register(monkeypatch):
    def add(stage):
        monkeypatch.setitem(sys.modules, "toy", SimpleNamespace(STAGE=stage))
        monkeypatch.setitem(stages.STAGES, "toy", "toy")

    return add


def test_only_what_is_needed_runs_and_each_stage_runs_once():
    assert [stage.provides for stage in plan([Frames])] == [Tree, Frames]
    provided = [stage.provides for stage in plan([Frames, Coreference, Frames])]
    assert provided.count(Tree) == provided.count(Frames) == provided.count(Coreference) == 1


def test_a_new_stage_gets_what_it_requires_and_its_input_stays_as_it_was(register):
    register(Stage((Frames,), Count, count))
    given = sold("Acme", "ship")
    layers = dict(given.layers)
    assert next(annotate([given], [Count], ["toy"]))[Count] == Count(1)
    assert given.layers == layers


def test_a_named_stage_replaces_the_light_one(register):
    register(toy := Stage((), Frames, count))
    assert plan([Frames], ["toy"]) == [toy]


def test_a_layer_that_cannot_be_had_is_named(register):
    with pytest.raises(ImparError, match="no stage provides the layer Count"):
        plan([Count])
    register(Stage((Count,), Count, count))
    with pytest.raises(ImparError, match="Count requires itself"):
        plan([Count], ["toy"])


def test_the_encoder_runs_after_the_stages_that_hold_on_to_sentences():
    order = [stage.provides.__name__ for stage in plan([Encoded, Tree, Speakers])]
    assert order == ["Tree", "Speakers", "Encoded"]
