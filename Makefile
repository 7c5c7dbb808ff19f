# Every target makes its own virtual environment. DATA is the folder of corpora that
# docs/resources.md describes; `data` fetches the open ones, and `demo` and `test` do without it.
PYTHON ?= python3
VENV ?= .venv
DATA ?= data

BIN := $(VENV)/bin
SCRIPT := $(BIN)/python -m scripts

.PHONY: demo lint check test data accuracy resources lexicon profile roles coreference status events encoder transformer tables evaluate benchmark

demo: $(VENV)/core-installed
	@$(BIN)/impar resolve resources/examples/story.conll --format text

lint: $(VENV)/dev-installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports --no-cache

check: lint
	DATA=$(DATA) $(BIN)/pytest -m "not slow"

test: lint
	$(BIN)/mypy
	DATA=$(DATA) $(BIN)/pytest

data: $(VENV)/core-installed
	$(SCRIPT).data $(DATA) $(if $(MIRROR),--mirror $(MIRROR))

accuracy: $(VENV)/dev-installed
	$(SCRIPT).measure.accuracy $(DATA)
	$(SCRIPT).measure.whole_events $(DATA)

resources: lexicon profile

lexicon: $(VENV)/dev-installed
	$(SCRIPT).build.lexicon $(DATA)
	$(SCRIPT).build.links $(DATA)

profile: lexicon
	$(SCRIPT).build.default_profile $(DATA)

roles: $(VENV)/dev-installed
	$(SCRIPT).build.labeller $(DATA)

status: $(VENV)/dev-installed
	$(SCRIPT).build.status $(DATA)

coreference: $(VENV)/dev-installed
	$(SCRIPT).build.coreference $(DATA)

events: $(VENV)/dev-installed
	$(SCRIPT).build.eventcomp $(DATA)
	$(SCRIPT).build.events_profile $(DATA)

encoder: $(VENV)/dev-installed
	$(SCRIPT).build.encoder_layer

transformer: $(VENV)/dev-installed
	$(SCRIPT).build.transformer $(DATA)

tables: $(VENV)/dev-installed
	$(SCRIPT).build.table_model $(DATA) $(if $(PROFILE),--profile $(PROFILE))

evaluate: $(VENV)/dev-installed
	for figure in tagger choices paper roles accuracy whole_events events events_profile; do \
	    $(SCRIPT).measure.$$figure $(DATA) || exit; \
	done

benchmark: $(VENV)/dev-installed
	$(SCRIPT).measure.benchmark $(DATA)
	$(SCRIPT).measure.page $(DATA)

$(BIN)/pip:
	$(PYTHON) -m venv $(VENV)

$(VENV)/core-installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	@touch $@

$(VENV)/dev-installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable ".[dev]"
	@touch $@
