"""Writes measured figures into the docs, between `<!-- figure: NAME -->` and `<!-- end -->`."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

CHECKOUT = Path(__file__).parent.parent


def publish(page: str, name: str, text: str) -> None:
    """Replace the figure `name` on a page (a path from the top of the checkout), and print it."""
    path = CHECKOUT / page
    block = re.compile(rf"(?s)(?<=<!-- figure: {re.escape(name)} -->\n)(?:(?!<!-- end -->).)*")
    content, count = block.subn(lambda _: f"{text}\n", path.read_text(encoding="utf-8"))
    if count != 1:
        raise SystemExit(f"{page} must have exactly one figure called {name}")
    path.write_text(content, encoding="utf-8")
    print(f"{page}: {name}\n{text}\n", flush=True)


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """A Markdown table. Floats get one decimal place."""
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join(f"| {' | '.join(map(_cell, line))} |" for line in lines)


def _cell(value: object) -> str:
    return f"{value:.1f}" if isinstance(value, float) else str(value)
