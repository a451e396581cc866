"""Logs that differ from Kafka and keep every guarantee. The harness must fail none of them."""

import random
from itertools import takewhile

from logs import batched, tiered
from logs.parts import payload
from logs.plain import PlainLog
from retcon import Refused


class CleansEagerly(PlainLog):
    """Cleans at every look, record by record, and lets the active segment supersede."""

    def clean(self, force):
        super().clean(force=True)

    def cleanable(self):
        return self.chunks[:-1]

    def mappable(self, chunks):
        stable_end = self.stable_end()
        return takewhile(lambda row: row.offset < stable_end, self.rows())

    def compact(self, chunks, dirty_from):
        self.keys_kept = set()
        super().compact(chunks, dirty_from)

    def keeps(self, row, latest):
        lag = self.limit("min.compaction.lag.ms")
        born = row.timestamp if row.timestamp >= 0 else row.batch.written
        kept = (lag > 0 and self.now - born < lag) or super().keeps(row, latest)
        if kept and self.displaces(row) and row.offset >= self.start:
            self.keys_kept.add(row.key)
        return kept

    def tombstone_stays(self, row):
        # An older record that the lag protects must not outlive its tombstone.
        return row.key in self.keys_kept or super().tombstone_stays(row)


class CleansAfterEveryWrite(CleansEagerly):
    """Also cleans and retains unasked, whenever it is written to or rolled."""

    def append(self, records, txn):
        offsets = super().append(records, txn)
        self.retain()
        self.clean(force=True)
        return offsets

    def roll(self):
        super().roll()
        self.clean(force=True)


class CleansByGarbage(PlainLog):
    """Takes for dirt only the bytes that a pass would remove, and not all that is new."""

    def due(self, chunks, dirty_from):
        rows = [row for chunk in chunks for row in chunk.rows]
        latest = {row.key: row for row in rows if self.displaces(row)}
        garbage = sum(row.size for row in rows if latest.get(row.key, row).offset > row.offset)
        ratio = float(self.text("min.cleanable.dirty.ratio"))
        dirty = [chunk for chunk in chunks if chunk.rows and chunk.rows[-1].offset >= dirty_from]
        return garbage > ratio * sum(row.size for row in rows) or any(map(self.overdue, dirty))


