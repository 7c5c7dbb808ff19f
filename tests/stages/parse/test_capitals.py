import pytest

from impar.stages.parse.capitals import with_usual_case


@pytest.mark.parametrize(
    "usual",
    [
        "The board sold its ferry to Nordvik Group. The sale should close in June.",
        "Mr. Reyes didn't say why the U.S. firm's sales fell, and I asked NASA.",
        'She said: "We paid 5 million for the boats."',
    ],
)
def test_the_case_is_restored(usual):
    assert with_usual_case(usual.upper()) == usual


def test_a_shouted_run_is_restored_amid_other_text():
    text = "It says that THE SELLER GIVES NO WARRANTY, which is odd."
    assert with_usual_case(text) == "It says that the seller gives no warranty, which is odd."


@pytest.mark.parametrize(
    "text", ["They met NATO, OPEC, ASEAN, EU and so on.", "It is a DELL XPS PRO MAX now."]
)
def test_names_in_capitals_stay(text):
    assert with_usual_case(text) == text


def test_the_length_never_changes():
    text = "İSTANBUL AND THE GROẞE STRASSE WERE SOLD"
    assert len(with_usual_case(text)) == len(text)
