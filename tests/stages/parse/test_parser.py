import sys
import textwrap

import pytest

import impar
from impar.documents import ROOT, InputRoles, Layout, Parse, Predicate, SemanticTags, Sentence
from impar.errors import ImparError
from impar.files.limits import MAX_TEXT_SENTENCE
from impar.files.sources import StringSource
from impar.pipeline.documents import load_inputs
from impar.readers import ReadOptions
from impar.readers.text.plain import read_plain
from impar.report import Report
from impar.stages.parse import given, load_pipeline, parse_prose, parse_sentences, prose

STORY = (
    "The harbour board agreed last winter to sell the old ferry to a museum in Boston. "
    "The sale was delayed, because the buyer could not raise the money that it had promised."
)


@pytest.fixture
def read(model):
    def read(text, *, tokenised=False, model=model):
        options = ReadOptions("tokens" if tokenised else "text", spacy_model=model)
        source = StringSource(text, "story", "story.txt")
        ((_, documents),) = load_inputs([source], options, None, Report())
        return [sentence for document in documents for sentence in document.sentences]

    return read


def parses(sentences):
    return [
        (s.forms, s[Parse].lemmas, s[Parse].tags, s[Parse].heads, s[Parse].labels)
        for s in sentences
    ]


def test_prose_is_parsed_and_left_for_the_role_labeller(read):
    first, second = read(STORY)
    assert (first.index, second.index) == (0, 1)
    assert first.forms[first[Parse].heads.index(ROOT)] == "agreed"
    assert first[SemanticTags].tags[first.forms.index("Boston")] == "GPE"
    assert InputRoles not in first


@pytest.mark.parametrize("tokenised", [False, True])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_offsets_point_into_the_users_text(read, tokenised, line_end):
    text = line_end.join(
        ["  The \U0001d538cme\tboard 😀 met .", "", "It  didn\u2019t vote on the café .  ", ""]
    )
    pairs = [
        p for s in read(text, tokenised=tokenised) for p in zip(s.forms, s.offsets, strict=True)
    ]
    assert [text[start:end] for _, (start, end) in pairs] == [form for form, _ in pairs]
    assert "".join(form for form, _ in pairs) == "".join(text.split())


@pytest.mark.parametrize(
    "variant",
    [
        textwrap.fill(STORY, 40),
        textwrap.fill(STORY, 60, subsequent_indent="    ").replace("\n", "\r\n"),
        STORY.replace(" ", "  "),
        STORY.replace(" ", "\u00a0"),
        f"\ufeff{STORY}\n\n\n",
    ],
)
def test_white_space_does_not_change_the_parse(read, variant):
    assert parses(read(variant)) == parses(read(STORY))


def test_typography_does_not_change_the_parse(read):
    (typeset,) = read("“The \ufb01rm\u2019s cafe\u0301 didn\u2019t be\u00adgin,” she said.")
    (plain,) = read("\"The firm's caf\u00e9 didn't begin,\" she said.")
    assert parses([typeset])[0][1:] == parses([plain])[0][1:]
    assert typeset.forms[2] == "\ufb01rm"


@pytest.mark.parametrize("gap", ["\n", "\n\n", "\r\n \r\n"])
def test_a_heading_is_its_own_sentence(read, gap):
    assert read(f"The ferry of{gap}{STORY}")[0].forms == ["The", "ferry", "of"]


def test_list_items_are_sentences(read):
    found = read("The board resolved to\n- Sell the ferry and\n- Repair the pier")
    assert [s.forms[-1] for s in found] == ["to", "and", "pier"]


@pytest.mark.parametrize(
    "end", ["in 2019.", "by 5%.", "in the U.S.A. in May.", "(at last).", "today!"]
)
def test_a_stop_without_its_space_ends_a_sentence(read, end):
    first, second = read(f"Brightwater sold its mill {end}The union sued the company.")
    assert (first.forms[-1], second.forms[:2]) == (end[-1], ["The", "union"])