class HasASmallMap(PlainLog):
    """Maps 25 keys in a pass, or a twentieth of a long log, and goes on in the next."""

    def limit(self, name):
        if name != "retcon.dedupe.keys":
            return super().limit(name)
        return min(super().limit(name), max(25, sum(1 for _ in self.rows()) // 20))


class HasASmallMapAndFixedSettings(HasASmallMap):
    capabilities = PlainLog.capabilities - {"configure"}


class NeverMerges(PlainLog):
    """Cleans each segment in place."""

    def fit_together(self, older, newer):
        return False


class AlwaysMerges(PlainLog):
    """Writes all that a pass leaves into one segment, however large."""

    def fit_together(self, older, newer):
        return True


class DropsEmptySegments(NeverMerges):
    """Forgets a segment that cleaning has emptied, and begins all else at its first record."""

    def compact(self, chunks, dirty_from):
        super().compact(chunks, dirty_from)
        self.chunks[:-1] = [chunk for chunk in self.chunks[:-1] if chunk.rows]
        for chunk in self.chunks[:-1]:
            chunk.base = chunk.rows[0].offset
        self.start = max(self.start, next((row.offset for row in self.rows()), self.end))


class KeepsAbortedAndKeyless(batched.BatchedLog):
    """Leaves alone the records that compaction may drop but need not."""

    def keeps(self, row, latest):
        return row.state == "aborted" or row.key is None or super().keeps(row, latest)


class NumbersFromOne(PlainLog):
    """Gives its first record offset 1."""

    first_offset = 1


class WastesOffsets(PlainLog):
    """Starts past 32 bits, and skips offsets at every record, refusal, transaction and crash."""

    first_offset = 2**40

    def number(self, count):
        return list(range(self.end + 2, self.end + 3 * count, 3))

    def append(self, records, txn):
        self.end += txn is not None and txn not in self.open_txns
        try:
            return super().append(records, txn)
        except Refused:
            self.end += len(records)
            raise

    def restart(self, crash):
        self.end += 100 * crash


class MarkersTakeNoOffset(PlainLog):
    """Ends a transaction without writing anything."""

    def mark(self, txn):
        pass


class OneRecordARead(PlainLog):
    """Returns the least that a read may."""

    page_size = 1


class ReadsAsFarAsItCan(PlainLog):
    """Finds nothing, not an error, past the end."""

    def in_range(self, offset):
        return offset >= self.start


class SizeIsACeiling(PlainLog):
    """Deletes segments until the log is within retention.bytes."""

    def spare(self, chunk, excess):
        return excess > 0


class CountsMoreBytes(SizeIsACeiling):
    """Has a larger record header than Kafka's."""

    batch_overhead, record_overhead = 0, 250

    def admit(self, records):
        self.record_overhead = 0  # the size limits apply to what the caller sent
        try:
            super().admit(records)
        finally:
            del self.record_overhead


class RetainsByRecord(PlainLog):
    """Expires record by record, wherever segments begin."""

    def too_old(self):
        for row in self.rows():
            if row.timestamp < 0 or self.now - row.timestamp <= self.limit("retention.ms"):
                break
            self.start = max(self.start, row.offset + 1)
        return max(self.chunk_index(self.start), super().too_old())


class SparesActiveSegment(PlainLog):
    """Retention takes closed segments only, and one for each reason at each check."""

    def drop(self, count):
        super().drop(min(count, 1))

    def deletable(self):
        return self.chunks[:-1]


class HidesSegments(PlainLog):
    """Does not show its segments."""

    capabilities = PlainLog.capabilities - {"segments"}


class RollsByTheClock(HidesSegments):
    """Rolls by when a segment was begun, whatever its timestamps, and whenever it is opened."""

    def restart(self, crash):
        self.roll()

    def waited(self, first, rows):
        return self.now - first.batch.written


class TrimsLazily(PlainLog):
    """Notes a delete-records offset, and acts on it at the next retention check."""

    def open(self, config, now):
        super().open(config, now)
        self.wanted_start = self.start

    def trim(self, before):
        self.wanted_start = max(self.wanted_start, before)

    def retain(self):
        super().trim(self.wanted_start)
        super().retain()


class KeepsTombstonesBriefly(PlainLog):
    """Drops a tombstone at the first millisecond at which it may."""

    def open(self, config, now):
        super().open(config, now)
        self.since, self.stay = {}, {}

    def write(self, rows):
        super().write(rows)
        for row in filter(self.is_tombstone, rows):
            self.since[row], self.stay[row] = self.now, self.limit("delete.retention.ms")

    def configure(self, config):
        super().configure(config)
        stay = self.limit("delete.retention.ms")
        self.stay = {row: min(least, stay) for row, least in self.stay.items()}

    def set_time(self, now):
        super().set_time(now)
        readable = set()
        for row in self.rows():
            if row.offset < self.start or row.state == "aborted" or row.batch.is_marker:
                continue
            if row.value is not None:
                readable.add(row.key)
            elif row.key in readable:
                self.since[row] = now

    def tombstone_stays(self, row):
        return self.now < self.since[row] + self.stay[row]


class KeepsTombstonesToTheLast(PlainLog):
    """Drops a tombstone only once the greatest stay since its append has been exceeded."""

    def open(self, config, now):
        super().open(config, now)
        self.stay = {}

    def write(self, rows):
        super().write(rows)
        self.stay |= dict.fromkeys(rows, self.limit("delete.retention.ms"))

    def configure(self, config):
        super().configure(config)
        stay = self.limit("delete.retention.ms")
        self.stay = {row: max(most, stay) for row, most in self.stay.items()}

    def tombstone_stays(self, row):
        row.horizon = row.horizon or self.now
        return self.now <= row.horizon + self.stay[row]


class HonoursFewSettings(PlainLog):
    """Has no limits on sizes and timestamps, no indexes and no lags, and says so when asked."""

    honoured = ("cleanup.", "segment.bytes", "segment.ms", "retention.", "delete.", "min.cleanable")

    def validated(self, changes):
        for name in changes:
            if not name.startswith(self.honoured):
                raise Refused("unsupported", name)
        return super().validated(changes)

    def admit(self, records):
        if self.lacks_key(records):
            raise Refused("invalid-record", "a compacted log needs keys")


class UnlikeKafkaInEveryWay(
    CleansEagerly, NeverMerges, NumbersFromOne, MarkersTakeNoOffset, SizeIsACeiling
):
    """Has many of the differences at once, shows no segments, and counts hardly any framing."""

    capabilities = HidesSegments.capabilities
    batch_overhead, record_overhead = 0, 1
    page_size = 2


class StampsItsOwnRecords(PlainLog):
    """Stores neither the caller's timestamps nor headers."""

    capabilities = PlainLog.capabilities - {"timestamps", "headers"}

    def weigh(self, record):
        return self.record_overhead + payload(record._replace(headers=()))


class CannotRoll(PlainLog):
    """Cleans and retains when told to, but rolls only by itself and shows no segments."""

    capabilities = frozenset({"clock", "clean", "retain", "timestamps"})


class CleansInTheBackground(PlainLog):
    """Cleans and retains every 50 ms, and by chance before any call, even between two pages."""

    capabilities = PlainLog.capabilities - {"clean", "retain"}
    page_size = 3

    def open(self, config, now):
        super().open(config, now)
        self.rng, self.woken = random.Random(0), self.timer.monotonic()

    def wake(self):
        if due := self.timer.monotonic() - self.woken > 0.05:
            self.woken = self.timer.monotonic()
        if due or self.rng.random() < 0.2:
            self.retain()
        if due or self.rng.random() < 0.2:
            self.clean(force=True)

    def append(self, records, txn):
        self.wake()
        return super().append(records, txn)

    def read(self, offset, committed):
        self.wake()
        return super().read(offset, committed)

    def describe(self):
        self.wake()
        return super().describe()


class RetainsInTheBackground(CleansInTheBackground):
    """Cleans when it is told to, and applies retention before every call."""

    capabilities = PlainLog.capabilities - {"retain"}

    def wake(self):
        self.retain()


class UsesTheRealClock(CleansInTheBackground):
    """Cleans in the background, on a clock that cannot be set."""

    capabilities = CleansInTheBackground.capabilities - {"clock"}

    @property
    def now(self):
        return self.timer.now_ms()

    @now.setter
    def now(self, ignored):
        pass


class NoCapabilities(UsesTheRealClock):
    """Offers open, append, read and describe, and nothing else."""

    capabilities = frozenset()


LAWFUL = {
    log.__name__: log
    for log in [*globals().values(), *vars(batched).values(), *vars(tiered).values()]
    if isinstance(log, type) and issubclass(log, PlainLog)
}
