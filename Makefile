PYTHON ?= $(shell command -v python3.11 || echo python3)
VENV := .venv
BIN := $(VENV)/bin
INSTALLED := $(VENV)/installed

export PATH := $(CURDIR)/$(BIN):$(PATH)
# Tests start many processes, and without cached bytecode each would compile the project anew.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: help install demo test lint fleet bench chaos test-seeds test-cloud test-callers
.PHONY: test-corpus test-schemas constraints

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / {printf "make %-12s %s\n", $$1, $$2}' Makefile

install: $(INSTALLED) ## Install into .venv, at the pinned versions

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(INSTALLED): pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt uv
	$(BIN)/uv pip install --quiet --compile-bytecode --python $(BIN)/python -c constraints.txt -e '.[dev,notifications,tosca]'
	touch $@

demo: install ## Bring up an example, grow it and delete it
	examples/demo.sh

# Many tests wait for leases and timers, so there are more test processes than cores.
test: install ## Run the tests; installs PostgreSQL, Redis, Chromium and nginx if they are missing
	$(BIN)/python -m tests.support.programs
	$(BIN)/pytest -n 5 --dist worksteal $(ARGS)

lint: install ## Check style, types and the order of imports
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

fleet: install ## Run PostgreSQL, Redis, the API and workers on this machine
	$(BIN)/python -m tests.support.fleet $(ARGS)

bench: install ## Run the benchmarks
	$(BIN)/python -m benchmarks $(ARGS)

chaos: install ## Run 200 rounds of faults against a fleet, and boot 2,000 servers that may fail
	$(BIN)/python -m tests.chaos --rounds 200 $(ARGS)
	$(BIN)/pytest -q tests/providers/openstack/test_kills.py -k large_group --servers 2000

test-seeds: install ## Play 2,000 seeded plans against their runs, and 200 seeded histories and repairs
	$(BIN)/pytest -q -n auto tests/plan/test_against_runs.py --seeds 2000 $(ARGS)
	$(BIN)/pytest -q -n auto tests/engine/test_random_histories.py --seeds 200 $(ARGS)
	$(BIN)/pytest -q -n auto tests/changes/test_restricted_repairs.py --seeds 200 $(ARGS)

test-cloud: install ## Run tests/cloud against the cloud that OS_CLOUD names
	$(BIN)/pytest tests/cloud --cloud $(ARGS)

test-corpus: install ## Validate published templates; CORPUS is the folder that has manifest.txt
	@test -f "$(CORPUS)/manifest.txt" || { echo "Set CORPUS to the folder that has manifest.txt."; exit 2; }
	CORPUS="$(CORPUS)" $(BIN)/pytest tests/validation/test_corpus.py $(ARGS)

test-callers: install ## Run Magnum, Tacker and guests' agents; CALLERS is the drivers' folder
	@test -f "$(CALLERS)/rig.py" || { echo "Set CALLERS to the folder that has rig.py."; exit 2; }
	$(BIN)/python -m tests.callers.programs
	CALLERS="$(CALLERS)" $(BIN)/pytest tests/callers $(ARGS)

SERVICES := .tools/services
$(SERVICES)/installed: tests/schemas/requirements.txt | $(INSTALLED)
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python $(SERVICES)
	$(BIN)/uv pip install --quiet --python $(SERVICES)/bin/python -r $<
	touch $@

test-schemas: install $(SERVICES)/installed ## Have Trove, Zun and others validate our requests
	$(BIN)/pytest tests/schemas --service-python=$(CURDIR)/$(SERVICES)/bin/python $(ARGS)

constraints: | $(BIN)/python ## Pin what pyproject.toml needs; ARGS=--upgrade moves old pins too
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt uv
	$(BIN)/uv pip compile --quiet pyproject.toml --all-extras --python-version 3.11 \
		--no-annotate --custom-compile-command 'make constraints' -o constraints.txt $(ARGS)