@pytest.mark.parametrize("word", ["example.org/a.The", "Node.js", "U.S.A.", "3.5"])
def test_a_stop_within_a_word_ends_nothing(read, word):
    (found,) = read(f"We like {word} very much.")
    assert found.word_numbers is None


def test_no_sentence_ends_between_an_abbreviation_and_its_name_or_sum(read):
    (sentence,) = read("He paid Rs. 5,000 to Smt. Devi and Eng. Sabbagh.")
    assert {"Rs.", "Smt.", "Eng."} < set(sentence.forms)


def test_no_sentence_ends_in_an_aside(read):
    (found,) = read(
        "Countess Irma of Veldt (Irma Sofia Adele; born 3 June 1901 in Tarn) founded a school."
    )
    assert (found[Parse].labels[1], found.forms[found[Parse].heads[1]]) == ("nsubj", "founded")


def test_an_index_stays_with_its_word(read):
    (found,) = read("Option [1] fills grid[2][i].")
    assert found.forms == ["Option", "[1]", "fills", "grid[2][i]", "."]


def test_asterisks_around_a_word_do_not_change_its_parse(read):
    (found,) = read("Harbor sold its **old** ferry.")
    assert found.forms[found[Parse].heads[found.forms.index("its")]] == "ferry"


def test_brackets_may_hold_whole_sentences(read):
    assert len(read("We sold it. (The buyer paid. He left in May.) They were glad.")) == 4


EMOJI = ["👩\u200d👩\u200d👧", "🇳🇴", "👍🏽", "❤\ufe0f", "1\ufe0f\u20e3"]


@pytest.mark.parametrize("emoji", EMOJI)
@pytest.mark.parametrize(
    ("text", "tokenised"),
    [
        ("We visited Norway{}in June.", False),
        ("{} The buyer paid cash {} and left {}", False),
        ("{} We paid {} cash . {}\n{}\n{} They left .", True),
    ],
)
def test_an_emoji_is_one_mark_of_punctuation(read, emoji, text, tokenised):
    marks = [
        (sentence[Parse].tags[token], sentence[Parse].labels[token], token in sentence[Parse].heads)
        for sentence in read(text.replace("{}", emoji), tokenised=tokenised)
        for token, form in enumerate(sentence.forms)
        if form == emoji
    ]
    assert marks == [("NFP", "punct", False)] * text.count("{}")


@pytest.mark.parametrize("profile", ["default", "paper"])
@pytest.mark.parametrize("is_parsed", [False, True])
def test_an_emoji_is_no_argument(model, profile, is_parsed):
    text = "The buyer paid cash {} and left. We visited Norway {} in June. {}".format(*EMOJI)
    given = load_pipeline(model)(text) if is_parsed else text
    events = list(impar.resolve_text(given, profile=profile, min_confidence=0).events())
    assert {"pay", "visit"} <= {event.lemma for event in events}
    phrases = [argument.text for event in events for argument in event.arguments]
    assert all(phrase[0].isascii() and phrase[-1].isascii() for phrase in phrases)


def test_a_hyphenated_word_counts_once(read):
    (found,) = read("The well-known buyer left - quickly.")
    phrase = found.phrase(4, 0, 5)
    assert (phrase.text, phrase.head, phrase.end) == ("The well-known buyer", 2, 3)
    assert found.word_numbers[-1] == 6


def test_given_tokens_and_sentences_are_kept(read):
    lines = ["The well-known buyer can't pay . He left . She stayed .", "and", "3\u00a01/2 ( more"]
    found = read("\n\n".join(lines), tokenised=True)
    assert [s.forms for s in found] == [line.split(" ") for line in lines]
    assert [s.word_numbers for s in found] == [None] * 3


