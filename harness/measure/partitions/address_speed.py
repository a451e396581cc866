"""Times `retcon explain` by address beside a librdkafka consumer, and shows its memory."""

import argparse
import random
import sys

from speed import SHAPES, Shape, measured

from retcon.targets import Target, kafka
from retcon.targets.kafka.topic import Topic
from retcon.targets.kafka.wire import batches
from retcon.timing import REAL_TIME
from retcon_props.history import Record

MIB = 2**20
TOPIC_BYTES = 400 * MIB
STOCK_BYTES = 4 * MIB
LEAST_SHARE_OF_SPEED, MAX_MEMORY_GROWTH = 0.5, 1.5
CONSUMER = """
import sys
from confluent_kafka import Consumer, TopicPartition
settings = {"group.id": "unused", "enable.auto.commit": False, "fetch.queue.backoff.ms": 1}
consumer = Consumer({"bootstrap.servers": sys.argv[1], "fetch.wait.max.ms": 10, **settings})
consumer.assign([TopicPartition(sys.argv[2], 0, 0)])
left = int(sys.argv[3])
while left:
    left -= len(consumer.consume(min(left, 10_000), 1))
"""


def fill(topic: Topic, shape: Shape, records: int) -> None:
    chance, now = random.Random(1), REAL_TIME.now_ms()

    def record() -> Record:
        value = chance.randbytes(shape.value_bytes // 2).hex().encode()
        return Record(b"user-%08d" % chance.randrange(100_000), value, now)

    count = max(1, STOCK_BYTES // shape.value_bytes // shape.per_batch)
    stock = [
        batches.encode([record() for _ in range(shape.per_batch)], shape.codec)
        for _ in range(count)
    ]
    topic.create({"segment.bytes": str(100 * MIB), "segment.index.bytes": str(10 * MIB)})
    for number in range(records // shape.per_batch):
        topic.partitions[0].produce(stock[number % count])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("broker")
    broker = parser.parse_args().broker
    client, traits = kafka.surveyed(Target(broker))
    shapes = {name: SHAPES[name] for name in ("1k", "small", "zstd")}
    plan = {name: (shape, TOPIC_BYTES // shape.value_bytes) for name, shape in shapes.items()}
    plan = {name: (shape._replace(per_batch=500), count) for name, (shape, count) in plan.items()}
    plan["1k, short"] = (plan["1k"][0]._replace(value_bytes=100), plan["1k"][1])
    speeds, memory = {}, {}
    print("shape       explain   memory  librdkafka  share of its speed")
    for name, (shape, records) in plan.items():
        topic, records = Topic(client, traits), records - records % shape.per_batch
        fill(topic, shape, records)
        address, servers = f"{broker}/{topic.name}", broker.removeprefix("kafka://")
        theirs, _ = measured(sys.executable, "-c", CONSUMER, servers, topic.name, records)
        ours, memory[name] = measured(sys.executable, "-m", "retcon", "explain", address)
        topic.delete()
        speeds[name] = theirs / ours
        print(f"{name:10}{ours:7.2f} s{memory[name]:5.0f} MiB{theirs:10.2f} s{speeds[name]:19.2f}x")
    is_slow = min(speeds[name] for name in shapes) < LEAST_SHARE_OF_SPEED
    return int(is_slow or memory["1k"] > MAX_MEMORY_GROWTH * memory["1k, short"])


if __name__ == "__main__":
    sys.exit(main())
