"""Looks over the start of an input for what is read without error, yet spoils the result."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice

from impar.analysis.syntax.scheme import load_scheme
from impar.files.sources import Source
from impar.records import Sentence
from impar.report import Report

_SENTENCES = 300
_EXAMPLES = 3
_FEW_FRAMES = 3  # so few may all lack arguments by chance
_FEW_NOUNS = 0.05  # of the predicates, since a tagger takes some verbs for nouns


class Inspection:
    """The labels and roles that an input itself gives."""

    def __init__(self) -> None:
        self._left = _SENTENCES
        self._labels: dict[str, Counter[str]] = {}  # by scheme
        self._roles: Counter[str] = Counter()
        self._predicate_tags: Counter[str] = Counter()
        self._has_other_nouns = False

    def watch(self, sentences: Iterable[Sentence]) -> Iterator[Sentence]:
        """The same sentences, which must be parsed and not yet labelled by us."""
        sentences = iter(sentences)
        for sentence in islice(sentences, self._left):
            self._left -= 1
            self._note(sentence)
            yield sentence
        yield from sentences

    def conclude(self, source: Source, report: Report, wants_nouns: bool) -> None:
        for doubt in filter(None, (self._doubt_of_labels(), self._doubt_of_roles())):
            report.warn(f"{source}: {doubt}")
        tags = self._predicate_tags
        nouns = sum(count for tag, count in tags.items() if tag.startswith("NN"))
        if wants_nouns and self._has_other_nouns and nouns < _FEW_NOUNS * tags.total():
            report.inputs_without_nouns += 1

    def _note(self, sentence: Sentence) -> None:
        self._labels.setdefault(sentence.scheme, Counter()).update(sentence.labels)
        if sentence.is_bare:
            return
        tags, given = sentence.tags, sentence.predicates or sentence.propositions or ()
        self._predicate_tags.update([tags[each.token] for each in given])
        self._roles.update([argument[0] for each in given for argument in each.arguments])
        self._has_other_nouns = self._has_other_nouns or "NN" in tags or "NNS" in tags

    def _doubt_of_labels(self) -> str | None:
        unknown = Counter(
            {
                label: count
                for scheme, labels in self._labels.items()
                for label, count in labels.items()
                if label.lower() != "dep" and load_scheme(scheme)[label, "noun"] == "other"
            }
        )
        if 2 * unknown.total() <= sum(labels.total() for labels in self._labels.values()):
            return None
        return (
            f"most dependency labels are unknown ({_examples(unknown)}), so the results are poor; "
            "impar knows those of Universal Dependencies, spaCy and CoNLL-2008"
        )

    def _doubt_of_roles(self) -> str | None:
        if not self._roles and self._predicate_tags.total() > _FEW_FRAMES:
            return (
                "no predicate has an argument, so no stated role is known; "
                "check that the labeller's model suits its library's version"
            )
        unknown = Counter({role: n for role, n in self._roles.items() if not _is_propbank(role)})
        if 2 * unknown.total() <= self._roles.total():
            return None
        return (
            f"most roles are unknown ({_examples(unknown)}), so stated roles count as open; "
            "impar knows PropBank's, such as A0 or ARG0"
        )


def _is_propbank(role: str) -> bool:
    role = role.removeprefix("R-").removeprefix("C-")
    return role in ("AA", "SU") or role.startswith("AM") or (role[0] == "A" and role[1:2].isdigit())


def _examples(counts: Counter[str]) -> str:
    return ", ".join(repr(name[:20]) for name, _ in counts.most_common(_EXAMPLES))
