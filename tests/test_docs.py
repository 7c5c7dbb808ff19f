"""What the README and the docs show is what the command does."""

import json
import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.conftest import CHECKOUT
from tests.manual import run_in_shell
from tests.running import IMPAR, resolve

README = (CHECKOUT / "README.md").read_text()
PAGE = (CHECKOUT / "docs/inputs.md").read_text()
OUTPUTS = (CHECKOUT / "docs/outputs.md").read_text()


def example(heading):
    return re.search(rf"^## {heading}\n.*?```\w*\n(.*?)```", OUTPUTS, re.DOTALL | re.MULTILINE)[1]


def in_shell(script):
    result = run_in_shell(script)
    assert result.returncode == 0, result.stderr
    return result.stdout


@pytest.mark.usefixtures("model")
def test_the_readme_example_is_the_real_output():
    command, shown = re.search(r"```console\n\$ (.*?)\n(==.*?)```", README, re.DOTALL).groups()
    assert in_shell(command).strip() == shown.strip()


@pytest.mark.usefixtures("model", "pretrained")
def test_the_readme_commands_run(doc):
    Path("corpus").mkdir()
    shutil.copy(doc, "corpus")
    Path("news").mkdir()
    shutil.copy(CHECKOUT / "resources/examples/story.txt", "news")
    events, *to_files = map(in_shell, re.findall(r"(?m)^impar .*", README))
    assert json.loads(events.splitlines()[0])["event"] == "sell.01"
    assert to_files == ["", ""]
    assert 'value="Arg0"' in Path("out/doc.xml").read_text()
    assert ",Nordvik Group,Harbor Foods," in Path("deals.csv").read_text()


@pytest.mark.usefixtures("model")
def test_the_readme_program_runs(capsys):
    exec(re.search(r"(?s)```python\n(.*?)```", README)[1], {})
    assert "sell.01 negated ['Acme', 'the mill']" in capsys.readouterr().out


def test_every_link_leads_to_a_file_and_a_heading():
    for page in (CHECKOUT / "README.md", *CHECKOUT.glob("docs/*.md")):
        for file, anchor in re.findall(r"]\(([^)#]*)#?([^)]*)\)", page.read_text()):
            target = page.parent / file if file else page
            assert target.exists(), (page.name, file)
            if anchor:
                headings = re.findall(r"(?m)^#+ (.*)", target.read_text().lower())
                slugs = [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]
                assert anchor in slugs, (page.name, file, anchor)


@pytest.mark.parametrize("output_format", ["csv", "lines", "text"])
def test_the_example_starts_the_real_output(doc, output_format):
    assert resolve(doc, "--lemma", "sale", "-f", output_format).stdout.startswith(
        example(output_format)
    )


def test_the_jsonl_example_is_the_first_record(doc):
    first = resolve(doc, "-f", "jsonl").stdout.splitlines()[0]
    assert json.loads(first) == json.loads(example("jsonl"))


def test_the_events_example_is_the_start_of_the_record(doc):
    record = json.loads(resolve(doc, "--lemma", "sale", "-f", "events").stdout)
    assert record | {"arguments": record["arguments"][:1]} == json.loads(example("events"))


def test_the_bnb_example_is_a_part_of_the_real_output(doc):
    header, predicate, footer = example("bnb").replace("\n  ", "").splitlines()
    written = resolve(doc, "--lemma", "sale").stdout.splitlines()
    assert (written[0], written[2]) == (header, footer)
    assert written[1].startswith(predicate.removesuffix("</annotations>"))


@pytest.mark.parametrize("page", [README, PAGE], ids=["readme", "inputs"])
def test_the_mate_tools_pipeline_keeps_the_rows_apart_from_the_log(doc, page):
    commands = {
        # Like mate-tools, it logs to stdout and writes rows to the file that -out names.
        "java": 'echo noise; while [ "$1" != -out ]; do shift; done; cat doc.conll >"$2"',
        "impar": f'{shlex.join(IMPAR)} "$@" --profile paper',
    }
    for name, script in commands.items():
        Path(name).write_text(f"#!/bin/sh\n{script}\n")
        Path(name).chmod(0o755)
    pipeline = re.search(r"```sh\n(java .*?)```", page, re.DOTALL)[1]
    environment = os.environ | {"PATH": f"{doc.parent}{os.pathsep}{os.environ['PATH']}"}
    written = subprocess.check_output(["sh", "-c", pipeline], env=environment, text=True)
    assert "A0 seller: The company" in written
