"""Rules that carry negation and modality down the tree. The models weigh what they conclude."""

from functools import cache
from typing import NamedTuple

from impar.documents import ROOT
from impar.lexicon.tagger import noun_tag
from impar.resources import by_member, load_yaml, word_list
from impar.syntax import Tree

WORDS = "status/words.yaml"

_FINITE = ("VBD", "VBZ", "VBP", "MD")
_SUBORDINATE = ("complement", "open complement")
# What an operator says of its dependent event when it is itself affirmed, and when it is negated.
_EFFECTS = {
    "denying": ("negated", "possible"),
    "undoing": ("negated", "possible"),
    "planning": ("planned", "negated"),
    "requesting": ("requested", "negated"),
    "needing": ("requested", "negated"),
    "doubting": ("possible", "negated"),
    "weighing": ("possible", "negated"),
    "allowing": ("possible", "negated"),
    "believing": ("", "negated"),
    "wanting": ("possible", "negated"),
}


class Modality(NamedTuple):
    """What the rules make of one word."""

    status: str  # "" where nothing says that it is less than a fact
    source: str  # the rule that says so
    form: str  # a verb's auxiliaries and tag, or else the word class
    tense: str  # the form of the nearest finite clause at or above the word
    is_negated: bool  # by a word of its own clause or phrase
    operator: str  # what it says of the events below it

    @property
    def is_firm(self) -> bool:
        """Whether the rule is one of those that seldom fail."""
        return self.source in load_yaml(WORDS)["firm rules"]


_TOP = Modality("", "", "", "", False, "")


class Modalities(dict[int, Modality]):
    """The modality of each token of a sentence, worked out when it is first asked for."""

    def __init__(self, tree: Tree) -> None:
        super().__init__({ROOT: _TOP})
        self.tree = tree

    def __missing__(self, token: int) -> Modality:
        waiting, above = [], token
        while above not in self:
            waiting.append(above)
            above = self.tree.governors[above]
        for each in reversed(waiting):
            self[each] = self._work_out(each)
        return self[token]

    def _work_out(self, token: int) -> Modality:
        tree = self.tree
        above, operator = self[tree.governors[token]], operator_of(tree, token)
        is_verb, is_negated = tree.classes[token] == "verb", _is_negated(tree, token)
        if _shares_operators(tree, token) and not _is_polite(tree, token):
            is_negated |= above.is_negated and not _is_contrasted(tree, token)
            if is_negated or not above.is_negated:
                status = above.status if is_negated == above.is_negated else "negated"
                source = above.source if is_negated == above.is_negated else "negation"
                return Modality(status, source, above.form, above.tense, is_negated, operator)
        chain = auxiliaries(tree, token) if is_verb else []
        is_finite = is_verb and (
            tree.tags[[*chain, token][0]] in _FINITE or tree.relations[token] == "root"
        )
        form = _form(tree, token, chain) if is_verb else tree.classes[token]
        status, source = self._own(token, chain, is_negated) or self._given(token, above, is_finite)
        tense = form if is_finite else above.tense
        return Modality(status, source, form, tense, is_negated, operator)

    def _own(self, token: int, chain: list[int], is_negated: bool) -> tuple[str, str] | None:
        """What the word's own clause or phrase says."""
        tree = self.tree
        marked = grouped("markers").get(tree.markers.get(token, ""))
        if marked == "possible":
            return marked, "condition"
        if tree.classes[token] == "verb" and (asked := _question(tree, token, chain)):
            return asked
        if is_negated:
            return "negated", "negation"
        if chain and (modal := _modal(tree, token, chain)):
            return _of_modal(tree, token, chain, modal)
        if is_imperative(tree, token):
            return "requested", "imperative"
        return (marked, "marker") if marked else _of_modifiers(tree, token)

    def _given(self, token: int, above: Modality, is_finite: bool) -> tuple[str, str]:
        """What the words above it say."""
        tree = self.tree
        relation, governor = tree.relations[token], tree.governors[token]
        if governor == ROOT or (is_finite and relation not in _SUBORDINATE):
            return "", ""
        is_infinitive = tree.markers.get(token) == "to" and tree.classes[token] == "verb"
        modal = load_yaml(WORDS)["modal verbs"].get(tree.lemmas[governor])
        if modal and is_infinitive and relation != "adverbial" and not above.is_negated:
            return modal, f"modal verb {tree.tags[governor]}"
        scope = _scope(tree, token)
        if above.operator == "undoing" and above.status:
            return "", "not undone"  # "please cancel my order"
        if scope and (effects := _EFFECTS.get(above.operator)):
            return effects[above.status == "negated"], f"{above.operator} {scope}"
        if above.status and relation == "subject" and _tells_of_occurrence(tree, governor):
            return above.status, "light"
        if above.status and above.operator in ("light", "implying") and scope:
            is_argument = tree.classes[token] == "noun" and relation in ("object", "subject")
            return above.status, above.operator if is_argument else "transparent"
        if above.status:
            return above.status, "transparent" if relation == "open complement" else "inherited"
        return ("possible", "infinitive") if is_infinitive else ("", "")


