"""What all formats of rows share: sentences are numbered, and a bad one may be skipped."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator

from impar.documents import InputLines, Sentence, Turn
from impar.errors import ImparError
from impar.readers.conll.blocks import Block
from impar.readers.conll.table import quote
from impar.readers.entries import DocumentKey, PlacedSentence
from impar.readers.reading import Reading

_SETTING = re.compile(r"#\s*(global\.\w+|sent_index|speaker|addressee)\s*=(.*)")
_GLOBAL = re.compile(r"#\s*global\.")


class BlockReader(ABC):
    """The state of reading one input."""

    def __init__(self, reading: Reading) -> None:
        self.place = reading.place
        self.options = reading.options
        self._on_skip = reading.on_skip
        self._index = 0
        self._lost_comments: list[str] | None = None  # of sentences skipped since the last good one

    @abstractmethod
    def read_block(self, block: Block) -> Sentence:
        """Raises `ImparError` for a bad sentence."""

    def start_document(self) -> None:  # noqa: B027 (a hook)
        """Forget what held for the last document only."""

    def apply_global(self, name: str, value: str, line: int) -> None:  # noqa: B027 (a hook)
        """Take note of a comment such as `# global.columns`."""

    def entries(self, blocks: Iterable[tuple[DocumentKey, Block]]) -> Iterator[PlacedSentence]:
        current = None
        for document, block in blocks:
            if document is not current:
                current, self._index = document, 0
                self.start_document()
            parties = self._apply_settings(block) if block.comments else None
            try:
                sentence = self._sentence(block, parties)
            except ImparError as error:
                if not self.options.keep_going:
                    raise
                self._skip(block, error)
                sentence = None
            if not block.is_stray:
                self._index += 1
                yield PlacedSentence(document, sentence, block.line_numbers[0])

    def _apply_settings(self, block: Block) -> dict[str, str]:
        """Returns the sentence's speaker and addressee, as far as it names them."""
        line, parties = block.line_numbers[0], {}
        for match in filter(None, map(_SETTING.match, block.comments)):
            name, value = match[1], match[2].strip()
            if name.startswith("global."):
                self.apply_global(name, value, line)
            elif name != "sent_index":
                parties[name] = value
            elif re.fullmatch("[0-9]{1,9}", value) and int(value) >= self._index:
                self._index = int(value)
            else:
                cause = f"the sent_index of this sentence is {quote(value)}"
                raise ImparError(cause, f"give a number from {self._index} up", self.place, line)
        return parties

    def _sentence(self, block: Block, parties: dict[str, str] | None) -> Sentence:
        sentence = self.read_block(block)
        sentence.index = self._index
        if parties:
            speaker = parties.get("speaker", (sentence.get(Turn) or Turn()).speaker)
            sentence = sentence.add(Turn(speaker, parties.get("addressee", "")))
        if self.options.keep_lines:
            lines = [*self._comments(block), *block.rows]
            sentence = sentence.add(InputLines(lines, block.closing_comments))
        return sentence

    def _skip(self, block: Block, error: ImparError) -> None:
        self._on_skip(error)
        lost = [*(self._lost_comments or ()), *filter(_GLOBAL.match, block.comments)]
        self._lost_comments = list(dict.fromkeys(lost))

    def _comments(self, block: Block) -> list[str]:
        """After a skip, they gain what it takes to read the written lines with the same result."""
        lost, self._lost_comments = self._lost_comments, None
        if lost is None:
            return block.comments
        mark = f"# sent_index = {self._index}"
        return [*lost, *block.comments, *([mark] if mark not in block.comments else [])]
