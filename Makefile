PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check
BOARD_FLAG = $(if $(BOARD),--board "$(BOARD)")
PORT_FLAG = $(if $(PORT),--port "$(PORT)")

.PHONY: help play test lint dist flash art train clean

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / {printf "  make %-8s %s\n", $$1, $$2}' $(MAKEFILE_LIST)

play: $(VENV)/has-game ## Open the handheld in a window [BOARD=...]
	$(BIN)/pico-hearts play $(BOARD_FLAG)

test: $(VENV)/has-dev ## Run the tests
	$(BIN)/pytest -n auto --dist loadgroup $(PYTEST_FLAGS)

lint: $(VENV)/has-dev typings/installed ## Run ruff on everything and mypy on the source
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --config-file mypy-device.ini
	$(BIN)/mypy tools/pico_hearts

dist: $(VENV)/has-game ## Write the Pico's filesystem to dist/device [BOARD=...]
	$(BIN)/pico-hearts build $(BOARD_FLAG)

flash: $(VENV)/has-game ## Install on a Pico [BOARD=...] [PORT=...]
	$(BIN)/pico-hearts flash $(BOARD_FLAG) $(PORT_FLAG)

art: $(VENV)/has-dev ## Build the fonts and pictures in display/ from art/
	$(BIN)/python -m pico_hearts.art

train: $(VENV)/has-train ## Train the networks from nothing, in about an hour on two cores
	$(BIN)/python -m pico_hearts.train

clean: ## Remove the environment and all that was built
	rm -rf $(VENV) dist typings

$(VENV)/has-game: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(INSTALL) --editable .
	@touch $@

$(VENV)/has-dev: $(VENV)/has-game
	$(INSTALL) --editable '.[dev]'
	$(INSTALL) --only-binary open-spiel --editable '.[oracle]' \
		|| echo "OpenSpiel has no wheel for this platform, so its test will be skipped."
	@touch $@

$(VENV)/has-train: $(VENV)/has-game
	$(INSTALL) --editable '.[train]'
	@touch $@

typings/installed: $(VENV)/has-game
	$(INSTALL) 'pip>=25.1'
	$(INSTALL) --upgrade --target typings --group pico-stubs
	@touch $@
