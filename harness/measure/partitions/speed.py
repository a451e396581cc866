"""Times `retcon explain` on 1 GiB beside Kafka's DumpLogSegments, and on a tenth of that."""

import argparse
import os
import random
import struct
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from retcon.targets.kafka.wire import batches
from retcon.timing import REAL_TIME
from retcon_props.history import Record

GIB = 2**30
SEGMENTS = 10
KEYS = 100_000
LEAST_SPEED_UP, MAX_GROWTH = 3, 12


class Shape(NamedTuple):
    value_bytes: int
    per_batch: int
    codec: str = "none"


SHAPES = {
    "1k": Shape(1000, 16),
    "small": Shape(100, 100),
    "single": Shape(1000, 1),
    "large": Shape(100_000, 1),
    "zstd": Shape(1000, 16, "zstd"),
}


def write_partitions(whole: Path, tenth: Path, shape: Shape) -> None:
    """A stock of batches is written over and over, as a base offset is not under the checksum."""
    chance, now = random.Random(1), REAL_TIME.now_ms()

    def record() -> Record:
        value = chance.randbytes(shape.value_bytes // 2).hex().encode()
        return Record(b"user-%08d" % chance.randrange(KEYS), value, now)

    count = min(2 * KEYS, GIB // SEGMENTS // shape.value_bytes) // shape.per_batch
    stock = [
        batches.encode([record() for _ in range(shape.per_batch)], shape.codec)[8:]
        for _ in range(count)
    ]
    offset = 0
    for folder in (whole, tenth):
        folder.mkdir()
    for number in range(10 * SEGMENTS):
        path = whole / f"{offset:020}.log"
        with path.open("wb") as file:
            while file.tell() < GIB / (10 * SEGMENTS):
                file.write(struct.pack(">q", offset) + stock[offset // shape.per_batch % count])
                offset += shape.per_batch
        if number < SEGMENTS:
            os.link(path, tenth / path.name)


def measured(*command: object) -> tuple[float, float]:
    """Seconds, and the most memory in MiB. GNU time keeps this process's own out of that."""
    began = REAL_TIME.monotonic()
    words = ["time", "--format=%M", *map(str, command)]
    done = subprocess.run(words, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True)
    return REAL_TIME.monotonic() - began, int(done.stderr.split()[-1]) / 1024


def explain(folder: Path, *flags: str) -> tuple[float, float]:
    settings = folder.parent / "topic.properties"
    settings.write_text("cleanup.policy=compact\n")
    return measured(sys.executable, "-m", "retcon", "explain", folder, "--config", settings, *flags)


def dump(folder: Path, jars: Path) -> tuple[float, float]:
    files = ",".join(map(str, sorted(folder.iterdir())))
    tool = "org.apache.kafka.tools.DumpLogSegments"
    return measured("java", "-cp", jars / "*", tool, "--deep-iteration", "--files", files)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("jars", type=Path)
    parser.add_argument("shapes", nargs="*", help=f"of {', '.join(SHAPES)}; by default all")
    args = parser.parse_args()
    missed = False
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    print("shape    explain   memory  DumpLogSegments  speed-up  a tenth  growth")
    for name in args.shapes or SHAPES:
        with tempfile.TemporaryDirectory() as scratch:
            whole, tenth = Path(scratch, "whole-0"), Path(scratch, "tenth-0")
            write_partitions(whole, tenth, SHAPES[name])
            explain(tenth)  # This caches the bytecode, which an installed copy has.
            (small, _), (ours, memory) = explain(tenth), explain(whole)
            theirs, _ = dump(whole, args.jars)
        print(
            f"{name:7}{ours:7.2f} s{memory:5.0f} MiB{theirs:15.2f} s{theirs / ours:9.1f}x"
            f"{small:7.2f} s{ours / small:7.1f}x",
            flush=True,
        )
        missed |= theirs / ours < LEAST_SPEED_UP or ours / small > MAX_GROWTH
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
