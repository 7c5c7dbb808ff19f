"""A tiny encoder and networks with random weights: enough for everything but accuracy."""

import pytest
import torch
from tokenizers import ByteLevelBPETokenizer, Tokenizer
from transformers import PreTrainedTokenizerFast, RobertaConfig, RobertaModel

from impar.neural.batches import Vocabulary
from impar.neural.encoder import Encoder, fingerprint
from impar.neural.network import Ensemble, Network, Shape
from impar.neural.pretrained import Pretrained, read_weights
from impar.probability import Calibration
from impar.profiles import Profile
from impar.resolvers.neural.resolver import NeuralResolver
from impar.resources import RESOURCES
from impar.training.fitting import save
from impar.training.neural.caching import ModelInTraining

LAYERS = (1, 2)
STORY = RESOURCES / "examples/story.conll"
_WIDTH, _HEADS = 16, 2


def save_encoder(folder, seed):
    special = {"cls": "<s>", "pad": "<pad>", "sep": "</s>", "mask": "<mask>"}
    trained = ByteLevelBPETokenizer()
    text = (RESOURCES / "examples/story.txt").read_text()
    trained.train_from_iterator([text], 400, 1, False, list(special.values()))
    folder.mkdir()
    trained.save(str(folder / "tokenizer.json"))
    names = {f"{name}_token": token for name, token in special.items()}
    tokenizer = PreTrainedTokenizerFast(tokenizer_file=str(folder / "tokenizer.json"), **names)
    tokenizer.save_pretrained(folder)
    torch.manual_seed(seed)
    config = RobertaConfig(
        vocab_size=400,
        hidden_size=_WIDTH,
        num_hidden_layers=3,
        num_attention_heads=_HEADS,
        intermediate_size=_WIDTH,
        max_position_embeddings=514,
        initializer_range=0.5,
    )
    RobertaModel(config).save_pretrained(folder)
    return folder


def _ensemble(attention):
    shape, vocabulary = Shape(len(LAYERS) * _WIDTH, _WIDTH, attention, 8), Vocabulary(["role: A0"])
    members = [Network(shape, len(vocabulary)) for _ in range(2)]
    for member in members:
        member.prior.bias.data += 2  # so that most words are predicates
    return Ensemble(vocabulary, members)


@pytest.fixture(scope="session")
def encoder_folder(tmp_path_factory):
    return save_encoder(tmp_path_factory.mktemp("tiny") / "encoder", seed=0)


@pytest.fixture(scope="session")
def tiny_encoder(encoder_folder):
    tokenizer = Tokenizer.from_file(str(encoder_folder / "tokenizer.json"))
    weights = read_weights(encoder_folder, max(LAYERS)).values()
    return Pretrained("nobody/tiny", "main", LAYERS, fingerprint(tokenizer, weights))


@pytest.fixture(scope="session")
def encoder(tiny_encoder, encoder_folder):
    return Encoder(tiny_encoder, encoder_folder)


@pytest.fixture(scope="session")
def tiny(tiny_encoder, encoder_folder):
    """The path of a profile that fills every role, and names its encoder's folder."""
    torch.manual_seed(0)
    attention = 4 * _HEADS * max(LAYERS)
    sizes = {"senses": 0, "roles": attention, "fillers": attention, "pruner": 0}
    networks = {task: _ensemble(size) for task, size in sizes.items()}
    model = ModelInTraining(tiny_encoder, None, networks)
    path = encoder_folder.with_name("tiny.yaml")
    with path.open("w") as file:
        save(Profile(NeuralResolver(0, Calibration()), ("neural-roles",), model), file, path)
        file.write(f"encoder_folder: {encoder_folder}\n")
    return path
