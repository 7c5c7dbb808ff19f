import os
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path

import pytest

from impar.batch.folder import Record, State
from impar.profiles import Profile, ProfileFile
from impar.resolvers.paper.resolver import PaperResolver
from tests.running import BAD_SENTENCE, contents, resolve, run, story

OUT = Path("clean")
STATE = OUT / ".impar-state.jsonl"


def redone(*options):
    """The names of the outputs that a resumed run writes again."""
    for path in OUT.rglob("*.xml"):
        os.utime(path, (0, 0))
    resolve("corpus", "-o", OUT, "--resume", *options)
    return "".join(sorted(path.stem for path in OUT.rglob("*.xml") if path.stat().st_mtime))


def test_finished_files_are_kept_whatever_their_times(corpus, clean):
    (corpus / "b.conll").touch()
    assert redone() == ""
    assert contents(OUT) == clean


@pytest.mark.slow
@pytest.mark.parametrize("profile", ["paper", "default", "events"])
def test_another_process_with_more_jobs_keeps_them_too(corpus, profile):
    options = (corpus, "-o", OUT, "--lemma", "sale,sell,please", "--resume", "--profile", profile)
    resolve(*options)
    done = run(*options, "--jobs", 2)
    assert (done.returncode, done.stderr) == (0, "impar: kept 6 finished files of an earlier run\n")


def test_a_changed_input_is_redone_even_with_its_old_size_and_time(corpus, clean):
    path = corpus / "b.conll"
    before = path.stat()
    path.write_text(story("seller-x"))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert redone() == "b"
    assert "seller-x" in (OUT / "b.xml").read_text()


def test_a_lost_output_is_redone_and_a_changed_one_by_force(clean):
    (OUT / "a.xml").unlink()
    (OUT / "z.xml").write_text("<")
    assert redone("--force") == "az"
    assert contents(OUT) == clean


@pytest.mark.parametrize("options", ["--predicates nouns", "--lemma sale", "--encoding latin-1"])
def test_other_settings_redo_everything(clean, options):
    assert redone(*options.split()) == "abcdez"


@pytest.mark.parametrize(
    ("option", "first", "second"),
    [
        ("--targets", "a:1:1:0 sale\n", "b:1:1:0 sale\n"),
        (
            "--profile",
            "version: 1\nalgorithm: paper\nwindow: 2\n",
            "version: 1\nalgorithm: paper\nwindow: 1\n",
        ),
    ],
)
def test_a_changed_side_file_redoes_everything(corpus, option, first, second):
    side = Path("side.yaml")
    side.write_text(first)
    assert [redone(option, side), redone(option, side)] == ["abcdez", ""]
    side.write_text(second)
    assert redone(option, side) == "abcdez"


def test_an_output_that_lacks_sentences_is_never_finished(corpus):
    (corpus / "b.conll").write_text(story() + BAD_SENTENCE)
    assert [redone("--keep-going"), redone("--keep-going")] == ["abcdez", "b"]


def test_a_state_that_was_cut_short_costs_one_file(clean):
    STATE.write_bytes(STATE.read_bytes()[:-20])
    (OUT / "z.xml").unlink()  # An output appears only once its line is whole.
    assert redone() == "z"
    assert contents(OUT) == clean


def test_an_output_stays_known_if_runs_die_before_they_replace_it(clean):
    State(OUT).add(OUT / "b.xml", Record("new", "new", "never put in place"))
    State(OUT).save()
    assert contents(OUT) == clean


def test_a_spacy_model_counts_by_its_content_and_not_by_its_name(corpus):
    weights = Path("mine/parser/model")
    weights.parent.mkdir(parents=True)
    weights.write_text("first")
    assert redone("--spacy-model", "mine") == "abcdez"
    weights.write_text("other")
    assert redone("--spacy-model", "mine") == "abcdez"
    Path("mine").rename("moved")
    assert redone("--spacy-model", "moved") == ""


@dataclass(frozen=True)
class OnDevice:
    device: str = field(repr=False)


def test_another_device_redoes_everything(clean, monkeypatch):
    for device in ("cpu", "cuda"):
        profile = Profile(PaperResolver(), model=OnDevice(device))
        monkeypatch.setattr(ProfileFile, "profile", profile)
        assert [redone(), redone()] == ["abcdez", ""]


def test_a_newer_state_is_refused(clean):
    STATE.write_text('{"version": 2}\n')
    result = resolve("corpus", "-o", OUT, "--resume")
    assert result.exit_code == 1
    assert "version 2" in result.stderr


def test_a_stored_state_of_version_1_opens(tmp_path):
    source, target = tmp_path / "a.conll", tmp_path / "a.xml"
    source.write_text("in")
    target.write_text("out")
    (tmp_path / ".impar-state.jsonl").write_text(
        '{"version": 1}\n'
        f'{{"file": "a.xml", "source": "{sha256(b"in").hexdigest()}", "settings": "s", '
        f'"output": "{sha256(b"out").hexdigest()}"}}\n'
    )
    assert State(tmp_path).is_finished(source, "s", target)
    assert not State(tmp_path).is_finished(source, "other", target)
