"""CoNLL-U and CoNLL-U Plus, with the roles of Universal Propositions or as BIO tags."""

import re
from collections.abc import Mapping, Sequence

from impar.documents import ROOT, InputRoles, InputSpans, Predicate, SemanticTags, Sentence
from impar.errors import ImparError
from impar.readers.conll.corefud import ChainReader
from impar.readers.conll.parse_columns import are_penn_tags, make_sentence, penn_tag, tokens_by_id
from impar.readers.conll.role_columns import (
    predicate_tokens,
    read_bio_columns,
    read_roles,
    roles_in,
)
from impar.readers.conll.table import BLANK, TokenTable, quote
from impar.readers.role_marks import is_bio

FORM, LEMMA, UPOS, XPOS, FEATS, HEAD, DEPREL, DEPS, MISC = range(1, 10)
WIDTH = MISC + 1

COLUMN_NAMES = ("ID", "FORM", "LEMMA", "UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS", "MISC")
_STANDARD = {name: position for position, name in enumerate(COLUMN_NAMES)}
_CONLLX = {name: position for name, position in _STANDARD.items() if position < DEPS}
_CORENLP_NAMES = ("ID", "FORM", "LEMMA", "XPOS", "NER", "HEAD", "DEPREL")
_CORENLP = {name: position for position, name in enumerate(_CORENLP_NAMES)}
_UNLABELLED = re.compile(r"#\s*propbank\s*=\s*no-up")


class Conllu:
    """Reads the sentences of one file, whose `# global.` comments hold from where they stand."""

    def __init__(self) -> None:
        self._columns = _STANDARD
        self.named_width = 0  # unless a header names other columns than the standard ten
        self.coreference = ChainReader()

    def name_columns(self, header: str, source: str, line: int) -> None:
        """Take note of `# global.columns`, and refuse a file that lacks a column we need."""
        names = ["UP:PRED" if name == "UP:PREDS" else name for name in header.upper().split()]
        if "FORM" not in names and "UP:PRED" in names:
            cause = "stand-off Universal Propositions 2.0 starts here, amid other sentences"
            raise ImparError(cause, "give it in a file of its own", source, line)
        needed = ["FORM", "HEAD", "DEPREL", *(["UP:ARGHEADS"] if "UP:PRED" in names else [])]
        if names[:1] != ["ID"] or len(set(names)) < len(names) or not set(needed) <= set(names):
            cause = f"global.columns names {quote(header)}"
            remedy = f"name ID first, each column once, and at least {', '.join(needed)}"
            raise ImparError(cause, remedy, source, line)
        self._columns = {name: position for position, name in enumerate(names)}
        self.named_width = 0 if self._columns == _STANDARD else len(names)

    def read_sentence(self, table: TokenTable) -> Sentence:
        width, is_named = len(self._columns), self.named_width > 0
        is_short_conllx = not is_named and table.width == DEPS  # without PHEAD and PDEPREL
        if is_short_conllx:
            return _read_parse(table, _CONLLX)
        if table.width < width or (is_named and table.width > width):
            if not is_named and is_from_corenlp(table):
                return _read_corenlp(table)
            owner = "global.columns names" if is_named else "CoNLL-U has"
            cause = f"this row has {table.width} cells, and {owner} {width}"
            raise table.error(0, cause, "restore the columns, or check --input-format")
        sentence = _read_parse(table, self._columns)
        if "MISC" in self._columns:
            sentence = self.coreference.annotated(sentence, table, self._columns["MISC"])
        return sentence.add(self._roles(table))

    def _roles(self, table: TokenTable) -> InputRoles | InputSpans | None:
        columns = self._columns
        if "UP:PRED" in columns:
            return InputRoles(_predicates_by_row(table, columns), "unified")
        if self.named_width:
            return _tagged(table, [columns[name] for name in columns if name not in COLUMN_NAMES])
        if "Y" in table.column(DEPS):  # the layout of UP 1.0 for languages but English
            return read_roles(table, MISC, WIDTH, "unified")
        if table.width == WIDTH:
            has_none = any(map(_UNLABELLED.match, table.block.comments))
            return InputRoles((), "unified") if has_none else None
        if (first := table.cell(0, WIDTH)) == "O" or is_bio(first):  # no column of rolesets
            return _tagged(table, range(WIDTH, table.width))
        return read_roles(table, WIDTH, WIDTH + 1, "unified")


