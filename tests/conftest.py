import os
import signal
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parent.parent

# A suite that a shell starts in the background ignores Ctrl-C, and so would the runs that it stops.
signal.signal(signal.SIGINT, signal.default_int_handler)


def _folder(path):
    if not path.is_dir():
        pytest.skip(f"the corpora are not at {path} (see docs/resources.md)")
    return path


@pytest.fixture(scope="session")
def data():
    """The folder of corpora that `make DATA=...` names."""
    return _folder(Path(os.environ.get("DATA") or CHECKOUT.parent / "shared" / "data").absolute())


@pytest.fixture(scope="session")
def samples(data):
    """Files as real tools wrote them."""
    return _folder(data.parent / "samples")
