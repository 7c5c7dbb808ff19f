"""One self-contained page on which a reader chooses a predicate and sees its arguments.

The text is plain HTML with one element a token. Each sentence is followed by the records of its
predicates as JSON, which the scripts in `resources/page/` draw.
"""

import json
from base64 import b64encode
from collections.abc import Iterable, Iterator
from functools import cache
from hashlib import sha256
from html import escape
from string import Template

from impar.records import Argument, Detail, Event, Filler, ResolvedSentence
from impar.resources import RESOURCES, load_yaml
from impar.version import __version__
from impar.writers.jsonl import rounded
from impar.writers.typography import typeset

DETAIL: Detail = "labels"
FORMAT_VERSION = 1

_SCRIPTS = ("elements.js", "records.js", "filters.js", "highlights.js", "panel.js", "page.js")


def header() -> str:
    """Everything before the first document."""
    return _frame()[0]


def render(name: str, sentences: Iterable[ResolvedSentence]) -> Iterator[str]:
    """One document, a sentence at a time."""
    yield f"<article>\n<h2>{escape(name)}</h2>\n"
    for resolved in sentences:
        records = [_record(event) for event in resolved.events]
        yield f"{_paragraph(resolved)}\n{_data_block(records)}\n"
    yield "</article>\n"


def footer() -> str:
    """Everything after the last document."""
    return _frame()[1]


@cache
def _frame() -> list[str]:
    style, script = _read("page.css"), "\n".join(map(_read, _SCRIPTS))
    page = Template(_read("page.html")).substitute(
        version=__version__,
        format_version=FORMAT_VERSION,
        style=style,
        style_hash=_hash(style),
        script=script,
        script_hash=_hash(script),
    )
    return page.split("<!-- documents -->\n")


def _read(name: str) -> str:
    return (RESOURCES / "page" / name).read_text(encoding="utf-8")


def _hash(source: str) -> str:
    """How a Content-Security-Policy names the one inline style or script that it allows."""
    return f"sha256-{b64encode(sha256(source.encode()).digest()).decode()}"


def _paragraph(resolved: ResolvedSentence) -> str:
    sentence = resolved.sentence
    marks = {event.predicate.tokens[0]: ' class="predicate"' for event in resolved.events}
    tokens = "".join(
        f"{space}<span{marks.get(token, '')}>{escape(form)}</span>"
        for token, (space, form) in enumerate(typeset(sentence))
    )
    return f'<p data-sentence="{sentence.index}">{tokens}</p>'


def _data_block(records: object) -> str:
    data = json.dumps(records, ensure_ascii=False, separators=(",", ":"))
    # Without "<", nothing in the user's text can end the element.
    return '<script type="application/json">{}</script>'.format(data.replace("<", r"\u003c"))


def _record(event: Event) -> dict[str, object]:
    return {
        "token": event.predicate.tokens[0],
        "lemma": event.lemma,
        "roleset": event.roleset,
        "roles": event.roles,
        "explicit": [_argument(each) for each in event.arguments if not each.implicit],
        "implicit": [
            _argument(each) | _evidence(each.filler) for each in event.arguments if each.filler
        ],
    }


def _argument(argument: Argument) -> dict[str, object]:
    return {
        "role": argument.role,
        "meaning": argument.meaning,
        "sentence": argument.phrase.sentence,
        "span": argument.phrase.tokens[1:],
    }


def _evidence(filler: Filler) -> dict[str, object]:
    glosses = load_yaml("page/factors.yaml")
    return {
        "origin": filler.origin,
        "confidence": rounded(filler.confidence),
        "score": rounded(filler.score),
        "factors": [(glosses.get(name, name), rounded(share)) for name, share in filler.factors],
    }
