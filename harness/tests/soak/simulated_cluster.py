"""A cluster in this process and on a simulated clock, for a soak's tests and its benchmark.

Workers take turns while the soak sleeps. An outage passes at once, but for its effects.
"""

from bisect import bisect_left
from contextlib import contextmanager
from itertools import count
from random import Random
from types import SimpleNamespace

from retcon.errors import Refused
from retcon.soak.cluster import SEGMENT_BYTES, ClusterClock
from retcon.soak.kinds import PARTITIONS
from retcon.targets.kafka.consumer import Patience
from retcon.targets.kafka.wire.batches import Batch, Sender
from retcon.targets.kafka.wire.client import Placement
from retcon.targets.kafka.wire.errors import BrokerError, Code, NoAnswer, TimedOut
from retcon.targets.kafka.wire.partition import EARLIEST, LATEST, Acknowledgement, Fetched
from retcon_props.history import placed
from retcon_props.settings import Settings

TICK_MS = 40


class SimulatedLog:
    """One replica. Subclasses plant faults."""

    def __init__(self, cluster, broker, settings):
        self.cluster, self.broker, self.settings = cluster, broker, settings
        self.segments = [[]]
        self.bases = [0]
        self.start = self.end = 0
        self.open = {}
        self.aborted = []
        """The first offset, producer id and marker's offset of each."""
        self.last_batches = {}
        self.horizons = {}
        self.is_dirty = False

    @property
    def stable(self):
        return max(self.start, min(self.open.values(), default=self.end))

    def append(self, batch, roll):
        if roll or sum(each.size for each in self.segments[-1]) > self.settings.segment_bytes - 999:
            self.roll()
        self.segments[-1].append(batch)
        self.end, producer = batch.last + 1, batch.sender.id
        if batch.control:
            first = self.open.pop(producer)
            if batch.marker == "abort":
                self.aborted.append((first, producer, batch.base))
        else:
            self.last_batches[producer] = batch.sender, batch.base
            if batch.sender.transactional:
                self.open.setdefault(producer, batch.base)

    def roll(self):
        if self.segments[-1]:
            self.segments.append([])
            self.bases.append(self.end)
            self.is_dirty = True

    def fetch(self, offset, committed):
        if not self.start <= offset <= self.end:
            raise BrokerError(Code.OFFSET_OUT_OF_RANGE)
        end = self.stable if committed else self.end
        pages = ([b for b in each if offset <= b.last < end] for each in self.readable(offset))
        aborted = [each[:2] for each in self.aborted if committed and each[2] >= offset]
        return Fetched(next(filter(None, pages), []), self.end, self.stable, self.start, aborted)

    def readable(self, offset):
        return self.segments[max(bisect_left(self.bases, offset) - 1, 0) :]

    def work(self, now):
        if self.settings.compacts and self.is_dirty:
            self.clean(now)
        while self.settings.deletes and len(self.segments) > 1 and self.is_due(now):
            del self.segments[0], self.bases[0]
            self.start = max(self.start, self.bases[0])

    def is_due(self, now):
        first, settings = self.segments[0], self.settings
        rest = sum(batch.size for segment in self.segments[1:] for batch in segment)
        return (
            self.bases[1] <= self.start
            or all(now - batch.max_timestamp > settings.retention_ms for batch in first)
            or 0 <= settings.retention_bytes <= rest
        )

    def clean(self, now):
        closed = 0
        while closed + 1 < len(self.segments) and self.is_cleanable(closed, now):
            closed += 1
        self.is_dirty = closed + 1 < len(self.segments)
        batches = [batch for segment in self.segments[:closed] for batch in segment]
        latest = self.latest([batch for batch in batches if not self.is_aborted(batch)])
        segments, bases, size, with_data = [], [], self.settings.segment_bytes, set()
        for base, segment in zip(self.bases[:closed], self.segments, strict=False):
            kept = [b for old in segment if (b := self.cleaned(old, latest, with_data, now))]
            size += sum(batch.size for batch in kept)
            if size >= self.settings.segment_bytes:
                segments.append([])
                bases.append(base)
                size = sum(batch.size for batch in kept)
            segments[-1] += kept
        self.segments[:closed], self.bases[:closed] = segments, bases
        held = {batch.base for segment in self.segments for batch in segment}
        self.aborted = [each for each in self.aborted if each[2] in held]

    def is_cleanable(self, index, now):
        ages = (now - batch.max_timestamp for batch in self.segments[index])
        lag = self.settings.min_lag_ms
        return self.bases[index + 1] <= self.stable and all(age >= lag for age in ages)

    def is_aborted(self, batch):
        producer = batch.sender.id
        return any(first <= batch.base < end for first, p, end in self.aborted if p == producer)

    def latest(self, batches):
        return {r.key: r.offset for batch in batches for r in batch.records}

    def cleaned(self, batch, latest, with_data, now):
        if batch.control:
            has_data = batch.sender.id in with_data
            with_data.discard(batch.sender.id)
            return batch if has_data or not self.has_stayed(batch.base, now) else None
        records = [
            record
            for record in ([] if self.is_aborted(batch) else batch.records)
            if record.offset >= latest.get(record.key, 0)
            if record.value is not None or not self.has_stayed(record.offset, now)
        ]
        if records:
            with_data.add(batch.sender.id)
            return batch._replace(records=records, size=_size(records))
        return None

    def has_stayed(self, offset, now):
        return now > self.horizons.setdefault(offset, now + self.settings.delete_retention_ms)

    def restart(self, crash):
        pass


def _size(records):
    return 61 + sum(10 + len(record.key) + len(record.value or b"") for record in records)


