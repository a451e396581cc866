"""The soak's checker, on a simulated cluster that plays ten minutes of load in far less.

Speed counts the CPU time of judging and saving alone, the pages of moving readers included.
Memory is all that the checkers hold after a pause.
"""

import gc
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Any

from simulated_cluster import SimulatedCluster

from retcon.soak.checker import Checker
from retcon.soak.rounds import Rounds

MINUTES = (1, 10)
LEAST_RATE, MOST_GROWTH = 20_000, 1.25
spent = 0.0


def timed(method: Callable[..., Any]) -> Callable[..., Any]:
    def call(*arguments: object) -> Any:
        global spent
        began = time.process_time()
        try:
            return method(*arguments)
        finally:
            spent += time.process_time() - began

    return call


def bytes_held(roots: list[object]) -> int:
    """msgspec's untracked structs show their fields to no collector, so those are followed here."""
    seen: dict[int, object] = {}
    while roots:
        each = roots.pop()
        if id(each) not in seen and not isinstance(each, type | ModuleType | FunctionType):
            seen[id(each)] = each
            roots += gc.get_referents(each)
            roots += (getattr(each, name) for name in getattr(each, "__struct_fields__", ()))
    return sum(map(sys.getsizeof, seen.values()))


def main(folder: Path) -> int:
    Checker.follow, Checker.end_round = timed(Checker.follow), timed(Checker.end_round)
    rounds, marks, sizes = Rounds(SimulatedCluster(), 1, folder), list(MINUTES), []

    def measure() -> None:
        if marks and rounds.seconds >= 60 * marks[0]:
            journals = [each for topic in rounds.topics.values() for each in topic.journals]
            sizes.append(bytes_held([journal.checker for journal in journals]))
            saved = sum(path.stat().st_size for path in folder.iterdir())
            print(
                f"after {marks.pop(0):2} simulated min: {rounds.summary().records:9,} records, "
                f"{sizes[-1] / 1e6:.1f} MB in the checkers, {saved / 1e6:.0f} MB of history"
            )

    rounds.on_round = measure
    rounds.play(60 * MINUTES[-1], deadline=5)
    rate, growth = rounds.summary().records / spent, sizes[-1] / sizes[0]
    print(f"speed: {rate:,.0f} records a CPU second (goal: at least {LEAST_RATE:,})")
    print(f"memory: {growth:.2f} times as much at the end (goal: at most {MOST_GROWTH})")
    passed = all(result.outcome.verdict == "pass" for result in rounds.results)
    if not passed:
        print("The simulated cluster did not pass, so these figures do not count.")
    return 0 if passed and rate >= LEAST_RATE and growth <= MOST_GROWTH else 1


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        sys.exit(main(Path(name)))
