# Any of: faulty (the suite on the faulty logs), fuzzed (fuzzing alone on them), lawful.
CATCH ?= faulty fuzzed lawful
CATCH_SEED ?= 1

.PHONY: catch
catch: .venv/ready ## Measure: the faulty logs that are caught, and the correct ones that are accused
	PYTHONPATH=harness/tests $(BIN)/python harness/measure/catch.py $(CATCH_SEED) $(CATCH)

.PHONY: catch-blind
catch-blind: .venv/ready ## Measure: how many faults written without sight of the suite it catches
	PYTHONPATH=harness/tests $(BIN)/python harness/measure/score_blind.py harness/measure/blind $(CATCH_SEED)

LAWFUL_FILE_LOGS := log:FileLog $(addprefix lawful:,OneBigLock WritesAhead Preallocates MapsFiles \
	FlushesInBackground KeepsAbsolutePaths KeepsCheckpoint WorksInBackground) \
	$(addprefix durable:,DurableLog Guarded RecoversInPlace WritesThrough SyncsTheFileSystem \
	Allocates LinksItsFiles LocksByPid ChecksItsFolder) \
	sqlite:RollbackJournal sqlite:WriteAheadLog tiered:TieredFiles
DISK_CASES := $(addprefix cases/,crashes power io-errors full-disk overlaps)

.PHONY: catch-files
catch-files: .venv/ready build/libretcon.so ## Test: every crash, disk and overlap case on each correct log that keeps files
	for log in $(LAWFUL_FILE_LOGS); do PYTHONPATH=harness/tests $(RETCON) run \
	    --target py:logs.files.$$log $(DISK_CASES) || exit 1; done

.PHONY: generated-cases
generated-cases: .venv/ready build/libretcon.so ## Publish: add generated cases for what none covers yet; ANEW=1 replaces them all
	$(BIN)/python harness/measure/generate_cases.py $(if $(ANEW),anew)
