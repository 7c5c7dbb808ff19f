"""What to call a participant: the name behind a pronoun, or its fullest description so far."""

from collections import OrderedDict

from impar.documents import Turn
from impar.events.explicit import whole_words
from impar.records import Phrase
from impar.resources import word_list
from impar.stages.coreference import Coreference
from impar.stages.coreference.entities import REACH, Entity, EntityMention, EntityTracker
from impar.stages.coreference.mentions import is_headline
from impar.syntax import Tree
from impar.syntax.spans import content_phrase


class Names:
    """Follows the entities of one document. Its size does not grow with the document's length."""

    def __init__(self) -> None:
        self._tracker = EntityTracker()
        self._mentions: OrderedDict[int, dict[int, EntityMention]] = (
            OrderedDict()
        )  # by sentence and head
        self._fullest: dict[Entity, EntityMention] = {}

    def add(self, tree: Tree, coreference: Coreference) -> None:
        """Take in the next sentence."""
        index = tree.sentence.index
        mentions = self._mentions[index] = self._tracker.follow(index, coreference)
        for mention in () if is_headline(tree) else mentions.values():
            if mention.kind != "pronoun":
                known = self._fullest.get(mention.entity)
                if known is None or _fullness(mention) > _fullness(known):
                    self._fullest[mention.entity] = mention
        if len(self._mentions) > REACH:
            index, forgotten = self._mentions.popitem(last=False)
            for mention in forgotten.values():
                if mention.entity.last_sentence <= index:
                    self._fullest.pop(mention.entity, None)

    def of(self, phrase: Phrase) -> str:
        """The name or fullest description of what a phrase stands for, else its own text."""
        mention = self._mentions.get(phrase.sentence, {}).get(phrase.tokens[0])
        if mention is None or _is_more_than(mention, phrase) or _is_quantity(mention):
            return phrase.text
        fullest = self._fullest.get(mention.entity)
        if fullest is None:
            return _party(mention) or phrase.text
        if _is_doubtful(mention, fullest):
            return phrase.text
        if fullest.kind == "name":
            name = _name(fullest)
            # "Democrats in Wisconsin" are not just "Democrats".
            is_narrowed = mention.kind == "name" and phrase.tokens[2] > _name(mention).tokens[2]
            return phrase.text if is_narrowed else name.text
        description = _description(fullest).text
        if mention.kind == "pronoun":
            return description
        refers_back = mention.determiner == "definite" and phrase.tokens[2] == mention.head + 1
        return max(phrase.text, description, key=len) if refers_back else phrase.text


def _fullness(mention: EntityMention) -> tuple[bool, int]:
    """A name beats a description, and any description beats the bare noun of a headline."""
    if mention.kind == "name":
        return True, sum(word not in word_list("titles") for word in mention.words)
    return False, bool(mention.tree.children[mention.head])


def _is_more_than(mention: EntityMention, phrase: Phrase) -> bool:
    """Whether the phrase is a clause or a coordination, for which its head cannot stand."""
    tree, (head, start, end) = mention.tree, phrase.tokens
    return tree.classes[head] == "verb" or any(
        start <= child < end and tree.relations[child] == "conjunct"
        for child in tree.children[head]
    )


def _is_quantity(mention: EntityMention) -> bool:
    """A date, a number or a sum says what it is. "May 20" is not "May 3", nor "Flight 2" the 1."""
    tree = mention.tree
    return mention.semantic_kind in ("time", "amount") or any(
        tree.classes[word] == "number" for word in (mention.head, *tree.children[mention.head])
    )


def _is_doubtful(mention: EntityMention, fullest: EntityMention) -> bool:
    """ "Engineers" are not one person, and the "its" of "its glory" is not that glory."""
    if mention.kind == "pronoun":
        return mention.tree is fullest.tree and mention.tree.governors[mention.head] == fullest.head
    return mention.kind == "nominal" and mention.is_plural and not fullest.is_plural


def _party(mention: EntityMention) -> str:
    """Who the input says that "I" or "you" is."""
    turn = mention.tree.sentence.get(Turn) or Turn()
    return {"I": turn.speaker, "you": turn.addressee}.get(mention.word, "")


def _name(mention: EntityMention) -> Phrase:
    """The name alone: "Bank of Italy" in "the troubled Bank of Italy in Rome"."""
    tree, head = mention.tree, mention.head
    members = list(range(tree.compound_start(head), head + 1))
    is_firm = any(tree.forms[word] == "&" for word in tree.descendants(head))
    for child in tree.children[head]:
        relation, word_class = tree.relations[child], tree.classes[child]
        if relation == "oblique":
            belongs = word_class == "name" and tree.markers.get(child) == "of"
        elif relation in ("conjunct", "coordinator"):
            belongs = is_firm
        else:
            is_proper = word_class in ("name", "number") or tree.forms[child].istitle()
            belongs = relation == "name" or (relation in ("compound", "modifier") and is_proper)
        if belongs:
            members += _without_clauses(tree, child)
    return _phrase(tree, head, members)


def _description(mention: EntityMention) -> Phrase:
    tree, head = mention.tree, mention.head
    return _phrase(tree, head, _without_clauses(tree, head, "conjunct", "coordinator"))


def _phrase(tree: Tree, head: int, members: list[int]) -> Phrase:
    """From the first of `members` to the last, with the hyphens and particles between them."""
    start, end = min(members), max(members) + 1
    while start < head and tree.classes[start] == "preposition":
        start += 1
    return whole_words(tree.sentence, content_phrase(tree, head, range(start, end)))


def _without_clauses(tree: Tree, head: int, *unwanted: str) -> list[int]:
    """`head` and its descendants, up to the first aside, clause or `unwanted` dependent."""
    members = [head]
    for member in members:
        for child in tree.children[member]:
            relation = tree.relations[child]
            is_aside = relation in ("apposition", "parenthetical") or tree.tags[child] == ","
            is_unwanted = member == head and relation in unwanted
            if child > member and (is_aside or is_unwanted or tree.classes[child] == "verb"):
                break
            members.append(child)
    return members
