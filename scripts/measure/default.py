"""Measures the default profile, cross-validated by document, beside the paper profile."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise

from matplotlib.figure import Figure

from impar.annotations.gold import Gold
from impar.evaluation import score_fillers
from impar.evaluation.matching import credit
from impar.profiles.loading import load_profile
from impar.records import Document, Filler
from scripts.corpora import Corpora
from scripts.figures import CHECKOUT, publish, table
from scripts.folds import FOLDS, Labelled, fillers, unseen_profile

PAGE = "docs/default-profile.md"
_TARGETS = {"ten": "45 / 55", "noun": "33 / 42", "verb": "27 / 42", "web": "30 / none"}
_BANDS = (0, 0.05, 0.1, 0.2, 0.3, 0.5, 0.7, 1.01)


class Results:
    """What each profile says about the labelled predicates."""

    def __init__(self, labelled: Labelled) -> None:
        self.labelled = labelled
        self.attempts: list[Filler] = []
        self.paper: list[Filler] = []
        paper = load_profile("paper")
        for name, text in labelled.texts.items():
            self.attempts += _judged(
                fillers(Document(name, iter(text)), unseen_profile(name), 0), labelled.gold
            )
            self.paper += _judged(fillers(Document(name, iter(text)), paper, None), labelled.gold)
        self.kept = [
            f for f in self.attempts if _confidence(f) >= unseen_profile(f.document).min_confidence
        ]

    def f1(self, gold: Gold) -> str:
        """Open and given."""
        return _pair(self.kept, self.attempts, gold)

    def credit(self, filler: Filler) -> float:
        return credit(filler.phrase, self.labelled.gold.slots.get(_slot(filler), ()))


def main() -> None:
    results = Results(Labelled(Corpora.from_command_line(__doc__)))
    publish(PAGE, "accuracy", _accuracy(results))
    publish(PAGE, "transfer", _transfer(results))
    publish(PAGE, "calibration", _calibration(results))
    publish(PAGE, "surest", _surest(results))
    publish(PAGE, "errors", _errors(results))
    publish("README.md", "headline", _headline(results))
    _plot(results)


def _accuracy(results: Results) -> str:
    rows = []
    for name, gold in results.labelled.sets.items():
        score = score_fillers(results.kept, gold, "open")
        interval = "{:.0f} to {:.0f}".format(*score.interval() or ())
        paper = _pair(results.paper, results.paper, gold)
        ours = (score.precision, score.recall, results.f1(gold), interval)
        rows.append((f"`{name}`", len(gold.slots), *ours, _TARGETS[name], paper))
    header = ("Set", "Filled roles", "Open P", "Open R", "F1, open / given", "95% interval, open")
    return table((*header, "Target", "Paper profile"), rows)


def _headline(results: Results) -> str:
    descriptions = {
        "ten": "News: Beyond NomBank's ten nouns",
        "noun": "News: other nouns",
        "verb": "News: verbs",
        "web": "Web text: nouns and verbs",
    }
    rows = (
        (descriptions[name], results.f1(gold), _pair(results.paper, results.paper, gold))
        for name, gold in results.labelled.sets.items()
    )
    return table(("F1, open / given", "`default`", "`paper`"), rows)


def _transfer(results: Results) -> str:
    labelled = results.labelled
    web = sorted(labelled.sets["web"].documents)
    odd = {name for name in labelled.texts if name not in web and int(name[-1]) % 2} | {*web[1::2]}
    new: set[tuple[str, int, int]] = set()
    for fold in range(FOLDS):
        fitted, held_out = (labelled.gold.only(part).targets for part in labelled.split(fold))
        seen = set(fitted.values())
        new |= {position for position, lemma in held_out.items() if lemma not in seen}
    rows = []
    for name, gold in labelled.sets.items():
        unseen = Gold(
            {position: lemma for position, lemma in gold.targets.items() if position in new},
            {slot: mentions for slot, mentions in gold.slots.items() if slot[:3] in new},
        )
        parts = (gold.only(gold.documents - odd), gold.only(odd), unseen)
        rows.append(
            (f"`{name}`", *(f"{results.f1(p)} ({len(p.slots)})" if p.slots else "" for p in parts))
        )
    return table(("Set", "Even documents", "Odd documents", "Words never seen labelled"), rows)


def _calibration(results: Results) -> str:
    rows = []
    for low, high in pairwise(_BANDS):
        band = [filler for filler in results.attempts if low <= _confidence(filler) < high]
        above = [filler for filler in results.attempts if _confidence(filler) >= low]
        score = score_fillers(above, results.labelled.gold, "open")
        claimed, earned = (
            100 * sum(map(f, band)) / len(band) for f in (_confidence, results.credit)
        )
        span = f"{low:g} to {min(high, 1):g}"
        rows.append((span, len(band), claimed, earned, score.precision, score.recall))
    header = ("Confidence", "Fillers", "Mean confidence, %", "Right, %")
    return table((*header, "P from here up", "R from here up"), rows)


def _surest(results: Results) -> str:
    def right(gold: Gold, low: float) -> str:
        own = _judged(results.attempts, gold)
        credits = [results.credit(filler) for filler in own if _confidence(filler) >= low]
        return f"{sum(credits) / len(credits):.0%} of {len(credits)}" if credits else "none"

    sets = results.labelled.sets
    rows = ((f"{low} or more", *(right(gold, low) for gold in sets.values())) for low in (0.3, 0.7))
    return table(("Right, at a confidence of", *(f"`{name}`" for name in sets)), rows)


def _errors(results: Results) -> str:
    slots, kept = results.labelled.gold.slots, set(map(_slot, results.kept))
    counts: Counter[str] = Counter()
    for filler in results.attempts:
        is_kept, earned = _slot(filler) in kept, results.credit(filler)
        if _slot(filler) not in slots:
            counts["Filled, though the labels leave it empty"] += is_kept
        elif not is_kept:
            counts[f"Left empty; the best candidate was {'right' if earned else 'wrong'}"] += 1
        elif earned:
            counts["Filled rightly" if earned == 1 else "Filled with a phrase that overlaps"] += 1
        else:
            counts["Filled with the wrong phrase"] += 1
    return table(("Outcome", "Roles"), counts.most_common())


def _plot(results: Results) -> None:
    figure = Figure(figsize=(6.4, 4.2), layout="constrained")
    axes = figure.subplots()
    for (name, gold), style in zip(
        results.labelled.sets.items(), ("-", "--", "-.", ":"), strict=True
    ):
        own = _judged(results.attempts, gold)
        recalls, precisions, earned = [], [], 0.0
        for count, filler in enumerate(sorted(own, key=_confidence, reverse=True), 1):
            earned += results.credit(filler)
            if count >= 20:  # precision over fewer is noise
                recalls.append(100 * earned / len(gold.slots))
                precisions.append(100 * earned / count)
        (line,) = axes.plot(recalls, precisions, style, label=name)
        for found, marker in ((results.kept, "o"), (results.paper, "x")):
            score = score_fillers(found, gold, "open")
            axes.plot(score.recall, score.precision, marker, color=line.get_color())
    axes.plot([], [], "ko", label="default threshold")
    axes.plot([], [], "kx", label="paper profile")
    axes.set(xlabel="Recall, %", ylabel="Precision, % (open protocol)", xlim=(0, 70), ylim=(0, 100))
    axes.grid(alpha=0.3)
    axes.legend()
    figure.savefig(
        CHECKOUT / "docs/images/precision-recall.png", dpi=110, metadata={"Software": None}
    )


def _pair(kept: Sequence[Filler], attempts: Sequence[Filler], gold: Gold) -> str:
    scores = score_fillers(kept, gold, "open"), score_fillers(attempts, gold, "given")
    return " / ".join(f"{score.f1:.1f}" for score in scores)


def _judged(found: Iterable[Filler], gold: Gold) -> list[Filler]:
    return [filler for filler in found if _slot(filler)[:3] in gold.targets]


def _slot(filler: Filler) -> tuple[str, int, int, str]:
    return filler.document, filler.predicate.sentence, filler.predicate.head, filler.role


def _confidence(filler: Filler) -> float:
    return filler.confidence or 0.0


if __name__ == "__main__":
    main()
