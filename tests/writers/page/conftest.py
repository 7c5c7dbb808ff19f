import shutil

import pytest

from tests.writers.page.records import page_of


@pytest.fixture(scope="package")
def browser():
    playwright = pytest.importorskip("playwright.sync_api")
    executable = shutil.which("chromium")
    if executable is None:
        pytest.skip("chromium is not on PATH")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=executable)


@pytest.fixture
def show(browser, tmp_path):
    """Opens the page of some (name, sentences), or a finished one. An error or request fails."""
    path = tmp_path / "page.html"
    page = browser.new_page()
    page.set_default_timeout(20_000)
    faults, requests = [], set()
    page.on("pageerror", lambda error: faults.append(error.message))
    page.on("console", lambda message: faults.append(message.text))
    page.on("request", lambda request: requests.add(request.url))

    def open_page(*documents, html=None):
        path.write_text(html or page_of(*documents), encoding="utf-8")
        page.goto(path.as_uri())
        return page

    yield open_page
    page.close()
    assert faults == []
    assert requests == {path.as_uri()}
