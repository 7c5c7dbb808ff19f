"""Stores what a release writes and exposes, for the tests of the two promises.

Copy the last `given/` into a folder named after the release's commit, and add that name to
RELEASES. In that folder, with the root of the release's checkout on PYTHONPATH, run
`python -m tests.promises.record`. What it writes is never edited or made again.
"""

import inspect
import json
import re
import shlex
from collections import defaultdict
from pathlib import Path

import click
import yaml

import impar
from impar.cli import main
from impar.resources import RESOURCES
from tests.promises import probes
from tests.promises.browser import PAGE, opened

RELEASES = ("69e3600", "83493df")  # oldest first
GOLD = "--gold given/gold.txt --targets given/targets.txt"
TINY = "--set min_count=1 --set embedding_size=4 --set epochs=3 --set argument_layers=[6,4]"
SHORT = "given/corpus/story.conll --profile paper"
STORED = [
    f"fit given/texts.conllu {GOLD} --from-scratch -o fitted.yaml",
    f"events train given/texts.conllu {TINY} --set pair_layers=[6,4] -o model.npz",
    *(f"resolve {SHORT} -f {name} -o story.{name}" for name in ("lines", "jsonl", "conll", "html")),
    f"resolve {SHORT} -f text -o story.txt",
    f"resolve {SHORT} -o story.xml",
    f"resolve {SHORT} --trees given/trees -o terminals.xml",
    "resolve given/corpus --profile paper -f text -o folder/",
    *(
        f"resolve given/texts.conllu --profile {name}.yaml -f jsonl -o {name}.jsonl"
        " --targets given/targets.txt"
        for name in ("fitted", "paper", "events")
    ),
    f"score fitted.jsonl {GOLD} --against paper.jsonl --json -o score.json",
    f"evaluate given/texts.conllu {GOLD} --profile paper.yaml --json -o evaluate.json",
    "events extract given/corpus --json -o extract.json",
    "cloze given/texts.conllu --model model.npz --json -o cloze.json",
    "resolve given/texts.conllu --profile fitted.yaml -f events -o texts.events.jsonl",
    "resolve given/ferry.txt --profile fitted.yaml -f events -o ferry.events.jsonl",
    "resolve given/ferry.txt --profile fitted.yaml -f csv -o ferry.csv",
]
# Accept, reject, mark as no predicate, select another phrase, accept many, and leave one begun.
REVIEW = "ENTER r ENTER n ENTER s LEFT ENTER ENTER" + " ENTER" * 60 + " a"
NARROWING = 16


def commands(group=main, path=()):
    for name in group.list_commands(None):
        command = group.get_command(None, name)
        if isinstance(command, click.Group):
            yield from commands(command, (*path, name))
        else:
            yield " ".join((*path, name)), command


def surface():
    """Every flag and public name, with what a caller may rely on."""
    flags = {
        f"{name} {flag}": {
            "choices": list(getattr(option.type, "choices", ())),
            "default": option.default if isinstance(option.default, str | int) else None,
        }
        for name, command in commands()
        for option in command.params
        for flag in option.opts
        if isinstance(option, click.Option)
    }
    functions = {
        "resolve": impar.resolve,
        "resolve_text": impar.resolve_text,
        "score": impar.score,
        "ImparError": impar.ImparError.__init__,
        "Resolution.write": impar.Resolution.write,
        **{f"Score.{m}": getattr(impar.Score, m) for m in ("interval", "p_value", "as_dict")},
    }
    parameters = {
        name: [_parameter(each) for each in inspect.signature(function).parameters.values()]
        for name, function in functions.items()
    }
    fields = {
        name: _fields(getattr(impar, name))
        for name in ("Argument", "Event", "Filler", "Phrase", "Report")
    }
    return {"names": impar.__all__, "flags": flags, "parameters": parameters, "fields": fields}


def _fields(record):
    """A field may be stored or computed."""
    names = {
        *dir(record),
        *(name for base in record.__mro__ for name in inspect.get_annotations(base)),
    }
    return sorted(name for name in names if not name.startswith("_"))


def _parameter(parameter):
    default = getattr(parameter.default, "__name__", parameter.default)
    return f"{'*' * (parameter.kind is parameter.KEYWORD_ONLY)}{parameter.name}={default!r}"


def described(doc):
    """The implicit arguments of a Doc."""
    return [
        list(
            map(str, (e.predicate, e.roleset, a.role, a.meaning, a.phrase, a.origin, a.confidence))
        )
        for e in doc._.events
        for a in e.arguments
        if a.implicit
    ]


def described_event(event):
    """An item of `doc._.events`, by its attributes."""
    fields = ("role", "meaning", "event_role", "implicit", "text", "preposition", "entity")
    arguments = [
        [
            *(getattr(each, field) for field in fields),
            each.confidence,
            each.phrase.start_char,
            each.phrase.end_char,
        ]
        for each in event.arguments
    ]
    return [event.name, event.predicate.i, event.lemma, event.roleset, arguments]


