# Every target sets up what it needs in .venv. Python 3.11 or later and a C compiler are assumed.

PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
PIP := $(BIN)/python -m pip --quiet --disable-pip-version-check
BUILD := $(BIN)/python -m build > $(VENV)/build.log 2>&1 || { tail -n 40 $(VENV)/build.log; false; }

BUILD_INPUTS := pyproject.toml setup.py $(wildcard grammar/src/*.[ch] grammar/mlir_grammar/*.[ch])
SOURCES := $(shell find grammar/mlir_grammar ir passes server -name '*.py' -o -name '*.json')

# After `make develop`, the other targets use the sources in place instead of a compiled wheel.
INSTALLED := $(VENV)/$(if $(wildcard $(VENV)/editable),editable,compiled)

.PHONY: demo test lint bench vsix develop grammar tables clean

demo: $(VENV)/$(if $(wildcard $(VENV)/editable),editable,quick)
	$(BIN)/mlir-analyzer check examples
	$(BIN)/mlir-analyzer lower unroll --diff examples/gemm.mlir
	@$(BIN)/mlir-analyzer --version

test: $(INSTALLED) $(VENV)/tools
	$(BIN)/pytest --numprocesses auto $(PYTEST_FLAGS)

lint: $(INSTALLED) $(VENV)/tools
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	PYTHONPATH=grammar:ir:passes:server $(BIN)/lint-imports

bench: $(INSTALLED)
	$(BIN)/python -m benchmarks $(BENCH_FLAGS)

# The extension ships the compiled wheel, a wheel for any Python version, and the sdist.
vsix: $(VENV)/wheel vscode-extension/node_modules
	@$(BUILD)
	npm --prefix vscode-extension run check
	npm --prefix vscode-extension run package

develop: $(VENV)/editable

grammar:
	cd grammar && tree-sitter generate

tables: $(VENV)/editable
	$(BIN)/python -m mlir_ir.ods.importer

clean:
	rm -rf $(VENV) build dist vscode-extension/node_modules

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/builder: | $(BIN)/python
	$(PIP) install --upgrade pip build
	touch $@

$(VENV)/quick: $(BUILD_INPUTS) $(SOURCES) | $(BIN)/python
	$(PIP) install .
	rm -f $(VENV)/compiled
	touch $@

$(VENV)/tools: pyproject.toml | $(VENV)/builder
	$(PIP) install --group dev
	touch $@

$(VENV)/wheel: $(BUILD_INPUTS) $(SOURCES) | $(VENV)/builder
	@echo "Compiling mlir-analyzer, which takes a few minutes."
	rm -f dist/*.whl dist/*.tar.gz
	@export MLIR_ANALYZER_COMPILED=1; $(BUILD)
	ls dist/*.whl > $@

$(VENV)/compiled: $(VENV)/wheel
	$(PIP) install $$(cat $<)
	$(PIP) install --force-reinstall --no-deps $$(cat $<)
	touch $(VENV)/quick $@

$(VENV)/editable: $(BUILD_INPUTS) | $(BIN)/python
	$(PIP) install --editable .
	rm -f $(VENV)/compiled
	touch $@

vscode-extension/node_modules: vscode-extension/package-lock.json
	npm --prefix vscode-extension ci --ignore-scripts
	touch $@
