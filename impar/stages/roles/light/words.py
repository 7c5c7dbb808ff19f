"""What the model is told about a word that may be a predicate."""

from dataclasses import dataclass, field

from impar.documents import ROOT
from impar.lexicon.categories import kind_of
from impar.lexicon.tagger import semantic_tag
from impar.resources import word_list
from impar.stages.roles.light.neighbours import Neighbour, find_candidates
from impar.syntax import Relation, Tree

_PARTS_OF_SPEECH = {"verb": "v", "noun": "n", "adjective": "j"}


@dataclass(slots=True)
class Word:
    tree: Tree
    token: int
    lemma: str
    part_of_speech: str  # "v", "n" or "j"
    voice: str  # "active" or "passive" for a verb, else the part of speech
    candidates: list[Neighbour]
    dependents: list[Neighbour] = field(init=False)  # the candidates that hang from the word itself
    kinds: dict[int, str] = field(init=False)  # the semantic kind of each candidate's head

    def __post_init__(self) -> None:
        self.dependents = [c for c in self.candidates if c.link == self.token != c.head]
        self.kinds = {c.head: kind(self.tree, c.head) for c in self.candidates}

    @property
    def setting(self) -> str:
        """How the word hangs in its sentence."""
        tree, token = self.tree, self.token
        governor = tree.governors[token]
        side = "" if governor == ROOT else "before" if token < governor else "after"
        return f"{tree.relations[token]} {side}"

    @property
    def governor_lemma(self) -> str:
        governor = self.tree.governors[self.token]
        return "" if governor == ROOT else self.tree.lemmas[governor]

    def child_lemma(self, relation: Relation) -> str:
        child = self.tree.child(self.token, relation)
        return "" if child is None else self.tree.lemmas[child]


def part_of_speech(tree: Tree, token: int) -> str | None:
    """None for a word that cannot be a predicate: an auxiliary, a name, a symbol and the like."""
    if tree.relations[token] in ("auxiliary", "marker") or tree.tags[token] == "MD":
        return None
    return _PARTS_OF_SPEECH.get(tree.classes[token])


def describe(tree: Tree, token: int, part: str, lemma: str = "") -> Word:
    voice = part if part != "v" else "passive" if _is_passive(tree, token) else "active"
    lemma = lemma or tree.lemmas[token]
    return Word(tree, token, lemma, part, voice, find_candidates(tree, token))


def kind(tree: Tree, token: int) -> str:
    """The semantic kind of a phrase, or else its word class."""
    return kind_of(semantic_tag(tree, token)) or tree.classes[token]


def _is_passive(tree: Tree, verb: int) -> bool:
    """A tagger may take the participle of "was refunded $399" for a past tense."""
    if tree.tags[verb] == "VBD" and (auxiliary := tree.child(verb, "auxiliary")) is not None:
        return tree.lemmas[auxiliary] in word_list("copulas")
    return tree.is_passive(verb)
