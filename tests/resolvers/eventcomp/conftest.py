import pytest

from impar.readers import read_documents
from impar.resolvers.eventcomp.extraction import read_scripts
from impar.resolvers.eventcomp.settings import load_settings
from tests.resolvers.eventcomp.stories import TINY, plots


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
    from impar.training.eventcomp.trainer import train_model

    return train_model


@pytest.fixture(scope="session")
def tiny_model(train_model, read):
    return train_model(read(plots(120, seed=1)), load_settings("small", TINY))
