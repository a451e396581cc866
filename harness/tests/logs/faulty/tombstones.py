"""Faults that take a tombstone too soon, or leave behind what it deleted."""

from logs.faulty.registry import IgnoresChange, MisreadsSetting, breaks
from logs.lawful import CannotRoll, NeverMerges, NoCapabilities
from logs.parts import int32
from logs.plain import PlainLog


@breaks("tombstone-visible")
class DropsTombstonesAtOnce(PlainLog):
    """Removes a tombstone in the pass that removes its value."""

    def tombstone_stays(self, row):
        return False


@breaks("tombstone-visible")
class HiddenDropsTombstonesAtOnce(DropsTombstonesAtOnce, CannotRoll):
    """Removes tombstones at once, on a log with few capabilities."""


@breaks("tombstone-visible")
class BareDropsTombstonesAtOnce(DropsTombstonesAtOnce, NoCapabilities):
    """Removes tombstones at once, on a log with no optional capability."""


@breaks("tombstone-visible")
class DropsTombstonesOnSecondPass(PlainLog):
    """Keeps a tombstone for one pass, however soon the next comes."""

    def horizon(self, row):
        return self.now


@breaks("tombstone-visible")
class TombstoneAgesFromTimestamp(PlainLog):
    """Lets an old enough tombstone go together with its value (kfake)."""

    def tombstone_stays(self, row):
        return self.now < row.timestamp + self.limit("delete.retention.ms")


@breaks("tombstone-visible")
class TombstoneAgesFromAppend(PlainLog):
    """Counts a tombstone's stay from its append, though its value was readable for longer."""

    def horizon(self, row):
        return row.batch.written + self.limit("delete.retention.ms")


@breaks("tombstone-visible")
class TombstoneGoesEarly(MisreadsSetting):
    """Ends a tombstone's stay one millisecond early."""

    setting = "delete.retention.ms"

    def misread(self, value):
        return value - 1


@breaks("tombstone-visible")
class TombstoneStayIn32Bits(MisreadsSetting):
    """Holds delete.retention.ms in 32 bits."""

    setting = "delete.retention.ms"
    misread = staticmethod(int32)


@breaks("tombstone-visible")
class HorizonOverflows(PlainLog):
    """Adds the largest delete.retention.ms to the time in 64 bits."""

    def horizon(self, row):
        return (super().horizon(row) + 2**63) % 2**64 - 2**63


@breaks("tombstone-visible")
class IgnoresRaisedTombstoneStay(IgnoresChange):
    """Keeps the delete.retention.ms that it was opened with."""

    stuck = "delete.retention.ms"


@breaks("tombstone-visible")
class RestartExpiresTombstones(PlainLog):
    """Reads every horizon back as zero."""

    def restart(self, crash):
        for row in self.rows():
            row.horizon = row.horizon and 0


@breaks("tombstone-visible")
class OneHorizonForAll(PlainLog):
    """Gives a new tombstone the horizon of one that is already waiting."""

    def horizon(self, row):
        waiting = (each.horizon for each in self.rows() if each.horizon is not None)
        return next(waiting, super().horizon(row))


@breaks("tombstone-visible")
class HorizonOutlivesItsTombstone(PlainLog):
    """Keeps horizons by key, so a key's second tombstone inherits the first one's."""

    def open(self, config, now):
        super().open(config, now)
        self.horizons = {}

    def horizon(self, row):
        return self.horizons.setdefault(row.key, super().horizon(row))


@breaks("tombstone-visible")
class DropsLoneTombstones(PlainLog):
    """Removes at once a tombstone whose key was never written before."""

    def open(self, config, now):
        super().open(config, now)
        self.first_write = {}

    def write(self, rows):
        super().write(rows)
        for row in rows:
            self.first_write.setdefault(row.key, row)

    def tombstone_stays(self, row):
        return self.first_write[row.key] is not row and super().tombstone_stays(row)


@breaks("latest-survives")
class EmptyValueIsTombstone(PlainLog):
    """Purges an empty value as if it were null (klevdb)."""

    def is_tombstone(self, row):
        return not row.value


@breaks("latest-survives")
class TextNullIsTombstone(PlainLog):
    """Purges the four letters `null` as if they were null."""

    def is_tombstone(self, row):
        return row.value in (None, b"null")


@breaks("latest-survives")
class TombstoneDeletesLaterValues(PlainLog):
    """Lets a tombstone remove its key's later records too."""

    def remember(self, row, latest):
        if row.key not in latest or latest[row.key].value is not None:
            latest[row.key] = row

    def superseded(self, row, latest):
        return latest.get(row.key, row) is not row


@breaks("latest-survives")
class HorizonExpiresWholeBatch(PlainLog):
    """Removes a tombstone's neighbours in the batch along with it."""

    def survivors(self, chunk, latest):
        stamped = [row for row in chunk.rows if row.horizon is not None]
        expired = {row.batch for row in stamped if row.horizon <= self.now}
        return [row for row in super().survivors(chunk, latest) if row.batch not in expired]


@breaks("no-resurrection")
class TombstoneDisplacesNothing(PlainLog):
    """Leaves tombstones out of the map, so the value outlives its tombstone."""

    def displaces(self, row):
        return row.value is not None and super().displaces(row)


@breaks("no-resurrection")
class TombstoneReachesOwnSegmentOnly(NeverMerges):
    """Lets a tombstone expire while its value lives in an older segment."""

    def superseded(self, row, latest):
        successor = latest.get(row.key, row)
        apart = self.chunk_index(successor.offset) != self.chunk_index(row.offset)
        return super().superseded(row, latest) and not (apart and successor.value is None)


@breaks("no-resurrection")
class CrashRevivesDeletedValue(PlainLog):
    """After a crash, brings back the last value of a key whose tombstone expired (NATS 8505)."""

    def open(self, config, now):
        super().open(config, now)
        self.last_value = {}

    def write(self, rows):
        super().write(rows)
        self.last_value |= {row.key: row for row in rows if row.value and self.displaces(row)}

    def restart(self, crash):
        present = {row.key for row in self.rows()}
        for key, row in self.last_value.items():
            if crash and key not in present and row.offset >= self.start:
                chunk = self.chunks[self.chunk_index(row.offset)]
                chunk.rows.insert(self.seek(chunk, row.offset), row)
