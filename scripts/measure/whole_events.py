"""Measures names, status, sameness, workplace roles and tables.

A whole run on the test part writes docs/accuracy.md.
"""

import argparse
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from impar import ImparError
from impar.annotations.gold import Gold
from impar.tables.model import MIN_FILLER_CONFIDENCE, bundled_model
from scripts import figures
from scripts.corpora import Part, read_table
from scripts.figures import table
from scripts.measure.event_scores import score_happened, score_roles, score_status
from scripts.measure.name_scores import calibration, judge_linked_names, judge_names, score_names
from scripts.measure.runs import Corpus, records_file
from scripts.measure.table_scores import contexts_of, score_model
from scripts.measure.tally import Counts, Record
from scripts.texts import LabelledText, available_corpora, labelled_texts, litbank_happened

PAGE = "docs/accuracy.md"
PROFILES = ["default", "transformer"]
_TITLES = {"workplace": "Workplace", "wikinews": "Wikinews", "wsj": "WSJ", "litbank": "LitBank"}
_FOR_F1 = 0.2  # as for the other sets of roles
_BANDS = 5
_FEWEST = 20  # cases, for a band to be shown


@dataclass(frozen=True)
class Sample:
    """A part of each corpus that the folder has, cut to its first `limit` documents."""

    folder: Path
    part: Part
    limit: int | None = None

    @cached_property
    def texts(self) -> dict[str, list[LabelledText]]:
        return {
            corpus: labelled_texts(self.folder, corpus, self.part)[: self.limit]
            for corpus in available_corpora(self.folder)
        }

    @cached_property
    def files(self) -> dict[str, list[Path]]:
        files = {corpus: [text.path for text in texts] for corpus, texts in self.texts.items()}
        if (self.folder / "litbank/links.jsonl.gz").exists():
            rows = (row for row in read_table("splits.tsv") if row["corpus"] == "litbank")
            names = sorted(row["document"] for row in rows if row["part"] == self.part)
            files["litbank"] = [self.folder / f"litbank/text/{n}.txt" for n in names[: self.limit]]
        return files

    def records(self, profile: str, corpus: str, threshold: float | None = None) -> list[Record]:
        """The profile's event records, by default at its own threshold."""
        inputs = Corpus(self.files[corpus], corpus in ("wikinews", "litbank"), Gold({}, {}))
        lines = records_file(profile, inputs, threshold).read_bytes().splitlines()
        return [json.loads(line) for line in lines]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of corpora")
    parser.add_argument("--part", choices=["train", "dev", "test"], default="test")
    parser.add_argument("--limit", type=int, metavar="N", help="documents of each corpus")
    parser.add_argument("--profiles", nargs="+", default=PROFILES, metavar="NAME|FILE")
    arguments = parser.parse_args()
    sample = Sample(arguments.data, arguments.part, arguments.limit)
    is_whole = sample.files.keys() == _TITLES.keys() and sample.limit is None
    publishes = is_whole and sample.part == "test" and arguments.profiles == PROFILES
    # Measured to the end first, so that a failure leaves the page as it was.
    for name, text in list(measure(sample, arguments.profiles)):
        if publishes:
            figures.publish(PAGE, name, text)
        else:
            print(f"{name}\n{text}\n")


def measure(sample: Sample, profiles: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Each figure's name and its table."""
    yield from _names(sample, profiles)
    yield "status", _status(sample, profiles)
    rows = []
    for profile in profiles:
        records = sample.records(profile, "workplace", _FOR_F1)
        tally = score_roles(sample.texts["workplace"], records)
        rows.append([_label(profile), _rates(tally["implicit"]), _rates(tally["frames"])])
    yield "workplace-roles", table([f"P/R/F1 at {_FOR_F1}", "Implicit", "Whole frames"], rows)
    yield "tables", _tables(sample, profiles)


def _names(sample: Sample, profiles: Sequence[str]) -> Iterator[tuple[str, str]]:
    kinds, rows, bands = ("pronouns", "descriptions", "speakers"), [], []
    for corpus in (name for name in sample.files if name != "wsj"):
        for profile in profiles:
            records = sample.records(profile, corpus)
            if corpus == "workplace":
                outcomes = judge_names(sample.texts[corpus], records)
            else:
                outcomes = judge_linked_names(sample.folder / corpus, records)
            tally, label = score_names(outcomes), f"{_TITLES[corpus]}, {_label(profile)}"
            rates = (_rates(tally[kind], ("precision", "recall")) for kind in kinds)
            rows.append([label, *rates, _rates(tally["changes"], ("precision",))])
            cells = (
                f"{b.confidence:.0f}/{b.precision:.0f}" if b and b.cases >= _FEWEST else "-"
                for b in calibration(outcomes, _BANDS)
            )
            bands.append([label, *cells])
    yield "names", table(["P/R", *map(str.title, kinds), "All changes, P"], rows)
    bounds = (f"{band / _BANDS:g}-{(band + 1) / _BANDS:g}" for band in range(_BANDS))
    yield "name-calibration", table(["Confidence/precision", *bounds], bands)


def _status(sample: Sample, profiles: Sequence[str]) -> str:
    measures, rows = ("events", "happened", "unreal", "same"), []
    for corpus, texts in sample.texts.items():
        for profile in profiles:
            tally = score_status(texts, sample.records(profile, corpus))
            rates = (_rates(tally[measure]) for measure in measures)
            rows.append([f"{_TITLES[corpus]}, {_label(profile)}", *rates])
    names = {path.stem for path in sample.files.get("litbank", ())}
    if marked := {n: words for n, words in litbank_happened(sample.folder).items() if n in names}:
        for profile in profiles:
            recall = score_happened(marked, sample.records(profile, "litbank")).recall
            rows.append([f"LitBank, {_label(profile)}", "-", f"-/{recall:.0f}/-", "-", "-"])
    return table(["P/R/F1", *map(str.title, measures)], rows)


def _tables(sample: Sample, profiles: Sequence[str]) -> str:
    """The five bundled tables at default settings, from plain text."""
    rows = []
    for corpus in (name for name in ("workplace", "wsj") if name in sample.texts):
        for profile in profiles:
            records = sample.records(profile, corpus, MIN_FILLER_CONFIDENCE)
            tally = score_model(contexts_of(sample.texts[corpus], records), bundled_model())
            label = f"{_TITLES[corpus]}, {_label(profile)}"
            rows.append([label, _rates(tally["cells"]), _rates(tally["rows"])])
    return table(["P/R/F1", "Cells", "Rows, wholly right"], rows)


def _label(profile: str) -> str:
    return f"`{Path(profile).stem}`"


def _rates(counts: Counts, keys: Sequence[str] = ("precision", "recall", "f1")) -> str:
    return "/".join(f"{getattr(counts, key):.0f}" for key in keys) if counts.wanted else "-"


if __name__ == "__main__":
    try:
        main()
    except ImparError as error:
        raise SystemExit(str(error)) from None
