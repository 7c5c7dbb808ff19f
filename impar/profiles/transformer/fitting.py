"""Moves a checkpoint's networks towards a user's labels. The encoder stays frozen."""

from impar.annotations.gold import Gold
from impar.profiles.coreferents import with_coreferents
from impar.profiles.fittable import Texts, too_few_labels
from impar.profiles.transformer.checkpoint import Checkpoint
from impar.profiles.transformer.encoder import Encoder
from impar.profiles.transformer.lessons import StatedLessons, filler_answers, judged_roles
from impar.profiles.transformer.network import Panel
from impar.profiles.transformer.training import Course, Schedule, grown, train
from impar.records import Document

# Small steps, so that a few labels do not undo what many have taught.
_SCHEDULE = Schedule(epochs=2, rate=1e-4, dropout=0.2, batch=2, decay=0)
_LEAST_LESSONS = 2  # that have a new cue


def adapt(base: Checkpoint, encoder: Encoder, texts: Texts, gold: Gold) -> Checkpoint:
    """Senses and stated roles are learnt only from sentences that the input left to impar."""
    fillers, frames = Course(base.fillers.vocabulary), StatedLessons(encoder, base)
    widened = with_coreferents(texts, gold)
    for name in sorted(gold.documents & texts.keys()):
        document = Document(name, iter(texts[name]))
        judged = judged_roles(document, widened, encoder, base.senses, base.roles)
        for reading, instance, asked, credits in judged:
            token, answers = instance.predicate.token, filler_answers(credits)
            fillers.add(reading, token, asked.questions, asked.options, answers)
        fillers.end_lesson()
        frames.add_judged(Document(name, iter(texts[name])), gold)
    if not any(lesson.worths.any() for lesson in fillers.lessons):
        raise too_few_labels(0, 1)
    return Checkpoint(*map(_tuned, base, (frames.senses, frames.roles, fillers)))


def _tuned(panel: Panel, course: Course) -> Panel:
    if not course.lessons:
        return panel
    vocabulary = course.close(_LEAST_LESSONS)
    members = [
        train(grown(member, panel.shape, len(vocabulary), True), course.lessons, _SCHEDULE, seed)
        for seed, member in enumerate(panel.members)
    ]
    return Panel(vocabulary, panel.shape, members)
