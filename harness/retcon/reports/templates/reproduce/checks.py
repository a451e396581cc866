"""The checks with which a reproduce.py ends. A script holds only the one that it uses."""

import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

from confluent_kafka import KafkaException
from confluent_kafka.admin import OffsetSpec

from .client import (
    FILLER_KEY,
    PATIENCE,
    Bug,
    CannotTell,
    Record,
    Stuck,
    TooSlow,
    Topic,
    eventually,
    now,
)

WATCH = 3  # seconds for which to watch for something that must not happen


def watch(topic: Topic, seconds: float = WATCH) -> Iterator[dict[int, Any]]:
    """Reads the log again and again, as the broker may act at any moment."""
    until = time.monotonic() + seconds
    yield topic.read()
    while time.monotonic() < until:
        time.sleep(0.05)
        yield topic.read()


def works_elsewhere(topic: Topic, worker: str) -> bool:
    """Whether the "cleaner", or "retention", does its job on a second topic."""
    policy = "compact" if worker == "cleaner" else "delete"
    with closing(type(topic)({"cleanup.policy": policy, "retention.ms": "100"})) as control:
        due = control.write(Record(FILLER_KEY, b"due to go"))
        control.wake_cleaner() if worker == "cleaner" else control.roll()
        return eventually(lambda: due.offset not in control.read())


def require_working(topic: Topic, worker: str) -> None:
    """A broker that seldom cleans or applies retention shows nothing."""
    if not works_elsewhere(topic, worker):
        interval = "cleaner.backoff" if worker == "cleaner" else "retention.check.interval"
        raise CannotTell(f"the broker was idle for {PATIENCE} s. Lower log.{interval}.ms")


def require_before(deadline: int) -> None:
    if now() > deadline:
        raise TooSlow("the steps took so long that a time limit has passed")


def expect_kept(topic: Topic, record: Record, worker: str, until: float = float("inf")) -> None:
    """The record must stay readable until that time, whatever the worker does."""
    for found in watch(topic, min(WATCH, (until - now()) / 1000)):
        if record.offset not in found:
            break
    for read in topic.reads:
        if record.offset < read.end and record.offset not in read.records:
            if read.finished < until:
                raise Bug(f"{record} is gone, and the log starts at offset {read.start}")
            if record.last_seen < until - 300:
                raise TooSlow(f"{record} is gone, but it may have gone after its time was up")
    require_working(topic, worker)


def last_seen_alive(topic: Topic, tombstone: Record) -> int:
    """When a reader could last see a value of the key. delete.retention.ms counts from then."""
    older = (r for r in topic.written.values() if r.offset < tombstone.offset)
    values = [r for r in older if r.key == tombstone.key and r.value is not None]
    return max([tombstone.sent_at, *(r.last_seen for r in values if r.outcome == "committed")])


def expect_gone_only_from_the_front(topic: Topic, record: Record) -> None:
    for found in watch(topic):
        if record.offset not in found and (start := topic.start()) <= record.offset:
            raise Bug(f"{record} is gone, though the log starts at offset {start}")
    require_working(topic, "retention")


def expect_gone(
    topic: Topic, record: Record, worker: str, seconds: float = 5, new_data: bool = True
) -> None:
    """It must go within that time, or else before the worker has served three other topics."""
    give_up, served = time.monotonic() + seconds, 0
    while not eventually(lambda: record.offset not in topic.read(), seconds=1):
        if served >= 3 and time.monotonic() > give_up:
            raise Bug(f"{record} is still there, though the {worker} thread works on other topics")
        if new_data and worker == "cleaner":
            topic.wake_cleaner()
        require_working(topic, worker)
        served += 1


def expect_cleaner_alive(topic: Topic, due: Record | None = None) -> None:
    """A record that is due to go, or else filler, shows whether the cleaner still comes here."""
    filler = topic.wake_cleaner()
    if not eventually(lambda: (due or filler).offset not in topic.read()):
        raise Bug(
            f"the cleaner worked before these steps, but has left {due or filler} for {PATIENCE} s"
        )


def expect_unchanged(topic: Topic) -> None:
    """Each record that is read must be the one that was acknowledged at its offset."""
    for found in watch(topic):
        for offset, message in found.items():
            if (record := topic.written.get(offset)) is None:
                raise Bug(f"a record is read at offset {offset}, where none was written")
            for what, sent, read in (
                ("key", record.key, message.key()),
                ("value", record.value, message.value()),
                ("headers", record.headers, message.headers() or []),
                ("timestamp", record.timestamp, message.timestamp()[1]),
            ):
                if read != sent:
                    raise Bug(f"{record} had the {what} {sent!r:.80}, and now has {read!r:.80}")


def expect_append_time(topic: Topic, record: Record) -> None:
    if (message := topic.read().get(record.offset)) is None:
        raise CannotTell(f"{record} is gone")
    kind, timestamp = message.timestamp()
    if kind != 2 or abs(timestamp - now()) > 600_000:  # 2 is LogAppendTime
        raise Bug(f"{record} is stamped {timestamp}, and not with the time of its append")


