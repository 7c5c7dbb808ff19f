"""Has each English document parsed, if its reader gave only words."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path

from impar.documents import Document, Parse, Sentence
from impar.files.sources import Source
from impar.pipeline.language import is_foreign
from impar.pipeline.sampling import sampled, warning_about
from impar.readers import ReadOptions
from impar.readers.entries import DocumentKey, PlacedSentence
from impar.readers.tags.alignment import with_tags
from impar.readers.text import markup_of
from impar.report import Report
from impar.stages.parse import parse_prose, parse_sentences


def parsed_documents(
    documents: Iterable[Document], source: Source, options: ReadOptions, report: Report
) -> Iterator[Document]:
    """The English documents of a source, each with a parse. The others are skipped."""
    warned = set[str]()  # Each is said only once.
    for whole in documents:
        document, text = sampled(whole)
        is_whole = document.name == source.document
        if is_foreign(text):
            subject = "it" if is_whole else f"document {document.name!r}"
            report.skip_document(f"{source}: {subject} does not look like English")
            deque(document.sentences, maxlen=0)
            continue
        is_prose = document.segments is not None
        first = list(islice(document.sentences, 1))
        document.sentences = chain(first, document.sentences)
        if is_prose or not all(Parse in sentence for sentence in first):
            warning = warning_about(text, is_prose and not markup_of(source, options))
            if warning and warning not in warned:
                warned.add(warning)
                part = "" if is_whole else f", document {document.name!r} and maybe later ones"
                report.warn(f"{source}{part}: {warning}")
        yield replace(document, sentences=_parsed(document, source, options, report), segments=None)


def _parsed(
    document: Document, source: Source, options: ReadOptions, report: Report
) -> Iterator[Sentence]:
    if document.segments is None:
        return parse_sentences(_counted(document.sentences, report), options.spacy_model)
    sentences = parse_prose(document.segments, options.spacy_model)
    if options.tags is None:
        return sentences
    # A reader puts these on its own sentences, but prose has none until it is parsed.
    entries = (
        PlacedSentence(DocumentKey(1, document.name), sentence, None) for sentence in sentences
    )
    tagged = with_tags(entries, Path(options.tags), source, options.encoding)
    return (entry.sentence for entry in tagged if entry.sentence)


def _counted(sentences: Iterator[Sentence], report: Report) -> Iterator[Sentence]:
    """Whoever gives plain tokens expects a parse to be added, and needs no notice of it."""
    for sentence in sentences:
        report.parsed_sentences += not (Parse in sentence or sentence.offsets)
        yield sentence
