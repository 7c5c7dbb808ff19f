"""Saves the README's picture of the page, with one predicate of the example story chosen.

Example: python -m scripts.build.screenshot --word losses
"""

import argparse

from scripts.browser import page_for
from scripts.figures import CHECKOUT

STORY = CHECKOUT / "resources/examples/story.txt"
IMAGE = CHECKOUT / "docs/images/page.png"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--word", default="sale", help="the predicate to choose")
    parser.add_argument("--profile", default="default", help="the profile to resolve with")
    options = parser.parse_args()
    with page_for(STORY, "--profile", options.profile, scale=1.5) as (tab, path):
        tab.goto(path.as_uri())
        word = tab.locator("main .has-implicit", has_text=options.word)
        if not word.count():
            raise SystemExit(f"{options.word!r} has no implicit argument; name another with --word")
        word.first.click()
        IMAGE.parent.mkdir(exist_ok=True)
        tab.screenshot(path=IMAGE)
    print(IMAGE.relative_to(CHECKOUT))


if __name__ == "__main__":
    main()
