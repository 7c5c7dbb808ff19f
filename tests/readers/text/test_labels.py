import io
import random

import pytest

from impar.readers.text.plain import read_plain


def segments(text):
    return list(read_plain(io.StringIO(text, newline="")))


def labels(text):
    return [(s.layout.label, s.layout.name) for s in segments(text) if s.layout.label]


@pytest.mark.parametrize(
    ("label", "kind", "name"),
    [
        ("Sara Lindqvist: ", "turn", "Sara Lindqvist"),
        ("[12/03/2024, 09:14:02] Sara: ", "turn", "Sara"),
        ("3/12/24, 9:14\u202fPM - Sara Lindqvist: ", "turn", "Sara Lindqvist"),
        ("12/03/2024, 09:14 - +44 7700 900123: ", "turn", "+44 7700 900123"),
        ("[09:14] <sara_l> ", "turn", "sara_l"),
        ("<sara> ", "turn", "sara"),
        ("09:14:02 From Sara Lindqvist to Everyone: ", "turn", "Sara Lindqvist"),
        ("Sara Lindqvist  9:14 AM\n", "turn", "Sara Lindqvist"),
        ("Sara — Today at 9:14 AM\n", "turn", "Sara"),
        ("Sara said (7:48 pm):\n", "turn", "Sara"),
        ("28 Nov, Complaints (Sara)\n", "turn", "Complaints (Sara)"),
        ("09:14\tMs. Tsai\t", "turn", "Ms. Tsai"),
        ("Speaker 2 (00:14): ", "turn", "Speaker 2"),
        ("<v Sara Lindqvist>", "turn", "Sara Lindqvist"),
        ("MS. LINDQVIST: ", "turn", "MS. LINDQVIST"),
        ("A: ", "turn", "A"),
        ("00:00:01.000 --> 00:00:04.000\n", "timestamp", ""),
        ("[00:14] ", "timestamp", ""),
        ("LONDON, April 10, 2025 - ", "dateline", ""),
        ("NEW YORK (Reuters) - ", "dateline", ""),
        ("Austin, Texas, May 3, 2021 /PRNewswire/ -- ", "dateline", ""),
        ("Summary. ", "heading", ""),
        ("Root cause: ", "heading", ""),
        ("Subject: RE: Fwd: ", "subject", ""),
        ("To: Ann Lee,\n  Bo Ek\n", "recipient", "Ann Lee, Bo Ek"),
        ("Dear Mr. Ek,\n", "greeting", "Mr. Ek"),
        ("---------- Forwarded message ---------\n", "divider", ""),
        (
            "On Tue, Mar 5, 2024 at 9:14 AM Ann Lee <a@x.org>\nwrote:\n",
            "attribution",
            "Ann Lee <a@x.org>",
        ),
        ("On 3/5/24 9:14 AM, Ann Lee wrote:\n", "attribution", "Ann Lee"),
        ("On 2024-03-05, a1@x.org wrote:\n", "attribution", "a1@x.org"),
    ],
)
def test_a_label_stands_apart_from_what_follows(label, kind, name):
    first, second = segments(f"{label}We sold the mill.\n")
    assert (first.layout.label, first.layout.name) == (kind, name)
    assert (second.text.strip(), second.opens_sentence) == ("We sold the mill.", True)
    assert second.starts[0] == len(label)


@pytest.mark.parametrize(
    "text",
    [
        "The board met on Monday and heard a long report from\nSara Lindqvist: it was bad.",
        "The union said that the talks had one remaining\nproblem: the pay.",
        "The ferry leaves the harbour every morning at\n10:30 Eastern time.",
        "Harbor Foods\nagreed to sell it.",
        "He said: we sold it.",
        "IBM - which sold the unit - made no comment.",
        "We need:\n- Apples\n- Pears",
        "J. Smith sold it.",
    ],
)
def test_prose_has_no_labels(text):
    assert labels(text) == []


def test_each_line_of_a_signature_stands_apart():
    found = labels("It is paid.\n\nKind regards,\nAnn Lee\nAcme Ltd\n")
    assert found == [("closing", ""), ("name", "Ann Lee"), ("name", "Acme Ltd")]


def test_labels_lose_no_character_and_keep_its_place():
    parts = ["Ann: ", "[09:14] ", "From: ", "To: Bo,", "On 3 May 2020, Bo", " wrote:", "Summary. "]
    parts += ["\n", "\r\n", "\n\n", "we sold it", " Thanks,", "OSLO - ", "Subject: ", " ", "Bo Ek"]
    generator = random.Random(1)
    for _ in range(300):
        text = "".join(generator.choices(parts, k=12))
        kept = [pair for s in segments(text) for pair in zip(s.starts, s.text, strict=True)]
        assert [p for p in kept if p[1].strip()] == [p for p in enumerate(text) if p[1].strip()]
