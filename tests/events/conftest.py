import pytest

from impar.events.extraction import read_scripts
from impar.events.settings import load_settings
from impar.readers import read_documents
from tests.events.stories import TINY, plots


@pytest.fixture(scope="session")
def read(tmp_path_factory):
    """Turns CoNLL-U text into scripts."""

    def scripts(text):
        path = tmp_path_factory.mktemp("corpus") / "stories.conllu"
        path.write_text(text)
        return list(read_scripts(read_documents(path)))

    return scripts


@pytest.fixture(scope="session")
def train_model():
    pytest.importorskip("gensim")
    pytest.importorskip("torch")
    from impar.events.training import train_model

    return train_model


@pytest.fixture(scope="session")
def tiny_model(train_model, read):
    return train_model(read(plots(120, seed=1)), load_settings("small", TINY))
