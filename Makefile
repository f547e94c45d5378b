PYTHON ?= python3
BIN := .venv/bin
# It does nothing unless the page, the protocol or the faces have changed.
BUILD_PAGE := $(BIN)/python -m player_client.web.tools.bundle && $(BIN)/python -m table_display.host.faces.drawing

# The tests start some hundreds of programs, and each would otherwise compile the whole source again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run join test lint bench soak soak-nights soak-parties pictures docs wheel app check-app check-platforms

run: .venv/installed
	@$(BUILD_PAGE)
	@$(BIN)/cardroom $(ARGS)

join: .venv/installed
	@$(BIN)/cardroom-join $(ARGS)

test: .venv/with-test
	$(BIN)/pytest -n 3 --dist worksteal $(ARGS)

lint: .venv/with-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BUILD_PAGE)
	$(MAKE) -C .ci/page

# Each prints its figures, and fails if it misses its target. One alone: make bench BENCHMARKS=odds
BENCHMARKS ?= $(basename $(notdir $(wildcard benchmarks/[a-z]*.py)))

bench: .venv/with-bench
	@$(BUILD_PAGE)
	@missed=; for name in $(BENCHMARKS); do \
		printf '\n== %s\n' $$name; $(BIN)/python -m benchmarks.$$name || missed="$$missed $$name"; \
	done; [ -z "$$missed" ] || { echo "Missed:$$missed"; exit 1; }

pictures: .venv/with-test
	@$(BUILD_PAGE)
	$(BIN)/python -m tests.gallery --readme

docs: .venv/installed
	$(BIN)/python -m tests.settings_tables

wheel: .venv/with-test
	rm -f dist/*.whl
	$(BIN)/pip wheel --quiet --disable-pip-version-check --no-deps --wheel-dir dist .
	$(BIN)/python -m tests.cli.packaged dist/*.whl

app: .venv/with-app
	@$(BUILD_PAGE)
	$(BIN)/pyinstaller --noconfirm --log-level WARN .ci/app.spec

check-app: app .venv/with-test
	$(BIN)/python -m tests.cli.packaged dist/Cardroom/Cardroom

# One alone: make check-platforms PLATFORMS=windows
check-platforms: .venv/with-test
	$(BIN)/python -m tests.platforms $(PLATFORMS)

NIGHTS ?= 1000
SEED ?= 0

soak: soak-nights soak-parties
	CARDROOM_SOAK=1 $(BIN)/pytest -rP tests/soak tests/poker tests/host/export tests/host/replay $(ARGS)

soak-nights: .venv/with-test
	$(BIN)/python -m tests.soak.nights $(NIGHTS) $(SEED) $(GUESTS)

soak-parties: .venv/with-test
	for guests in 11 25 50 100 200; do $(BIN)/python -m tests.soak.nights $$((400 / guests)) $(SEED) $$guests || exit; done

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Cardroom needs Python 3.11 or later. Try: make PYTHON=python3.11")'
	@$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/python
	@echo "Installing Cardroom into .venv" >&2
	@$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[page]' >&2
	@touch $@

# Little of these libraries is ever imported, and Python compiles that part as it goes.
.venv/with-%: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --disable-pip-version-check --no-compile --editable '.[$*]'
	@touch $@
