"""Stores what a release writes and offers, for the tests of the two promises.

Copy `given/` into a folder named after the release's commit, and run this file there with that
release installed. What it writes is never edited or made again.
"""

import dataclasses
import inspect
import json
import re
import shlex
from pathlib import Path

import click

import impar
from impar.cli import main
from impar.resources import RESOURCES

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
]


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
        record.__name__: [field.name for field in dataclasses.fields(record)]
        for record in (impar.Filler, impar.Phrase, impar.Report)
    }
    return {"names": impar.__all__, "flags": flags, "parameters": parameters, "fields": fields}


def _parameter(parameter):
    default = getattr(parameter.default, "__name__", parameter.default)
    return f"{'*' * (parameter.kind is parameter.KEYWORD_ONLY)}{parameter.name}={default!r}"


def described(argument):
    fields = ("predicate", "roleset", "role", "meaning", "filler", "origin", "confidence")
    return [str(getattr(argument, field)) for field in fields]


def record():
    import spacy

    paper, events = ((RESOURCES / f"profiles/{n}.yaml").read_text() for n in ("paper", "events"))
    Path("paper.yaml").write_text(re.sub("window: 3", "window: 2", paper))
    Path("events.yaml").write_text(re.sub("model: eventcomp", "model: model.npz", events))
    for line in STORED:
        main(shlex.split(line), standalone_mode=False)
    nlp = spacy.load("en_core_web_sm")
    nlp.add_pipe("impar", config={"profile": "paper"})
    doc = nlp(Path("given/ferry.txt").read_text())
    spacy.tokens.DocBin(docs=[doc], store_user_data=True).to_disk("ferry.spacy")
    arguments = [described(argument) for argument in doc._.implicit_arguments]
    Path("ferry.json").write_text(json.dumps(arguments) + "\n")
    Path("surface.json").write_text(json.dumps(surface()) + "\n")


if __name__ == "__main__":
    record()
