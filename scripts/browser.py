"""Drives the system's own Chromium and Firefox, headless, for the page's tests and scripts."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from selenium.webdriver.chrome.options import Options as ChromeOptions
from selenium.webdriver.chrome.service import Service as ChromeService
from selenium.webdriver.chrome.webdriver import WebDriver as Chrome
from selenium.webdriver.firefox.options import Options as FirefoxOptions
from selenium.webdriver.firefox.service import Service as FirefoxService
from selenium.webdriver.firefox.webdriver import WebDriver as Firefox
from selenium.webdriver.remote.webdriver import WebDriver

from scripts.figures import CHECKOUT

_GECKODRIVER = CHECKOUT / "build/geckodriver/bin"  # where .ci/run puts it


def chromium() -> Chrome:
    options = ChromeOptions()
    options.binary_location = _program("chromium")
    options.enable_bidi = True
    options.add_argument("--headless")
    options.add_argument("--disable-gpu")
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")  # Chromium does not start as root with one
    return Chrome(options, ChromeService(_program("chromedriver")))


def firefox() -> Firefox:
    options = FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox")
    options.enable_bidi = True
    options.add_argument("-headless")
    return Firefox(options, FirefoxService(_program("geckodriver")))


def _program(*names: str) -> str:
    """Its path. Selenium would try to download a program that it was not given."""
    folders = os.pathsep.join([*os.get_exec_path(), str(_GECKODRIVER)])
    for name in names:
        if path := shutil.which(name, path=folders):
            return path
    raise FileNotFoundError(f"{names[0]} is not on PATH; .ci/run shows how to install it")


def resize(browser: WebDriver, width: int, height: int, scale: float = 1) -> None:
    """Set the size of the page itself, which can be less than a window's least."""
    browser.browsing_context.set_viewport(
        context=browser.current_window_handle,
        viewport={"width": width, "height": height},
        device_pixel_ratio=scale,
    )


def next_frame(browser: WebDriver) -> None:
    """Wait until the page has been drawn."""
    browser.execute_async_script("requestAnimationFrame(() => setTimeout(arguments[0]))")


@contextmanager
def page_for(source: Path, *options: str, scale: float = 1) -> Iterator[tuple[Chrome, Path]]:
    """An empty Chromium, and the file that `impar resolve --format html` writes for `source`."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "page.html")
        resolve = [sys.executable, "-m", "impar", "resolve", str(source), *options]
        if status := subprocess.call([*resolve, "--format", "html", "-o", str(path)]):
            raise SystemExit(status)
        with chromium() as browser:
            resize(browser, 1280, 760, scale)
            yield browser, path
