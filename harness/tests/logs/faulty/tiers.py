"""Faults with a remote tier."""

from logs.faulty.registry import breaks
from logs.tiered import TieredLog


@breaks("offsets-preserved")
class ForgetsARemoteTrim(TieredLog):
    """Does not save a start that lies below every local segment (KAFKA-16146)."""

    def restart(self, crash):
        if self.start < self.local_start:
            self.start = self.chunks[0].base


@breaks("local-retention-respected")
class EvictsBeforeCopying(TieredLog):
    """Applies the local limits to a segment that is held back from being copied."""

    def is_copied(self, chunk):
        return chunk is not self.chunks[-1]


@breaks("local-retention-respected")
class LosesUncopiedSegments(EvictsBeforeCopying):
    """Does that, and moves the start past what it has lost."""

    def evict(self, chunk):
        super().evict(chunk)
        if self.local_start > self.copied_end:
            self.start = self.local_start


@breaks("local-retention-respected")
class EvictsOnceCopied(TieredLog):
    """Keeps no local copy of what is remote."""

    def upload(self, chunk):
        super().upload(chunk)
        self.evict(chunk)


@breaks("local-retention-respected")
class EvictsAtTheLocalAge(TieredLog):
    """Takes a local copy that is exactly as old as local.retention.ms."""

    def is_old_locally(self, chunk):
        return 0 <= self.local_limit("ms") <= self.age(chunk)


@breaks("local-retention-respected")
class EvictsByOldestRecord(TieredLog):
    """Ages a local copy from its first record."""

    def is_old_locally(self, chunk):
        return 0 <= self.local_limit("ms") < self.now - chunk.rows[0].timestamp


@breaks("local-retention-respected")
class CountsRemoteBytesLocally(TieredLog):
    """Holds the whole log's size against local.retention.bytes."""

    def is_spare_locally(self, chunk):
        return 0 <= self.local_limit("bytes") <= self.total_size() - chunk.size


@breaks("local-bounded")
class IgnoresLocalAge(TieredLog):
    """Does not read local.retention.ms."""

    def is_old_locally(self, chunk):
        return False


@breaks("local-bounded")
class IgnoresLocalSize(TieredLog):
    """Does not read local.retention.bytes."""

    def is_spare_locally(self, chunk):
        return False


@breaks("local-bounded")
class NeverCopies(TieredLog):
    """Takes the settings, and fills its disk."""

    def upload(self, chunk):
        pass


@breaks("local-bounded")
class StopsCopyingAtARestart(TieredLog):
    """Does not start its copier again."""

    def is_due(self, chunk):
        return not self.restarts and super().is_due(chunk)


@breaks("retention-respected")
class MovesTheStartWithTheLocalTier(TieredLog):
    """Takes the first local offset for the start."""

    def evict(self, chunk):
        super().evict(chunk)
        self.start = self.local_start


@breaks("retention-respected")
class CountsCopiesTwice(TieredLog):
    """Adds the two tiers' sizes."""

    def total_size(self):
        both = (c for c in self.chunks if self.local_start <= c.base < self.copied_end)
        return super().total_size() + sum(chunk.size for chunk in both)


@breaks("retention-respected")
class DeletesAllCopiedWhenTurnedOff(TieredLog):
    """Takes the local copies away with the remote ones."""

    def turn_off(self):
        self.drop(self.chunk_index(self.copied_end))


@breaks("size-bounded")
class CountsOnlyLocalBytes(TieredLog):
    """Leaves the remote tier out of retention.bytes."""

    def total_size(self):
        return sum(chunk.size for chunk in self.chunks if chunk.base >= self.local_start)


@breaks("expired-removed")
class NeverExpiresRemoteSegments(TieredLog):
    """Applies retention.ms only to what it has on its disk."""

    def expired(self, chunk):
        return chunk.base >= self.local_start and super().expired(chunk)


@breaks("transactions-isolated")
class ForgetsRemoteAborts(TieredLog):
    """Copies no index of aborted transactions."""

    def visible(self, row, committed):
        return super().visible(row, committed and row.offset >= self.local_start)


@breaks("lookup-consistent")
class LooksUpLocallyOnly(TieredLog):
    """Does not ask the remote tier."""

    def searched(self):
        return [row for row in super().searched() if row.offset >= self.local_start]


@breaks("reads-consistent")
class StopsInARemoteGap(TieredLog):
    """Looks in one remote segment only, as Kafka did in KAFKA-15388."""

    def read(self, offset, committed):
        page, chunk = super().read(offset, committed), self.chunks[self.chunk_index(offset)]
        in_gap = chunk.rows and chunk.rows[-1].offset < offset < self.local_start
        return [] if in_gap else page


@breaks("reads-consistent")
class ForgetsTheRemoteTierAtARestart(TieredLog):
    """Can no longer read what has no local copy."""

    def in_range(self, offset):
        return super().in_range(offset) and not (self.restarts and offset < self.local_start)


@breaks("expect")
class TiersCompactedLogs(TieredLog):
    """Lets compact and tiering stand together."""

    def clashes(self):
        return any(map(self.limits_clash, ("ms", "bytes")))


@breaks("expect")
class TakesAnyLocalLimit(TieredLog):
    """Does not hold a local limit against the whole log's."""

    def limits_clash(self, unit):
        return False


@breaks("expect")
class TurnsTieringOffUnasked(TieredLog):
    """Needs no remote.log.delete.on.disable."""

    def may_turn_off(self):
        return True
