"""Faults that delete too much, too soon or in the wrong place."""

from logs.faulty.registry import IgnoresChange, MisreadsSetting, breaks
from logs.lawful import CannotRoll, HidesSegments, NoCapabilities, SizeIsACeiling
from logs.parts import Chunk, int32
from logs.plain import PlainLog
from retcon import Refused


@breaks("retention-respected")
class ExpiresCompactOnlyLog(PlainLog):
    """Applies retention under `compact` alone (kfake)."""

    def deletes(self):
        return self.retaining or super().deletes()

    retaining = False

    def retain(self):
        self.retaining = self.compacts()
        super().retain()
        self.retaining = False


@breaks("retention-respected")
class BareExpiresCompactOnlyLog(ExpiresCompactOnlyLog, NoCapabilities):
    """Applies retention under `compact` alone, on a log with no optional capability."""


@breaks("retention-respected")
class CompactsDeleteOnlyLog(PlainLog):
    """Compacts whatever the policy."""

    def clean(self, force):
        if chunks := self.cleanable():
            self.compact(chunks, self.start)


@breaks("retention-respected")
class EmptyPolicyDeletes(PlainLog):
    """Takes an empty policy for the default."""

    def deletes(self):
        return super().deletes() or not self.compacts()


@breaks("retention-respected")
class IgnoresPolicyChange(IgnoresChange):
    """Keeps the policy that it was opened with."""

    stuck = "cleanup.policy"


@breaks("retention-respected")
class AgesFromFirstRecord(PlainLog):
    """Deletes a segment when its first record expires."""

    def expired(self, chunk):
        return super().expired(Chunk(chunk.base, chunk.modified, chunk.rows[:1]))


@breaks("retention-respected")
class HiddenAgesFromFirstRecord(AgesFromFirstRecord, CannotRoll):
    """Ages a segment from its first record, on a log with few capabilities."""


@breaks("retention-respected")
class AgesFromLastRecord(PlainLog):
    """Lets a backdated last record expire its fresh neighbours (Liftbridge)."""

    def expired(self, chunk):
        return super().expired(Chunk(chunk.base, chunk.modified, chunk.rows[-1:]))


@breaks("retention-respected")
class AgesFromLastOfEachBatch(PlainLog):
    """Takes a batch's last timestamp for its largest."""

    def expired(self, chunk):
        last = {row.batch: row for row in chunk.rows}
        return super().expired(Chunk(chunk.base, chunk.modified, list(last.values())))


@breaks("retention-respected")
class AgesFromFileTime(PlainLog):
    """Deletes a segment by when it was written, though a timestamp in it lies ahead."""

    def expired(self, chunk):
        return super().expired(chunk) or super().expired(Chunk(chunk.base, chunk.modified))


@breaks("retention-respected")
class BackdatedRecordErasesEarlierOnes(PlainLog):
    """Deletes up to the last expired record, fresh ones included (kfake)."""

    def too_old(self):
        for row in self.rows():
            if 0 <= row.timestamp < self.now - self.limit("retention.ms"):
                self.start = max(self.start, row.offset + 1)
        return super().too_old()


@breaks("retention-respected")
class MergeKeepsOlderAge(PlainLog):
    """Gives a merged segment the age of its first part."""

    def join(self, older, newer):
        older.first_part = getattr(older, "first_part", list(older.rows))
        super().join(older, newer)

    def expired(self, chunk):
        rows = getattr(chunk, "first_part", chunk.rows)
        return super().expired(Chunk(chunk.base, chunk.modified, rows))


@breaks("retention-respected")
class FutureCountsAsOld(PlainLog):
    """Takes the distance to a timestamp for its age, on either side of now."""

    def expired(self, chunk):
        return abs(self.age(chunk)) > self.limit("retention.ms")


@breaks("retention-respected")
class ExpiresAtTheLimit(PlainLog):
    """Deletes a segment that is exactly retention.ms old."""

    def expired(self, chunk):
        return self.age(chunk) >= self.limit("retention.ms")


@breaks("retention-respected")
class UnlimitedTimeIsZero(MisreadsSetting):
    """Takes retention.ms=-1 for 0."""

    setting = "retention.ms"

    def misread(self, value):
        return max(value, 0)


@breaks("retention-respected")
class UnlimitedTimeIsTheDefault(MisreadsSetting):
    """Takes retention.ms=-1 for seven days."""

    setting = "retention.ms"

    def misread(self, value):
        return 604_800_000 if value == -1 else value


@breaks("retention-respected")
class RetentionTimeIn32Bits(MisreadsSetting):
    """Holds retention.ms in 32 bits."""

    setting = "retention.ms"
    misread = staticmethod(int32)


@breaks("retention-respected")
class RetentionSizeIn32Bits(MisreadsSetting):
    """Holds retention.bytes in 32 bits."""

    setting = "retention.bytes"
    misread = staticmethod(int32)


@breaks("retention-respected")
class HiddenRetentionSizeIn32Bits(RetentionSizeIn32Bits, HidesSegments):
    """Holds retention.bytes in 32 bits, and shows no segments."""


@breaks("retention-respected")
class IgnoresRaisedRetention(IgnoresChange):
    """Keeps the retention.ms that it was opened with."""

    stuck = "retention.ms"


