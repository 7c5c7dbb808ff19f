"""Output formats. Each is a module with `header()`, `render(name, sentences)` and `footer()`,
and with the `DETAIL` that it needs of the sentences.

Any number of rendered documents may stand between one header and one footer, which is what lets
files be resolved apart and joined afterwards.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from importlib import import_module
from itertools import chain
from typing import NamedTuple, TextIO

from impar.annotations.treebank import Treebank
from impar.choices import OutputFormat
from impar.errors import ImparError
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
