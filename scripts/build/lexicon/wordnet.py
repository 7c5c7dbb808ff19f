"""The built-in tagger's tables, from WordNet 3.0."""

from collections import Counter, defaultdict
from pathlib import Path
from zipfile import ZipFile

from impar.resources import word_list

_INSTANCE_POINTER = " @i "
_NAMED = ("noun.person", "noun.location", "noun.group")
_PLACE_LIKE = "noun.object"  # where WordNet files rivers, mountains and continents
_TOP = "noun.Tops"


def wordnet_tables(data: Path) -> dict[str, dict[str, str]]:
    """The tables `nouns`, `names` and `given-names`, each from a word to its supersense."""
    with ZipFile(data / "nltk_data/corpora/wordnet.zip") as archive:
        files, senses, synsets = (
            archive.read(f"wordnet/{name}").decode().splitlines()
            for name in ("lexnames", "index.sense", "data.noun")
        )
    supersenses = dict(line.split()[:2] for line in files)
    weights = _sense_weights(senses)
    nouns: dict[str, Counter[str]] = defaultdict(Counter)
    names: dict[str, Counter[str]] = defaultdict(Counter)
    given_names = set()
    for line in synsets:
        if line.startswith(" "):  # the licence
            continue
        offset, file, _, size, *cells = line.split()
        supersense, is_instance = supersenses[file], _INSTANCE_POINTER in line
        if is_instance and supersense == _PLACE_LIKE:
            supersense = "noun.location"
        for word in cells[: 2 * int(size, 16) : 2]:
            key, weight = word.lower(), weights[word.lower(), offset]
            if not is_instance and key.isalpha() and supersense != _TOP:
                nouns[key][supersense] += weight
            if word[0].isupper() and supersense in _NAMED:
                names["_".join(part.rstrip(".") for part in key.split("_"))][supersense] += weight
            if is_instance and supersense == "noun.person" and "_" in key:
                given_names.add(key.partition("_")[0])
    common = {word for word in nouns if nouns[word].total() > 3}
    given_names = (given_names - common) | word_list("more given names")
    return {
        "nouns": _commonest(nouns),
        "names": _commonest(names),
        "given-names": {name: "noun.person" for name in given_names if name.isalpha()},
    }


def _sense_weights(lines: list[str]) -> dict[tuple[str, str], int]:
    """Each noun sense's count in SemCor, with a little more for a word's first sense."""
    return {
        (key.partition("%")[0], offset): int(count) + (3 if rank == "1" else 1)
        for key, offset, rank, count in map(str.split, lines)
        if "%1:" in key
    }


def _commonest(counts: dict[str, Counter[str]]) -> dict[str, str]:
    return {word: tally.most_common(1)[0][0] for word, tally in counts.items()}
