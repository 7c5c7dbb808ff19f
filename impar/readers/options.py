"""How to read an input."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class ReadOptions:
    """The settings that docs/formats.md describes."""

    input_format: str | None = None  # None goes by the content
    encoding: str = "utf-8"
    tags: Path | None = None  # a file of SuperSenseTagger tags, or a folder of them
    keep_going: bool = False  # skip bad sentences
    spacy_model: str = "en_core_web_sm"
    keep_lines: bool = False  # fill `Sentence.lines`
