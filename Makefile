# Every target makes its own virtual environment. DATA is the folder of corpora that
# docs/resources.md describes; `data` fetches the open ones, and `demo` and `test` do without it.
PYTHON ?= python3
VENV ?= .venv
DATA ?= data

BIN := $(VENV)/bin
SCRIPT := $(BIN)/python -m scripts
LABELS := wsj-labels/ten wsj-labels/noun wsj-labels/verb ewt-labels/web

.PHONY: demo test data accuracy resources lexicon profile roles events evaluate benchmark

demo: $(VENV)/core-installed
	@$(BIN)/impar resolve resources/examples/story.conll --format text --min-confidence 0.45

test: $(VENV)/dev-installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	DATA=$(DATA) $(BIN)/pytest

data: $(VENV)/core-installed
	$(SCRIPT).data $(DATA) $(if $(MIRROR),--mirror $(MIRROR))

accuracy: $(VENV)/dev-installed
	$(SCRIPT).measure.accuracy $(DATA) --fresh

resources: lexicon profile

lexicon: $(VENV)/dev-installed
	$(SCRIPT).build.lexicon $(DATA)

profile: lexicon
	$(BIN)/impar fit $(DATA)/wsj-sample $(DATA)/ewt/dev.conllu.gz --from-scratch \
	    $(foreach set,$(LABELS),--gold $(DATA)/$(set).gold.txt --targets $(DATA)/$(set).targets.txt) \
	    -o resources/profiles/default.yaml

roles: $(VENV)/dev-installed
	$(SCRIPT).build.labeller $(DATA)

events: $(VENV)/dev-installed
	$(SCRIPT).build.eventcomp $(DATA)
	$(SCRIPT).build.events_profile $(DATA)

evaluate: $(VENV)/dev-installed
	$(SCRIPT).folds $(DATA)
	for figure in tagger choices paper default cues roles text events events_profile events_cue; do \
	    $(SCRIPT).measure.$$figure $(DATA) || exit; \
	done

benchmark: $(VENV)/dev-installed
	$(SCRIPT).measure.benchmark $(DATA)
	$(SCRIPT).measure.collection
	$(SCRIPT).measure.page $(DATA)

$(BIN)/pip:
	$(PYTHON) -m venv $(VENV)

$(VENV)/core-installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	@touch $@

$(VENV)/dev-installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable ".[dev]"
	@touch $@
