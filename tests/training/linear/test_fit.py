import pytest
from click.testing import CliRunner

import impar
from impar.annotations.gold import Gold, span
from impar.cli import main
from impar.profiles import Profile, load_profile
from impar.resolvers.linear.resolver import LinearResolver
from impar.training import fitting
from tests.sentences import conll2008, document, sentence

pytest.importorskip("scipy", reason="needs the fit extra")

BLANK = Profile(LinearResolver())


def sentences(first, second):
    """In this domain, against all usual salience, the object is the planner."""
    meeting = sentence(f"{first}/NNP/2/SBJ met=meet/VBD/0/ROOT {second}/NNP/2/OBJ")
    return meeting, sentence("The/DT/2/NMOD plan/NN/3/SBJ failed=fail/VBD/0/ROOT", "2 plan.01")


def text(first, second):
    return conll2008(*sentences(first, second))


def one_document(count):
    """A text with so many plans, and their targets and slots."""
    members = [each for n in range(count) for each in sentences(f"A{n}", f"B{n}")]
    targets = {("doc", 2 * n + 1, 1): "plan" for n in range(count)}
    slots = {(*place, "A0"): [span(place[1] - 1, 2, 2, 3)] for place in targets}
    return {"doc": list(document(*members).sentences)}, targets, slots


def gain_of_objects(profile):
    return sum(profile.resolver.rank.get("syntax: object in the sentence before", ()))


@pytest.fixture
def fit(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "new.conll").write_text(text("Ulex", "Vorn"))

    def fit(count, *arguments):
        names = [f"d{number}" for number in range(count)]
        files = {
            "corpus.conll": [f"# newdoc id = {n}\n{text(f'A{n}', f'B{n}')}" for n in names],
            "gold.txt": [f"{n}:1:1:0 plan A0 {n}:0:2:0 {n}:0:2:0\n" for n in names],
            "targets.txt": [f"{n}:1:1:0 plan\n" for n in names],
        }
        for name, lines in files.items():
            (tmp_path / name).write_text("".join(lines))
        labels = ["--gold", "gold.txt", "--targets", "targets.txt"]
        return CliRunner().invoke(main, ["fit", "corpus.conll", *labels, *arguments])

    return fit


def planners(profile):
    return [
        (filler.role, filler.phrase.text) for filler in impar.resolve("new.conll", profile=profile)
    ]


@pytest.mark.parametrize("start", [[], ["--from-scratch"]])
def test_it_learns_a_domain(fit, start):
    assert planners("default")[0] == ("A0", "Ulex")
    assert fit(40, "-o", "mine.yaml", *start).exit_code == 0
    assert planners("mine.yaml") == [("A0", "Vorn")]


def test_adapting_keeps_what_the_new_labels_do_not_touch(fit):
    fit(8, "-o", "mine.yaml")
    mine, default = load_profile("mine.yaml"), load_profile("default")
    assert mine.resolver.rank["default: confirmed"] == default.resolver.rank["default: confirmed"]
    assert mine.fitted_on == default.fitted_on | {f"d{number}" for number in range(8)}


def test_it_learns_from_a_single_document():
    texts, targets, slots = one_document(12)
    default = load_profile("default")
    assert gain_of_objects(fitting.fit(default, texts, Gold(targets, slots))) > gain_of_objects(
        default
    )


def test_an_explicit_role_that_was_missed_teaches_as_an_implicit_one_does():
    texts, targets, slots = one_document(12)
    some = dict(list(slots.items())[:6])
    mixed = Gold(targets, some, explicit={slot: slots[slot] for slot in slots if slot not in some})
    whole = fitting.fit(BLANK, texts, Gold(targets, slots))
    assert gain_of_objects(whole) > 0
    assert fitting.fit(BLANK, texts, mixed).resolver.rank == whole.resolver.rank


def test_labels_made_under_another_roleset_teach_nothing():
    texts, targets, slots = one_document(12)
    gold = Gold(targets, slots, rolesets=dict.fromkeys(targets, "plan.02"))
    with pytest.raises(impar.ImparError, match="0 of the predicates"):
        fitting.fit(BLANK, texts, gold)


@pytest.mark.parametrize("count", [4, 5, 6])
def test_the_smallest_review_that_is_allowed_can_be_fitted_from_scratch(fit, count):
    result = fit(count, "--from-scratch")
    assert result.exit_code == 0
    assert ("review more predicates" in result.stderr) == (count < 6)


def test_same_input_same_bytes(fit):
    first = fit(8, "--from-scratch").stdout
    assert "algorithm: ranker" in first
    assert fit(8, "--from-scratch").stdout == first


@pytest.mark.parametrize(
    ("count", "arguments", "message"),
    [
        (3, [], "needs at least 4; review more"),
        *((count, ["--from-scratch"], "review more") for count in (2, 3)),
        (8, ["--profile", "paper"], "no weights to fit"),
        (8, ["--profile", "paper", "--from-scratch"], "exclude each other"),
        (8, ["--gold", "gold.txt"], "one --targets for each --gold"),
        (8, ["-o", "gold.txt", "--force"], "also an input"),
    ],
)
def test_refusals(fit, count, arguments, message):
    result = fit(count, *arguments)
    assert result.exit_code in (1, 2)
    assert message in result.stderr


def test_labels_that_count_words_from_one_are_refused(fit, tmp_path):
    fit(20)
    for name in ("gold.txt", "targets.txt"):
        path = tmp_path / name
        path.write_text(path.read_text().replace(":1:1:0 plan", ":1:2:0 plan"))
    labels = ["--gold", "gold.txt", "--targets", "targets.txt"]
    result = CliRunner().invoke(main, ["fit", "corpus.conll", *labels])
    assert result.exit_code == 1
    assert "20 of its targets are displaced" in result.stderr
