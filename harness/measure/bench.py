"""`make bench`: the reference beside Kafka, in one run. docs/measurements.md has the method."""

import json
import re
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from statistics import median

from rich.console import Console
from rich.table import Table

RECORDS = 1_000_000
WARM_UPS = 3
RUNS = 5
ENDLESS = 10 * RECORDS
"""Batches to a segment, for a log that never rolls."""
KAFKA = "exec:build/kafka/adapter"

Timing = dict[str, float]
Row = tuple[str, str, str, str]


def reference(records: int, batch: int, segment: int, removal: str) -> Timing:
    command = ["build/bench/reference", str(records), str(batch), str(segment), removal]
    timing: Timing = json.loads(subprocess.check_output(command))
    return timing


def typical(timings: list[Timing], name: str) -> float:
    return median(timing[name] for timing in timings)


def cleaner(classpath: str) -> Iterator[Row]:
    """The two take turns, so that a busy moment slows both."""
    command = ["java", "-Dorg.slf4j.simpleLogger.defaultLogLevel=error", "-cp", classpath]
    with subprocess.Popen(
        [*command, "BenchKafka"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as jvm:
        assert jvm.stdin and jvm.stdout
        for batch in (1, 100):
            ours, kafka = [], []
            for run in range(WARM_UPS + RUNS):
                print(RECORDS, batch, file=jvm.stdin, flush=True)
                timing = json.loads(jvm.stdout.readline())
                if run >= WARM_UPS:
                    kafka.append(timing)
                    ours.append(reference(RECORDS, batch, ENDLESS, "clean"))
            if len({(t["bytes_before"], t["bytes_after"]) for t in ours + kafka}) != 1:
                sys.exit(f"the two did not do the same work: {ours[0]}, {kafka[0]}")
            yield beside(
                f"One pass, {batch} a batch", typical(ours, "clean"), typical(kafka, "clean")
            )
            peak, size = typical(ours, "peak"), typical(ours, "bytes_before")
            yield "  peak memory", f"{peak / 1e6:.0f} MB", "", f"{peak / size:.2f} of the log"


def scaling(_: str) -> Iterator[Row]:
    for layout, segment in (("one segment", ENDLESS), ("a segment per 10 records", 10)):
        for removal, parts in (("clean", ("append", "read", "clean")), ("retain", ("retain",))):
            runs = [
                (
                    reference(RECORDS // 10, 1, segment, removal),
                    reference(RECORDS, 1, segment, removal),
                )
                for _ in range(RUNS)
            ]
            for part in parts:
                small, large = (typical(list(timings), part) for timings in zip(*runs, strict=True))
                ratio = f"{large / small:.1f} times a tenth's"
                yield f"{part}, {layout}", f"{large:.3f} s", "", ratio


def retcon(*arguments: str) -> tuple[float, str]:
    began = time.perf_counter()
    output = subprocess.check_output([sys.executable, "-m", "retcon", *arguments], text=True)
    return time.perf_counter() - began, output


def suite(_: str) -> Iterator[Row]:
    runs = [[retcon("run", "--target", t)[0] for t in ("ref", KAFKA)] for _ in range(RUNS)]
    ours, kafka = map(median, zip(*runs, strict=True))
    yield beside("The suite, with start-up", ours, kafka)


def fuzzing(_: str) -> Iterator[Row]:
    def rate(target: str) -> float:
        seconds, output = retcon("fuzz", "--target", target, "--seed", "1", "--examples", "2000")
        return int(re.findall(r"(\d+) histories in", output)[-1]) / seconds

    ours, kafka = rate("ref"), rate(KAFKA)
    yield "Histories a second", f"{ours:.0f}", f"{kafka:.0f}", f"{ours / kafka:.1f} times as fast"


def beside(what: str, ours: float, kafka: float) -> Row:
    return what, f"{ours:.3f} s", f"{kafka:.3f} s", f"{kafka / ours:.1f} times as fast"


PARTS: dict[str, Callable[[str], Iterator[Row]]] = {
    part.__name__: part for part in (cleaner, scaling, suite, fuzzing)
}

if __name__ == "__main__":
    classpath, *chosen = sys.argv[1:]
    if unknown := set(chosen) - set(PARTS):
        sys.exit(f"no part named {', '.join(unknown)}: PARTS takes {', '.join(PARTS)}")
    table = Table("", "Reference", "Kafka", "Ratio")
    for name in chosen or PARTS:
        for row in PARTS[name](classpath):
            table.add_row(*row)
    Console(width=100).print(table)
