"""From records to rows: types, sums, merging, status and evidence."""

from pathlib import Path

import pytest

from impar.tables import merging
from tests.tables.records import bought, event, implicit, rows

AGREED = "Harbor Foods agreed to sell its pizza business."
SELL = event(AGREED, "sell", "sell.01", "planned", 1, A0="Harbor Foods", A1="its pizza business")


def cells(found, *columns):
    return [tuple(row[column] for column in columns) for row in found]


def test_a_later_buyer_and_price_reach_the_row():
    sale = "The sale to Nordvik Group for $48 million closes soon."
    later = event(sale, "sale", "sell.01", "planned", 1, A2="Nordvik Group", A3="$48 million")
    [row] = rows("deals", SELL, later)
    assert cells([row], "status", "buyer", "seller", "asset", "price") == [
        ("planned", "Nordvik Group", "Harbor Foods", "its pizza business", "$48 million")
    ]
    assert (row["price_value"], row["price_currency"]) == (48_000_000, "USD")
    assert 0 < row["confidence"] < 1
    text = f"{AGREED} {sale}"
    assert (row["sentences"], row["text"]) == ([0, 1], text)
    for column, place in row["evidence"]["cells"].items():
        assert text[slice(*place["characters"])] == row[column]
    assert [mention["text"] for mention in row["evidence"]["mentions"]] == ["sell", "sale"]


def test_participants_that_agree_merge_mentions_without_an_instance():
    roles = {"A0": "Lund Holdings", "A1": "Harbor Foods", "A2": "Nordvik"}
    sold = event("Lund Holdings sold Harbor Foods to Nordvik.", "sold", "sell.01", **roles)
    assert cells(rows("deals", bought(), sold), "buyer", "seller") == [
        ("Nordvik Group", "Lund Holdings")
    ]


@pytest.mark.parametrize("instance", [None, 1])
def test_two_like_events_stay_two_even_if_they_share_an_instance(instance):
    found = rows(
        "deals", bought(instance=instance), bought(asset="Kestrel Mills", instance=instance)
    )
    assert cells(found, "asset") == [("Harbor Foods",), ("Kestrel Mills",)]


def test_a_bid_is_a_possible_deal_unless_the_text_says_more():
    roles = {"A0": "Nordvik Group", "A1": "Harbor Foods"}
    bid = event("Nordvik Group bid for Harbor Foods.", "bid", "bid.01", **roles)
    assert cells(rows("deals", bid), "status") == [("possible",)]
    assert cells(rows("deals", bought(), bid), "status") == [("happened",)]


def test_a_resale_is_another_deal():
    again = event(
        "Nordvik Group sold Harbor Foods.", "sold", "sell.01", A0="Nordvik Group", A1="Harbor Foods"
    )
    assert len(rows("deals", bought(), again)) == 2


def test_equal_payments_on_different_dates_stay_two():
    def paid(month):
        roles = {"A0": "Nordvik Group", "A1": "$500", "AM_TMP": month}
        return event(f"Nordvik Group paid $500 in {month}.", "paid", "pay.01", **roles)

    assert cells(rows("payments", paid("March"), paid("April")), "time") == [("March",), ("April",)]


def test_the_status_is_the_last_word_even_of_an_event_outside_the_schema():
    off = event("The deal fell through.", "deal", "deal.01", "negated", 1)
    assert cells(rows("deals", SELL, off), "status") == [("negated",)]
    assert rows("deals", SELL, off, statuses="happened,planned") == []


@pytest.mark.parametrize("status", ["generic", None])
def test_what_is_no_particular_event_makes_no_row(status):
    assert rows("deals", bought(status=status), min_confidence=0) == []


@pytest.mark.parametrize(
    ("sent", "amounts"),
    [("$500", ["$500"]), ("the money", ["the money"]), ("a letter", []), ("40 shares", [])],
)
def test_an_event_counts_only_with_the_column_that_it_needs(sent, amounts):
    roles = {"A0": "Nordvik Group", "A1": sent, "A2": "Ana Ruiz"}
    mention = event(f"Nordvik Group sent Ana Ruiz {sent}.", "sent", "send.01", **roles)
    assert [row["amount"] for row in rows("payments", mention, min_confidence=0)] == amounts


@pytest.mark.parametrize("buyer", ["The invoice", "It", "$5 million", "Last year"])
def test_a_party_is_a_person_or_an_organisation(buyer):
    assert cells(rows("deals", bought(buyer), min_confidence=0), "buyer") == [(None,)]


def test_a_cell_holds_the_name_and_a_coordination_stays_whole():
    it = {"text": "it", "entity": "Harbor Foods", "entity_confidence": 0.99}
    mention = event(
        "Ana Ruiz and Tom Berg bought it.", "bought", "buy.01", A0="Ana Ruiz and Tom Berg", A1=it
    )
    assert cells(rows("deals", mention), "buyer", "asset") == [
        ("Ana Ruiz and Tom Berg", "Harbor Foods")
    ]


def test_we_is_the_firm_that_it_was_before():
    we = {"text": "We", "entity": "Nordvik Group"}
    first = event("We grew.", "grew", "grow.01", A1=we)
    found = rows("deals", first, bought("We"), min_confidence=0)
    assert cells(found, "buyer") == [("Nordvik Group",)]


