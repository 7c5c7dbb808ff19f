"""Opens a page in a browser, to record a review and to take it up again."""

import shutil
import sys
from contextlib import contextmanager
from pathlib import Path

PAGE = "resolve given/texts.conllu --profile fitted.yaml -f html -o texts.html"


@contextmanager
def opened(name, on_absence=sys.exit):
    """`on_absence` is told why if there is no browser, and must not return."""
    from scripts.browser import chromium, firefox
    from tests.writers.page.tab import DESKTOP, Tab

    try:
        browser = chromium() if shutil.which("chromedriver") else firefox()
    except FileNotFoundError as error:
        on_absence(str(error))
    with browser:
        tab = Tab(browser, Path(name).absolute())
        browser.browser.set_download_behavior(allowed=True, destination_folder=str(Path.cwd()))
        tab.resize(DESKTOP)
        browser.get(tab.path.as_uri())
        yield tab
