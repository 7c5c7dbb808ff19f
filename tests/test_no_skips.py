import subprocess
import sys

import pytest

from tests.conftest import CHECKOUT


@pytest.mark.parametrize(
    ("code", "options", "status"),
    [
        ("def test_b(): pytest.skip()", [], 0),
        ("def test_b(): pytest.skip()", ["--no-skips"], 1),
        ("pytest.importorskip('no_such_module')", ["--no-skips"], 1),
        ("def test_b(): assert pytest", ["--no-skips"], 0),
    ],
)
def test_a_skip_fails_the_run_on_request(save, tmp_path, code, options, status):
    save("conftest.py", (CHECKOUT / "tests/no_skips.py").read_text())
    save("test_a.py", "def test_a(): assert __name__")
    save("test_b.py", f"import pytest\n{code}")
    command = [sys.executable, "-m", "pytest", *options]
    environment = {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, check=False)
    assert done.returncode == status, done.stdout
