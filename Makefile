PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready
SCHEMA := .venv/5etools-utils-0.16.43

.PHONY: demo test lint schema

demo: $(READY)
	@$(BIN)/mtg-dungeon build starter --offline

test: $(READY)
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict mtg_dungeon
	$(BIN)/lint-imports

# The schema that the tests check the 5etools export against. It needs npm.
schema: $(SCHEMA)/schema

$(SCHEMA)/schema: | $(READY)
	rm -rf .venv/5etools-utils-*
	mkdir -p $(SCHEMA)
	cd $(SCHEMA) && npm pack --silent --ignore-scripts $(subst utils-,utils@,$(notdir $(SCHEMA)))
	cd $(SCHEMA) && tar -xzf *.tgz package/schema/brew && mv package/schema schema

$(READY): pyproject.toml
	@echo "Setting up .venv (needs Python 3.11 or newer; choose one with PYTHON=...)" >&2
	@$(PYTHON) -m venv .venv
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[dev]' >&2
	@$(BIN)/python -m compileall -q mtg_dungeon
	@touch $@
