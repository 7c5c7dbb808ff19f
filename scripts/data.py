"""Fetches Wikinews, LitBank and GUM, and rebuilds the texts that the benchmark labels."""

import argparse
import gzip
import hashlib
import json
import re
from bisect import bisect_right
from collections.abc import Iterator, Mapping
from http.client import HTTPException
from itertools import accumulate, groupby, pairwise
from pathlib import Path
from typing import Any
from urllib.request import urlopen

from tqdm import tqdm

from scripts.cache import write_whole
from scripts.corpora import read_table

GITHUB = "https://raw.githubusercontent.com"
REVISIONS = {
    "wikinews": "yanaiela/TNE/cf4a605366c29c39270b972c90421e3aeecf425e",
    "litbank": "dbamman/litbank/3e50db0ffc033d7ccbb94f4d88f6b99210328ed8",
    "gum": "amir-zeldes/gum/72ce5ac14978a324c2fd18d49484e65292cbe316",
}
_PATIENCE = 60  # seconds

_Files = Iterator[tuple[str, bytes]]  # paths in the folder of corpora, and their contents


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of corpora to fill")
    parser.add_argument(
        "--mirror", default=GITHUB, help="a URL or a folder that holds OWNER/REPO/COMMIT/PATH"
    )
    arguments = parser.parse_args()
    mirror = arguments.mirror
    try:
        rebuild(arguments.data, mirror if "://" in mirror else Path(mirror).resolve().as_uri())
    except OSError as error:
        raise SystemExit(f"cannot write {error.filename} ({error.strerror})") from None


def rebuild(folder: Path, mirror: str) -> None:
    """No text is written until every source has been verified."""
    sources: dict[str, dict[str, bytes]] = {corpus: {} for corpus in REVISIONS}
    for row in tqdm(read_table("sources.tsv"), "fetching", leave=False, disable=None):
        corpus, path = row["corpus"], row["path"]
        url = f"{mirror.rstrip('/')}/{REVISIONS[corpus]}/{path}"
        copy = folder / "upstream" / corpus / path
        sources[corpus][Path(path).name] = _fetch(url, row["sha256"], copy)
    for corpus, convert in (("wikinews", _wikinews), ("litbank", _litbank), ("gum", _gum)):
        for path, content in convert(sources[corpus]):
            packed = gzip.compress(content, 6, mtime=0) if path.endswith(".gz") else content
            write_whole(folder / path, packed)


def checksum(content: bytes) -> str:
    """SHA-256, without the line ends that close the file."""
    return hashlib.sha256(content.rstrip(b"\n")).hexdigest()


def _fetch(url: str, expected: str, copy: Path) -> bytes:
    if copy.exists() and checksum(kept := copy.read_bytes()) == expected:
        return kept
    try:
        with urlopen(url, timeout=_PATIENCE) as response:
            content: bytes = response.read()
    except (OSError, HTTPException) as error:
        remedy = "run it again to go on, or name a copy with MIRROR="
        raise SystemExit(f"cannot fetch {url} ({error}); {remedy}") from None
    if checksum(content) != expected:
        raise SystemExit(f"{url} is not the file that was labelled: its SHA-256 differs")
    write_whole(copy, content)
    return content


def _wikinews(sources: Mapping[str, bytes]) -> _Files:
    """The source marks no sentences, so their lengths come with the labels."""
    lengths = {row["document"]: row["lengths"] for row in read_table("wikinews-sentences.tsv")}
    links = []
    for article in map(json.loads, gzip.decompress(sources["dev.jsonl.gz"]).splitlines()):
        name = f"wikinews_{article['id']}"
        words = ["_".join(token.split()) for token in article["tokens"] if token.strip()]
        starts = [0, *accumulate(map(int, lengths[name].split()))]
        text = "".join(" ".join(words[start:end]) + "\n" for start, end in pairwise(starts))
        yield f"wikinews/text/{name}.txt", text.encode()
        links.append(json.dumps(_links(name, article, starts)) + "\n")
    yield "wikinews/links.jsonl.gz", "".join(links).encode()


def _links(name: str, article: Mapping[str, Any], starts: list[int]) -> dict[str, Any]:
    words_before = [0, *accumulate(bool(token.strip()) for token in article["tokens"])]
    phrases = {}
    for key, phrase in article["nps"].items():
        start, end = words_before[phrase["first_token"]], words_before[phrase["last_token"] + 1]
        sentence = bisect_right(starts, start) - 1
        phrases[key] = [sentence, start - starts[sentence], end - starts[sentence]]
    links = {(r["anchor"], r["preposition"], r["complement"]) for r in article["np_relations"]}
    return {
        "document": name,
        "url": article["metadata"]["url"],
        "phrases": phrases,
        "entities": [cluster["members"] for cluster in article["coref"]],
        "links": sorted(links),
    }


def _litbank(sources: Mapping[str, bytes]) -> _Files:
    links = []
    for name, content in sources.items():
        rows = (line for line in content.decode().split("\n") if not line.startswith("#"))
        groups = (group for is_filled, group in groupby(rows, bool) if is_filled)
        sentences = [[row.split("\t") for row in group] for group in groups]
        text = "".join(" ".join(row[3] for row in each) + "\n" for each in sentences)
        document = f"litbank_{name.removesuffix('_brat.conll')}"
        yield f"litbank/text/{document}.txt", text.encode()
        links.append(json.dumps({"document": document, **_coreference(sentences)}) + "\n")
    yield "litbank/links.jsonl.gz", "".join(links).encode()


def _coreference(sentences: list[list[list[str]]]) -> dict[str, Any]:
    """From the last column, where "(7" opens a mention of entity 7 and "7)" closes it."""
    phrases: dict[str, list[int]] = {}
    entities: dict[str, list[str]] = {}
    starts: dict[str, list[int]] = {}
    for sentence, rows in enumerate(sentences):
        for word, row in enumerate(rows):
            for opens, entity, closes in re.findall(r"(\(?)(\d+)(\)?)", row[-1]):
                if opens:
                    starts.setdefault(entity, []).append(word)
                if closes:
                    key = f"np{len(phrases)}"
                    phrases[key] = [sentence, starts[entity].pop(), word + 1]
                    entities.setdefault(entity, []).append(key)
    return {"phrases": phrases, "entities": list(entities.values())}


def _gum(sources: Mapping[str, bytes]) -> _Files:
    """Our dev and test parts are the halves of GUM's own dev set."""
    parts = {row["document"]: row["part"] for row in read_table("splits.tsv")}
    files: dict[str, list[bytes]] = {"train": [], "dev": []}
    for name, content in sorted(sources.items()):
        is_train = parts[name.removesuffix(".conllu")] == "train"
        files["train" if is_train else "dev"].append(content.rstrip(b"\n") + b"\n\n")
    return ((f"gum/{part}.conllu.gz", b"".join(documents)) for part, documents in files.items())


if __name__ == "__main__":
    main()
