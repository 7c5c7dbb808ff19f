"""Saves the README's picture of the page, with one predicate of the example story chosen.

Example: python -m scripts.build.screenshot --word losses
"""

import argparse

from selenium.webdriver.common.by import By

from scripts.browser import page_for
from scripts.figures import CHECKOUT

STORY = CHECKOUT / "resources/examples/story.txt"
IMAGE = CHECKOUT / "docs/images/page.png"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--word", default="investment", help="the predicate to choose")
    parser.add_argument("--profile", default="default", help="the profile to resolve with")
    options = parser.parse_args()
    with page_for(STORY, "--profile", options.profile, scale=1.5) as (browser, path):
        browser.get(path.as_uri())
        words = browser.find_elements(By.CSS_SELECTOR, "main .has-implicit")
        word = next((word for word in words if word.text == options.word), None)
        if word is None:
            raise SystemExit(f"{options.word!r} has no implicit argument; name another with --word")
        word.click()
        IMAGE.parent.mkdir(exist_ok=True)
        IMAGE.write_bytes(browser.get_screenshot_as_png())
    print(IMAGE.relative_to(CHECKOUT))


if __name__ == "__main__":
    main()
