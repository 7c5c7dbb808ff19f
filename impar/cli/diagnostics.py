"""What the commands say on stderr, and the statuses that they end with."""

from enum import IntEnum

import click


class Status(IntEnum):
    """Exit statuses. Click itself ends with 2 after a wrong option."""

    FAILED = 1
    INCOMPLETE = 3  # ran to the end, but left out bad sentences or files
    INTERRUPTED = 130  # as a shell reports SIGINT
    READER_LEFT = 141  # as a shell reports SIGPIPE


def say(message: str) -> None:
    """Write one line to stderr."""
    click.echo(f"impar: {message}", err=True)
