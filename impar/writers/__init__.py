"""Output formats. Each is a module with `header()`, `render(name, sentences)` and `footer()`,
and with the `DETAIL` that it needs of the sentences.

Any number of rendered documents may stand between one header and one footer, which is what lets
files be resolved apart and joined afterwards.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from importlib import import_module
from itertools import chain
from pathlib import Path
from typing import NamedTuple, TextIO, get_args

from impar.annotations.treebank import Treebank
from impar.choices import OutputFormat
from impar.errors import ImparError, check_choice
from impar.records import Detail, ResolvedSentence

# Each format, with the extension of its files. CoNLL keeps that of its input.
EXTENSIONS: dict[OutputFormat, str | None] = {
    "events": ".events.jsonl",
    "csv": ".csv",
    "bnb": ".xml",
    "lines": ".lines",
    "jsonl": ".jsonl",
    "text": ".txt",
    "conll": None,
    "html": ".html",
}
# The formats that a file's extension promises. The first is what it gets by default.
_PROMISED: dict[str, tuple[OutputFormat, ...]] = {
    ".csv": ("csv",),
    ".events": ("events",),
    ".htm": ("html",),
    ".html": ("html",),
    ".json": ("jsonl", "events"),
    ".jsonl": ("jsonl", "events"),
    ".lines": ("lines",),
    ".ndjson": ("jsonl", "events"),
    ".xml": ("bnb",),
}
_NO_SUCH_FORMAT = (".parquet", ".pdf", ".tsv", ".xls", ".xlsx", ".yaml", ".yml")


class Writer(NamedTuple):
    """A format with its options."""

    detail: Detail
    header: str
    render: Callable[[str, Iterable[ResolvedSentence]], Iterator[str]]
    footer: str

    def write(
        self,
        documents: Iterable[tuple[str, Iterable[ResolvedSentence]]],
        stream: TextIO,
        flush: bool = False,
    ) -> None:
        """Write a whole output. With `flush`, each sentence leaves as soon as it is resolved."""
        body = chain.from_iterable(self.render(*document) for document in documents)
        self.enclose(body, stream, flush)

    def enclose(self, body: Iterator[str], stream: TextIO, flush: bool) -> None:
        """Write rendered documents between the header and the footer."""
        # An input that fails at once should leave no header behind.
        opening = self.header + next(body, "")
        for chunk in chain([opening], body, [self.footer]):
            try:
                stream.write(chunk)
            except UnicodeEncodeError as error:
                near = chunk[max(0, error.start - 20) : error.end + 20]
                raise ImparError(
                    f"{near!r} is not valid Unicode", "rename the file, or mend the word"
                ) from None
            if flush:
                stream.flush()


def choose_format(
    output: str | None, given: OutputFormat | None, warn: Callable[[str], None]
) -> OutputFormat:
    """The format that was given, or else the one that the name of a file asks for."""
    if given is not None:
        check_choice("format", given, get_args(OutputFormat))
    if output == "":
        raise ImparError("the output's name is empty", "name a file, a folder, or - for stdout")
    name = Path((output or "").lower())
    if name.suffix == ".gz":
        raise ImparError("impar does not compress", "pipe its stdout through gzip", output)
    promised = _PROMISED.get(name.suffix, ())
    if given:
        if promised and given not in promised:
            fitting = " or ".join(sorted(promised))
            warn(f"{output} gets the {given} format; --format {fitting} would match its name")
        return given
    if name.suffix in _NO_SUCH_FORMAT:
        remedy = "use .csv, .events.jsonl, .xml, .html or .txt, or give --format"
        raise ImparError(f"impar writes no {name.suffix} files", remedy, output)
    if "events" in promised and name.stem.endswith(".events"):
        return "events"
    if name.suffix.startswith(".conll"):
        return "conll"
    if name.suffix == ".txt":
        return "text"
    return promised[0] if promised else "bnb"


def load_writer(
    name: OutputFormat, treebank: Treebank | None = None, joins_files: bool = False
) -> Writer:
    """The writer of a format. `joins_files` says that several inputs share the output."""
    module = import_module(f"{__name__}.{name}")
    writer = Writer(module.DETAIL, module.header(), module.render, module.footer())
    if name == "bnb" and treebank:
        render = partial(module.render, treebank=treebank)
        return writer._replace(header=module.header("terminals"), render=render)
    if name == "conll" and joins_files:
        return writer._replace(render=partial(module.render, mark=True))
    return writer
