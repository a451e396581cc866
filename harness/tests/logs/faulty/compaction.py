"""Faults in what the cleaner keeps, and in when it may touch a record."""

from copy import deepcopy

from logs.faulty.registry import IgnoresChange, MisreadsSetting, breaks
from logs.lawful import CannotRoll, HidesSegments, NoCapabilities, NumbersFromOne, UsesTheRealClock
from logs.parts import int32
from logs.plain import PlainLog
from retcon import Refused


@breaks("latest-survives")
class KeepsFirstValue(PlainLog):
    """Keeps each key's first record in place of its last."""

    def remember(self, row, latest):
        latest.setdefault(row.key, row)

    def superseded(self, row, latest):
        return latest.get(row.key, row) is not row


@breaks("latest-survives")
class KeepsNewestTimestamp(KeepsFirstValue):
    """Takes the latest record by timestamp, not by offset."""

    def remember(self, row, latest):
        if row.timestamp >= latest.get(row.key, row).timestamp:
            latest[row.key] = row


@breaks("latest-survives")
class KeepsFirstOfEqualValues(KeepsFirstValue):
    """Drops a write that repeats the key's value, and keeps the older one."""

    def remember(self, row, latest):
        if row.key not in latest or row.value is None or latest[row.key].value != row.value:
            latest[row.key] = row


@breaks("latest-survives")
class DropsBatchWithItsFirstRecord(PlainLog):
    """Judges a whole batch by its first record."""

    def survivors(self, chunk, latest):
        kept = super().survivors(chunk, latest)
        lost = {row.offset for row in chunk.rows} - {row.offset for row in kept}
        return [row for row in kept if row.batch.first not in lost]


@breaks("latest-survives")
class DropsWhatTheMapLacks(PlainLog):
    """Keeps only keys in this pass's map, so a second pass loses what the first one kept."""

    def superseded(self, row, latest):
        return latest.get(row.key) is not row


@breaks("latest-survives")
class DropsWhatAFullMapLeftOut(PlainLog):
    """Goes on past the point at which the map filled, and drops the keys that it has not seen."""

    def keeps(self, row, latest):
        unmapped = row.offset >= self.checkpoint and self.displaces(row) and row.key not in latest
        return not unmapped and super().keeps(row, latest)


@breaks("latest-survives")
class LosesValuesAcrossManySegments(PlainLog):
    """Writes out only the last eight segments of a pass (AutoMQ 304)."""

    def merged(self, chunks):
        for chunk in chunks[:-8]:
            chunk.rows, chunk.size = [], 0
        return super().merged(chunks)


@breaks("latest-survives")
class DropsLargeRecords(PlainLog):
    """Skips a record that does not fit the cleaner's 64 KiB buffer."""

    def keeps(self, row, latest):
        return row.size <= 65536 and super().keeps(row, latest)


@breaks("latest-survives")
class DropsRecordsAboveLoweredLimit(PlainLog):
    """Applies today's max.message.bytes to the records that it copies."""

    def keeps(self, row, latest):
        return row.size <= self.limit("max.message.bytes") and super().keeps(row, latest)


@breaks("latest-survives")
class HiddenKeepsFirstValue(KeepsFirstValue, NumbersFromOne, CannotRoll):
    """Keeps each key's first record, on a log with few capabilities that numbers from 1."""


@breaks("latest-survives")
class BareKeepsFirstValue(KeepsFirstValue, NoCapabilities):
    """Keeps each key's first record, on a log with no optional capability."""


@breaks("expect")
class DiesOnAFullMap(PlainLog):
    """Gives up when a segment has more keys than the map holds (KAFKA-3894)."""

    def compact(self, chunks, dirty_from):
        if len({row.key for row in chunks[0].rows}) > self.limit("retcon.dedupe.keys"):
            raise Refused("internal", "the segment does not fit the map")
        super().compact(chunks, dirty_from)


@breaks("active-untouched")
class CleansActiveSegment(PlainLog):
    """Cleans the active segment like any other."""

    def cleanable(self):
        closed, active = super().cleanable(), self.chunks[-1]
        reached = len(closed) == len(self.chunks) - 1 and self.ripe(active)
        return [*closed, active] if reached and self.touches_active() else closed

    def touches_active(self):
        return True


@breaks("active-untouched")
class HiddenCleansActiveSegment(CleansActiveSegment, HidesSegments):
    """Cleans the active segment, and shows no segments."""


