import gzip

import pytest

from impar.documents import InputSpans, InputTags
from impar.files.limits import MAX_TOKENS
from tests.readers.span_roles import story
from tests.readers.span_roles.story import CONLL2005, PROPS, WORD_LINES, assert_is_the_story

# AllenNLP writes a block for each predicate, under its form.
REPEATED = "- (A0*)\ntried (V*)\n- (A1*\n- *)\n\n- (A0*)\n- *\n- *\ngo (V*)\n\n"


def test_full_rows_give_tags_and_senses(files):
    first, _ = files.sentences(CONLL2005)
    assert (first[InputTags].tags, first[InputSpans].propositions[0].roleset) == (
        story.TAGS[0],
        "sell.01",
    )


def test_the_first_columns_may_come_in_any_order(files):
    columns = (story.ids, story.parse_bits, story.TAGS, story.always("O"), story.WORDS)
    text = story.rows(*columns, story.at_predicate("{}"), story.BRACKETS)
    assert_is_the_story(files.sentences(text))


def test_the_words_may_be_named(files):
    words = files.save(gzip.compress(WORD_LINES.encode()), "words/test.wsj.words.gz")
    for named in (words, words.parent):
        assert_is_the_story(files.sentences(PROPS, "test.wsj.props", words=named))


def test_props_alone_are_refused_with_the_remedy(files):
    assert "--words" in files.error(f"-\n-\n\n{PROPS}", "story.props").remedy


@pytest.mark.parametrize(
    ("words", "cause", "line"),
    [
        (WORD_LINES.replace("sale\n", ""), "has 4 words", 12),
        (WORD_LINES.split("\n\n")[0], "has ended", 12),
        (f"{WORD_LINES}More\n", "go on after", 18),
    ],
)
def test_words_that_do_not_fit(files, words, cause, line):
    files.save(words, "story.words")
    error = files.error(PROPS, "story.props", keep_going=True)
    assert (cause in error.cause, error.line) == (True, line)


@pytest.mark.parametrize("copies", [1, 2])
def test_a_sentence_that_allennlp_repeats_is_one(files, copies):
    files.save("We\ntried\nto\ngo\n\n" * copies + WORD_LINES, "story.words")
    sentences = files.sentences(REPEATED + PROPS, "story.props")
    assert [[p.token for p in s[InputSpans].propositions] for s in sentences] == [[1, 3], [2], [2]]


def test_a_pound_sign_is_a_word_and_marks_start_documents(files):
    text = (
        f"# newdoc id = a\n#  -  (A1*\n5  -  *)\nfell  fall  (V*)\n\n# newdoc id = b\n{CONLL2005}"
    )
    (first, (sentence,)), (second, _) = files.documents(text)
    assert (first, second, sentence.forms) == ("a", "b", ["#", "5", "fell"])


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("-  -  *)\nsold", "-  -  *\nsold", 3, "within that of A0"),
        ("(A1*\n", "*\n", 6, "not open"),
        ("-  -  *)\n.", "-  -  *\n.", 7, "never closed"),
        ("old  JJ  *", "old  JJ", 5, "5 cells where its sentence has 6"),
        ("01  sell", "-  -", 1, "too many role columns"),
        ("The  DT", "a  DT  *  -  -  *\n" * MAX_TOKENS + "The  DT", 1, "limit"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_sentence_has_its_line_and_may_be_skipped(files, old, new, line, cause):
    text = CONLL2005.replace(old, new, 1)
    error = files.error(text, input_format="conll2005")
    assert (cause in error.cause, error.line) == (True, line)
    kept = files.sentences(text, input_format="conll2005", keep_going=True, on_skip=lambda _: None)
    assert kept == files.sentences(CONLL2005)[1:]


def test_a_lemma_that_is_a_word_of_the_sentence_before_is_no_repeat(files):
    files.save("We\nsay\n\nHe\nsaid\n", "story.words")
    sentences = files.sentences("- (A0*)\nsay (V*)\n\n" * 2, "story.props")
    assert [sentence.forms for sentence in sentences] == [["We", "say"], ["He", "said"]]
