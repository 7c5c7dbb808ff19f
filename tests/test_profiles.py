import io
import pickle

import pytest

from impar.errors import ImparError
from impar.profiles import Profile, ProfileFile, load_profile
from impar.resolvers.paper.resolver import PaperResolver
from impar.training import fitting
from tests.discourse import fillers, sold, the_sale

PAPER = "version: 1\nalgorithm: paper\n"
RANKER = "version: 1\nalgorithm: ranker\nfill: ''\nscreen: ''\n"

# As release 1.0.0 writes it. This must load, with these effects, in every later release.
STORED_RANKER = """\
version: 1
algorithm: ranker
min_confidence: 0.5
carry_confidence: 0.3
min_prospect: 0.0
calibration:
  slope: 1.0
  intercept: 0.0
rank: |
  #  all agent patient oblique animate inanimate  verb  noun  cue
       1     2       0       0       0         0     0     0  default: explicit
fill: |
  #  all agent patient oblique animate inanimate  verb  noun  cue
      -1     0       0       0       0         0     0     0  role: any
screen: |
  #  all agent patient oblique animate inanimate  verb  noun  cue
fitted_on: [one, two]
"""


@pytest.fixture
def load(tmp_path):
    def load(content):
        path = tmp_path / "mine.yaml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_profile(path)

    return load


def written(profile):
    stream = io.StringIO()
    fitting.save(profile, stream, None)
    return stream.getvalue()


def test_the_bundled_paper_profile_states_the_defaults():
    assert load_profile("paper") == Profile(PaperResolver())


def test_what_a_profile_omits_keeps_its_default(load):
    paper = load(PAPER + "alpha: 0.25\nweights: {head: 1}").resolver
    assert (paper.alpha, paper.weights.head, paper.weights.subject) == (0.25, 1, 80)


def test_a_stored_version_1_ranker_opens(load):
    profile = load(STORED_RANKER)
    found = fillers(profile, sold("Acme", "bus"), the_sale())
    assert [(key, filler.score) for key, filler in found.items()] == [((1, "sale", "A0"), 3)]
    # exp(3) against the one rival's exp(0) and the empty role's exp(1)
    assert found[1, "sale", "A0"].confidence == pytest.approx(0.8438, abs=1e-4)
    assert profile.fitted_on == {"one", "two"}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_profile_saved_on_windows_is_the_same(load, encoding):
    assert load(STORED_RANKER.replace("\n", "\r\n").encode(encoding)) == load(STORED_RANKER)


def test_a_profile_survives_writing_and_pickling(load):
    profile = load_profile("default")
    fillers(profile, sold("Acme", "bus"), the_sale())
    assert load(written(profile)) == pickle.loads(pickle.dumps(profile)) == profile


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (PAPER + "windw: 2", "unknown setting 'windw'; the valid ones are: window, alpha,"),
        (PAPER + "weights: {subjct: 2}", "unknown setting 'weights.subjct'.*subject"),
        (PAPER + "window: 0", "'window' is 0; it must be between 1 and 100"),
        (PAPER + "window: true", "a whole number"),
        (PAPER + "alpha: .nan", "a number"),
        (PAPER + "alpha: 0,5", "'alpha' is '0,5'"),
        (PAPER + "alpha: 0.1\nalpha: 0.2", r"mine.yaml:4: .*'alpha' is set twice"),
        (PAPER + "defaults_from: nouns", "one of: all, verbs"),
        (PAPER + "window: [", r"mine.yaml:\d: not valid YAML"),
        (PAPER + "window: !!python/object/apply:os.getpid []", "not valid YAML"),
        (PAPER + "window: " + "[" * 100_000, "nest"),
        (PAPER + "window: " + "[" * 20 + "]" * 20, "nested too deeply"),
        (RANKER + "rank: 1 2 too few", "a line has 8 numbers"),
        (RANKER + "rank: nan 0 0 0 0 0 0 0 cue", "a line has 8 numbers"),
        (RANKER + "rank: '1 0 0 0 0 0 0 0 pth: after'", "cannot be 'pth'; choose from default,"),
        (RANKER + "min_confidence: 0.5", "needs its weights"),
        ("version: '1'\nalgorithm: paper", "must be a whole number"),
        ("version: 2\nalgorithm: paper", "upgrade impar"),
        ("version: 1\nalgorithm: magic", "paper, ranker, events"),
        ("window: 3", "not a profile"),
        ("", "not a profile"),
        (b"\xff\x00\xfe", "UTF-8"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_a_bad_profile_is_refused_with_its_cause(load, content, message):
    with pytest.raises(ImparError, match=message):
        load(content)


def test_an_unknown_name_lists_the_bundled_ones():
    with pytest.raises(ImparError, match="default, events, paper"):
        load_profile("papr")


@pytest.mark.parametrize("kept", [0.3, 0.8, 0.95, 0.9999])
def test_a_fitted_profile_that_was_cut_short_is_refused(save, kept):
    whole = written(load_profile("default"))
    cut = whole[: whole.rindex("\n", 0, int(len(whole) * kept)) + 1]
    with pytest.raises(ImparError, match=r"mine\.yaml: this fitted profile is cut short"):
        load_profile(save("mine.yaml", cut))


def test_a_profile_travels_without_its_weights():
    file = ProfileFile.find("default")
    assert file.profile.resolver.rank
    packed = pickle.dumps(file)
    assert len(packed) < 200
    assert pickle.loads(packed).profile == file.profile


def test_a_profile_of_a_user_travels_without_its_file(save):
    path = save("mine.yaml", "version: 1\nalgorithm: paper\nwindow: 1\n")
    packed = pickle.dumps(ProfileFile.find(path))
    path.unlink()
    assert pickle.loads(packed).profile.resolver.window == 1
