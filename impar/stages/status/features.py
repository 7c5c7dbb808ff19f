"""What the light and the neural model are told about a predicate."""

from collections.abc import Iterator
from functools import lru_cache

from impar.documents import ROOT, Sentence
from impar.lexicon import Roleset
from impar.lexicon.tagger import noun_tag
from impar.resources import word_list
from impar.stages.roles.frames import Frames, Instance
from impar.stages.speakers import Speakers
from impar.stages.status.modality import Modalities, full_lemma, grouped
from impar.syntax import Tree

_REMEMBERED = 500  # events
_DEPENDENTS = 8  # of a word, so that an endless list costs no more
# A repeated feature is penalised less, so that a rule outweighs what is usual for the word.
EMPHASIS = 4
_CONTENT = ("object", "open complement", "complement", "predicative", "oblique")


class StatusFeatures:
    """Give it the sentences of one document, in order."""

    def __init__(self) -> None:
        self._earlier: dict[str, str] = {}  # what the rules made of each event's last mention
        self._previous = "start"  # the same for the main clause of the sentence before

    def of(self, sentence: Sentence) -> Iterator[tuple[Instance, list[str] | None]]:
        """Each predicate with its features, or with None if it is no event by definition."""
        tree, speakers = sentence[Tree], sentence[Speakers]
        modalities = Modalities(tree)
        setting = _setting(tree, speakers)
        for instance in sentence[Frames].instances:
            token = instance.predicate.token
            if token in speakers.labels or _is_never_event(tree, token):
                yield instance, None
                continue
            features = (_of_verb if instance.is_verb else _of_noun)(modalities, token)
            features += _of_governor(modalities, token)
            features += _of_word(instance.lemma, instance.is_verb, instance.roleset)
            yield instance, features + self._of_discourse(modalities, instance, setting)
        if ROOT in tree.governors:
            main = modalities[tree.governors.index(ROOT)]
            self._previous = main.status or main.tense.partition(" ")[0]

    def _of_discourse(self, modalities: Modalities, instance: Instance, setting: str) -> list[str]:
        own, part = modalities[instance.predicate.token], "v" if instance.is_verb else "n"
        event = instance.roleset.event if instance.roleset else instance.lemma
        earlier = self._earlier.pop(event, None)
        is_telling = instance.is_verb or own.status or earlier is None
        self._earlier[event] = f"{part} {own.status}" if is_telling else earlier or ""
        if len(self._earlier) > _REMEMBERED:
            del self._earlier[next(iter(self._earlier))]
        return [
            *[f"rule {own.status} {own.source}", firm_rule(own.status if own.is_firm else "")]
            * EMPHASIS,
            f"rule {own.status} {own.source.partition(' ')[2]}",
            f"{part} earlier {earlier}",
            f"{part} earlier {earlier}, now {own.status}",
            f"{own.form} after {self._previous}",
            f"{own.form} in {setting}",
            f"{part} {own.source} in {setting}",
        ]


def firm_rule(status: str) -> str:
    """The feature of the words to which a rule that seldom fails gives this status."""
    return f"firm rule {status or False}"


def _is_never_event(tree: Tree, token: int) -> bool:
    """An adjective or a copula gives an attribute, and an auxiliary only serves another verb."""
    if tree.classes[token] == "adjective":
        return not tree.forms[token].endswith(("ed", "ing"))
    if tree.classes[token] != "verb":
        return False
    lemma = tree.lemmas[token]
    if lemma in word_list("copulas") or tree.relations[token] == "auxiliary":
        return True
    if tree.tags[token] == "MD":
        return True
    return lemma in word_list("auxiliary verbs") and any(
        child > token and tree.relations[child] == "open complement" and child in tree.markers
        for child in tree.children[token]
    )


def _setting(tree: Tree, speakers: Speakers) -> str:
    if speakers.is_header or not tree.forms:
        return "header"
    if tree.sentence.text(0, min(len(tree.forms), 8)).isupper():
        return "capitals"
    is_closed = any(form in (".", "?", "!") for form in tree.forms[-3:])
    return f"{'sentence' if is_closed else 'fragment'} {min(tree.sentence.index, 1)}"


@lru_cache(maxsize=1 << 14)
def _of_word(lemma: str, is_verb: bool, roleset: Roleset | None) -> tuple[str, ...]:
    part = "v" if is_verb else "n"
    features = [part, f"{part} {lemma}", f"{part} operator {grouped('operators').get(lemma)}"]
    if roleset is not None:
        features += (f"{part} event {roleset.event}", f"event {roleset.event}")
        if roleset.name.endswith(".LV"):
            features.append("light verb")
    if not is_verb:
        features += (f"n ending {lemma[-3:]}", f"n ending {lemma[-2:]}", f"n {noun_tag(lemma)}")
        if roleset is not None:
            named = [r.name for r in roleset.roles.values() if r.incorporated_rate > 0.5]
            features.append(f"n class {roleset.noun_class} names {named[:1]}")
    return tuple(features)


