"""CoNLL-2012, as OntoNotes and LitBank come, and the layout of the PropBank release."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby

from impar.documents import (
    Document,
    InputChains,
    InputSpans,
    InputTags,
    Proposition,
    SemanticTags,
    Sentence,
    Span,
    Turn,
)
from impar.readers.conll.blocks import Block
from impar.readers.conll.names import is_conll2012_mark, marked_name, with_documents
from impar.readers.conll.numbering import BlockReader
from impar.readers.conll.parse_columns import are_penn_tags
from impar.readers.conll.table import quote
from impar.readers.entries import DocumentKey
from impar.readers.reading import Format, Reading
from impar.readers.role_marks import is_roleset
from impar.readers.span_roles.grid import Grid, read_paragraphs, split_cells
from impar.readers.unannotated import LabellingCheck, settle_coreference

NUMBER, WORD, TAG, PARSE, LEMMA, SENSE, WORD_SENSE, SPEAKER, ENTITIES, ROLES = range(2, 12)

_NOTHING = frozenset("-_")
_FIRST_ROW = re.compile(r"\S+\s+\d+\s+0\s+\S+\s+\S+\s+\(\S*\*")
_LINKS = re.compile(r"[-_]|(?:\|?(?:\(\d+\)?+|\d+\)))++")
_LINK = re.compile(r"(\(?)(\d+)(\)?)")


class _Conll2012Reader(BlockReader):
    def read_block(self, block: Block) -> Sentence:
        grid = Grid(block, self.place, _cells)
        _check_words(grid)
        columns = grid.columns
        sentence, propositions = Sentence(0, list(columns[WORD])), []
        if len(columns) > TAG and are_penn_tags(tags := columns[TAG]) and set(tags) != {"XX"}:
            sentence = sentence.add(InputTags(tags=list(tags)))
        if _is_propbank_release(columns):
            propositions = _propositions(grid, columns[SENSE + 1 :])
        else:
            sentence = sentence.add(InputChains(_mentions(grid)))
            if len(columns) > ROLES:
                propositions = _propositions(grid, columns[ROLES:-1])
                turn = None if (name := columns[SPEAKER][0]) in _NOTHING else Turn(name)
                sentence = sentence.add(turn, _entity_types(grid))
        return sentence.add(InputSpans(propositions)) if propositions else sentence


def _cells(row: str) -> list[str]:
    """LitBank leaves the last cell empty where no mention starts or ends, and editors trim it."""
    cells = split_cells(row)
    return [*cells, "_"] if cells[-1] == "_" and len(cells) == ROLES + 1 else cells


def _check_words(grid: Grid) -> None:
    if len(grid.columns) <= WORD + 1:
        cause = f"this row has {len(grid.columns)} cells, and CoNLL-2012 has at least {WORD + 2}"
        raise grid.error(0, cause, "restore the lost columns, or check --input-format")
    numbers = grid.columns[NUMBER]
    for row, found in enumerate(numbers):
        if found != str(due := row + (numbers[0] == "1")):
            remedy = "number each sentence's words from 0, with a blank line between sentences"
            raise grid.error(row, f"the word number is {quote(found)} where {due} is due", remedy)
    if set(grid.columns[WORD]) == {"[WORD]"}:
        remedy = "put in the words of OntoNotes or the treebank, with the release's own script"
        raise grid.error(0, "this is a skeleton, with [WORD] for every word", remedy)


def _is_propbank_release(columns: Sequence[Sequence[str]]) -> bool:
    """Its roles start where CoNLL-2012 has word senses, and it has no coreference."""
    return len(columns) == SENSE + 1 or (len(columns) > SENSE and "*" in columns[WORD_SENSE][0])


def _propositions(grid: Grid, columns: Sequence[Sequence[str]]) -> list[Proposition]:
    lemmas, senses = grid.columns[LEMMA], grid.columns[SENSE]
    tokens = [token for token, sense in enumerate(senses) if sense not in _NOTHING]
    rolesets = [_roleset(lemmas[token], senses[token]) for token in tokens]
    return list(map(Proposition, tokens, grid.arguments(len(tokens), columns), rolesets))


def _roleset(lemma: str, sense: str) -> str:
    """Empty if the cells name none, as where WebAnno writes "null", so that impar chooses it."""
    name = sense if "." in sense else f"{lemma}.{sense}"
    return name if is_roleset(name) else ""


def _entity_types(grid: Grid) -> SemanticTags | None:
    column = grid.columns[ENTITIES]
    types = [""] * len(column)
    for name, start, end in grid.spans(column):
        types[start:end] = [name] * (end - start)
    return SemanticTags(types) if any(types) else None


def _mentions(grid: Grid) -> list[Span]:
    remedy = "write a mention as (3 ... 3), or (3) for one word, with - elsewhere"
    opened: dict[str, list[int]] = defaultdict(list)
    mentions = []
    for token, cell in enumerate(grid.columns[-1]):
        if not _LINKS.fullmatch(cell):
            raise grid.error(token, f"{quote(cell)} in the last column is not coreference", remedy)
        for opens, entity, closes in _LINK.findall(cell):
            if opens:
                opened[entity].append(token)
            if closes and not opened[entity]:
                raise grid.error(token, f"no mention of {entity} is open here", remedy)
            if closes:
                mentions.append(Span(entity, opened[entity].pop(), token + 1))
    for entity, starts in opened.items():
        if starts:
            raise grid.error(starts[0], f"this mention of {entity} is never closed", remedy)
    return sorted(mentions, key=lambda mention: (mention.start, -mention.end))


def _recognises(reading: Reading) -> bool:
    """Other formats have borrowed its mark, so a row must follow that."""
    is_marked = False
    for _, line in reading.opening():
        if not line.startswith("#"):
            cells = split_cells(line)
            is_numbered = len(cells) > WORD and cells[1].isdigit() and cells[NUMBER] in ("0", "1")
            return (is_marked and is_numbered) or bool(_FIRST_ROW.match(line))
        is_marked |= is_conll2012_mark(line)
    return False


def _read(reading: Reading) -> Iterator[Document]:
    for document in reading.documents(_Conll2012Reader(reading).entries(_blocks(reading))):
        # OntoNotes has documents without roles, and others without coreference.
        yield Document(
            document.name, LabellingCheck().settle(settle_coreference(document.sentences))
        )


def _document_names(reading: Reading) -> list[str]:
    return [key.name for key, _ in groupby(key for key, _ in _blocks(reading))] or [reading.name]


def _blocks(reading: Reading) -> Iterator[tuple[DocumentKey, Block]]:
    is_marked = False

    def document_id(block: Block) -> str:
        """Column 1, until there are marks."""
        nonlocal is_marked
        is_marked |= any(is_conll2012_mark(each) and marked_name(each) for each in block.comments)
        cells = split_cells(block.rows[0])
        return "" if is_marked or len(cells) <= WORD else cells[0]

    blocks = read_paragraphs(reading.chunks(), lambda line: line.startswith("#"))
    return with_documents(blocks, reading.name, document_id)


CONLL2012 = Format(("conll2012",), _recognises, _read, _document_names)
