"""The plain client in a reproduce.py. A script holds only the parts of this file that it uses."""

import os
import sys
import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from confluent_kafka import (
    Consumer,
    IsolationLevel,
    KafkaError,
    KafkaException,
    Message,
    Producer,
    TopicPartition,
)
from confluent_kafka.admin import (
    AdminClient,
    AlterConfigOpType,
    ConfigEntry,
    ConfigResource,
    NewTopic,
    OffsetSpec,
)

PATIENCE = 20  # seconds to wait for the broker to answer, to clean or to apply retention
CLIENT: dict[str, Any] = {"log_level": 0}  # add your TLS or SASL settings here
FILLER_KEY = b"~^"  # of the records that are written only to close a segment


class Bug(Exception):
    pass


class CannotTell(Exception):
    pass


class TooSlow(CannotTell):
    pass


class Stuck(CannotTell):
    pass


def now() -> int:
    return int(time.time() * 1000)


def eventually(condition: Callable[[], object], seconds: float = PATIENCE) -> bool:
    give_up = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > give_up:
            return False
        time.sleep(0.02)
    return True


@dataclass
class Record:
    key: bytes | None
    value: bytes | None
    timestamp: int = field(default_factory=now)
    headers: list[tuple[str, Any]] = field(default_factory=list)
    offset: int = -1
    outcome: str = "committed"  # or "open" or "aborted", in a transaction
    sent_at: int = 0
    last_seen: int = 0

    def __str__(self) -> str:
        return f"{self.key!r:.40}={self.value!r:.40} (offset {self.offset})"


class Read(NamedTuple):
    start: int
    end: int
    records: dict[int, Message]
    finished: int