def is_from_corenlp(table: TokenTable) -> bool:
    """Whether these are the seven columns of CoreNLP's `-outputFormat conll`."""
    return table.width == len(_CORENLP) and not table.cell(0, _CORENLP["DEPREL"]).isdigit()


def _predicates_by_row(table: TokenTable, columns: Mapping[str, int]) -> list[Predicate]:
    """The predicates of Universal Propositions 2.0, each with its arguments on its own row."""
    names = ("UP:PRED", "UP:ARGHEADS", "UP:ARGSPANS")
    rolesets, heads, spans = (_column(table, columns, name) for name in names)
    for row, (roleset, cell) in enumerate(zip(rolesets, heads, strict=True)):
        if roleset == BLANK != cell:
            raise table.error(row, "this row has arguments but no roleset", "fill in UP:PRED")
    predicates = []
    for row in predicate_tokens(table, rolesets):
        arguments = _arguments(table, row, heads[row])
        given = None if spans[row] == BLANK else _spans(table, row, heads[row], spans[row])
        predicates.append(Predicate(row, rolesets[row], arguments, given))
    return predicates


def _column(table: TokenTable, columns: Mapping[str, int], name: str) -> list[str]:
    position = columns.get(name)
    return [BLANK] * len(table.line_numbers) if position is None else table.column(position)


def _read_parse(table: TokenTable, columns: Mapping[str, int]) -> Sentence:
    forms, tags = _column(table, columns, "FORM"), _column(table, columns, "XPOS")
    if not are_penn_tags(tags):
        choices = zip(tags, _column(table, columns, "UPOS"), strict=True)
        tags = list(map(penn_tag, choices, forms, _column(table, columns, "FEATS")))
    lemmas, heads, labels = (_column(table, columns, name) for name in ("LEMMA", "HEAD", "DEPREL"))
    return make_sentence(table, forms, lemmas, tags, heads, labels)


def _read_corenlp(table: TokenTable) -> Sentence:
    sentence = _read_parse(table, _CORENLP)
    types = table.column(_CORENLP["NER"])
    return sentence.add(SemanticTags(["" if name in ("O", BLANK) else name for name in types]))


def _tagged(table: TokenTable, columns: Sequence[int]) -> InputSpans | None:
    propositions = read_bio_columns(table, columns)
    return InputSpans(propositions) if propositions else None


def _arguments(table: TokenTable, row: int, cell: str) -> list[tuple[str, int]]:
    """The arguments in a cell such as `A0:1|A1:3`."""
    size = len(table.line_numbers)
    arguments = []
    for pair in cell.split("|") if cell != BLANK else ():
        label, _, head = pair.rpartition(":")
        token = tokens_by_id(size).get(head, ROOT)
        try:
            if token == ROOT:
                raise ValueError(head)
            arguments += [(role, token) for role in roles_in(label)]
        except ValueError:
            cause = f"{quote(pair)} in UP:ARGHEADS is not a role and the ID of a row"
            raise table.error(row, cause, "write arguments as in A0:1|A1:3") from None
    return sorted(arguments, key=lambda argument: argument[1])


def _spans(table: TokenTable, row: int, heads: str, spans: str) -> dict[int, tuple[int, int]]:
    """Each head's span, from a cell such as `A0:1-1|A1:3-10`. A label may repeat."""
    tokens = tokens_by_id(len(table.line_numbers))
    arguments = [pair.rpartition(":") for pair in heads.split("|")]
    found: dict[int, tuple[int, int]] = {}
    for pair in spans.split("|"):
        label, _, ids = pair.rpartition(":")
        first, _, last = ids.partition("-")
        start, end = tokens.get(first, ROOT), tokens.get(last or first, ROOT) + 1
        if not ROOT < start < end:
            cause = f"{quote(pair)} in UP:ARGSPANS is not a role and a range of IDs"
            raise table.error(row, cause, "write spans as in A0:1-1|A1:3-10")
        for role, _, head in arguments:
            if role == label and start <= tokens.get(head, ROOT) < end:
                found.setdefault(tokens[head], (start, end))
    return found
