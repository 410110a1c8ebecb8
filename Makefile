# Each target sets up what it needs in .venv, from Python 3.11 or later.
PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check
# Voila's template is copied at install time, so a change to it means a new install.
INSTALLED_FROM := pyproject.toml constraints.txt $(shell find tutor/web/template -type f)

.PHONY: run lab export test test-export smoke lint bench mutants transcripts casebooks schema models constraints

run: .venv/installed ## ARGS="--port 9000" passes options on
	$(BIN)/rules-tutor serve $(ARGS)

lab: .venv/installed
	$(BIN)/rules-tutor lab $(ARGS)

export: .venv/installed-export ## ARGS="site --title 'Friday club'"
	$(BIN)/rules-tutor export $(or $(ARGS),site)

# nbval needs all of a notebook's cells on one worker.
test: .venv/installed-dev
	$(BIN)/python -m pytest -n auto --maxprocesses 4 --dist loadscope --no-loadscope-reorder $(ARGS)

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

test-export: .venv/installed-dev
	$(BIN)/python -m pytest tests/export $(ARGS)

# In Debian's Firefox and WebKitGTK.
smoke: .venv/installed-dev
	$(BIN)/python -m pytest -m bench tests/smoke $(ARGS)

bench: .venv/installed-measuring
	$(BIN)/python -m pytest -m bench -s tests/benchmarks $(ARGS)

mutants: .venv/installed-measuring
	$(BIN)/python -m tests.mutation.run $(ARGS)

# After a deliberate change of wording or a new edge case. Read the diff.
transcripts: .venv/installed
	$(BIN)/python -m tests.games.transcript

# The casebooks keep their outputs, which CI compares. Read the diff.
casebooks: .venv/installed
	$(BIN)/python -m nbconvert --execute --inplace --ExecutePreprocessor.record_timing=False notebooks/checks/*-casebook.ipynb

schema: .venv/installed
	for kind in scenario house-rules pack; do \
	    $(BIN)/rules-tutor schema $$kind > docs/schema/$$kind.json || exit 1; done

# Rebuilds the model behind Ask. PyTorch is large, so it gets an environment of its own.
models: .venv/installed
	$(PYTHON) -m venv .venv-training
	.venv-training/bin/python -m pip install --quiet -e ".[training]"
	.venv-training/bin/python -m training
	$(BIN)/python -m tests.asking.measure tests/asking/final.jsonl

# Pins the newest versions. Run it with the oldest supported Python.
constraints:
	$(PYTHON) -m venv --clear .venv
	$(PIP) -e ".[dev,measuring]"
	$(BIN)/python -m pip freeze --exclude-editable > constraints.txt

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
	    { echo "rules-tutor needs Python 3.11 or later: try make PYTHON=python3.12"; exit 1; }
	$(PYTHON) -m venv .venv

.venv/installed: $(INSTALLED_FROM) | $(BIN)/python
	@echo "Installing into .venv. The first time takes a minute or two."
	$(PIP) -c constraints.txt -e .
	@touch $@

.venv/installed-dev: $(INSTALLED_FROM) | $(BIN)/python
	@echo "Installing into .venv, with the test tools."
	$(PIP) -c constraints.txt -e ".[dev]"
	@touch $@ .venv/installed .venv/installed-export

.venv/installed-measuring: .venv/installed-dev
	$(PIP) -c constraints.txt -e ".[measuring]"
	@touch $@

.venv/installed-export: $(INSTALLED_FROM) | $(BIN)/python
	$(PIP) -c constraints.txt -e ".[export]"
	@touch $@ .venv/installed
