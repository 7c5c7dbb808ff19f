"""CoNLL-2009, as the shared task, mate-tools, mateplus and PathLSTM write it."""

import re

from impar.documents import Sentence
from impar.readers.conll.parse_columns import (
    NO_HEAD,
    are_penn_tags,
    filled,
    make_sentence,
    penn_tag,
)
from impar.readers.conll.role_columns import predicate_tokens, read_roles
from impar.readers.conll.table import TokenTable

FORM, LEMMA, PLEMMA, POS, PPOS, FEAT, PFEAT, HEAD, PHEAD, DEPREL, PDEPREL = range(1, 12)
FILLPRED, PRED, APRED = range(12, 15)

_PROPBANK_ROLE = re.compile(r"([BI]-)?([RC]-)?A(RG)?[\dAM]", re.IGNORECASE)


class Conll2009:
    """Reads the sentences of one document. Gold columns count before predicted ones."""

    def __init__(self) -> None:
        self._may_have_coreference = True

    def read_sentence(self, table: TokenTable) -> Sentence:
        if table.width < APRED and table.width != FILLPRED:
            cause = f"this row has {table.width} cells, and CoNLL-2009 has at least {APRED}"
            raise table.error(0, cause, "restore the lost columns, or check --input-format")
        forms, tags = table.column(FORM), table.column(POS)
        if not are_penn_tags(tags):
            features = filled(table.column(FEAT), table.column(PFEAT))
            tags = list(map(penn_tag, zip(tags, table.column(PPOS), strict=True), forms, features))
        lemmas = filled(table.column(LEMMA), table.column(PLEMMA))
        # Heads from two trees need not make a tree, so the choice holds for the whole sentence.
        has_gold = NO_HEAD.isdisjoint(table.column(HEAD)) and not table.is_blank(DEPREL)
        is_gold = has_gold or NO_HEAD.issuperset(table.column(PHEAD))
        heads, labels = map(table.column, (HEAD, DEPREL) if is_gold else (PHEAD, PDEPREL))
        sentence = make_sentence(table, forms, lemmas, tags, heads, labels)
        if table.width == FILLPRED:
            return sentence
        has_coreference = self._may_have_coreference and _has_coreference_column(table)
        roles = read_roles(table, PRED, APRED + has_coreference, "conll2008")
        self._may_have_coreference = has_coreference
        # The labellers copy their parse to the gold columns, and the parser alone does not. The
        # shared task's test files mark predicates, and leave their rolesets to be found.
        is_labelled = table.width > APRED or (has_gold and table.is_blank(FILLPRED))
        return sentence.add(roles) if is_labelled else sentence


def _has_coreference_column(table: TokenTable) -> bool:
    """Whether mateplus has put its extra column before the roles."""
    predicates = predicate_tokens(table, table.column(PRED))
    is_one_over = table.width == APRED + len(predicates) + 1
    return is_one_over and not any(map(_PROPBANK_ROLE.match, table.column(APRED)))
