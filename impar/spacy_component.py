"""`nlp.add_pipe("impar")`, which fills `doc._.implicit_arguments`.

spaCy imports this module for every pipeline that it builds, so the rest of impar is imported only
once the component is asked for.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple, cast, get_args

from spacy.language import Language
from spacy.tokens import Doc, Span, Token

from impar.errors import ImparError, check_choice, check_confidence
from impar.records import Document, Filler, Inventory, Origin, Sentence

if TYPE_CHECKING:
    from impar.profiles.protocol import Profile

# `Doc.user_data` holds plain values under this key, so that they survive serialisation.
_KEY = "impar"
_FORMAT_VERSION = 1


class ImplicitArgument(NamedTuple):
    """`filler` fills `role` of `predicate`."""

    predicate: Token
    roleset: str
    role: str
    meaning: str
    filler: Span
    origin: Origin
    confidence: float | None


@dataclass(frozen=True)
class Component:
    profile: "Profile"
    min_confidence: float | None
    inventory: Inventory

    def __call__(self, doc: Doc) -> Doc:
        from impar.profiles.protocol import resolve_document

        document = Document("doc", self._sentences(doc))
        rows = [
            _row(filler)
            for sentence in resolve_document(document, self.profile, self.min_confidence)
            for instance in sentence.instances
            for filler in instance.fillers
        ]
        doc.user_data[_KEY] = {
            "version": _FORMAT_VERSION,
            "characters": len(doc.text),
            "fillers": rows,
        }
        return doc

    def _sentences(self, doc: Doc) -> Iterator[Sentence]:
        from impar.analysis.labeller import label_roles
        from impar.analysis.spacy_tokens import check_annotations, make_sentence

        check_annotations(doc, 'add "impar" at the end of a pipeline such as en_core_web_sm')
        printed = ([token for token in span if not token.is_space] for span in doc.sents)
        for index, tokens in enumerate(filter(None, printed)):
            offsets = [(token.idx, token.idx + len(token)) for token in tokens]
            sentence = make_sentence(index, tokens, [token.text for token in tokens], offsets)
            label_roles(sentence, self.inventory)
            yield sentence


@Language.factory(
    "impar",
    default_config={"profile": None, "min_confidence": None, "inventory": "unified"},
    requires=["token.tag", "token.lemma", "token.dep", "token.head"],
    assigns=["doc._.implicit_arguments"],
)
def make_component(
    nlp: Language, name: str, profile: str | None, min_confidence: float | None, inventory: str
) -> Component:
    """The settings mean what the options of `impar resolve` do."""
    from impar.profiles.loading import DEFAULT_PROFILE, load_profile

    check_choice("inventory", inventory, get_args(Inventory))
    check_confidence(min_confidence)
    loaded = load_profile(profile or DEFAULT_PROFILE)
    loaded.check_min_confidence(min_confidence)
    return Component(loaded, min_confidence, cast("Inventory", inventory))


def _row(filler: Filler) -> dict[str, object]:
    """Characters, unlike token numbers, stay true if a later component merges tokens."""
    places = {"predicate": filler.predicate.characters, "filler": filler.phrase.characters}
    return {name: places.get(name) or getattr(filler, name) for name in ImplicitArgument._fields}


def _implicit_arguments(doc: Doc) -> list[ImplicitArgument] | None:
    """The fillers in the order of their predicates, or None if the component has not run."""
    stored = doc.user_data.get(_KEY)
    if stored is None:
        return None
    if stored["version"] != _FORMAT_VERSION:
        cause = f"the Doc's implicit arguments are stored in format {stored['version']}"
        raise ImparError(cause, "upgrade impar, or run the component on the Doc again")
    if stored["characters"] != len(doc.text):
        return None  # `Span.as_doc` and `Doc.from_docs` may copy the data of another text
    return [
        ImplicitArgument(
            **row
            | {"predicate": _span(doc, *row["predicate"])[0], "filler": _span(doc, *row["filler"])}
        )
        for row in stored["fillers"]
    ]


def _span(doc: Doc, start: int, end: int) -> Span:
    return cast("Span", doc.char_span(start, end, alignment_mode="expand"))


Doc.set_extension("implicit_arguments", getter=_implicit_arguments, force=True)
