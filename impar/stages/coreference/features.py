"""The features of an anaphor, and of its link to an antecedent.

They come in groups: a template with its arguments. Groups recur, so each is weighed only once.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from impar.resources import word_list
from impar.stages.coreference.antecedents import IndexedMention, initials, is_reflexive, name_core
from impar.stages.coreference.mentions import PARTIES
from impar.syntax import Tree

Group = tuple[Any, ...]  # a function that gives features, and then its arguments

_BINS = (0, 1, 2, 3, 3, 4, 4, 4, 4, *[5] * 8, 6)  # of counts from 0
_DEEPEST = 6  # governors that are followed upwards


@lru_cache(maxsize=1 << 16)
def features_of(group: Group) -> Sequence[str]:
    features: Sequence[str] = group[0](*group[1:])
    return features


def anaphor_groups(anaphor: IndexedMention, candidates: int) -> list[Group]:
    """What shows whether a mention refers back at all."""
    mention, form = anaphor.mention, anaphor.form
    tree, head = mention.tree, mention.head
    if mention.kind == "pronoun":
        verb = anaphor.governor
        siblings = tree.children[verb][:_DEEPEST] if form == "it" and verb >= 0 else ()
        after = " ".join(
            f"{tree.relations[each]} {tree.classes[each]}"
            for each in siblings
            if each > verb and tree.relations[each] != "punctuation"
        )
        lemma = tree.lemmas[verb] if verb >= 0 else ""
        return [
            (_pronoun, form, mention.relation, anaphor.is_quoted, _bin(candidates)),
            (_frame, form, lemma, after),
        ]
    last = tree.children[head][-1] if tree.children[head] else head
    after = tree.relations[last] if last > head else "nothing"
    return [
        (_noun, form, mention.relation, mention.semantic_kind, mention.is_plural),
        (_modifiers, form, min(len(mention.words), 3), after, bool(anaphor.numbers)),
        (_head, form, mention.word if mention.kind == "nominal" else ""),
    ]


def link_groups(anaphor: IndexedMention, candidates: Sequence[IndexedMention]) -> list[list[Group]]:
    """For each candidate. They must come nearest first."""
    own, form = anaphor.mention, anaphor.form
    tree, is_pronoun = own.tree, own.kind == "pronoun"
    above = _governors(anaphor)
    verb = tree.lemmas[above[0]] if above else ""
    relation = "reflexive" if is_pronoun and is_reflexive(own) else own.relation
    found, entities = [], set()
    rivals = {each.mention.entity for each in candidates} if is_pronoun else ()
    for candidate in candidates:
        other = candidate.mention
        entity, distance = other.entity, own.sentence - other.sentence
        is_latest = entity not in entities
        entities.add(entity)
        tie = "" if distance else _tie(anaphor, above, candidate)
        home, governor = other.tree, candidate.governor
        is_main = governor < 0 or home.governors[governor] < 0
        kind = candidate.semantic_kind
        quoted = anaphor.is_quoted, candidate.is_quoted
        groups: list[Group] = [
            (_distance, form, _bin(distance), _bin(len(entities) - 1), is_latest, quoted),
            (_syntax, form, relation, other.relation, min(distance, 2), is_main, tie),
            (
                *(_standing, form, _bin(entity.mentions), min(entity.subjects, 3)),
                *(entity.names > 0, min(_bin(entity.first_sentence), 4), is_latest),
            ),
        ]
        if is_pronoun:
            gender = "known" if entity.gender else "fits" if candidate.gender == own.word else ""
            is_same_verb = governor >= 0 and home.lemmas[governor] == verb
            marker = home.markers.get(other.head, "")
            groups += (
                (
                    _agreement,
                    form,
                    candidate.form,
                    kind,
                    other.is_plural,
                    gender or candidate.gender,
                ),
                (_selection, form, own.relation, verb, kind, is_same_verb),
                (_antecedent, form, other.word if other.kind == "nominal" else "", marker),
            )
            if candidate.subject is not None and distance < 2:
                is_parallel, is_outranked = (
                    candidate.subject is anaphor.subject,
                    candidate.subject in rivals,
                )
                groups.append(
                    (
                        _centering,
                        form,
                        relation,
                        other.relation,
                        other.kind,
                        is_parallel,
                        is_outranked,
                    )
                )
            if form in PARTIES:
                neighbours = _neighbour(home, other.head + 1), _neighbour(home, -1)
                groups.append(
                    (
                        _setting,
                        form,
                        candidate.form,
                        *neighbours,
                        other.head > own.head and not distance,
                    )
                )
            elif anaphor.gender and other.kind == "name" and not gender:
                groups.append((_given_name, own.word, name_core(other.words)[0][-1:]))
        else:
            match = _match(anaphor, candidate)
            is_same_number = own.is_plural == other.is_plural
            groups += (
                (_wording, form, candidate.form, match, is_same_number, _bin(distance), tie),
                (
                    _kinds,
                    form,
                    anaphor.semantic_kind,
                    kind,
                    match,
                    tie == "apposition",
                    home.tags[-1] == ".",
                ),
            )
            if own.kind == "nominal" and not match.startswith("same head"):
                groups.append((_description, own.word, kind, entity.word, entity.names > 0))
        found.append(groups)
    return found


def party_groups(pronoun: str, evidence: str, is_quoted: bool) -> list[Group]:
    """What shows whether "I", "we" or "you" is the one that a rule takes it for."""
    return [(_party, pronoun, evidence, is_quoted)]


def _bin(count: int) -> int:
    return _BINS[count] if count < len(_BINS) else _BINS[-1]


def _neighbour(tree: Tree, token: int) -> str:
    return tree.tags[token] if token < len(tree.tags) else "nothing"


def _governors(anaphor: IndexedMention) -> list[int]:
    found, token, governors = list[int](), anaphor.governor, anaphor.mention.tree.governors
    while token >= 0 and len(found) < _DEEPEST:
        found.append(token)
        token = governors[token]
    return found


def _tie(anaphor: IndexedMention, above: list[int], candidate: IndexedMention) -> str:
    """How two mentions of one sentence stand in its tree."""
    own, head = anaphor.mention, candidate.mention.head
    relations = own.tree.relations
    if head in above:
        steps = above.index(head)
        branch = relations[above[steps - 1] if steps else own.head]
        if not steps and branch == "apposition" and not candidate.mention.is_coordination:
            return branch
        return f"holds it by {branch}"
    if candidate.governor in above:
        return f"commands it from {min(above.index(candidate.governor), 3)}"
    return "apart"


def _match(anaphor: IndexedMention, candidate: IndexedMention) -> str:
    """How far their words are the same."""
    own, other = anaphor.mention, candidate.mention
    if own.kind == other.kind == "name":
        return _name_match(own.words, other.words)
    if own.kind == other.kind and own.word == other.word:
        ours, theirs = set(own.words), set(other.words)
        if ours == theirs:
            return "same head and modifiers" if ours else "same head alone"
        if ours < theirs:
            return "same head, fewer modifiers"
        return f"same head, {'more' if ours > theirs else 'other'} modifiers"
    if own.word == other.word:
        return "a noun and a name's head"
    if own.word in candidate.keys or other.word in anaphor.keys:
        return "a noun within a name"
    return "none" if set(own.words).isdisjoint(other.words) else "a modifier"


@lru_cache(maxsize=1 << 12)
def _name_match(own: tuple[str, ...], other: tuple[str, ...]) -> str:
    titles, forms = word_list("titles"), word_list("company forms")
    if (own[0] in titles and other[-1] in forms) or (other[0] in titles and own[-1] in forms):
        return "none"  # "Mr. Cray" is not "Cray Inc."
    ours, theirs = name_core(own), name_core(other)
    if ours == theirs:
        return "same name"
    short, long = sorted((ours, theirs), key=len)
    order = "shorter" if short is ours else "longer"
    if short == (initials(long),):
        return "initials"
    if short == long[-len(short) :]:
        return f"{order}, same end"
    if short == long[: len(short)]:
        return f"{order}, same start"
    if set(short) <= set(long):
        return f"{order}, within"
    if ours[-2:] == theirs[-2:]:
        return "same last two words"
    return "none" if set(ours).isdisjoint(theirs) else "a word in common"


def _pronoun(form: str, relation: str, is_quoted: bool, candidates: int) -> list[str]:
    return [
        form,
        f"{form} as {relation}",
        f"{form} quoted {is_quoted}",
        f"{form} among {candidates}",
    ]


def _frame(form: str, verb: str, after: str) -> list[str]:
    return [f"{form} under {verb}", f"{form} before {after}"]


def _noun(form: str, relation: str, kind: str, is_plural: bool) -> list[str]:
    return [form, f"{form} as {relation}", f"{form} of {kind}", f"{form} plural {is_plural}"]


def _modifiers(form: str, count: int, after: str, has_number: bool) -> list[str]:
    return [f"{form} words {count}", f"{form} then {after}", f"{form} number {has_number}"]


def _head(form: str, word: str) -> list[str]:
    return [f"head {word}"] if word else []


def _distance(
    form: str, sentences: int, entities: int, is_latest: bool, quoted: tuple[bool, bool]
) -> list[str]:
    return [
        f"{form}: sentences {sentences}",
        f"{form}: entities {entities} latest {is_latest}",
        f"{form}: quoted {quoted[0]} {quoted[1]}",
    ]


def _syntax(form: str, own: str, other: str, sentences: int, is_main: bool, tie: str) -> list[str]:
    features = [
        f"{form}: to {other} at {sentences}",
        f"{form}: {own} to {other}",
        f"{form}: to {other} main {is_main}",
        f"{form}: {own} at {sentences}",
        f"{form}: {own} to {other} main {is_main} at {sentences}",
    ]
    if tie:
        features += [f"{form}: {tie}", f"{own} to {other} that {tie}"]
    return features


def _standing(
    form: str, mentions: int, subjects: int, is_named: bool, start: int, is_latest: bool
) -> list[str]:
    return [
        f"{form}: mentions {mentions} latest {is_latest}",
        f"{form}: subjects {subjects}",
        f"{form}: named {is_named} since {start}",
    ]


def _agreement(form: str, other: str, kind: str, is_plural: bool, gender: str) -> list[str]:
    return [
        f"{form}: to a {other} plural {is_plural}",
        f"{form}: to {kind} plural {is_plural}",
        f"{form}: to a {other} of {kind}",
        f"{form}: to a {other} gender {gender}",
    ]


def _selection(form: str, relation: str, verb: str, kind: str, is_same_verb: bool) -> list[str]:
    agency = "an agent" if kind in ("person", "organisation") else "no agent"
    return [
        f"{form}: {relation} to {kind}",
        f"{relation} of {verb} to {agency}",
        f"{form}: same governor {is_same_verb}",
    ]


def _antecedent(form: str, word: str, marker: str) -> list[str]:
    return [f"{form}: to the noun {word}", f"pronoun: to one after {marker}"]


def _centering(
    form: str, own: str, other: str, kind: str, is_parallel: bool, is_outranked: bool
) -> list[str]:
    """Whether the subject of the antecedent's clause is that of the pronoun's too, or a rival."""
    return [
        f"parallel {is_parallel} {own} to {other}",
        f"{form}: parallel {is_parallel} to {other}",
        f"outranked {is_outranked} {own} to a {kind}",
        f"{form}: outranked {is_outranked} {own} to {other}",
    ]


def _setting(form: str, other: str, after: str, end: str, is_later: bool) -> list[str]:
    """A name may stand alone on a line, open a turn, or follow the words that it reports."""
    return [f"{form}: to a {other} before {after}", f"{form}: to a {other} ending {end} {is_later}"]


def _given_name(pronoun: str, ending: str) -> list[str]:
    return [f"{pronoun}: to a name in {ending}"]


def _wording(
    form: str, other: str, match: str, is_same_number: bool, sentences: int, tie: str
) -> list[str]:
    return [
        f"match {match}",
        f"{form}: to a {other} match {match}",
        f"match {match} same number {is_same_number}",
        f"match {match} sentences {sentences}",
        f"{form}: to a {other} {tie}",
    ]


def _kinds(
    form: str, own: str, other: str, match: str, is_apposition: bool, has_stop: bool
) -> list[str]:
    if is_apposition:
        return [f"apposition of {own} to {other}", f"{form}: apposition of {own}"]
    return [
        f"match {match} of {own} to {other}",
        f"match {match} same kind {own == other}",
        f"match {match} full stop {has_stop}",
        f"{form}: full stop {has_stop}",
    ]


def _description(word: str, kind: str, other: str, is_named: bool) -> list[str]:
    lists = ("organisation words", "place words")
    general = [f"{name} to {kind} named {is_named}" for name in lists if word in word_list(name)]
    return [*general, f"{word} to {kind} named {is_named}", f"{word} to the word {other}"]


def _party(pronoun: str, evidence: str, is_quoted: bool) -> list[str]:
    return [f"rule {evidence}", f"rule {pronoun} {evidence}", f"rule {evidence} {is_quoted}"]
