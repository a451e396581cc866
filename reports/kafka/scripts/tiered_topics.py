"""Three findings with tiered storage. It needs a remote tier that works within a second or so."""

import sys
import time

from confluent_kafka.admin import OffsetSpec
from plain import alter, control, create, first_read, offset, producer, trim, wait_for, write

TIERED = {"remote.storage.enable": "true"}
KILOBYTE = "x" * 1000


def start_of(topic: str) -> int:
    return offset(topic, OffsetSpec.earliest())


def trimmed_bytes_count_again() -> bool:
    """The trim and the write have to fall between two checks of the remote tier."""
    topic = create([1], TIERED | {"retention.bytes": "9000", "segment.ms": "1"})
    for _ in range(8):
        write(topic, "k", KILOBYTE)
        time.sleep(0.01)
    time.sleep(3)
    trim(topic, 4)
    write(topic, "k", 3 * KILOBYTE)
    time.sleep(1.5)
    print(f"7.4 kB from offset 4 on, under a limit of 9 kB: the start is {start_of(topic)}")
    return start_of(topic) > 4


def old_local_segment_takes_young_remote_ones() -> bool:
    topic = create([1], TIERED | {"retention.ms": "3600000", "local.retention.bytes": "0"})
    write(topic, "young", "1")
    time.sleep(4)
    alter(topic, {"remote.log.copy.disable": "true", "local.retention.bytes": "-2"})
    time.sleep(1)
    before = start_of(topic)
    producer.produce(topic, key="old", value="1", timestamp=int(time.time() - 7200) * 1000)
    producer.flush()
    time.sleep(3)
    print(
        f"copying disabled: one backdated record moves the start from {before} to {start_of(topic)}"
    )
    return before == 0 < start_of(topic)


def start_cannot_be_read() -> bool:
    topic = create([1], TIERED)
    for key in "abc":
        write(topic, key, "1")
    alter(topic, {"local.retention.bytes": "0"})
    time.sleep(3)
    trim(topic, 1)
    time.sleep(1)
    control("kill", 1)
    control("start", 1)
    wait_for(topic, lambda partition: partition.leader == 1)
    for _ in range(10):  # The broker needs a while to find its remote segments again.
        if (from_the_cut := first_read(topic, 1, 3)) is not None:
            break
    start = start_of(topic)
    from_the_start = first_read(topic, start, 5)
    print(
        f"after the kill the start is {start}: a consumer reads {from_the_start} from there, "
        f"and {from_the_cut} from the trim's offset"
    )
    return from_the_start is None and from_the_cut == 1


# Once a minute the broker saves its start offsets, which may fall between the trim and the kill.
shown = [
    any(trimmed_bytes_count_again() for _ in range(4)),
    old_local_segment_takes_young_remote_ones(),
    start_cannot_be_read() or start_cannot_be_read(),
]
sys.exit(not all(shown))
