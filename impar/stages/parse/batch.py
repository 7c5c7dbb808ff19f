"""One call of spaCy, on a run of tokens that may hold several sentences."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING, Literal, NamedTuple, cast

from impar.documents import ROOT, InputTags, Parse, SemanticTags, Sentence
from impar.errors import ImparError
from impar.files.limits import MAX_TEXT_SENTENCE
from impar.lexicon.spelling import usual_spelling
from impar.stages.parse import emoji
from impar.stages.parse.spacy_model import MODEL_REMEDY
from impar.stages.parse.spacy_tokens import check_annotations

if TYPE_CHECKING:
    from spacy.language import Language

BATCH = 2 * MAX_TEXT_SENTENCE  # tokens, so that a batch always holds a whole sentence

# How the parser meets a token: in its place, not at all, or in an aside that is parsed by itself.
View = Literal["visible", "hidden", "apart"]
_VISIBLE: View = "visible"
_ASIDE = "parataxis"


class ParsedBatch:
    """What spaCy makes of these tokens. A None in `openings` leaves the choice to the parser."""

    def __init__(
        self,
        nlp: "Language",
        forms: Sequence[str],
        spaces: Sequence[bool],
        openings: Sequence[bool | None],
        views: Sequence[View] = (),
    ) -> None:
        # A hidden token, as every emoji is, is punctuation that hangs from the word beside it.
        self._lemmas = list(forms)
        self._tags, self._labels = [emoji.TAG] * len(forms), [emoji.LABEL] * len(forms)
        self._entity_types = [""] * len(forms)
        self._heads = list(range(len(forms)))
        self.openings = [bool(given) for given in openings]
        views = [
            "hidden" if emoji.is_emoji(form) else view
            for form, view in zip(forms, views or [_VISIBLE] * len(forms), strict=True)
        ]
        starts, hosts = self._arrange(views, openings)
        order = sorted(starts, key=lambda token: token in hosts)
        if not order:
            return
        words = [usual_spelling(forms[token]) for token in order]
        gaps = [sequel != token + 1 or spaces[token] for token, sequel in pairwise(order)]
        parses = _parse(nlp, words, gaps, [starts[token] for token in order])
        for token, parse in zip(order, parses, strict=True):
            self._lemmas[token], self._tags[token] = parse.lemma, parse.tag
            self._labels[token], self._entity_types[token] = parse.label, parse.entity_type
            self._heads[token] = order[parse.head]
            if token in hosts and self._heads[token] == token:
                self._heads[token], self._labels[token] = hosts[token], _ASIDE
            if starts[token] is None:
                self.openings[token] = parse.opens_sentence

    def _arrange(
        self, views: Sequence[View], openings: Sequence[bool | None]
    ) -> tuple[dict[int, bool | None], dict[int, int]]:
        """Attach the hidden tokens.

        Gives whether each other token opens a sentence for the parser, and for each token of an
        aside, the word that the aside follows.
        """
        starts: dict[int, bool | None] = {}
        hosts: dict[int, int] = {}
        leading: list[int] = []  # hidden tokens that wait for the first word of their sentence
        last = None
        for token, (view, opens) in enumerate(zip(views, openings, strict=True)):
            if opens:
                leading = []
            if view == "hidden":
                if opens or leading or last is None:
                    leading.append(token)
                else:
                    self._heads[token] = last
                continue
            for each in leading:
                self._heads[each] = token
            starts[token] = True if leading else opens
            if view == "apart" and last is not None and not leading:
                hosts[token], starts[token] = hosts.get(last, last), last not in hosts
            leading, last = [], token
        return starts, hosts

    def annotate(self, sentence: Sentence, start: int) -> Sentence:
        """The sentence whose first token is at `start`, with its parse."""
        end, given = start + len(sentence.forms), sentence.get(InputTags) or InputTags()
        parse = Parse(
            given.lemmas or self._lemmas[start:end],
            given.tags or self._tags[start:end],
            [self._head_within(token, start, end) for token in range(start, end)],
            self._labels[start:end],
            "spacy",
        )
        types = sentence.get(SemanticTags) or SemanticTags(self._entity_types[start:end])
        return sentence.add(parse, types)

    def _head_within(self, token: int, start: int, end: int) -> int:
        """The nearest ancestor in the sentence, whose bounds the parser may have overstepped."""
        for _ in self._heads:
            if (head := self._heads[token]) == token:
                break
            if start <= head < end:
                return head - start
            token = head
        return ROOT


class _ParsedToken(NamedTuple):
    lemma: str
    tag: str
    label: str
    entity_type: str
    head: int
    opens_sentence: bool


def _parse(
    nlp: "Language", words: list[str], gaps: list[bool], openings: Sequence[bool | None]
) -> Iterator[_ParsedToken]:
    from spacy.tokens import Doc

    doc = nlp(Doc(nlp.vocab, words, [*gaps, False], sent_starts=[True, *openings[1:]]))
    check_annotations(doc, MODEL_REMEDY)
    if len(doc) != len(words):
        raise ImparError("the spaCy pipeline merges or splits tokens", MODEL_REMEDY)
    # Whole columns cost a fraction of what spaCy's Token objects do.
    names = doc.to_array(["LEMMA", "TAG", "DEP", "ENT_TYPE"]).T.tolist()
    spell = cast("Callable[[int], str]", nlp.vocab.strings.__getitem__)
    lemmas, tags, labels, entity_types = (map(spell, column) for column in names)
    lowered = ((lemma or word).lower() for lemma, word in zip(lemmas, words, strict=True))
    steps, starts = doc.to_array(["HEAD", "SENT_START"]).astype("int64").T.tolist()
    heads = (token + step for token, step in enumerate(steps))
    return map(
        _ParsedToken, lowered, tags, labels, entity_types, heads, (each == 1 for each in starts)
    )
