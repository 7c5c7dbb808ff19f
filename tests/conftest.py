import os
import signal
from pathlib import Path

import pytest
from click.testing import CliRunner

from impar.cli import main
from impar.errors import ImparError
from impar.profiles import load_profile
from impar.readers import read_documents
from impar.resolvers.eventcomp.extraction import read_scripts
from impar.resolvers.eventcomp.settings import load_settings
from impar.resources import RESOURCES
from impar.stages.parse import load_pipeline
from tests.annotations.treebank.story import write_trees
from tests.no_skips import pytest_addoption, pytest_sessionfinish  # noqa: F401
from tests.readers.files import Files
from tests.resolvers.eventcomp.stories import TINY, plots
from tests.running import story

MODEL = "en_core_web_sm"
CHECKOUT = Path(__file__).parent.parent
# These load PyTorch, a browser or corpora, or start processes.
SLOW_FIXTURES = {"pretrained", "tiny_encoder", "train_model", "browser", "data", "gate"}

# A suite that a shell starts in the background ignores Ctrl-C, and so would the runs that it stops.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.hookimpl(tryfirst=True)  # before -m selects
def pytest_collection_modifyitems(items):
    for item in items:
        if SLOW_FIXTURES.intersection(item.fixturenames):
            item.add_marker(pytest.mark.slow)


def _folder(path):
    if not path.is_dir():
        pytest.skip(f"the corpora are not at {path} (see docs/resources.md)")
    return path


@pytest.fixture(scope="session")
def data():
    """The folder of corpora that `make DATA=...` names, if it has more than `make data` gives."""
    folder = Path(os.environ.get("DATA") or CHECKOUT / "data").absolute()
    return _folder(folder / "wsj-sample").parent


@pytest.fixture(scope="session")
def samples(data):
    """Files as real tools wrote them."""
    return _folder(data.parent / "samples")


@pytest.fixture(scope="session")
def model():
    """The name of spaCy's real model."""
    try:
        load_pipeline(MODEL)
    except ImparError as error:
        pytest.skip(str(error))
    return MODEL


@pytest.fixture(scope="session")
def pretrained():
    """The transformer profile's real encoder, which is downloaded if need be."""
    try:
        load_profile("transformer")
    except ImparError as error:
        if "cannot download" not in error.cause:
            raise
        pytest.skip(str(error))


@pytest.fixture(
    params=[
        pytest.param(path.stem, marks=[pytest.mark.slow] * (path.stem == "transformer"))
        for path in sorted(RESOURCES.glob("profiles/*.yaml"))
    ]
)
def bundled(request):
    """The name of each bundled profile."""
    if request.param == "transformer":
        request.getfixturevalue("pretrained")
    return request.param


@pytest.fixture
def doc(tmp_path, monkeypatch):
    """The story as doc.conll in the working folder."""
    monkeypatch.chdir(tmp_path)
    path = tmp_path / "doc.conll"
    path.write_text(story())
    return path


@pytest.fixture
def files(tmp_path):
    return Files(tmp_path)


@pytest.fixture
def save(tmp_path):
    """Write a file, and give its path."""

    def write(name, content):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


@pytest.fixture
def trees(tmp_path):
    return write_trees(tmp_path / "trees")


@pytest.fixture
def run():
    """Run the command, and check its exit status."""

    def invoke(*arguments, status=0, stdin=None):
        result = CliRunner().invoke(main, list(map(str, arguments)), stdin, catch_exceptions=False)
        assert result.exit_code == status, result.stderr
        return result

    return invoke


@pytest.fixture(scope="session")
def scripts_of(tmp_path_factory):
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
def tiny_model(train_model, scripts_of):
    return train_model(scripts_of(plots(120, seed=1)), load_settings("small", TINY))
