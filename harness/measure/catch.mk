# Any of: faulty (the suite on the faulty logs), fuzzed (fuzzing alone on them), lawful.
CATCH ?= faulty fuzzed lawful
CATCH_SEED ?= 1

.PHONY: catch
catch: .venv/ready ## count the faulty logs that are caught, and the lawful ones that are accused
	PYTHONPATH=harness/tests $(BIN)/python harness/measure/catch.py $(CATCH_SEED) $(CATCH)
