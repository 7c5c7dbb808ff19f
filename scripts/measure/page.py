"""Measures how quickly the page of a 1,000-sentence document opens and answers."""

import platform
from collections.abc import Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Page

from scripts.browser import page_for
from scripts.corpora import Corpora
from scripts.figures import publish, table

SENTENCES = 1000
REPEATS = 9


def main() -> None:
    corpora = Corpora.from_command_line(__doc__)
    files = sorted((corpora.folder / "wsj-sample").glob("*.conll"))
    texts = (path.read_text(encoding="utf-8").strip() for path in files)
    sentences = [block for text in texts for block in text.split("\n\n")]
    with TemporaryDirectory() as folder:
        source = Path(folder, "long.conll")
        source.write_text("\n\n".join(sentences[:SENTENCES]) + "\n\n", encoding="utf-8")
        with page_for(source, "--min-confidence", "0") as (tab, path):
            publish("docs/page.md", "page-speed", _figure(tab, path))


def _figure(tab: Page, path: Path) -> str:
    actions: dict[str, Callable[[int], object]] = {
        "Choose a predicate": lambda _: tab.keyboard.press("ArrowRight"),
        "Move the slider by 0.1": lambda turn: tab.fill("#threshold", str((turn + 1) / 10)),
        "Set or clear the filter": lambda turn: tab.select_option("#lemma", index=1 - turn % 2),
    }
    opening = _milliseconds(tab, lambda _: tab.goto(path.as_uri()), is_load=True)
    predicates, arguments = tab.inner_text("#counts").splitlines()
    rows = [(name, _milliseconds(tab, action)) for name, action in actions.items()]
    browser = tab.context.browser
    assert browser is not None
    return (
        f"The page has {predicates} and {arguments}, in {path.stat().st_size / 1e6:.1f} MB.\n"
        f"Chromium {browser.version} on {platform.machine()}, without a GPU.\n\n"
        + table(["Action", "Processor time, ms"], [("Open the page", opening), *rows])
    )


def _milliseconds(tab: Page, action: Callable[[int], object], is_load: bool = False) -> int:
    """The median processor time of the page's main thread, from an action to the next frame."""
    session = tab.context.new_cdp_session(tab)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def clock() -> float:
        tab.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
        metrics = session.send("Performance.getMetrics")["metrics"]
        return next(float(m["value"]) for m in metrics if m["name"] == "TaskDuration")

    times = []
    for turn in range(REPEATS):
        # Chromium starts this clock again with each page that it loads.
        start = 0 if is_load else clock()
        action(turn)
        times.append(clock() - start)
    return round(1000 * median(times))


if __name__ == "__main__":
    main()
