import io
import json
import pickle
from pathlib import Path
from zipfile import ZipFile

import pytest

from impar.errors import ImparError
from impar.resolvers.eventcomp.queries import cloze_cases
from tests.resolvers.eventcomp.stories import script

np = pytest.importorskip("numpy")

from impar.resolvers.eventcomp.model import SHIPPED_PATH, load_model, model_bytes  # noqa: E402

STORED = Path(__file__).with_name("model-v1.npz")
QUESTION, _ = next(
    cloze_cases(
        script(*(f"{v} - clerk" for v in ("hire", "train", "promote")), *["cure - nurse"] * 2)
    )
)


def test_a_stored_version_1_model_opens_and_scores_as_it_did():
    assert load_model(STORED).coherence(QUESTION) == pytest.approx([0.7034, 0.8583], abs=1e-3)


def test_a_model_survives_a_round_trip(tiny_model, tmp_path):
    (tmp_path / "model").write_bytes(model_bytes(tiny_model))
    loaded = load_model(tmp_path / "model")
    assert loaded.settings == tiny_model.settings
    assert loaded.coherence(QUESTION) == tiny_model.coherence(QUESTION)


def test_the_shipped_model_is_small():
    assert SHIPPED_PATH.stat().st_size <= 15_000_000


def _with_member(name, content):
    stream = io.BytesIO()
    with ZipFile(STORED) as source, ZipFile(stream, "w") as copy:
        for member in source.namelist():
            copy.writestr(member, content if member == name else source.read(member))
    return stream.getvalue()


def _with_header(**changes):
    with ZipFile(STORED) as source:
        return _with_member(
            "model.json", json.dumps(json.loads(source.read("model.json")) | changes)
        )


def _saved(save, array):
    stream = io.BytesIO()
    save(stream, array)
    return stream.getvalue()


def _flipped():
    content = bytearray(STORED.read_bytes())
    content[len(content) // 2] ^= 1
    return bytes(content)


DAMAGED = {
    "empty": lambda: b"",
    "text": lambda: b"1\tHello\n",
    "pickle": lambda: pickle.dumps({"weights": [1.0]}),
    "another npz": lambda: _saved(np.savez, np.zeros(3)),
    "cut short": lambda: STORED.read_bytes()[:-200],
    "one bit": _flipped,
    "another format": lambda: _with_header(format="word2vec"),
    "no settings": lambda: _with_header(settings={}),
    "no vocabulary": lambda: _with_header(vocabulary=[]),
    "header is a list": lambda: _with_member("model.json", "[]"),
    "objects": lambda: _with_member("output.bias.npy", _saved(np.save, np.array([{}]))),
    "shape": lambda: _with_member("output.bias.npy", _saved(np.save, np.zeros(2, "f"))),
    "nan": lambda: _with_member("output.bias.npy", _saved(np.save, np.full(1, np.nan, "f"))),
}


@pytest.mark.parametrize("damage", DAMAGED)
def test_a_damaged_or_foreign_file_gets_a_clear_error(damage, tmp_path):
    (tmp_path / "bad.npz").write_bytes(DAMAGED[damage]())
    with pytest.raises(ImparError, match=r"bad\.npz: not an event model, or a damaged one"):
        load_model(tmp_path / "bad.npz")


def test_a_newer_version_asks_for_an_upgrade(tmp_path):
    (tmp_path / "new.npz").write_bytes(_with_header(version=2))
    with pytest.raises(ImparError, match=r"new\.npz: this model has version 2.*upgrade impar"):
        load_model(tmp_path / "new.npz")