def _of_modal(tree: Tree, verb: int, chain: list[int], modal: str) -> tuple[str, str]:
    if modal != "planned" and any(tree.lemmas[each] == "have" for each in chain[1:]):
        return "negated", "counterfactual"
    if tree.lemmas[chain[0]] == "shall" and _subject(tree, verb) not in ("i", "we"):
        return "requested", "obligation"
    if modal == "requested" and _subject(tree, verb) == "you":
        return modal, "obligation"
    if tree.lemmas[chain[0]] == "should" and _tells_of_occurrence(tree, verb):
        return "planned", "modal"  # an expectation: "the sale should close in June"
    return modal, "modal"


def _tells_of_occurrence(tree: Tree, verb: int) -> bool:
    """Whether it only says that its subject takes place, begins or ends."""
    if tree.lemmas[verb] not in word_list("verbs of occurrence", WORDS):
        return False
    subject = tree.child(verb, "subject")
    return (
        subject is not None
        and noun_tag(tree.lemmas[subject]) in word_list("supersenses of events", WORDS)
        and tree.child(verb, "object") is None
    )


def _of_modifiers(tree: Tree, token: int) -> tuple[str, str] | None:
    """As in "perhaps sold" and "the planned sale"."""
    for child in tree.children[token]:
        if tree.lemmas[child] in word_list("hedges", WORDS):
            return "possible", "hedge"
        is_attribute = child < token and tree.classes[token] == "noun" and _modifies(tree, child)
        if is_attribute and (effects := _EFFECTS.get(operator := operator_of(tree, child))):
            return effects[0], f"{operator} modifier"
    return None


def _scope(tree: Tree, token: int) -> str:
    """How it falls under its governor: "direct" for what is denied or asked for, else "loose".

    It is "" for the rest, such as the time of the denial.
    """
    relation, governor = tree.relations[token], tree.governors[token]
    marker = tree.markers.get(token, "")
    if relation == "subject":  # "the sale was cancelled", "the sale failed"
        objects = ("object", *_SUBORDINATE)
        return "" if any(tree.relations[c] in objects for c in tree.children[governor]) else "loose"
    if relation in ("object", *_SUBORDINATE):
        return "direct"
    if marker in word_list("markers of content", WORDS) and token > governor:
        is_clause = tree.classes[token] == "verb" and (marker != "to" or relation != "adverbial")
        return "direct" if is_clause else "loose"
    return "loose" if relation in ("compound", "predicative") else ""


@cache
def grouped(name: str) -> dict[str, str]:
    """The group of each word in one of the file's groupings."""
    return by_member(load_yaml(WORDS)[name])


def full_lemma(tree: Tree, token: int) -> str:
    """With a verb's particle, as in call_off."""
    particle = tree.child(token, "particle")
    return tree.lemmas[token] + ("" if particle is None else f"_{tree.lemmas[particle]}")


def operator_of(tree: Tree, token: int) -> str:
    operators, lemma = grouped("operators"), tree.lemmas[token]
    for child in tree.children[token]:
        linked = tree.lemmas[child] if tree.relations[child] == "particle" else None
        if phrasal := operators.get(f"{lemma}_{linked or tree.markers.get(child)}"):
            return phrasal
    if tree.classes[token] == "adjective" and lemma.endswith("ed"):  # "the proposed sale"
        stems = (lemma, lemma[:-1], lemma[:-2], lemma[:-3])
        return next((operators[stem] for stem in stems if stem in operators), "")
    return operators.get(lemma, "")


def auxiliaries(tree: Tree, verb: int) -> list[int]:
    relations, lemmas = tree.relations, tree.lemmas
    return [c for c in tree.children[verb] if relations[c] == "auxiliary" and lemmas[c] != "to"]


def is_imperative(tree: Tree, verb: int) -> bool:
    if tree.classes[verb] != "verb":
        return False
    relations, children = tree.relations, tree.children[verb]
    return _is_polite(tree, verb) or (
        tree.tags[verb] == "VB"
        and relations[tree.first_conjunct(verb)] in ("root", "parenthetical", "complement", "other")
        and not any(relations[child] in ("subject", "auxiliary", "marker") for child in children)
    )


