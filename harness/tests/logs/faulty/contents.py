"""Faults that change a record's offset or contents."""

from dataclasses import replace

from logs.faulty.registry import breaks
from logs.lawful import CannotRoll
from logs.parts import Chunk, int32
from logs.plain import PlainLog


@breaks("offsets-preserved")
class RenumbersSurvivors(PlainLog):
    """Closes the gaps that cleaning leaves in a segment."""

    def survivors(self, chunk, latest):
        kept = super().survivors(chunk, latest)
        return [replace(row, offset=chunk.base + at) for at, row in enumerate(kept)]


@breaks("offsets-preserved")
class HiddenRenumbersSurvivors(RenumbersSurvivors, CannotRoll):
    """Closes gaps, on a log with few capabilities."""


@breaks("offsets-preserved")
class RenumbersInsideBatches(PlainLog):
    """Numbers a rewritten batch's records from its first offset."""

    def survivors(self, chunk, latest):
        kept, following = super().survivors(chunk, latest), {}
        for row in kept:
            row.offset = following.get(row.batch, row.batch.first)
            following[row.batch] = row.offset + 1
        return kept


@breaks("offsets-preserved")
class EndFromLastRecord(PlainLog):
    """After a restart, continues from the last record that cleaning left (KAFKA-17076)."""

    def restart(self, crash):
        self.end = max([self.start, *(row.offset + 1 for row in self.rows())])
        self.chunks = [chunk for chunk in self.chunks if chunk.base < self.end]
        self.chunks.append(Chunk(self.end, self.now))


@breaks("offsets-preserved")
class EmptiedLogStartsOver(PlainLog):
    """Numbers from 0 again once retention has taken everything."""

    def drop(self, count):
        if count == len(self.chunks):
            self.start = self.end = self.checkpoint = 0
        super().drop(count)


@breaks("offsets-preserved")
class EmptyLogStartsOverOnRestart(PlainLog):
    """Numbers from 0 again if it is empty when it is opened."""

    def restart(self, crash):
        if not any(self.rows()):
            self.start = self.end = self.checkpoint = 0
            self.chunks = [Chunk(0, self.now)]


@breaks("offsets-preserved")
class CrashLosesLastBatch(PlainLog):
    """Acknowledges a batch before it is safe."""

    def restart(self, crash):
        active = self.chunks[-1]
        if crash and active.rows and active.rows[-1].batch.first >= self.start:
            self.end = active.rows[-1].batch.first
            active.rows = [row for row in active.rows if row.offset < self.end]


@breaks("offsets-preserved", "no-resurrection")
class CrashForgetsStart(PlainLog):
    """Saves the start offset only on a clean shutdown."""

    def restart(self, crash):
        if crash:
            self.start = self.chunks[0].base


@breaks("offsets-preserved")
class TrimMovesStartBack(PlainLog):
    """Obeys a delete-records offset that is below the start."""

    def trim(self, before):
        self.start = max(before, self.chunks[0].base)


@breaks("offsets-preserved")
class AbortGivesOffsetsBack(PlainLog):
    """Truncates an aborted transaction that stands at the end of the log."""

    def mark(self, txn):
        active = self.chunks[-1]
        tail = [row for row in active.rows if row.offset >= txn.first]
        alone = all(row.batch.txn is txn for row in tail)
        if txn.state == "aborted" and alone and txn.first >= max(active.base, self.start):
            del active.rows[-len(tail) :]
            self.end = txn.first
        else:
            super().mark(txn)


class AltersOnRewrite(PlainLog):
    """Changes the survivors of a segment from which the cleaner removes something."""

    def survivors(self, chunk, latest):
        kept = super().survivors(chunk, latest)
        return kept if len(kept) == len(chunk.rows) else [self.altered(row) for row in kept]


@breaks("records-intact")
class RewriteDropsHeaders(AltersOnRewrite):
    """Copies keys and values only."""

    def altered(self, row):
        return replace(row, headers=())


@breaks("records-intact")
class RewriteRestamps(AltersOnRewrite):
    """Stamps what it copies with the time of the pass."""

    def altered(self, row):
        return replace(row, timestamp=self.now)


