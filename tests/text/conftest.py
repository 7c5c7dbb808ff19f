import pytest

from impar.errors import ImparError
from impar.readers.text import load_pipeline

MODEL = "en_core_web_sm"


@pytest.fixture(scope="session")
def model():
    """The name of spaCy's real model."""
    try:
        load_pipeline(MODEL)
    except ImparError as error:
        pytest.skip(str(error))
    return MODEL
