"""Has spaCy parse what lacks a parse: given sentences as they are, or prose."""

from impar.stages.parse.given import parse_sentences
from impar.stages.parse.prose import parse_prose
from impar.stages.parse.spacy_model import load_pipeline

__all__ = ["load_pipeline", "parse_prose", "parse_sentences"]
