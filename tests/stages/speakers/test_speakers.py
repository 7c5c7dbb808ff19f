import io
from itertools import count

import pytest

from impar.documents import Sentence, Turn
from impar.readers.text.plain import read_plain
from impar.stages.parse import parse_prose
from impar.stages.speakers import STAGE, Speakers
from impar.stages.speakers.messages import LOOK_AHEAD

pytestmark = pytest.mark.slow

HEADER = "From: Victor Osei <v@kelmor.com>\nTo: Helen Marsh\nSubject: Refund\n\n"
VICTOR, HELEN = "Victor Osei", "Helen Marsh"


@pytest.fixture
def read(model):
    return lambda text: list(STAGE.run(parse_prose(read_plain(io.StringIO(text)), model), None))


def at(sentences, word):
    return next(sentence for sentence in sentences if word in sentence.forms)[Speakers]


@pytest.mark.parametrize(
    ("text", "speaker", "addressee", "organisation"),
    [
        (f"{HEADER}I refunded you.", VICTOR, HELEN, ""),
        (f"{HEADER}I refunded you from the Kelmor account.", VICTOR, HELEN, "Kelmor"),
        (f"{HEADER}It is done.\n\n> I refunded you.", HELEN, VICTOR, ""),
        (f"{HEADER}> Any news?\n\nI refunded you.", VICTOR, HELEN, ""),
        (
            f"{HEADER}Done.\n\nOn Tue, Mar 5, 2024 at 9:14 AM Ann Lee <a@x.org>\n"
            "wrote:\n> I refunded you.",
            *("Ann Lee", VICTOR, ""),
        ),
        (
            f"{HEADER}Done.\n\n-----Original Message-----\nFrom: Marsh, Helen [mailto:h@x.org]\n"
            "Sent: Monday, March 4, 2024 9:14 AM\nTo: Victor Osei\n\nI refunded you.",
            *("Marsh, Helen", VICTOR, ""),
        ),
        (
            f"{HEADER}See below.\n\nBegin forwarded message:\n\nFrom: Ann Lee\n\nI refunded you.",
            *("Ann Lee", "", ""),
        ),
        ("From: Ann Lee\nTo: Victor Osei; Helen Marsh\n\nI refunded you.", "Ann Lee", "", ""),
        (
            "Dear Ms Marsh,\n\nWe refunded you.\n\nRegards,\n"
            "Victor Osei\nHead of Sales\nKelmor Ltd",
            *(VICTOR, "Ms Marsh", "Kelmor Ltd"),
        ),
        (
            "From: Kelmor Support <help@x.org>\n\nHi Helen,\n\nI refunded you.\n\nBest,\nVictor",
            *("Victor", "Helen", "Kelmor"),
        ),
        ("Sara Lindqvist: I have refunded you.", "Sara Lindqvist", "", ""),
        ("3/5/24, 9:14 AM - Sara: I refunded you\n3/5/24, 9:15 AM - Tom: ok", "Sara", "Tom", ""),
        ("[09:14] <sara> hi\n[09:15] <tomk> hi\n[09:16] <sara> i refunded you", "sara", "tomk", ""),
        ("Sara Lindqvist  9:14 AM\n@tomk I refunded you", "Sara Lindqvist", "tomk", ""),
        (
            "Sara (Kelmor): Thanks, Tom. We refunded you.\nSara (Kelmor): Bye.",
            "Sara",
            "Tom",
            "Kelmor",
        ),
        (
            "Helen Marsh talks to Victor Osei\n\nHM: Did you pay?\n"
            "VO: I refunded you.\nHM: Good.\nVO: Yes.",
            *(VICTOR, HELEN, ""),
        ),
        (
            "Band > #tour\n\nsara — Today at 9:14\nits off. i refunded you\n\n"
            "tomk — Today at 9:15\nok. thanks",
            "sara",
            "tomk",
            "",
        ),
        (
            "You said (7:48 pm):\nI refunded you.\n\nSara said (7:51 pm):\nThanks, Mr Osei.",
            "Mr Osei",
            "Sara",
            "",
        ),
        (
            "28 Nov, Complaints (Olumide)\nI refunded you.\n\n21 Nov, Customer\nI paid.",
            "Olumide",
            "Customer",
            "",
        ),
        ("From: Sara at Kelmor\n\nWe refunded it.", "Sara", "", "Kelmor"),
        (f"{HEADER.replace('Refund', 'Re: We refunded you')}Thank you.", "", "", ""),
        ("I refunded it.\n\nIn haste,\nVictor Osei\nPolicy no. 5", VICTOR, "", ""),
        ("I refunded it, so we are quits.\n\nRuaridh", "Ruaridh", "", ""),
        ("S: Sore.\n\nA: I refunded her.\n\nP: Rest.\n\nVictor Osei, Nurse", VICTOR, "", ""),
        ("Q: Did you pay?\nA: I refunded you.", "", "", ""),
        (f'{HEADER}The bank said, "We refunded you."', "", "", ""),
        ("Kelmor refunded the fee.\n\nPress contact:\nVictor Osei", "", "", ""),
        ("I refunded it.\n\nWith respect,\n\nVictor Osei\nPolicy no. 5.", VICTOR, "", ""),
        ("Kelmor Airways cuts its fares\n\nIt refunded the fee.", "", "", ""),
        ("Kelmor Airways\n\nWe refunded the fee.", "", "", "Kelmor Airways"),
        ("Status: I refunded the fee.", "", "", ""),
        ("Owner: Helen Marsh\nVerdict: we refunded the fee.", "", "", ""),
        ("Sara Lindqvist: we will win\n\nThe club refunded the fee.", "", "", ""),
        ("Chapter One\n\nI refunded the fee.\n\nSara Lindqvist\n\nShe came at noon.", "", "", ""),
    ],
)
def test_the_parties(read, text, speaker, addressee, organisation):
    assert at(read(text), "refunded")[:3] == (speaker, addressee, organisation)


def test_a_name_says_where_it_stands(read):
    sentences = read("Hi Helen,\n\nI refunded you.\n\nBest,\nVictor Osei")
    found = at(sentences, "refunded")
    places = [found.speaker_mention, found.addressee_mention]
    assert [sentences[index].forms[token] for index, token in places] == ["Osei", "Helen"]


@pytest.mark.parametrize(
    ("text", "labels"),
    [
        ("LONDON, April 10, 2025 - Orvane denied it.", "LONDON , April 10 , 2025 -"),
        ("Incident report\n\nSummary. The team deployed it.", "Incident report Summary ."),
        ("From: Victor Osei\nSubject: Re: Kelmor\n\nI paid.", "From : Subject : Re :"),
        ("09:14 Sara: I paid.", "09:14 :"),
    ],
)
def test_labels_leave_out_the_names(read, text, labels):
    assert [s.forms[t] for s in read(text) for t in sorted(s[Speakers].labels)] == labels.split()


def test_the_turn_of_the_input_wins(model):
    sentences = parse_prose(read_plain(io.StringIO(f"{HEADER}I refunded you.")), model)
    found = STAGE.run((sentence.add(Turn("Ann", "Bo")) for sentence in sentences), None)
    assert at(found, "refunded")[:2] == ("Ann", "Bo")


def test_only_prose_is_read_ahead_and_not_far(read):
    indices = count()
    next(STAGE.run((Sentence(index, ["Go"]) for index in indices), None))
    assert next(indices) == 1
    (prose,), indices = read("It rained."), count()
    next(STAGE.run((prose for _ in indices), None))
    assert next(indices) <= 2 * LOOK_AHEAD + 1
