"""How to read an input."""

from dataclasses import dataclass
from pathlib import Path
from typing import get_args

from impar.choices import InputFormat, Markup
from impar.errors import ImparError, check_choice


@dataclass(frozen=True)
class ReadOptions:
    """The settings that docs/inputs.md describes."""

    input_format: str | None = None  # None goes by the content
    markup: Markup | None = None  # of prose and of a collection's texts
    encoding: str = "utf-8"
    text_field: str = "text"  # of a collection
    id_field: str | None = None  # None is "id", if the collection has that
    date_field: str | None = None
    tags: Path | None = None  # a file of SuperSenseTagger tags, or a folder of them
    words: Path | None = None  # those of stand-off roles, in a file or a folder
    add_predicates: bool | None = None  # None adds them where the input marks only verbs
    keep_going: bool = False  # skip bad sentences and records
    spacy_model: str = "en_core_web_sm"
    keep_lines: bool = False  # add the layer `InputLines`
    takes_event_records: bool = False  # as input, rather than refusing them as impar's own output

    def __post_init__(self) -> None:
        if self.input_format is not None:
            check_choice("the input format", self.input_format, get_args(InputFormat))
        if self.markup is not None:
            check_choice("the markup", self.markup, get_args(Markup))
        try:
            "a".encode(self.encoding)  # Unlike a look-up, this refuses codecs such as base64.
        except (LookupError, ValueError):
            remedy = "give --encoding a name such as utf-8, utf-16, latin-1 or cp1252"
            raise ImparError(f"there is no text encoding '{self.encoding}'", remedy) from None
