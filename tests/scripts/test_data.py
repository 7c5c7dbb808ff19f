"""`make data`, against a local copy of the three repositories."""

import gzip
import json
import re
import shutil
import tarfile

import pytest

from scripts.data import REVISIONS, rebuild


@pytest.fixture(scope="module")
def mirror(data, tmp_path_factory):
    folder = tmp_path_factory.mktemp("mirror")
    wikinews, litbank, gum = (folder / REVISIONS[name] for name in ("wikinews", "litbank", "gum"))
    (wikinews / "data").mkdir(parents=True)
    shutil.copyfile(data / "upstream/tne-dev.jsonl.gz", wikinews / "data/dev.jsonl.gz")
    with tarfile.open(data / "upstream/litbank-coref.tar.xz") as archive:
        archive.extractall(litbank, filter="data")
    (gum / "dep").mkdir(parents=True)
    for joined in data.glob("gum/*.conllu.gz"):
        for document in re.split(rb"(?m)^(?=# newdoc)", unpacked(joined))[1:]:
            name = document.split(maxsplit=5)[4].decode()
            (gum / f"dep/{name}.conllu").write_bytes(document)
    return folder


@pytest.fixture(scope="module")
def rebuilt(mirror, tmp_path_factory):
    folder = tmp_path_factory.mktemp("rebuilt")
    rebuild(folder, mirror.as_uri())
    return folder


def unpacked(path):
    return gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()


@pytest.mark.parametrize(
    ("pattern", "count"), [("wikinews/text/*", 500), ("litbank/text/*", 49), ("gum/*.gz", 2)]
)
def test_the_texts_are_those_that_were_labelled(data, rebuilt, pattern, count):
    names = [path.relative_to(data) for path in data.glob(pattern)]
    assert len(names) == len(list(rebuilt.glob(pattern))) == count
    assert not [name for name in names if unpacked(rebuilt / name) != unpacked(data / name)]


def test_so_are_peoples_links(data, rebuilt):
    ours, theirs = (
        list(map(json.loads, unpacked(folder / "wikinews/links.jsonl.gz").splitlines()))
        for folder in (rebuilt, data)
    )
    for record, expected in zip(ours, theirs, strict=True):
        assert record == expected


def test_a_second_run_fetches_only_what_is_damaged(rebuilt, tmp_path):
    shutil.copytree(rebuilt / "upstream", tmp_path / "upstream")
    (tmp_path / "upstream/gum/dep/GUM_bio_byron.conllu").write_text("cut short")
    with pytest.raises(SystemExit, match=r"cannot fetch .*/GUM_bio_byron\.conllu .*MIRROR="):
        rebuild(tmp_path, (tmp_path / "nowhere").as_uri())


def test_a_changed_source_is_refused_and_nothing_is_written(tmp_path):
    source = tmp_path / "mirror" / REVISIONS["wikinews"] / "data/dev.jsonl.gz"
    source.parent.mkdir(parents=True)
    source.write_text("another file")
    with pytest.raises(SystemExit, match="is not the file that was labelled"):
        rebuild(tmp_path / "data", (tmp_path / "mirror").as_uri())
    assert not (tmp_path / "data").exists()