def expect_offsets_to_rise(topic: Topic) -> None:
    """The start and the end never move back, and a record that went never returns."""
    for _ in watch(topic):
        for i, new in enumerate(topic.reads[1:]):
            old = topic.reads[i]
            if new.start < old.start or new.end < old.end:
                raise Bug(
                    f"the log ran from {old.start} to {old.end}, then from {new.start} to {new.end}"
                )
            if back := {offset for offset in new.records if offset < old.end} - old.records.keys():
                raise Bug(f"the record at offset {min(back)} was gone, and can be read again")
        start, end = topic.start(), topic.end()
        if start > end or end <= max(topic.written, default=-1):
            raise Bug(f"the log runs from {start} to {end}, after a write at {max(topic.written)}")


def expect_no_stale_value(topic: Topic) -> None:
    """If any value of a key can be read, so can its latest record."""
    committed = [record for record in topic.written.values() if record.outcome == "committed"]
    latest = {record.key: record for record in committed}
    for found in watch(topic):
        replayed = {record.key: record for record in committed if record.offset in found}
        for key, record in replayed.items():
            lost = record.value is not None and record is not latest[key]
            if lost and record.offset in topic.read():
                raise Bug(f"a replay ends on {record}, though {latest[key]} came later")


def expect_table(
    topic: Topic, table: dict[bytes, bytes], worker: str, committed: bool = False
) -> None:
    """A consumer that reads the whole log must end up with these values."""

    def replay() -> dict[Any, Any]:
        values = {m.key(): m.value() for m in topic.consume(topic.start(), committed) or []}
        return {k: v for k, v in values.items() if v is not None and k not in (FILLER_KEY, None)}

    if not eventually(lambda: replay() == table, seconds=5):
        require_working(topic, worker)
        if (replayed := replay()) != table:
            raise Bug(f"a replay ends with {replayed!r:.200}")


def expect_reads_to_agree(topic: Topic) -> None:
    """A read from any offset gives the rest of the log. Below the start it is out of range."""
    for _ in watch(topic, 1):
        start, end, before, _ = topic.reads[-1]
        topic.consume(start, committed=True)
        some = {*range(0, end, 1 + end // 50), *range(max(start - 2, 0), start + 1)}
        for offset in sorted(some):
            messages = topic.consume(offset)
            read = [message.offset() for message in messages or []]
            rest = [each for each in before if each >= offset]
            if offset < start and messages is not None:
                raise Bug(f"a read from offset {offset} is served, though the start is {start}")
            wrong = offset >= start and (messages is None or read != rest)
            if wrong and topic.read().keys() == before.keys() and topic.start() == start:
                got = "is out of range" if messages is None else f"gives {read!r:.80}"
                raise Bug(f"a read from offset {offset} {got}, though the log has {rest!r:.80}")


@contextmanager
def expect_no_stuck_consumer() -> Iterator[None]:
    try:
        yield
    except Stuck as stuck:
        raise Bug(stuck) from None


def expect_committed_reads(topic: Topic) -> None:
    """read_committed gives the committed records before the first open transaction, and no more."""
    records = topic.written.values()
    stable = min((r.offset for r in records if r.outcome == "open"), default=topic.end())
    wanted = {r.offset for r in records if r.outcome == "committed" and r.offset < stable}
    topic.wait(0.5)  # The last stable offset may lag behind a marker.
    for found in watch(topic):
        if (messages := topic.consume(topic.start(), committed=True)) is None:
            continue
        shown: set[Any] = {message.offset() for message in messages}
        if extra := shown - wanted:
            record = topic.written[min(extra)]
            why = "after an open transaction" if record.outcome == "committed" else record.outcome
            raise Bug(f"read_committed gives {record}, which is {why}")
        if hidden := (wanted & found.keys() & topic.read().keys()) - shown:
            raise Bug(f"read_committed leaves out {topic.written[min(hidden)]}")


def expect_lookups_to_miss_nothing(topic: Topic) -> None:
    """A lookup by time must not pass the first record that is stamped then or later."""
    time.sleep(topic.pause)
    records = [r for r in topic.written.values() if r.key != FILLER_KEY]
    times = sorted({0, *(max(r.timestamp + step, 0) for r in records for step in (0, 1))})
    for timestamp in times[:: 1 + len(times) // 200]:
        start, answer = topic.start(), topic.offset_for(OffsetSpec.for_timestamp(timestamp))
        found = f"offset {answer}" if answer >= 0 else "nothing"
        gives = f"a lookup of the time {timestamp} gives {found}"
        if 0 <= answer < start:
            raise Bug(f"{gives}, though the log starts at offset {start}")
        passed = [r for r in records if r.timestamp >= timestamp and not 0 <= answer <= r.offset]
        if passed and (missed := {r.offset for r in passed} & topic.read().keys()):
            first = topic.written[min(missed)]
            raise Bug(f"{gives}, though {first} is stamped {first.timestamp}")


@contextmanager
def expect_refusal() -> Iterator[None]:
    try:
        yield
    except KafkaException as refusal:
        if refusal.args[0].code() < 0 and not refusal.args[0].fatal():  # the client's own error
            raise
    else:
        raise Bug("the broker accepted a request that Kafka refuses")


@contextmanager
def expect_success() -> Iterator[None]:
    try:
        yield
    except (KafkaException, Stuck) as error:
        raise Bug(f"a valid request failed with {error}") from None