@pytest.mark.parametrize("batch", [3, 5, 6, 2000])
def test_given_sentences_gain_a_parse_and_lose_nothing(model, monkeypatch, batch):
    monkeypatch.setattr(given, "BATCH", batch)
    words = ["Anna", "sold", "the", "boats", "."]
    sentences = [Sentence(index, words) for index in range(4)]
    roles = InputRoles([Predicate(1, "sell.01", [("A0", 0)])], "unified")
    tags = SemanticTags(["noun.person", "", "", "noun.artifact", ""])
    flat = Parse(words, ["X"] * 5, [ROOT] * 5, ["root"] * 5, "ud")
    sentences[:3] = map(Sentence.add, sentences, [roles, tags, flat])
    found = list(parse_sentences(sentences, model))
    heads = [1, ROOT, 3, 1, 1]
    assert [s[Parse].heads for s in found] == [heads, heads, [ROOT] * 5, heads]
    assert (found[0][InputRoles], found[1][SemanticTags]) == (roles, tags)
    last = found[3][Parse]
    assert (last.lemmas[1], last.tags[1], last.labels[0]) == ("sell", "VBD", "nsubj")


def test_a_label_is_a_sentence_that_knows_its_place(read):
    found = read("> [09:14] Dr. Ann Lee: I paid. He left.")
    assert [s.text(0, len(s.forms)) for s in found] == [
        "[09:14] Dr. Ann Lee:",
        "I paid.",
        "He left.",
    ]
    assert found[0][Layout] == Layout("turn", "Dr. Ann Lee", 1, True)
    assert found[2][Layout] == Layout(quote_depth=1)


def test_a_no_break_space_parts_given_words(read):
    (found,) = read("Ann\u00a0paid\u00a05\u2009euros .", tokenised=True)
    assert found.forms == ["Ann", "paid", "5", "euros", "."]


def test_treebank_escapes_are_parsed_as_what_they_stand_for(read):
    (escaped,) = read("`` The firm -LRB- Acme -RRB- left , '' he said .", tokenised=True)
    (plain,) = read('" The firm ( Acme ) left , " he said .', tokenised=True)
    assert parses([escaped])[0][1:] == parses([plain])[0][1:]
    assert (escaped.forms[0], escaped.forms[3]) == ("``", "-LRB-")


@pytest.mark.parametrize("tokenised", [False, True])
@pytest.mark.parametrize("text", ["", "\n", " \r\n\t\n"])
def test_empty_text_has_no_sentences(read, text, tokenised):
    assert read(text, tokenised=tokenised) == []


def test_batches_never_cut_a_sentence(read, monkeypatch):
    monkeypatch.setattr(prose, "BATCH", 50)
    found = read(" ".join([STORY] * 6))
    assert [s.forms for s in found] == [s.forms for s in read(STORY)] * 6
    assert [s.index for s in found] == list(range(12))


def test_an_endless_text_is_read_lazily(model):
    lines = iter([STORY + "\n"] * 100_000)
    next(parse_prose(read_plain(lines), model))
    assert len(list(lines)) > 99_800


def test_prose_without_an_end_is_cut(read, monkeypatch):
    monkeypatch.setattr(prose, "MAX_TEXT_SENTENCE", 5)
    monkeypatch.setattr(prose, "BATCH", 10)
    found = read(STORY)
    assert max(len(s.forms) for s in found) == 5
    assert "".join(form for s in found for form in s.forms) == "".join(STORY.split())


def test_an_overlong_given_sentence_is_refused(read):
    with pytest.raises(ImparError, match=r"story\.txt:2: .* 1000 tokens; .*--input-format text"):
        read("Short .\n" + "word " * (MAX_TEXT_SENTENCE + 1), tokenised=True)


def test_a_missing_extra_names_the_command(monkeypatch):
    monkeypatch.setitem(sys.modules, "spacy", None)
    with pytest.raises(ImparError, match=r'pip install "\.\[text\]"'):
        load_pipeline("en_core_web_md")


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("en_core_web_xl", "run: python -m spacy download en_core_web_xl"),
        ("no/such/folder", "no spaCy model at 'no/such/folder'"),
        ("click", "cannot load 'click' as a model"),
        ("blank:en", "no parser and no tagger and no lemmatizer"),
        ("blank:de", "for 'de', not for English"),
    ],
)
def test_an_unusable_model_is_named(read, name, message):
    with pytest.raises(ImparError, match=message):
        read(STORY, model=name)
