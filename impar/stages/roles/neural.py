"""The neural labeller: which words are predicates, in which sense, and with which roles."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from heapq import nsmallest
from typing import NamedTuple

from impar.documents import ROOT, Predicate, Sentence
from impar.lexicon import Role, Roleset
from impar.neural.batches import Anchor, EncodedCandidate, Query
from impar.neural.encoded import Encoded, by_window
from impar.neural.encoder import Encoder
from impar.neural.model import NeuralModel, network_for, required
from impar.neural.network import Ensemble, Scores
from impar.probability import softmax
from impar.resources import load_yaml, word_list
from impar.stages import Stage
from impar.stages.roles.frames import Frames, frames_of
from impar.stages.roles.light.arguments import outermost
from impar.stages.roles.light.modifiers import negation_and_modality, with_light_verb_modifiers
from impar.stages.roles.light.predicates import is_predicate, unlabelled_words
from impar.stages.roles.light.usage import instances, plain_event, usage
from impar.stages.roles.light.words import Word
from impar.syntax import Tree

_CANDIDATES = 18  # the words that are nearest in the tree
_FARTHEST = 100  # tokens, so that an endless sentence costs no more for each predicate
_DEEPEST = 3  # steps down from the predicate or from a word above it
_LONGEST_PATH = 4  # that is a feature as a whole
_LINKING = ("punctuation", "marker", "coordinator", "particle", "auxiliary")
_OBJECTS = ("object", "indirect", "predicative", "complement", "open complement")
_USAGE_SLOTS = {
    "n": ("self", "before", "after", "outside"),
    "v": ("subject", "lone subject", "object", "first", "second"),
    "j": (),
}
# A predicate that is missed loses all its roles, and a role that is missed is sought elsewhere.
_PREDICATE_THRESHOLD = 0.4
_ROLE_THRESHOLD = 0.35
WEB_CORPUS = "ewt"  # as the shipped weights name it


class _Sense(NamedTuple):
    word: Word
    roleset: Roleset
    probability: float


def _label(sentences: Iterable[Sentence], model: NeuralModel | None) -> Iterator[Sentence]:
    encoder = required(model).loaded_encoder
    senses, roles = network_for("senses", model), network_for("roles", model)
    for window in by_window(sentences):
        words = [(each, *found) for each in window for found in unlabelled_words(each[Tree])]
        chosen = list(_choose_senses(words, encoder, senses))
        asked = [
            role_queries(sentence[Encoded], word, roleset, encoder, _corpus(word))
            for sentence, (word, roleset, _) in chosen
        ]
        added: dict[int, list[Predicate]] = defaultdict(list)
        scored = zip(chosen, asked, roles.score(anchor for _, anchor in asked), strict=True)
        for (sentence, (word, roleset, probability)), (names, anchor), scores in scored:
            arguments = _assign(word, names, anchor, scores)
            added[sentence.index].append(
                Predicate(word.token, roleset.name, arguments, None, True, probability)
            )
        for each in window:
            predicates = with_light_verb_modifiers(each[Tree], added[each.index])
            yield each.add(frames_of(each[Tree], predicates))


STAGE = Stage(requires=(Tree, Encoded), provides=Frames, run=_label)


def sense_queries(
    word: Word, rolesets: Sequence[Roleset], encoder: Encoder, corpus: str = ""
) -> list[Query]:
    """`corpus` names a corpus with its own way of marking predicates; "" is the benchmark's."""
    shared = _word_features(word, corpus)
    part, total = word.part_of_speech, sum(instances(word, roleset) for roleset in rolesets)
    shared += (f"word: {part} {word.lemma}", f"word: {corpus} {part} {word.lemma}")
    shared += (f"senses: {min(len(rolesets), 4)}", f"seen: {part} {total.bit_length()}")
    return [
        Query(
            encoder.gloss(
                ", ".join([_spoken(roleset), *(r.meaning for r in roleset.roles.values())])
            ),
            [
                *shared,
                f"sense: {roleset.event}",
                f"sense: {corpus} {roleset.source} {part} {roleset.noun_class}",
                f"sense: rank {min(rank, 3)} of {min(len(rolesets), 3)}",
                f"sense: share {_share(instances(word, roleset), total)}",
                f"sense: phrasal {'_' in roleset.name} {word.child_lemma('particle') != ''}",
            ],
        )
        for rank, roleset in enumerate(rolesets)
    ]


