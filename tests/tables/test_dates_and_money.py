from datetime import date
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from impar.documents import Sentence
from impar.events.datelines import with_dates
from impar.records import Event, ResolvedSentence
from impar.tables.dates import document_date, iso_date
from impar.tables.money import find_sums
from impar.tables.values import typed

THURSDAY = date(2019, 3, 14)


@pytest.mark.parametrize(
    ("phrase", "status", "expected"),
    [
        ("on 3 May 2017", "possible", "2017-05-03"),
        ("in August 2011", "happened", "2011-08"),
        ("in 1997", "happened", "1997"),
        ("on 2018-02-01", "happened", "2018-02-01"),
        ("on 25/02/2018", "happened", "2018-02-25"),
        ("on 01/02/2018", "happened", ""),
        ("on 25/02/18", "happened", ""),
        ("yesterday afternoon", "happened", "2019-03-13"),
        ("this morning", "happened", "2019-03-14"),
        ("at 3 p.m. tomorrow", "planned", "2019-03-15"),
        ("last month", "happened", "2019-02"),
        ("in June last year", "happened", "2018-06"),
        ("three days ago", "happened", "2019-03-11"),
        ("on Tuesday", "happened", "2019-03-12"),
        ("on Tuesday", "planned", "2019-03-19"),
        ("on Tuesday", "possible", ""),
        ("last Friday", "happened", "2019-03-08"),
        ("last Tuesday", "happened", ""),
        ("next Tuesday", "planned", ""),
        ("on Nov. 6", "happened", "2018-11-06"),
        ("on 2nd June", "planned", "2019-06-02"),
        ("in April", "happened", ""),
        ("by June", "planned", ""),
        ("since 2015", "happened", ""),
        ("before yesterday", "happened", ""),
        ("in 2015 and 2016", "happened", ""),
        ("on 30 February 2018", "happened", ""),
        ("on the 9th", "happened", ""),
        ("last week", "happened", ""),
    ],
)
def test_a_time_in_iso_form(phrase, status, expected):
    assert iso_date(phrase, THURSDAY, status) == expected


def test_a_date_without_a_year_needs_the_documents_and_no_rival():
    assert iso_date("on March 3", None, "happened") == ""
    assert iso_date("on March 3", THURSDAY, "happened", {"2011"}) == ""


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("14 Mar 2019", THURSDAY),
        ("2019-03-14T23:30:00-05:00", THURSDAY),
        ("Thu, 14 Mar 2019 11:26:00 +0000", THURSDAY),
        ("3/14/2019", THURSDAY),
        ("3/4/2019", None),
        ("March 2019", None),
        ("NaT", None),
        ("", None),
    ],
)
def test_the_date_of_a_document(written, expected):
    assert document_date(written) == expected


def dates_of(lines, given=""):
    sentences = [
        ResolvedSentence(Sentence(n, line.split()), [], [Event("", "", None, "", "", [], None)])
        for n, line in enumerate(lines)
    ]
    return [each.events[0].document_date for each in with_dates(sentences, given)]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Date: Thu, 14 Mar 2019 11:26", "14 Mar 2019"),
        ("From: Ana Sent: Monday 5 December 2022 07:41", "5 December 2022"),
        ("ROTTERDAM, March 11, 2019 - Nordvik agreed.", "March 11, 2019"),
        ("OSLO, Nov. 2, 2020 (Wire) - Nordvik agreed.", "Nov. 2, 2020"),
        ("Friday, March 4, 2005", "March 4, 2005"),
        ("Ana Ruiz wrote on 2 March 2021:", "2 March 2021"),
        ("On March 4, 2005, Nordvik agreed.", None),
        ("The lease ends on 4 March 2025.", None),
        ("Due date: 4 March 2025", None),
    ],
)
def test_a_dateline_or_a_header_dates_the_records(line, expected):
    assert dates_of([line, "It rained."]) == [expected, expected]


def test_a_field_outranks_the_header_but_not_a_quoted_message():
    lines = ["Date: 14 Mar 2019", "On 12 Mar 2019, at 20:03, Ana wrote:"]
    assert dates_of(lines, "2019-03-15") == ["2019-03-15", "12 Mar 2019"]


@pytest.mark.parametrize(
    ("text", "value", "currency", "per"),
    [
        ("$48 million", "48000000", "USD", ""),
        ("612 million euros", "612000000", "EUR", ""),
        ("about £7.5m", "7500000", "GBP", ""),
        ("EUR 6,880", "6880", "EUR", ""),
        ("€1.234,56", "1234.56", "EUR", ""),
        ("1.418 EUR", None, "EUR", ""),
        ("Rs. 2,40,000", "240000", "", ""),
        ("C$10 million", "10000000", "CAD", ""),
        ("5 Canadian dollars", "5", "CAD", ""),
        ("half a million dollars", "500000", "USD", ""),
        ("Eight thousand four hundred", "8400", "", ""),
        ("three ten", None, "", ""),
        ("50 cents a share", "0.5", "", "share"),
        ("$46-a-share", "46", "USD", "share"),
        ("between $40 and $115", None, "USD", ""),
        ("$40 to $50 million", None, "USD", ""),
        ("up to $5", None, "USD", ""),
    ],
)
def test_a_sum(text, value, currency, per):
    [found] = find_sums(text)
    assert text[found.start : found.end] == text
    assert (found.value, found.currency, found.per) == (value and Decimal(value), currency, per)


@pytest.mark.parametrize("text", ["30 pounds of coffee", "40 shares", "12%", "2019", "attention"])
def test_what_is_not_money(text):
    assert typed(text, "money") is None


PIECES = "$ € 1 000 2019 , . / - : m million to and the of 's ( May last ago days 31st USD a one"


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([*PIECES.split(), " ", " ", " "]), max_size=9).map("".join))
def test_any_phrase_gives_a_part_of_itself_or_nothing(text):
    for kind in ("party", "money", "thing"):
        assert (value := typed(text, kind)) is None or value.text in text
    day = iso_date(text, THURSDAY, "happened")
    assert not day or date.fromisoformat(f"{day}-01-01"[:10])
