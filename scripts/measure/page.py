"""Measures how quickly the page of a 1,000-sentence document opens and answers."""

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
from scripts.figures import publish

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
    actions: list[Callable[[int], object]] = [
        lambda _: press(Keys.RIGHT),
        lambda turn: change("threshold", "value", turn / 10, "input"),
        lambda turn: change("lemma", "selectedIndex", turn % 2, "change"),
    ]
    times = [_milliseconds(browser, action) for action in actions]
    browser.find_element(By.ID, "review").click()
    times.append(_milliseconds(browser, lambda _: press(Keys.ENTER)))
    version = browser.capabilities["browserVersion"].partition(".")[0]
    return (
        f"{SENTENCES:,} WSJ sentences at `--min-confidence 0` ({path.stat().st_size / 1e6:.1f} MB) "
        f"open in {opening:,} ms.\nChoosing, filtering, reviewing or moving the slider takes at "
        f"most {max(times):,} ms (Chromium {version}, main thread, medians of {REPEATS})."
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
