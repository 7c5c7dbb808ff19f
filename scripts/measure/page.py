"""Measures how quickly the page of a 1,000-sentence document opens and answers."""

import platform
from collections.abc import Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from selenium.webdriver.chrome.webdriver import WebDriver as Chrome
from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys

from scripts.browser import next_frame, page_for
from scripts.corpora import Corpora
from scripts.figures import publish, table

SENTENCES = 1000
REPEATS = 9

_CHANGE = """
const [control, field, value, event] = arguments;
document.getElementById(control)[field] = value;
document.getElementById(control).dispatchEvent(new Event(event));
"""


def main() -> None:
    corpora = Corpora.from_command_line(__doc__)
    files = sorted((corpora.folder / "wsj-sample").glob("*.conll"))
    texts = (path.read_text(encoding="utf-8").strip() for path in files)
    sentences = [block for text in texts for block in text.split("\n\n")]
    with TemporaryDirectory() as folder:
        source = Path(folder, "long.conll")
        source.write_text("\n\n".join(sentences[:SENTENCES]) + "\n\n", encoding="utf-8")
        with page_for(source, "--min-confidence", "0") as (browser, path):
            publish("docs/performance.md", "page-speed", _figure(browser, path))


def _figure(browser: Chrome, path: Path) -> str:
    def press(key: str) -> None:
        ActionChains(browser).send_keys(key).perform()

    def change(control: str, field: str, value: float, event: str) -> None:
        browser.execute_script(_CHANGE, control, field, value, event)

    opening = _milliseconds(browser, lambda _: browser.get(path.as_uri()), is_load=True)
    counts = browser.find_element(By.ID, "counts").text.removeprefix("Whole page: ")
    actions: dict[str, Callable[[int], object]] = {
        "Choose a predicate": lambda _: press(Keys.RIGHT),
        "Move the slider by 0.1": lambda turn: change("threshold", "value", turn / 10, "input"),
        "Set or clear the filter": lambda turn: change(
            "lemma", "selectedIndex", turn % 2, "change"
        ),
    }
    rows = [(name, _milliseconds(browser, action)) for name, action in actions.items()]
    browser.find_element(By.ID, "review").click()
    rows.append(("Finish a review and go on", _milliseconds(browser, lambda _: press(Keys.ENTER))))
    return (
        f"The first {SENTENCES:,} sentences of the Penn Treebank sample at `--min-confidence 0`: "
        f"{' and '.join(counts.splitlines())}, in {path.stat().st_size / 1e6:.1f} MB.\n"
        f"Chromium {browser.capabilities['browserVersion']} on {platform.machine()}, without a "
        f"GPU; the main thread's time up to the next frame, as the median of {REPEATS}.\n\n"
        + table(["Action", "Processor time, ms"], [("Open the page", opening), *rows])
    )


def _milliseconds(browser: Chrome, action: Callable[[int], object], is_load: bool = False) -> int:
    """The median processor time of the page's main thread, from an action to the next frame."""
    browser.execute_cdp_cmd("Performance.disable", {})
    browser.execute_cdp_cmd("Performance.enable", {"timeDomain": "threadTicks"})

    def clock() -> float:
        next_frame(browser)
        metrics = browser.execute_cdp_cmd("Performance.getMetrics", {})["metrics"]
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
