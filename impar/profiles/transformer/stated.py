"""Which words of a bare sentence are predicates, in which sense, and with which stated roles."""

from collections.abc import Iterator, Sequence
from heapq import nsmallest
from typing import NamedTuple

from impar.analysis.labeller.arguments import outermost
from impar.analysis.labeller.lemmas import mend_lemma
from impar.analysis.labeller.modifiers import negation_and_modality
from impar.analysis.labeller.predicates import is_predicate, possible_predicates
from impar.analysis.labeller.usage import instances, plain_event, usage
from impar.analysis.labeller.words import Word
from impar.analysis.syntax import Tree
from impar.lexicon import Role, Roleset
from impar.profiles.transformer.encoder import Encoder
from impar.profiles.transformer.network import Panel, chances
from impar.profiles.transformer.reading import Reading
from impar.profiles.transformer.sheets import Option, Question, SheetWriter
from impar.records import ROOT, Predicate, Sentence
from impar.resources import load_yaml, word_list

_OPTIONS = 18  # the words that are nearest in the tree
_DEEPEST = 3  # steps down from the predicate or from a word above it
_LONGEST_PATH = 4  # that is a cue as a whole
_LINKING = ("punctuation", "marker", "coordinator", "particle", "auxiliary")
_OBJECTS = ("object", "indirect", "predicative", "complement", "open complement")
_USAGE_SLOTS = {
    "n": ("self", "before", "after", "outside"),
    "v": ("subject", "lone subject", "object", "first", "second"),
    "j": (),
}
# A predicate that is missed loses all its roles, and a role that is missed is sought elsewhere.
_SURE_OF_PREDICATE = 0.4
SURE_OF_ROLE = 0.35
WEB_HABIT = "ewt"  # as the shipped weights name it


class _Choice(NamedTuple):
    word: Word
    roleset: Roleset
    chance: float


class RoleQuestions(NamedTuple):
    roles: list[str]
    questions: list[Question]
    options: list[Option]


def label(reading: Reading, encoder: Encoder, senses: Panel, roles: Panel) -> dict[int, float]:
    """Add the predicates that the sentence wants, and give the chance of each one's roleset.

    Those that it has stay as they are.
    """
    sentence = reading.sentence
    if not (sentence.is_bare or sentence.wants_predicates):
        return {}
    taken = {predicate.token for predicate in sentence.predicates}
    words = [found for found in words_to_judge(sentence) if found[0].token not in taken]
    chosen = list(_choose_senses(reading, words, encoder, senses)) if words else []
    added = _state_roles(reading, chosen, encoder, roles)
    sentence.predicates = sorted([*sentence.predicates, *added], key=lambda p: p.token)
    sentence.is_bare = sentence.wants_predicates = False
    return {each.word.token: each.chance for each in chosen}


def words_to_judge(sentence: Sentence) -> Iterator[tuple[Word, list[Roleset]]]:
    """The possible predicates. A sentence that came with roles keeps its lemmas."""
    if sentence.is_bare:
        sentence.lemmas = list(map(mend_lemma, sentence.forms, sentence.tags, sentence.lemmas))
    return possible_predicates(Tree(sentence), sentence.inventory)


def _state_roles(
    reading: Reading, chosen: Sequence[_Choice], encoder: Encoder, panel: Panel
) -> list[Predicate]:
    """A predicate for each word, with the roles that its sentence states."""
    writer = SheetWriter(panel.vocabulary.__getitem__)
    asked = [
        role_questions(reading, word, roleset, encoder, _habit(word)) for word, roleset, _ in chosen
    ]
    for (word, *_), (_, questions, options) in zip(chosen, asked, strict=True):
        writer.add(reading, word.token, questions, options)
    has_questions = any(each.questions for each in asked)
    scores = iter(panel.scores(writer.sheet())[0] if has_questions else ())
    return [
        Predicate(word.token, roleset.name, _assign(word, each, scores), is_ours=True)
        for (word, roleset, _), each in zip(chosen, asked, strict=True)
    ]


def sense_questions(
    word: Word, rolesets: Sequence[Roleset], encoder: Encoder, habit: str = ""
) -> list[Question]:
    """`habit` names a corpus with its own way of marking predicates; "" is the benchmark's."""
    shared = _word_cues(word, habit)
    part, total = word.part_of_speech, sum(instances(word, roleset) for roleset in rolesets)
    shared += (f"word: {part} {word.lemma}", f"word: {habit} {part} {word.lemma}")
    shared += (f"senses: {min(len(rolesets), 4)}", f"seen: {part} {total.bit_length()}")
    return [
        Question(
            encoder.gloss(
                ", ".join([_spoken(roleset), *(r.meaning for r in roleset.roles.values())])
            ),
            [
                *shared,
                f"sense: {roleset.event}",
                f"sense: {habit} {roleset.source} {part} {roleset.noun_class}",
                f"sense: rank {min(rank, 3)} of {min(len(rolesets), 3)}",
                f"sense: share {_share(instances(word, roleset), total)}",
                f"sense: phrasal {'_' in roleset.name} {word.child_lemma('particle') != ''}",
            ],
        )
        for rank, roleset in enumerate(rolesets)
    ]


