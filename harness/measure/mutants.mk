# The size of the seeded sample. Each takes about 1.5 s; a number above 3,000 takes them all.
MUTANTS ?= 300

.PHONY: mutants
mutants: .venv/with-measure ## Measure: the mutants of the reference that the suite kills
	CC='$(CC)' $(BIN)/python harness/measure/mutants.py $(OUT)/mutants $(MUTANTS)
