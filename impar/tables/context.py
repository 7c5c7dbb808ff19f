"""What the rest of a document says about a mention: its sums, its names and its organisation."""

import re
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cached_property

from impar.readers.event_records import ArgumentRecord, EventRecord
from impar.tables.dates import YEAR
from impar.tables.english import words
from impar.tables.evidence import Evidence
from impar.tables.model import Features
from impar.tables.money import find_sums, is_other_dollar
from impar.tables.values import Value, sum_value, typed

_RECENT = 2  # sentences, over which a year that the text names may still hold
_DOLLARS = re.compile(r"\$|dollar|peso|\b[A-Z]{3}\b")


class Context:
    """Indexes of one document's records. Each is made once, when it is first needed."""

    def __init__(self, records: Sequence[EventRecord]) -> None:
        self.records = records
        self.by_sentence: dict[int, list[EventRecord]] = defaultdict(list)
        self.by_instance: dict[int, list[EventRecord]] = defaultdict(list)
        for record in records:
            self.by_sentence[record.sentence].append(record)
            if record.instance is not None:
                self.by_instance[record.instance].append(record)
        self._sums: dict[int, list[tuple[Value, Evidence]]] = {}

    def text(self, sentence: int) -> str:
        """Empty for a sentence without a predicate, and for records that quote none."""
        records = self.by_sentence.get(sentence)
        return records[0].sentence_text if records else ""

    def sums(self, sentence: int) -> list[tuple[Value, Evidence]]:
        """The sums of a sentence that have a currency."""
        if sentence not in self._sums:
            found = {
                value.text: (value, place.part(each.start, each.end))
                for place in self._quotations(sentence)
                for each in find_sums(place.text)
                if each.unit and (value := sum_value(place.text, each))
            }
            self._sums[sentence] = list(found.values())
        return self._sums[sentence]

    def recent_years(self, sentence: int) -> set[str]:
        texts = map(self.text, range(sentence - _RECENT, sentence + 1))
        # A header's year is the document's own.
        own = {r.document_date for r in self.by_sentence.get(sentence, ())} - {""}
        return {y for text in texts if not any(d in text for d in own) for y in YEAR.findall(text)}

    def firm(self, argument: ArgumentRecord) -> tuple[Value, Evidence, Features] | None:
        """The organisation that "we" or "the company" is likeliest to be, and why."""
        is_we = argument.text.lower() in words("firm pronouns")
        if is_we and (named := self._named_we):
            latest = max(bisect_right(named, argument.sentence, key=lambda n: n[1].sentence) - 1, 0)
            return *named[latest], {"firm: another we": 1}
        return self._main_organisation

    @cached_property
    def has_other_dollars(self) -> bool:
        return any(
            value.sum and is_other_dollar(value.sum)
            for sentence in list(self.by_sentence)
            if _DOLLARS.search(self.text(sentence) or "$")
            for value, _ in self.sums(sentence)
        )

    def _quotations(self, sentence: int) -> list[Evidence]:
        """The sentence, or failing that its arguments."""
        records = self.by_sentence.get(sentence, [])
        if self.text(sentence):
            return [Evidence.of_sentence(records[0])]
        return [Evidence.of_argument(a) for r in records for a in r.arguments if not a.implicit]

    @cached_property
    def _names(self) -> list[tuple[Value, ArgumentRecord]]:
        """The explicit arguments that are, or stand for, a named organisation."""
        found = {}
        for record in self.records:
            for argument in record.arguments:
                if not argument.implicit and not argument.event_role.startswith("AM"):
                    value = typed(argument.entity, "party")
                    if value and value.form == "name" and value.kind == "organisation":
                        found[argument.sentence, argument.start] = value, argument
        return list(found.values())

    @cached_property
    def _named_we(self) -> list[tuple[Value, Evidence]]:
        return [
            (value, Evidence.of_argument(argument))
            for value, argument in self._names
            if argument.text.lower() in words("firm pronouns")
        ]

    @cached_property
    def _main_organisation(self) -> tuple[Value, Evidence, Features] | None:
        counts = Counter(value for value, _ in self._names)
        if not counts:
            return None
        [(main, count)] = counts.most_common(1)
        share = count / counts.total()
        first = next(argument for value, argument in self._names if value == main)
        return main, Evidence.of_argument(first), {"firm: main": 1, "firm: share": share}
