"""Builds a document's entities from ranked antecedents, from who speaks, or from the input."""

from collections.abc import Container, Iterable, Sequence
from itertools import islice
from typing import Protocol

from impar.documents import InputChains, Sentence, Span, Turn
from impar.probability import Calibration
from impar.resources import word_list
from impar.stages.coreference import Coreference, Link, Speech
from impar.stages.coreference.antecedents import name_core
from impar.stages.coreference.dialogue import Dialogue, name_parts
from impar.stages.coreference.entities import (
    Entity,
    EntityMention,
    EntityTracker,
    singleton,
    with_entity,
)
from impar.stages.coreference.mentions import (
    PARTIES,
    Mention,
    Place,
    coordinated_heads,
    coordination,
    find_mentions,
    holds_conjunct,
)
from impar.stages.speakers import Speakers
from impar.syntax import Tree

Ranking = Sequence[tuple[EntityMention, float]]  # antecedents, each with its probability

_LEAST = 0.45  # the probability of an entity at which a mention joins it
_LEAST_RIVAL = 0.15
# The links of one chain are not independent, so their product would be too low.
_DAMPING = 0.8
_DEEPEST = 8  # governors among which a verb of speech is looked for


class Ranker(Protocol):
    """What differs between the stages. It serves one document."""

    calibration: Calibration

    def begin_sentence(self, index: int) -> None: ...

    def rank(self, mention: EntityMention, is_quoted: bool) -> Ranking: ...

    def add(self, mention: EntityMention, is_quoted: bool) -> None:
        """Take in a mention once it has its entity, be it ranked or not."""

    def party_probability(
        self, pronoun: EntityMention, party: Entity | str, evidence: str, is_quoted: bool
    ) -> float:
        """That "I", "we" or "you" is the one that a rule takes it for."""


