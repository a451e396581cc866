"""Follows a played history, and knows which states of the model its log is in."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Collection, Iterable, Sequence

from retcon.coverage.model import Action, State, States
from retcon_props import history as h
from retcon_props.batches import PRODUCER_EXPIRY_MS, BatchOptions

FOR_GOOD = 1 << 63
LONG = 32
_AWAITING_PASS = (
    State.SUPERSEDED_WITHIN_SEGMENT,
    State.SUPERSEDED_ACROSS_SEGMENTS,
    State.SUPERSEDED_AFTER_A_PASS,
)
_OF_WAITING_TOMBSTONES = (
    State.TOMBSTONE_SURVIVED_PASS,
    State.TIME_PASSED_SINCE_TOMBSTONES_PASS,
    State.WAITING_TOMBSTONE_REWRITTEN,
)
_REPEATED = {
    (Action.TRIM, 2): State.TRIMMED_TWICE,
    (Action.RETENTION, 1): State.EXPIRED_BEFORE,
    (Action.COMPACTION, 2): State.COMPACTED_TWICE,
    (Action.COPY, 2): State.COPIED_TWICE,
    (Action.CONFIGURE, 2): State.CONFIGURED_TWICE,
    (Action.FENCE, 1): State.PRODUCER_FENCED,
    (Action.RECREATE, 1): State.RECREATED,
}
_CODECS = {"gzip": State.GZIP, "snappy": State.SNAPPY, "lz4": State.LZ4, "zstd": State.ZSTD}
MOST_RECORDS = 2500
"""Of a longer batch or log, only so many are looked at one by one."""


class LogStates:
    """Offsets are the log's own."""

    def __init__(self, start: int) -> None:
        self.bases = [start]
        """Where the segments begin: as the log shows them, or else where it was told to roll."""
        self._latest: dict[bytes | None, h.Stored] = {}
        """Each key's last record."""
        self._held: dict[State, int] = {}
        """The states that last until the start passes an offset, each with that offset."""
        self._counts = Counter[Action | str]()
        self._batches: list[range] = []
        """Those of several records."""
        self._newest = h.NO_TIMESTAMP
        self._newest_at = self._timed_at = self._cleaned_to = self._trimmed_to = -1
        self._last_stamping = -1, False
        """The last record's offset, and whether the log stamped it."""
        self._untimed: dict[int, int] = {}
        """When each record without a timestamp was written."""
        self._open: dict[str, list[h.Appended]] = {}
        self._overwriting: set[str] = set()
        """The open transactions that have written a key that had a record."""
        self.ended_txns: list[tuple[int, int]] = []
        """The last record and the marker of each transaction."""
        self._first_aborted = self._last_aborted = -1
        self._outcomes: dict[str, bool] = {}
        """Whether each producer's last transaction committed."""
        self._last_batches: dict[str, h.Appended] = {}

    def hold(self, state: State, until: int = FOR_GOOD) -> None:
        self._held[state] = until

    def drop(self, *states: State) -> None:
        for state in states:
            self._held.pop(state, None)

    def base_of(self, offset: int) -> int:
        return self.bases[max(bisect_right(self.bases, offset) - 1, 0)]

    def appended(self, batch: h.Appended, stamped_by_log: bool) -> None:
        records, now = batch.records, batch.at.latest
        last, base = records[-1].offset, self.base_of(records[0].offset)
        self._held.pop(State.TIME_PASSED_SINCE_WRITE, None)
        for record in records[:MOST_RECORDS]:
            self._note_key(record, base, batch.txn)
            self._note_contents(record, batch.txn)
            self._note_time(now if stamped_by_log else record.timestamp, record.offset, base, now)
        if len(records) > 1 and not batch.singly:
            self._batches.append(range(records[0].offset, last + 1))
            self.hold(State.BATCH_OF_SEVERAL, last)
            if records[-1].timestamp < records[0].timestamp:
                self.hold(State.BACKDATED_WITHIN_BATCH, last)
            if len(records) > 100:
                self.hold(State.OVER_100_IN_A_BATCH, last)
        self._note_stamping(batch, stamped_by_log, base)
        self._counts["batches"] += len(records) if batch.singly else 1
        if self._counts["batches"] > 1000:
            self.hold(State.OVER_1000_BATCHES, last)
        if len(self._latest) > 1000:
            self.hold(State.OVER_1000_KEYS, last)
        if self._counts["restarts"]:
            self.hold(State.WRITTEN_SINCE_RESTART, last)
        self._note_sender(batch, last)

    def _note_key(self, record: h.Stored, base: int, txn: str | None) -> None:
        older = self._latest.get(record.key)
        self._latest[record.key] = record
        if older is None:
            return
        at, beside = older.offset, older.offset >= base
        if txn is not None:
            self._overwriting.add(txn)
        if at < self._cleaned_to:
            self.hold(State.SUPERSEDED_AFTER_A_PASS, at)
        if older.value is None:
            self.hold(State.VALUE_AFTER_TOMBSTONE, record.offset)
        elif record.value is None:
            self.hold(
                State.TOMBSTONE_BESIDE_VALUE if beside else State.TOMBSTONE_AFTER_VALUES_SEGMENT,
                record.offset,
            )
        elif beside:
            self.hold(State.SUPERSEDED_WITHIN_SEGMENT, at)
        else:
            self.hold(State.SUPERSEDED_ACROSS_SEGMENTS, at)

    def _note_contents(self, record: h.Stored, txn: str | None) -> None:
        offset, key, value, _, headers = record
        if headers:
            self.hold(State.HEADERS_ON_TOMBSTONE if value is None else State.HEADERS, offset)
            if txn is not None:
                self.hold(State.HEADERS_IN_TRANSACTION, offset)
        if not key:
            self.hold(State.NO_KEY if key is None else State.EMPTY_KEY, offset)
        elif len(key) > LONG:
            self.hold(State.LONG_KEY, offset)
        elif not key.isascii() or 0 in key:
            self.hold(State.BINARY_KEY, offset)
        if value is None:
            self._counts["tombstones"] += 1
            if self._counts["tombstones"] > 100:
                self.hold(State.OVER_100_TOMBSTONES, offset)
        elif not 0 < len(value) <= LONG:
            self.hold(State.LONG_VALUE if value else State.EMPTY_VALUE, offset)

    def _note_time(self, stamp: int, offset: int, base: int, now: int) -> None:
        beside = self._newest_at >= base
        if stamp == h.NO_TIMESTAMP:
            self.hold(State.NO_TIMESTAMP, offset)
            self._untimed[offset] = now
        elif stamp < self._newest:
            self.hold(
                State.BACKDATED_WITHIN_SEGMENT if beside else State.BACKDATED_ACROSS_SEGMENTS,
                self._newest_at,
            )
        else:
            if stamp > self._newest >= 0:
                self.hold(
                    State.SEGMENT_SPANS_TIME if beside else State.SEGMENTS_DIFFER_IN_AGE,
                    self._newest_at,
                )
            if stamp > now:
                self.hold(State.FUTURE_TIMESTAMP, offset)
            self._newest, self._newest_at = stamp, offset

    def _note_stamping(self, batch: h.Appended, stamped_by_log: bool, base: int) -> None:
        last = batch.records[-1]
        if stamped_by_log and not batch.at.earliest <= last.timestamp <= batch.at.latest:
            self.hold(State.CLIENTS_TIMESTAMP_REPLACED, last.offset)
        offset, by_log = self._last_stamping
        if offset >= base and by_log != stamped_by_log:
            self.hold(State.TIMESTAMP_TYPE_CHANGED_IN_SEGMENT, last.offset)
        self._last_stamping = last.offset, stamped_by_log
        own = [last] if batch.singly else batch.records[:MOST_RECORDS]
        newest = max(record.timestamp for record in own)
        if not stamped_by_log and newest > max(own[0].timestamp, last.timestamp):
            self.hold(_kind_of_unordered(batch.options), last.offset)
        if newest != h.NO_TIMESTAMP or stamped_by_log:
            self._timed_at = last.offset
            if self._held.get(State.SEGMENT_WITHOUT_TIMESTAMPS, -1) >= base:
                del self._held[State.SEGMENT_WITHOUT_TIMESTAMPS]
        elif self._timed_at < base:
            self.hold(State.SEGMENT_WITHOUT_TIMESTAMPS, last.offset)
        if not stamped_by_log and self._newest_at >= base and newest < self._newest:
            self.hold(State.SEGMENT_ENDS_BACKDATED, last.offset)
        elif self._held.get(State.SEGMENT_ENDS_BACKDATED, -1) >= base:
            del self._held[State.SEGMENT_ENDS_BACKDATED]

    def _note_sender(self, batch: h.Appended, last: int) -> None:
        codec, producer, no_max_timestamp = batch.options
        if codec != "none":
            self.hold(
                _CODECS[codec] if batch.txn is None else State.COMPRESSED_IN_TRANSACTION, last
            )
        if last >> 31:
            self.hold(State.OFFSETS_PAST_32_BITS if last >> 32 else State.OFFSETS_PAST_31_BITS)
        if no_max_timestamp:
            self.hold(State.NO_MAX_TIMESTAMP, last)
        if producer:
            older = self._last_batches.get(producer.name)
            for state, applies in (
                (State.PRODUCERS_SECOND_BATCH, producer.sequence),
                (State.PRODUCERS_BATCH_IN_NEW_EPOCH, producer.epoch and older),
                (State.PRODUCERS_BATCHES_DIFFER_IN_AGE, older and older.at != batch.at),
                (
                    State.PRODUCERS_BATCHES_ACROSS_SEGMENTS,
                    older and older.records[0].offset < self.base_of(last),
                ),
            ):
                if applies:
                    self.hold(state, last)
            self._last_batches[producer.name] = batch
        if self._open.keys() - {batch.txn}:
            self.hold(State.WRITE_INSIDE_TRANSACTION, last)
        if batch.txn is not None:
            self._open.setdefault(batch.txn, []).append(batch)

    def ended(self, event: h.Ended, end: int) -> None:
        batches = self._open.pop(event.txn, None)
        if not batches:
            return
        first, last = batches[0].records[0].offset, batches[-1].records[-1].offset
        marker = end - 1 if event.marker is None else event.marker
        self.ended_txns.append((last, marker))
        if first < self.base_of(marker):
            across = State.COMMITTED_ACROSS_SEGMENTS, State.ABORTED_ACROSS_SEGMENTS
            self.hold(across[not event.commit], marker)
        if self._open:
            self.hold(State.ENDED_WHILE_ANOTHER_OPEN, marker)
        if producer := batches[0].options.producer:
            if self._outcomes.setdefault(producer.name, event.commit) != event.commit:
                self.hold(State.PRODUCER_COMMITTED_AND_ABORTED, marker)
            self._last_batches.pop(producer.name, None)
        if not event.commit:
            self._note_abort(event.txn, first, last, batches)
        self._overwriting.discard(event.txn)

    def _note_abort(self, txn: str, first: int, last: int, batches: Sequence[h.Appended]) -> None:
        records = sum(len(batch.records) for batch in batches)
        self._counts["aborts"] += 1
        aborts = self._counts["aborts"]
        if aborts > 1:
            self.hold(State.ABORTED_TWICE, self._last_aborted)
        else:
            self._first_aborted = first
        self._last_aborted = last
        for state, applies in (
            (State.ABORTED, True),
            (State.ABORTED_OVER_COMMITTED_VALUE, txn in self._overwriting),
            (State.OVER_32_ABORTS, aborts > 32),
            (State.OVER_100_ABORTS, aborts > 100),
            (State.OVER_100_ABORTED_RECORDS, records > 100),
            (State.OVER_1000_ABORTED_BATCHES, len(batches) > 1000),
            (State.OVER_1000_ABORTED_RECORDS, records > 1000),
        ):
            if applies:
                self.hold(state, last)

    def acted(self, actions: Iterable[Action], after: h.Snapshot) -> None:
        start = after.shape.start
        for action in actions:
            self._counts[action] += 1
            if state := _REPEATED.get((action, self._counts[action])):
                self.hold(state)
            if action in (Action.RESTART, Action.CRASH):
                self._counts["restarts"] += 1
                if self._counts["restarts"] > 4:
                    self.hold(State.OVER_4_RESTARTS)
            elif action is Action.WRITE_THAT_ROLLS:
                self.hold(State.ROLLED_BY_WRITE, self.bases[-1])
                if any(b.records[0].offset == self.bases[-1] for b in self._last_batches.values()):
                    self.hold(State.PRODUCERS_BATCH_ROLLED, self.bases[-1])
            elif action is Action.MERGE:
                if self._timed_at >= start:
                    self.drop(State.SEGMENT_WITHOUT_TIMESTAMPS)
                self.hold(State.MERGED, self.bases[-1] - 1)
            elif action is Action.TRIM:
                if self._trimmed_to > self.base_of(start):
                    self.hold(State.TRIMMED_TWICE_IN_ONE_SEGMENT, start)
                self._trimmed_to = start

    def waited(self, held: States) -> States:
        """Time has passed for a log in these states. Returns the states that this adds."""
        added = [State.TIME_PASSED_SINCE_WRITE]
        self.hold(State.TIME_PASSED_SINCE_WRITE, self._newest_at)
        if held >> State.TOMBSTONE_SURVIVED_PASS & 1:
            added.append(State.TIME_PASSED_SINCE_TOMBSTONES_PASS)
            self.hold(added[-1], self._held[State.TOMBSTONE_SURVIVED_PASS])
        return sum(1 << state for state in added)

    def passed(self) -> None:
        self._counts["passes"] += 1
        if (passes := self._counts["passes"]) > 4:
            self.hold(State.OVER_64_PASSES if passes > 64 else State.OVER_4_PASSES)

    def dated(self, record: h.Stored) -> h.Stored:
        """A record without a timestamp ages from when it was written."""
        written = self._untimed.get(record.offset)
        return record if written is None else record._replace(timestamp=written)

    def has_done(self, *actions: Action) -> bool:
        return any(self._counts[action] for action in actions)

    def is_superseded(self, record: h.Stored) -> bool:
        return self._latest.get(record.key, record).offset > record.offset

    def cleaned(self, lost: Collection[int], tombstones: Sequence[int], left: int) -> list[range]:
        """A pass has removed these offsets, and kept these. Returns the batches that it rewrote."""
        self._cleaned_to = self.bases[-1]
        if tombstones:
            self.hold(State.TOMBSTONE_SURVIVED_PASS, tombstones[-1])
        else:
            for state in _OF_WAITING_TOMBSTONES:
                self._held.pop(state, None)
        if not lost:
            return []
        for state in _AWAITING_PASS:
            self._held.pop(state, None)
        for base in self.bases:
            if base in lost or base - 1 in lost:
                self.hold(State.GAP_AT_SEGMENT_EDGE, base)
        for last, marker in self.ended_txns:
            if last in lost:
                self.hold(State.MARKER_WITHOUT_RECORDS, marker)
        for batch in self._last_batches.values():
            if gone := sum(record.offset in lost for record in batch.records[:MOST_RECORDS]):
                kinds = State.PRODUCERS_BATCH_PARTLY_CLEANED, State.PRODUCERS_BATCH_REMOVED
                self.hold(kinds[gone == len(batch.records)], batch.records[-1].offset)
        if len(lost) > 100 and left < 20:
            self.hold(
                (State.OVER_100_IN_A_GAP, State.OVER_1000_IN_A_GAP)[len(lost) > 1000], max(lost)
            )
        rewritten = [
            batch
            for batch in self._batches
            if 0 < sum(offset in lost for offset in batch[:MOST_RECORDS]) < len(batch)
        ]
        if rewritten:
            self.hold(State.BATCH_PARTLY_CLEANED, rewritten[-1][-1])
        return rewritten

    def current(self, snapshot: h.Snapshot) -> States:
        start, states = snapshot.shape.start, 0
        for state, until in self._held.items():
            if until >= start:
                states |= 1 << state
        for state in self._of_layout(snapshot):
            states |= 1 << state
        if self._open or self._last_batches:
            for state in self._of_clients(start):
                states |= 1 << state
        if snapshot.tiers:
            for state in self._of_tiers(start, *snapshot.tiers.bounds(start)):
                states |= 1 << state
        return states

    def in_active_segment(self) -> States:
        base = self.bases[-1]
        return sum(1 << state for state, at in self._held.items() if base <= at < FOR_GOOD)

    def is_at_expiry(self, producer: str, now: int) -> bool:
        """Whether the producer is about to expire, or is kept only by its open transaction."""
        batch = self._last_batches.get(producer)
        stamps = [record.timestamp for record in batch.records] if batch else [now]
        return now - min(stamps) >= PRODUCER_EXPIRY_MS - 1

    def _of_layout(self, snapshot: h.Snapshot) -> Iterable[State]:
        (start, end, _), records, bases = snapshot.shape, snapshot.full.records, self.bases
        if start == end > 0:
            yield State.EMPTIED
        elif bases[-1] == end > 0:
            yield State.ACTIVE_SEGMENT_EMPTY
        if start > bases[0]:
            if start > bases[-1]:
                yield State.START_INSIDE_ACTIVE_SEGMENT
            elif start not in bases:
                yield State.START_INSIDE_CLOSED_SEGMENT
            if len(bases) > 1 and start >= bases[1]:
                yield State.SEGMENT_BELOW_START
            if any(start in batch[1:] for batch in self._batches):
                yield State.START_INSIDE_BATCH
        if self._cleaned_to > start:
            if not records or records[0].offset > start:
                yield State.GAP_AT_START
            if end == self._cleaned_to and (not records or records[-1].offset < end - 1):
                yield State.GAP_AT_END
        if len(bases) > 2:
            yield State.SEVERAL_CLOSED_SEGMENTS
            if len(bases) > 32:
                yield State.OVER_100_SEGMENTS if len(bases) > 100 else State.OVER_32_SEGMENTS
        if len(records) > 100:
            yield State.OVER_1000_RECORDS if len(records) > 1000 else State.OVER_100_RECORDS

    def _of_clients(self, start: int) -> Iterable[State]:
        for batches in self._open.values():
            first = batches[0].records[0].offset
            if first < start:
                yield State.OPEN_BELOW_START
            if first < self.base_of(batches[-1].records[0].offset):
                yield State.OPEN_ACROSS_SEGMENTS
            elif first < self.bases[-1]:
                yield State.OPEN_IN_CLOSED_SEGMENT
        if self._overwriting:
            yield State.OPEN_OVER_COMMITTED_VALUE
        if len(self._open) > 1:
            yield State.OVER_32_OPEN if len(self._open) > 32 else State.TWO_OPEN
        for batch in self._last_batches.values():
            if batch.records[0].offset < start:
                yield State.PRODUCERS_BATCH_REMOVED
            elif batch.records[0].offset < self.bases[-1]:
                yield State.PRODUCERS_BATCH_IN_CLOSED_SEGMENT
            if batch.txn is not None:
                yield State.PRODUCERS_BATCH_IN_TRANSACTION
        if len(self._last_batches) > 1:
            yield State.OVER_32_PRODUCERS if len(self._last_batches) > 32 else State.TWO_PRODUCERS

    def _of_tiers(self, start: int, local_start: int, copied_end: int) -> Iterable[State]:
        if copied_end < self.bases[-1]:
            yield State.AWAITING_COPY
        if copied_end > local_start:
            yield State.IN_BOTH_TIERS
        if local_start > start:
            yield State.REMOTE_ONLY
            if start not in self.bases:
                yield State.START_INSIDE_REMOTE_SEGMENT
            if self._last_aborted >= start and self._first_aborted < local_start:
                yield State.ABORTED_IN_REMOTE_TIER
            later = bisect_right(self.bases, local_start - 1) - bisect_right(self.bases, start)
            if later:
                yield State.SEVERAL_REMOTE_ONLY
            if later >= 32:
                yield (State.OVER_32_REMOTE_SEGMENTS, State.OVER_100_REMOTE_SEGMENTS)[later >= 100]


def _kind_of_unordered(options: BatchOptions) -> State:
    """A log finds a batch's greatest timestamp in another way for each."""
    if options.unset_max_timestamp:
        return State.NEWEST_INSIDE_BATCH_WITHOUT_MAX
    compressed = options.codec != "none"
    return State.NEWEST_INSIDE_COMPRESSED_BATCH if compressed else State.NEWEST_INSIDE_BATCH
