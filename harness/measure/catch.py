"""Counts the faulty logs that the harness catches, and the lawful ones that it accuses.

Usage: catch.py SEED PART...

The logs run in this process, on a simulated clock. A fuzz's seconds are the processor time to
generate and play its histories, plus the time for which the harness would have waited.
"""

import math
import sys
import time
from collections import Counter
from itertools import chain, islice

from logs.examination import (
    accusation,
    convicts,
    first_conviction,
    fuzzed,
    outcomes,
    quick_cases,
)
from logs.faulty import FAULTY
from logs.lawful import LAWFUL
from logs.plain import PlainLog
from retcon import bundled
from retcon.casefile import find
from retcon.casefile.generated import generated

FUZZ_SECONDS = 15
LEAST_FUZZED_SHARE = 0.9
LAWFUL_HISTORIES = 2000


def faulty(seed: int) -> bool:
    suite = [*find([bundled.CASES]), *generated().cases]
    missed = [name for name, log in FAULTY.items() if not first_conviction(log, suite)]
    caught = Counter(log.breaks[0] for name, log in FAULTY.items() if name not in missed)
    print(
        f"The {len(suite)} cases catch {caught.total()} of {len(FAULTY)} faulty logs, of which "
        f"{caught['expect']} break only an `expect` and {caught['exact']} merely differ. "
        f"Missed: {', '.join(missed) or 'none'}."
    )
    return not missed


def histories_to_convict(log: type[PlainLog], seed: int) -> float:
    """Infinite if the time runs out first."""
    began, waited = time.process_time(), 0.0
    for number, outcome in enumerate(fuzzed(log, seed), 1):
        waited += outcome.seconds
        if time.process_time() - began + waited > FUZZ_SECONDS:
            break
        if convicts(outcome, log):
            return number
    return math.inf


def fuzzing(seed: int) -> bool:
    needed = {name: histories_to_convict(log, seed) for name, log in FAULTY.items()}
    missed = [name for name, number in needed.items() if number == math.inf]
    ranked = sorted(needed.values())
    nine_in_ten = ranked[math.ceil(LEAST_FUZZED_SHARE * len(ranked)) - 1]
    print(
        f"Fuzzing alone catches {len(FAULTY) - len(missed)} of {len(FAULTY)} within "
        f"{FUZZ_SECONDS} s each: half within {ranked[len(ranked) // 2]} histories, and 9 in 10 "
        f"within {nine_in_ten}. Missed: {', '.join(missed) or 'none'}."
    )
    return nine_in_ten < math.inf


def lawful(seed: int) -> bool:
    suite, quick, accused = find([bundled.CASES]), quick_cases(), 0
    for name, log in LAWFUL.items():
        # These logs work in the background by making a whole pass at each read of a page.
        cases = suite if {"clean", "retain"} <= log.capabilities else quick
        supported = (outcome for outcome in fuzzed(log, seed) if outcome.verdict != "unsupported")
        played = chain(
            outcomes(log, [*cases, *generated().cases]), islice(supported, LAWFUL_HISTORIES)
        )
        said = next(filter(None, map(accusation, played)), None)
        print(f"  {name}: {said or 'cleared'}", flush=True)
        accused += said is not None
    print(
        f"{accused} of {len(LAWFUL)} lawful logs are accused, in the suite and "
        f"{LAWFUL_HISTORIES} histories each."
    )
    return not accused


PARTS = {"faulty": faulty, "fuzzed": fuzzing, "lawful": lawful}

if __name__ == "__main__":
    _, seed, *parts = sys.argv
    if not parts or not PARTS.keys() >= set(parts):
        sys.exit(f"name one or more of: {', '.join(PARTS)}")
    results = [PARTS[part](int(seed)) for part in parts]
    sys.exit(not all(results))
