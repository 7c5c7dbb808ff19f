"""The role labeller's tables that are counted and not fitted, and how a table is written."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from zipfile import ZipFile

from impar.lexicon import find_roleset, rolesets_of
from impar.lexicon.categories import kind_of
from impar.lexicon.tagger import noun_tag
from impar.stages.roles.light.usage import INSTANCES, number_objects, plain_event
from scripts.build.classifier import FeatureTable
from scripts.build.lexicon.evidence import stand_off_lines
from scripts.corpora import Corpora

_ARGUMENT = re.compile(r"(\S+)-ARG(\d)(?:-([a-z]+))?")
_NOMLEX_ENTRY = re.compile(r'^\(NOM :ORTH "([a-z]+)"(?:.|\n )*?:NOM-TYPE \(\(([A-Z-]+)', re.M)
# What a noun of each NOMLEX type must usually denote: "government" has drifted from its verb.
_KINDS_OF_TYPE = {"VERB-NOM": ("act", "message", "asset", "quality"), "SUBJECT": ("person",)}


def count_usage(corpora: Corpora) -> FeatureTable:
    """The table that `impar.stages.roles.light.usage` reads.

    It leaves out the whole WSJ sample, or training would trust counts that hold its own answers.
    """
    sample = {path.stem for path in (corpora.folder / "wsj-sample").glob("*.conll")}
    table: FeatureTable = defaultdict(Counter)
    for source, line in stand_off_lines(corpora):
        path, _, terminal, lemma, sense, rest = line.split(maxsplit=5)
        is_verb = source == "propbank"
        name = sense if is_verb else f"{lemma}.{sense}"
        roleset = find_roleset(name, "conll2008", is_verb)
        if not roleset or path.rpartition("/")[2].removesuffix(".mrg") in sample:
            continue
        key = f"{'v' if is_verb else 'n'} {name.rpartition('.')[0]} {plain_event(roleset)}"
        table[f"{key} {INSTANCES}"]["all"] += 1
        for role, slot in stand_off_slots(rest, int(terminal), is_verb):
            if role in roleset.roles:
                table[f"{key} {slot}"][roleset.roles[role].event_role] += 1
    return table


def list_nominalisations(corpora: Corpora) -> FeatureTable:
    """The nouns that name a verb's event or its agent, with their type in NOMLEX-PLUS."""
    with ZipFile(corpora.folder / "nltk_data/corpora/nombank.1.0.zip") as archive:
        entries = archive.read("nombank.1.0/NOMLEX-plus-clean.1.0").decode()
    return {
        noun: {noun_type: 1}
        for noun, noun_type in _NOMLEX_ENTRY.findall(entries)
        if kind_of(noun_tag(noun)) in _KINDS_OF_TYPE.get(noun_type, ())
    }


def list_irregular_forms(corpora: Corpora) -> FeatureTable:
    """WordNet's irregular forms of the verbs and nouns that have rolesets."""
    table: FeatureTable = {}
    with ZipFile(corpora.folder / "nltk_data/corpora/wordnet.zip") as archive:
        for part, name in (("v", "verb"), ("n", "noun")):
            for line in archive.read(f"wordnet/{name}.exc").decode().splitlines():
                form, *lemmas = line.split()
                if known := [lemma for lemma in lemmas if rolesets_of(lemma, part, "unified")]:
                    table[f"{part} {form}"] = {known[0]: 1}
    return table


def stand_off_slots(arguments: str, predicate: int, is_verb: bool) -> Iterator[tuple[str, str]]:
    """The role and slot of each core argument on a stand-off line."""
    found = sorted(
        (_offset(pointers, predicate), f"A{number}", preposition)
        for pointers, number, preposition in _ARGUMENT.findall(arguments)
    )
    if is_verb:
        slots = number_objects(
            [f"+{word}" if word else "subject" if at < 0 else "object" for at, _, word in found]
        )
    else:
        before = "outside" if "Support" in arguments else "before"
        slots = ["self" if at == 0 else "after" if at > 0 else before for at, _, _ in found]
    return zip((role for _, role, _ in found), slots, strict=True)


def _offset(pointers: str, predicate: int) -> int:
    """Where an argument starts, from the predicate. Of a chain, the trace nearest to it counts."""
    return min((int(start) - predicate for start in re.findall(r"(\d+):", pointers)), key=abs)
