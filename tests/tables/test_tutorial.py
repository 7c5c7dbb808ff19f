"""The tutorial's commands run, and print what it shows."""

import re
import shlex
import subprocess

import pytest

from tests.conftest import CHECKOUT
from tests.running import IMPAR

BLOCKS = re.findall(r"(?s)```(\w+)\n(.*?)```", (CHECKOUT / "docs/tutorial-tables.md").read_text())


def in_shell(script):
    function = f'impar() {{ {shlex.join(IMPAR)} "$@"; }}'
    command = ["sh", "-ec", f"{function}\n{script}"]
    return subprocess.run(command, capture_output=True, text=True, check=False)


@pytest.mark.slow
@pytest.mark.usefixtures("model")
def test_the_tutorial(capsys):
    assert {kind for kind, _ in BLOCKS} == {"sh", "console", "python", "text"}
    for kind, block in BLOCKS:
        if kind == "sh":
            result = in_shell(block)
            assert result.returncode == 0, result.stderr
        elif kind == "console":
            result = in_shell("\n".join(re.findall(r"(?m)^\$ (.*)", block)))
            assert result.stdout + result.stderr == re.sub(r"(?m)^\$ .*\n", "", block)
        elif kind == "python":
            exec(block, {})
        else:
            assert capsys.readouterr().out == block
