from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner

from impar import ImparError
from impar.cli import main
from impar.tables.schema import bundled_schemas, load_schema
from scripts.measure.table_scores import COLUMNS

SCHEMA = """\
version: 1
table: payments
columns: {payer: party, amount: money}
events:
  pay.01: {A0: payer, A1: amount}
"""


def load(text):
    Path("own.yaml").write_text(text, encoding="utf-8")
    return load_schema("own.yaml")


def test_the_bundled_schemas_have_the_labelled_columns():
    assert {name: tuple(load_schema(name).columns) for name in bundled_schemas()} == COLUMNS


@pytest.mark.parametrize(
    ("old", "new", "line", "said"),
    [
        ("pay.01", "pay.77", 5, "choose from pay.01"),
        ("pay.01", "paay.01", 5, "pay.01"),
        ("pay.01", "pay", 5, "choose from pay.01"),
        ("A0", "A7", 5, "A0 (payer"),
        ("A0: payer", "A0: buyer", 5, "choose from payer, amount"),
        ("A1: amount", "needs: price", 5, "choose from payer, amount"),
        ("A1: amount", "status: done", 5, "choose from planned, requested, possible"),
        ("A0: payer", "needs: payer", 5, "none of its roles fills that"),
        ("A1", "A0", 5, "set twice"),
        ("money", "cash", 3, "choose from party, money, thing"),
        ("payer: party", "status: party", 3, "choose another name"),
        ("payer: party", "amount_value: party", 3, "choose another name"),
        ("version: 1", "version: 2", 1, "upgrade impar"),
        ("table:", "name:", 2, "choose from version, table, columns, events"),
        ("table: payments\n", "", 1, "lacks 'table'"),
        ("  pay", "\tpay", 5, "not valid YAML"),
    ],
)
def test_a_fault_is_refused_by_line_with_the_choices(old, new, line, said):
    with pytest.raises(ImparError) as caught:
        load(SCHEMA.replace(old, new))
    assert (caught.value.source, caught.value.line) == ("own.yaml", line)
    assert said in str(caught.value)


def test_a_roleset_stands_for_its_event_under_other_names():
    events = load(SCHEMA.replace("pay.01", "sale.01") + "  sue.02: {A0: payer}\n").events
    assert events["sell.01"].columns == {"A0": "payer", "A1": "amount"}
    assert events["sue.01"].columns == {"A0": "payer"}


def look_up(*words):
    return CliRunner().invoke(main, ["lookup", *words])


def test_lookup_aligns_the_roles_of_like_events():
    shown = look_up("bought").stdout
    assert "A2: seller" in shown
    assert "nouns: buy, buy-back, buyer" in shown
    assert "FrameNet Commerce_buy" in shown
    events = yaml.safe_load(shown)
    assert events["purchase.01"]["A0"] == events["buy.01"]["A0"] == "buyer"
    assert len(yaml.safe_load(look_up("buy", "--all").stdout)) > len(events)


@pytest.mark.parametrize("words", [["lawsuit"], ["call off"], ["pay.01", "shipment", "--all"]])
def test_what_lookup_shows_can_be_pasted_into_a_schema(words):
    shown = look_up(*words).stdout
    events = yaml.safe_load(shown)
    columns = {column: "thing" for roles in events.values() for column in roles.values()}
    schema = load(f"version: 1\ntable: t\ncolumns: {columns}\nevents:\n{shown}")
    assert events.keys() <= schema.events.keys()


def test_lookup_suggests_words():
    result = look_up("aquire")
    assert (result.exit_code, "try acquire" in result.stderr) == (1, True)
