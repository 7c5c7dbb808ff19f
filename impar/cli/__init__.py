"""The `impar` command: its table of subcommands, and how each kind of failure ends."""

import atexit
import gc
import os
import signal
import sys
from importlib import import_module

import click

from impar.cli.diagnostics import ExitStatus, say
from impar.errors import ImparError, out_of_memory
from impar.version import __version__

# Each names a module of this package that exposes a click `command`.
COMMANDS = (
    "resolve",
    "table",
    "lookup",
    "explain",
    "score",
    "evaluate",
    "split",
    "fit",
    "events",
    "cloze",
)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"{__name__}.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> None:
        # Unwinding, rather than dying on the spot, removes temporary files and stops workers.
        handler = signal.signal(signal.SIGTERM, lambda *_: sys.exit(ExitStatus.TERMINATED))
        try:
            super().invoke(ctx)
            _flush()
        except ImparError as error:
            say(f"error: {error}")
            ctx.exit(ExitStatus.FAILED)
        except MemoryError as error:
            error.__traceback__ = None  # It holds on to the memory that the message needs.
            say(f"error: {out_of_memory()}")
            ctx.exit(ExitStatus.FAILED)
        except BrokenPipeError:
            ctx.exit(ExitStatus.READER_LEFT)
        except OSError as error:
            say(f"error: {ImparError(error.strerror or str(error), source=error.filename)}")
            ctx.exit(ExitStatus.FAILED)
        except KeyboardInterrupt:
            say("interrupted")
            ctx.exit(ExitStatus.INTERRUPTED)
        except (click.ClickException, click.Abort, click.exceptions.Exit):
            raise
        except Exception as error:
            if sys.flags.dev_mode:
                raise
            say(f"internal error: {error!r}; for details, run it as: python -X dev -m impar ...")
            ctx.exit(ExitStatus.BUG)
        finally:
            _drop_unwritten_output()
            signal.signal(signal.SIGTERM, handler)


def _flush() -> None:
    if sys.stdout:  # It is None where the shell closed it.
        sys.stdout.flush()


def _drop_unwritten_output() -> None:
    """Python would try it again at exit, and print the same error with a traceback."""
    try:
        _flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="impar", message="%(prog)s %(version)s")
def main() -> None:
    """Find implicit arguments: the participants of an event that its sentence leaves unsaid.

    Start with `resolve`, which lists the events of a text with all their participants, or with
    `table`, which makes a row for each event of one kind. Give a command --help for its options.

    \b
    Examples:
      impar resolve article.conll --format text
      impar table news/ --schema deals -o deals.csv
    """
    # Sentences hold no cycles, and looking for some after every 700 objects costs 8% of a run.
    gc.set_threshold(20_000)
    # Python's last search for cycles takes a second once spaCy is loaded, and frees nothing of use.
    atexit.register(gc.freeze)
