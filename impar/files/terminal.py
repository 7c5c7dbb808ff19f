"""Users' text as a terminal may be shown it."""

import re

# C0 but for the tab, DEL, C1, and the marks that reorder the rest of a line.
_CONTROL = re.compile("[\0-\x08\n-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def escape_controls(line: str) -> str:
    """The line with each control character spelt as in Python, so that no terminal obeys it."""
    return _CONTROL.sub(lambda control: ascii(control[0])[1:-1], line)