class Linker(EntityTracker):
    """The entities of one document. The input's own coreference replaces ours."""

    def __init__(self, ranker: Ranker) -> None:
        super().__init__()
        self._ranker, self._dialogue = ranker, Dialogue()
        self._given: dict[str, Entity] = {}  # by their ids in the input
        self._by_name: dict[tuple[str, ...], Entity] = {}
        self._by_place: dict[Place, Entity] = {}  # of names, and of signatures yet to come

    def link(self, sentence: Sentence, found: Iterable[Mention] | None = None) -> Coreference:
        """The layer of the next sentence, whose mentions may have been `found` already."""
        tree, turn, dialogue = sentence[Tree], sentence[Speakers], self._dialogue
        if found is None:
            found = find_mentions(tree, turn.labels).values()
        mentions = {each.head: with_entity(each) for each in found}
        self.coordinations = {}
        dialogue.begin_sentence(tree)
        if InputChains in sentence:
            mentions = self._take_given(sentence, mentions)
        else:
            self._resolve(sentence, mentions)
        parties = dialogue.speaker, dialogue.hearer, dialogue.cast.get(turn.organisation)
        speaker, hearer, organisation = (None if each is None else each.number for each in parties)
        reporter = None if dialogue.reporter is None else dialogue.reporter.head
        speech = Speech(speaker, hearer, dialogue.quoted, reporter, organisation)
        return Coreference(mentions, _links(mentions), speech, _links(self.coordinations))

    def forget(self, before: int) -> None:
        super().forget(before)
        self._by_name = {key: e for key, e in self._by_name.items() if e.last_sentence >= before}
        self._by_place = {at: e for at, e in self._by_place.items() if at.sentence >= before}
        self._given = {key: e for key, e in self._given.items() if e.last_sentence >= before}

    def _resolve(self, sentence: Sentence, mentions: dict[int, EntityMention]) -> None:
        tree, turn = sentence[Tree], sentence[Speakers]
        self.begin_sentence(sentence.index, mentions)
        self._ranker.begin_sentence(sentence.index)
        firsts, parties = coordinated_heads(tree, mentions), []
        for head, mention in mentions.items():
            if head in firsts:
                self.coordinations[head] = with_entity(coordination(mention))
                self._join(self.coordinations[head], self.coordinations[head].entity)
            if mention.kind == "pronoun" and mention.word in PARTIES:
                parties.append(mention)
            else:
                self._link_by_rank(mention)
        # "I", "we" and "you" come last, as the speaker may be named after them.
        self._cast(turn)
        self._dialogue.follow(tree, mentions, turn)
        for mention in parties:
            self._link_party(mention, turn)

    def _link_by_rank(self, mention: EntityMention, others: Container[Entity | None] = ()) -> None:
        ranking = self._ranker.rank(mention, self._dialogue.is_quoted(mention.head))
        if others:
            ranking = [each for each in ranking if each[0].entity not in others]
        if mention.kind == "name":
            # One who has spoken may be named only now, as in a signature.
            speaker = self._by_place.get(mention.place) or self._by_name.get(
                name_core(mention.words)
            )
            if speaker and not speaker.names:
                speaker.party = ""
                return self._join(mention, speaker)
        if ranking and (chosen := _likeliest(ranking)):
            antecedent, _ = max(chosen, key=lambda each: each[1])
            confidence = sum(each.confidence**_DAMPING * share for each, share in chosen)
            probability = sum(p * each.confidence_in(antecedent) ** _DAMPING for each, p in chosen)
            return self._join(mention, antecedent.entity, confidence, antecedent, probability)
        is_party = mention.kind == "pronoun" and mention.word in PARTIES
        return self._join(mention, self._unnamed(mention) if is_party else mention.entity)

    def _link_party(self, pronoun: EntityMention, turn: Speakers) -> None:
        party, evidence, reporter = self._party(pronoun, turn)
        is_quoted = self._dialogue.is_quoted(pronoun.head)
        if not party:
            return self._link_by_rank(pronoun, self._other_parties(pronoun, turn, is_quoted))
        if isinstance(party, str) and party in (pronoun.tree.sentence.get(Turn) or ()):
            return self._join(pronoun, self._called(party, pronoun, turn), None, name=party)
        probability = self._ranker.party_probability(pronoun, party, evidence, is_quoted)
        if isinstance(party, str):
            return self._join(pronoun, self._called(party, pronoun, turn), probability, name=party)
        if probability < _LEAST and not is_quoted:
            return self._join(pronoun, self._unnamed(pronoun))
        confidence = probability * (reporter.confidence if reporter else 1)
        return self._join(pronoun, party, confidence, reporter, probability)

    def _other_parties(
        self, pronoun: EntityMention, turn: Speakers, is_quoted: bool
    ) -> list[Entity | None]:
        """ "I" is not the addressee, and a narrator is not one whose words are quoted."""
        dialogue = self._dialogue
        others = [dialogue.cast.get(turn.speaker if pronoun.word == "you" else turn.addressee)]
        if pronoun.word != "we" and not (is_quoted or turn.speaker):
            others += (e for e in (dialogue.speaker, dialogue.hearer) if e and not e.party)
        return others

    def _party(
        self, pronoun: EntityMention, turn: Speakers
    ) -> tuple[Entity | str | None, str, EntityMention | None]:
        """Who it is, as an entity or by name; the evidence; and the mention that shows it."""
        dialogue, word = self._dialogue, pronoun.word
        is_quoted, name = dialogue.is_quoted(pronoun.head), _name_of(word, turn)
        if turn.is_header:
            return None, "", None
        if word == "I" and (is_quoted or not name) and (subject := self._reporter(pronoun)):
            return subject.entity, "under a verb of speech", subject
        if name or turn.speaker:
            return name, "named by the turn", None
        if not is_quoted or word == "we":
            return None, "", None
        if word == "I":
            return dialogue.speaker, dialogue.evidence, dialogue.reporter
        return dialogue.hearer, f"hears, and {dialogue.evidence}", None

    def _reporter(self, pronoun: EntityMention) -> EntityMention | None:
        """The subject of the verb of speech that reports the words around a pronoun."""
        tree = pronoun.tree
        for verb in islice(tree.ancestors(pronoun.head), _DEEPEST):
            if tree.lemmas[verb] in word_list("speech verbs"):
                head = tree.child(verb, "subject")
                subject = None if head is None else self.window[0].get(head)
                if subject is not None and subject.word not in PARTIES:
                    return subject
        return None

    def _unnamed(self, pronoun: EntityMention) -> Entity:
        """The writer or the reader."""
        if pronoun.word not in self.parties:
            pronoun.entity.party = pronoun.word
        return self.parties.setdefault(pronoun.word, pronoun.entity)

    def _called(self, name: str, pronoun: EntityMention, turn: Speakers) -> Entity:
        """The entity of one who takes turns, whom the text need not have mentioned."""
        dialogue = self._dialogue
        if name not in dialogue.cast:
            entity = pronoun.entity
            entity.party = pronoun.word
            dialogue.identify(name, entity)
            self._index(name_core(name_parts(name)), entity)
            if place := _places(turn).get(name):
                self._by_place[place] = entity
            if pronoun.word == "I":
                dialogue.speaker = entity
            elif pronoun.word == "you":
                dialogue.hearer = entity
        return dialogue.cast[name]

    def _cast(self, turn: Speakers) -> None:
        """Tie those who take turns to the mentions of their names."""
        for name, place in _places(turn).items():
            known = self._by_place.get(place) if place else None
            if entity := known or self._by_name.get(name_core(name_parts(name))):
                self._dialogue.identify(name, entity)

    def _index(self, core: tuple[str, ...], entity: Entity) -> None:
        self._by_name[core] = entity
        if len(core) > 1:
            for short in (core[:1], core[-1:]):
                self._by_name.setdefault(short, entity)

    def _join(
        self,
        mention: EntityMention,
        entity: Entity,
        confidence: float | None = 1.0,
        antecedent: EntityMention | None = None,
        probability: float = 1.0,
        name: str = "",
    ) -> None:
        mention.entity = entity
        self.record(mention, 1 if confidence is None else confidence, bool(name))
        if mention.kind == "name":
            self._index(name_core(mention.words), entity)
            self._by_place[mention.place] = entity
        # The probability of a rule is fitted as it stands.
        if confidence is not None and antecedent is not None:
            calibrated = self._ranker.calibration.of_probability
            confidence, probability = calibrated(confidence), calibrated(probability)
        place = antecedent.place if antecedent else None
        mention.link = Link(entity.number or 0, entity.party, confidence, place, probability, name)
        if InputChains not in mention.tree.sentence:
            self._ranker.add(mention, self._dialogue.is_quoted(mention.head))

    def _take_given(
        self, sentence: Sentence, mentions: dict[int, EntityMention]
    ) -> dict[int, EntityMention]:
        tree, turn = sentence[Tree], sentence[Speakers]
        # Of two spans with one head ("John", "John and Mary"), the shorter is the head's own.
        spans = sorted(sentence[InputChains].mentions, key=lambda span: span.start - span.end)
        given, coordinated = dict[int, Span](), dict[int, Span]()
        for span in spans:
            head = tree.span_head(span.start, span.end)
            if head in given and holds_conjunct(tree, head, given[head].end):
                coordinated[head] = given[head]
            given[head] = span
        heads = sorted(mentions.keys() | given.keys())
        mentions = {head: mentions.get(head) or singleton(tree, head) for head in heads}
        self.begin_sentence(sentence.index, mentions)
        self._cast(turn)
        for head, mention in mentions.items():
            if head in coordinated:
                whole = self.coordinations[head] = with_entity(coordination(mention))
                entity = self._given.setdefault(coordinated[head].label, whole.entity)
                self._join(whole, entity, None)
            entity = mention.entity
            name = _name_of(mention.word, turn) if mention.kind == "pronoun" else ""
            if head in given:
                entity = self._given.setdefault(given[head].label, entity)
                if name:
                    self._dialogue.identify(name, entity)
            self._join(mention, entity, None, name=name)
        self._dialogue.follow(tree, mentions, turn)
        return mentions