@breaks("active-untouched")
class BareCleansActiveSegment(CleansActiveSegment, NoCapabilities):
    """Cleans the active segment, on a log with no optional capability."""


@breaks("active-untouched")
class CleansActiveAfterRestart(CleansActiveSegment):
    """Takes every segment that it finds on disk for closed."""

    def touches_active(self):
        return self.restarts > 0


@breaks("active-untouched")
class CleansOverdueActiveSegment(CleansActiveSegment):
    """Meets max.compaction.lag.ms by cleaning the active segment in place."""

    def touches_active(self):
        return bool(self.chunks[-1].rows) and self.overdue(self.chunks[-1])


@breaks("active-untouched")
class DeduplicatesBatches(PlainLog):
    """Stores only each key's last record of a batch."""

    def write(self, rows):
        last = {row.key: row for row in rows}
        super().write([row for row in rows if not self.compacts() or last[row.key] is row])


@breaks("active-untouched")
class OverwritesOnAppend(HidesSegments):
    """Removes a key's old value from the active segment as the new one is written."""

    def write(self, rows):
        keys = {row.key for row in rows if self.displaces(row) and self.compacts()}
        self.chunks[-1].rows = [row for row in self.chunks[-1].rows if row.key not in keys]
        super().write(rows)


@breaks("min-lag-respected")
class IgnoresMinimumLag(PlainLog):
    """Accepts min.compaction.lag.ms and does nothing with it (kfake)."""

    def young(self, chunk):
        return False


@breaks("min-lag-respected")
class HiddenIgnoresMinimumLag(IgnoresMinimumLag, CannotRoll):
    """Ignores the minimum lag, on a log with few capabilities."""


@breaks("min-lag-respected")
class RealTimeIgnoresMinimumLag(IgnoresMinimumLag, UsesTheRealClock):
    """Ignores the minimum lag, in the background and on the real clock."""


@breaks("min-lag-respected")
class LagEndsEarly(MisreadsSetting):
    """Ends the minimum lag one millisecond early."""

    setting = "min.compaction.lag.ms"

    def misread(self, value):
        return value - 1


@breaks("min-lag-respected")
class LagIn32Bits(MisreadsSetting):
    """Holds the minimum lag in 32 bits."""

    setting = "min.compaction.lag.ms"
    misread = staticmethod(int32)


@breaks("min-lag-respected")
class IgnoresRaisedLag(IgnoresChange):
    """Keeps the minimum lag that it was opened with."""

    stuck = "min.compaction.lag.ms"


@breaks("min-lag-respected")
class LagFromFirstRecord(PlainLog):
    """Counts the lag from a segment's first record."""

    def young(self, chunk):
        return super().young(chunk) and all(map(self.recent, chunk.rows[:1]))

    def recent(self, row):
        return self.now - row.timestamp < self.limit("min.compaction.lag.ms")


@breaks("min-lag-respected")
class LagFromLastRecord(LagFromFirstRecord):
    """Counts the lag from a segment's last record, which may be backdated."""

    def young(self, chunk):
        return PlainLog.young(self, chunk) and all(map(self.recent, chunk.rows[-1:]))


@breaks("min-lag-respected")
class LagOfLastSegmentOnly(PlainLog):
    """Takes every segment before an old enough one for old enough."""

    def young(self, chunk):
        later = self.chunks[self.chunks.index(chunk) : -1]
        return all(PlainLog.young(self, each) for each in later)


@breaks("no-resurrection")
class CrashUndoesCleaning(PlainLog):
    """Finds the last pass's input files again after a crash."""

    def open(self, config, now):
        super().open(config, now)
        self.replaced = None

    def compact(self, chunks, dirty_from):
        self.replaced = deepcopy(chunks), self.chunks[len(chunks)].base
        super().compact(chunks, dirty_from)

    def restart(self, crash):
        if crash and self.replaced:
            old, end = self.replaced
            self.chunks = old + [chunk for chunk in self.chunks if chunk.base >= end]


@breaks("no-resurrection")
class CompactsOnlyItsView(PlainLog):
    """Hides cleaned records, and shows them again when compaction is switched off."""

    def open(self, config, now):
        super().open(config, now)
        self.hidden = set()

    def survivors(self, chunk, latest):
        self.hidden |= set(chunk.rows) - set(super().survivors(chunk, latest))
        return chunk.rows

    def visible(self, row, committed):
        return not (self.compacts() and row in self.hidden) and super().visible(row, committed)
