"""Has spaCy parse what lacks a parse: given sentences as they are, or prose."""

from impar.analysis.parser.given import parse_sentences
from impar.analysis.parser.prose import parse_prose
from impar.analysis.parser.spacy_model import load_pipeline

__all__ = ["load_pipeline", "parse_prose", "parse_sentences"]
