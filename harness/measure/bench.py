"""`make bench`: this checkout beside the last release and Kafka, in one run.

Usage: bench.py CLASSPATH PART...

The sides take turns, so that a busy moment slows both. Times are CPU time unless a row says
otherwise. docs/measurements.md has the method.
"""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from rich.console import Console
from rich.table import Table

WORK = Path("build/bench").resolve()
NOW, RELEASE = Path.cwd(), WORK / "release"
BYTECODE = TemporaryDirectory()
HISTORIES = 2000
HARD = 100
"""A fault is hard if the release's fuzzer needs more histories than this to find it."""
CLEANED_RECORDS = 1_000_000
WARM_UPS = 2
RUNS = 3
ENDLESS = 10 * CLEANED_RECORDS
"""Batches to a segment, for a log that never rolls."""

# The child reads its own peak memory, since Linux counts the parent's in what `wait` reports.
RETCON = """
import sys, time
from retcon.cli import main
for command in sys.argv[1:]:
    sys.argv[1:], began = command.split(), time.process_time()
    assert not main()
print(time.process_time() - began)
print(open("/proc/self/status").read().partition("VmHWM:")[2].split()[0])
"""
FIRST_FAILURES = """
import json, sys
from catch import FAULTY, histories_to_convict
print(json.dumps({name: histories_to_convict(FAULTY[name], 1) for name in sys.argv[1:] or FAULTY}))
"""
MANY_RECORDS = """
config: {cleanup.policy: compact}
steps:
  - repeat: {times: 50000, steps: [{append: ["k{i}=old", "k{i}=new"]}]}
  - settle
"""

Timing = dict[str, float]


class Row(NamedTuple):
    work: str
    now: str
    other: str
    ratio: str
    goal: str = ""


class Cost(NamedTuple):
    seconds: float
    """Of the whole process, from its start to its exit."""
    elapsed: float
    """The same by the clock."""
    last_command: float
    megabytes: float


def children_seconds() -> float:
    times = os.times()
    return times.children_user + times.children_system


def retcon(tree: Path, *commands: str) -> Cost:
    """Run retcon's commands in one process, with compiled modules as an installation has them."""
    environment = {
        **os.environ,
        "PYTHONPATH": os.pathsep.join(str(tree / part) for part in ("harness", "props")),
        "PYTHONDONTWRITEBYTECODE": "",
        "PYTHONPYCACHEPREFIX": BYTECODE.name,
    }
    before, began = children_seconds(), time.monotonic()
    output = subprocess.check_output(
        [sys.executable, "-c", RETCON, *commands], env=environment, cwd=WORK, text=True
    )
    seconds, kilobytes = output.split()[-2:]
    return Cost(
        children_seconds() - before, time.monotonic() - began, float(seconds), int(kilobytes) / 1000
    )


def in_turns(runs: int, *commands: str) -> tuple[Cost, Cost]:
    """The least cost now, and in the release: a busy host can only add to CPU time."""
    turns = [[retcon(tree, *commands) for tree in (NOW, RELEASE)] for _ in range(runs)]
    now, release = (Cost(*map(min, zip(*side, strict=True))) for side in zip(*turns, strict=True))
    return now, release


def case_file(name: str, text: str) -> str:
    (WORK / name).write_text(text)
    return name


def appends(count: int) -> str:
    steps = "".join(f"  - append: [k{number}=v]\n" for number in range(count))
    return case_file(f"appends-{count}.yaml", f"steps:\n{steps}")


def faster(work: str, now: float, other: float, goal: str = "", whose: str = "") -> Row:
    return Row(work, f"{now:.3f} s", f"{other:.3f} s{whose}", f"{other / now:.1f}× as fast", goal)


def suite() -> Iterator[Row]:
    """By the clock, since this checkout plays the reference on every core."""
    now, release = in_turns(RUNS, "run release/cases --strict")
    yield faster("The release's cases, by the clock", now.elapsed, release.elapsed, "2×")
    now, release = in_turns(RUNS, "run --strict")
    yield faster("Each one's whole suite, by the clock", now.elapsed, release.elapsed, "1×")


def jobs() -> Iterator[Row]:
    commands = [f"fuzz --seed 1 --examples {HISTORIES} --jobs {count}" for count in (2, 1)]
    turns = [[retcon(NOW, command).elapsed for command in commands] for _ in range(RUNS)]
    two, one = map(min, zip(*turns, strict=True))
    yield faster("Fuzzing with two jobs, by the clock", two, one, "1.7×", " with one")


def histories_to_convict(tree: Path, names: Sequence[str] = ()) -> dict[str, float]:
    folders = ("harness", "props", "harness/tests", "harness/measure")
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(str(tree / f) for f in folders)}
    command = [sys.executable, "-c", FIRST_FAILURES, *names]
    needed: dict[str, float] = json.loads(subprocess.check_output(command, env=environment))
    return needed


