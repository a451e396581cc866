# A seed, how many faulty logs to sample, and how many logs with two of their faults to make.
BUGS ?= 1 1000 300

.PHONY: measure-bugs
measure-bugs: .venv/ready build/libretcon.so ## Measure: the bugs that logs with one or two faults get, and what a baseline hides
	PYTHONPATH=harness/tests $(BIN)/python harness/measure/bugs.py $(BUGS)
