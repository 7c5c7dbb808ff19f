"""Scores each argument's `entity` against labelled chains. docs/benchmark.md has the measures."""

import gzip
import json
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from scripts.measure.tally import Counts, Record, Tally, by_predicate
from scripts.measure.wording import head_at, head_word, words_of
from scripts.texts import LabelledText

_THIRD_PERSON = frozenset(
    {"he", "him", "his", "himself", "she", "her", "hers", "herself", "it", "its", "itself"}
    | {"they", "them", "their", "theirs", "themselves"}
)
_SPEAKERS = frozenset(
    {"i", "me", "my", "mine", "myself", "we", "us", "our", "ours"}
    | {"you", "your", "yours", "yourself"}
)
_PRONOUNS = _THIRD_PERSON.union(
    _SPEAKERS, {"ourselves", "thou", "thee", "thy", "this", "that", "which", "who"}
)
_DEFINITE = ("the ", "this ", "that ", "these ", "those ")


class NameOutcome(NamedTuple):
    """What became of one phrase."""

    kind: str | None  # "pronouns", "speakers" or "descriptions", if its chain has a better name
    is_changed: bool
    is_right: bool  # changed, and to a mention of its own chain
    confidence: float | None


class Band(NamedTuple):
    """Changed names of like confidence. Rates are in percent."""

    cases: int
    confidence: float
    precision: float


def judge_names(texts: Iterable[LabelledText], records: Iterable[Record]) -> list[NameOutcome]:
    """Against the workplace entities. A phrase outside them has no other name."""
    found, outcomes = by_predicate(records), []
    for text in texts:
        chains: dict[int, set[str]] = {}
        for entity in text.entities or ():
            heads = dict(head_at(text.text, mention) for mention in entity)
            nouns = {word for word in heads.values() if word.lower() not in _PRONOUNS}
            chains.update(dict.fromkeys(heads, nouns))
        arguments = (each for record in found[text.name].values() for each in record["arguments"])
        for span, argument in {tuple(each["characters"]): each for each in arguments}.items():
            nouns = chains.get(head_at(text.text, span)[0], set())
            own, given = (head_word(words_of(argument[key])) for key in ("text", "entity"))
            outcomes.append(_judge(argument, own, given, nouns, is_common=own.islower()))
    return outcomes


def judge_linked_names(corpus: Path, records: Iterable[Record]) -> list[NameOutcome]:
    """Against people's chains in a folder with text/ and links.jsonl.gz.

    Only core arguments that people marked count, and no speakers.
    """
    records = list(records)
    chains = dict(_linked_chains(corpus, {record["document"] for record in records}))
    outcomes = []
    for record in records:
        for argument in record["arguments"]:
            place = record["document"], argument["sentence"], argument["head"]
            if argument["role"][1:].isdigit() and place in chains:
                own, given = (head_word(argument[key].split()) for key in ("text", "entity"))
                nouns = chains.pop(place)  # so that it counts once
                outcome = _judge(argument, own, given, nouns, is_common=not own[0].isupper())
                outcomes.append(
                    outcome._replace(kind=None) if outcome.kind == "speakers" else outcome
                )
    return outcomes


def score_names(outcomes: Iterable[NameOutcome]) -> Tally:
    """The measures `pronouns`, `speakers`, `descriptions` and `changes`."""
    tally: Tally = defaultdict(Counts)
    for outcome in outcomes:
        if outcome.kind:
            tally[outcome.kind].add(outcome.is_right, outcome.is_changed, 1)
        if outcome.is_changed:
            tally["changes"].add(outcome.is_right, 1, 1)
    return tally


def calibration(outcomes: Iterable[NameOutcome], bands: int = 5) -> list[Band | None]:
    """Of `entity_confidence`, in equal bands from 0 to 1. An empty band is None."""
    cases: list[list[tuple[float, bool]]] = [[] for _ in range(bands)]
    for _, is_changed, is_right, confidence in outcomes:
        if is_changed and confidence is not None:
            cases[min(int(confidence * bands), bands - 1)].append((confidence, is_right))
    return [
        Band(len(band), *(100 * fmean(each) for each in zip(*band, strict=True))) if band else None
        for band in cases
    ]


def _judge(
    argument: Record, own: str, given: str, nouns: Collection[str], *, is_common: bool
) -> NameOutcome:
    """`own` and `given` head the phrase and its `entity`; `nouns` head its chain's mentions."""
    phrase, given, kind = argument["text"].lower(), given.lower(), None
    if nouns and phrase in _THIRD_PERSON:
        kind = "pronouns"
    elif nouns and phrase in _SPEAKERS:
        kind = "speakers"
    elif is_common and phrase.startswith(_DEFINITE) and any(noun[0].isupper() for noun in nouns):
        kind = "descriptions"
    is_changed = given != own.lower() and given not in _PRONOUNS
    is_right = is_changed and any(given == noun.lower() for noun in nouns)
    return NameOutcome(kind, is_changed, is_right, argument.get("entity_confidence"))


def _linked_chains(
    corpus: Path, names: Collection[str]
) -> Iterator[tuple[tuple[str, int, int], set[str]]]:
    for line in gzip.decompress((corpus / "links.jsonl.gz").read_bytes()).splitlines():
        record = json.loads(line)
        if (name := record["document"]) not in names:
            continue
        lines = (corpus / f"text/{name}.txt").read_text("utf-8").splitlines()
        for keys in record["entities"]:
            nouns: set[str] = set()
            places = []
            for sentence, start, end in (record["phrases"][key] for key in keys):
                words = lines[sentence].split()[start:end]
                places.append((name, sentence, start + words.index(head_word(words))))
                if " ".join(words).lower() not in _PRONOUNS:
                    nouns.add(head_word(words))
            yield from ((place, nouns) for place in places)
