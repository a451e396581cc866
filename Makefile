PYTHON ?= python3
OUT ?= build/results
# More flags for the runs on real logs, such as `--shard 1/4` or `-k tombstones/`.
FLAGS ?=
BIN := .venv/bin
RETCON := $(BIN)/retcon
COMMA := ,

.DEFAULT_GOAL := conformance
.DELETE_ON_ERROR:
.PHONY: conformance test test-python lint lint-python check-more help

include ref/ref.mk harness/pack/pack.mk harness/supervisor/supervisor.mk $(wildcard harness/adapters/*/*.mk harness/measure/*.mk)

conformance: .venv/ready build/libretcon.so ## Start: set everything up, and run the suite on the reference (the default)
	$(RETCON) run --strict --out $(OUT)/reference

test: test-c test-python ## Start: the C and Python tests

test-python: .venv/with-test build/libretcon.so
	$(BIN)/pytest --quiet --numprocesses auto

lint: lint-c lint-python ## Start: the C and Python linters, mypy, and the layers of the packages

lint-python: .venv/with-lint
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

# One at a time, since some play in real time.
check-more: ## Start: the checks that CI has no time for
	$(MAKE) --jobs=1 test-install test-live fuzz-c equal-files conformance-kafka conformance-live \
	    play-kfake play-klevdb play-liftbridge play-nats conformance-cluster
	$(MAKE) conformance-cluster PART=tiers
	$(MAKE) reproduce-scripts FAULTS=kfake

# A target is listed if its line ends in `## Group: text`.
help:
	@for group in Start Test Lint Kafka 'Other logs' Measure Publish; do echo "$$group"; \
	    awk -F ":.*## $$group: " 'NF > 1 { printf "  %-20s %s\n", $$1, $$2 }' $(MAKEFILE_LIST); done

# `.venv/with-lint` is the environment with the `lint` extra of pyproject.toml, and so on.
# `.venv/with-test+lint` gets both at once, which compiles the C code only once.
.venv/ready: pyproject.toml
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	touch $@

.venv/with-%: .venv/ready
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[$(subst +,$(COMMA),$*)]'
	touch $@ $(addprefix .venv/with-,$(subst +, ,$*))
