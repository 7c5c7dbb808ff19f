"""CoNLL-U and CoNLL-U Plus, with the roles of Universal Propositions 1.0 and 2.0."""

import re

from impar.errors import ImparError
from impar.readers.conll.corefud import Coreference
from impar.readers.conll.parse_columns import are_penn_tags, make_sentence, penn_tag, tokens_by_id
from impar.readers.conll.role_columns import predicate_tokens, read_predicates, roles_in
from impar.readers.conll.table import BLANK, Table, quote
from impar.records import ROOT, Predicate, Sentence

FORM, LEMMA, UPOS, XPOS, FEATS, HEAD, DEPREL, DEPS, MISC = range(1, 10)
WIDTH = MISC + 1

_NAMES = ("ID", "FORM", "LEMMA", "UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS", "MISC")
_STANDARD = {name: position for position, name in enumerate(_NAMES)}
_UNLABELLED = re.compile(r"#\s*propbank\s*=\s*no-up")


class Conllu:
    """Reads the sentences of one file, whose `# global.` comments hold from where they stand."""

    def __init__(self) -> None:
        self._columns = _STANDARD
        self.coreference = Coreference()

    @property
    def has_named_columns(self) -> bool:
        return self._columns != _STANDARD

    def name_columns(self, header: str, source: str, line: int) -> None:
        """Take note of `# global.columns`, and refuse a file that lacks a column we need."""
        names = ["UP:PRED" if name == "UP:PREDS" else name for name in header.upper().split()]
        if "FORM" not in names and "UP:PRED" in names:
            cause = "this is stand-off Universal Propositions 2.0, without words or syntax"
            remedy = "merge it with its UD treebank, using that project's merge_ud_up.py"
            raise ImparError(cause, remedy, source, line)
        needed = ["FORM", "HEAD", "DEPREL", *(["UP:ARGHEADS"] if "UP:PRED" in names else [])]
        if names[:1] != ["ID"] or len(set(names)) < len(names) or not set(needed) <= set(names):
            cause = f"global.columns names {quote(header)}"
            remedy = f"name ID first, each column once, and at least {', '.join(needed)}"
            raise ImparError(cause, remedy, source, line)
        self._columns = {name: position for position, name in enumerate(names)}

    def read_sentence(self, table: Table) -> Sentence:
        width, is_named = len(self._columns), self.has_named_columns
        if table.width < width or (is_named and table.width > width):
            owner = "global.columns names" if is_named else "CoNLL-U has"
            cause = f"this row has {table.width} cells, and {owner} {width}"
            raise table.error(0, cause, "restore the columns, or check --input-format")
        forms, tags = self._column(table, "FORM"), self._column(table, "XPOS")
        if not are_penn_tags(tags):
            choices = zip(tags, self._column(table, "UPOS"), strict=True)
            tags = list(map(penn_tag, choices, forms, self._column(table, "FEATS")))
        lemmas, heads, labels = (self._column(table, name) for name in ("LEMMA", "HEAD", "DEPREL"))
        sentence = make_sentence(table, forms, lemmas, tags, heads, labels, "unified")
        if "MISC" in self._columns:
            self.coreference.annotate(sentence, table, self._columns["MISC"])
        if "UP:PRED" in self._columns:
            sentence.predicates = self._predicates_by_row(table)
        elif is_named:
            sentence.is_bare = True
        elif "Y" in table.column(DEPS):  # the layout of UP 1.0 for languages but English
            sentence.predicates = read_predicates(table, MISC, WIDTH)
        elif table.width > WIDTH:
            sentence.predicates = read_predicates(table, WIDTH, WIDTH + 1)
        else:
            sentence.is_bare = not any(map(_UNLABELLED.match, table.block.comments))
        return sentence

    def _column(self, table: Table, name: str) -> list[str]:
        position = self._columns.get(name)
        return [BLANK] * len(table.line_numbers) if position is None else table.column(position)

    def _predicates_by_row(self, table: Table) -> list[Predicate]:
        rolesets, arguments = self._column(table, "UP:PRED"), self._column(table, "UP:ARGHEADS")
        for row, (roleset, cell) in enumerate(zip(rolesets, arguments, strict=True)):
            if roleset == BLANK != cell:
                raise table.error(row, "this row has arguments but no roleset", "fill in UP:PRED")
        return [
            Predicate(token, rolesets[token], _arguments(table, token, arguments[token]))
            for token in predicate_tokens(table, rolesets)
        ]


def _arguments(table: Table, row: int, cell: str) -> list[tuple[str, int]]:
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
