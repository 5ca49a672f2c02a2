PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready

.PHONY: demo test lint

demo: $(READY)
	@$(BIN)/mtg-dungeon build starter --offline

test: $(READY)
	$(BIN)/pytest

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict mtg_dungeon
	$(BIN)/lint-imports

$(READY): pyproject.toml
	@echo "Setting up .venv (needs Python 3.11 or newer; choose one with PYTHON=...)" >&2
	@$(PYTHON) -m venv .venv
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[dev]' >&2
	@$(BIN)/python -m compileall -q mtg_dungeon
	@touch $@
