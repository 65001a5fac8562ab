PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check
BOARD_FLAG = $(if $(BOARD),--board "$(BOARD)")
PORT_FLAG = $(if $(PORT),--port "$(PORT)")

.PHONY: help play test test-all test-chip test-web bench bench-web lint lint-web dist web serve flash uf2 wheel art puzzles screenshots train clean

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / {printf "  make %-12s %s\n", $$1, $$2}' $(MAKEFILE_LIST)

play: $(VENV)/has-game ## Open the handheld in a window [BOARD=...]
	$(BIN)/pico-hearts play $(BOARD_FLAG)

test: $(VENV)/has-dev ## Run the tests, but for the long ones
	$(BIN)/pytest -n auto --dist loadgroup -m 'not long' $(PYTEST_FLAGS)

test-all: $(VENV)/has-dev ## Run the long tests too
	$(BIN)/pytest -n auto --dist loadgroup $(PYTEST_FLAGS)

test-chip: $(VENV)/has-dev ## Run the built game on an emulated Pico; needs Node
	$(BIN)/pytest -n auto --dist loadgroup tests/chip $(PYTEST_FLAGS)

test-web: $(VENV)/has-dev ## Run the web page in Chromium; needs Node and Chromium
	$(BIN)/pytest -n 3 tests/web $(PYTEST_FLAGS)

bench-web: $(VENV)/has-dev ## Measure the web page against its budgets; needs Node and Chromium
	$(BIN)/python -m pico_hearts.web.bench

bench: $(VENV)/has-dev ## Measure speed and memory on an emulated Pico, or a real one [PORT=...] [HEAP=...]
	$(BIN)/pico-hearts bench $(BOARD_FLAG) $(PORT_FLAG) $(if $(HEAP),--heap "$(HEAP)")

lint: $(VENV)/has-dev typings/installed ## Run ruff on everything and mypy on the source
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --config-file mypy-device.ini
	$(BIN)/mypy tools/pico_hearts
	$(BIN)/mypy tools/pico_hearts --platform win32 --cache-dir .mypy_cache/win32

lint-web: web/node_modules/.package-lock.json ## Run Biome and TypeScript on the web page; needs Node
	cd web && npm run --silent lint

web: $(VENV)/has-game ## Write the web page to dist/web; needs Node
	$(BIN)/pico-hearts web

serve: web ## Show the web page at http://127.0.0.1:8000
	$(BIN)/python -m http.server --bind 127.0.0.1 --directory dist/web 8000

dist: $(VENV)/has-game ## Write the Pico's filesystem to dist/device, and the package for mpremote [BOARD=...]
	$(BIN)/pico-hearts build --package dist $(BOARD_FLAG)

flash: $(VENV)/has-game ## Install on a Pico [BOARD=...] [PORT=...]
	$(BIN)/pico-hearts flash $(BOARD_FLAG) $(PORT_FLAG)

uf2: $(VENV)/has-game ## Write MicroPython and the game as one file in dist/ [BOARD=...]
	$(BIN)/pico-hearts uf2 $(BOARD_FLAG)

wheel: $(VENV)/has-game ## Write the Python package to dist/
	$(BIN)/python -m pip wheel --quiet --disable-pip-version-check --no-deps --wheel-dir dist .

art: $(VENV)/has-dev ## Build the fonts and pictures in display/ from art/
	$(BIN)/python -m pico_hearts.building.art

puzzles: $(VENV)/has-game ## Find and prove the puzzles again, in about 15 minutes [SEED=...]
	$(BIN)/python -m pico_hearts.puzzles $(if $(SEED),--seed "$(SEED)")

screenshots: $(VENV)/has-dev ## Play a seeded game, and save its pictures in docs/images
	$(BIN)/python -m pico_hearts.screenshots

train: $(VENV)/has-train ## Train the networks from nothing, in about an hour on two cores
	$(BIN)/python -m pico_hearts.train

clean: ## Remove the environment and all that was built
	rm -rf $(VENV) dist typings web/node_modules

$(VENV)/has-game: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(INSTALL) --editable .
	@touch $@

$(VENV)/has-dev: $(VENV)/has-game
	$(INSTALL) --editable '.[chip,dev]'
	$(INSTALL) --only-binary open-spiel --editable '.[oracle]' \
		|| echo "OpenSpiel has no wheel for this platform, so its test will be skipped."
	@touch $@

$(VENV)/has-train: $(VENV)/has-game
	$(INSTALL) --editable '.[train]'
	@touch $@

web/node_modules/.package-lock.json: web/package-lock.json
	cd web && npm ci --silent --ignore-scripts

typings/installed: $(VENV)/has-game
	$(INSTALL) 'pip>=25.1'
	$(INSTALL) --upgrade --target typings --group pico-stubs
	@touch $@
