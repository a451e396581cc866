"""The cleaner, which completes the correct log."""

from dataclasses import replace

from model import build, weigh
from retention import Retention


class Correct(Retention):
    name, version = "blind", "1"
    capabilities = (
        *("segments", "timestamps", "headers", "clock", "roll", "clean", "retain", "configure"),
        *("delete-records", "restart", "transactions", "producers", "max-timestamp", "lookup"),
        *("batches", "unset", "skip", "recreate", "tiers"),
    )

    def young(self, segment):
        lag = self.s["min.compaction.lag.ms"]
        return lag > 0 and segment.max_ts > self.now - lag

    def cleanable(self):
        """How many segments a pass may rewrite."""
        stable = self.clean_stable()
        for index, segment in enumerate(self.segments[:-1]):
            if self.end_of(index) > stable or self.young(segment):
                return index
        return len(self.segments) - 1

    def clean_stable(self):
        if self.last_stable() >= self.start:
            return self.last_stable()
        left = (b.base for b in self.scan(self.start) if b.txn in self.txns.values())
        return min(left, default=self.end)

    def overdue(self, dirty):
        limit = self.now - self.s["max.compaction.lag.ms"]
        return any(g.batches and g.batches[0].max_ts < limit for g in dirty)

    def due(self, count):
        dirty = [g for i, g in enumerate(self.segments[:count]) if self.end_of(i) > self.cleaned]
        if not dirty:
            return False
        whole = sum(g.size for g in self.segments[:count])
        return sum(g.size for g in dirty) > self.s["ratio"] * whole or self.overdue(dirty)

    def key(self, record):
        return record.key

    def mappable(self, batch):
        return batch.txn not in self.aborted

    def build_map(self, segments, since):
        return {
            self.key(r): r.offset
            for g in segments
            for b in g.batches
            if b.last >= since and self.mappable(b)
            for r in b.records
        }

    def expired(self, batch):
        return batch.horizon is not None and self.now >= batch.horizon

    def horizon(self, batch):
        return self.now + self.s["delete.retention.ms"]

    def tombstone(self, record):
        return record.value is None

    def keeps(self, batch, record, latest):
        if record.key is None or batch.txn in self.aborted:
            return False
        if latest.get(self.key(record), -1) > record.offset:
            return False
        return not (self.tombstone(record) and self.expired(batch))

    def rewrite(self, batch, kept):
        newest = max(r.timestamp for r in kept)
        return replace(batch, records=kept, size=weigh(kept), max_ts=newest)

    def filter_marker(self, batch, live):
        if batch.txn in live:
            return batch
        if self.expired(batch):
            return None
        return batch if batch.horizon is not None else replace(batch, horizon=self.horizon(batch))

    def filter_batch(self, batch, latest, live):
        if batch.marker:
            return self.filter_marker(batch, live)
        kept = [r for r in batch.records if self.keeps(batch, r, latest)]
        if not kept:
            return None
        live.add(batch.txn)
        if len(kept) < len(batch.records):
            batch = self.rewrite(batch, kept)
        if batch.horizon is None and any(map(self.tombstone, kept)):
            batch = replace(batch, horizon=self.horizon(batch))
        return batch

    def groups(self, segments):
        groups, size = [], 0
        for segment in segments:
            if not groups or size + segment.size > self.s["segment.bytes"]:
                groups.append([])
                size = 0
            groups[-1].append(segment)
            size += segment.size
        return groups

    def merge(self, group, latest, live):
        batches = (self.filter_batch(b, latest, live) for g in group for b in g.batches)
        return build(group[0].base, [b for b in batches if b])

    def run_pass(self, count, since):
        old, live = self.segments[:count], set()
        latest = self.build_map(old, since)
        self.cleaned = self.segments[count].base
        self.segments[:count] = [self.merge(group, latest, live) for group in self.groups(old)]

    def clean(self, force):
        count = self.cleanable() if self.s["compact"] else 0
        if count and (force or self.due(count)):
            self.run_pass(count, 0 if force else self.cleaned)
