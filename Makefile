PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check

# An edit to one of these needs a new build of the compiled solver.
TYPES := $(wildcard src/canfield/solver/*.pxd)
BUILD := pyproject.toml setup.py src/canfield/solver/cython.toml $(TYPES) $(TYPES:.pxd=.py)

.PHONY: run test test-slow lint client
.NOTPARALLEL:

# Without Node or the extra `site`, the game runs through its server, and says what is missing.
run: $(if $(shell command -v node),.venv/site) .venv/game
	$(BIN)/canfield serve --engine $(ARGS)

test: .venv/tools
	$(BIN)/python -m tests.browser.chromium
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile $(ARGS)

test-slow: .venv/tools
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 -m slow $(ARGS)

lint: .venv/tools
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

client: node_modules/.package-lock.json
	npx tsc
	npx tsc --project tsconfig.worker.json
	npx biome check
	node --test tests/client/browsers.test.js

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund --loglevel=error

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit("canfield needs Python 3.11 or later: try make PYTHON=python3.11" if sys.version_info < (3, 11) else 0)'
	$(PYTHON) -m venv .venv

.venv/game: $(BUILD) | $(BIN)/pip
	@echo "Installing canfield and compiling its solver. This takes about a minute."
	$(PIP) --editable .
	@touch $@

# Installed by their names, so that the engine can be built while the solver compiles.
# `canfield serve` waits for that build, and reports it if it fails.
LIST_NEEDS := import tomllib; project = tomllib.load(open("pyproject.toml", "rb"))["project"]; \
	print(*project["dependencies"], *project["optional-dependencies"]["site"], sep="\n")
BUILD_ENGINE := from canfield.site.device import engine_files; engine_files()

.venv/site: pyproject.toml | $(BIN)/pip
	@echo "Installing what builds the engine for offline play."
	@-$(BIN)/python -c '$(LIST_NEEDS)' | $(PIP) --requirement /dev/stdin && touch $@
	@PYTHONPATH=src $(BIN)/python -c '$(BUILD_ENGINE)' > /dev/null 2>&1 &

.venv/tools: requirements-dev.txt .venv/game
	$(PIP) --requirement requirements-dev.txt
	@touch $@