def role_queries(
    sentence: Encoded, word: Word, roleset: Roleset, encoder: Encoder, corpus: str = ""
) -> tuple[list[str], Anchor]:
    """The roles, and a query for each.

    The core roles may lie anywhere near. A modifier hangs from the predicate.
    """
    tree, shared = word.tree, _word_features(word, corpus)
    routes = _routes(tree, word.token)
    candidates = [
        EncodedCandidate(
            sentence.vectors, head, tree.governors[head], _candidate_features(word, head, top)
        )
        for head, top in routes
    ]
    core = [
        (number, _slot(word, head))
        for number, (head, _) in enumerate(routes)
        if head != word.token or word.part_of_speech == "n"
    ]
    queries = {
        name: Query(
            encoder.gloss(role.meaning),
            [*shared, *_role_features(word, roleset, role)],
            [(number, _usage_features(word, roleset, role, slot)) for number, slot in core],
        )
        for name, role in roleset.roles.items()
    }
    first = tree.first_conjunct(word.token)
    near = [
        (number, ())
        for number, (head, _) in enumerate(routes)
        if tree.governors[head] in (word.token, first) and head != word.token
    ]
    for name, meaning in load_yaml("transformer/modifiers.yaml").items():
        queries[name] = Query(encoder.gloss(meaning), [*shared, f"role: {name}"], near)
    queries = {name: query for name, query in queries.items() if query.pairs}
    return list(queries), Anchor(sentence, word.token, list(queries.values()), candidates)


def _corpus(word: Word) -> str:
    """Of the corpora that the networks learnt from, only the web text marks copulas throughout."""
    is_unified = word.tree.inventory == "unified"
    return WEB_CORPUS if is_unified and word.lemma in word_list("copulas") else ""


def _judges(word: Word, rolesets: list[Roleset]) -> tuple[str, ...]:
    """The corpora that must each take the word for a predicate. The last chooses its sense.

    The benchmark judged only words that the light labeller proposed, and so never taught that
    "cheek" or "tall" is none. The web text, in which every word was judged, did.
    """
    corpus = _corpus(word)
    if corpus or word.tree.inventory != "unified" or is_predicate(word, rolesets):
        return (corpus,)
    return corpus, WEB_CORPUS


def _choose_senses(
    words: Sequence[tuple[Sentence, Word, list[Roleset]]], encoder: Encoder, network: Ensemble
) -> Iterator[tuple[Sentence, _Sense]]:
    anchors = (
        Anchor(
            sentence[Encoded],
            word.token,
            [q for tag in _judges(word, own) for q in sense_queries(word, own, encoder, tag)],
        )
        for sentence, word, own in words
    )
    for (sentence, word, rolesets), scores in zip(words, network.score(anchors), strict=True):
        totals, size = [each.total[0] for each in scores], len(rolesets)
        by_corpus = [softmax(totals[at : at + size]) for at in range(0, len(totals), size)]
        if min(map(sum, by_corpus)) >= _PREDICATE_THRESHOLD:
            found = by_corpus[-1]
            yield sentence, _Sense(word, rolesets[found.index(max(found))], max(found))


def _assign(
    word: Word, roles: Sequence[str], anchor: Anchor, scores: Sequence[Scores]
) -> list[tuple[str, int]]:
    """Give each role at most one word, and each word at most one role, the surest first."""
    pairs = [
        (-probability, role, anchor.candidates[candidate].head)
        for role, query, own in zip(roles, anchor.queries, scores, strict=True)
        for probability, (candidate, _) in zip(softmax(own.total), query.pairs, strict=True)
        if probability >= _ROLE_THRESHOLD
    ]
    holders: dict[str, int] = {}
    for _, role, head in sorted(pairs):
        if role not in holders and head not in holders.values():
            holders[role] = head
    found = {outermost(word.tree, word.token, head): role for role, head in holders.items()}
    found |= {head: role for role, head in negation_and_modality(word.tree, word.token)}
    return [(found[head], head) for head in sorted(found)]


def _routes(tree: Tree, predicate: int) -> list[tuple[int, int]]:
    """The words near the predicate, each with the top of the path that leads to it."""
    heights = {
        top: height for height, top in enumerate([predicate, *tree.ancestors(predicate), ROOT])
    }
    found = []
    for head in range(max(predicate - _FARTHEST, 0), min(predicate + _FARTHEST, len(tree.forms))):
        relation = tree.relations[head]
        is_article = relation == "determiner" and tree.governors[head] != predicate
        if head == predicate or not (relation in _LINKING or is_article):
            top, depth = head, 0
            while top not in heights and depth <= _DEEPEST:
                top, depth = tree.governors[top], depth + 1
            if depth <= _DEEPEST:
                found.append((heights[top] + 1.5 * depth, abs(head - predicate), head, top))
    return sorted((head, top) for *_, head, top in nsmallest(_CANDIDATES, found))