def _of_verb(modalities: Modalities, token: int) -> list[str]:
    tree, own = modalities.tree, modalities[token]
    first = tree.first_conjunct(token)
    lemma, form, relation = tree.lemmas[token], own.form, tree.relations[first]
    marker, rule = tree.markers.get(token) or tree.markers.get(first), f"{own.status} {own.source}"
    subject = _subject(tree, token, first)
    is_before = relation == "relative" and token < tree.governors[token]
    features = [
        f"v rule {own.status}",
        f"v rule {rule}",
        f"v rule {rule}, {form}",
        f"v rule {rule}, {relation}",
        f"v rule {rule}, subject {subject}",
        f"v rule {own.status}, {lemma}",
        f"v {form}",
        f"v {form}, {relation} {is_before}",
        f"v {form}, marker {marker}",
        f"v {form}, subject {subject}",
        f"v marker {marker}",
        f"v {lemma} {tree.tags[token]}",
        f"v {full_lemma(tree, token)} {relation}",
        f"v negated {own.is_negated}",
    ]
    times = grouped("times")
    for child in tree.children[token][:_DEPENDENTS]:
        role, word = tree.relations[child], tree.lemmas[child]
        if role == "adverbial" and tree.classes[child] != "verb":
            features.append(f"v adverb {word}")
        elif role == "adverbial":
            features.append(f"v {form}, clause {tree.markers.get(child)}")
            features.append(f"v {own.status}, clause {modalities[child].source}")
        elif role in _CONTENT:
            slot = tree.markers.get(child, role)
            features += (f"v {lemma} {slot}", f"v {lemma} {slot} {word}")
            if role == "object":
                features.append(f"v {own.operator} object {noun_tag(word)}")
                features.append(f"v {tree.tags[token]} object {_shape(tree, child)}")
        if role == "oblique" and _is_date(tree, child):
            features += (f"v {form}, dated", f"v {form}, dated {tree.markers.get(child)}")
        if role in ("adverbial", "oblique"):
            for each in (child, *tree.children[child][:2]):
                if time := times.get(tree.lemmas[each]):
                    features += (f"time {time}", f"v {form}, time {time}")
    return features


def _of_noun(modalities: Modalities, token: int) -> list[str]:
    tree, own = modalities.tree, modalities[token]
    first = tree.first_conjunct(token)
    lemma, relation, shape = tree.lemmas[token], tree.relations[first], _shape(tree, token)
    slot, kind = tree.markers.get(first, relation), noun_tag(lemma)
    features = [
        f"n rule {own.status}",
        f"n rule {own.status} {own.source}",
        f"n rule {own.status} {own.source}, {slot}",
        f"n rule {own.status}, {shape}",
        f"n {slot}",
        f"n {shape}",
        f"n {shape}, {relation}",
        f"n {kind} {relation}",
        f"n {kind} {shape}",
        f"n {lemma} {slot}",
        f"n {lemma} {shape}",
        f"n in {own.tense}",
        f"n in {own.tense}, {relation}",
        f"n capital {tree.forms[token][:1].isupper() and token > 0}",
        f"n {lemma} after {tree.lemmas[token - 1] if token else ''}",
        f"n before {tree.tags[token + 1] if token + 1 < len(tree.tags) else ''}",
    ]
    times = grouped("times")
    for child in tree.children[token][:_DEPENDENTS]:
        role, word = tree.relations[child], tree.lemmas[child]
        if role == "relative" or tree.classes[child] == "verb":
            clause = modalities[child]
            features += (f"n clause {clause.form}", f"n clause {clause.operator} {child < token}")
        if role in ("modifier", "compound", "relative"):
            features.append(f"n modifier {word if tree.classes[child] != 'number' else 0}")
        elif role == "oblique":
            marker = tree.markers.get(child)
            features += (f"n with {marker}", f"n {lemma} with {marker}")
        if time := times.get(word):
            features += (f"time {time}", f"n time {time}")
    return features


def _of_governor(modalities: Modalities, token: int) -> list[str]:
    tree, own = modalities.tree, modalities[token]
    first = tree.first_conjunct(token)
    if (governor := tree.governors[first]) == ROOT:
        return []
    above, word = modalities[governor], tree.lemmas[governor]
    is_verb, relation = tree.classes[token] == "verb", tree.relations[first]
    if relation == "subject" and tree.is_passive(governor):
        relation = "object"
    kind = ("finite" if own.form == own.tense else tree.tags[token]) if is_verb else "n"
    link = f"{kind} {tree.markers.get(first, relation)}"
    features = [
        f"{kind} under {word}",
        f"{link} under {word}",
        f"{link} under operator {above.operator} {tree.classes[governor]}",
        f"{link} under {above.status}",
        f"{kind} {relation} under {above.status} {above.source}",
        f"{kind} {relation} under {above.operator} {above.status}",
        f"{kind} {relation} under tense {above.tense}",
    ]
    if not is_verb:
        features.append(f"n {tree.lemmas[token]} under {word}")
        if tree.classes[governor] == "noun":
            features.append(f"n {relation} under {noun_tag(word)}")
    if (higher := tree.governors[governor]) != ROOT:
        features.append(f"{kind} {relation} two under {modalities[higher].operator}")
    if relation == "subject" and (attribute := tree.child(governor, "predicative")) is not None:
        features.append(f"{kind} said to be {modalities[attribute].operator}")
    return features


def _is_date(tree: Tree, token: int) -> bool:
    return tree.lemmas[token] in word_list("months") or tree.classes[token] == "number"


def _subject(tree: Tree, verb: int, first: int) -> str:
    subject = tree.child(verb, "subject")
    if subject is None and (subject := tree.child(first, "subject")) is None:
        return "none"
    if tree.classes[subject] in ("pronoun", "wh"):
        return tree.forms[subject].lower()
    return _shape(tree, subject)


def _shape(tree: Tree, noun: int) -> str:
    """Its tag and determiner, which tell one thing from things of that kind."""
    for child in tree.children[noun][:_DEPENDENTS]:
        if tree.relations[child] == "determiner":
            return f"{tree.tags[noun]} {tree.lemmas[child]}"
        if tree.relations[child] == "possessor":
            return f"{tree.tags[noun]} owned"
    return tree.tags[noun]
