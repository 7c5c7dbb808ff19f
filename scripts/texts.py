"""The texts of benchmark/events/, with labels that point into them by character offsets."""

import gzip
import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, NamedTuple
from zipfile import ZipFile

from scripts.cache import write_whole
from scripts.corpora import BENCHMARK, Part
from scripts.figures import CHECKOUT
from scripts.offsets import Characters, ParsedText, parse_file

TextCorpus = Literal["workplace", "wikinews", "wsj"]

_TREEBANK = "nltk_data/corpora/treebank.zip"
_WSJ_TEXTS = CHECKOUT / "build/wsj-text"  # not to be redistributed


class LabelledArgument(NamedTuple):
    role: str
    characters: Characters  # of one mention
    is_implicit: bool


class LabelledPredicate(NamedTuple):
    characters: Characters
    status: str | None  # None for a word that is no event
    instance: int | None = None
    roleset: str | None = None
    is_rejected: bool = False  # the roleset is wrong
    arguments: Sequence[LabelledArgument] | None = None  # None where roles were not judged


class LabelledRow(NamedTuple):
    table: str
    status: str
    cells: Mapping[str, Sequence[str]]  # each column's right wordings


@dataclass(frozen=True)
class LabelledText:
    name: str
    path: Path  # a file that holds `text`
    text: str
    is_tokens: bool  # a sentence a line, rather than prose
    predicates: Sequence[LabelledPredicate]
    entities: Sequence[Sequence[Characters]] | None  # only the workplace texts have any
    rows: Sequence[LabelledRow] | None  # None for the WSJ, unless the folder of corpora has them

    def parse(self) -> ParsedText:
        return parse_file(self.path, is_tokens=self.is_tokens)


def available_corpora(folder: Path) -> list[TextCorpus]:
    """Those whose text is at hand."""
    sources: dict[TextCorpus, Path] = {
        "workplace": BENCHMARK / "workplace",
        "wikinews": folder / "wikinews/text",
        "wsj": folder / _TREEBANK,
    }
    return [corpus for corpus, path in sources.items() if path.exists()]


def labelled_texts(folder: Path, corpus: TextCorpus, part: Part) -> list[LabelledText]:
    """In the order of their names. Nothing is parsed yet."""
    packed = (BENCHMARK / f"events/{corpus}-{part}.jsonl.gz").read_bytes()
    records = [json.loads(line) for line in gzip.decompress(packed).splitlines()]
    if corpus == "wsj":
        _write_wsj(folder, [record["document"] for record in records])
        rows = {r["document"]: r["rows"] for r in _if_there(folder / f"events/wsj-{part}.jsonl")}
        records = [{**record, "rows": rows.get(record["document"])} for record in records]
    homes = {
        "workplace": BENCHMARK / "workplace",
        "wikinews": folder / "wikinews/text",
        "wsj": _WSJ_TEXTS,
    }
    return [_text(record, homes[corpus], corpus == "wikinews") for record in records]


def litbank_happened(folder: Path) -> dict[str, set[tuple[int, int]]]:
    """The sentence and word of each event that people marked as real. Empty without the file."""
    records = _if_there(folder / "events/litbank-happened.jsonl")
    return {r["document"]: {(sentence, word) for sentence, word in r["happened"]} for r in records}


def _if_there(path: Path) -> list[dict[str, Any]]:
    return list(map(json.loads, path.read_bytes().splitlines())) if path.exists() else []


def _write_wsj(folder: Path, names: Sequence[str]) -> None:
    with ZipFile(folder / _TREEBANK) as treebank:
        for name in names:
            lines = re.split(r"(?<=\n)", treebank.read(f"treebank/raw/{name}").decode("latin-1"))
            text = "".join(line for line in lines if not line.startswith(".START")).lstrip("\n")
            write_whole(_WSJ_TEXTS / f"{name}.txt", text.encode())


def _text(record: Mapping[str, Any], home: Path, is_tokens: bool) -> LabelledText:
    path = home / f"{record['document']}.txt"
    entities, rows = record.get("entities"), record["rows"]
    return LabelledText(
        record["document"],
        path,
        path.read_bytes().decode(),
        is_tokens,
        [_predicate(each) for each in record["predicates"]],
        entities and [[(start, end) for start, end in mentions] for mentions in entities],
        rows and [LabelledRow(row["table"], row["status"], row["cells"]) for row in rows],
    )


def _predicate(record: Mapping[str, Any]) -> LabelledPredicate:
    arguments = record.get("arguments")
    return LabelledPredicate(
        tuple(record["characters"]),
        record["status"],
        record.get("instance"),
        record.get("roleset"),
        record.get("rejected", False),
        arguments
        and [LabelledArgument(a["role"], tuple(a["characters"]), a["implicit"]) for a in arguments],
    )
