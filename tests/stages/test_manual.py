"""The stage that docs/architecture.md adds, added as it says."""

import json
import re
import sys
from types import ModuleType

from impar import stages
from tests.conftest import CHECKOUT

PAGE = (CHECKOUT / "docs/architecture.md").read_text()


def block(language):
    return re.search(rf"```{language}\n(.*?)```", PAGE, re.DOTALL)[1]


def test_the_manuals_stage_runs_from_a_profile(doc, run, monkeypatch):
    name, path = re.search(r'`"([\w-]+)": "([\w.]+)"` to `STAGES`', PAGE).groups()
    monkeypatch.setitem(sys.modules, path, module := ModuleType(path))
    exec(block("python"), vars(module))
    monkeypatch.setitem(stages.STAGES, name, path)
    doc.with_name("mine.yaml").write_text(block("yaml"))
    records = run("resolve", doc, "--profile", "mine.yaml", "--format", "events").stdout
    statuses = [record["status"] for record in map(json.loads, records.splitlines())]
    assert statuses == ["happened", "possible", "happened"]


def test_the_table_of_layers_names_every_stage():
    table = PAGE.partition("## The packages")[0]
    assert [name for name in stages.STAGES if f"`{name}`" not in table] == []
