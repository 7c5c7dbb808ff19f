import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import torch

import impar
from impar.annotations.files import read_gold
from impar.documents import InputRoles, Predicate
from impar.neural import model as model_module
from impar.profiles import load_profile
from impar.readers import read_documents
from impar.resolvers.neural.queries import QueryBuilder
from impar.resources import RESOURCES
from impar.stages.roles.frames import Frames
from impar.training.neural import fitting
from impar.training.neural.examples import filler_targets, judged_roles
from impar.training.neural.trainer import Dataset, Schedule, loss
from tests.discourse import resolve, sold, the_sale
from tests.neural.conftest import STORY, save_encoder
from tests.running import contents
from tests.sentences import conll2008, unlabelled

pytestmark = pytest.mark.slow


@pytest.fixture
def copied(tiny, tmp_path):
    """The tiny profile and its weights, in a folder where they may be spoilt."""
    shutil.copy(load_profile(tiny).model.checkpoint, tmp_path)
    return Path(shutil.copy(tiny, tmp_path))


def fillers(profile, *sources, **settings):
    return list(impar.resolve(sources or STORY, profile=profile, **settings))


def resolved(profile, *sentences):
    return [each[Frames] for each in resolve(load_profile(profile), *sentences)]


def test_it_fills_only_open_roles_and_gives_a_phrase_one_role(tiny):
    _, last = resolved(tiny, sold("Acme", "ship"), the_sale())
    (sale,) = last.instances
    assert sale.predicate.arguments == []
    assert len({filler.phrase.tokens for filler in sale.fillers}) == len(sale.fillers) > 1
    for filler in sale.fillers:
        assert filler.origin == "context"
        assert 0 < filler.confidence < 1
        assert sum(dict(filler.factors).values()) == pytest.approx(filler.score, abs=0.011)


def test_it_labels_a_sentence_without_roles(tiny):
    (frames,) = resolved(tiny, unlabelled(sold("Acme", "ship")))
    assert "sell" in [instance.lemma for instance in frames.instances]


@pytest.mark.parametrize(("are_complete", "lemmas"), [(True, []), (False, ["close"])])
def test_the_inputs_predicates_stay_as_they_are(tiny, are_complete, lemmas):
    given = the_sale().add(
        InputRoles([Predicate(1, "sale.01", [("A4", 2)])], "conll2008", are_complete)
    )
    ((sale, *added),) = (frames.instances for frames in resolved(tiny, given))
    assert (sale.predicate.roleset, sale.predicate.arguments) == ("sale.01", [("A4", 2)])
    assert [instance.lemma for instance in added] == lemmas


def test_added_predicates_are_counted(tiny, tmp_path):
    path = tmp_path / "doc.conll"
    path.write_text(conll2008(the_sale()))
    report = impar.resolve(path, profile=tiny, add_predicates=True).write(tmp_path / "out.xml")
    assert (report.predicates, report.added_predicates) == (2, 1)


