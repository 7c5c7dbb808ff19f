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

from impar.analysis.instances import AnalysedSentence, Instance
from impar.analysis.syntax import Tree
from impar.analysis.syntax.spans import argument_phrase
from impar.records import Filler, Phrase
from impar.resources import RESOURCES, load_yaml
from impar.version import __version__
from impar.writers.jsonl import rounded
from impar.writers.typography import typeset

FORMAT_VERSION = 1

_SCRIPTS = ("elements.js", "records.js", "filters.js", "highlights.js", "panel.js", "page.js")


def header() -> str:
    """Everything before the first document."""
    return _frame()[0]


def render(name: str, sentences: Iterable[AnalysedSentence]) -> Iterator[str]:
    """One document, a sentence at a time."""
    yield f"<article>\n<h2>{escape(name)}</h2>\n"
    for resolved in sentences:
        records = [_record(resolved.tree, instance) for instance in resolved.instances]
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


def _paragraph(resolved: AnalysedSentence) -> str:
    sentence = resolved.tree.sentence
    marks = {instance.predicate.token: ' class="predicate"' for instance in resolved.instances}
    tokens = "".join(
        f"{space}<span{marks.get(token, '')}>{escape(form)}</span>"
        for token, (space, form) in enumerate(typeset(sentence))
    )
    return f'<p data-sentence="{sentence.index}">{tokens}</p>'


def _data_block(records: object) -> str:
    data = json.dumps(records, ensure_ascii=False, separators=(",", ":"))
    # Without "<", nothing in the user's text can end the element.
    return '<script type="application/json">{}</script>'.format(data.replace("<", r"\u003c"))


def _record(tree: Tree, instance: Instance) -> dict[str, object]:
    predicate = instance.predicate
    roles = instance.roleset.roles if instance.roleset else {}
    meanings = {name: role.meaning for name, role in roles.items()}
    return {
        "token": predicate.token,
        "lemma": instance.lemma,
        "roleset": predicate.roleset,
        "roles": meanings if instance.roleset else None,
        "explicit": [
            _argument(role, _meaning(role, meanings), argument_phrase(tree, predicate, token))
            for role, token in predicate.arguments
        ],
        "implicit": [_implicit_argument(filler) for filler in instance.fillers],
    }


def _meaning(role: str, meanings: dict[str, str]) -> str:
    """The roleset's gloss of a role, or the general one. Empty if neither knows the role."""
    glosses = load_yaml("page/roles.yaml")
    if note := glosses["prefixes"].get(role[:2]):
        return f"{_meaning(role[2:], meanings)} ({note})".lstrip()
    return meanings.get(role) or str(glosses["roles"].get(role, ""))


def _argument(role: str, meaning: str, phrase: Phrase) -> dict[str, object]:
    _, start, end = phrase.tokens
    return {"role": role, "meaning": meaning, "sentence": phrase.sentence, "span": (start, end)}


def _implicit_argument(filler: Filler) -> dict[str, object]:
    glosses = load_yaml("page/factors.yaml")
    return _argument(filler.role, filler.meaning, filler.phrase) | {
        "origin": filler.origin,
        "confidence": rounded(filler.confidence),
        "score": rounded(filler.score),
        "factors": [(glosses.get(name, name), rounded(share)) for name, share in filler.factors],
    }
