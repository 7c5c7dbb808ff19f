"""What annotated data say about roles: which are explicit, and what fills them."""

import csv
import gzip
import re
from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import NamedTuple
from zipfile import ZipFile

from impar.documents import Sentence
from impar.lexicon import Source
from impar.lexicon.categories import kind_of
from impar.lexicon.tables import rows
from impar.lexicon.tagger import name_tag, noun_tag, number_tag, semantic_tag
from impar.readers import read_documents
from impar.resources import word_list
from impar.syntax import Tree
from scripts.build.lexicon.frame_files import FrameEntry
from scripts.corpora import Corpora

_STAND_OFF: dict[Source, tuple[str, str]] = {
    "propbank": ("propbank.zip", "propbank/prop.txt"),
    "nombank": ("nombank.1.0.zip", "nombank.1.0/nombank.1.0"),
}
_STAND_OFF_ARGUMENT = re.compile(r"(\S+)-ARG(\d)")


class Use(NamedTuple):
    """An annotated instance of a roleset."""

    source: Source
    roleset: str
    is_verb: bool
    explicit: frozenset[str]
    incorporated: frozenset[str]


class ObservedArgument(NamedTuple):
    """An explicit argument whose words are known."""

    source: Source
    roleset: str
    role: str
    kind: str
    word: str  # its head, if that is a common noun


class Judgement(NamedTuple):
    """Whether people found a filler for an open role, at or before its predicate."""

    corpus: str
    roleset: str
    role: str
    is_filled: bool


def stand_off_lines(corpora: Corpora) -> Iterator[tuple[Source, str]]:
    """The instances of PropBank 1 and NomBank, outside the documents that we measure on."""
    held_out = corpora.labelled_names()
    for source, (archive_name, member) in _STAND_OFF.items():
        with ZipFile(corpora.folder / "nltk_data/corpora" / archive_name) as archive:
            lines = archive.read(member).decode().splitlines()
        for line in lines:
            if PurePosixPath(line.partition(" ")[0]).stem not in held_out:
                yield source, line


def stand_off_uses(corpora: Corpora) -> Iterator[Use]:
    for source, line in stand_off_lines(corpora):
        _, _, terminal, lemma, sense, _ = line.split(maxsplit=5)
        found = [(place, f"A{number}") for place, number in _STAND_OFF_ARGUMENT.findall(line)]
        own = frozenset(role for place, role in found if place == f"{terminal}:0")
        roleset = sense if source == "propbank" else f"{lemma}.{sense}"
        yield Use(source, roleset, source == "propbank", frozenset(r for _, r in found), own)


def parsed_evidence(corpora: Corpora) -> tuple[list[Use], list[ObservedArgument]]:
    """The instances that the stand-off files lack, and all arguments, of the parsed corpora."""
    uses, arguments = [], []
    for document in corpora.role_documents():
        for sentence in document.sentences:
            tree = Tree(sentence)
            for predicate in sentence.input_roles.predicates:
                is_verb = tree.classes[predicate.token] == "verb"
                source = _source(sentence, is_verb)
                if source == "unified":
                    roles = frozenset(role for role, _ in predicate.arguments)
                    uses.append(Use(source, predicate.roleset, is_verb, roles, frozenset()))
                for role, token in predicate.arguments:
                    head = tree.argument_head(predicate.token, token)
                    if head != predicate.token and (described := _describe_head(tree, head))[0]:
                        arguments.append(
                            ObservedArgument(source, predicate.roleset, role, *described)
                        )
    return uses, arguments


def example_arguments(corpora: Corpora, frames: list[FrameEntry]) -> Iterator[ObservedArgument]:
    """The arguments of the frames' examples, but for those quoted from held-out documents."""
    held_out = "".join(
        _letters("".join(sentence.forms))
        for path in corpora.wsj_files(labelled=True)
        for document in read_documents(path)
        for sentence in document.sentences
    )
    verbs = {frame.aliases[0][0] for frame in frames if frame.source == "propbank"}
    for frame in frames:
        for example in frame.examples:
            if _letters(re.sub(r"\S*\*\S*", "", example.text))[:40] in held_out:
                continue
            for role, text in example.arguments:
                if text != example.predicate and (described := describe_phrase(text, verbs))[0]:
                    yield ObservedArgument(frame.source, frame.name, role, *described)


def human_judgements(corpora: Corpora) -> Iterator[Judgement]:
    with gzip.open(corpora.folder / "human-slots.tsv.gz", "rt", encoding="utf-8") as file:
        for row in csv.DictReader(file, delimiter="\t"):
            is_filled = row["filled"] == "1" and not row["distance"].startswith("-")
            yield Judgement(row["corpus"], row["roleset"], row["role"], is_filled)


def _source(sentence: Sentence, is_verb: bool) -> Source:
    if sentence.input_roles.inventory == "unified":
        return "unified"
    return "propbank" if is_verb else "nombank"


def _describe_head(tree: Tree, head: int) -> tuple[str, str]:
    """The kind of an argument, and its head if that is a common noun."""
    lemma, word_class = tree.lemmas[head], tree.classes[head]
    if word_class == "verb":
        return "clause", ""
    if lemma in word_list("pronouns for people"):
        return "person", ""
    return kind_of(semantic_tag(tree, head)), lemma if word_class == "noun" else ""


def _letters(text: str) -> str:
    return re.sub("[^a-z]", "", text.lower())


def describe_phrase(text: str, verbs: set[str]) -> tuple[str, str]:
    """The kind of a phrase ("" if unclear), and its head if that is a common noun."""
    # A trace comes with its antecedent: "*trace* -> the bid".
    overt = next((part for part in re.split("-+>|=", text) if "*" not in part), "")
    words = re.findall(r"[$%,]|\w[\w.&-]*", overt)
    if len(words) > 1 and words[0] in word_list("prepositions"):
        opener, *words = words
        if words[0].endswith("ing") or (opener == "to" and words[0] in verbs):
            return "clause", ""
    if not words:
        return "", ""
    if words[0] in word_list("clause openers") and len(words) > 3:
        return "clause", ""
    breaks = word_list("prepositions") | word_list("clause openers") | {",", "and", "or", "s"}
    end = next((place for place, word in enumerate(words) if place and word in breaks), len(words))
    return _describe_words(words[:end])


def _describe_words(words: list[str]) -> tuple[str, str]:
    head = words[-1].lower()
    if head in word_list("pronouns for people"):
        return "person", ""
    if head in word_list("other pronouns") or len(words) > 6:
        return "", ""
    if "$" in words or head[0].isdigit():
        return kind_of(number_tag(head, "$" if "$" in words else "CD")), ""
    if words[-1].istitle() and not (len(words) == 1 and head.endswith("s") and noun_tag(head)):
        return kind_of(name_tag(tuple(w.lower().rstrip(".") for w in words if w[0].isupper()))), ""
    singulars = (re.sub("ies$", "y", head), head.removesuffix("s"), head.removesuffix("es"), head)
    noun = next((word for word in singulars if rows("nouns", word)), head)
    return kind_of(noun_tag(noun)), noun
