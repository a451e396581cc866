"""Faults in the order of a read, and in where it begins and ends."""

from logs.faulty.registry import breaks
from logs.lawful import CannotRoll, NeverMerges
from logs.plain import PlainLog
from retcon import Refused


@breaks("order-preserved")
class ReadsCleanedRecordsByKey(PlainLog):
    """Returns what the cleaner kept in the order of its keys."""

    def read(self, offset, committed):
        page = super().read(offset, committed)
        cleaned = [record for record in page if record.offset < self.checkpoint]
        return sorted(cleaned, key=lambda record: record.key or b"") + page[len(cleaned) :]


@breaks("order-preserved")
class ReadsByTimestamp(PlainLog):
    """Returns records in the order of their timestamps."""

    def read(self, offset, committed):
        return sorted(super().read(offset, committed), key=lambda record: record.timestamp)


@breaks("order-preserved")
class MergeRepeatsARecord(PlainLog):
    """Copies the record at the seam of two segments twice."""

    def join(self, older, newer):
        older.rows += newer.rows[:1]
        super().join(older, newer)


@breaks("order-preserved")
class CrashReplaysLastRecord(PlainLog):
    """Applies its journal's last entry again after a crash."""

    def restart(self, crash):
        if crash:
            self.chunks[-1].rows += self.chunks[-1].rows[-1:]


@breaks("order-preserved")
class ListsSegmentsAsText(PlainLog):
    """After a restart, reads segment 10 before segment 2."""

    def read(self, offset, committed):
        records = []
        while page := super().read(records[-1].offset + 1 if records else offset, committed):
            records += page
        if self.restarts:
            records.sort(key=lambda record: str(self.chunks[self.chunk_index(record.offset)].base))
        return records


@breaks("reads-consistent")
class GapEndsTheRead(PlainLog):
    """Returns nothing from an offset that was cleaned away."""

    def read(self, offset, committed):
        page = super().read(offset, committed)
        return [] if offset > self.start and self.in_gap(offset) else page

    def in_gap(self, offset):
        rows = self.chunks[self.chunk_index(offset)].rows
        inside = rows and rows[0].offset < offset < rows[-1].offset
        return inside and all(row.offset != offset for row in rows)


@breaks("reads-consistent")
class GapIsOutOfRange(GapEndsTheRead):
    """Calls an offset that was cleaned away out of range."""

    def in_range(self, offset):
        return super().in_range(offset) and not self.in_gap(offset)


@breaks("reads-consistent")
class HiddenGapIsOutOfRange(GapIsOutOfRange, CannotRoll):
    """Calls a gap out of range, on a log with few capabilities."""


@breaks("reads-consistent")
class SeeksByCounting(PlainLog):
    """Finds an offset by its distance from the segment's base, as if there were no gaps."""

    def seek(self, chunk, offset):
        exact = super().seek(chunk, offset)
        return max(exact, offset - chunk.base) if offset > self.start else exact


@breaks("reads-consistent")
class KeepsStaleIndex(PlainLog):
    """After cleaning, seeks through the old index, which has an entry for every 64 records."""

    def seek(self, chunk, offset):
        exact = super().seek(chunk, offset)
        return max(exact, (offset - chunk.base) // 64 * 64) if offset > self.start else exact


@breaks("reads-consistent")
class ReadsFromBatchStart(PlainLog):
    """Returns a whole batch to a read from inside it."""

    def seek(self, chunk, offset):
        at = super().seek(chunk, offset)
        if at == len(chunk.rows):
            return at
        return super().seek(chunk, max(self.start, min(offset, chunk.rows[at].batch.first)))


@breaks("reads-consistent")
class SkipsRestOfBatch(PlainLog):
    """Begins a read from inside a batch at the next batch."""

    def seek(self, chunk, offset):
        at = super().seek(chunk, offset)
        while offset > self.start and at < len(chunk.rows) and chunk.rows[at].batch.first < offset:
            at += 1
        return at


@breaks("reads-consistent")
class SkipsAheadFromBelowStart(PlainLog):
    """Answers a read from below the start with the first records (Liftbridge)."""

    def read(self, offset, committed):
        return super().read(max(offset, self.start), committed)


@breaks("reads-consistent", "prefix-only")
class ServesTrimmedRecords(PlainLog):
    """Still serves what is below the start, for as long as its segment exists."""

    def in_range(self, offset):
        return self.chunks[0].base <= offset <= self.end


@breaks("reads-consistent")
class EndIsOutOfRange(PlainLog):
    """Calls the end offset out of range while the active segment is empty."""

    def in_range(self, offset):
        return (
            super().in_range(offset) and not self.start < offset == self.chunks[-1].base == self.end
        )


@breaks("reads-consistent")
class CleanedStartIsOutOfRange(PlainLog):
    """Declares a start offset that it will not read from, once that record is cleaned away."""

    def in_range(self, offset):
        first = next((row.offset for row in self.rows()), self.start)
        return super().in_range(offset) and offset >= first


@breaks("reads-consistent")
class EmptySegmentEndsTheRead(NeverMerges):
    """Returns nothing from inside a segment that cleaning has emptied."""

    def read(self, offset, committed):
        page, chunk = super().read(offset, committed), self.chunks[self.chunk_index(offset)]
        return [] if offset > max(chunk.base, self.start) and not chunk.rows else page


@breaks("reads-consistent")
class DropsTrailingMarker(PlainLog):
    """Cleans away the last marker, so no committed read reaches the end (Redpanda PR 13609)."""

    def keeps(self, row, latest):
        trailing = row.batch.is_marker and row.offset == self.end - 1
        return not trailing and super().keeps(row, latest)

    def read(self, offset, committed):
        page = super().read(offset, committed)
        last = max((row.offset for row in self.rows()), default=self.end)
        if committed and not page and last < offset < self.end:
            raise Refused("out-of-range", "no batch holds this offset")
        return page
