"""Where in its document a value was found."""

from typing import NamedTuple

from impar.readers.event_records import ArgumentRecord, EventRecord, Extent


class Evidence(NamedTuple):
    """Words of one sentence."""

    sentence: int
    text: str
    characters: Extent | None  # in the input, if that was plain text
    in_sentence: Extent | None  # in the sentence's text, if the records say

    @classmethod
    def of_predicate(cls, record: EventRecord) -> "Evidence":
        return cls(record.sentence, record.word, record.characters, record.in_sentence)

    @classmethod
    def of_argument(cls, argument: ArgumentRecord) -> "Evidence":
        return cls(argument.sentence, argument.text, argument.characters, argument.in_sentence)

    @classmethod
    def of_sentence(cls, record: EventRecord) -> "Evidence":
        text = record.sentence_text
        return cls(record.sentence, text, record.sentence_characters, (0, len(text)))

    def part(self, start: int, end: int) -> "Evidence":
        """Some of it. Where markup or white space blurs the offsets, they stay the whole's."""
        characters, inside = self.characters, self.in_sentence
        if characters and characters[1] - characters[0] == len(self.text):
            characters = characters[0] + start, characters[0] + end
        inside = inside and (inside[0] + start, inside[0] + end)
        return Evidence(self.sentence, self.text[start:end], characters, inside)

    def narrowed(self, text: str) -> "Evidence":
        """Only these words, if it has them."""
        start = self.text.find(text)
        return self if start < 0 else self.part(start, start + len(text))