def _candidate_features(word: Word, head: int, top: int) -> list[str]:
    tree, offset = word.tree, head - word.token
    up, down = _relations(tree, word.token, top), _relations(tree, head, top)
    side = "before" if offset < 0 else "after" if offset else "itself"
    marker, part = tree.markers.get(head, ""), word.part_of_speech
    features = [
        f"steps: {min(len(up), 5)} up, {len(down)} down",
        f"gap: {side} {abs(offset).bit_length()}",
        f"tag: {tree.tags[head]}",
        f"relation: {tree.relations[head]} {marker}",
    ]
    if len(up) + len(down) <= _LONGEST_PATH:
        path = f"{' '.join(up)} / {' '.join(down)}"
        features += (f"path: {path}", f"path: {word.voice} {side} {path}")
    if not up and len(down) == 1:
        features.append(f"dependent: {part} {marker or down[0]}")
    if top not in (word.token, ROOT) and len(up) <= 2 and len(down) == 1:
        features.append(f"through: {part} {tree.lemmas[top]} {down[0]}")
    return features


def _relations(tree: Tree, token: int, top: int) -> list[str]:
    relations: list[str] = []
    while token != top:
        relations.append(tree.relations[token])
        token = tree.governors[token]
    return relations


def _word_features(word: Word, corpus: str) -> list[str]:
    tree, part = word.tree, word.part_of_speech
    dependents = sorted({tree.relations[child] for child in tree.children[word.token]})
    return [
        f"habit: {corpus} {tree.inventory} {part}",
        f"form: {word.voice} {tree.tags[word.token]}",
        f"setting: {part} {word.setting}",
        *(f"has: {part} {relation}" for relation in dependents),
    ]


def _role_features(word: Word, roleset: Roleset, role: Role) -> list[str]:
    seen = instances(word, roleset)
    rate = role.verb_rate if word.part_of_speech == "v" else role.noun_rate
    counts = {
        slot: usage(word, roleset, slot) for slot in _USAGE_SLOTS[word.part_of_speech] if seen
    }
    return [
        f"role: {role.name}",
        f"role: {word.voice} {role.name} of {''.join(roleset.roles)}",
        f"role: function {role.function}",
        f"role: {plain_event(roleset)} {role.event_role}",
        f"role: {roleset.source} {roleset.noun_class} {role.name}",
        f"role: mostly {max(role.kinds, key=role.kinds.__getitem__)}",
        f"rate: {word.part_of_speech} {rate:.1f}",
        f"rate: incorporated {word.part_of_speech} {role.incorporated_rate:.1f}",
        *(f"rate: {s} {_share(n.get(role.event_role, 0), seen)}" for s, n in counts.items()),
    ]


def _slot(word: Word, head: int) -> str:
    """A word's position as the labeller's table of usage names it, or ""."""
    tree, token = word.tree, word.token
    is_dependent, relation = tree.governors[head] == token, tree.relations[head]
    if word.part_of_speech == "n":
        if head >= token:
            return "self" if head == token else "after" if is_dependent else ""
        return "before" if is_dependent else "outside"
    if not is_dependent:
        return ""
    if relation == "subject":
        has_object = any(tree.relations[child] in _OBJECTS for child in tree.children[token])
        return "object" if word.voice == "passive" else "subject" if has_object else "lone subject"
    if relation in _OBJECTS:
        return "first" if relation == "indirect" else "object"
    return f"+{tree.markers[head]}" if head in tree.markers else ""


def _usage_features(word: Word, roleset: Roleset, role: Role, slot: str) -> tuple[str, ...]:
    if not slot:
        return ()
    counts = usage(word, roleset, slot)
    share = _share(counts.get(role.event_role, 0), sum(counts.values()))
    return (f"usage: {'marked' if slot[0] == '+' else slot} {share}",)


def _share(count: int, total: int) -> str:
    """In sixths, with roughly how much evidence there is for it."""
    return f"{-(-6 * count // total)} of {min(total.bit_length() // 2, 3)}" if total else "unseen"


def _spoken(roleset: Roleset) -> str:
    return roleset.event.rpartition(".")[0].replace("_", " ")