class SimulatedPartition:
    def __init__(self, cluster, index, logs):
        self.cluster = self.client = cluster
        self.index, self.logs = index, logs
        self.leader = next(iter(logs))
        self.is_rolling = False

    def append(self, records, sender, marker=None):
        leader = self.logs[self.leader]
        last, base = leader.last_batches.get(sender.id, (None, 0))
        if sender.id >= 0 and sender == last and not marker:
            return base
        base, now = leader.end, self.cluster.now()
        stored = placed(records, range(base, base + len(records)))
        last, size = base + max(len(records), 1) - 1, _size(records)
        batch = Batch(base, last, stored, "none", sender, now, bool(marker), marker, None, size)
        for log in self.logs.values():
            log.append(batch, self.is_rolling)
        return base

    def fetch(self, offset, committed=False, node=None, *limits, **named_limits):
        return self.logs[node or self.leader].fetch(offset, committed)

    def list_offset(self, time, committed=False, node=None, timeout=None):
        log = self.logs[node or self.leader]
        if time < 0:
            return {EARLIEST: log.start, LATEST: log.end}[time]
        records = (r for segment in log.segments for batch in segment for r in batch.records)
        return next((record.offset for record in records if record.timestamp >= time), -1)

    def delete_records(self, before):
        for log in self.logs.values():
            log.start = max(log.start, before)
        return before


class SimulatedProducer:
    def __init__(self, cluster, kind):
        self.cluster, self.kind = cluster, kind
        self.id = -1 if kind == "plain" else next(cluster.ids)
        self.sequence = 0
        self.partitions = {}

    def start(self, timeout=None):
        self.end_transaction(commit=False)

    def prepare(self, partition, records, codec):
        self.sequence += 1
        return partition, records, Sender(self.id, 0, self.sequence, self.kind == "transactional")

    def send(self, batch, timeout):
        partition, records, sender = batch
        if records[0].key is None:
            raise BrokerError(Code.INVALID_RECORD)
        fate = self.cluster.rng.random() if self.kind in self.cluster.loses_answers else 1
        if fate > 0.01:
            base = partition.append(records, sender)
            if sender.transactional:
                self.partitions[partition] = None
        if fate < 0.02:
            raise NoAnswer("the connection broke")
        return Acknowledgement(base, -1)

    def end_transaction(self, commit, timeout=None):
        for partition in self.partitions:
            partition.append([], Sender(self.id, 0, -1, True), "commit" if commit else "abort")
        self.partitions = {}


class SimulatedCluster:
    """It stands in for LiveCluster, and is its own timer, threads and client."""

    segment_bytes = SEGMENT_BYTES
    timeout = patience = 30.0
    loses_answers = ("plain", "transactional")
    offered = ("kill", "stop", "pause")

    def __init__(self, log=SimulatedLog, brokers=1, control=False):
        self.log, self.brokers = log, list(range(1, brokers + 1))
        self.disturbable = self.brokers[-1:] * control
        self.capabilities = {"producers", "transactions", "compression", "headers", "lookup"}
        self.capabilities |= {"delete-records", "roll", "batches"}
        self.prompt_workers, self.imposed = {"cleaner", "retention"}, {}
        self.unseen_workers, self.period_settings, self.has_segments = {}, {}, True
        self.timer = self.threads = self
        self.clock, self.read_patience = ClusterClock(self.now), Patience()
        self.throttles = SimpleNamespace(waited=0)
        self.rng, self.ids = Random(0), count()
        self.topics, self.workers = [], []
        self.ms = 1_700_000_000_000

    def now(self):
        return self.ms

    def monotonic(self):
        return self.ms / 1000

    def sleep(self, seconds):
        for _ in range(max(1, round(seconds * 1000 / TICK_MS))):
            self.ms += TICK_MS
            for worker in self.workers:
                worker.step()
            if self.ms % (5 * TICK_MS) == 0:
                for log in self.logs():
                    log.work(self.ms)

    def logs(self):
        return [log for t in self.topics for p in t.partitions for log in p.logs.values()]

    @contextmanager
    def working(self, workers):
        self.workers = workers
        yield
        self.workers = []

    def each(self, job, items):
        for item in list(items):
            job(item)

    def until(self, what, attempt):
        for _ in range(100):
            if (result := attempt()) is not None:
                return result
        raise TimedOut(f"waited in vain for {what}")

    def create(self, kind):
        settings, partitions = Settings.of(kind.settings(self.segment_bytes)), []
        for index in range(PARTITIONS):
            brokers = (2 * self.brokers)[index:][: len(self.brokers) if kind.replicated else 1]
            logs = {broker: self.log(self, broker, settings) for broker in brokers}
            partitions.append(SimulatedPartition(self, index, logs))
        self.topics.append(SimpleNamespace(partitions=partitions))
        return self.topics[-1]

    def delete(self, topic):
        self.topics.remove(topic)

    def producer(self, kind):
        return SimulatedProducer(self, kind)

    def in_sync(self, partition):
        return Placement(partition.leader, tuple(partition.logs), tuple(partition.logs), 0)

    @contextmanager
    def rolling(self, topic):
        for partition in topic.partitions:
            partition.is_rolling = True
        yield 0
        for partition in topic.partitions:
            partition.is_rolling = False

    def take_down(self, action, broker):
        if action not in self.offered:
            raise Refused("unsupported", f"the control command does not offer {action}")
        for log in self.logs():
            if log.broker == broker and action != "pause":
                log.restart(crash=action == "kill")
        return True

    def bring_up(self, broker):
        pass

    def move_leader(self, partition, broker):
        partition.leader = broker