def role_questions(
    reading: Reading, word: Word, roleset: Roleset, encoder: Encoder, habit: str = ""
) -> RoleQuestions:
    """The core roles may lie anywhere near. A modifier hangs from the predicate."""
    tree, shared = word.tree, _word_cues(word, habit)
    routes = _routes(tree, word.token)
    options = [
        Option(reading.passage, head, tree.governors[head], _option_cues(word, head, top))
        for head, top in routes
    ]
    core = [
        (number, _slot(word, head))
        for number, (head, _) in enumerate(routes)
        if head != word.token or word.part_of_speech == "n"
    ]
    questions = {
        name: Question(
            encoder.gloss(role.meaning),
            [*shared, *_role_cues(word, roleset, role)],
            [(number, _usage_cues(word, roleset, role, slot)) for number, slot in core],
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
        questions[name] = Question(encoder.gloss(meaning), [*shared, f"role: {name}"], near)
    questions = {name: question for name, question in questions.items() if question.offers}
    return RoleQuestions(list(questions), list(questions.values()), options)


def _habit(word: Word) -> str:
    """Of the corpora that the networks learnt from, only the web text marks copulas throughout."""
    is_unified = word.tree.sentence.inventory == "unified"
    return WEB_HABIT if is_unified and word.lemma in word_list("copulas") else ""


def _judges(word: Word, rolesets: list[Roleset]) -> tuple[str, ...]:
    """The habits that must each take the word for a predicate. The last chooses its sense.

    The benchmark judged only words that the light labeller proposed, and so never taught that
    "cheek" or "tall" is none. The web text, in which every word was judged, did.
    """
    habit = _habit(word)
    if habit or word.tree.sentence.inventory != "unified" or is_predicate(word, rolesets):
        return (habit,)
    return habit, WEB_HABIT


def _choose_senses(
    reading: Reading, words: Sequence[tuple[Word, list[Roleset]]], encoder: Encoder, panel: Panel
) -> Iterator[_Choice]:
    writer = SheetWriter(panel.vocabulary.__getitem__)
    asked = [(word, rolesets, _judges(word, rolesets)) for word, rolesets in words]
    for word, rolesets, habits in asked:
        questions = [q for habit in habits for q in sense_questions(word, rolesets, encoder, habit)]
        writer.add(reading, word.token, questions, ())
    scores = iter(panel.scores(writer.sheet())[0])
    for word, rolesets, habits in asked:
        verdicts = [chances([next(scores) for _ in rolesets]) for _ in habits]
        if min(map(sum, verdicts)) >= _SURE_OF_PREDICATE:
            found = verdicts[-1]
            yield _Choice(word, rolesets[found.index(max(found))], max(found))


def _assign(word: Word, asked: RoleQuestions, scores: Iterator[float]) -> list[tuple[str, int]]:
    """Give each role at most one word, and each word at most one role, the surest first."""
    offers = []
    for role, question in zip(asked.roles, asked.questions, strict=True):
        found = chances([next(scores) for _ in question.offers])
        offers += [
            (-chance, role, asked.options[option].head)
            for chance, (option, _) in zip(found, question.offers, strict=True)
            if chance >= SURE_OF_ROLE
        ]
    holders: dict[str, int] = {}
    for _, role, head in sorted(offers):
        if role not in holders and head not in holders.values():
            holders[role] = head
    roles = {outermost(word.tree, word.token, head): role for role, head in holders.items()}
    roles |= {head: role for role, head in negation_and_modality(word.tree, word.token)}
    return [(roles[head], head) for head in sorted(roles)]


def _routes(tree: Tree, predicate: int) -> list[tuple[int, int]]:
    """The words near the predicate, each with the top of the path that leads to it."""
    heights = {
        top: height for height, top in enumerate([predicate, *tree.ancestors(predicate), ROOT])
    }
    found = []
    for head, relation in enumerate(tree.relations):
        is_article = relation == "determiner" and tree.governors[head] != predicate
        if head == predicate or not (relation in _LINKING or is_article):
            top, depth = head, 0
            while top not in heights and depth <= _DEEPEST:
                top, depth = tree.governors[top], depth + 1
            if depth <= _DEEPEST:
                found.append((heights[top] + 1.5 * depth, abs(head - predicate), head, top))
    return sorted((head, top) for *_, head, top in nsmallest(_OPTIONS, found))


def _option_cues(word: Word, head: int, top: int) -> list[str]:
    tree, offset = word.tree, head - word.token
    up, down = _relations(tree, word.token, top), _relations(tree, head, top)
    side = "before" if offset < 0 else "after" if offset else "itself"
    marker, part = tree.markers.get(head, ""), word.part_of_speech
    cues = [
        f"steps: {min(len(up), 5)} up, {len(down)} down",
        f"gap: {side} {abs(offset).bit_length()}",
        f"tag: {tree.sentence.tags[head]}",
        f"relation: {tree.relations[head]} {marker}",
    ]
    if len(up) + len(down) <= _LONGEST_PATH:
        path = f"{' '.join(up)} / {' '.join(down)}"
        cues += (f"path: {path}", f"path: {word.voice} {side} {path}")
    if not up and len(down) == 1:
        cues.append(f"dependent: {part} {marker or down[0]}")
    if top not in (word.token, ROOT) and len(up) <= 2 and len(down) == 1:
        cues.append(f"through: {part} {tree.sentence.lemmas[top]} {down[0]}")
    return cues


def _relations(tree: Tree, token: int, top: int) -> list[str]:
    relations: list[str] = []
    while token != top:
        relations.append(tree.relations[token])
        token = tree.governors[token]
    return relations


def _word_cues(word: Word, habit: str) -> list[str]:
    tree, part = word.tree, word.part_of_speech
    dependents = sorted({tree.relations[child] for child in tree.children[word.token]})
    return [
        f"habit: {habit} {tree.sentence.inventory} {part}",
        f"form: {word.voice} {tree.sentence.tags[word.token]}",
        f"setting: {part} {word.setting}",
        *(f"has: {part} {relation}" for relation in dependents),
    ]


def _role_cues(word: Word, roleset: Roleset, role: Role) -> list[str]:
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


def _usage_cues(word: Word, roleset: Roleset, role: Role, slot: str) -> tuple[str, ...]:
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
