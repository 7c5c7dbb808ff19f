"""Has spaCy parse what lacks a parse: given sentences as they are, or prose."""

from impar.analysis.parser.given import parse_sentences
from impar.analysis.parser.loading import load_pipeline
from impar.analysis.parser.prose import parse_prose

__all__ = ["load_pipeline", "parse_prose", "parse_sentences"]
