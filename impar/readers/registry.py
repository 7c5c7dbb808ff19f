"""Every format that is read, and the choice among them."""

from collections.abc import Callable

from impar.errors import ImparError
from impar.files.limits import MAX_LINE
from impar.files.sources import Source
from impar.readers.collection import DELIMITED, JSON_LINES
from impar.readers.conll.family import CONLL
from impar.readers.conll.table import quote
from impar.readers.foreign import FOREIGN
from impar.readers.options import ReadOptions
from impar.readers.own_output import OWN_OUTPUT
from impar.readers.reading import Format, Reading
from impar.readers.text import TEXT, TOKENS

# The first to recognise an input reads it, so the surer tests come first and prose comes last.
FORMATS = (OWN_OUTPUT, FOREIGN, JSON_LINES, DELIMITED, CONLL, TOKENS, TEXT)


def start_reading(
    source: Source, options: ReadOptions, on_skip: Callable[[ImparError], None]
) -> tuple[Format, Reading]:
    """The format that the options name, or else the one that recognises the input."""
    named = [each for each in FORMATS if options.input_format in each.names]
    likely = named or [each for each in FORMATS if source.suffix in each.suffixes]
    max_line = max((each.max_line for each in likely), default=MAX_LINE)
    reading = Reading(source, options, on_skip, max_line)
    for found in named or (each for each in FORMATS if each.recognises(reading)):
        return found, reading
    number, line = reading.first_line
    cause = f"{quote(line)} is not a row of CoNLL-2008, CoNLL-2009 or CoNLL-U"
    raise ImparError(cause, "for prose, give --input-format text", reading.place, number)
