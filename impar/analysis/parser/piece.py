"""One call of spaCy, on a run of tokens that may hold several sentences."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, cast

from impar.analysis.parser.spacy_model import MODEL_REMEDY
from impar.analysis.spacy_tokens import check_annotations
from impar.errors import ImparError
from impar.files.limits import MAX_TEXT_SENTENCE
from impar.lexicon.spelling import usual_spelling
from impar.records import ROOT, Sentence

if TYPE_CHECKING:
    from spacy.language import Language

PIECE = 2 * MAX_TEXT_SENTENCE  # tokens, so that a piece always holds a whole sentence


class ParsedPiece:
    """What spaCy makes of these tokens. A None in `openings` leaves the choice to the parser."""

    def __init__(
        self,
        nlp: "Language",
        forms: Sequence[str],
        spaces: Sequence[bool],
        openings: Sequence[bool | None],
    ) -> None:
        from spacy.tokens import Doc

        words = list(map(usual_spelling, forms))
        doc = nlp(Doc(nlp.vocab, words, [*spaces[:-1], False], sent_starts=[True, *openings[1:]]))
        check_annotations(doc, MODEL_REMEDY)
        if len(doc) != len(forms):
            raise ImparError("the spaCy pipeline merges or splits tokens", MODEL_REMEDY)
        # Whole columns cost a fraction of what spaCy's Token objects do.
        names = doc.to_array(["LEMMA", "TAG", "DEP", "ENT_TYPE"]).T.tolist()
        spell = cast("Callable[[int], str]", nlp.vocab.strings.__getitem__)
        lemmas, self._tags, self._labels, self._entity_types = (
            list(map(spell, column)) for column in names
        )
        self._lemmas = [(lemma or word).lower() for lemma, word in zip(lemmas, words, strict=True)]
        steps, starts = doc.to_array(["HEAD", "SENT_START"]).astype("int64").T.tolist()
        self._heads: list[int] = [token + step for token, step in enumerate(steps)]
        self.openings = [
            start == 1 if given is None else given
            for given, start in zip(openings, starts, strict=True)
        ]

    def annotate(self, sentence: Sentence, start: int) -> Sentence:
        """Give its parse to the sentence whose first token is at `start`."""
        end = start + len(sentence.forms)
        sentence.lemmas = sentence.lemmas or self._lemmas[start:end]
        sentence.tags = sentence.tags or self._tags[start:end]
        sentence.heads = [self._head_within(token, start, end) for token in range(start, end)]
        sentence.labels = self._labels[start:end]
        sentence.scheme = "spacy"
        if sentence.semantic_tags is None:
            sentence.semantic_tags = self._entity_types[start:end]
        return sentence

    def _head_within(self, token: int, start: int, end: int) -> int:
        """The nearest ancestor in the sentence, whose bounds the parser may have overstepped."""
        for _ in self._heads:
            if (head := self._heads[token]) == token:
                break
            if start <= head < end:
                return head - start
            token = head
        return ROOT
