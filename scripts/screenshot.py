"""Saves the README's picture of the page, with the predicate that has most implicit arguments.

Example: python -m scripts.screenshot
"""

import argparse
from pathlib import Path

from playwright.sync_api import Locator

from scripts.browser import page_for
from scripts.figures import CHECKOUT

STORY = CHECKOUT / "resources/examples/story.txt"
IMAGE = CHECKOUT / "docs/images/page.png"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", nargs="?", type=Path, default=STORY, help="the input to show")
    with page_for(parser.parse_args().source, scale=1.5) as (tab, path):
        tab.goto(path.as_uri())
        words = tab.locator("main .has-implicit").all()
        if not words:
            raise SystemExit("no predicate of this input has an implicit argument")
        max(words, key=_implicit_count).click()
        IMAGE.parent.mkdir(exist_ok=True)
        tab.screenshot(path=IMAGE)
    print(IMAGE.relative_to(CHECKOUT))


def _implicit_count(word: Locator) -> int:
    return int((word.get_attribute("title") or "0").split()[0])


if __name__ == "__main__":
    main()
