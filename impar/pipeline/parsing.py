"""Has a document parsed, if its reader gave only words."""

from collections.abc import Iterator
from operator import attrgetter
from pathlib import Path

from impar.analysis.parser import parse_prose, parse_sentences
from impar.files.sources import Source
from impar.pipeline.doubts import doubt_about, watched
from impar.readers import ReadOptions
from impar.readers.entries import DocumentKey, Entry
from impar.readers.tags.alignment import with_tags
from impar.records import Document, Sentence
from impar.report import Report


def parsed_sentences(
    document: Document, source: Source, options: ReadOptions, report: Report, doubts: set[str]
) -> Iterator[Sentence]:
    """`doubts` holds those that the source has been warned of, as each is said only once."""

    def judge(text: str) -> None:
        doubt = text.strip() and doubt_about(text, options.input_format)
        if doubt and doubt not in doubts:
            doubts.add(doubt)
            is_whole = document.name == source.document
            part = "" if is_whole else f", document {document.name!r} and maybe later ones"
            report.warn(f"{source}{part}: {doubt}")

    if document.passages is None:
        given = watched(_counted(document.sentences, report), _bare_words, judge)
        return parse_sentences(given, options.spacy_model)
    passages = watched(document.passages, attrgetter("text"), judge)
    sentences = parse_prose(passages, options.spacy_model)
    if options.tags is None:
        return sentences
    # A reader puts these on its own sentences, but prose has none until it is parsed.
    entries = (Entry(DocumentKey(1, document.name), sentence, None) for sentence in sentences)
    tagged = with_tags(entries, Path(options.tags), source, options.encoding)
    return (entry.sentence for entry in tagged if entry.sentence)


def _counted(sentences: Iterator[Sentence], report: Report) -> Iterator[Sentence]:
    """Whoever gives plain tokens expects a parse to be added, and needs no notice of it."""
    for sentence in sentences:
        report.parsed_sentences += not (sentence.is_parsed or sentence.offsets)
        yield sentence


def _bare_words(sentence: Sentence) -> str:
    return "" if sentence.is_parsed else " ".join(sentence.forms)
