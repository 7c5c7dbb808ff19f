"""Runs the networks over one document."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from math import log
from typing import NamedTuple

from impar.analysis.instances import AnalysedSentence, Instance, analyse
from impar.lexicon import Role
from impar.profiles.protocol import Contender, Explanation, Request
from impar.profiles.ranker.parameters import Calibration, logistic
from impar.profiles.transformer import stated
from impar.profiles.transformer.checkpoint import Checkpoint
from impar.profiles.transformer.encoder import Encoder
from impar.profiles.transformer.implicit import Follower, OpenRoles
from impar.profiles.transformer.network import chances
from impar.profiles.transformer.reading import Reading, read
from impar.profiles.transformer.sheets import SheetWriter
from impar.records import Document

_NEAREST_TO_SURE = 1e-9


@dataclass(eq=False)
class Verdict:
    """An open role's candidates, by the numbers of their options."""

    asked: OpenRoles
    role: Role
    scores: dict[int, tuple[float, float]]  # in all, and of the cues alone
    confidences: dict[int, float]
    lost: dict[int, Role] = field(default_factory=dict)  # to the predicate's surer roles

    @property
    def winner(self) -> int | None:
        free = (option for option in self.confidences if option not in self.lost)
        return max(free, key=self.confidences.__getitem__, default=None)

    @property
    def confidence(self) -> float:
        return 0 if (winner := self.winner) is None else self.confidences[winner]

    @property
    def stated_head(self) -> int | None:
        """The winner's head, if it is the predicate's own phrase and our labeller missed it."""
        situation, winner = self.asked.situation, self.winner
        if winner is None or not situation.has_our_roles:
            return None
        return situation.shown_head(self.asked.candidates[winner])

    def apply(self, document: str, instance: Instance, threshold: float) -> None:
        if (head := self.stated_head) is not None:
            if self.confidence >= stated.SURE_OF_ROLE:
                instance.state(self.role.name, head)
        elif self.winner is not None and self.confidence >= threshold:
            winner = self.contender(self.winner)
            instance.fillers.append(winner.fill(document, instance, self.role, self.confidence))

    def explanation(self, threshold: float) -> Explanation:
        contenders = {option: self.contender(option) for option in self.scores}
        chosen, confidence = None, f"confidence {self.confidence:.2f}"
        if self.stated_head is not None:
            reason = f"the best candidate has {confidence}, and the syntax shows it: not implicit"
        elif self.winner is not None and self.confidence >= threshold:
            chosen, reason = contenders.pop(self.winner), f"the best candidate, with {confidence}"
        else:
            reason = f"the best candidate has {confidence}, under {threshold:g}"
        return Explanation(self.role, chosen, reason, [*contenders.values()], "")

    def contender(self, option: int) -> Contender:
        phrase = self.asked.phrase(option)
        if option in self.lost:
            return Contender(phrase, veto=f"more likely the {self.lost[option].name}")
        total, of_cues = self.scores[option]
        factors = (("text", round(total - of_cues, 2)), ("cues", round(of_cues, 2)))
        return Contender(phrase, round(total, 2), factors, origin="context")


class Engine(NamedTuple):
    """A profile's loaded parts. It holds nothing of any document."""

    encoder: Encoder
    checkpoint: Checkpoint
    calibration: Calibration

    def resolve(
        self, document: Document, request: Request, threshold: float
    ) -> Iterator[AnalysedSentence]:
        follower, inquiry = Follower(self.encoder), request.inquiry
        for reading in read(document.sentences, self.encoder):
            sureness = stated.label(
                reading, self.encoder, self.checkpoint.senses, self.checkpoint.roles
            )
            analysed = analyse(reading.sentence)
            follower.begin_sentence(reading, analysed)
            # A sentence's predicates are scored together, so a selection changes no digit.
            if any(request.selection.selects(analysed.tree, each) for each in analysed.instances):
                for instance, verdicts in self._decide(
                    reading, follower, analysed.instances, sureness
                ):
                    for verdict in verdicts:
                        verdict.apply(document.name, instance, threshold)
                    if inquiry and inquiry.concerns(instance):
                        reasons = _explain(instance, verdicts, threshold)
                        inquiry.answers.append((instance, reasons))
            yield analysed

    def _decide(
        self,
        reading: Reading,
        follower: Follower,
        instances: Sequence[Instance],
        sureness: Mapping[int, float],
    ) -> Iterator[tuple[Instance, list[Verdict]]]:
        panel = self.checkpoint.fillers
        writer = SheetWriter(panel.vocabulary.__getitem__)
        all_asked = list(map(follower.open_roles, instances))
        for instance, asked in zip(instances, all_asked, strict=True):
            if asked:
                writer.add(reading, instance.predicate.token, asked.questions, asked.options)
        scores = zip(*panel.scores(writer.sheet()), strict=True) if len(writer) else iter(())
        for instance, asked in zip(instances, all_asked, strict=True):
            # A filler is no surer than the roleset that we gave its predicate.
            of_roleset = sureness.get(instance.predicate.token, 1)
            yield instance, self._verdicts(asked, scores, of_roleset) if asked else []

    def _verdicts(
        self, asked: OpenRoles, scores: Iterator[tuple[float, float]], of_roleset: float
    ) -> list[Verdict]:
        """Each candidate fills at most one role: the one that is surest of it."""
        verdicts = []
        for role, question in zip(asked.roles, asked.questions, strict=True):
            own = {option: next(scores) for option, _ in question.offers}
            found = chances([total for total, _ in own.values()])
            confidences = (self._calibrated(of_roleset * chance) for chance in found)
            verdicts.append(Verdict(asked, role, own, dict(zip(own, confidences, strict=True))))
        undecided = list(verdicts)
        while undecided:
            undecided.remove(surest := max(undecided, key=lambda verdict: verdict.confidence))
            if (winner := surest.winner) is not None:
                for verdict in undecided:
                    verdict.lost[winner] = surest.role
        return verdicts

    def _calibrated(self, chance: float) -> float:
        log_odds = log(max(chance, _NEAREST_TO_SURE) / max(1 - chance, _NEAREST_TO_SURE))
        return logistic(self.calibration.slope * log_odds + self.calibration.intercept)


def _explain(
    instance: Instance, verdicts: Sequence[Verdict], threshold: float
) -> list[Explanation]:
    found = {verdict.role: verdict.explanation(threshold) for verdict in verdicts}
    return [
        found.get(role) or Explanation(role, None, "there is no candidate", [], "")
        for role in instance.open_roles()
    ]
