"""`nlp.add_pipe("impar")`, which fills `doc._.events`.

spaCy imports this module for every pipeline that it builds, so the rest of impar is imported only
once the component is asked for.
"""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from spacy.language import Language
from spacy.tokens import Doc

from impar.api import spacy_records

if TYPE_CHECKING:
    from impar.pipeline.job import Job


@dataclass(frozen=True)
class Component:
    job: "Job"

    def __call__(self, doc: Doc) -> Doc:
        from impar.pipeline.texts import SINGLE_NAME, DocSource
        from impar.report import Report
        from impar.stages.parse.spacy_tokens import check_annotations
        from impar.writers.events import as_record

        check_annotations(doc, 'add "impar" at the end of a pipeline such as en_core_web_sm')
        source = DocSource(doc.text, SINGLE_NAME, doc=doc)
        documents = self.job.resolve([source], Report(), "participants")
        resolved = (sentence for _, sentences in documents for sentence in sentences)
        records = [as_record(event) for each in resolved for event in each.events]
        spacy_records.replace_results(doc, records)
        return doc


@Language.factory(
    "impar",
    default_config={
        "profile": None,
        "device": None,
        "encoder": None,
        "min_confidence": None,
        "predicates": None,
        "lemmas": None,
        "events": None,
        "statuses": None,
        "inventory": "unified",
        "spacy_model": None,
    },
    requires=["token.tag", "token.lemma", "token.dep", "token.head"],
    assigns=["doc._.events"],
)
def make_component(
    nlp: Language,
    name: str,
    profile: str | None,
    device: str | None,
    encoder: str | None,
    min_confidence: float | None,
    predicates: str | None,
    lemmas: str | list[str] | None,
    events: str | list[str] | None,
    statuses: str | list[str] | None,
    inventory: str,
    spacy_model: str | None,
) -> Component:
    """The settings are keywords of `impar.resolve`. None leaves one at its default."""
    settings = {key: value for key, value in locals().items() if value is not None}
    del settings["nlp"], settings["name"]

    from impar.api.texts import job_for_texts

    return Component(job_for_texts(**settings))


spacy_records.register_extensions()
