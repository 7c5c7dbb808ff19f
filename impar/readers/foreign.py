"""Formats that are refused by name, so that none of them is taken for prose."""

import re
from collections.abc import Iterator
from itertools import dropwhile, islice

from impar.documents import Document
from impar.errors import ImparError
from impar.readers.reading import Format, Reading, is_comment
from impar.readers.tags.layouts import tag_layout

_ENOUGH = 200  # lines
_CONVERT = "convert it to CoNLL-U, or give its words with --input-format tokens"
_PAGE = re.compile(r"(?is)(<\?xml[^>]*>\s*)?(?><!--.*?-->\s*)*+<(!doctype\s+html|html)\b")
_HEADER = re.compile(
    r"(?i)(from|to|date|subject|received|return-path|delivered-to|message-id|mime-version"
    r"|x-[\w-]+): "
)
_ENCODED = re.compile(
    r"(?i)content-(type: *multipart/|transfer-encoding: *(base64|quoted-printable))"
)
_FOREIGN = (
    (
        r"(?s)(<\?xml[^>]*>\s*)?(<!--.*?-->\s*)?(<!DOCTYPE\s+|<)[NK]AF\b",
        "NAF XML",
        "use the CoNLL-2009 output of mate-tools, or give its raw text with --input-format text",
    ),
    (
        r"<(\?xml|!DOCTYPE|!doctype)\b",
        "XML",
        "give its text alone, with --input-format text",
    ),
    (r"\(\s*(ROOT|TOP)?\s*\([A-Z]+[-=\w]*\s+\(", "a file of Penn Treebank trees", _CONVERT),
    # Unlike other documents, these two can be all ASCII.
    (r"%PDF-\d", "a PDF file", "extract its text, as with pdftotext"),
    (r"\{\\rtf", "an RTF file", "save it as plain text"),
)


def refusal(reading: Reading) -> ImparError | None:
    """The error for an input in a format that we know, but do not read."""
    number, start = reading.first_line
    if start.startswith("%%#DOC") or (start and tag_layout(start)):
        cause = "these are SuperSenseTagger tags, without a parse"
        remedy = "name the parsed file as the input, and this one with --tags"
        return ImparError(cause, remedy, reading.place, number)
    if start.startswith("<") and reading.options.markup:
        return None
    if start.startswith(("<", "(")):  # Markup and trees may break their lines anywhere.
        lines = dropwhile(is_comment, (line for _, line in reading.opening()))
        start = "\n".join(islice(lines, _ENOUGH))
    if _PAGE.match(start):
        cause = "this starts like a web page, but no extension or option says that it is HTML"
        remedy = "give --markup html, or --input-format text to read its tags as words"
        return ImparError(cause, remedy, reading.place, number)
    if _HEADER.match(start) and _is_encoded_mail(reading):
        cause = "this starts like a saved mail, but no extension or option says that it is one"
        remedy = "give --input-format eml, or --input-format text to read it undecoded"
        return ImparError(cause, remedy, reading.place, number)
    for pattern, name, remedy in _FOREIGN:
        if re.match(pattern, start):
            return ImparError(f"this is {name}", remedy, reading.place, number)
    return None


def _is_encoded_mail(reading: Reading) -> bool:
    lines = (line for _, line in islice(reading.opening(), _ENOUGH))
    return any(map(_ENCODED.match, lines))


def refuse(reading: Reading) -> Iterator[Document]:
    """Raise the refusal, if there is one."""
    if error := refusal(reading):
        raise error
    return iter(())


FOREIGN = Format((), lambda reading: refusal(reading) is not None, refuse)
