"""Runs the commands on a page of the manual, and checks the output that it shows."""

import re
import shlex
import subprocess

from tests.conftest import CHECKOUT
from tests.running import IMPAR

_FIGURE = r"[-+]?\d+(?:\.\d+)?"


def blocks(page):
    """The language and the content of each block of code."""
    return re.findall(r"(?s)```(\w+)\n(.*?)```", (CHECKOUT / "docs" / page).read_text())


def run_in_shell(script):
    """`impar` stands for the code under test."""
    function = f'impar() {{ {shlex.join(IMPAR)} "$@"; }}'
    command = ["sh", "-ec", f"{function}\n{script}"]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def check_console(block, blur=lambda text: text):
    """A line `...` stands for any lines. `blur` removes what need not agree."""
    result = run_in_shell("\n".join(re.findall(r"(?m)^\$ (.*)", block)))
    shown = blur(re.sub(r"(?m)^\$ .*\n", "", block))
    pattern = r"(?:.*\n)*?".join(map(re.escape, re.split(r"(?m)^\.\.\.\n", shown)))
    printed = result.stdout + result.stderr
    assert re.fullmatch(pattern, blur(printed)), f"{block}\nreally prints\n{printed}"


def without_weights(text):
    """Less the figures and the lists of factors, which change whenever a model is refitted."""
    return re.sub(_FIGURE, "N", re.sub(r"(?:\w+ [-+][\d.]+(?:, )?)+", "FACTORS", text))


def follow_tutorial(page, capsys):
    """A `text` block is what the `python` block before it prints."""
    assert {kind for kind, _ in blocks(page)} == {"sh", "console", "python", "text"}
    for kind, block in blocks(page):
        if kind == "sh":
            result = run_in_shell(block)
            assert result.returncode == 0, result.stderr
        elif kind == "console":
            check_console(block, lambda text: re.sub(r"impar:[\w.]+\|", "impar:VERSION|", text))
        elif kind == "python":
            exec(block, {})
        else:
            assert capsys.readouterr().out == block
