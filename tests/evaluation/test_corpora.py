"""The scorer and the trees on real data."""

import json
import re
import zipfile
from itertools import accumulate

import pytest

import impar
from impar.annotations.files import read_gold, read_predictions
from impar.annotations.treebank import Treebank
from impar.readers import read_documents


@pytest.fixture(scope="module")
def mrg(data, tmp_path_factory):
    folder = tmp_path_factory.mktemp("mrg")
    with zipfile.ZipFile(data / "nltk_data/corpora/treebank.zip") as archive:
        archive.extractall(folder, [name for name in archive.namelist() if name.endswith(".mrg")])
    return folder


@pytest.fixture(scope="module")
def ten(data):
    folder = data / "wsj-labels"
    return {"gold": folder / "ten.gold.txt", "targets": folder / "ten.targets.txt"}


@pytest.fixture(scope="module")
def written(data, mrg, ten, tmp_path_factory):
    """One set of predictions, in a file named after each format."""
    folder = tmp_path_factory.mktemp("written")
    files = [
        data / f"wsj-sample/{name}.conll" for name in sorted(read_gold(*ten.values()).documents)
    ]
    for form, trees in (("bnb", mrg), ("lines", None), ("jsonl", None)):
        resolution = impar.resolve(files, profile="paper", targets=ten["targets"], trees=trees)
        resolution.write(folder / form, format=form)
    return folder


@pytest.mark.slow
@pytest.mark.parametrize("form", ["bnb", "lines"])
def test_both_forms_of_the_gold_give_the_same_score(data, mrg, ten, written, form):
    reference = impar.score(written / "lines", **ten, protocol="given").f1
    assert reference > 40
    for labels in (ten, {"gold": data / "wsj-labels/ten.bnb.xml"}):
        result = impar.score(written / form, **labels, trees=mrg, protocol="given")
        assert result.f1 == pytest.approx(reference, abs=1.5)


@pytest.mark.slow
def test_bnb_reads_back_to_the_same_heads(mrg, ten, written):
    gold, headless = read_gold(*ten.values()), written / "bare"
    headless.write_text(re.sub(r' head="\d+"', "", (written / "bnb").read_text()))
    ours, marked, by_rules = (
        {(found.slot, found.mention.heads) for found in read_predictions(path, gold, trees)[0]}
        for path, trees in (
            (written / "jsonl", None),
            (written / "bnb", Treebank(mrg)),
            (headless, Treebank(mrg)),
        )
    )
    assert len(ours) > 500
    assert marked == ours
    assert len(by_rules & ours) > 0.97 * len(ours)


@pytest.mark.slow
def test_predictions_that_count_traces_are_refused(mrg, ten, written):
    trees = Treebank(mrg)

    def terminal(found):
        name, at, word = found[1], int(found[2]), int(found[3])
        return f"{name}:{at}:{trees.tree(name, at).terminal(word)}:0"

    shifted = re.sub(r"(\w+):(\d+):(\d+):0", terminal, (written / "lines").read_text())
    (written / "traces").write_text(shifted)
    with pytest.raises(impar.ImparError, match="not counted as in the gold"):
        impar.score(written / "traces", **ten)


def test_gold_in_which_every_word_is_a_head(data, save):
    labels = {
        "gold": data / "semeval/tiger.gold.txt",
        "targets": data / "semeval/tiger.targets.txt",
    }
    rows = map(str.split, labels["gold"].read_text().splitlines())
    found = save("found", "".join(" ".join([*row[:3], *row[4:]]) + "\n" for row in rows))
    result = impar.score(found, **labels).as_dict()
    assert (result["slots"], result["f1"]) == (149, 100)


def cut_hyphens(block):
    """A sentence as the licensed release has it: the last piece of a word heads the others."""
    rows = [row.split("\t") for row in block.split("\n")]
    pieces = [re.split(r"(?<=\w)(-)(?=\w)", row[1]) for row in rows]
    ids = [0, *accumulate(map(len, pieces))]
    lines = []
    for row, parts, last in zip(rows, pieces, ids[1:], strict=True):
        for rank, part in enumerate(parts):
            number = last - len(parts) + rank + 1
            word = ["_"] * 4 if rank else row[1:5]
            if number == last:
                lemma = row[6].split("-")[-1] if rank else row[6]
                rest = [lemma, row[7], ids[int(row[8])], *row[9:]]
            else:
                tag, label = ("HYPH", "HYPH") if part == "-" else ("NN", "HMOD")
                rest = [part.lower(), tag, last, label, *["_"] * len(row[10:])]
            lines.append("\t".join(map(str, [number, *word, part, *rest])))
    return "\n".join(lines)


@pytest.mark.slow
def test_the_sample_as_a_release_with_gaps_and_cut_words(data, mrg, ten, run, save, tmp_path):
    blocks = [
        (path.stem, index, block)
        for path in sorted((data / "wsj-sample").glob("*.conll"))
        for index, block in enumerate(path.read_text().strip("\n").split("\n\n"))
    ]
    kept = [entry for rank, entry in enumerate(blocks) if rank % 23]
    release = save("release", "".join(f"{cut_hyphens(block)}\n\n" for *_, block in kept))
    assert release.read_text().count("\tHMOD\t") > 1000
    run("split", release, "--trees", mrg, "-o", tmp_path / "out")
    assert [
        (document.name, sentence.index)
        for path in sorted((tmp_path / "out").iterdir())
        for document in read_documents(path)
        for sentence in document.sentences
    ] == [entry[:2] for entry in kept]

    labels = ("--gold", data / "wsj-labels/ten.bnb.xml", "--trees", mrg, "--protocol", "given")
    result = run("evaluate", tmp_path / "out", *labels, "--profile", "paper", "--json")
    present = {entry[:2] for entry in kept}
    lost = sum(target[:2] not in present for target in read_gold(*ten.values()).targets)
    assert f"no predicate at {lost} of the 261 targets" in result.stderr
    assert json.loads(result.stdout)["f1"] > 40
