"""Every format that is read, and the choice among them."""

from collections.abc import Callable

from impar.errors import ImparError
from impar.files.sources import Source
from impar.readers.collection import DELIMITED, JSON
from impar.readers.conll.reader import CONLL
from impar.readers.conll.table import quote
from impar.readers.event_records import EVENT_RECORDS
from impar.readers.foreign import FOREIGN
from impar.readers.mail import MAIL
from impar.readers.options import ReadOptions
from impar.readers.own_output import OWN_OUTPUT
from impar.readers.reading import Format, Reading
from impar.readers.span_roles.allennlp import ALLENNLP
from impar.readers.span_roles.conll2005 import CONLL2005
from impar.readers.span_roles.conll2012 import CONLL2012
from impar.readers.span_roles.hanlp import HANLP
from impar.readers.text import HTML, MARKDOWN, TEXT, TOKENS

# The first to recognise an input reads it, so the surer tests come first and prose comes last.
FORMATS = (
    EVENT_RECORDS,
    MAIL,  # before any test decodes the file, since a mail names its own charsets
    OWN_OUTPUT,
    MARKDOWN,
    HTML,
    ALLENNLP,
    HANLP,
    CONLL2012,
    CONLL2005,
    FOREIGN,
    JSON,
    DELIMITED,
    CONLL,
    TOKENS,
    TEXT,
)


def start_reading(
    source: Source, options: ReadOptions, on_skip: Callable[[ImparError], None]
) -> tuple[Format, Reading]:
    """The format that the options name, or else the one that recognises the input."""
    named = [each for each in FORMATS if options.input_format in each.names]
    reading = Reading(source, options, on_skip)
    for found in named or (each for each in FORMATS if each.recognises(reading)):
        reading.max_line = found.max_line
        return found, reading
    # A pipe has no extension to say that it is prose.
    if options.markup or (source.is_pipe and not source.suffix):
        reading.max_line = TEXT.max_line
        return TEXT, reading
    reading.check_opening()
    number, line = reading.first_line
    cause = f"{quote(line)} is not a row of CoNLL, nor the start of another format that impar reads"
    raise ImparError(cause, "for prose, give --input-format text", reading.place, number)
