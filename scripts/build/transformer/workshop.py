"""The steps from the corpora to the networks. Each keeps its result, so a run can be taken up."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import cached_property
from itertools import compress
from pathlib import Path
from typing import Literal, NamedTuple, TypeVar

import torch

from impar.annotations.files import read_links
from impar.profiles.transformer.caching import CachingEncoder
from impar.profiles.transformer.checkpoint import Checkpoint
from impar.profiles.transformer.encoder import Encoder
from impar.profiles.transformer.hub import Pretrained
from impar.profiles.transformer.lessons import filler_answers, judged_roles, position_of
from impar.profiles.transformer.network import Panel
from impar.profiles.transformer.sheets import Vocabulary
from impar.profiles.transformer.training import (
    Course,
    Lesson,
    Schedule,
    grown,
    new_network,
    shape_of,
    train,
)
from scripts.build.transformer.link_lessons import LinkTeacher
from scripts.build.transformer.stated_lessons import TreebankLessons
from scripts.cache import code_digest, digest_of_files
from scripts.corpora import Corpora
from scripts.figures import CHECKOUT
from scripts.labelled import FRAME_SETS, LabelledSet
from scripts.lessons import SETS, WEIGHTS

Task = Literal["senses", "roles", "fillers"]
_Kept = TypeVar("_Kept")

ENCODER = Pretrained(
    "FacebookAI/roberta-base", "e2da8e2f811d1448a5b465c236feacd80ffbac7b", (4, 6, 9), "430a09b2"
)
_FOLDER = CHECKOUT / "build/transformer"
_SCHEDULES: dict[Task, Schedule] = {
    "senses": Schedule(epochs=4, rate=2e-3, dropout=0.3, batch=16),
    "roles": Schedule(epochs=4, rate=7e-4, dropout=0.25, batch=8),
    "fillers": Schedule(epochs=3, rate=7e-4, dropout=0.2, batch=4),
}
_LEAST_LESSONS: dict[Task, int] = {"senses": 4, "roles": 8, "fillers": 12}  # that have a cue


class Syllabus(NamedTuple):
    vocabulary: Vocabulary
    lessons: list[Lesson]
    sources: list[str]  # the labelled set of each lesson, or "treebanks"


class _Sourced(NamedTuple):
    course: Course
    sources: list[str]

    def attribute(self, source: str) -> None:
        """Name the source of the lessons that have none yet."""
        self.sources.extend([source] * (len(self.course.lessons) - len(self.sources)))


class Workshop:
    """Learns from the train parts of the labelled sets. Its networks all share the lessons."""

    def __init__(self, corpora: Corpora) -> None:
        self._corpora = corpora
        self._sets = [LabelledSet(corpora.folder, name, "train") for name in SETS]
        self._syllabi: dict[Task, Syllabus] = {}

    @cached_property
    def encoder(self) -> CachingEncoder:
        return CachingEncoder(Encoder(ENCODER, ENCODER.folder(None)), _FOLDER / "encodings")

    def documents(self, without: Collection[str]) -> frozenset[str]:
        kept = (labelled for labelled in self._sets if labelled.name not in without)
        return frozenset(name for labelled in kept for name in labelled.frames.documents)

    def checkpoint(self, members: int, without: Collection[str]) -> Checkpoint:
        panels = (
            [self.member(task, seed, without) for seed in range(members)] for task in _SCHEDULES
        )
        return Checkpoint(
            *(own[0]._replace(members=[panel.members[0] for panel in own]) for own in panels)
        )

    def member(self, task: Task, seed: int = 0, without: Collection[str] = ()) -> Panel:
        """A panel of one network, which has had no lesson from the sets in `without`."""

        def trained() -> Panel:
            vocabulary, every, sources = self.syllabus(task)
            lessons = list(compress(every, (source not in without for source in sources)))
            shape, cues = shape_of(lessons), len(vocabulary)
            if task == "fillers":
                # Stated roles have far more lessons, and are a good start for implicit ones.
                network = grown(self.member("roles", 0, without).members[0], shape, cues, False)
            else:
                network = new_network(lessons, cues, seed)
            return Panel(vocabulary, shape, [train(network, lessons, _SCHEDULES[task], seed)])

        return self._kept("-without-".join((f"{task}-{seed}", *sorted(without))), trained)

    def syllabus(self, task: Task) -> Syllabus:
        def closed() -> Syllabus:
            course, sources = self._filler_course() if task == "fillers" else self._stated[task]
            return Syllabus(course.close(_LEAST_LESSONS[task]), course.lessons, sources)

        if task not in self._syllabi:
            self._syllabi[task] = self._kept(f"{task}-lessons", closed)
        return self._syllabi[task]

    @cached_property
    def _stated(self) -> dict[Task, _Sourced]:
        lessons = TreebankLessons(self.encoder)
        senses, roles = _Sourced(lessons.senses, []), _Sourced(lessons.roles, [])
        lessons.add_treebanks(self._corpora)
        senses.attribute("treebanks")
        roles.attribute("treebanks")
        for labelled in self._sets:
            for document in labelled.documents() if labelled.name in FRAME_SETS else ():
                lessons.add_judged(document, labelled.frames)
            senses.attribute(labelled.name)
            roles.attribute(labelled.name)
        return {"senses": senses, "roles": roles}

    def _filler_course(self) -> _Sourced:
        fillers = _Sourced(Course(), [])
        stating = self.member("senses"), self.member("roles")
        links = read_links(self._corpora.folder / "wikinews/links.jsonl.gz")
        for labelled in self._sets:
            gold, weight = labelled.frames, WEIGHTS.get(labelled.name, 1)
            for document in labelled.documents():
                teacher = LinkTeacher(document.name, links, self.encoder)
                wanted = replace(gold, targets={**teacher.anchors, **gold.targets})
                for reading, instance, asked, credits in judged_roles(
                    document, wanted, self.encoder, *stating
                ):
                    token = instance.predicate.token
                    position = position_of(document.name, reading.sentence, token)
                    questions, answers = teacher.ask(position, asked)
                    if position in gold.targets:
                        questions += asked.questions
                        answers += filler_answers(credits, weight)
                    if questions:
                        fillers.course.add(reading, token, questions, asked.options, answers)
                fillers.course.end_lesson()
            fillers.attribute(labelled.name)
        return fillers

    @cached_property
    def _folder(self) -> Path:
        """Other code, labels or texts get another folder."""
        sources = [CHECKOUT / "scripts", CHECKOUT / "benchmark", self._corpora.folder]
        return _FOLDER / f"{code_digest()}-{digest_of_files(sources)}"

    def _kept(self, name: str, make: Callable[[], _Kept]) -> _Kept:
        path = self._folder / f"{name}.pt"
        if path.exists():
            loaded: _Kept = torch.load(path, weights_only=False)
            return loaded
        made = make()
        path.parent.mkdir(parents=True, exist_ok=True)
        torch.save(made, temporary := path.with_suffix(".partial"))
        temporary.replace(path)
        return made
