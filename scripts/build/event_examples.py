"""The texts with labelled statuses and instances, as documents whose labels are found by token."""

import re
from collections.abc import Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from pathlib import Path
from typing import NamedTuple

from impar.documents import Sentence
from impar.readers import read_documents
from impar.stages.event_coreference.mentions import EventMention
from scripts.corpora import Part
from scripts.texts import LabelledPredicate, LabelledText, available_corpora, labelled_texts

TREEBANK = "treebank"  # the WSJ again, with its gold CoNLL-2008 trees and roles
# Only the workplace texts have mail and chats. The WSJ comes twice, once for each parse.
IMPORTANCE = {"workplace": 2, "wikinews": 1, "wsj": 0.5, TREEBANK: 0.5}
_PIECE = re.compile(r"\w+")

Place = tuple[int, int]  # a sentence and a token


class LabelledDocument(NamedTuple):
    corpus: str
    text: LabelledText
    sentences: Sequence[Sentence]
    labels: Mapping[Place, LabelledPredicate]

    def corefers(self, mention: EventMention, candidates: Sequence[EventMention]) -> list[bool]:
        """Whether each candidate is of the same event. Empty if the mention has no label."""
        own, *others = (self.labels.get((m.sentence, m.token)) for m in (mention, *candidates))
        if own is None:
            return []
        return [
            other is not None and own.instance is not None and other.instance == own.instance
            for other in others
        ]


def labelled_documents(
    data: Path, part: Part, without: Sequence[str] = ()
) -> Iterator[LabelledDocument]:
    """Each text as spaCy parses it and, for the WSJ, as the treebank has it too."""
    for corpus in available_corpora(data):
        for text in labelled_texts(data, corpus, part):
            if corpus not in without:
                yield _parsed(corpus, text)
            if corpus == "wsj" and TREEBANK not in without:
                yield _from_treebank(data, text)


def _parsed(corpus: str, text: LabelledText) -> LabelledDocument:
    parsed = text.parse()
    labels = {
        (span.sentence, span.head): predicate
        for predicate in text.predicates
        if (span := parsed.locate(predicate.characters))
    }
    return LabelledDocument(corpus, text, parsed.sentences, labels)


def _from_treebank(data: Path, text: LabelledText) -> LabelledDocument:
    """Its tokens have no offsets, so they are aligned with the text by their letters and digits."""
    documents = read_documents(data / f"wsj-sample/{text.name}.conll")
    sentences = [sentence for document in documents for sentence in document.sentences]
    pieces = [
        (piece, (sentence.index, token))
        for sentence in sentences
        for token, form in enumerate(sentence.forms)
        for piece in _PIECE.findall(form)
    ]
    written = list(_PIECE.finditer(text.text))
    matcher = SequenceMatcher(None, [each[0] for each in written], [each[0] for each in pieces])
    places = {
        written[one + step].span(): pieces[other + step][1]
        for one, other, size in matcher.get_matching_blocks()
        for step in range(size)
    }
    labels = {
        place: predicate
        for predicate in text.predicates
        # The treebank leaves "profit-sharing" whole, and the label is only of "sharing".
        if (place := places.get(predicate.characters))
        and sentences[place[0]].forms[place[1]] == text.text[slice(*predicate.characters)]
    }
    return LabelledDocument(TREEBANK, text, sentences, labels)
