"""What was written to a log, whichever replica holds it: batches, transactions and settings."""

from bisect import bisect_left
from collections.abc import Container, Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import Literal, NamedTuple

from msgspec import Struct

from retcon_props import history as h
from retcon_props import replication
from retcon_props.settings import Settings
from retcon_props.sizes import FRAMING, most_bytes
from retcon_props.state.config_periods import ConfigPeriod, ConfigPeriods
from retcon_props.wording import show_record

_OFFSET = attrgetter("offset")
_FIRST_OFFSET = attrgetter("first_offset")
_WITHOUT_EFFECT = frozenset({h.Snapshot, h.Cleaned, h.Retained, h.MarkersListed})
"""These are two events in three."""


@dataclass(slots=True, eq=False)
class Txn:
    name: str
    first_offset: int
    committed: bool | None = None
    """None while it is open."""


class Write(Struct, eq=False, gc=False):
    """A record that the log has stored, or a transaction's marker."""

    offset: int
    record: h.Stored
    at: h.Span
    stamp: h.Span | None
    """Bounds on the timestamp from which its age counts; None if it has none."""
    period: int
    bytes_before: int
    """At most this much was written before its batch."""
    txn: Txn | None = None
    hidden: bool = False
    """Filler and markers take room and have an age, but nothing is promised of them."""

    @property
    def committed(self) -> bool:
        return self.txn is None or self.txn.committed is True

    @property
    def aborted(self) -> bool:
        return self.txn is not None and self.txn.committed is False

    @property
    def is_tombstone(self) -> bool:
        return self.record.key is not None and self.record.value is None

    @property
    def kind(self) -> str:
        """The kind of record, as a cause names it."""
        key, value = self.record.key, self.record.value
        if not self.committed:
            return "aborted-write" if self.aborted else "open-write"
        if not key:
            return "no-key" if key is None else "empty-key"
        return "tombstone" if value is None else "value" if value else "empty-value"

    def __str__(self) -> str:
        return f"{show_record(self.record)} (offset {self.offset})"


class Marker(NamedTuple):
    write: Write
    txn: Txn
    writes: Sequence[Write]
    """The transaction's records."""


class SentBatch(Struct, eq=False, gc=False):
    outcome: Literal["acknowledged", "refused", "unknown"]
    """It is unknown if the log gave no answer. `writes` then has what a read found of it."""
    records: Sequence[h.Record | h.Stored]
    writes: Sequence[Write]
    end_before: int
    lacks_key: bool = False
    """A record has no key, though the policy needs one."""
    reuses_offset: bool = False
    missing: int = 0
    """How many more records it had, if only a part of it was stored."""
    singly: bool = False
    """It stands for a row of batches of one record each."""


