"""A mail as programs save it (`.eml`): its main headers, and then its text. See docs/text.md."""

from collections.abc import Iterator
from email import message_from_bytes, policy
from email.errors import InvalidBase64LengthDefect, StartBoundaryNotFoundDefect
from email.message import EmailMessage, MIMEPart
from itertools import chain
from pathlib import Path

from impar.documents import Document, Segment
from impar.errors import ImparError
from impar.files.decoding import decoded, split_lines
from impar.files.limits import MAX_MAIL, MAX_MARKUP
from impar.files.sources import Source, as_source
from impar.readers.reading import Format, Reading

_HEADERS = ("From", "To", "Cc", "Date", "Subject")
_SAVE_AGAIN = "save the message again from the mail program"


def mail_text(source: Source | str | Path, encoding: str = "utf-8") -> str:
    """The text that a mail's `characters` count. `encoding` is for parts that name no charset."""
    return "".join(text for text, _ in _texts(as_source(source), encoding))


def _read(reading: Reading) -> Iterator[Document]:
    from impar.readers.text.plain import read_plain
    from impar.readers.text.web_page import read_html

    parts, start = [], 0
    for text, is_html in _texts(reading.source, reading.options.encoding):
        segments = read_html(text, reading.place) if is_html else read_plain(split_lines([text]))
        parts.append(_shifted(segments, start))
        start += len(text)
    yield Document(reading.name, iter(()), chain.from_iterable(parts))


def _shifted(segments: Iterator[Segment], by: int) -> Iterator[Segment]:
    for each in segments:
        yield each._replace(starts=[by + n for n in each.starts], ends=[by + n for n in each.ends])


def _texts(source: Source, encoding: str) -> list[tuple[str, bool]]:
    """The headers and each part of the body, with whether it is HTML."""
    place = str(source)
    try:
        message = _message(source)
        values = [(key, " ".join(str(message.get(key, "")).split())) for key in _HEADERS]
        parts = list(_body(message, place))
    except (RecursionError, IndexError, AttributeError, ValueError):  # from the library's parser
        raise ImparError("this mail is malformed", _SAVE_AGAIN, place) from None
    header = "".join(f"{key}: {value}\n" for key, value in values if value)
    if not header and "Content-Type" not in message:
        cause = "this does not start with the headers of a mail"
        raise ImparError(cause, "for prose, give --input-format text", place)
    texts = [(f"{header}\n", False)]
    texts += [(_text(p, encoding, place), p.get_content_subtype() == "html") for p in parts]
    if sum(len(text) for text, _ in texts) > MAX_MARKUP:
        cause = f"the text of this mail is past the limit of {MAX_MARKUP:,} characters"
        raise ImparError(cause, "save it as plain text", place)
    return texts


def _message(source: Source) -> EmailMessage:
    data = bytearray()
    for chunk in decoded(source, "latin-1"):  # which keeps each byte, as the parts have charsets
        data += chunk.encode(source.encoding or "latin-1")
        if len(data) > MAX_MAIL:
            cause = f"this mail is past the limit of {MAX_MAIL:,} bytes"
            raise ImparError(cause, "save it without its attachments", str(source))
    return message_from_bytes(data.removeprefix(b"\xef\xbb\xbf").lstrip(), policy=policy.default)


def _body(part: MIMEPart, place: str) -> Iterator[MIMEPart]:
    """Unlike `get_body`, this keeps the text that follows an inline picture."""
    kind = part.get_content_type()
    if kind in ("multipart/encrypted", "application/pkcs7-mime", "application/x-pkcs7-mime"):
        raise ImparError("this mail is encrypted", "save it decrypted", place)
    if any(isinstance(defect, StartBoundaryNotFoundDefect) for defect in part.defects):
        raise ImparError("the parts of this mail cannot be found", _SAVE_AGAIN, place)
    if part.is_attachment() or part.get_filename():
        return
    if kind in ("text/plain", "text/html"):
        yield part
    elif part.get_content_maintype() == "multipart":
        bodies = [list(_body(each, place)) for each in part.iter_parts()]
        if kind == "multipart/alternative":
            written = [body for body in bodies if any(str(p.get_payload()).strip() for p in body)]
            bodies = sorted(written, key=lambda body: body[0].get_content_subtype() == "html")[:1]
        yield from chain.from_iterable(bodies)


def _text(part: MIMEPart, encoding: str, place: str) -> str:
    charset = part.get_content_charset("us-ascii")
    is_named = charset != "us-ascii"
    data = part.get_payload(decode=True)
    if not isinstance(data, bytes) or any(
        isinstance(defect, InvalidBase64LengthDefect) for defect in part.defects
    ):
        raise ImparError("the base64 text of this mail is cut short", _SAVE_AGAIN, place)
    try:
        text = data.decode(charset if is_named else encoding)
    except (LookupError, ValueError):
        cause = f"the text of this mail cannot be read as {charset if is_named else encoding}"
        remedy = "mend its charset" if is_named else "name its encoding, as in --encoding cp1252"
        raise ImparError(cause, remedy, place) from None
    return text.replace("\r\n", "\n").removesuffix("\n") + "\n"


MAIL: Format = Format(
    ("eml",), lambda reading: reading.source.suffix in MAIL.suffixes, _read, suffixes=(".eml",)
)
