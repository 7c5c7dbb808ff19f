import pytest

from tests.running import story


@pytest.fixture
def doc(tmp_path, monkeypatch):
    """The story as doc.conll in the working folder."""
    monkeypatch.chdir(tmp_path)
    path = tmp_path / "doc.conll"
    path.write_text(story())
    return path
