"""The ranker's candidates and cues for a predicate's open roles, as questions to a network."""

from typing import NamedTuple
from weakref import WeakKeyDictionary

from impar.analysis.entities import Entity, Mention
from impar.analysis.instances import AnalysedSentence, Instance
from impar.analysis.syntax import Tree
from impar.lexicon import Role
from impar.profiles.ranker.candidates import Candidate
from impar.profiles.ranker.discourse import Discourse
from impar.profiles.ranker.role_cues import role_knowledge
from impar.profiles.ranker.situation import Situation
from impar.profiles.transformer.encoder import Encoder
from impar.profiles.transformer.reading import Passage, Reading
from impar.profiles.transformer.sheets import Option, Question
from impar.records import ROOT, Phrase
from impar.resources import word_list

# The groups of cues that are the same for all roles of a predicate, and so are looked up once.
_OPTION_GROUPS = (
    "entity:",
    "distance:",
    "syntax:",
    "form:",
    "path:",
    "link:",
    "kind:",
    "word:",
    "source:",
)
_ECHOES = 5  # an entity's latest mentions


class OpenRoles(NamedTuple):
    """Those of one predicate that have candidates."""

    situation: Situation
    roles: list[Role]
    questions: list[Question]
    candidates: list[Candidate]
    options: list[Option]

    def phrase(self, option: int) -> Phrase:
        return self.situation.phrase(self.candidates[option])


class Follower:
    """Follows a document. A sentence's vectors are kept while the ranker keeps its tree."""

    def __init__(self, encoder: Encoder) -> None:
        self._encoder = encoder
        self._discourse = Discourse("wide")
        self._passages: WeakKeyDictionary[Tree, Passage] = WeakKeyDictionary()
        self._mentions: dict[Entity, list[Mention]] = {}

    def begin_sentence(self, reading: Reading, analysed: AnalysedSentence) -> None:
        self._passages[analysed.tree] = reading.passage
        instances = [each for each in analysed.instances if not _is_our_copula(each)]
        self._discourse.begin_sentence(analysed.tree, instances)
        self._mentions = {}
        for mentions in self._discourse.pool.memory.window:
            for mention in mentions.values():
                self._mentions.setdefault(mention.entity, []).append(mention)

    def open_roles(self, instance: Instance) -> OpenRoles | None:
        roles = instance.open_roles()
        if instance.roleset is None or not roles or _is_our_copula(instance):
            return None
        asked = OpenRoles(Situation(self._discourse, instance), [], [], [], [])
        numbers: dict[Entity, int] = {}
        sentence = self._discourse.tree.sentence
        setting = f"input: {sentence.inventory} {sentence.coreference is not None}"
        for role in roles:
            contest, offers = asked.situation.contest(role), []
            for entity, candidate in contest.candidates.items():
                cues = contest.cues(entity)
                if entity not in numbers:
                    numbers[entity] = len(numbers)
                    shared = [cue for cue in cues if cue.startswith(_OPTION_GROUPS)]
                    asked.candidates.append(candidate)
                    asked.options.append(self._option(candidate.mention, shared))
                offers.append(
                    (numbers[entity], [c for c in cues if not c.startswith(_OPTION_GROUPS)])
                )
            if offers:
                known = role_knowledge(instance.roleset, role, instance.is_verb).cues
                cues = [*known, *asked.situation.cues(role), setting]
                asked.roles.append(role)
                asked.questions.append(Question(self._encoder.gloss(role.meaning), cues, offers))
        return asked if asked.roles else None

    def _option(self, mention: Mention, cues: list[str]) -> Option:
        others = self._mentions.get(mention.entity, ())[:_ECHOES]
        echoes = [self._places(other) for other in others if other is not mention]
        return Option(self._passages[mention.tree], mention.head, _governor(mention), cues, echoes)

    def _places(self, mention: Mention) -> tuple[int, int]:
        start, governor = self._passages[mention.tree].start, _governor(mention)
        return start + mention.head, start + (mention.head if governor == ROOT else governor)


def _is_our_copula(instance: Instance) -> bool:
    """What a copula lacks is not implicit, and the labelled sets have none to learn from."""
    return instance.predicate.is_ours and instance.lemma in word_list("copulas")


def _governor(mention: Mention) -> int:
    return mention.tree.governors[mention.tree.first_conjunct(mention.head)]
