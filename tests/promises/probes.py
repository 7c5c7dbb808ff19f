"""Finds out which parts of a stored profile count, by changing a copy and resolving with it.

It knows the file formats and the public interface, and nothing of impar's modules.
"""

import json
from hashlib import sha256
from pathlib import Path
from unittest.mock import patch

import yaml

import impar

TEXTS, STORY = "given/texts.conllu", "given/corpus/story.conll"
TABLES = ("rank", "fill", "screen")
COLUMNS = 8


def settings_of(profile):
    return yaml.load(Path(profile).read_text(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def resolve(source, settings, **options):
    Path("probe.yaml").write_text(yaml.safe_dump(settings, sort_keys=False))
    return impar.resolve(source, profile="probe.yaml", on_warning=lambda _: None, **options)


def outcome(source, settings, **options):
    """All that a profile decides, for comparing two runs of the same code."""
    return [
        (event.predicate, event.roleset, [(a.role, a.phrase, a.filler) for a in event.arguments])
        for event in resolve(source, settings, **options).events()
    ]


def documents():
    """The texts, as a file for each by its name."""
    mark, files = "# newdoc id = ", {}
    for text in Path(TEXTS).read_text().split(mark)[1:]:
        name = text.split()[0]
        files[name] = Path(f"{name}.conllu")
        files[name].write_text(mark + text)
    return files


# Ranker profiles


def rows(table):
    """Each feature with its weights."""
    lines = (line.split(maxsplit=COLUMNS) for line in table.splitlines() if line[:1] != "#")
    return {feature: list(map(float, weights)) for *weights, feature in lines}


def table_of(weights):
    return "".join(f"{' '.join(map(str, row))} {feature}\n" for feature, row in weights.items())


def ranker(**tables):
    """A profile that has these weights and no others."""
    settings = {"version": 1, "algorithm": "ranker", "min_confidence": 0, "carry_confidence": 0.05}
    return settings | {name: table_of(tables.get(name, {})) for name in TABLES}


class RankerCues:
    """Tells whether a weight for one feature changes anything in a document."""

    def __init__(self):
        self.files = documents()
        self._without = {name: self._fillers(name, ranker()) for name in self.files}

    def counts(self, table, feature, document):
        probe = ranker(**{table: {feature: [1] + [0] * (COLUMNS - 1)}})
        return self._fillers(document, probe) != self._without[document]

    def _fillers(self, document, settings):
        return list(resolve(self.files[document], settings))


# Transformer profiles


def read_checkpoint(path):
    from safetensors import safe_open

    with safe_open(path, "np") as file:
        names = sorted(file.keys())
        return json.loads(file.metadata()["impar"]), {name: file.get_tensor(name) for name in names}


def with_checkpoint(settings, header, tensors):
    from safetensors.numpy import save

    content = save(tensors, {"impar": json.dumps(header)})
    Path("probe.safetensors").write_bytes(content)
    return settings | {"checkpoint": "probe.safetensors", "digest": sha256(content).hexdigest()}


def features_looked_up(source, profile):
    """The (task, feature) pairs of a checkpoint that a run finds in its tables.

    A run for each feature would take too long. So the features, which the file holds as JSON, are
    loaded as strings that notice when a dict matches them with a key.
    """
    found, loads = set(), json.loads

    class Feature(str):
        __hash__ = str.__hash__

        def __eq__(self, other):
            is_equal = str.__eq__(self, other)
            if is_equal is True and type(other) is str:
                found.add((self.task, other))
            return is_equal

    def watched(*arguments, **options):
        value = loads(*arguments, **options)
        for task, part in value.items() if isinstance(value, dict) else ():
            if isinstance(part, dict) and {"cues", "members"} <= part.keys():
                part["cues"] = list(map(Feature, part["cues"]))
                for feature in part["cues"]:
                    feature.task = task
        return value

    with patch("json.loads", watched):
        list(impar.resolve(source, profile=profile, min_confidence=0).events())
    return found


def scores_of_words(profile):
    """Fillers' scores from the words alone, which no candidate list or coreference can move."""
    settings = settings_of(profile)
    header, tensors = read_checkpoint(settings["checkpoint"])
    for name in tensors:
        if name.endswith((".cues", ".cue_weights", ".attention.weight")):
            tensors[name] = tensors[name] * 0
        elif name.endswith((".prior.weight", ".verdict.weight")):
            tensors[name] = tensors[name] * 100  # Scores are rounded, and a narrow network's small.
    fillers = resolve(TEXTS, with_checkpoint(settings, header, tensors), min_confidence=0)
    return {
        f"{each.document} {each.predicate.sentence}:{each.predicate.head} {each.role}"
        f" {each.phrase.sentence}:{each.phrase.head}": each.score
        for each in fillers
    }
