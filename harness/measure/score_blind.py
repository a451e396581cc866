"""Scores the suite, and then the fuzzer, on faults that were written without sight of either.

Usage: score_blind.py FOLDER SEED

The folder has the modules `correct`, `lawful` and `faults`, and a case in `proofs` for each fault.
The logs run in this process, and a fault's run ends at the first case that it fails.
"""

import math
import sys
import time
from collections.abc import Iterable
from functools import partial
from importlib import import_module
from itertools import takewhile
from pathlib import Path
from types import SimpleNamespace

import retcon
from logs.examination import accusation, size
from retcon.casefile import load
from retcon.casefile.suite import find_with_generated
from retcon.fuzz.judged import judge
from retcon.fuzz.playing import Players
from retcon.fuzz.probing import scope_for
from retcon.fuzz.sources import Guided
from retcon.results.baseline import Baseline

FUZZ_SECONDS = 60


def first_failure(log: type[retcon.Log], cases: Iterable[retcon.Case]) -> str | None:
    return next(filter(None, (accusation(retcon.play(case, log())) for case in cases)), None)


def histories_to_failure(log: type[retcon.Log], seed: int) -> int | None:
    runner = SimpleNamespace(play=lambda case: retcon.play(case, log()))
    scope, ends = scope_for([log()], [runner.play], True), time.process_time() + FUZZ_SECONDS
    players = Players(partial(judge, baseline=Baseline()), [runner], scope, jobs=1)
    played = players.play(Guided(scope, seed), lambda: math.inf)
    in_time = enumerate(takewhile(lambda _: time.process_time() < ends, played), 1)
    return next((number for number, (_, judged) in in_time if judged.causes), None)


def main(folder: Path, seed: int) -> bool:
    sys.path.insert(0, str(folder))
    correct, faults = import_module("correct").Correct, import_module("faults").FAULTS
    suite = sorted(find_with_generated([]), key=size)
    lawful = [correct, *import_module("lawful").LAWFUL]
    accused = [f"{log.__name__}: {said}" for log in lawful if (said := first_failure(log, suite))]
    print(f"{len(accused)} of {len(lawful)} correct logs are accused.", *accused, sep="\n  ")
    for log in faults:
        proof = [load(folder / "proofs" / f"{log.__name__}.yaml")]
        if first_failure(correct, proof) or not first_failure(log, proof):
            sys.exit(f"The proof of {log.__name__} does not tell it from the correct log.")
    missed = [log for log in faults if not first_failure(log, suite)]
    print(f"A plain run catches {len(faults) - len(missed)} of {len(faults)} faults.")
    found = {log.__name__: histories_to_failure(log, seed) for log in missed}
    for name, number in found.items():
        print(f"  {name}: " + (f"fuzzing finds it in history {number}" if number else "escapes"))
    return not accused and all(found.values())


if __name__ == "__main__":
    sys.exit(not main(Path(sys.argv[1]), int(sys.argv[2])))
