"""Looks over the start of an input: are its labels and roles known, and does it mark nouns?"""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain

from impar.documents import Document, InputRoles, InputSpans, Parse, Sentence
from impar.errors import ImparError
from impar.files.sources import Source
from impar.report import Report
from impar.syntax.scheme import load_scheme

_SENTENCES = 300  # that are inspected
_MOST_HELD = 50  # sentences, or documents, that wait for a decision
_EXAMPLES = 3
_FEW_FRAMES = 3  # so few may all lack arguments by chance
_ENOUGH_PREDICATES = 40
_ENOUGH_NOUNS = 3
_FEW_NOUNS = 0.05  # of the predicates, since a tagger takes some verbs for nouns
# CoNLL-2008 and 2009 do mark nouns, so fewer verbs than this may be alone by chance.
_FEWEST_SHARED_TASK_VERBS = 10


class Inspection:
    """The labels, roles and predicates that an input itself gives."""

    def __init__(self, source: Source, needs_roles: bool, seeks_nouns: bool) -> None:
        self._source, self._needs_roles, self._seeks_nouns = source, needs_roles, seeks_nouns
        self._sentences = 0
        self._labels: dict[str, Counter[str]] = {}  # by scheme
        self._roles: Counter[str] = Counter()
        self._predicates = self._nouns = 0
        self._has_other_nouns = self._has_roles = self._is_shared_task = False
        self.marks_only_verbs: bool | None = None  # None until that is known

    def watch(self, documents: Iterable[Document]) -> Iterator[Document]:
        """The same documents, which must be parsed and not yet labelled by us.

        Their start is held back while a decision is open, so that a refusal precedes all output.
        """
        watched = map(self._watched, documents)
        held: list[Document] = []
        for document in watched:
            seen: list[Sentence] = []
            held.append(replace(document, sentences=chain(seen, document.sentences)))
            if self._read_ahead(document, seen) or len(held) == _MOST_HELD:
                break
        self._refuse_unknown()
        if self.marks_only_verbs is None and self._waits_for_nouns():
            self._judge_nouns()
        yield from held
        yield from watched

    def conclude(self, report: Report) -> None:
        """Once the input has ended."""
        self._refuse_unknown()
        if not self._needs_roles:
            return
        if not self._roles and self._predicates > _FEW_FRAMES:
            report.warn(
                f"{self._source}: no predicate has an argument, so no explicit role is known; "
                "check that the labeller's model suits its library's version"
            )
        if self._has_other_nouns and (self.marks_only_verbs or self._has_few_nouns()):
            report.inputs_without_nouns += 1

    def _read_ahead(self, document: Document, seen: list[Sentence]) -> bool:
        """Take sentences until all is decided. False if the document ends first."""
        for sentence in document.sentences:
            seen.append(sentence)
            is_open = self.marks_only_verbs is None and self._waits_for_nouns()
            if self._sentences >= _MOST_HELD or not (is_open or self._fault()):
                return True
        return False

    def _waits_for_nouns(self) -> bool:
        """A pipe from mate-tools cannot wait, as its user expects each sentence's answer."""
        is_live = self._is_shared_task and self._source.is_pipe
        return self._seeks_nouns and self._has_roles and not is_live

    def _watched(self, document: Document) -> Document:
        if document.marks_only_verbs:
            self.marks_only_verbs = True
        return replace(document, sentences=map(self._note, document.sentences))

    def _note(self, sentence: Sentence) -> Sentence:
        if self._sentences == _SENTENCES:
            return sentence
        self._sentences += 1
        parse = sentence[Parse]
        self._labels.setdefault(parse.scheme, Counter()).update(parse.labels)
        if InputRoles in sentence or InputSpans in sentence:
            self._note_predicates(sentence)
        if self._sentences % _MOST_HELD == 0:
            self._refuse_unknown()
        return sentence

    def _note_predicates(self, sentence: Sentence) -> None:
        tags, spans = sentence[Parse].tags, sentence.get(InputSpans)
        given = spans.propositions if spans else sentence.input_roles.predicates
        self._has_roles = True
        self._is_shared_task = sentence.input_roles.inventory == "conll2008"
        self._predicates += len(given)
        self._nouns += sum(tags[each.token].startswith("NN") for each in given)
        self._roles.update([argument[0] for each in given for argument in each.arguments])
        self._has_other_nouns = self._has_other_nouns or "NN" in tags or "NNS" in tags
        is_clear = self._nouns >= _ENOUGH_NOUNS or self._predicates >= _ENOUGH_PREDICATES
        if self.marks_only_verbs is None and is_clear:
            self._judge_nouns()

    def _judge_nouns(self) -> None:
        if self._predicates >= (_FEWEST_SHARED_TASK_VERBS if self._is_shared_task else 1):
            self.marks_only_verbs = self._has_few_nouns()

    def _has_few_nouns(self) -> bool:
        return self._nouns < _FEW_NOUNS * self._predicates

    def _refuse_unknown(self) -> None:
        if fault := self._fault():
            raise ImparError(*fault, str(self._source))

    def _fault(self) -> tuple[str, str] | None:
        """The cause and the remedy."""
        return self._fault_of_labels() or (self._fault_of_roles() if self._needs_roles else None)

    def _fault_of_labels(self) -> tuple[str, str] | None:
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
            f"most dependency labels are unknown ({_examples(unknown)})",
            "give those of Universal Dependencies, spaCy or CoNLL-2008, or give the plain text",
        )

    def _fault_of_roles(self) -> tuple[str, str] | None:
        unknown = Counter({role: n for role, n in self._roles.items() if not _is_propbank(role)})
        if 2 * unknown.total() <= self._roles.total():
            return None
        return (
            f"most roles are unknown ({_examples(unknown)})",
            "give PropBank's, such as A0 or ARG0, or give the input without roles",
        )


def _is_propbank(role: str) -> bool:
    role = role.removeprefix("R-").removeprefix("C-")
    return role in ("AA", "SU") or role.startswith("AM") or (role[0] == "A" and role[1:2].isdigit())


def _examples(counts: Counter[str]) -> str:
    return ", ".join(repr(name[:20]) for name, _ in counts.most_common(_EXAMPLES))
