"""From the spans that a labeller gave to predicates with heads and rolesets."""

from collections import Counter
from collections.abc import Collection, Iterator

from impar.documents import (
    InputRoles,
    InputSpans,
    Inventory,
    Parse,
    Predicate,
    Proposition,
    Sentence,
    Span,
)
from impar.lexicon import Roleset, find_roleset
from impar.resources import load_yaml, word_list
from impar.stages.roles.light.predicates import choose_roleset, possible_rolesets
from impar.stages.roles.light.repairs import mend_lemma, with_mended_lemmas
from impar.stages.roles.light.words import Word
from impar.syntax import Tree

_UNKNOWN_SENSE = "XX"  # as PropBank writes it
_TRUE_PREDICATE = "AM-PRR"  # the noun of a light verb
_PARTS_OF_SPEECH = {"verb": "v", "noun": "n", "name": "n", "adjective": "j"}
_LINKS = ("marker", "auxiliary", "coordinator", "determiner", "particle", "punctuation")
_INFLECTED = ("VBD", "VBG", "VBZ", "NNS")


def place_propositions(sentence: Sentence, inventory: Inventory) -> tuple[Sentence, int]:
    """A parsed sentence with `InputRoles` for its spans, and how many rolesets had to be chosen.

    `inventory` holds unless the input names rolesets of its own.
    """
    propositions, predicates = sentence[InputSpans].propositions, list[Predicate]()
    inventory = "unified" if any(each.roleset for each in propositions) else inventory
    parse = with_mended_lemmas(sentence)[Parse]
    lemmas = list(parse.lemmas)  # A predicate's is mended again, once its roleset is known.
    sentence = sentence.add(parse._replace(lemmas=lemmas), InputRoles(predicates, inventory))
    tree, chosen = Tree(sentence), 0
    placed = (each._replace(token=_main_verb(tree, each)) for each in propositions)
    for proposition in sorted(placed, key=lambda proposition: proposition.token):
        token, spans = proposition.token, proposition.arguments
        core_roles = {role[:2] for role, _, _ in spans if role[1:2].isdigit()}
        is_sure = proposition.roleset and not proposition.is_doubtful
        if not is_sure and any(span.label == _TRUE_PREDICATE for span in spans):
            roleset = f"{lemmas[token]}.LV"
        elif not core_roles and _is_auxiliary(tree, token):
            roleset = _auxiliary_roleset(tree, proposition)
            if not spans and roleset != proposition.roleset:
                continue
        elif is_sure:
            roleset = proposition.roleset
        else:
            roleset = _roleset(tree, lemmas, proposition, core_roles)
        chosen += roleset != proposition.roleset and not roleset.endswith(_UNKNOWN_SENSE)
        heads = [_head(tree, span) for span in spans]
        arguments = [(span.label, head) for span, head in zip(spans, heads, strict=True)]
        bounds = {head: (span.start, span.end) for span, head in zip(spans, heads, strict=True)}
        predicates.append(Predicate(token, roleset, arguments, bounds))
    return sentence, chosen


def _main_verb(tree: Tree, proposition: Proposition) -> int:
    """Of a predicate of several words, such as "is selling", the first verb but an auxiliary."""
    verbs = [token for token in proposition.group if tree.tags[token].startswith("VB")]
    main = [token for token in verbs if tree.relations[token] != "auxiliary"]
    return next(iter(main or verbs[-1:]), proposition.token)


def _head(tree: Tree, span: Span) -> int:
    """A span need not be a subtree. Then the content word that governs most of it stands for it."""
    _, start, end = span
    governors = tree.governors
    top_of: dict[int, int] = {}
    for token in range(start, end):
        path = [token]
        while path[-1] not in top_of and start <= governors[path[-1]] < end:
            path.append(governors[path[-1]])
        top_of.update(dict.fromkeys(path, top_of.get(path[-1], path[-1])))
    sizes = Counter(top_of.values())
    return max(sizes, key=lambda top: (tree.relations[top] not in _LINKS, sizes[top], top))


def _is_auxiliary(tree: Tree, token: int) -> bool:
    return (
        tree.relations[token] == "auxiliary"
        or tree.tags[token] == "MD"
        or tree.lemmas[token] in word_list("auxiliary verbs")
    )


def _auxiliary_roleset(tree: Tree, proposition: Proposition) -> str:
    """One without roles, since nothing that an auxiliary lacks is implicit."""
    given, lemma = proposition.roleset, tree.lemmas[proposition.token]
    if given and not proposition.is_doubtful:
        known = find_roleset(given, tree.inventory, True)
        if known is None or not known.roles:
            return given
    usual: dict[str, str] = load_yaml("readers.yaml")["auxiliary_rolesets"]
    return usual.get(lemma, f"{lemma}.{_UNKNOWN_SENSE}")


def _roleset(
    tree: Tree, lemmas: list[str], proposition: Proposition, roles: Collection[str]
) -> str:
    """The labeller's own if it is the word's, else the likeliest that has the given roles."""
    token, parsed = proposition.token, lemmas[proposition.token]
    for lemma, part in _readings(tree, proposition):
        lemmas[token] = lemma
        if rolesets := possible_rolesets(tree, token, part, tree.inventory):
            if _is_among(proposition.roleset, rolesets, lemma):
                return proposition.roleset
            named = [each for each in rolesets if _lemma_of(each.name) == proposition.lemma]
            rolesets = named or rolesets
            fitting = [each for each in rolesets if all(role in each.roles for role in roles)]
            return choose_roleset(Word(tree, token, part), fitting or rolesets).name
    lemmas[token] = parsed
    is_its_own = _lemma_of(proposition.roleset) == parsed
    return proposition.roleset if is_its_own else f"{parsed}.{_UNKNOWN_SENSE}"


def _readings(tree: Tree, proposition: Proposition) -> Iterator[tuple[str, str]]:
    """Each lemma and part of speech that the word may have. The parser's may be wrong."""
    sentence, token = tree.sentence, proposition.token
    form = sentence.forms[token].lower()
    lemmas = [tree.lemmas[token], proposition.lemma or form]
    lemmas += [mend_lemma(form, tag, form) for tag in _INFLECTED]
    for part in dict.fromkeys((_PARTS_OF_SPEECH.get(tree.classes[token], "v"), "v", "n")):
        for lemma in dict.fromkeys(lemmas):
            yield lemma, part


def _is_among(name: str, rolesets: list[Roleset], lemma: str) -> bool:
    """OntoNotes has pick.04 for the pick_up.04 of unified PropBank."""
    return any(each.name == name for each in rolesets) or (
        _lemma_of(name) == lemma and find_roleset(name, "unified", True) is not None
    )


def _lemma_of(roleset: str) -> str:
    return roleset.rpartition(".")[0].partition("_")[0]
