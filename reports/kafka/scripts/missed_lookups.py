"""A lookup by time misses a record, or gives a deleted one. It needs a remote tier."""

import sys
import time

from confluent_kafka.admin import OffsetSpec
from plain import alter, create, offset, producer, trim

NOW = int(time.time() * 1000)
MINUTE = 60_000


def two_segments(*timestamps: int) -> str:
    """Two records fill the first segment, so the third begins another."""
    topic = create([1], {"internal.segment.bytes": "150"})
    for timestamp in timestamps:
        producer.produce(topic, key="k", value="v", timestamp=timestamp)
        producer.flush()
    return topic


trimmed, unstamped = two_segments(NOW, NOW - 50 * MINUTE, NOW), two_segments(-1, -1, NOW)
trim(trimmed, 1)
asked = OffsetSpec.for_timestamp(NOW - 20 * MINUTE)
answers = [offset(topic, asked) for topic in (trimmed, unstamped)]
print("offset 2 matches: ListOffsets gives {} after a trim, {} past no timestamps".format(*answers))

alter(trimmed, {"remote.storage.enable": "true"})
time.sleep(3)
deleted = offset(trimmed, asked)
print(f"once the trimmed topic is tiered, it gives {deleted}, though the start is 1")
sys.exit([*answers, deleted] != [-1, -1, 0])
