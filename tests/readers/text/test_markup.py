import gzip
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from impar.errors import ImparError
from impar.files.sources import PathSource
from impar.readers.text.segments import join
from tests.readers.text.saved import FIRST, MARKDOWN, PAGE, PLAIN, SECOND, STORY, segments, texts

SAVED = {"story.md": MARKDOWN, "story.html": PAGE}


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
@pytest.mark.parametrize("name", SAVED)
def test_only_the_prose_is_read_with_its_places(save, name, encoding, line_end):
    text = SAVED[name].replace("draft", "brouillon inachevé 😀").replace("\n", line_end)
    path = save(name, text.encode(encoding))
    assert " ".join(texts(path)) == STORY
    found = join(segments(path))

    def written(phrase):
        start = found.text.index(phrase)
        return text[found.starts[start] : found.ends[start + len(phrase) - 1]]

    assert (written("sale"), written("June")) == ("sale", "June")
    assert written("Nordvik\xa0Group") == "Nordvik&nbsp;Group"


@pytest.mark.parametrize(
    ("name", "text", "input_format", "markup"),
    [
        ("STORY.MD.gz", MARKDOWN, None, None),
        ("story.txt", MARKDOWN, None, "markdown"),
        ("story", MARKDOWN, "markdown", None),
        ("story", PAGE, "text", "html"),
        ("story.txt", f"{FIRST}<br />{SECOND}", None, "html"),
        ("story.md", f"<div>{STORY}</div>", "html", None),
        ("story.html", MARKDOWN, None, "markdown"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_markup_is_told_by_name_or_option(save, name, text, input_format, markup):
    path = save(name, gzip.compress(text.encode()) if name.endswith(".gz") else text)
    assert " ".join(texts(path, input_format, markup)) == STORY


def test_a_string_may_hold_markup_and_a_byte_order_mark():
    text = f"\ufeff# Deals\n{FIRST.replace('sold', '**sold**')}"
    assert texts(text, markup="markdown") == ["Deals", FIRST]


@pytest.mark.parametrize(
    "text",
    [
        "Harbor sold its **old** ferry.\n\n~~~~~~~~~~\n\nDana bought a dock.",
        "Q&amp;A: if cost<budget the firm sells the ferry and profit>0 follows.",
        "Q&amp;A: the <select> box broke after Dana sold the ferry.",
        "Nice.<br />Dana sold 5*3*2 tickets.",
        '<p>Dana sold it. <a href="http://x',
        f"<!-- wp:paragraph -->\n<p>{FIRST}</p>\n<!-- /wp:paragraph -->\n\n" * 40,
    ],
    ids=range(6),
)
def test_markup_is_never_guessed(text):
    assert " ".join(texts(text)).split() == text.replace("~", "").split()


@pytest.mark.parametrize(
    "page",
    [
        '<div id="root" aria-hidden="true"><p>{}</p></div>',
        '<body style="display: none"><p>{}</p><p hidden>Accept our cookies.',
        '<section hidden="until-found">{}</section>',
    ],
)
def test_what_a_reader_gets_to_see_is_read(page):
    assert texts(page.format(STORY), "html") == [STORY]


def test_text_that_is_named_so_is_taken_literally():
    assert texts("It is **not** <b>bold</b>.", "text") == ["It is **not** <b>bold</b>."]


def test_an_indented_paragraph_is_code_only_in_markdown():
    text = f"Deals\n\n    {STORY}\n"
    assert (texts(text), texts(text, "markdown")) == (["Deals", STORY], ["Deals"])


@pytest.mark.parametrize(
    ("text", "input_format"),
    [
        ("a\n=\n- b\n  - [x] c\n\n> [!NOTE]\n> d\n\n| e | f |\n|---|---|\n", "markdown"),
        ("a\n\n<div>b\n<p>c\n\nd <select> x\n\n</div>\n\n1. e\n2. f", "markdown"),
        ("<h1>a</h1>b<ul><li>c<li>d</ul><table><tr><td>e<td>f</table>", "html"),
        ("a<br><br>b<pre>c\n\nd</pre></i>e<hr/>f<span style='display: none'>x<b>y</span>", "html"),
    ],
)
def test_no_sentence_runs_out_of_a_block(text, input_format):
    assert texts(text, input_format) == list("abcdef")


def test_characters_that_only_look_like_markup_stay():
    assert texts("<p>AT&T < 5 & 10<sup>6</sup> &lt;b&gt; R&D", "html") == ["AT&T < 5 & 10⁶ <b> R&D"]


@pytest.mark.parametrize("opener", ["<!-- ", "<script>", '<a href="'])
def test_what_would_swallow_the_rest_of_a_page_is_refused(save, opener):
    with pytest.raises(ImparError, match=r"story\.html:2: .* never closed"):
        texts(save("story.html", f"<p>{FIRST}\n{opener}{SECOND}"))


@pytest.mark.parametrize("name", SAVED)
def test_markup_past_the_limit_is_refused(save, monkeypatch, name):
    monkeypatch.setattr("impar.readers.text.MAX_MARKUP", len(STORY))
    assert texts(save(name, STORY)) == [STORY]
    with pytest.raises(ImparError, match="past the limit of 85 characters"):
        texts(save(name, f"{STORY}\n"))


def test_text_that_only_looks_like_markup_has_no_such_limit(monkeypatch):
    monkeypatch.setattr("impar.readers.text.MAX_MARKUP", len(STORY))
    assert texts(f"{STORY} R&amp;D") == [f"{STORY} R&amp;D"]


def test_a_sentence_runs_through_an_unknown_element():
    page = STORY.replace("June", "<st1:date>June</st1:date><o:p></o:p>")
    assert texts(page, "html") == [STORY]


def test_front_matter_stands_only_at_the_front():
    assert texts(f"{FIRST}\n\n---\n{SECOND}\n---\n", "markdown") == [FIRST, SECOND]


def test_markdown_names_its_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "pyromark", None)
    with pytest.raises(ImparError, match=r"reading Markdown needs the 'text' extra"):
        texts(MARKDOWN, "markdown")


_DAMAGE = st.binary(max_size=3) | st.sampled_from(
    [*"<>&[]`*-|#\n\r\t\x1b\xad•", "<![", "<!", "&#", "</", "-\n", "\n\n", "\n- ", "<pre>", "[1]"]
).map(str.encode)


@settings(max_examples=400, derandomize=True, deadline=None, database=None)
@given(
    st.sampled_from([*SAVED.items(), ("story.txt", "\n".join(PLAIN.values()))]),
    st.lists(st.tuples(st.integers(0, 4000), st.integers(0, 30), _DAMAGE), max_size=8),
)
def test_damaged_input_is_read_in_order_or_refused(tmp_path_factory, saved, edits):
    path, content = tmp_path_factory.getbasetemp() / saved[0], saved[1].encode()
    for place, length, damage in edits:
        start = place % (len(content) + 1)
        content = content[:start] + damage + content[start + length :]
    path.write_bytes(content)
    try:
        found = segments(PathSource(path), "text" if path.suffix == ".txt" else None)
    except ImparError:
        return
    places = [place for each in found for place in zip(each.starts, each.ends, strict=True)]
    assert len(places) == sum(len(each.text) for each in found)
    assert places == sorted(places)
    assert all(0 <= start <= end <= len(content.decode()) for start, end in places)
