import pytest

from impar.readers import read_documents
from impar.resources import RESOURCES
from impar.writers import html
from impar.writers.typography import typeset
from tests.sentences import sentence
from tests.writers.page.records import deal, rendered


def flat(tagged):
    return sentence(" ".join(f"{token}/0/ROOT" for token in tagged.split()))


def printed(member):
    return "".join(space + form for space, form in typeset(member))


@pytest.mark.parametrize(
    ("tagged", "text"),
    [
        ("``/`` It/PRP is/VBZ n't/RB ,/, ''/'' I/PRP said/VBD ./.", "“It isn't,” I said."),
        ("a/DT \"/`` big/JJ \"/'' one/NN", 'a "big" one'),
        ("a/DT `/`` big/JJ '/'' one/NN", "a 'big' one"),
        ("$/$ 5/CD -LRB-/-LRB- 3/CD %/NN -RRB-/-RRB- more/JJR", "$5 (3%) more"),
        ("US$/$ 5/CD --/: or/CC 1\\/2/CD", "US$5 — or 1/2"),
        ("the/DT banks/NNS '/POS long/JJ -/HYPH term/NN plan/NN", "the banks' long-term plan"),
        ("the/DT U.S./NNP ./.", "the U.S."),
        ("well/UH ./. ./. ./.", "well..."),
        ("WE/PRP 'RE/VBP gon/VBG na/TO win/VB -/:", "WE'RE gonna win -"),
    ],
)
def test_tokens_are_joined_as_people_write(tagged, text):
    assert printed(flat(tagged)) == text


def test_the_pieces_of_a_cut_word_are_joined():
    member = flat("an/DT entry/NN -/: level/NN job/NN")
    member.word_numbers = [0, 1, 1, 1, 2]
    assert printed(member) == "an entry-level job"


def test_offsets_keep_the_users_own_spacing_and_spelling():
    member = flat("wait/VB --/: what/WP ?/.")
    member.offsets = [(10, 14), (14, 16), (16, 20), (22, 23)]
    assert printed(member) == "wait--what ?"


def test_the_two_forms_of_the_story_have_the_same_text():
    document = next(read_documents(RESOURCES / "examples/story.conll"))
    parsed = " ".join(map(printed, document.sentences)).replace("“", '"').replace("”", '"')
    assert parsed.split() == (RESOURCES / "examples/story.txt").read_text().split()


def test_each_sentence_is_written_before_the_next_is_read():
    sentences = iter(deal())
    parts = rendered("doc", sentences)
    assert "Acme" in next(parts) + next(parts)
    assert len(list(sentences)) == 2


def test_the_page_states_its_version_and_forbids_the_network():
    assert '<meta name="impar-page-format" content="2">' in html.header()
    assert "content=\"default-src 'none';" in html.header()
