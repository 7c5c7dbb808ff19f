"""Loads the spaCy pipeline that the user names."""

from functools import cache
from typing import TYPE_CHECKING

from impar.errors import ImparError, missing_extra

if TYPE_CHECKING:
    from spacy.language import Language

MODEL_REMEDY = "name a full English pipeline, such as en_core_web_sm, with --spacy-model"


@cache
def load_pipeline(model: str) -> "Language":
    """The spaCy pipeline with this name or in this folder."""
    try:
        import spacy
    except ImportError:
        raise missing_extra("parsing text", "text") from None
    try:
        nlp = spacy.load(model)
    except OSError:
        if model.isidentifier():
            remedy = f"run: python -m spacy download {model}"
            raise ImparError(f"the spaCy model '{model}' is not installed", remedy) from None
        raise ImparError(f"there is no spaCy model at '{model}'", MODEL_REMEDY) from None
    except (AttributeError, TypeError, ValueError) as error:
        # spaCy imports any installed package of that name, and calls its `load`.
        cause = f"spaCy cannot load '{model}' as a model ({str(error).partition(chr(10))[0]})"
        raise ImparError(cause, MODEL_REMEDY) from None
    _index_lemmas(nlp)
    return nlp


def _index_lemmas(nlp: "Language") -> None:
    """spaCy's lemmatiser searches a list of 55,000 nouns for each new word. A set does as well."""
    for _, component in nlp.pipeline:
        lookups = getattr(component, "lookups", None)
        if lookups is not None and "lemma_index" in lookups:
            index = lookups.get_table("lemma_index")
            for part_of_speech, lemmas in list(index.items()):
                index[part_of_speech] = frozenset(lemmas)
