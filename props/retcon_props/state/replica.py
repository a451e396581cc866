"""What one replica holds, and what has happened to it. A log on one machine has just one."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from retcon_props import history as h
from retcon_props import replication
from retcon_props.state.active_segment import ActiveSegment
from retcon_props.state.ledger import Ledger, SentBatch, Txn, Write

# Some logs roll at each of these. Kafka rolls before it notices that a batch is a retry.
_MAY_ROLL = (h.Restarted, h.Trimmed, h.Retried, h.Concurrent, replication.CameBack)
_NO_EFFECT = frozenset({h.Cleaned, h.Retained, h.MarkersListed})
"""They are half of all events."""


class Roll(NamedTuple):
    """A segment boundary that the harness asked for."""

    offset: int
    bytes_before: int
    by_overflow: bool


class Before(Struct, frozen=True, gc=False):
    """How things stood at the replica's previous snapshot."""

    snapshot: h.Snapshot
    bytes_written: int
    period: int
    """The first whose settings may have acted since."""
    stable: int
    """The first offset of the oldest open transaction, or else the end."""
    present: dict[int, Write] | None
    """The writes that it showed. None if the next snapshot must be judged from scratch."""


class Replica:
    def __init__(self, ledger: Ledger, number: int) -> None:
        """A replica that is added late has to account for all that was ever written."""
        opened = ledger.opened
        self._ledger = ledger
        self.number = number
        self.live = dict(ledger.by_offset)
        """The records that none of its snapshots has found missing."""
        self.markers = dict(ledger.markers)
        """By offset, the markers that none of its listings has found missing."""
        self.missed: list[int] = []
        """What the leader had cleaned away before this replica could copy it."""
        self.rolls: list[Roll] = []
        self.active = ActiveSegment(ledger)
        self.retained_before = opened.shape.start
        """The last start offset that it showed beyond what delete-records had asked for."""
        self.value_seen_at: dict[bytes | None, int] = {}
        """When a committed value of the key, now gone, was last read."""
        self.txn_seen_at: dict[Txn, int] = {}
        """When a record of the transaction, now gone, was last read."""
        self.cleanable_at: dict[Write, int] = {}
        """For a tombstone, the end of the first settle at which it was cleanable."""
        self.lost_successors: dict[Write, Write] = {}
        """For a key's latest record, the later one that a loss of power has just taken."""
        self.end_at: dict[type[h.Event], int] = {}
        """Where the log ended at the last event of each kind, other than an append."""
        self.last_read: replication.ReplicaView | None = None
        """What it showed when the replicas were last compared."""

        empty = h.Snapshot(opened.at, opened.shape, h.Read(opened.shape.start, []))
        self.before = Before(empty, 0, 0, opened.shape.end, None)
        self._period_at_snapshot = 0
        # These three are about the time since then.
        self.events: dict[type[h.Event], h.Event] = {}
        """The last event of each kind."""
        self.batches: list[SentBatch] = []
        self.overlaps: list[h.OverlappingRead | h.OverlappingShape] = []

    def note(self, event: h.Event) -> None:
        """The ledger has entered the event already."""
        kind, ledger = type(event), self._ledger
        if kind is h.Appended:
            self.batches.append(batch := ledger.batches[-1])
            live = self.live
            for write in batch.writes:
                live[write.offset] = write
        elif isinstance(event, (h.OverlappingRead, h.OverlappingShape)):
            self.overlaps.append(event)
            return
        else:
            self.end_at[kind] = ledger.end
            if kind not in _NO_EFFECT:
                self._apply(event)
        self.events[kind] = event

    def _apply(self, event: h.Event) -> None:
        ledger = self._ledger
        match event:
            case h.Rolled() if ledger.away != self.number:  # It copies the records later.
                self.rolls.append(Roll(ledger.end, ledger.bytes_written, event.by_overflow))
                self.active.roll()
            case h.Rejected():
                self.batches.append(ledger.batches[-1])
            case h.Ended() if event.marker in ledger.markers:
                self.markers[event.marker] = ledger.markers[event.marker]
            case replication.CameBack() if event.replica == self.number:
                self.missed += event.missed
                for offset in event.missed:
                    self.markers.pop(offset, None)
        if isinstance(event, _MAY_ROLL):
            self.active.may_have_rolled()

    def note_lost(self, lost: Sequence[Write]) -> None:
        """A tombstone and a marker must outlast the last read of the records that they end."""
        before = self.before
        for write in lost:
            if write.bytes_before < before.bytes_written:  # It was there to be read.
                if write.record.value is not None and write.committed:
                    self.value_seen_at[write.record.key] = before.snapshot.at.earliest
                if write.txn:
                    self.txn_seen_at[write.txn] = before.snapshot.at.earliest

    def move_on(self, snapshot: h.Snapshot, present: dict[int, Write] | None) -> None:
        """The snapshot has been judged, and becomes the previous one."""
        ledger, period = self._ledger, len(self._ledger.periods) - 1
        if snapshot.shape.start > ledger.trimmed_before:
            self.retained_before = snapshot.shape.start
        # Work that a background log began under the old settings may show a snapshot late.
        first = self._period_at_snapshot if ledger.opened.background else period
        stable = ledger.first_unstable()
        self.before = Before(snapshot, ledger.bytes_written, first, stable, present)
        self._period_at_snapshot, self.events, self.batches, self.overlaps = period, {}, [], []

    def forget(self) -> None:
        """Drops what it knows of the writes that the ledger has just forgotten."""
        writes = self._ledger.writes
        keys, txns = {w.record.key for w in writes}, {m.txn for m in self.markers.values()}
        txns.update(self._ledger.open_txns.values())
        self.value_seen_at = {key: at for key, at in self.value_seen_at.items() if key in keys}
        self.txn_seen_at = {txn: at for txn, at in self.txn_seen_at.items() if txn in txns}
        self.cleanable_at = {w: at for w, at in self.cleanable_at.items() if w.offset in self.live}
        self.active.recount()
