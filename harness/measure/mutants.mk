# A seeded sample of this many. A number above 2,000 takes them all, at about a second each.
MUTANTS ?= 500

.PHONY: mutants
mutants: .venv/with-measure ## count the mutants of the reference's rules that the suite kills
	CC='$(CC)' $(BIN)/python harness/measure/mutants.py $(OUT)/mutants $(MUTANTS)
