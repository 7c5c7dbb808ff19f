"""Measures how time and memory grow with the records of a collection, and what --jobs gains."""

import argparse
import json
import os
import platform
import random
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from scripts.figures import publish, table
from scripts.measure.cost import measure

_SIZES = (1_000, 10_000)
_FIRMS = ("Calder Mills", "The council", "Ostrow Holdings", "A local bank", "The museum")
_DEALS = (
    ("sold", "sale"),
    ("bought", "purchase"),
    ("inspected", "inspection"),
    ("closed", "closure"),
)
_THINGS = ("an old ferry", "its paper division", "two warehouses", "the harbour office")
_SEQUELS = ("angered residents", "should end in June", "surprised nobody", "took four months")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jobs", type=int, nargs="+", default=[1, 2], help="each number to try")
    parser.add_argument("--dry-run", action="store_true", help="print, and leave the docs alone")
    arguments = parser.parse_args()
    rows = []
    with TemporaryDirectory() as folder:
        for size in _SIZES:
            path = write_collection(Path(folder, "records.jsonl"), size)
            for jobs in arguments.jobs:
                options = ("--format", "events", "--jobs", str(jobs))
                cost = measure(sys.executable, "-m", "impar", "resolve", path, *options)
                rows.append((f"{size:,}", jobs, cost.cpu, cost.wall, round(cost.megabytes)))
    machine = f"Python {platform.python_version()} on {os.cpu_count()} {platform.machine()} cores."
    figure = table(("Records", "`--jobs`", "CPU, s", "Elapsed, s", "Largest process, MB"), rows)
    if arguments.dry_run:
        print(figure)
    else:
        publish("docs/performance.md", "collections", f"{figure}\n\n{machine}")


def write_collection(path: Path, size: int) -> Path:
    """Records of two short sentences. Each has a word of its own, as real ones have."""
    choose = random.Random(0).choice
    with path.open("w") as file:
        for number in range(size):
            verb, noun = choose(_DEALS)
            first = f"{choose(_FIRMS)} {verb} {choose(_THINGS)} for ${1_000 + number:,}."
            record = {"id": number, "text": f"{first} The {noun} {choose(_SEQUELS)}."}
            file.write(f"{json.dumps(record)}\n")
    return path


if __name__ == "__main__":
    main()
