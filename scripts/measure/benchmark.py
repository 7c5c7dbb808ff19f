"""Measures speed and memory for docs/performance.md. Run it on an otherwise idle machine."""

import os
import platform
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from scripts.corpora import Corpora
from scripts.figures import publish, table
from scripts.measure import floors
from scripts.measure.cost import Cost, measure
from scripts.measure.workloads import Workload, Workloads

_Time = TypeVar("_Time")

_PAGE = "docs/performance.md"
_SAMPLE = 199  # documents of the WSJ sample
# How many parsed documents and articles each profile reads: the slower, the fewer.
_SIZES = {
    "paper": (2 * _SAMPLE, 100),
    "default": (2 * _SAMPLE, 100),
    "events": (20, 30),
    "transformer": (20, 30),
}
_LONG = 30  # documents that are read as one
_PLANNED_WORDS = 500 * 1_000_000
_RECORDS = (500, 2_000)
_LEMMAS, _EVENTS = "sale,loss,price", "sell,buy,invest"


def main() -> None:
    os.environ["OMP_NUM_THREADS"] = "1"
    corpora = Corpora.from_command_line(__doc__)
    machine = f"Python {platform.python_version()}, {os.cpu_count()} {platform.machine()} cores."
    with TemporaryDirectory() as folder:
        inputs = Workloads(corpora.folder, Path(folder))
        publish(_PAGE, "profiles", f"{_profiles(inputs)}\n\n{machine}")
        publish(_PAGE, "memory", _memory(inputs))
        rows = ((name, f"{ratio:#.3g}".rstrip(".")) for name, ratio in _ratios(inputs))
        publish(_PAGE, "ratios", table(("Measure", "Ratio"), rows))


def _profiles(inputs: Workloads) -> str:
    rows = []
    for profile, (documents, articles) in _SIZES.items():
        parsed, text = inputs.parsed(documents), inputs.articles(articles)
        parsed_rate = parsed.words / _net_time(parsed, inputs.parsed(1), profile)
        text_rate = text.words / _net_time(text, inputs.records(1), profile)
        rows.append(
            (
                f"`{profile}`",
                f"{_rough(parsed_rate)} ({_run(parsed.path, profile).megabytes:,.0f})",
                f"{_rough(text_rate)} ({_run(text.path, profile).megabytes:,.0f})",
                _rough(_PLANNED_WORDS / text_rate / 3600),
                f"{_run(inputs.records(1).path, profile).cpu:.1f}",
            )
        )
    return table(("Profile", "Parsed input", "Text", "Hours", "Start-up"), rows)


def _memory(inputs: Workloads) -> str:
    few, many = (_run(inputs.records(count).path) for count in _RECORDS)
    long = inputs.parsed(_LONG, is_marked=False)
    light, heavy = (_run(long.path, profile).megabytes for profile in ("default", "transformer"))
    return (
        f"{_RECORDS[0]:,} two-sentence records take {few.cpu:.0f} s and {few.megabytes:,.0f} MB; "
        f"{_RECORDS[1]:,} take {many.cpu:.0f} s and {many.megabytes:,.0f} MB.\n"
        f"One parsed document of {round(long.words, -3):,} words takes {light:,.0f} MB, "
        f"or {heavy:,.0f} MB with `transformer`."
    )


def _ratios(inputs: Workloads) -> Iterator[tuple[str, float]]:
    documents, articles = _SIZES["default"]
    parsed, text, least = (
        inputs.parsed(documents).path,
        inputs.articles(articles),
        inputs.records(1),
    )
    splitting, everything = _apart(floors.splitting, parsed), _run(parsed).cpu
    yield "`paper` / splitting the lines", _run(parsed, "paper").cpu / splitting
    yield "`default` / the same", everything / splitting
    yield f"`--lemma {_LEMMAS}` / all", _run(parsed, options=f"--lemma {_LEMMAS}").cpu / everything
    yield f"`--event {_EVENTS}` / all", _run(parsed, options=f"--event {_EVENTS}").cpu / everything
    spacy = _apart(floors.spacy_alone, text.path)
    yield "Text / `en_core_web_sm` alone", _net_time(text, least, "default") / spacy
    shared = {
        "folder": inputs.parsed_files(_SAMPLE),
        "collection": inputs.records(_RECORDS[1]).path,
    }
    for name, path in shared.items():
        gain = _run(path).wall / _run(path, options="--jobs 2").wall
        yield f"Elapsed, one job / two: {name}", gain


def _net_time(workload: Workload, least: Workload, profile: str) -> float:
    """Without start-up, which is all that the least input costs."""
    return _run(workload.path, profile).cpu - _run(least.path, profile).cpu


def _run(path: Path, profile: str = "default", options: str = "") -> Cost:
    return _impar("resolve", path, "--format", "lines", "--profile", profile, *options.split())


@cache
def _impar(*arguments: str | Path) -> Cost:
    """The quicker of two runs, as a busy machine only adds time. It serves every figure."""
    runs = (measure(sys.executable, "-m", "impar", *arguments) for _ in range(2))
    return min(runs, key=lambda cost: cost.wall)


def _apart(floor: Callable[[Path], _Time], path: Path) -> _Time:
    """Were this process to grow, that would count towards the peak memory of its children."""
    with ProcessPoolExecutor(1) as pool:
        return pool.submit(floor, path).result()


def _rough(number: float) -> str:
    return f"{float(f'{number:.2g}'):,.0f}"


if __name__ == "__main__":
    main()
