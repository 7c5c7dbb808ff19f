"""The roles of a workplace text, moved from its characters to the words of the current parse."""

from collections.abc import Sequence

from impar.annotations.gold import Gold, Markable, Position, Slot, from_phrase
from impar.documents import Parse
from scripts.offsets import ParsedText, TokenSpan, head_of
from scripts.texts import LabelledText


def frames_of(text: LabelledText, parsed: ParsedText) -> Gold:
    """A slot lists its entity's mentions up to the predicate's sentence.

    A role is implicit if it was labelled so, or if this parse puts it in an earlier sentence.
    """
    entities = [list(filter(None, map(parsed.locate, each))) for each in text.entities or ()]
    targets: dict[Position, str] = {}
    rolesets: dict[Position, str] = {}
    rejected: set[Position] = set()
    implicit: dict[Slot, list[Markable]] = {}
    explicit: dict[Slot, list[Markable]] = {}
    for predicate in text.predicates:
        word = parsed.locate(predicate.characters)
        if word is None or predicate.roleset is None or predicate.arguments is None:
            continue
        position = text.name, word.sentence, min(_mention(parsed, word).heads)
        if position in targets:  # two pieces of one hyphenated word
            continue
        targets[position] = parsed.sentences[word.sentence][Parse].lemmas[word.head]
        rolesets[position] = predicate.roleset
        if predicate.is_rejected:
            rejected.add(position)
            continue
        for argument in predicate.arguments:
            if (span := parsed.locate(argument.characters)) is None:
                continue
            spans = sorted({span, *_coreferents(parsed, span, entities)})
            if mentions := [_mention(parsed, s) for s in spans if s.sentence <= word.sentence]:
                is_implicit = argument.is_implicit or span.sentence != word.sentence
                (implicit if is_implicit else explicit)[*position, argument.role] = mentions
    return Gold(
        targets, implicit, explicit=explicit, rejected=frozenset(rejected), rolesets=rolesets
    )


def _mention(parsed: ParsedText, span: TokenSpan) -> Markable:
    return from_phrase(parsed.sentences[span.sentence].phrase(span.head, span.start, span.end))


def _coreferents(
    parsed: ParsedText, span: TokenSpan, entities: Sequence[Sequence[TokenSpan]]
) -> Sequence[TokenSpan]:
    """The entity of the mention that is most like `span`. An explicit role has its preposition."""
    sentence = parsed.sentences[span.sentence]
    start = span.start + (
        sentence[Parse].tags[span.start] in ("IN", "TO") and span.end > span.start + 1
    )
    head = head_of(sentence, start, span.end)

    def difference(mention: TokenSpan) -> set[int]:
        return set(range(mention.start, mention.end)) ^ set(range(start, span.end))

    matches = [
        (len(difference(mention)), entity)
        for entity in entities
        for mention in entity
        if mention == span or (mention.sentence, mention.head) == (span.sentence, head)
        # "Ann and Bo" has Ann's head, but is not Ann.
        if not any(
            sentence[Parse].tags[token] == "CC" and sentence[Parse].heads[token] == head
            for token in difference(mention)
        )
    ]
    return min(matches, key=lambda match: match[0])[1] if matches else ()