def test_thresholds_and_selections_only_leave_fillers_out(tiny):
    every = fillers(tiny)
    middle = sorted(filler.confidence for filler in every)[len(every) // 2]
    assert fillers(tiny, min_confidence=middle) == [f for f in every if f.confidence >= middle]
    assert fillers(tiny, lemmas="sale") == [f for f in every if f.lemma == "sale"] != []


def test_the_pruner_spares_the_roles_that_it_rates_below_its_threshold(tiny, copied):
    settings = copied.read_text()
    for threshold, expected in ((1e-6, fillers(tiny)), (0.9999, [])):
        copied.write_text(
            settings.replace("pruner_threshold: 0", f"pruner_threshold: {threshold:f}")
        )
        assert fillers(copied) == expected


def test_threads_neighbours_and_jobs_change_no_byte(tiny, tmp_path):
    corpus, threads = tmp_path / "corpus", torch.get_num_threads()
    corpus.mkdir()
    (corpus / "a.conll").write_text(STORY.read_text())
    long = corpus / "long.conll"
    rows = "".join(row for row in STORY.read_text().splitlines(True) if not row.startswith("#"))
    long.write_text(rows * 6)
    try:
        for count, jobs in ((1, 1), (3, 1), (3, 2)):
            torch.set_num_threads(count)
            output = f"{tmp_path}/{count}{jobs}/"
            impar.resolve(corpus, profile=tiny).write(output, format="jsonl", jobs=jobs)
    finally:
        torch.set_num_threads(threads)
    impar.resolve(long, profile=tiny).write(tmp_path / "alone.jsonl", format="jsonl")
    assert contents(tmp_path / "11") == contents(tmp_path / "31") == contents(tmp_path / "32")
    assert (tmp_path / "alone.jsonl").read_bytes() == contents(tmp_path / "11")["long.jsonl"] != b""


def test_explain_and_the_page_show_its_reasons(tiny, run):
    shown = run("explain", STORY, "--predicate", "sale", "--profile", tiny).stdout
    assert "A0 seller: " in shown
    assert ", cues +0" in shown
    assert '"origin":"context"' in run("resolve", STORY, "--profile", tiny, "-f", "html").stdout


def test_text_gets_the_same_events_from_python_and_from_spacy(tiny, model):
    import spacy

    path = RESOURCES / "examples/story.txt"
    text = " ".join(path.read_text().split())
    nlp = spacy.load(model)
    nlp.add_pipe("impar", config={"profile": str(tiny), "device": "cpu"})
    found = [(f.role, f.phrase.text) for f in impar.resolve_text(text, profile=tiny)]
    arguments = (argument for event in nlp(text)._.events for argument in event.arguments)
    assert [(each.role, each.text) for each in arguments if each.implicit] == found != []


def test_fit_moves_towards_the_labels_and_saves_a_profile_that_can_be_moved(
    tiny, tmp_path, run, monkeypatch
):
    # Random weights need longer steps than trained ones to show a gain from one story.
    monkeypatch.setattr(fitting, "_SCHEDULE", Schedule(epochs=10, rate=0.01, dropout=0))

    def loss_on_the_labels(path):
        profile, gold = load_profile(path), read_gold(tmp_path / "gold.jsonl")
        network, story = profile.model.networks["fillers"], next(read_documents(STORY)).sentences
        dataset, builder = (
            Dataset(network.vocabulary),
            QueryBuilder(profile.model.loaded_encoder, False),
        )
        sentences = profile.annotate(story, *profile.resolver.requires)
        for _, asked, credits in judged_roles("story", sentences, gold, builder):
            dataset.add(asked.anchor, filler_targets(credits))
        dataset.end_document()
        dataset.close(least=len(dataset.examples) + 1)  # keeps no feature that the networks lack
        return loss(network.members[0], dataset.examples[0]).item()

    events = run("resolve", STORY, "-f", "events", "--min-confidence", 0.16).stdout
    (tmp_path / "gold.jsonl").write_text(events)
    for name in ("one", "two"):
        (tmp_path / name).mkdir()
        arguments = ["--gold", tmp_path / "gold.jsonl", "--profile", tiny, "--folds", 0]
        run("fit", STORY, *arguments, "-o", tmp_path / name / "mine.yaml")
    assert contents(tmp_path / "one") == contents(tmp_path / "two")
    mine = (tmp_path / "one").rename(tmp_path / "moved") / "mine.yaml"
    with mine.open("a") as file:
        file.write(f"encoder_folder: {tiny.with_name('encoder')}\n")
    assert load_profile(mine).fitted_on == {"story"}
    assert loss_on_the_labels(mine) < loss_on_the_labels(tiny)


def test_another_encoder_is_refused(tiny, tmp_path):
    with pytest.raises(impar.ImparError, match=r"not the nobody/tiny .* --encoder DIR"):
        fillers(tiny, encoder=save_encoder(tmp_path / "other", seed=1))


@pytest.mark.parametrize("name", ["model.safetensors", "config.json", "tokenizer.json"])
def test_a_damaged_or_missing_file_of_the_encoder_is_named(tiny, encoder_folder, tmp_path, name):
    file = Path(shutil.copytree(encoder_folder, tmp_path / "copy"), name)
    file.write_bytes(file.read_bytes()[:200])
    with pytest.raises(impar.ImparError, match=r"cannot load the encoder .* download it again"):
        fillers(tiny, encoder=file.parent)
    file.unlink()
    with pytest.raises(impar.ImparError, match=f"has no {name}; run `hf download"):
        fillers(tiny, encoder=file.parent)


def test_damaged_or_missing_weights_are_named(copied):
    weights = next(copied.parent.glob("*.safetensors"))
    weights.write_bytes(weights.read_bytes()[:-1] + b"!")
    with pytest.raises(
        impar.ImparError, match=r"tiny\.\w+\.safetensors is damaged.*copy the file again"
    ):
        load_profile(copied)
    weights.unlink()
    with pytest.raises(impar.ImparError, match=r"cannot read .*tiny\.\w+\.safetensors"):
        load_profile(copied)


def test_without_a_network_it_says_how_to_bring_the_encoder(copied, monkeypatch, run):
    copied.write_text(copied.read_text().partition("encoder_folder")[0])
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    (error,) = run("resolve", STORY, "--profile", copied, status=1).stderr.splitlines()
    assert "nobody/tiny: cannot download the encoder, since HF_HUB_OFFLINE is set" in error
    assert copied.name not in error
    assert "--encoder DIR" in error


def test_without_the_extra_it_says_how_to_get_it(monkeypatch):
    monkeypatch.setattr(model_module, "find_spec", lambda name: None)
    with pytest.raises(impar.ImparError, match=r'pip install "\.\[transformer\]"'):
        load_profile("transformer")


@pytest.mark.parametrize("device", ["cuda:99", "toaster", "meta"])
def test_a_device_that_is_not_there_is_refused_at_once(tiny, device):
    with pytest.raises(impar.ImparError, match=f"^--device: .* the device '{device}'"):
        impar.resolve(STORY, profile=tiny, device=device)


def test_the_other_profiles_take_no_device():
    with pytest.raises(impar.ImparError, match="give --profile transformer"):
        impar.resolve(STORY, device="cuda")


def test_checking_the_profile_and_running_the_default_load_no_torch(tiny):
    program = (
        f"import impar, sys; impar.resolve('x', profile={str(tiny)!r}); "
        f"list(impar.resolve({str(STORY)!r})); print('torch' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "False\n"
