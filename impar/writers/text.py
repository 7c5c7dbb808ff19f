"""Fillers for people to read, under the sentences of their predicates."""

from collections.abc import Iterable, Iterator

from impar.analysis.instances import AnalysedSentence, Instance
from impar.records import Filler


def header() -> str:
    return ""


def render(name: str, sentences: Iterable[AnalysedSentence]) -> Iterator[str]:
    """A heading, then each sentence that has a filler."""
    heading = f"== {name} ==\n\n"
    for resolved in sentences:
        if filled := [instance for instance in resolved.instances if instance.fillers]:
            sentence = resolved.tree.sentence
            lines = [f"[{sentence.index}] {sentence.text(0, len(sentence.forms))}"]
            for instance in filled:
                lines += _describe(instance)
            yield heading + "\n".join([*lines, "\n"])
            heading = ""
    if heading:
        yield f"{heading}No implicit arguments.\n\n"


def footer() -> str:
    return ""


def _describe(instance: Instance) -> Iterator[str]:
    word = instance.phrase
    yield f"    {word.text} ({instance.predicate.roleset}, word {word.head})"
    for filler in instance.fillers:
        role = f"{filler.role} {filler.meaning}".rstrip()
        yield f"        {role}: {filler.phrase.text}  [{', '.join(_evidence(filler))}]"


def _evidence(filler: Filler) -> Iterator[str]:
    yield f"sentence {filler.phrase.sentence}"
    yield filler.origin
    if filler.score is not None:
        yield f"score {round(filler.score, 2):g}"
    if filler.confidence is not None:
        yield f"confidence {filler.confidence:.2f}"