class Ledger:
    def __init__(self, opened: h.Opened) -> None:
        self.opened = opened
        self._config = dict(opened.config)
        self.periods = ConfigPeriods()
        self.ever_compacted = self.ever_restamped = self.lag_was_raised = False
        self._begin_period(opened.at.latest)
        self.batches: list[SentBatch] = []
        """Each batch that was sent."""
        self.writes: list[Write] = []
        """The records of those batches that were stored, and the markers, in offset order."""
        self.by_offset: dict[int, Write] = {}
        """The records alone."""
        self.had_null_value = False
        """Until then, no check need look for a tombstone."""
        self.latest: dict[bytes | None, Write] = {}
        """Each key's latest committed record."""
        self.open_txns: dict[str, Txn] = {}
        self.open_writes: dict[str, list[Write]] = {}
        self.markers: dict[int, Marker] = {}
        self.unmarked: list[Sequence[Write]] = []
        """The records of each transaction ended since the last snapshot, with no marker known."""
        self.end = opened.shape.end
        """No acknowledged offset, and no end that the log has shown, is beyond this."""
        self.bytes_written = 0
        self.trimmed_before = opened.shape.start
        """The start that delete-records has asked for."""
        self.flushed_start, self.flushed_end = opened.shape.start, opened.shape.end
        """How far acknowledged requests had moved the start and the end at the last flush."""
        self._acknowledged_start = opened.shape.start
        self._open_at_flush: set[Txn] = set()
        self._ended_unanswered: set[Txn] = set()
        self.away: int | None = None
        """The replica that is out of sync."""
        self.forgotten_before = 0
        """Below this offset, only the writes that some replica still holds are known."""

    def _begin_period(self, now: int) -> None:
        settings = Settings.of(self._config)
        if self.periods and settings.min_lag_ms > self.periods[-1].settings.min_lag_ms:
            self.lag_was_raised = True
        self.settings = settings
        self.periods.append(ConfigPeriod(settings, now))
        self.ever_compacted |= settings.compacts
        self.ever_restamped |= settings.log_append_time

    def enter(self, event: h.Event) -> None:
        self.periods[-1].until = event.at.latest
        if type(event) is h.Appended:
            self._append(event)
        elif type(event) not in _WITHOUT_EFFECT:
            self._note(event)

    def _note(self, event: h.Event) -> None:
        match event:
            case h.Rejected():
                lacks_key = self.settings.compacts and any(r.key is None for r in event.records)
                self.batches.append(SentBatch("refused", event.records, (), self.end, lacks_key))
            case h.Unacknowledged():  # No read has found it, but what is left of it may take room.
                self.batches.append(SentBatch("unknown", event.records, (), self.end))
                self.bytes_written += sum(map(most_bytes, event.records))
            case h.Ended():
                self._end_txn(event)
            case h.Configured():
                self._config.update(event.config)
                for name in event.unset:
                    self._config.pop(name, None)
                self._begin_period(event.at.latest)
            case h.Skipped():
                self._add_hidden(event.end - 1, event.at)
            case replication.WentAway():
                self.away = event.replica
            case replication.CameBack():
                self.away = None
            case h.Trimmed():
                self.trimmed_before = max(self.trimmed_before, event.before)
                if not event.unanswered:
                    self._acknowledged_start = max(self._acknowledged_start, event.before)
            case h.Flushed():
                self.flushed_start = min(self._acknowledged_start, self.trimmed_before)
                self.flushed_end = max(self.flushed_start, self._acknowledged_end())
                self._open_at_flush = {*self.open_txns.values(), *self._ended_unanswered}

    def _acknowledged_end(self) -> int:
        """A flush promises nothing for a write that was stored but never acknowledged."""
        unanswered = {w for b in self.batches if b.outcome == "unknown" for w in b.writes}
        unanswered.update(m.write for m in self.markers.values() if m.txn in self._ended_unanswered)
        last = next((write for write in reversed(self.writes) if write not in unanswered), None)
        return last.offset + 1 if last else self.opened.shape.end

    def forget(self, before: int, held: Container[int]) -> None:
        """Drops the writes below that offset which are not held, and the keys that go with them."""
        self.forgotten_before = before
        self.batches = [batch for batch in self.batches if batch.end_before >= before]
        self.writes = [w for w in self.writes if w.offset >= before or w.offset in held]
        self.by_offset = {w.offset: w for w in self.writes if w.offset in self.by_offset}
        self.markers = {at: marker for at, marker in self.markers.items() if at in held}
        keys = {write.record.key for write in self.writes}
        self.latest = {key: write for key, write in self.latest.items() if key in keys}

    def has_forgotten(self, offset: int) -> bool:
        return offset < self.forgotten_before and offset not in self.by_offset

    def writes_in(self, first: int, end: int) -> Sequence[Write]:
        """Those with offsets from `first` up to `end`, gone or not."""
        writes = self.writes
        return writes[
            bisect_left(writes, first, key=_OFFSET) : bisect_left(writes, end, key=_OFFSET)
        ]

    def successor(self, write: Write) -> Write | None:
        """The latest committed record of its key, if that is a later one."""
        key = write.record.key
        latest = None if key is None else self.latest.get(key)
        return latest if latest and latest.offset > write.offset else None

    def is_latest(self, write: Write) -> bool:
        return write.record.key is not None and self.latest.get(write.record.key) is write

    def unflushed_ends(self) -> dict[Txn, set[int]]:
        """The transactions that have ended since the last flush, with their records' offsets."""
        ends: dict[Txn, set[int]] = {}
        for write in self.writes:
            txn = write.txn
            if txn and (txn in self._open_at_flush or txn.first_offset >= self.flushed_end):
                ends.setdefault(txn, set()).add(write.offset)
        return {txn: offsets for txn, offsets in ends.items() if txn.committed is not None}

    def first_unstable(self) -> int:
        """The first offset of the oldest open transaction; the end if there is none."""
        return min(map(_FIRST_OFFSET, self.open_txns.values())) if self.open_txns else self.end

    def _append(self, event: h.Appended) -> None:
        txn = None
        if event.txn is not None:
            txn = self.open_txns.setdefault(event.txn, Txn(event.txn, event.records[0].offset))
        stamped_by_log = self.settings.log_append_time or not self.opened.stores_timestamps
        at, period = event.at, len(self.periods) - 1
        writes: list[Write] = []
        batch = SentBatch("acknowledged", event.records, writes, self.end, singly=event.singly)
        bytes_before = self.bytes_written
        for record in event.records:
            offset, key, value, timestamp, _ = record
            if value is None:
                self.had_null_value = True
            stamp: h.Span | None = at
            if not stamped_by_log and not at[0] == timestamp == at[1]:
                stamp = None if timestamp == h.NO_TIMESTAMP else h.Span(timestamp, timestamp)
            if event.singly:
                bytes_before = self.bytes_written
            write = Write(offset, record, at, stamp, period, bytes_before, txn, event.filler)
            writes.append(write)
            self.by_offset[offset] = write
            self.bytes_written += most_bytes(record)
            if offset >= self.end:
                self.end = offset + 1
            else:
                batch.reuses_offset = True
            if key is None:
                batch.lacks_key = self.settings.compacts
            elif not txn and self.latest.get(key, write).offset <= offset:
                self.latest[key] = write
        if txn:
            self.open_writes.setdefault(txn.name, []).extend(writes)
        if event.unanswered:
            batch.outcome, batch.missing = "unknown", event.unanswered - len(writes)
        self.writes += writes
        self.batches.append(batch)

    def _end_txn(self, event: h.Ended) -> None:
        if event.txn not in self.open_txns:  # None of its unacknowledged batches landed.
            return
        txn, writes = self.open_txns.pop(event.txn), self.open_writes.pop(event.txn)
        txn.committed = event.commit
        if event.unanswered:
            self._ended_unanswered.add(txn)
        for write in writes if event.commit else ():
            key = write.record.key
            if key is not None and self.latest.get(key, write).offset <= write.offset:
                self.latest[key] = write
        if event.marker is not None:
            marker = self._add_hidden(event.marker, event.at)
            self.markers[event.marker] = Marker(marker, txn, writes)
        else:
            self.unmarked.append(writes)

    def _add_hidden(self, offset: int, at: h.Span) -> Write:
        """A marker or an empty batch, which the log has stamped itself."""
        record, period = h.Stored(offset, None, None, at.latest), len(self.periods) - 1
        write = Write(offset, record, at, at, period, self.bytes_written, hidden=True)
        self.writes.append(write)
        self.bytes_written += FRAMING
        self.end = max(self.end, offset + 1)
        return write
