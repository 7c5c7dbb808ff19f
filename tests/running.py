"""A small story, and ways to run the command on it as a user does."""

import os
import pty
import subprocess
import sys
import time
from contextlib import suppress

from click.testing import CliRunner

from impar.cli import main
from tests.sentences import conll2008, sentence

IMPAR = [sys.executable, "-m", "impar"]
PAPER = ["--profile", "paper"]
PATIENCE = 60  # seconds; reached only when something hangs


def sold(seller="company"):
    return sentence(
        f"The/DT/2/NMOD {seller}/NN/3/SBJ sold=sell/VBD/0/ROOT old/JJ/5/NMOD "
        "ships=ship/NNS/3/OBJ ././3/P",
        "3 sell.01 A0:2 A1:5",
    )


def sale():
    return sentence(
        "The/DT/2/NMOD sale/NN/3/SBJ pleased=please/VBD/0/ROOT us/PRP/3/OBJ ././3/P",
        "2 sale.01",
        "3 please.01 A0:2 A1:4",
    )


def story(seller="company"):
    """CoNLL-2008 in which "sale" takes its seller and its goods from the sentence before."""
    return conll2008(sold(seller), sale())


BAD_SENTENCE = conll2008(sentence("It/PRP/2/SBJ broke/VBD/9/ROOT"))  # a head out of range


def resolve(*arguments, stdin=None):
    """Run `impar resolve` with the paper's profile in this process."""
    result = CliRunner().invoke(main, ["resolve", *PAPER, *map(str, arguments)], input=stdin)
    assert "internal error" not in result.stderr, result.stderr
    return result


def run(*arguments, **options):
    """The same in a process of its own."""
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True} | options
    command = [*IMPAR, "resolve", *PAPER, *map(str, arguments)]
    return subprocess.run(command, timeout=PATIENCE, check=False, **options)


def on_terminal(*arguments):
    """What a run shows when its stderr is a terminal."""
    import termios

    screen, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    command = [*IMPAR, "resolve", *PAPER, *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=terminal):
        os.close(terminal)
        shown = b""
        with suppress(OSError):  # Linux ends a terminal with an error.
            while chunk := os.read(screen, 4096):
                shown += chunk
    os.close(screen)
    return shown.decode()


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.01)
    return found


def contents(folder):
    """The bytes of every file below a folder, hidden ones included."""
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in folder.rglob("*")
        if path.is_file()
    }