@pytest.mark.parametrize(
    "sentence",
    [
        "Nordvik Group bought Harbor Foods for $48 million.",
        "Nordvik Group bought Harbor Foods in a deal worth $48 million.",
        "Nordvik Group bought Harbor Foods, valued at $48 million.",
    ],
)
def test_a_sum_of_the_sentence_is_the_price(sentence):
    mention = event(sentence, "bought", "buy.01", A0="Nordvik Group", A1="Harbor Foods")
    [row] = rows("deals", mention)
    assert row["price"] == "$48 million"
    assert sentence[slice(*row["evidence"]["cells"]["price"]["characters"])] == "$48 million"


def test_a_sum_of_a_later_predicate_is_the_price_only_if_it_values_the_event():
    def price(verb, roleset):
        text = f"Nordvik Group will {verb} $48 million."
        later = event(text, verb, roleset, A0="Nordvik Group", A1="$48 million")
        return rows("deals", bought(), later)[0]["price"]

    assert (price("pay", "pay.01"), price("earn", "earn.01")) == ("$48 million", None)


@pytest.mark.parametrize(
    ("written", "post", "organisation"),
    [
        ("chairman of Nordvik Group", "chairman", "Nordvik Group"),
        ("Nordvik's chief executive", "chief executive", "Nordvik"),
        ("head of finance", "head of finance", None),
    ],
)
def test_a_post_gives_its_organisation(written, post, organisation):
    text = f"Ana Ruiz was appointed {written}."
    found = rows("appointments", event(text, "appointed", "appoint.01", A1="Ana Ruiz", A2=written))
    assert cells(found, "post", "organisation") == [(post, organisation)]


def test_the_table_applies_its_own_threshold_to_fillers():
    def seller(confidence, **settings):
        first = event("Lund Holdings grew.", "grew", "grow.01")
        mention = bought(A2=implicit("Lund Holdings", confidence))
        return rows("deals", first, mention, **settings)[0]["seller"]

    assert seller(0.97) == seller(0.97, min_confidence=0.6) == "Lund Holdings"
    assert seller(0.2, min_confidence=0.6) is None
    assert (seller(0.2, min_confidence=0), seller(0.1, min_confidence=0)) == ("Lund Holdings", None)


def test_the_time_is_read_against_the_date_of_the_document():
    text = "Nordvik Group bought Harbor Foods yesterday."
    mention = event(text, "bought", "buy.01", A0="Nordvik Group", AM_TMP="yesterday")
    assert cells(rows("deals", mention, date="1 March 2024"), "time", "date") == [
        ("yesterday", "2024-02-29")
    ]
    assert cells(rows("deals", mention), "time", "date") == [("yesterday", None)]


def test_a_dollar_has_no_currency_beside_another_dollar():
    text = "Nordvik Group paid $500 after it lost C$90."
    [row] = rows("payments", event(text, "paid", "pay.01", A0="Nordvik Group", A1="$500"))
    assert (row["amount_value"], row["amount_currency"]) == (500, None)


def test_a_schema_of_other_events_needs_no_code():
    Path("suits.yaml").write_text(
        "version: 1\ntable: suits\ncolumns: {plaintiff: party, defendant: party, claim: money}\n"
        "events:\n  sue.02: {A0: plaintiff, A1: defendant}\n"
    )
    text = "Ana Ruiz sued Nordvik Group for $2 million."
    sued = event(text, "sued", "sue.02", A0="Ana Ruiz", A1="Nordvik Group")
    assert cells(rows("suits.yaml", sued), "plaintiff", "defendant", "claim") == [
        ("Ana Ruiz", "Nordvik Group", "$2 million")
    ]


def test_a_mention_is_compared_with_few_rows_however_many_there_are(monkeypatch):
    calls, score = [], merging._score
    monkeypatch.setattr(merging, "_score", lambda *given: calls.append(1) or score(*given))
    found = rows("deals", *(bought(asset=f"Zorv{number}x") for number in range(200)))
    assert len(found) == 200
    assert len(calls) < 200 * 15


@pytest.mark.parametrize("payee", ["Ana Ruiz", "Ana Ruiz and $900 to Tom Berg"])
def test_each_conjunct_of_a_gapped_coordination_is_a_row(payee):
    text = "Nordvik Group paid $500 to Ana Ruiz and $900 to Tom Berg."
    roles = {"A0": "Nordvik Group", "A1": "$500", "A2": {"text": payee, "preposition": "to"}}
    assert cells(rows("payments", event(text, "paid", "pay.01", **roles)), "payee", "amount") == [
        ("Ana Ruiz", "$500"),
        ("Tom Berg", "$900"),
    ]


@pytest.mark.parametrize(
    ("written", "buyer"),
    [
        ("Nordvik Group on Monday", "Nordvik Group"),
        ("Nordvik Group, which makes pumps", "Nordvik Group"),
        ("Fund for Rural Growth", "Fund for Rural Growth"),
        ("A lawyer for the family", "A lawyer for the family"),
    ],
)
def test_a_party_loses_only_what_does_not_name_it(written, buyer):
    assert rows("deals", bought(written), min_confidence=0)[0]["buyer"] == buyer


def test_a_party_that_was_taken_for_part_of_a_thing_gets_its_column():
    found = rows("deals", bought(asset="a pump factory from Lund Holdings"))
    assert cells(found, "asset", "seller") == [("a pump factory", "Lund Holdings")]
