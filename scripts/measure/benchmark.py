"""Measures speed and memory against their targets. Run it on an otherwise idle machine."""

import os
import platform
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from scripts.corpora import Corpora
from scripts.figures import publish, table
from scripts.measure.cost import Cost, measure

_COPIES = 3
_RUNS = 3  # of which the quickest counts
_IMPAR = str(Path(sys.executable).with_name("impar"))
_PARSE_ONLY = """
import conllu, gzip, sys
for sentence in conllu.parse_incr(gzip.open(sys.argv[1], "rt", encoding="utf-8")): pass
"""

Row = tuple[str, str, str, str]


def main() -> None:
    corpora = Corpora.from_command_line(__doc__)
    texts = {
        p.stem: p.read_bytes() for p in sorted((corpora.folder / "wsj-sample").glob("*.conll"))
    }
    with TemporaryDirectory() as name:
        folder = Path(name)
        rows = [
            *_against_the_floor(_corpus(folder, texts, _COPIES, is_marked=True)),
            _against_conllu(corpora.folder / "ewt/train.conllu.gz"),
            _start_up(),
            *_growth(folder, texts),
            _two_jobs(folder, texts),
        ]
    machine = f"Python {platform.python_version()} on {os.cpu_count()} {platform.machine()} cores."
    figure = table(("Measure", "Result", "Target", "Met"), rows)
    publish("docs/performance.md", "speed", f"{figure}\n\n{machine}")


def _against_the_floor(path: Path) -> Iterator[Row]:
    start = time.process_time()
    for _ in range(10):
        with path.open() as file:
            for line in file:
                line.split("\t")
    floor = (time.process_time() - start) / 10
    yield "The floor", f"{floor:.2f} s", "", ""
    for profile, target in (("paper", 12), ("default", 30)):
        cpu = _best(_IMPAR, "resolve", path, "--profile", profile).cpu
        result = f"{cpu:.1f} s, {cpu / floor:.0f}x the floor"
        yield f"`resolve`, {profile} profile", result, f"{target}x", _verdict(cpu <= target * floor)


def _against_conllu(path: Path) -> Row:
    ours, theirs = (
        _best(_IMPAR, "resolve", path).cpu,
        _best(sys.executable, "-c", _PARSE_ONLY, path).cpu,
    )
    result = f"{ours:.1f} s, against {theirs:.1f} s"
    return (
        "Default profile on EWT train, against `conllu` only parsing it",
        result,
        "less",
        _verdict(ours < theirs),
    )


def _start_up() -> Row:
    ratio = _best(_IMPAR, "--help").cpu / _best(sys.executable, "-c", "import click").cpu
    return "`impar --help`, against importing click", f"{ratio:.1f}x", "3x", _verdict(ratio <= 3)


def _growth(folder: Path, texts: dict[str, bytes]) -> Iterator[Row]:
    for is_marked, shape in ((True, "many documents"), (False, "one document")):
        small, large = (
            measure(_IMPAR, "resolve", _corpus(folder, texts, copies, is_marked))
            for copies in (_COPIES, 10 * _COPIES)
        )
        ratio = large.cpu / small.cpu
        result = f"{ratio:.1f}x the time, {large.megabytes:.0f} MB"
        is_met = ratio <= 11 and large.megabytes < 150
        yield f"Ten times the input, as {shape}", result, "11x, 150 MB", _verdict(is_met)


def _two_jobs(folder: Path, texts: dict[str, bytes]) -> Row:
    inputs = folder / "inputs"
    inputs.mkdir()
    for copy in range(_COPIES):
        for name, text in texts.items():
            (inputs / f"{name}_{copy}.conll").write_bytes(text)
    one, two = (_best(_IMPAR, "resolve", inputs, "--jobs", jobs).wall for jobs in "12")
    return (
        "`--jobs 2` on a folder, against one job",
        f"{one / two:.2f}x",
        "1.6x",
        _verdict(one / two >= 1.6),
    )


def _corpus(folder: Path, texts: dict[str, bytes], copies: int, is_marked: bool) -> Path:
    path = folder / "corpus.conll"
    with path.open("wb") as file:
        for copy in range(copies):
            for name, text in texts.items():
                file.write(f"# newdoc id = {name}_{copy}\n".encode() * is_marked + text)
    return path


def _best(*command: str | Path) -> Cost:
    return Cost(*map(min, zip(*(measure(*command) for _ in range(_RUNS)), strict=True)))


def _verdict(is_met: bool) -> str:
    return "yes" if is_met else "**no**"


if __name__ == "__main__":
    main()
