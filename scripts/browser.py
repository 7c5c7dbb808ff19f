"""Opens the page of an input file in headless Chromium."""

import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, sync_playwright


@contextmanager
def page_for(source: Path, *options: str, scale: float = 1) -> Iterator[tuple[Page, Path]]:
    """An empty tab, and the file that `impar resolve --format html` writes for `source`."""
    executable = shutil.which("chromium")
    if executable is None:
        raise SystemExit("chromium is not on PATH; on Debian, run: apt-get install chromium")
    with TemporaryDirectory() as folder:
        path = Path(folder, "page.html")
        resolve = [sys.executable, "-m", "impar", "resolve", str(source), *options]
        if status := subprocess.call([*resolve, "--format", "html", "-o", str(path)]):
            raise SystemExit(status)
        with sync_playwright() as driver:
            browser = driver.chromium.launch(executable_path=executable, args=["--disable-gpu"])
            tab = browser.new_page(
                viewport={"width": 1200, "height": 760}, device_scale_factor=scale
            )
            yield tab, path
