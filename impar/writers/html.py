"""One self-contained page on which a reader chooses a predicate and reviews its arguments.

The text is plain HTML with one element a token. Each sentence is followed by its event records as
JSON, with what the scripts in `resources/page/` need to draw them and to correct them.
"""

import json
from base64 import b64encode
from collections.abc import Iterable, Iterator
from functools import cache
from hashlib import sha256
from html import escape
from string import Template

from impar.lexicon import Roleset, find_roleset, plain_role
from impar.records import Argument, Detail, Event, ResolvedSentence
from impar.resources import RESOURCES, load_yaml
from impar.syntax import Tree
from impar.version import __version__
from impar.writers.events import as_record
from impar.writers.typography import typeset

DETAIL: Detail = "participants"
FORMAT_VERSION = 2

# They are joined into one module, in this order.
_SCRIPTS = (
    *("elements", "records", "storage", "view", "filters", "highlights", "labels", "panel"),
    *("notices", "judgements", "alignment", "versions", "files", "selection", "review", "page"),
)
_SEPARATOR_TAGS = (".", ",", ":", "HYPH")
_MARKS = {True: ' class="predicate"', False: ' class="filtered-out minor"'}


def header() -> str:
    """Everything before the first document."""
    return _frame()[0]


def render(name: str, sentences: Iterable[ResolvedSentence]) -> Iterator[str]:
    """One document, a sentence at a time."""
    yield f"<article>\n<h2>{escape(name)}</h2>\n"
    # The browser keeps a review under this digest, so the same text finds it again on a new page.
    digest = sha256(json.dumps(name).encode())
    for resolved in sentences:
        tree = Tree(resolved.sentence)
        digest.update(json.dumps([tree.sentence.index, *tree.forms]).encode())
        data = {
            # By these, a review finds the unchanged sentences of an edited or renamed text.
            "digest": sha256(json.dumps(list(tree.forms)).encode()).hexdigest()[:10],
            "columns": _columns(tree),
            "events": [
                _event(tree, event, resolved.is_notable(event)) for event in resolved.events
            ],
        }
        yield f"{_paragraph(resolved)}\n{_data_block(data)}\n"
    yield f'<data value="{digest.hexdigest()[:16]}"></data>\n</article>\n'


def footer() -> str:
    """Everything after the last document."""
    return _frame()[1]


@cache
def _frame() -> list[str]:
    glosses = {kind: load_yaml("glosses.yaml")[kind] for kind in ("statuses", "origins")}
    scripts = [f"const GLOSSES = {json.dumps(glosses)};\n", *(_read(f"{n}.js") for n in _SCRIPTS)]
    style, script = _read("page.css"), "\n".join(scripts)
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
    marks = {
        event.predicate.tokens[0]: _MARKS[resolved.is_notable(event)] for event in resolved.events
    }
    tokens = "".join(
        f"{space}<span{marks.get(token, '')}>{escape(form)}</span>"
        for token, (space, form) in enumerate(typeset(sentence))
    )
    return f'<p data-sentence="{sentence.index}">{tokens}</p>'


def _data_block(records: object) -> str:
    data = json.dumps(records, ensure_ascii=False, separators=(",", ":"))
    # Without "<", nothing in the user's text can end the element.
    return '<script type="application/json">{}</script>'.format(data.replace("<", r"\u003c"))


def _columns(tree: Tree) -> dict[str, object]:
    """What turns any run of tokens into an argument of an event record."""
    sentence = tree.sentence
    tokens = range(len(sentence.forms))
    # Each token's form after the space, if any, that a record's text has before it.
    pieces = [sentence.forms[0]]
    pieces += [sentence.text(t - 1, t + 1).removeprefix(sentence.forms[t - 1]) for t in tokens[1:]]
    return {
        "pieces": pieces,
        "depths": [_depth(tree, token) for token in tokens],
        "links": [_link(tree, token) for token in tokens],
        "words": sentence.word_numbers,
        "offsets": sentence.offsets,
    }


def _depth(tree: Tree, token: int) -> int:
    """The highest token of a phrase is its head, and punctuation is lower than any word."""
    if tree.classes[token] == "punctuation":
        return len(tree.governors)
    return sum(1 for _ in tree.ancestors(token))


def _link(tree: Tree, token: int) -> str:
    """The kind of a token that only links a phrase in, and so is left off its ends. Else empty."""
    relation, tag = tree.relations[token], tree.tags[token]
    if relation == "coordinator" or tag in _SEPARATOR_TAGS or tree.classes[token] == "clitic":
        return "other"
    is_infinitive = tag == "TO" and tree.classes[tree.governors[token]] == "verb"
    return "preposition" if relation == "marker" and not is_infinitive else ""


def _event(tree: Tree, event: Event, is_notable: bool) -> dict[str, object]:
    token = event.predicate.tokens[0]
    is_verb = tree.classes[token] == "verb"
    roleset = find_roleset(event.roleset, tree.inventory, is_verb, event.lemma)
    return {
        # The script has the sentence's text already, so the page need not repeat it.
        "record": as_record(event) | {"sentence": None},
        "token": token,
        "isNotable": is_notable,
        "statusConfidence": _shown(event.status_confidence),
        "views": [_view(argument) for argument in event.arguments],
        "unfilled": _unfilled(event, roleset) if roleset else None,
    }


def _unfilled(event: Event, roleset: Roleset) -> list[dict[str, str]]:
    filled = {argument.role for argument in event.arguments}
    return [
        {"role": name, "meaning": role.meaning, "event_role": plain_role(role.event_role)}
        for name, role in roleset.roles.items()
        if name not in filled
    ]


def _view(argument: Argument) -> dict[str, object]:
    """What the page shows of an argument beyond its record."""
    view: dict[str, object] = {"span": argument.phrase.tokens[1:]}
    if argument.entity != argument.text:
        view["nameConfidence"] = _shown(argument.entity_confidence)
        view["chain"] = [(each.sentence, *each.tokens[1:]) for each in argument.antecedents]
    if filler := argument.filler:
        glosses = load_yaml("glosses.yaml")["factors"]
        view |= {
            "confidence": _shown(filler.confidence),
            "score": _shown(filler.score),
            "factors": [(glosses.get(name, name), _shown(share)) for name, share in filler.factors],
        }
    return view


def _shown(number: float | None) -> float | None:
    """Rounded once, and here, so that the page and `--format text` show the same figure."""
    return None if number is None else round(number, 2)
