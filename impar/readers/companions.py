"""Finds the words of roles that come without them: in `--words`, or in a file that lies beside."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from impar.errors import ImparError
from impar.files.decoding import read_lines
from impar.files.sources import PathSource, Source
from impar.readers.options import ReadOptions

_COLUMNS = re.compile(r"#\s*global\.columns\s*=(.*)")
_SENTENCE_ID = re.compile(r"#\s*(source_)?sent_id\s*=(.*)")
_LAST_PROPS = re.compile(r"props(?!.*props)")


class StandoffHeader(NamedTuple):
    """What the first comments of stand-off Universal Propositions 2.0 say."""

    columns: list[str]
    first_id: str
    treebank_name: str


def standoff_header(lines: Iterable[tuple[int, str]]) -> StandoffHeader | None:
    """None for any other format. Reads no further than the first row."""
    comments = []
    for _, line in lines:
        if line.strip() and not line.startswith("#"):
            break
        comments.append(line)
    headers = filter(None, map(_COLUMNS.match, comments))
    columns = next((header[1].upper().split() for header in headers), [])
    if columns[:1] != ["ID"] or "FORM" in columns or {"UP:PRED", "UP:PREDS"}.isdisjoint(columns):
        return None
    paths = (word for comment in comments for word in comment.split() if word.endswith(".conllu"))
    return StandoffHeader(columns, sentence_id(comments), Path(next(paths, "")).name)


def sentence_id(comments: Iterable[str], is_standoff: bool = True) -> str:
    """The id by which a treebank knows the sentence, or ""."""
    found = {bool(m[1]): m[2].strip() for m in filter(None, map(_SENTENCE_ID.match, comments))}
    return (is_standoff and found.get(True, "").rpartition(" ")[2]) or found.get(False, "")


def words_file(props: Source, options: ReadOptions) -> Path:
    """The words of CoNLL-2005 props: dev.words for dev.props."""
    name = _plain_name(props)
    wanted = [_LAST_PROPS.sub("words", name), f"{props.document}.words"]
    if found := _look_for(wanted, props, options):
        return found
    remedy = f"name their file with --words, or put it beside them as {props.document}.words"
    raise ImparError("these are CoNLL-2005 props, without their words", remedy, str(props))


def treebank_file(standoff: Source, header: StandoffHeader, options: ReadOptions) -> Path:
    """The file that it names or is named after, or else the only one with its first sentence."""
    name = _plain_name(standoff).removesuffix("p")
    wanted = [header.treebank_name, name.replace("-up-", "-ud-"), name]
    if found := _look_for([each for each in wanted if each.endswith(".conllu")], standoff, options):
        return found
    folder = _folder(standoff, options)
    others = sorted(folder.glob("*.conllu*")) if folder and header.first_id else []
    fitting = [path for path in others if _has_sentence(path, header.first_id, options)]
    if len(fitting) == 1:
        return fitting[0]
    cause = "this is stand-off Universal Propositions 2.0, without words or syntax"
    remedy = (
        f"{len(fitting)} treebanks would fit, so" if fitting else "put its treebank beside it, or"
    )
    raise ImparError(cause, f"{remedy} name the CoNLL-U file with --words", str(standoff))


def companion_files(sources: Iterable[str], options: ReadOptions) -> Iterator[Path]:
    """The files that lend their words to these inputs, and so are no input of their own."""
    for source in sources:
        walk = os.walk(source, followlinks=False)
        paths = sorted(Path(folder, name) for folder, _, names in walk for name in names)
        for found in map(PathSource, paths or [Path(source)]):
            if found.suffix in (".props", ".conllup") and not found.is_pipe:
                with suppress(ImparError):  # It fails in its turn.
                    if found.suffix == ".props":
                        yield words_file(found, options)
                    elif header := standoff_header(read_lines(found, options.encoding)):
                        yield treebank_file(found, header, options)


def _plain_name(source: Source) -> str:
    return Path(source.path).name.removesuffix(".gz") if isinstance(source, PathSource) else ""


def _folder(source: Source, options: ReadOptions) -> Path | None:
    if options.words:
        return options.words
    is_file = isinstance(source, PathSource) and not source.is_pipe
    return Path(str(source)).parent if is_file else None


def _look_for(names: Iterable[str], source: Source, options: ReadOptions) -> Path | None:
    if options.words and not os.path.isdir(options.words):  # noqa: PTH112 (Path's test may raise)
        return options.words
    if (folder := _folder(source, options)) is None:
        return None
    others = (name for name in names if name != _plain_name(source))
    paths = (folder / f"{name}{ending}" for name in others for ending in ("", ".gz"))
    return next(filter(os.path.isfile, paths), None)


def _has_sentence(path: Path, name: str, options: ReadOptions) -> bool:
    if (source := PathSource(path)).suffix == ".conllu" and not source.is_pipe:
        with suppress(ImparError):
            lines = (line for _, line in read_lines(source, options.encoding) if name in line)
            return any(sentence_id([line], is_standoff=False) == name for line in lines)
    return False
