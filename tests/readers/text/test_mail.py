from email.message import EmailMessage

import pytest

from impar.errors import ImparError
from impar.readers import ReadOptions, read_documents
from impar.readers.folders import find_inputs
from impar.readers.mail import mail_text
from impar.report import Report

BODY = "I refunded £40 to the café."
HEADER = ["From: Zoë Lee <z@x.org>", "To: Bo Ek <b@x.org>", "Subject:", "Café"]


def mail(body=BODY, **settings):
    message = EmailMessage()
    message["Received"] = "from a by b"
    message["From"], message["To"] = "Zoë Lee <z@x.org>", "Bo Ek <b@x.org>"
    message["Subject"] = "Café"
    message.set_content(body, **settings)
    return message


@pytest.fixture
def read(tmp_path):
    def read(message, name="a.eml", **options):
        path = tmp_path / name
        path.write_bytes(bytes(message))
        (document,) = read_documents(path, ReadOptions(**options))
        segments = list(document.segments)
        whole = mail_text(path, options.get("encoding", "utf-8"))
        assert all(whole[s.starts[0] : s.ends[-1]].split() == s.text.split() for s in segments)
        return [segment.text.strip() for segment in segments]

    return read


@pytest.mark.parametrize("cte", ["8bit", "quoted-printable", "base64"])
@pytest.mark.parametrize("charset", ["utf-8", "iso-8859-1"])
def test_headers_and_text_are_decoded(read, cte, charset):
    assert read(mail(cte=cte, charset=charset)) == [*HEADER, BODY]


def test_the_plain_part_is_read_without_attachments(read):
    message = mail()
    message.add_alternative("<p>Other words.</p>", subtype="html")
    message.add_attachment("Attached words.", filename="notes.txt")
    message.add_attachment(b"\0\1", "image", "png", disposition="inline")
    message.add_attachment("After the picture.", disposition="inline")
    assert read(message) == [*HEADER, BODY, "After the picture."]


def test_html_serves_where_the_plain_part_is_empty(read):
    message = mail("")
    message.add_alternative(f"<style>p {{}}</style><p>{BODY}</p>", subtype="html")
    assert read(message) == [*HEADER, BODY]


def test_another_extension_needs_the_option(read):
    with pytest.raises(ImparError, match="saved mail"):
        read(mail(cte="base64"), "a.txt")
    assert read(mail(cte="base64"), "a.txt", input_format="eml") == [*HEADER, BODY]


def test_the_encoding_serves_where_no_charset_is_named(read):
    assert read(b"To: Bo\n\ncaf\xe9", encoding="cp1252") == ["To: Bo", "café"]


def test_a_folder_gives_its_mail(tmp_path):
    (tmp_path / "a.eml").write_bytes(bytes(mail(cte="8bit", charset="iso-8859-1")))
    assert [s.document for s in find_inputs([tmp_path], ReadOptions(), Report())] == ["a"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"We sold it.", "headers of a mail"),
        (b"To: Bo\n\ncaf\xe9", "as utf-8"),
        (b"To: Bo\nContent-Type: text/plain; charset=odd\n\nHi", "as odd"),
        (b"To: Bo\nContent-Transfer-Encoding: base64\n\nSGVsb", "cut short"),
        (b"To: Bo\nContent-Type: multipart/mixed; boundary=x\n\nHi", "cannot be found"),
        (b"To: Bo\nContent-Type: application/pkcs7-mime\n\nHi", "encrypted"),
    ],
)
def test_a_bad_mail_is_refused(read, data, cause):
    with pytest.raises(ImparError, match=cause):
        read(data)
