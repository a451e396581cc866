"""Writing, reading and recovery."""

from bisect import bisect_left, bisect_right

from model import Batch, Seg, parse, weigh

from retcon import BatchOptions, Log, Refused, Segment, Shape, Stored, StoredBatch


class Storage(Log):
    page = 100
    origin = 0

    def open(self, config, now):
        self.s, self.config, self.now = parse(config), dict(config), now
        self.start = self.end = self.saved_start = self.cleaned = self.origin
        self.segments = [Seg(self.origin)]
        self.producers, self.epochs, self.txns, self.aborted = {}, {}, {}, {}
        self.owners = {}
        self.save()

    def recreate(self, config):
        self.open(config, self.now)

    def configure(self, config):
        self.apply({**self.config, **config})

    def unset(self, names):
        self.apply({k: v for k, v in self.config.items() if k not in names})

    def apply(self, config):
        self.s, self.config = parse(config), config

    def set_time(self, now):
        self.now = now

    @property
    def active(self):
        return self.segments[-1]

    def all_batches(self):
        return [batch for segment in self.segments for batch in segment.batches]

    def end_of(self, index):
        return self.segments[index + 1].base if index + 1 < len(self.segments) else self.end

    def describe(self):
        return Shape(self.start, self.end, tuple(Segment(g.base, g.size) for g in self.segments))

    def roll(self):
        if self.active.batches:
            self.segments.append(Seg(self.end))
            self.save()

    def must_roll(self, batch):
        if not self.active.batches:
            return False
        limit, first = self.s["segment.ms"], self.active.batches[0]
        if self.s["compact"]:
            limit = min(limit, self.s["max.compaction.lag.ms"])
        age = batch.max_ts - first.max_ts if first.max_ts >= 0 else self.now - first.written
        return age > limit or self.active.size + batch.size > self.s["segment.bytes"]

    def write(self, batch):
        if self.must_roll(batch):
            self.roll()
        self.active.add(batch)
        self.end = batch.last + 1
        self.track(batch)

    def track(self, batch):
        """Bring the producers and transactions up to date with one batch."""
        if batch.marker:
            self.txns.pop(batch.txn[0], None)
            if batch.marker == "abort":
                self.aborted[batch.txn] = batch.base
        elif batch.txn:
            self.txns[batch.txn[0]] = batch.txn
        if batch.producer:
            self.producers[batch.producer.name] = (batch.producer, batch.base, batch.last)

    def check_keys(self, records):
        if self.s["compact"] and any(r.key is None for r in records):
            raise Refused("invalid-record", "no key")

    def validate(self, records):
        self.check_keys(records)
        if weigh(records) > min(self.s["max.message.bytes"], self.s["segment.bytes"]):
            raise Refused("invalid-record", "too large")
        low = self.now - self.s["message.timestamp.before.max.ms"]
        high = self.now + self.s["message.timestamp.after.max.ms"]
        untimely = any(r.timestamp != -1 and not low <= r.timestamp <= high for r in records)
        if self.s["stamp"] == "CreateTime" and untimely:
            raise Refused("invalid-record", "timestamp")

    def stamp(self, record):
        return self.now if self.s["stamp"] == "LogAppendTime" else record.timestamp

    def greatest(self, records, options):
        return max(r.timestamp for r in records)

    def next_offset(self):
        return self.end

    def duplicate(self, producer):
        known = self.producers.get(producer.name)
        return range(known[1], known[2] + 1) if known and known[0] == producer else None

    def append(self, records, txn):
        return self.produce(records, txn, BatchOptions())

    def produce(self, records, txn, options):
        producer = options.producer
        if producer and producer.epoch < self.epochs.get(producer.name, 0):
            raise Refused("fenced")
        if producer and (offsets := self.duplicate(producer)):
            return offsets
        self.validate(records)
        base = self.next_offset()
        stored = [
            Stored(base + i, r.key, r.value, self.stamp(r), r.headers)
            for i, r in enumerate(records)
        ]
        newest = self.greatest(stored, options)
        batch = Batch(base, stored[-1].offset, stored, newest, weigh(stored), self.now, producer)
        if txn is not None:
            batch.txn = self.txns.get(txn, (txn, base))
            self.owners[txn] = producer and producer.name
        self.write(batch)
        return range(base, batch.last + 1)

    def end_txn(self, txn, commit):
        marker = Batch(self.end, self.end, [], self.now, 78, self.now)
        marker.txn = self.txns.get(txn, (txn, self.end))
        marker.marker = "commit" if commit else "abort"
        self.write(marker)

    def init_producer(self, name, epoch, transactional):
        self.epochs[name] = epoch
        for txn in [t for t in self.txns if self.owners.get(t) == name]:
            self.end_txn(txn, False)

    def skip(self, count):
        self.write(Batch(self.end, self.end + count - 1, [], self.now, 61, self.now))

    def last_stable(self):
        return min((first for _, first in self.txns.values()), default=self.end)

    def hidden(self, batch, offset):
        """Whether a committed read that began at `offset` leaves this batch out."""
        return batch.txn in self.aborted

    def seek(self, offset):
        return max(bisect_right(self.segments, offset, key=lambda g: g.base) - 1, 0)

    def scan(self, offset):
        for segment in self.segments[self.seek(offset) :]:
            at = bisect_left(segment.batches, offset, key=lambda b: b.last)
            for index in range(at, len(segment.batches)):
                yield segment.batches[index]

    def check_range(self, offset):
        if not self.start <= offset <= self.end:
            raise Refused("out-of-range")

    def tail(self, batch, offset):
        return batch.records[bisect_left(batch.records, offset, key=lambda r: r.offset) :]

    def read(self, offset, committed):
        self.check_range(offset)
        stop, found = self.last_stable() if committed else self.end, []
        for batch in self.scan(offset):
            if batch.base >= stop or len(found) >= self.page:
                break
            if not (committed and self.hidden(batch, offset)):
                found += self.tail(batch, offset)
        return found

    def search(self, segment, timestamp):
        for batch in segment.batches:
            if batch.max_ts >= timestamp:
                for record in batch.records:
                    if record.timestamp >= timestamp and record.offset >= self.start:
                        return record.offset
        return None

    def candidates(self, timestamp):
        return [g for g in self.segments if g.max_ts >= timestamp]

    def lookup(self, timestamp):
        for segment in self.candidates(timestamp):
            if (offset := self.search(segment, timestamp)) is not None:
                return offset
        return None

    def batches(self, offset):
        return [
            StoredBatch(b.base, b.last, len(b.records) + bool(b.marker), b.max_ts, "none", b.marker)
            for b in self.scan(offset)
        ]

    def save(self):
        """Write the snapshot from which a restart replays."""
        self.snapshot = (self.end, dict(self.producers), dict(self.txns), dict(self.aborted))

    def load(self):
        offset, *tables = self.snapshot
        self.producers, self.txns, self.aborted = map(dict, tables)
        return offset

    def replay(self, offset):
        for batch in self.scan(offset):
            self.track(batch)

    def reindex(self, segment):
        segment.size = sum(b.size for b in segment.batches)
        segment.max_ts = max((b.max_ts for b in segment.batches), default=-1)

    def recover_end(self):
        return self.active.batches[-1].last + 1 if self.active.batches else self.active.base

    def restart(self, crash):
        if not crash:
            self.save()
            self.saved_start = self.start
        self.s = parse(self.config)
        for segment in self.segments:
            self.reindex(segment)
        self.start, self.end = max(self.saved_start, self.segments[0].base), self.recover_end()
        self.replay(self.load())
