import inspect
import shlex
import subprocess
import sys
from collections import defaultdict

import click
import pytest
from click.testing import CliRunner

import impar
from impar.cli import COMMANDS, main
from tests.running import story

HEAVY = {"numpy", "torch", "gensim", "spacy", "sklearn", "scipy", "distributed"}


def commands(command=main, path=()):
    yield path, command
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            yield from commands(command.get_command(context, name), (*path, name))


ALL = dict(commands())


def imported(*arguments, cwd=None):
    command = [sys.executable, "-X", "importtime", "-m", "impar", *arguments]
    done = subprocess.run(command, capture_output=True, text=True, cwd=cwd, check=False)
    assert done.returncode == 0, done.stderr.splitlines()[-1]
    modules = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "click" in modules
    return modules


def test_every_command_of_the_table_exists():
    assert {path[0] for path in ALL if path} == set(COMMANDS)


@pytest.mark.parametrize("path", ALL, ids=lambda path: " ".join(("impar", *path)))
def test_help_has_an_example_whose_options_exist(path):
    result = CliRunner().invoke(main, [*path, "--help"], prog_name="impar")
    assert result.exit_code == 0
    shown = result.stdout.partition("Example")[2].replace("\\\n", " ")
    calls = [
        shlex.split(part)[1:]
        for line in shown.splitlines()
        for part in line.split("|")
        if part.strip().startswith("impar ")
    ]
    assert any(tuple(call[: len(path)]) == path for call in calls)
    for call in calls:
        command = ALL.get(tuple(call[:2])) or ALL[call[0],]
        known = {name for each in command.params for name in (*each.opts, *each.secondary_opts)}
        assert {word for word in call if word.startswith("-") and word != "-"} <= known


def test_a_short_option_means_one_thing_in_all_commands():
    meanings = defaultdict(set)
    for command in ALL.values():
        for option in command.params:
            meanings[min(option.opts, key=len)].add(max(option.opts, key=len))
    assert meanings["-o"] == {"--output"}
    assert all(len(names) == 1 for names in meanings.values())


def test_the_command_and_the_function_have_the_same_options_and_defaults():
    keywords = {
        name: parameter.default
        for function in (impar.resolve, impar.Resolution.write)
        for name, parameter in inspect.signature(function).parameters.items()
        if name not in ("self", "sources", "on_warning", "progress")
    }
    options = ALL["resolve",].make_context("resolve", ["doc"]).params
    options["format"] = options.pop("output_format")
    del options["sources"], options["quiet"]
    assert options == keywords


@pytest.mark.slow
def test_help_imports_nothing_that_does_work():
    unwanted = HEAVY | {"yaml", "nltk", "tqdm", "impar.readers", "impar.records"}
    assert not imported("--help") & unwanted


@pytest.mark.slow
@pytest.mark.parametrize(
    "line",
    [
        "resolve doc.conll",
        "resolve doc.conll --profile paper --format html",
        "resolve doc.conll --jobs 2 -o out/",
        "score found.txt --gold gold.txt --targets targets.txt --protocol open",
        "evaluate doc.conll --gold gold.txt --targets targets.txt",
    ],
)
def test_core_commands_import_no_optional_package(line, tmp_path):
    (tmp_path / "doc.conll").write_text(story())
    (tmp_path / "found.txt").write_text("doc:1:1:0 sale A0 doc:0:1:0\n")
    (tmp_path / "gold.txt").write_text("doc:1:1:0 sale A0 doc:0:1:0 doc:0:0:0 doc:0:1:0\n")
    (tmp_path / "targets.txt").write_text("doc:1:1:0 sale\n")
    assert not imported(*line.split(), cwd=tmp_path) & (HEAVY | {"nltk", "tqdm"})
