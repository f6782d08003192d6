PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: run test test-slow test-windows check bench screenshots

run: $(VENV)/.game
	@$(BIN)/minesweeper-tui $(ARGS)

test: $(VENV)/.with-dev
	$(BIN)/pytest -q -n auto --maxprocesses 4 $(ARGS)

test-slow: $(VENV)/.with-dev $(VENV)/.with-peers
	$(BIN)/pytest -q -n auto --maxprocesses 4 -m slow $(ARGS)

test-windows: | $(BIN)/python
	PYTHON=$(BIN)/python scripts/test-windows.sh -q -rsfE $(ARGS)

check: $(VENV)/.with-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: $(VENV)/.with-dev $(VENV)/.with-peers
	$(BIN)/python -m bench $(ARGS)

screenshots: $(VENV)/.with-dev
	$(BIN)/python -m screenshots.make $(ARGS)

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.game: pyproject.toml | $(BIN)/python
	$(PIP) -e .
	@touch $@

$(VENV)/.with-%: pyproject.toml | $(BIN)/python
	$(PIP) -e '.[$*]'
	@touch $@
