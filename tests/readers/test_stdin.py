"""A pipe has no extension to say what it holds."""

import io
from types import SimpleNamespace

import pytest

from impar.errors import ImparError
from impar.readers import ReadOptions, read_documents

PAGE = "<html><body><p>Dana sold it.</p></body></html>"


@pytest.fixture
def piped(monkeypatch):
    def words(text, **options):
        monkeypatch.setattr("sys.stdin", SimpleNamespace(buffer=io.BytesIO(text.encode())))
        (document,) = read_documents("-", ReadOptions(**options))
        return " ".join(segment.text for segment in document.segments).split()

    return words


@pytest.mark.parametrize("text", ["Dana sold it.", "Images, text, sound\n\nAll were sold.\n"])
def test_prose_needs_no_option(piped, text):
    assert piped(text) == text.split()


@pytest.mark.parametrize("start", ["", "<!DOCTYPE html>\n", "<!-- saved -->\n"])
def test_a_page_needs_one(piped, start):
    with pytest.raises(ImparError, match=r"starts like a web page.*--markup html"):
        piped(start + PAGE)
    assert piped(start + PAGE, markup="html") == ["Dana", "sold", "it."]
