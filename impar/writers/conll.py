"""The input as it was read, with a comment above the sentence for each filler.

Comments leave every row as it is. Each has a key of its own, since readers keep them by key.
"""

import re
from collections.abc import Iterable, Iterator

from impar.documents import InputLines
from impar.errors import ImparError
from impar.readers.conll.names import marked_name
from impar.records import Detail, ResolvedSentence
from impar.writers.jsonl import as_json

DETAIL: Detail = "fillers"

_KEY = "implicit_argument"
_OUR_COMMENT = re.compile(rf"# {_KEY}_\d+ = ")


def header() -> str:
    return ""


def render(name: str, sentences: Iterable[ResolvedSentence], mark: bool = False) -> Iterator[str]:
    """Each sentence, less the fillers of an earlier run. `mark` names a document that needs it."""
    sentence = None
    for position, resolved in enumerate(sentences):
        sentence = resolved.sentence
        if InputLines not in sentence:
            raise ImparError(
                "--format conll writes CoNLL input back, but this is plain text or JSON",
                "use --format jsonl",
                name,
            )
        lines = [line for line in sentence[InputLines].lines if not _OUR_COMMENT.match(line)]
        first_row = next(number for number, line in enumerate(lines) if not line.startswith("#"))
        comments, rows = lines[:first_row], lines[first_row:]
        # A first sentence that was skipped took the document's mark with it.
        needs_mark = position == 0 and (mark or sentence.index > 0)
        if needs_mark and name not in map(marked_name, comments):
            comments.append(_document_mark(name))
        comments += [
            f"# {_KEY}_{number} = {as_json(filler, by_token=True)}"
            for number, filler in enumerate(resolved.fillers, 1)
        ]
        yield "\n".join([*comments, *rows, "\n"])
    if sentence and (closing := sentence[InputLines].closing_comments):
        yield "\n".join([*closing, ""])


def footer() -> str:
    return ""


def _document_mark(name: str) -> str:
    if name.strip().splitlines() != [name]:
        raise ImparError(f"a comment cannot hold the document name {name!r}", "rename the file")
    return f"# newdoc id = {name}"
