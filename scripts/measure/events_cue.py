"""Measures whether coherence would help the default profile as a cue, for docs/events.md."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence

import numpy as np
from scipy.special import softmax
from threadpoolctl import threadpool_limits

from impar.analysis.instances import Instance
from impar.evaluation.matching import credit
from impar.eventcomp.model import EventModel
from impar.eventcomp.model_file import load_model
from impar.eventcomp.script import Entity
from impar.profiles.eventcomp.discourse import Discourse
from impar.profiles.ranker.fitting.design import Vector
from impar.profiles.ranker.fitting.examples import Example
from impar.profiles.ranker.fitting.regression import Regression
from impar.profiles.ranker.profile import RankerProfile
from impar.profiles.ranker.resolver import RankerResolver, open_roles
from impar.profiles.ranker.situation import Situation
from impar.profiles.stepwise import walk
from impar.records import Document
from scripts.build.events_profile import best_threshold
from scripts.corpora import Corpora
from scripts.figures import publish
from scripts.folds import FOLDS, Labelled, unseen_profile

_SHARES = (0.005, 0.015, 0.04, 0.1, 0.25, 0.5)
_REACH = 100  # sentences; the default profile offers entities from far back
_RESAMPLES = 2000


def _coherence_cues(
    model: EventModel,
    discourse: Discourse,
    instance: Instance,
    role: str,
    entities: Sequence[Entity | None],
) -> list[str]:
    """Each candidate's share of the coherence. A clause is no entity, and has none."""
    known = [entity for entity in entities if entity]
    scores = model.coherence(discourse.question(instance, role, known)) if known else [0]
    grades = (f"coherence: share = {bisect_right(_SHARES, share)}" for share in softmax(scores))
    return [next(grades) if entity else "coherence: none" for entity in entities]


def _examples(
    labelled: Labelled, name: str, model: EventModel
) -> Iterator[tuple[Example, Example]]:
    """Each of a document's open roles as the default profile sees it, and with the cue added."""
    profile, discourse = unseen_profile(name), Discourse(_REACH)
    resolver = RankerResolver(profile, name, profile.carry_confidence)
    for sentence in walk(Document(name, iter(labelled.texts[name])), resolver):
        discourse.add(sentence.tree, sentence.instances)
        for instance in sentence.instances:
            position = (name, instance.phrase.sentence, instance.phrase.head)
            for open_role in open_roles(instance) if position in labelled.gold.targets else ():
                role, situation = open_role.role, Situation(resolver.discourse, instance)
                contest = situation.contest(role)
                if not (candidates := contest.candidates.values()):
                    continue
                answers = labelled.gold.slots.get((*position, role.name), ())
                plain = Example(
                    name,
                    open_role.classes,
                    [*open_role.cues, *situation.cues(role)],
                    list(map(contest.cues, contest.candidates)),
                    [credit(situation.phrase(candidate), answers) for candidate in candidates],
                )
                found = [
                    discourse.entity_at(c.mention.sentence, c.mention.head) for c in candidates
                ]
                added = _coherence_cues(model, discourse, instance, role.name, found)
                cues = [[*old, new] for old, new in zip(plain.candidates, added, strict=True)]
                yield plain, plain._replace(candidates=cues)
            resolver.fill(instance)


def _counts(labelled: Labelled, examples: Sequence[Example]) -> Vector:
    """For each document, held out: the credit earned, and its attempts plus its filled slots."""
    regression = Regression(examples, RankerProfile())
    documents = np.array([example.document for example in examples])
    scores, credits = np.zeros((2, len(examples)))
    for fold in range(FOLDS):
        held = np.isin(documents, list(labelled.split(fold)[1]))
        predicted = regression.predict_choice(regression.fit_choice(~held))
        scores[held], credits[held] = (column[held] for column in predicted)
    is_attempt = scores >= best_threshold(scores, credits, len(labelled.gold.slots))
    rows = []
    for name in labelled.texts:
        attempts = credits[is_attempt & (documents == name)]
        rows.append((attempts.sum(), len(attempts) + len(labelled.gold.only({name}).slots)))
    return np.array(rows)


def _f1(counts: Vector) -> Vector:
    f1: Vector = 200 * counts[..., 0].sum(axis=-1) / counts[..., 1].sum(axis=-1)
    return f1


def main() -> None:
    labelled, model = Labelled(Corpora.from_command_line(__doc__)), load_model()
    pairs = [pair for name in labelled.texts for pair in _examples(labelled, name, model)]
    with threadpool_limits(1):
        plain, coherent = (_counts(labelled, examples) for examples in zip(*pairs, strict=True))
    samples = np.random.default_rng(0).integers(len(plain), size=(_RESAMPLES, len(plain)))
    low, high = np.percentile(_f1(coherent[samples]) - _f1(plain[samples]), [2.5, 97.5])
    text = (
        f"F1 is {_f1(plain):.1f} without the cue and {_f1(coherent):.1f} with it"
        f" (95% interval of the difference, over documents: {low:+.1f} to {high:+.1f})."
    )
    publish("docs/events.md", "cue", text)


if __name__ == "__main__":
    main()