class Topic:
    """A new topic with one partition. It remembers what was written to it and read from it."""

    pause = 0.0  # seconds that a broker without segments takes to store what was written

    def __init__(self, settings: dict[str, str]) -> None:
        self.name = f"retcon-{uuid.uuid4().hex}"
        self.settings = dict(settings)
        self.written: dict[int, Record] = {}
        self.reads: list[Read] = []
        self.open_transactions: dict[Producer, list[Record]] = {}
        self.newest = -1  # the greatest timestamp so far
        self.admin = AdminClient(CLIENT)
        self.admin.list_topics(timeout=PATIENCE)
        self.send_settings(settings, self.create)
        self.consumers: dict[bool, Consumer] = {}
        self.plain = self.producer()
        self.read()

    def create(self, settings: dict[str, Any]) -> None:
        def create_with(replicas: int) -> None:
            new = NewTopic(self.name, 1, replicas, config=settings)
            self.admin.create_topics([new])[self.name].result()

        try:
            create_with(-1)
        except KafkaException:  # Not every broker has a default replication factor.
            create_with(min(3, len(self.admin.list_topics(timeout=PATIENCE).brokers)))

        def has_a_leader() -> bool:
            described = self.admin.list_topics(self.name, timeout=PATIENCE).topics[self.name]
            with suppress(KafkaException):
                return any(p.leader >= 0 for p in described.partitions.values()) and self.end() >= 0
            return False

        eventually(has_a_leader)

    def close(self) -> None:
        with suppress(KafkaException):
            for consumer in self.consumers.values():
                consumer.close()
            self.admin.delete_topics([self.name], request_timeout=5)[self.name].result()

    def send_settings(self, settings: dict[str, Any], send: Callable[..., None]) -> None:
        """Recent Kafka takes a segment size below 1 MiB only under another name."""
        try:
            send(settings)
        except KafkaException:
            if not 0 < int(settings.get("segment.bytes") or 0) < 2**20:
                raise
            renamed = {"segment.bytes": "internal.segment.bytes"}
            send({renamed.get(name, name): value for name, value in settings.items()})

    def configure(self, changes: dict[str, Any]) -> None:
        """None removes a setting. It returns once the broker obeys the changes."""
        # A broker describes a change just before it obeys it, but it takes changes in order.
        # So segment.ms is first set 1 ms off. When its correction shows, the rest is in force.
        segment_ms = (self.settings | changes).get("segment.ms") or "604800000"
        nearly = str(int(segment_ms) + (1 if int(segment_ms) < 1000 else -1))
        self.send_settings(changes | {"segment.ms": nearly}, self.alter)
        self.alter({"segment.ms": segment_ms})
        self.settings = {k: v for k, v in (self.settings | changes).items() if v is not None}

    def alter(self, changes: dict[str, Any]) -> None:
        entries = [
            ConfigEntry(name, value, incremental_operation=AlterConfigOpType[operation])
            for name, value in changes.items()
            for operation in ["DELETE" if value is None else "SET"]
        ]
        topic = ConfigResource("topic", self.name, incremental_configs=entries)
        self.admin.incremental_alter_configs([topic])[topic].result()

        def shows() -> bool:
            shown = self.admin.describe_configs([topic])[topic].result().get("segment.ms")
            return shown is None or shown.value == changes.get("segment.ms", shown.value)

        eventually(shows, seconds=2)

    def producer(self, settings: dict[str, Any] | None = None) -> Producer:
        """It holds records back until `flush`, so that they go out as one batch."""
        one_batch = {"linger.ms": 5000, "batch.num.messages": 10**6, "batch.size": 10**9}
        roomy = {"message.max.bytes": 10**9, "queue.buffering.max.messages": 10**6}
        producer = Producer(CLIENT | one_batch | roomy | (settings or {}))
        producer.list_topics(self.name, timeout=PATIENCE)
        return producer

    def transactional_producer(self, name: str, codec: str = "none") -> Producer:
        """A second one with the same name fences the first, and aborts its transaction."""
        settings = {"transactional.id": f"{self.name}-{name}", "compression.type": codec}
        producer = self.producer(settings)
        producer.init_transactions(PATIENCE)
        return producer

    def write(self, *records: Record, by: Producer | None = None) -> Record:
        """Sends the records as one batch, and returns the first."""
        producer, errors = self.plain if by is None else by, []
        for record in records:

            def delivered(error: Any, message: Any, record: Record = record) -> None:
                if error:
                    errors.append(error)
                else:
                    record.offset, record.timestamp = message.offset(), message.timestamp()[1]

            record.sent_at = record.last_seen = now()
            fields: dict[str, Any] = {"timestamp": record.timestamp, "headers": record.headers}
            producer.produce(self.name, record.value, record.key, 0, delivered, **fields)
        if producer.flush(PATIENCE) or errors:
            raise KafkaException(errors[0] if errors else KafkaError(KafkaError._TIMED_OUT))
        for record in records:
            self.written[record.offset] = record
            self.newest = max(self.newest, record.timestamp)
            if producer in self.open_transactions:
                record.outcome = "open"
                self.open_transactions[producer].append(record)
        return records[0]

    def begin(self, producer: Producer) -> None:
        producer.begin_transaction()
        self.open_transactions[producer] = []

    @contextmanager
    def ending(self, producer: Producer, outcome: str) -> Iterator[None]:
        """The broker answers before it writes the transaction's marker, so this waits for that."""
        end = self.end()
        yield
        eventually(lambda: self.end() > end, seconds=2)
        self.newest = max(self.newest, now())
        for record in self.open_transactions.pop(producer):
            record.outcome = outcome

    def commit(self, producer: Producer) -> None:
        with self.ending(producer, "committed"):
            producer.commit_transaction(PATIENCE)

    def abort(self, producer: Producer) -> None:
        with self.ending(producer, "aborted"):
            producer.abort_transaction(PATIENCE)

    def delete_records(self, before: int) -> None:
        (answer,) = self.admin.delete_records([TopicPartition(self.name, 0, before)]).values()
        answer.result()

    def offset_for(self, what: Any) -> int:
        asked, level = {TopicPartition(self.name, 0): what}, IsolationLevel.READ_UNCOMMITTED
        (answer,) = self.admin.list_offsets(asked, isolation_level=level).values()
        return int(answer.result().offset)

    def start(self) -> int:
        return self.offset_for(OffsetSpec.earliest())

    def end(self) -> int:
        return self.offset_for(OffsetSpec.latest())

    def consume(self, offset: int, committed: bool = False) -> list[Message] | None:
        """All that a consumer gets from this offset on. None if the offset is out of range."""
        if committed not in self.consumers:
            level = "read_committed" if committed else "read_uncommitted"
            alone = {"group.id": self.name, "enable.auto.commit": False, "isolation.level": level}
            strict = {"auto.offset.reset": "error", "check.crcs": True}
            prompt = {"enable.partition.eof": True, "fetch.wait.max.ms": 5}
            self.consumers[committed] = Consumer(CLIENT | alone | strict | prompt)
        consumer, messages = self.consumers[committed], []
        consumer.assign([TopicPartition(self.name, 0, offset)])
        give_up = time.monotonic() + PATIENCE / 2
        while time.monotonic() < give_up:
            message = consumer.poll(0.1)
            code = message.error().code() if message is not None and message.error() else None
            # librdkafka says "too large" of batches that the cleaner has emptied, and goes on.
            if message is None or code == KafkaError.MSG_SIZE_TOO_LARGE:
                continue
            if code is None:
                messages.append(message)
                give_up = time.monotonic() + PATIENCE / 2
                continue
            consumer.unassign()
            if code not in (KafkaError._PARTITION_EOF, KafkaError._AUTO_OFFSET_RESET):
                raise KafkaException(message.error())
            return messages if code == KafkaError._PARTITION_EOF else None
        raise Stuck(
            f"a consumer that starts at offset {offset} gets {len(messages)} records and then "
            f"nothing for {PATIENCE / 2:g} s, though the log ends at offset {self.end()}"
        )

    def read(self) -> dict[int, Message]:
        """The whole log, by offset."""
        began, start, end = now(), self.start(), self.end()
        messages = self.consume(start)
        if self.start() != start:  # Retention came in between.
            return self.read()
        if messages is None:
            raise Stuck(f"a read from the start offset, {start}, is out of range")
        found: dict[Any, Message] = {message.offset(): message for message in messages}
        for offset in found.keys() & self.written.keys():
            self.written[offset].last_seen = began
        self.reads.append(Read(start, end, found, now()))
        return found

    def wait(self, seconds: float) -> None:
        until = time.monotonic() + seconds
        self.read()
        time.sleep(max(until - time.monotonic(), 0))
        self.read()

    def roll(self, segments: int = 1) -> Record:
        """Closes the active segment: while segment.ms is 1, each filler record begins a new one."""
        usual = self.settings.get("segment.ms")
        self.configure({"segment.ms": "1"})
        first, *_ = [self.write_filler() for _ in range(segments)]
        self.configure({"segment.ms": usual})
        return first

    def write_filler(self, value: bytes = b"") -> Record:
        """It is stamped just after the newest record, so that it keeps no old segment young."""
        gap = max(self.pause, 0.003)
        time.sleep(gap)
        if self.newest >= 0:
            with suppress(KafkaException):  # The broker may refuse so old a timestamp.
                return self.write(Record(FILLER_KEY, value, self.newest + round(1000 * gap)))
        return self.write(Record(FILLER_KEY, value))

    def wake_cleaner(self) -> Record:
        """Returns a filler record that the cleaner's next pass over this log must remove."""
        if self.settings.get("min.cleanable.dirty.ratio") != "0":
            with suppress(KafkaException):
                self.configure({"min.cleanable.dirty.ratio": "0"})
        return self.roll(segments=3)

    def settle(self) -> None:
        """Closes the active segment, and lets retention and then the cleaner do their work."""
        self.read()
        policy = self.settings["cleanup.policy"]
        lag = int(self.settings.get("min.compaction.lag.ms", 0))
        # More filler would count toward retention.bytes.
        sized = "delete" in policy and int(self.settings.get("retention.bytes", -1)) >= 0
        if policy != "compact" or lag:
            self.roll()
            self.wait(2 if self.settings.get("remote.storage.enable") == "true" else 0.2)
        if "compact" in policy and not sized:
            filler = self.wake_cleaner()
            held_back = any(self.open_transactions.values()) or (lag and now() - self.newest < lag)
            eventually(lambda: filler.offset not in self.read(), 0.2 if held_back else PATIENCE)


