"""Times `retcon explain` on ten times the keys, and on ten times the lagging segments."""

import struct
import sys
import tempfile
from pathlib import Path

import crc32c
from speed import MAX_GROWTH, explain

from retcon.targets.kafka.wire import batches
from retcon.timing import REAL_TIME
from retcon_props.history import Record

_CHECKSUM = slice(17, 21)


def write_keys(
    folder: Path, segments: int, batches_each: int, per_batch: int, repeats: bool
) -> None:
    """Each segment is a second newer than the last. With `repeats`, the last closed one has the
    keys of the first; all others are distinct."""
    folder.mkdir()
    began, number = REAL_TIME.now_ms() - 1000 * segments, 0
    for segment in range(segments):
        records = [
            Record(b"#######-%d" % n, b"v", began + 1000 * segment) for n in range(per_batch)
        ]
        template = batches.encode(records)
        with (folder / f"{number * per_batch:020}.log").open("wb") as file:
            for each in range(batches_each):
                prefix = b"%07d" % (each if repeats and segment == segments - 2 else number)
                batch = bytearray(template.replace(b"#######", prefix))
                batch[:8] = struct.pack(">q", number * per_batch)
                batch[_CHECKSUM] = struct.pack(">I", crc32c.crc32c(batch[_CHECKSUM.stop :]))
                file.write(batch)
                number += 1


def seconds(shape: tuple[int, int, int, bool], *flags: str) -> float:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "topic-0")
        write_keys(folder, *shape)
        return explain(folder, *flags)[0]


def main() -> int:
    lagging = (
        "--key",
        "0000000-1",
        "--set",
        "min.compaction.lag.ms=1d",
        "min.cleanable.dirty.ratio=0",
    )
    pairs = {
        "2 and 20 million keys": (
            seconds((20, 100, 1000, False)),
            seconds((20, 1000, 1000, False)),
        ),
        "400 and 4,000 segments": (
            seconds((400, 1, 20, True), *lagging),
            seconds((4000, 1, 20, True), *lagging),
        ),
    }
    for name, (small, large) in pairs.items():
        print(f"{name}: {small:.2f} s and {large:.2f} s, {large / small:.1f}x")
    return int(any(large > MAX_GROWTH * small for small, large in pairs.values()))


if __name__ == "__main__":
    sys.exit(main())
