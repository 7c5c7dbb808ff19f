import pytest

from scripts.browser import chromium, firefox
from tests.writers.page.records import deal, page_of
from tests.writers.page.tab import DESKTOP, Tab

_BROWSERS = {"chromium": chromium, "firefox": firefox}
_NOTE_FAULTS = """() => {
  window.faults = [];
  addEventListener("error", (event) => faults.push(event.message));
  addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
}"""


@pytest.fixture(
    scope="package", params=[pytest.param(name, marks=pytest.mark.slow) for name in _BROWSERS]
)
def browser(request):
    try:
        driver = _BROWSERS[request.param]()
    except FileNotFoundError as error:
        pytest.skip(str(error))
    with driver:
        driver.script.add_preload_script(function_declaration=_NOTE_FAULTS)
        yield driver


@pytest.fixture
def show(browser, tmp_path):
    """Opens the page of some (name, sentences), or a finished one. An error or request fails."""
    tab = Tab(browser, tmp_path / "page.html")
    browser.browser.set_download_behavior(allowed=True, destination_folder=str(tmp_path))

    def open_page(*documents, html=None, size=DESKTOP):
        tab.path.write_text(html or page_of(*documents), encoding="utf-8")
        tab.resize(size)
        browser.get(tab.path.as_uri())
        return tab

    yield open_page
    tab.run("localStorage.clear()")  # Chromium has one for all files
    tab.check()


@pytest.fixture
def review(show):
    """Opens a page, and starts its review at a word."""

    def start(*documents, at="sale", **options):
        page = show(*(documents or [("deal", deal())]), **options)
        page.choose(at)
        page.click("#review")
        return page

    return start
