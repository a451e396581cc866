"""Correct logs with a remote tier, with a method for each decision about it."""

from itertools import takewhile

from logs.batched import BatchedLog
from retcon import Refused, Tiers


class TieredLog(BatchedLog):
    """Its `chunks` are those of both tiers, and two offsets say which tier holds each."""

    capabilities = BatchedLog.capabilities | {"tiers"}

    def open(self, config, now):
        super().open(config, now)
        self.local_start = self.copied_end = self.start

    def tiers(self):
        return Tiers(self.local_start, self.copied_end - 1 if self.copied_end else None)

    # Settings

    def is_on(self, name="remote.storage.enable"):
        return self.text(name) == "true"

    def local_limit(self, unit):
        own = self.limit(f"local.retention.{unit}")
        return self.limit(f"retention.{unit}") if own == -2 else own

    def validated(self, changes):
        before, was_tiered = self.config, self.is_on()
        self.config = config = super().validated(changes)
        try:
            if self.clashes() if self.is_on() else was_tiered and not self.may_turn_off():
                raise Refused("invalid-config", "the tier settings do not go together")
        finally:
            self.config = before
        return config

    def clashes(self):
        return self.compacts() or any(map(self.limits_clash, ("ms", "bytes")))

    def limits_clash(self, unit):
        local, whole = self.local_limit(unit), self.limit(f"retention.{unit}")
        if self.is_on("remote.log.copy.disable") and local != whole:
            return True
        lag = self.limit(f"remote.copy.lag.{unit}")
        return (whole >= 0 and not 0 <= local <= whole) or 0 <= local < lag

    def may_turn_off(self):
        return self.is_on("remote.log.delete.on.disable")

    def configure(self, config):
        was_tiered = self.is_on()
        super().configure(config)
        if was_tiered and not self.is_on():
            self.turn_off()

    def turn_off(self):
        self.drop(self.chunk_index(self.local_start))

    # Copying

    def end_of(self, chunk):
        later = self.chunks[self.chunks.index(chunk) + 1 :]
        return later[0].base if later else self.end

    def bytes_after(self, chunk):
        return sum(later.size for later in self.chunks[self.chunks.index(chunk) + 1 :])

    def copy(self):
        if self.is_on() and not self.is_on("remote.log.copy.disable"):
            first = self.chunk_index(max(self.copied_end, self.start))
            for chunk in takewhile(self.is_due, self.chunks[first:-1]):
                self.upload(chunk)

    def upload(self, chunk):
        self.copied_end = self.end_of(chunk)

    def is_due(self, chunk):
        return self.end_of(chunk) <= self.stable_end() and self.has_lagged(chunk)

    def stable_end(self):
        return max(super().stable_end(), self.start)

    def lag(self, unit):
        own = self.limit(f"remote.copy.lag.{unit}")
        return self.local_limit(unit) if own < 0 else own

    def has_lagged(self, chunk):
        ms, size = self.lag("ms"), self.lag("bytes")
        return ms == 0 or 0 < ms <= self.age(chunk) or 0 <= size <= self.bytes_after(chunk)

    # Retention

    def retain(self):
        if self.is_on():
            self.retain_locally()
        super().retain()

    def retain_locally(self):
        for chunk in self.chunks[self.chunk_index(max(self.local_start, self.start)) :]:
            if chunk.rows and not self.is_past_local_limit(chunk):
                return
            if chunk is self.chunks[-1]:
                if not chunk.rows:
                    return
                self.roll()
            if not self.is_copied(chunk):
                return
            self.evict(chunk)

    def is_copied(self, chunk):
        return self.end_of(chunk) <= self.copied_end

    def is_past_local_limit(self, chunk):
        return self.is_old_locally(chunk) or self.is_spare_locally(chunk)

    def is_old_locally(self, chunk):
        return 0 <= self.local_limit("ms") < self.age(chunk)

    def is_spare_locally(self, chunk):
        return 0 <= self.local_limit("bytes") <= self.bytes_after(chunk)

    def evict(self, chunk):
        self.local_start = self.end_of(chunk)

    def deletable(self):
        chunks = super().deletable()
        waits = self.is_on() and not self.is_on("remote.log.copy.disable")
        return list(takewhile(self.is_copied, chunks)) if waits else chunks


class TiersWithoutSegments(TieredLog):
    """Shows no segments, as a broker does not."""

    capabilities = TieredLog.capabilities - {"segments"}


class HidesItsTiers(TieredLog):
    """Takes the settings, and does not say which tier holds what."""

    def tiers(self):
        raise Refused("unsupported", "tiers")


class ExpiresUncopiedSegments(TieredLog):
    """Does not wait for a copy of what the whole log's retention takes anyway."""

    def deletable(self):
        return BatchedLog.deletable(self)


class CopiesOpenTransactions(TieredLog):
    """Does not wait for the last stable offset."""

    def is_due(self, chunk):
        return self.has_lagged(chunk)


class IgnoresCopyLags(TieredLog):
    """Copies a segment as soon as it may."""

    def has_lagged(self, chunk):
        return True


class AgesFutureSegmentsFromTheirLastWrite(TieredLog):
    """As Kafka does since KAFKA-20609. TieredLog keeps them until the timestamp has passed."""

    def is_old_locally(self, chunk):
        age = self.age(chunk)
        return 0 <= self.local_limit("ms") < (age if age >= 0 else self.now - chunk.modified)


class KeepsLocalCopiesUnderAnEmptyPolicy(TieredLog):
    """Takes a policy without delete to switch off local retention too."""

    def retain_locally(self):
        if self.deletes():
            super().retain_locally()