def _likeliest(ranking: Ranking) -> Ranking:
    """The mentions of the entity to join, if any. The probabilities of its mentions add up."""
    totals: dict[Entity, float] = {}
    for antecedent, probability in ranking:
        totals[antecedent.entity] = totals.get(antecedent.entity, 0) + probability
    best, rest = max(totals, key=totals.__getitem__), 1.0
    # That "they" goes on from an unresolved "they" does not tell against a name for both.
    if not best.detail and (known := [entity for entity in totals if entity.detail]):
        rival = max(known, key=totals.__getitem__)
        if totals[rival] >= max(_LEAST_RIVAL, _LEAST * (1 - totals[best])):
            best, rest = rival, 1 - totals[best]
    if totals[best] < _LEAST * rest:
        return ()
    return [(each, probability / rest) for each, probability in ranking if each.entity is best]


def _places(turn: Speakers) -> dict[str, Place | None]:
    """The names of a turn's parties, each with the place where the text has it."""
    names = turn.speaker, turn.addressee, turn.organisation
    places = turn.speaker_mention, turn.addressee_mention, turn.organisation_mention
    return {name: at and Place(*at, False) for name, at in zip(names, places, strict=True) if name}


def _name_of(pronoun: str, turn: Speakers) -> str:
    return {"I": turn.speaker, "you": turn.addressee, "we": turn.organisation}.get(pronoun, "")


def _links(mentions: dict[int, EntityMention]) -> dict[int, Link]:
    return {head: mention.link for head, mention in mentions.items() if mention.link}