@breaks("records-intact")
class RewriteFillsTombstones(AltersOnRewrite):
    """Copies a null value as an empty one."""

    def altered(self, row):
        return replace(row, value=row.value or b"")


@breaks("records-intact")
class RewriteEmptiesNullHeaders(AltersOnRewrite):
    """Copies a null header value as an empty one."""

    def altered(self, row):
        return replace(row, headers=tuple((name, value or b"") for name, value in row.headers))


@breaks("records-intact")
class RewriteKeepsOldTimeDeltas(PlainLog):
    """Shifts a batch's timestamps when the batch loses its first record."""

    def survivors(self, chunk, latest):
        kept, shift = super().survivors(chunk, latest), {}
        first = {row.batch: row.timestamp for row in reversed(chunk.rows)}
        for row in kept:
            row.timestamp += shift.setdefault(row.batch, row.timestamp - first[row.batch])
        return kept


@breaks("records-intact")
class HorizonReplacesTimestamp(PlainLog):
    """Notes when it first saw a tombstone in the tombstone's own timestamp."""

    def horizon(self, row):
        row.timestamp = self.now
        return super().horizon(row)


@breaks("records-intact")
class EmptyValueReadsAsNull(PlainLog):
    """Cannot tell an empty value from none (klevdb)."""

    def show(self, row):
        return super().show(row)._replace(value=row.value or None)


@breaks("records-intact")
class EmptyKeyReadsAsNull(PlainLog):
    """Cannot tell an empty key from none."""

    def show(self, row):
        return super().show(row)._replace(key=row.key or None)


@breaks("records-intact")
class KeepsHeadersInAMap(PlainLog):
    """Keeps one header of each name."""

    def show(self, row):
        return super().show(row)._replace(headers=tuple(dict(row.headers).items()))


@breaks("records-intact")
class SortsHeaders(PlainLog):
    """Returns headers by name."""

    def show(self, row):
        headers = sorted(row.headers, key=lambda header: header[0])
        return super().show(row)._replace(headers=tuple(headers))


@breaks("records-intact")
class ValueLengthIn16Bits(PlainLog):
    """Cuts short a value of 64 KiB or more."""

    def show(self, row):
        value = row.value and row.value[: len(row.value) % 65536]
        return super().show(row)._replace(value=value)


@breaks("records-intact")
class TimeDeltasIn32Bits(PlainLog):
    """Holds a record's distance from its batch's first timestamp in 32 bits."""

    def write(self, rows):
        for row in rows:
            row.timestamp = rows[0].timestamp + int32(row.timestamp - rows[0].timestamp)
        super().write(rows)


@breaks("records-intact")
class TimestampsNeverFall(PlainLog):
    """Raises a backdated record's timestamp to the one before it."""

    def write(self, rows):
        for previous in self.chunks[-1].rows[-1:]:
            rows[0].timestamp = max(rows[0].timestamp, previous.timestamp)
        super().write(rows)


@breaks("records-intact")
class RestartRoundsTimestamps(PlainLog):
    """Keeps whole seconds on disk."""

    def restart(self, crash):
        for row in self.rows():
            row.timestamp -= max(row.timestamp, 0) % 1000


@breaks("records-intact")
class IgnoresLogAppendTime(PlainLog):
    """Keeps the caller's timestamp under LogAppendTime."""

    def row(self, offset, record, batch):
        return replace(super().row(offset, record, batch), timestamp=record.timestamp)


@breaks("records-intact")
class RewriteRestoresCallersTime(AltersOnRewrite):
    """Under LogAppendTime, rebuilds a batch with the timestamps that it was sent with."""

    def open(self, config, now):
        super().open(config, now)
        self.sent = {}

    def row(self, offset, record, batch):
        self.sent[offset] = record.timestamp
        return super().row(offset, record, batch)

    def altered(self, row):
        return replace(row, timestamp=self.sent.get(row.offset, row.timestamp))


@breaks("records-intact")
class RewriteDropsTransactionsHeaders(AltersOnRewrite):
    """Has a second way to copy a record, for transactions, which leaves out headers."""

    def altered(self, row):
        return replace(row, headers=()) if row.batch.txn else row