class SizeRolledTopic(Topic):
    """For a broker that ignores a short segment.ms: a segment is closed by filling it."""

    def __init__(self, settings: dict[str, str]) -> None:
        super().__init__({"segment.bytes": str(2**20)} | settings)

    def roll(self, segments: int = 1) -> Record:
        size = int(self.settings["segment.bytes"])
        piece = min(size * 3 // 5, 300_000)
        first, *_ = [self.write_filler(os.urandom(piece)) for _ in range(size // piece + 1)]
        for _ in range(segments):
            self.write_filler(os.urandom(piece))
        return first


class PauseRolledTopic(Topic):
    """For a broker that has no segments, and so may not know segment.ms."""

    def configure(self, changes: dict[str, Any]) -> None:
        try:
            super().configure(changes)
        except KafkaException:
            if others := {name: value for name, value in changes.items() if name != "segment.ms"}:
                self.alter(others)
                self.settings = {k: v for k, v in (self.settings | others).items() if v is not None}


def main(new_topic: Callable[[], Topic], steps: Callable[[Topic], None], plays: int = 1) -> int:
    if len(sys.argv) != 2 or sys.argv[1].startswith("-"):
        print(f"Usage: python {sys.argv[0]} HOST:PORT")
        return 2
    CLIENT["bootstrap.servers"] = sys.argv[1].removeprefix("kafka://")
    spare_plays = 3
    while plays:
        try:
            with closing(new_topic()) as topic:
                steps(topic)
            plays -= 1
        except Bug as bug:
            print(f"The bug shows: {bug}.")
            return 1
        except Exception as error:  # Python's status for a crash is 1, which here means the bug.
            if not (isinstance(error, TooSlow) and spare_plays):
                print(f"Cannot tell: {error if isinstance(error, CannotTell) else repr(error)}.")
                return 2
            spare_plays -= 1
    print("The bug does not show.")
    return 0
