"""Measures the profiles on the benchmark. A whole run on the test part writes docs/accuracy.md."""

import argparse
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from impar import ImparError
from impar.annotations.files import read_links
from impar.annotations.gold import Gold
from impar.evaluation.links import confirm
from impar.evaluation.predictions import profile_digest
from scripts import figures
from scripts.corpora import WSJ_SETS
from scripts.figures import CHECKOUT, table
from scripts.labelled import LabelledSet, Part
from scripts.measure.confidence import calibration, plot
from scripts.measure.runs import Corpus, corpora_in
from scripts.measure.systems import System
from scripts.parses import parser_version

PAGE = "docs/accuracy.md"
PROFILES = ["paper", "default", "events", "transformer"]
_MAIN = ("Wikinews", "GUM", "LitBank")
_OPEN = ("Wikinews", "GUM", "GUM, words", "LitBank")  # what `make data` fetches
_FOR_F1 = 0.2  # the learned profiles' own thresholds favour precision

_Corpora = Mapping[str, Corpus]


def main() -> None:
    arguments = _arguments()
    folder, part = arguments.data, arguments.part
    with TemporaryDirectory() as scratch:
        corpora = corpora_in(folder, part, arguments.limit, Path(scratch))
        is_whole = {"WSJ", "Tiger"} <= corpora.keys() and not arguments.limit
        publishes = is_whole and arguments.profiles == PROFILES
        profiles = [System(name) for name in arguments.profiles]
        # Measured to the end first, so that a failure leaves the page as it was.
        measured = list(_figures(profiles, corpora, folder, part))
        image = CHECKOUT / ("docs/images" if publishes else "build") / "precision-recall.png"
        plot(profiles, {name: corpora[name] for name in _MAIN}, image)
    for name, text in measured:
        if publishes:
            figures.publish("README.md" if name == "headline" else PAGE, name, text)
        else:
            print(f"{name}\n{text}\n")
    print(f"Precision against recall: {image}")


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of corpora")
    parser.add_argument("--part", choices=["dev", "test"], default="test")
    parser.add_argument("--limit", type=int, metavar="N", help="documents of each corpus")
    parser.add_argument("--profiles", nargs="+", default=PROFILES, metavar="NAME|FILE")
    arguments = parser.parse_args()
    if not all((arguments.data / name.lower()).is_dir() for name in _MAIN):
        parser.error(f"{arguments.data} lacks the benchmark's texts; run `make data` first")
    return arguments


def _figures(
    profiles: Sequence[System], corpora: _Corpora, folder: Path, part: Part
) -> Iterator[tuple[str, str]]:
    systems = [
        *profiles,
        *(each.at(_FOR_F1) for each in profiles if each.threshold and each.threshold > _FOR_F1),
    ]
    framed = {name: corpus for name, corpus in corpora.items() if corpus.gold.explicit}
    results = {
        (system, name): system.score(corpus).as_dict()
        for system in systems
        for name, corpus in framed.items()
    }

    def grid(title: str, names: Sequence[str], cell: Callable[[dict[str, Any]], str]) -> str:
        rows = ([s.label, *(cell(results[s, name]) for name in names)] for s in systems)
        return table([title, *names], rows)

    yield "implicit", grid("F1", list(framed), _with_interval)
    yield "rates", grid("P/R", list(framed), lambda result: _rates(result, "precision", "recall"))
    yield "frames", grid("F1", _OPEN, lambda result: _with_interval(result["frames"]))
    yield "predicates", _predicates(profiles, {name: corpora[name] for name in _OPEN})
    with_confidence = [each for each in profiles if each.threshold is not None]
    yield "calibration", calibration(with_confidence, [corpora[name] for name in _MAIN])
    if "WSJ" in corpora:
        yield "wsj-sets", _wsj_sets(systems, corpora["WSJ"], folder, part)
    yield "people", _people(systems, corpora, folder)
    yield "versions", _versions(profiles, corpora)
    yield "headline", grid("P/R/F1", _MAIN, lambda r: _rates(r, "precision", "recall", "f1"))


def _with_interval(result: Mapping[str, Any]) -> str:
    interval = result["interval"]
    return f"{result['f1']:.1f}" + (" ({:.0f}-{:.0f})".format(*interval) if interval else "")


def _rates(result: Mapping[str, Any], *keys: str) -> str:
    return "/".join(f"{result[key]:.0f}" for key in keys)


def _predicates(profiles: Sequence[System], corpora: _Corpora) -> str:
    """The profiles without networks all get the same predicates, from the light labeller."""
    finders = {
        "light labeller" if s.profile.model is None else f"`{Path(s.name).stem}`": s
        for s in profiles
    }
    words = {name: corpus.count_words() for name, corpus in corpora.items()}
    rows = (
        [label, *(round(1000 * len(system.events(corpora[name])) / words[name]) for name in words)]
        for label, system in finders.items()
    )
    return table(["Per 1,000 words", *corpora], rows)


def _wsj_sets(systems: Sequence[System], wsj: Corpus, folder: Path, part: Part) -> str:
    sets: dict[str, Gold] = {
        name: LabelledSet(folder, name, part).gold.only(wsj.gold.documents) for name in WSJ_SETS
    }
    rows = (
        [s.label, *(_with_interval(s.score(wsj, gold).as_dict()) for gold in sets.values())]
        for s in systems
    )
    return table(["F1", *(f"`{name}`, {len(g.slots)} slots" for name, g in sets.items())], rows)


def _people(systems: Sequence[System], corpora: _Corpora, folder: Path) -> str:
    links, tiger = read_links(folder / "wikinews/links.jsonl.gz"), corpora.get("Tiger")
    rows = []
    for system in systems:
        confirmed = confirm(system.predictions(corpora["Wikinews"]), links)
        row: list[object] = [system.label, "{share:.1f}% of {counted}".format(**confirmed)]
        if tiger:
            # The given protocol counts no false alarm, so a threshold could only lose.
            eager = system if system.threshold is None else system.at(0)
            row += [eager.score(tiger, protocol="given").f1, system.score(tiger).f1]
        rows.append(row)
    return table(["Profile", "Links confirm", *(["Tiger, given", "Tiger"] if tiger else [])], rows)


def _versions(profiles: Sequence[System], corpora: _Corpora) -> str:
    weights = ", ".join(f"`{Path(s.name).stem}:{profile_digest(s.profile)}`" for s in profiles)
    text = f"Weights: {weights}. Parser: {parser_version()}."
    documents = frozenset[str]().union(*(corpus.gold.documents for corpus in corpora.values()))
    for system in profiles:
        if seen := system.profile.fitted_on & documents:
            text += f" **`{system.name}` was fitted on {len(seen)} of these documents.**"
    return text


if __name__ == "__main__":
    try:
        main()
    except ImparError as error:
        raise SystemExit(str(error)) from None
