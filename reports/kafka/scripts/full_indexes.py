"""Two findings with a small segment.index.bytes. The second leaves broker 1 unable to start."""

import sys
import time

from confluent_kafka import KafkaException
from plain import EAGER, admin, alter, control, create, first_read, keep_cleaning, producer, write


def cleaner_gives_up() -> bool:
    """Two segments whose time indexes fit one, though that of their merged batches does not."""
    small = {"internal.segment.bytes": "150", "index.interval.bytes": "0"}
    limits = ("36", "10485760")
    topics = [create([1], small | {"segment.index.bytes": limit}) for limit in limits]
    now = int(time.time() * 1000)
    for topic in topics:
        for key, minutes in zip("abcdaz", (50, 55, 30, 20, 10, 5), strict=True):
            producer.produce(topic, key=key, value="1", timestamp=now - minutes * 60_000)
            producer.flush()
        alter(topic, EAGER | {"cleanup.policy": "compact", "internal.segment.bytes": "100000"})
        alter(topic, {"segment.ms": "1"})
    keep_cleaning(topics, seconds=5)
    firsts = [first_read(topic, 0, 5) for topic in topics]
    print("offset 0 is superseded: a read begins at {} with a small index, else {}".format(*firsts))
    return firsts == [0, 1]


def broker_cannot_start() -> bool:
    topic = create([1], {"index.interval.bytes": "0"})
    for key in "abcdefgh":
        write(topic, key, "1")
    alter(topic, {"segment.index.bytes": "24"})
    time.sleep(1)
    control("stop", 1)
    control("start", 1)
    try:
        admin.list_topics(timeout=30)
    except KafkaException:
        print("30 s after a clean restart, the broker does not answer")
        return True
    first = first_read(topic, 0, 15)
    print(f"after a clean restart, a read begins at {first}")
    return first is None


sys.exit(not all([cleaner_gives_up(), broker_cannot_start()]))
