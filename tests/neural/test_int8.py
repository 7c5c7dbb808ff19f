"""The real encoder in 8-bit integers."""

import numpy as np
import pytest

from impar.neural.encoder import Encoder
from impar.neural.pretrained import Pretrained
from impar.neural.windows import split, windows
from scripts.build.encoder_layer import COMPILED, compiled

pytestmark = pytest.mark.slow

_OUTLIERS = (61, 77, 82, 217, 219, 330, 453, 496, 551, 570, 588, 749)
_TEXT = "The council sold its ferry to a museum , and the sale angered residents ."


def encoder_in(arithmetic):
    revision = "e2da8e2f811d1448a5b465c236feacd80ffbac7b"
    settings = (4, 6), "eba74623", arithmetic, _OUTLIERS
    pretrained = Pretrained("FacebookAI/roberta-base", revision, *settings)
    return Encoder(pretrained, pretrained.folder(None))


def encode(encoder, text=_TEXT):
    return next(encoder.encode(windows([split(text.split(), encoder.tokenize)])))


@pytest.fixture(scope="module")
def int8(pretrained):
    return encoder_in("int8")


def test_it_stays_near_the_floats(int8):
    rough, exact = encode(int8), encode(encoder_in("float32"))
    vectors = exact.vectors.astype(float)
    assert np.abs(rough.vectors - vectors).mean() < 0.15 * vectors.std(0).mean()
    assert np.abs(rough.attention.astype(int) - exact.attention).mean() < 3


def test_a_window_of_only_punctuation_has_vectors_and_no_attention(int8):
    _, vectors, attention = encode(int8, ", .")
    assert (len(vectors), len(attention)) == (2, 0)


def test_the_compiled_layer_is_that_of_its_source():
    assert COMPILED.read_bytes() == compiled()
