PYTHON ?= python3
# On Linux, PyPI's PyTorch brings gigabytes of CUDA; https://download.pytorch.org/whl/cpu has a small build.
TORCH_INDEX ?=

BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt
WEB := $(shell find chambers/web -type f) tools/bundle.py package-lock.json
BUNDLE := chambers/assets/manifest.json
WEIGHTS := chambers/formula/weighing/weights.json
ASSETS := $(BUNDLE) $(WEIGHTS)
export NO_MKDOCS_2_WARNING := 1

.PHONY: serve site test lint bench assets torch pins

serve: $(ASSETS)
	$(BIN)/mkdocs serve --open

site: $(ASSETS)
	$(BIN)/mkdocs build --strict

test: export CHAMBERS_REQUIRE_TORCH := 1
test: .venv/.dev lint site
	$(BIN)/python -m tools.chromium
	CHAMBERS_SITE=site $(BIN)/pytest --markdown-docs --numprocesses auto --dist loadfile --no-loadscope-reorder

lint: .venv/.dev $(ASSETS)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent lint
	npm run --silent types

bench: .venv/.dev site
	$(BIN)/python -m tools.chromium
	$(BIN)/python -m tests.benchmarks $(ONLY)

assets: $(ASSETS)

torch: .venv/.torch

# Record the versions now in .venv/, without addresses or local builds.
pins:
	$(BIN)/python -m pip list --format freeze --exclude-editable --exclude pip | sed 's/+.*//' > constraints.txt

$(BUNDLE): .venv/.base $(WEB)
	$(BIN)/python -m tools.bundle

$(WEIGHTS): .venv/.base $(shell find chambers/formula -name '*.py') tools/train.py tools/fitting.py labelled/pinned.toml $(wildcard labelled/training/*)
	$(BIN)/python -m tools.train

.venv/.base: pyproject.toml constraints.txt
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(PIP) --editable .
	$(BIN)/python -m compileall -q chambers
	touch $@

.venv/.torch: .venv/.base
	$(if $(TORCH_INDEX),$(BIN)/python -m pip install --quiet --no-deps --index-url $(TORCH_INDEX) $(shell grep '^torch==' constraints.txt))
	$(PIP) torch
	touch $@

.venv/.dev: .venv/.torch
	$(PIP) --editable '.[dev]'
	touch $@