def finding() -> Iterator[Row]:
    """A fault that a side does not find in time counts as infinitely many histories."""
    release = {name: n for name, n in histories_to_convict(RELEASE).items() if n > HARD}
    now = histories_to_convict(NOW, list(release))
    ours, theirs = (median(side.values()) for side in (now, release))
    work = f"Histories to the first failure, median of {len(release)} hard faults"
    yield Row(work, f"{ours:g}", f"{theirs:g}", f"{ours / theirs:.2f} as many", "0.2")


def records() -> Iterator[Row]:
    now, release = in_turns(RUNS, f"run {case_file('records.yaml', MANY_RECORDS)}")
    yield faster("A case of 100,000 records", now.seconds, release.seconds)
    sizes = (f"{cost.megabytes:.0f} MB" for cost in (now, release))
    yield Row("  its memory", *sizes, f"{now.megabytes / release.megabytes:.2f} of it")


def steps() -> Iterator[Row]:
    """The time leaves start-up out, which would hide how the cost grows."""
    warm_up = f"run {appends(1)}"
    few, many = (in_turns(runs, warm_up, f"run {appends(n)}") for runs, n in ((3, 200), (1, 2000)))
    for work, part, unit in (
        ("200 → 2,000 steps", "last_command", "{:.2f} → {:.2f} s"),
        ("  their memory", "megabytes", "{:.0f} → {:.0f} MB"),
    ):
        now, release = ((getattr(few[side], part), getattr(many[side], part)) for side in (0, 1))
        ratio = f"{now[1] / now[0]:.1f}×, was {release[1] / release[0]:.1f}×"
        yield Row(work, unit.format(*now), unit.format(*release), ratio, "≤ 12×")


def reference(tree: Path, records: int, batch: int, segment: int, removal: str) -> Timing:
    command = [tree / "build/bench/reference", str(records), str(batch), str(segment), removal]
    timing: Timing = json.loads(subprocess.check_output(command))
    return timing


def typical(timings: list[Timing], name: str) -> float:
    return median(timing[name] for timing in timings)


def cleaner() -> Iterator[Row]:
    command = ["java", "-Dorg.slf4j.simpleLogger.defaultLogLevel=error", "-cp", sys.argv[1]]
    with subprocess.Popen(
        [*command, "BenchKafka"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as jvm:

        def kafkas_pass(records: int, batch: int) -> Timing:
            print(records, batch, file=jvm.stdin, flush=True)
            timing: Timing = json.loads(jvm.stdout.readline())
            return timing

        for batch in (1, 100):
            for _ in range(WARM_UPS):
                kafkas_pass(CLEANED_RECORDS // 4, batch)
            now, release, kafka = [], [], []
            for _ in range(RUNS):
                kafka.append(kafkas_pass(CLEANED_RECORDS, batch))
                now.append(reference(NOW, CLEANED_RECORDS, batch, ENDLESS, "clean"))
                release.append(reference(RELEASE, CLEANED_RECORDS, batch, ENDLESS, "clean"))
            if len({(t["bytes_before"], t["bytes_after"]) for t in now + release + kafka}) != 1:
                sys.exit(f"they did not do the same work: {now[0]}, {release[0]}, {kafka[0]}")
            ours, work = typical(now, "clean"), f"A cleaning pass, {batch} a batch"
            yield faster(work, ours, typical(kafka, "clean"), "10×", " in Kafka")
            yield faster("  beside the release", ours, typical(release, "clean"))
            peak, size = typical(now, "peak"), typical(now, "bytes_before")
            peaks = (f"{typical(side, 'peak') / 1e6:.0f} MB" for side in (now, release))
            yield Row("  its memory", *peaks, f"{peak / size:.2f} of the log")


def scaling() -> Iterator[Row]:
    """Compare the reference on a million records with itself on a tenth of them."""
    for layout, segment in (("one segment", ENDLESS), ("a segment per 10 records", 10)):
        for removal, parts in (("clean", ("append", "read", "clean")), ("retain", ("retain",))):
            small, large = [], []
            for _ in range(RUNS):
                small.append(reference(NOW, CLEANED_RECORDS // 10, 1, segment, removal))
                large.append(reference(NOW, CLEANED_RECORDS, 1, segment, removal))
            for part in parts:
                seconds = typical(large, part)
                ratio = f"{seconds / typical(small, part):.1f}× a tenth's"
                yield Row(f"{part}, {layout}", f"{seconds:.3f} s", "", ratio)


PARTS: dict[str, Callable[[], Iterator[Row]]] = {
    part.__name__: part for part in (suite, jobs, finding, records, steps, cleaner, scaling)
}

if __name__ == "__main__":
    chosen = sys.argv[2:]
    if not chosen or not PARTS.keys() >= set(chosen):
        sys.exit(f"PARTS takes one or more of: {', '.join(PARTS)}")
    in_turns(1, f"run {appends(1)}", "fuzz --seed 1 --examples 1")  # This compiles the modules.
    table = Table("Work", "Now", "The release", "Ratio", "Goal")
    for name in chosen:
        for row in PARTS[name]():
            table.add_row(*row)
    Console(width=110).print(table)