def run(line):
    main(shlex.split(line), standalone_mode=False)


def store(name, value):
    Path(name).write_text(json.dumps(value) + "\n")


def record_outputs():
    paper, events = ((RESOURCES / f"profiles/{n}.yaml").read_text() for n in ("paper", "events"))
    Path("paper.yaml").write_text(re.sub("window: 3", "window: 2", paper))
    Path("events.yaml").write_text(re.sub("model: eventcomp", "model: model.npz", events))
    for line in STORED:
        run(line)


def record_surface():
    """Of the records' fields, only those that the manual names are promised."""
    manual, offered = (RESOURCES.parent / "docs/api.md").read_text(), surface()
    for fields in offered["fields"].values():
        fields[:] = [field for field in fields if f"`{field}`" in manual]
    store("surface.json", offered)


def record_docs():
    import spacy
    import srsly

    nlp = spacy.load("en_core_web_sm")
    nlp.add_pipe("impar")
    doc = nlp(Path("given/ferry.txt").read_text())
    spacy.tokens.DocBin(docs=[doc], store_user_data=True).to_disk("ferry.spacy")
    srsly.write_json("ferry.doc.json", doc.to_json(underscore=["events"]))
    store("ferry.json", described(doc))
    store("ferry.doc-events.json", [described_event(event) for event in doc._.events])


def record_review():
    """The file as the page saves it, and what the page keeps in the browser."""
    run(PAGE)
    with opened("texts.html") as tab:
        tab.focus("#review")
        tab.press(f"ENTER {REVIEW}")
        store("browser.json", dict(sorted(tab.run("return Object.entries(localStorage)"))))
        tab.click("#save")
        saved = Path("texts.reviewed.jsonl")
        tab.wait_until(lambda: saved.exists() and saved.read_text())
    saved.rename("review.jsonl")
    Path("texts.html").unlink()


def record_ranker_features():
    """For each feature of any release's fitted profile, the documents in which it counts."""
    fitted = [probes.settings_of(f"../{release}/fitted.yaml") for release in RELEASES]
    probe, witnesses = probes.RankerCues(), {}
    for table in ("rank", "fill"):  # The pruner has the features of `fill`.
        witnesses[table] = {
            feature: [name for name in probe.files if probe.counts(table, feature, name)]
            for feature in sorted(
                {feature for each in fitted for feature in probes.rows(each[table])}
            )
        }
    store("fitted.cues.json", witnesses)
    for path in probe.files.values():
        path.unlink()


def record_transformer():
    """A profile that `impar fit` made from a narrow slice of the bundled one, which is too big."""
    settings = probes.settings_of(RESOURCES / "profiles/transformer.yaml") | {"fitted_on": []}
    header, tensors = probes.read_checkpoint(RESOURCES / "profiles" / settings["checkpoint"])
    narrow = _narrowed(header, tensors, probes.features_looked_up("given/notes", "transformer"))
    Path("probe.yaml").write_text(yaml.safe_dump(probes.with_checkpoint(settings, *narrow)))
    run("resolve given/notes -f events -o probe.jsonl")
    run("fit given/notes --gold probe.jsonl --profile probe.yaml --folds 0 -o transformer.yaml")
    witnesses = defaultdict(lambda: defaultdict(list))
    for note in sorted(Path("given/notes").iterdir()):
        for task, feature in sorted(probes.features_looked_up(note, "transformer.yaml")):
            witnesses[task][feature].append(note.stem)
    store("transformer.cues.json", witnesses)
    store("transformer.scores.json", probes.scores_of_words("transformer.yaml"))


def _narrowed(header, tensors, used):
    """The first units of each layer, and only the features that our texts have."""
    narrow = {}
    for task in sorted(header.keys() - {"version"}):
        part = header[task]
        width = part["shape"][-1]
        kept = [row for row, feature in enumerate(part["cues"], 1) if (task, feature) in used]
        part["cues"] = [part["cues"][row - 1] for row in kept]
        part["shape"][-1] //= NARROWING
        part["members"] = 2 if task == "fillers" else 1
        hidden = {width // 2, width, 2 * width, 3 * width}
        for name, tensor in tensors.items():
            owner, member, layer = name.split(".", 2)
            if owner == task and int(member) < part["members"]:
                cut = tensor[[0, *kept]] if layer in ("cues", "cue_weights") else tensor
                sizes = (size // NARROWING if size in hidden else None for size in tensor.shape)
                narrow[name] = cut[tuple(map(slice, sizes))].copy()
        for member in range(part["members"]):
            # So few units answer "none" to everything, unless they are pushed.
            narrow[f"{task}.{member}.prior.bias"] += 1
    return header, narrow


def record():
    record_outputs()
    record_surface()
    record_docs()
    record_review()
    record_ranker_features()
    record_transformer()
    for path in Path().glob("probe.*"):
        path.unlink()


if __name__ == "__main__":
    record()
