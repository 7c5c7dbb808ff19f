import weakref

import numpy as np
import pytest
import torch

from impar.neural.encoded import UNSEEN, read
from impar.neural.windows import spell, windows
from impar.resolvers.neural.queries import Follower
from impar.stages.roles.frames import analyse
from tests.discourse import sold
from tests.sentences import document, sentence


def spelt_text(words):
    pieces = spell(words.split(), lambda text: list(map(ord, text)))
    return "".join(chr(piece) for token in pieces for piece in token.pieces)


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
    assert spelt_text(words) == """ "It isn't well-known," she said (twice)."""


def test_a_special_token_in_the_text_is_text(encoder):
    assert len(encoder.cut("<mask>")) > 1
    assert len(encoder.cut("</s>")) > 1


@pytest.mark.parametrize("lengths", [[1], [20] * 90, [5, 1500, 5], [318, 318, 1]])
def test_windows_fit_the_encoder_and_read_each_token_once(lengths):
    numbers = iter(range(sum(lengths)))
    sentences = [spell(["a"] * length, lambda _: [next(numbers)]) for length in lengths]
    found = list(windows(sentences))
    fresh = [token.pieces[0] for window in found for token in window.tokens[window.context :]]
    assert fresh == list(range(sum(lengths)))
    assert all(window.tokens[0].pieces[0] == window.start for window in found)
    assert max(len(window.tokens) for window in found) <= 510
    assert all(window.context == 128 for window in found[1:] if window.start)


def test_each_sentence_gets_its_own_vectors_even_across_windows(encoder):
    sentences = [flat(words) for words in (3, 300, 40, 1)]
    whole = windows(spell(each.forms, encoder.cut) for each in sentences)
    expected = np.concatenate([encoding.vectors for encoding in encoder.encode(whole)])
    passages = [reading.passage for reading in read(sentences, encoder)]
    assert [(p.start, len(p.vectors)) for p in passages] == [(0, 3), (3, 300), (303, 40), (343, 1)]
    assert np.array_equal(np.concatenate([passage.vectors for passage in passages]), expected)


def test_attention_is_the_strongest_of_a_group_and_absent_beyond_the_window(encoder):
    *_, last = read([flat(300), flat(4)], encoder)
    far, one, other, both = last.attention.between(303, [[0], [300], [301], [300, 301, 0]])
    assert set(far) == {UNSEEN}
    assert not np.array_equal(one, other)
    assert np.array_equal(both, np.minimum(one, other))


def test_a_padded_batch_reads_as_single_windows_do(encoder):
    batch = [next(windows([spell(flat(words).forms, encoder.cut)])) for words in (5, 30)]
    for together, window in zip(encoder.read(batch), batch, strict=True):
        (alone,) = encoder.read([window])
        assert np.allclose(together.vectors, alone.vectors, atol=0.01)
        assert np.abs(together.attention.astype(int) - alone.attention).max() <= 1


def test_it_reads_only_a_little_ahead_and_lets_old_vectors_go(encoder):
    taken, follower, kept = 0, Follower(encoder), []

    def counted(sentences):
        nonlocal taken
        for taken, each in enumerate(sentences, 1):  # noqa: B007
            yield each

    text = document(*(sold(f"Firm{number}", f"thing{number}") for number in range(1000)))
    for reading in read(counted(text.sentences), encoder):
        assert taken - reading.sentence.index < 200
        follower.begin_sentence(reading, analyse(reading.sentence))
        kept.append(weakref.ref(reading.passage.vectors))
    assert sum(vectors() is not None for vectors in kept) < 300


def test_the_callers_threads_are_left_as_they_were(encoder):
    threads = torch.get_num_threads()
    torch.set_num_threads(3)
    try:
        list(read([flat(5)], encoder))
        assert torch.get_num_threads() == 3
    finally:
        torch.set_num_threads(threads)
