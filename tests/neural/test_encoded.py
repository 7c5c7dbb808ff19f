import weakref

import numpy as np
import pytest
import torch

from impar.features.state import LAYERS
from impar.neural.encoded import UNSEEN, Encoded
from impar.neural.windows import split, windows
from impar.resolvers.neural.queries import QueryBuilder
from impar.stages import annotate
from impar.stages.encode import encode
from tests.discourse import sold
from tests.sentences import document, sentence

pytestmark = pytest.mark.slow


def split_text(words):
    pieces = split(words.split(), lambda text: list(map(ord, text)))
    return "".join(chr(piece) for token in pieces for piece in token.ids)


def flat(words):
    return sentence(" ".join(f"word{number}/NN/0/ROOT" for number in range(words)))


@pytest.mark.parametrize(
    "words",
    [
        "`` It is n't well - known , '' she said -LRB- twice -RRB- .",
        "“ It is n’t well - known , ” she said ( twice ) .",  # noqa: RUF001
        '" It is n\'t well - known , " she said ( twice ) .',
    ],
)
def test_tokens_are_put_back_as_people_write(words):
    assert split_text(words) == """ "It isn't well-known," she said (twice)."""


def test_a_special_token_in_the_text_is_text(encoder):
    assert len(encoder.tokenize("<mask>")) > 1
    assert len(encoder.tokenize("</s>")) > 1


@pytest.mark.parametrize("lengths", [[1], [20] * 90, [5, 1500, 5], [318, 318, 1]])
def test_windows_fit_the_encoder_and_read_each_token_once(lengths):
    numbers = iter(range(sum(lengths)))
    sentences = [split(["a"] * length, lambda _: [next(numbers)]) for length in lengths]
    found = list(windows(sentences))
    fresh = [token.ids[0] for window in found for token in window.tokens[window.context :]]
    assert fresh == list(range(sum(lengths)))
    assert all(window.tokens[0].ids[0] == window.start for window in found)
    assert max(len(window.tokens) for window in found) <= 510
    assert all(window.context == 128 for window in found[1:] if window.start)


def test_each_sentence_gets_its_own_vectors_even_across_windows(encoder):
    sentences = [flat(words) for words in (3, 300, 40, 1)]
    whole = windows(split(each.forms, encoder.tokenize) for each in sentences)
    expected = np.concatenate([encoding.vectors for encoding in encoder.encode(whole)])
    parts = [each[Encoded].vectors for each in encode(sentences, encoder)]
    assert [(p.start, len(p.vectors)) for p in parts] == [(0, 3), (3, 300), (303, 40), (343, 1)]
    assert np.array_equal(np.concatenate([part.vectors for part in parts]), expected)


def test_attention_is_the_strongest_of_a_group_and_absent_beyond_the_window(encoder):
    *_, last = encode([flat(300), flat(4)], encoder)
    far, one, other, both = last[Encoded].attention(3, [[0], [300], [301], [300, 301, 0]])
    assert set(far) == {UNSEEN}
    assert not np.array_equal(one, other)
    assert np.array_equal(both, np.minimum(one, other))


def test_a_padded_batch_reads_as_single_windows_do(encoder):
    batch = [next(windows([split(flat(words).forms, encoder.tokenize)])) for words in (5, 30)]
    for together, window in zip(encoder.read(batch), batch, strict=True):
        (alone,) = encoder.read([window])
        assert np.allclose(together.vectors, alone.vectors, atol=0.01)
        assert np.abs(together.attention.astype(int) - alone.attention).max() <= 1


def test_it_reads_only_a_little_ahead_and_lets_old_vectors_go(encoder):
    taken, builder, kept = 0, QueryBuilder(encoder, reads_events=False), []

    def counted(sentences):
        nonlocal taken
        for taken, each in enumerate(sentences, 1):  # noqa: B007
            yield each

    text = document(*(sold(f"Firm{number}", f"thing{number}") for number in range(1000)))
    for member in annotate(encode(counted(text.sentences), encoder), LAYERS):
        assert taken - member.index < 200
        builder.begin_sentence(member)
        kept.append(weakref.ref(member[Encoded].vectors.vectors))
    assert sum(vectors() is not None for vectors in kept) < 300


def test_the_callers_threads_are_left_as_they_were(encoder):
    threads = torch.get_num_threads()
    torch.set_num_threads(3)
    try:
        list(encode([flat(5)], encoder))
        assert torch.get_num_threads() == 3
    finally:
        torch.set_num_threads(threads)