@breaks("retention-respected")
class RestartForgetsSettings(PlainLog):
    """Goes back to its first settings when it is reopened."""

    def restart(self, crash):
        self.config = self.first_config


@breaks("retention-respected")
class CeilingTakesOneMore(SizeIsACeiling):
    """Goes on deleting when the log is exactly at retention.bytes."""

    def spare(self, chunk, excess):
        return excess >= 0


@breaks("retention-respected")
class SizeLimitEmptiesTheLog(PlainLog):
    """Deletes every closed segment once the log is over retention.bytes."""

    def too_large(self, limit):
        count = super().too_large(limit)
        return count and max(count, len(self.chunks) - 1)


@breaks("retention-respected")
class HiddenSizeLimitEmptiesTheLog(SizeLimitEmptiesTheLog, HidesSegments):
    """Deletes every closed segment once over the limit, and shows no segments."""


@breaks("retention-respected", "latest-survives")
class SizeLimitEmptiesCompactedLog(SizeLimitEmptiesTheLog):
    """Deletes every closed segment once over the limit, but only under both policies."""

    def too_large(self, limit):
        return super().too_large(limit) if self.compacts() else PlainLog.too_large(self, limit)


@breaks("retention-respected")
class CountsDeletedBytes(PlainLog):
    """Never subtracts a deleted segment from its running total."""

    def open(self, config, now):
        super().open(config, now)
        self.deleted = 0

    def drop(self, count):
        self.deleted += sum(chunk.size for chunk in self.chunks[:count])
        super().drop(count)

    def total_size(self):
        return super().total_size() + self.deleted


@breaks("retention-respected")
class DeletesWhatWasRead(PlainLog):
    """Deletes the closed segments that a reader has passed, as a queue would."""

    def open(self, config, now):
        super().open(config, now)
        self.consumed = 0

    def read(self, offset, committed):
        self.consumed = offset
        return super().read(offset, committed)

    def too_old(self):
        return max(super().too_old(), self.chunk_index(self.consumed))


@breaks("retention-respected", "prefix-only")
class TrimTakesOneMore(PlainLog):
    """Deletes the record at the delete-records offset too."""

    def trim(self, before):
        super().trim(min(before + 1, self.end))


@breaks("retention-respected", "prefix-only")
class TrimTakesWholeBatch(PlainLog):
    """Rounds a delete-records offset up to the end of its batch."""

    def trim(self, before):
        split = (row.batch for row in self.rows() if row.batch.first < before <= row.batch.last)
        super().trim(next((batch.last + 1 for batch in split), before))


@breaks("prefix-only")
class DeletesAnyExpiredSegment(PlainLog):
    """Deletes an expired segment that stands behind a fresh one."""

    def too_old(self):
        self.chunks[1:-1] = [chunk for chunk in self.chunks[1:-1] if not self.expired(chunk)]
        return super().too_old()


@breaks("prefix-only")
class HiddenDeletesAnyExpiredSegment(DeletesAnyExpiredSegment, HidesSegments):
    """Deletes expired segments anywhere, and shows no segments."""


@breaks("prefix-only")
class ExpiresRecordsAnywhere(PlainLog):
    """Removes each expired record, wherever it stands."""

    def too_old(self):
        count, oldest = super().too_old(), self.now - self.limit("retention.ms")
        for chunk in self.chunks[count:-1]:
            fresh = next((row.offset for row in chunk.rows if row.timestamp >= oldest), self.end)
            chunk.rows = [r for r in chunk.rows if r.offset < fresh or r.timestamp >= oldest]
        return count


@breaks("prefix-only", "retention-respected")
class DeletesNewestBySize(PlainLog):
    """Makes room by deleting the newest closed segment."""

    def too_large(self, limit):
        while len(self.chunks) > 2 and self.total_size() - self.chunks[-2].size >= limit:
            del self.chunks[-2]
        return super().too_large(limit)


@breaks("prefix-only")
class RetentionLeavesStartBehind(PlainLog):
    """Deletes segments without moving the start offset."""

    def drop(self, count):
        start = self.start
        super().drop(count)
        self.start = start


@breaks("prefix-only")
class StartIsTheSegmentBase(PlainLog):
    """Hides trimmed records, but declares its first segment's base as the start."""

    def describe(self):
        return super().describe()._replace(start=self.chunks[0].base)

    def read(self, offset, committed):
        trimmed = self.chunks[0].base <= offset < self.start
        return super().read(self.start if trimmed else offset, committed)


@breaks("expect")
class DiesWithoutActiveSegment(PlainLog):
    """Cannot append once the size limit has taken the active segment (Liftbridge d759c55)."""

    def open(self, config, now):
        super().open(config, now)
        self.headless = False

    def too_large(self, limit):
        count = super().too_large(limit)
        self.headless |= count == len(self.chunks)
        return count

    def admit(self, records):
        if self.headless:
            raise Refused("internal", "there is no active segment")
        super().admit(records)


@breaks("exact")
class RollsOnEveryOldRecord(PlainLog):
    """Rolls by the distance from now to a segment's first timestamp (KAFKA-4099)."""

    def waited(self, first, rows):
        return self.now - first.timestamp