def _is_polite(tree: Tree, verb: int) -> bool:
    return any(
        tree.lemmas[child] in word_list("courtesies", WORDS) for child in tree.children[verb]
    )


def _question(tree: Tree, verb: int, chain: list[int]) -> tuple[str, str] | None:
    """An auxiliary before the subject marks a question, or a condition as in "had they paid"."""
    children, subject = tree.children[verb], tree.child(verb, "subject")
    is_inverted = bool(chain) and subject is not None and chain[0] < subject
    has_mark = any(tree.forms[child] == "?" for child in children)
    if not (is_inverted or has_mark) or (not has_mark and _is_negated(tree, verb)):
        return None
    if not has_mark and tree.relations[verb] == "adverbial":
        return "possible", "condition"
    opening = (children[0], *tree.children[children[0]]) if children[0] < verb else ()
    if any(tree.tags[word].startswith("W") for word in opening):
        return "", "open question"  # "Why did they sell?" takes the sale for granted.
    if is_inverted and tree.tags[chain[0]] == "MD" and _subject(tree, verb) == "you":
        return "requested", "polite question"
    return "possible", "question"


def _subject(tree: Tree, verb: int) -> str:
    subject = tree.child(verb, "subject")
    return "" if subject is None else tree.forms[subject].lower()


def _form(tree: Tree, verb: int, chain: list[int]) -> str:
    words = [f"{tree.lemmas[each]}/{tree.tags[each]}" for each in chain[:3]]
    if chain and tree.tags[chain[0]] == "MD":
        words[0] = tree.lemmas[chain[0]] if _modal(tree, verb, chain) else "have/VBD"
    return " ".join(["to"] * (tree.markers.get(verb) == "to") + [*words, tree.tags[verb]])


def _modal(tree: Tree, verb: int, chain: list[int]) -> str | None:
    is_had = tree.forms[chain[0]].lower() in word_list("short for had", WORDS)
    if is_had and tree.tags[[*chain, verb][1]] in ("VBN", "VBD"):
        return None
    return grouped("modals").get(tree.lemmas[chain[0]])


def _modifies(tree: Tree, token: int) -> bool:
    return tree.classes[token] in ("adjective", "verb")


def _is_negated(tree: Tree, token: int) -> bool:
    """By "not", "never", "nor" or "no", or by a subject or object such as "nobody"."""
    lemmas, relations = tree.lemmas, tree.relations
    for child in tree.children[token]:
        lemma, relation = lemmas[child], relations[child]
        if lemma in word_list("negative adverbs", WORDS):
            # In most schemes "nor" hangs from the conjunct before it, which it does not deny.
            following = lemmas[child + 1] if child + 1 < len(lemmas) else ""
            is_affirming = following in word_list("after an affirming not", WORDS)
            if not is_affirming and (lemma != "nor" or child < token):
                return True
        elif relation in ("subject", "object") and tree.classes[token] == "verb":
            if lemma in word_list("negative pronouns", WORDS) or _has_no(tree, child):
                return True
        elif lemma in ("long", "longer") and child and lemmas[child - 1] == "no":
            return True
    return _has_no(tree, token) or "nor" in _coordinators(tree, token)


def _has_no(tree: Tree, token: int) -> bool:
    denials = word_list("negative determiners", WORDS)
    return any(
        tree.lemmas[child] in denials and child < token and tree.tags[child] != "UH"
        for child in tree.children[token]
    )


def _coordinators(tree: Tree, conjunct: int) -> list[str]:
    """The words between it and the conjunct before. The schemes hang them from either."""
    before = tree.governors[conjunct]
    if tree.relations[conjunct] != "conjunct" or before == ROOT:
        return []
    return [
        tree.lemmas[child]
        for holder in (before, conjunct)
        for child in tree.children[holder]
        if before < child < conjunct and tree.relations[child] == "coordinator"
    ]


def _is_contrasted(tree: Tree, conjunct: int) -> bool:
    return not word_list("contrasts", WORDS).isdisjoint(_coordinators(tree, conjunct))


def _shares_operators(tree: Tree, token: int) -> bool:
    """As "sell" does in "may not buy or sell", and "lease" in "no sale or lease"."""
    before = tree.governors[token]
    if tree.relations[token] != "conjunct" or before == ROOT:
        return False
    if tree.classes[token] != "verb":
        return tree.classes[token] == tree.classes[before]
    is_alike = tree.tags[token] == tree.tags[before] or tree.tags[token] == "VB"
    return (
        is_alike
        and tree.classes[before] == "verb"
        and tree.child(token, "subject") is None
        and not auxiliaries(tree, token)
    )
