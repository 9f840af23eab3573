PYTHON ?= python3
BIN := .venv/bin

.PHONY: build test lint manual

build: .venv/.runtime
	$(BIN)/kitgen build

test: .venv/.dev
	$(BIN)/pytest -q -n auto

manual: .venv/.runtime
	$(BIN)/mkdocs build

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.runtime: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@ .venv/.runtime
