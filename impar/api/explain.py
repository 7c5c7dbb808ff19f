"""`impar explain` as a function: it resolves up to one predicate, and asks for the reasons."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path

from impar.annotations.treebank import Treebank
from impar.documents import Document, Inventory, Sentence
from impar.errors import ImparError
from impar.events import assemble, layers_for
from impar.files.inputs import SideFiles
from impar.files.output import open_output, starts_like
from impar.lexicon.events import events_named
from impar.pipeline.documents import load_documents
from impar.profiles import Profile, load_profile
from impar.readers import ReadOptions
from impar.report import Report
from impar.resolvers.protocol import Explanation, Explanations, Request
from impar.stages.roles.frames import Instance
from impar.writers.explanation import START, ExplainedEvent, render


def explain(
    source: str,
    predicate: str,
    *,
    candidates: int,
    profile: str,
    device: str | None,
    encoder: str | None,
    min_confidence: float | None,
    trees: Path | None,
    read_options: ReadOptions,
    inventory: Inventory,
    output: str | None,
    force: bool,
    on_warning: Callable[[str], None],
) -> Report:
    """Write how one predicate of `source` was resolved. The keywords are the command's options.

    `predicate` is a word, lemma or roleset, a position ([DOCUMENT:]SENTENCE:WORD) or a pointer.
    A pointer is a position and ":0". With `trees`, it counts terminals in place of words.
    """
    loaded = load_profile(profile, device, encoder)
    loaded.check_min_confidence(min_confidence)
    report = Report(on_warning)
    treebank = None if trees is None else Treebank(trees)
    side_files = SideFiles(profile, read_options.tags, read_options.words, trees)
    replaces = None if force else starts_like(START)
    with open_output(output, [source, *side_files.files], replaces) as stream:
        documents = load_documents([source], read_options, inventory, report)
        explained = _first_match(documents, predicate, loaded, min_confidence, treebank)
        stream.writelines(render(explained, candidates))
    return report


def _first_match(
    documents: Iterable[Document],
    wanted: str,
    profile: Profile,
    min_confidence: float | None,
    treebank: Treebank | None,
) -> ExplainedEvent:
    for document in map(treebank.renumber, documents) if treebank else documents:
        explains = partial(_is_wanted, wanted, document.name, treebank)
        request = Request(document.name, min_confidence, explains=explains)
        sentences = profile.resolve(document.sentences, request, layers_for("participants"))
        if explained := _first_explained(document.name, sentences):
            return explained
    where = "at" if re.search(r"\d:\d+$", wanted) else "called"
    raise ImparError(
        f"the input has no predicate {where} {wanted!r}",
        "`impar resolve --format text` shows sentence and word numbers, which count from 0; "
        "a pointer that was written with --trees needs them here too",
    )


def _first_explained(document: str, sentences: Iterable[Sentence]) -> ExplainedEvent | None:
    """The records may lag behind the sentences, as a name can come after its pronoun."""
    reasons: dict[tuple[int, int], Sequence[Explanation]] = {}

    def noting_reasons() -> Iterator[Sentence]:
        for sentence in sentences:
            if layer := sentence.get(Explanations):
                reasons.update({(sentence.index, at): own for at, own in layer.by_token.items()})
            yield sentence

    for resolved in assemble(document, noting_reasons(), "participants"):
        for event in resolved.events:
            if (place := (event.predicate.sentence, event.predicate.tokens[0])) in reasons:
                return ExplainedEvent(event, reasons[place])
    return None


def _is_wanted(wanted: str, document: str, treebank: Treebank | None, instance: Instance) -> bool:
    word = instance.phrase
    position = f"{word.sentence}:{word.head}"
    leaf = treebank.tree(document, word.sentence).terminal(word.head) if treebank else word.head
    places = (position, f"{document}:{position}", f"{document}:{word.sentence}:{leaf}:0")
    roleset = instance.predicate.roleset.lower()
    names = (word.text.lower(), instance.lemma, roleset)
    is_phrasal = " " in wanted and roleset in events_named(wanted.lower())
    return wanted in places or wanted.lower() in names or is_phrasal
