PYTHON ?= python3
BIN := .venv/bin
RETCON := $(BIN)/retcon

.DEFAULT_GOAL := conformance
.DELETE_ON_ERROR:

-include ref/ref.mk harness/adapters/kafka/kafka.mk harness/adapters/go/go.mk
-include harness/measure/*.mk

# `.venv/with-lint` is the environment with the `lint` extra of pyproject.toml, and so on.
.venv/ready: pyproject.toml
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/with-%: .venv/ready
	$(BIN)/pip install --quiet --editable '.[$*]'
	touch $@
