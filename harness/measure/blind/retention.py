"""Retention, trims and the remote tier."""

from model import parse, require
from storage import Storage

from retcon import Refused, Tiers


class Retention(Storage):
    def delete_records(self, before):
        if self.s["compact"] and not self.s["delete"]:
            raise Refused("policy-violation")
        if before > self.end:
            raise Refused("out-of-range")
        self.move_start(self.end if before == -1 else before)

    def move_start(self, offset):
        self.start = self.saved_start = max(self.start, offset)

    def drop(self, count):
        if count:
            if count == len(self.segments):
                self.roll()
            del self.segments[:count]
            self.move_start(self.segments[0].base)

    def age(self, segment):
        return self.now - (segment.max_ts if segment.max_ts >= 0 else segment.written)

    def prefix(self, segments, due):
        count = 0
        for segment in segments:
            if (segment is self.active and not segment.batches) or not due(segment):
                break
            count += 1
        return count

    def by_start(self):
        ends = {id(g): self.end_of(i) for i, g in enumerate(self.segments)}
        return self.prefix(self.segments, lambda g: ends[id(g)] <= self.start)

    def by_time(self, segments, limit):
        return self.prefix(segments, lambda g: 0 <= limit < self.age(g))

    def total(self, segments):
        return sum(g.size for g in segments)

    def by_size(self, segments, limit):
        left = self.total(segments)

        def due(segment):
            nonlocal left
            left -= segment.size
            return 0 <= limit <= left

        return self.prefix(segments, due)

    def retain(self):
        self.drop(self.by_start())
        if self.s["delete"]:
            self.drop(self.by_size(self.segments, self.s["retention.bytes"]))
            self.drop(self.by_time(self.segments, self.s["retention.ms"]))
            if self.s["remote.storage.enable"]:
                self.evict()

    def locals(self):
        return [g for g in self.segments if g.local]

    def evictable(self, segment):
        return segment.copied

    def evict(self):
        for rule, name in ((self.by_size, "bytes"), (self.by_time, "ms")):
            local = self.locals()
            for segment in local[: rule(local, self.s["local.retention." + name])]:
                if not self.evictable(segment):
                    break
                segment.local = False

    def upload(self, segment):
        segment.copied = True

    def copy(self):
        if self.s["remote.storage.enable"] and not self.s["remote.log.copy.disable"]:
            stable = min([self.end, *(max(t[1], self.start) for t in self.txns.values())])
            for index, segment in enumerate(self.segments[:-1]):
                if not segment.copied and self.end_of(index) <= stable:
                    self.upload(segment)

    def tiers(self):
        ends = [self.end_of(i) - 1 for i, g in enumerate(self.segments) if g.copied]
        return Tiers(self.locals()[0].base, max(ends, default=None))

    def untier(self):
        self.drop(len(self.segments) - len(self.locals()))
        for segment in self.segments:
            segment.copied = False

    def apply(self, config):
        new = parse(config)
        if self.s["remote.storage.enable"] and not new["remote.storage.enable"]:
            require(new["remote.log.delete.on.disable"])
            self.untier()
        super().apply(config)
