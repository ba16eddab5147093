PYTHON ?= python3
BIN := .venv/bin

BROWSER_FILES := hatch_build.py package-lock.json scripts/bundle.js \
	$(shell find src/yomiai/web/site/static src/yomiai/web/games/*/static) \
	$(shell find scripts/runtime src/yomiai/device src/yomiai/games src/yomiai/tables/core \
		-type f -not -name "*.pyc")

.PHONY: run dev bundle test check scripts-test lint lock

## Options for `yomiai serve` go in ARGS, as in: make run ARGS="--host 0.0.0.0"
run: .venv/.installed
	@$(BIN)/yomiai serve $(ARGS)

## Like `run`, and each edit rebuilds the scripts and reloads the page. These two need Node.
dev: .venv/.test-installed node_modules/.installed
	@$(BIN)/python -m scripts.dev $(ARGS)

bundle: node_modules/.installed | $(BIN)/pip
	node scripts/bundle.js
	$(BIN)/python -m scripts.runtime.build

test: lint scripts-test
	@sh scripts/test-tools.sh
	$(BIN)/pytest -q -n 2 --dist loadfile $(ARGS)

## The linters and the quick tests: no browser, no PostgreSQL, no long search.
check: lint scripts-test
	$(BIN)/pytest -q -n 2 -m "not slow" $(ARGS)

scripts-test: node_modules/.installed
	node --test tests/js/*.test.js

lint: .venv/.test-installed node_modules/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	npx biome ci --error-on-warnings
	npx tsc

lock: .venv/.test-installed
	$(BIN)/uv pip compile -q --universal --python-version 3.11 --no-annotate --no-header \
		--extra test pyproject.toml -o requirements.lock

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || \
		{ echo "yomiai needs Python 3.11 or later; name one with: make PYTHON=python3.12"; exit 1; }
	@$(PYTHON) -c 'import ensurepip, venv' 2>/dev/null || \
		{ echo "yomiai needs Python's venv module; on Debian: apt install python3-venv"; exit 1; }
	@$(PYTHON) -m venv .venv

# Installing builds the browser's files.
.venv/.installed: pyproject.toml requirements.lock $(BROWSER_FILES) | $(BIN)/pip
	@echo "Installing into .venv …"
	@$(BIN)/pip install -q --disable-pip-version-check -c requirements.lock -e .
	@touch $@

.venv/.test-installed: pyproject.toml requirements.lock | $(BIN)/pip
	@echo "Installing the test tools into .venv …"
	@$(BIN)/pip install -q --disable-pip-version-check -c requirements.lock -e '.[test]'
	@touch $@ .venv/.installed

node_modules/.installed: package-lock.json
	@command -v npm >/dev/null || sh scripts/test-tools.sh
	npm ci --no-audit --no-fund
	@touch $@
