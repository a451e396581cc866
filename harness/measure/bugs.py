"""Measures how well diagnosis tells bugs apart, and how much else a bug's baseline accepts.

Usage: bugs.py SEED LOGS PAIRS

It samples LOGS of the faulty logs, and plays the suite on each, without its few largest cases.
Then it makes PAIRS logs with two of those faults, and plays on each the shortest cases that
either fault fails. A baseline can hide more in those few cases than in all, and never less.
"""

import random
import sys
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, permutations

from logs.diagnosed import Diagnosed, diagnosed, played, with_both
from logs.examination import size
from logs.faulty import FAULTY
from logs.plain import PlainLog
from retcon.casefile.suite import find_with_generated
from retcon.diagnosis.failure import failures_of, rule_of
from retcon.driver.outcome import Outcome
from retcon.results.schema import Bug
from retcon_props.steps import Case

MAX_SIZE = 400
SECONDS = 10
CASES_OF_A_FAULT = 15
Log = type[PlainLog]


def one_fault(alone: Mapping[Log, Diagnosed]) -> bool:
    counts = Counter(len(each.new_bugs) for each in alone.values())
    for log, each in alone.items():
        if len(each.new_bugs) != 1:
            print(f"  {log.name}: {', '.join(bug.name for bug in each.new_bugs)}", flush=True)
    bugs = [(log, bug) for log, each in alone.items() for bug in each.new_bugs]
    sound = sum(bug.passes_reference and shows(log, alone[log], bug) for log, bug in bugs)
    kept = sum(diagnosed(log, x.failing, x.baseline, 0).passed for log, x in alone.items())
    print(
        f"Of {len(alone)} logs with one fault, {counts[1]} get exactly one bug, and none more than "
        f"{max(counts)}. Of their {len(bugs)} examples, {sound} fail again and pass on the "
        f"reference, and {sum(bug.shrunk for _, bug in bugs)} are fully shrunk. "
        f"{kept} logs pass their own baseline."
    )
    is_whole = sound == len(bugs) and kept == len(alone)
    return counts[1] >= 0.9 * len(alone) and max(counts) <= 3 and is_whole


def shows(log: Log, found: Diagnosed, bug: Bug) -> bool:
    """Whether the bug's example breaks its rule on this log."""
    failures = failures_of(played(log, found.examples[bug.name].case))
    return any(failure.rule == rule_of(bug.causes[0]) for failure in failures)


def pairs(alone: Mapping[Log, Diagnosed], seed: int) -> Iterator[tuple[Log, Log, Log, list[Case]]]:
    """Two logs, the log with both their faults, and the cases to play on it."""
    candidates = list(permutations(alone, 2))
    random.Random(seed).shuffle(candidates)
    shortest = {log: sorted(x.failing, key=size)[:CASES_OF_A_FAULT] for log, x in alone.items()}
    for one, other in candidates:
        both = with_both(one, other)
        if both and differs(both, one, shortest[other]) and differs(both, other, shortest[one]):
            cases = {case.id: case for case in (*shortest[one], *shortest[other])}
            yield one, other, both, list(cases.values())


def differs(both: Log, one: Log, cases: Sequence[Case]) -> bool:
    """False if the one fault replaces the code that has the other, so that the other is absent."""
    return any(said(played(both, case)) != said(played(one, case)) for case in cases)


def said(outcome: Outcome) -> list[str]:
    return [outcome.verdict, *(violation.message for violation in outcome.violations)]


def two_faults(alone: Mapping[Log, Diagnosed], seed: int, count: int) -> bool:
    apart = hidden = 0
    chosen = list(islice(pairs(alone, seed), count))
    count = len(chosen)
    for one, other, both, cases in chosen:
        found = diagnosed(both, cases, seconds=SECONDS)
        ones, others = (
            {bug.name for bug in found.new_bugs if shows(log, found, bug)} for log in (one, other)
        )
        if ones and others and len(ones | others) > 1:
            apart += 1
        else:
            print(f"  {both.name}: only {', '.join(bug.name for bug in found.new_bugs)}")
        if diagnosed(both, cases, alone[one].baseline, SECONDS).passed:
            hidden += 1
            print(f"  {both.name} passes the baseline of {one.name}")
    print(
        f"Of {count} logs with two unrelated faults, {apart} get a bug for each. "
        f"{hidden} pass the baseline that was written for the first fault alone."
    )
    return apart >= 0.9 * count and hidden < 0.02 * count


def main(seed: int, logs: int, count: int) -> bool:
    suite = [case for case in find_with_generated([]) if size(case) < MAX_SIZE]
    sample = random.Random(seed).sample(sorted(FAULTY), min(logs, len(FAULTY)))
    found = {FAULTY[name]: diagnosed(FAULTY[name], suite, seconds=SECONDS) for name in sample}
    alone = {log: each for log, each in found.items() if each.new_bugs}
    return all([one_fault(alone), two_faults(alone, seed, count)])


if __name__ == "__main__":
    sys.exit(not main(*map(int, sys.argv[1:])))
