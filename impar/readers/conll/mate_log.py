"""What mate-tools logs to stdout, where it mixes with the rows."""

import re
from functools import cache

from impar.resources import load_yaml

CLEAN_STREAM = "keep the log of mate-tools apart: java ... -out /dev/fd/3 3>&1 1>/dev/null"
# Stands for a line end that was taken out of a row, and still counts. No input holds a NUL.
PROGRESS_MARK = "\0"

_PROGRESS = re.compile(r"^(?!#)(.*?)(?:Processing|Parsing) sentence \d+\n", re.MULTILINE)


def mark_progress(text: str) -> str:
    """Mend the rows that a progress message cut in two, at any character."""
    return _PROGRESS.sub(rf"\1{PROGRESS_MARK}", text) if "ing sentence " in text else text


def is_log_line(line: str) -> bool:
    """Whether this is one of the lines that come before or after the rows."""
    return _log_line().match(line) is not None


@cache
def _log_line() -> re.Pattern[str]:
    return re.compile("|".join(load_yaml("readers.yaml")["mate_log"]))
