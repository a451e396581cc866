"""What the scripts share: confluent-kafka's clients, and the command that stops and starts brokers.

Each script takes an address and that command, and exits with 0 if it has shown its finding.
"""

import shlex
import subprocess
import sys
import time
import uuid
from collections.abc import Callable, Iterable

from confluent_kafka import Consumer, KafkaError, KafkaException, Producer, TopicPartition
from confluent_kafka.admin import (
    AdminClient,
    AlterConfigOpType,
    ConfigEntry,
    ConfigResource,
    NewTopic,
    OffsetSpec,
    PartitionMetadata,
)

CLIENT = {"bootstrap.servers": sys.argv[1].removeprefix("kafka://"), "log_level": 0}
EAGER = {"min.cleanable.dirty.ratio": "0", "delete.retention.ms": "500"}
admin, producer = AdminClient(CLIENT), Producer(CLIENT | {"enable.idempotence": False})


def control(action: str, broker: int) -> None:
    subprocess.run([*shlex.split(sys.argv[2]), action, str(broker)], check=True)


def create(replicas: list[int], config: dict[str, str]) -> str:
    topic = NewTopic(f"finding-{uuid.uuid4().hex}", 1, replica_assignment=[replicas], config=config)
    admin.create_topics([topic])[topic.topic].result()
    wait_for(topic.topic, lambda partition: partition.leader == replicas[0])
    return str(topic.topic)


def wait_for(topic: str, wanted: Callable[[PartitionMetadata], bool]) -> None:
    for _ in range(120):
        try:
            partitions = admin.list_topics(topic, timeout=1).topics[topic].partitions
            if partitions and wanted(partitions[0]):
                return
        except KafkaException:
            pass  # The broker is not up yet.
        time.sleep(0.5)
    sys.exit(f"gave up waiting for {topic}")


def write(topic: str, key: str, value: str | None, by: Producer = producer) -> None:
    by.produce(topic, key=key, value=value)
    if by.flush(60):
        sys.exit(f"could not write to {topic}")


def keep_cleaning(topics: Iterable[str], seconds: float) -> None:
    """With segment.ms=1 each write closes a segment, which brings the cleaner."""
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        for topic in topics:
            write(topic, "filler", "x")
        time.sleep(0.2)


def replay(topic: str) -> dict[str, str]:
    """The table that a read_committed consumer builds from the start."""
    settings = {"group.id": "none", "enable.auto.commit": False, "enable.partition.eof": True}
    consumer = Consumer(CLIENT | settings | {"isolation.level": "read_committed"})
    consumer.assign([TopicPartition(topic, 0, -2)])
    table = {}
    while (message := consumer.poll(60)) is not None:
        if not message.error():
            table[message.key().decode()] = message.value()
        elif message.error().code() == KafkaError._PARTITION_EOF:
            consumer.close()
            return {k: v.decode() for k, v in table.items() if v is not None and k != "filler"}
    sys.exit(f"could not read {topic}")


def offset(topic: str, which: OffsetSpec) -> int:
    (answer,) = admin.list_offsets({TopicPartition(topic, 0): which}).values()
    return int(answer.result().offset)


def trim(topic: str, before: int) -> None:
    (answer,) = admin.delete_records([TopicPartition(topic, 0, before)]).values()
    answer.result()


def alter(topic: str, config: dict[str, str]) -> None:
    entries = [
        ConfigEntry(name, value, incremental_operation=AlterConfigOpType.SET)
        for name, value in config.items()
    ]
    change = ConfigResource("topic", topic, incremental_configs=entries)
    admin.incremental_alter_configs([change])[change].result()


def first_read(topic: str, position: int, seconds: float) -> int | None:
    settings = {"group.id": "none", "enable.auto.commit": False, "auto.offset.reset": "earliest"}
    consumer = Consumer(CLIENT | settings)
    consumer.assign([TopicPartition(topic, 0, position)])
    message = consumer.poll(seconds)
    consumer.close()
    return message.offset() if message is not None and not message.error() else None
