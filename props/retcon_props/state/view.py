"""One snapshot of one replica, held against the ledger: what is there, and what has gone."""

from bisect import bisect_left
from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from msgspec.structs import replace

from retcon_props import history as h
from retcon_props import replication
from retcon_props.causes import Cause, Violation
from retcon_props.lazy import lazy
from retcon_props.state.config_periods import ConfigPeriod
from retcon_props.state.ledger import Ledger, Write
from retcon_props.state.replica import Replica

# A cause names the first of these that happened since the previous snapshot. The disruptions
# come before all else, and on a log that works in the background only they can be told apart.
DISRUPTIONS: Mapping[type[h.Event], str] = {
    h.Crashed: "crash",
    h.Restarted: "restart",
    replication.Stalled: "stall",
    replication.CameBack: "return",
}
STEPS: Mapping[type[h.Event], str] = {
    h.Cleaned: "clean",
    h.Retained: "retain",
    h.Trimmed: "delete-records",
    h.Ended: "end-txn",
    h.Configured: "configure",
    h.Rolled: "roll",
    h.Appended: "append",
    h.Rejected: "append",
}


class UnexpectedRecord(NamedTuple):
    """A record that was read, and is not what was acknowledged at its offset."""

    record: h.Stored
    acknowledged: Write | None
    """What belongs at that offset."""
    moved: Write | None
    """A write with its key and value that is missing from its own offset."""


class View:
    """What a guarantee is given. It covers all that happened since the previous snapshot.

    Where the log has only grown, `reads` leaves out the records that were judged before.
    """

    def __init__(self, ledger: Ledger, replica: Replica, snapshot: h.Snapshot) -> None:
        self.ledger = ledger
        self.replica = replica
        self.snapshot = snapshot
        self.shape = snapshot.shape
        self.before = before = replica.before
        self.events = replica.events
        self.batches = replica.batches
        self._grown = snapshot.extends and before.present is not None
        self.present = {} if before.present is None else before.present
        """The writes that the full read showed, by the offset they were acknowledged at."""
        if not self._grown:
            self.present.clear()
        self.unexpected: list[UnexpectedRecord] = []
        self.returned: list[Write] = []
        """The writes that an earlier snapshot had found gone."""
        self.forgotten: list[h.Stored] = []
        """The records read at offsets which the ledger knows only to have been empty."""
        known = len(before.snapshot.full.records) if self._grown else 0
        if new := snapshot.full.records[known:]:
            self._identify(new)
        self.cleanable: dict[int, list[Write]] = {}
        """The progress checks keep here what is cleanable at a given time."""
        self.lost: list[Write] = []
        """The writes that this snapshot is the first to miss."""
        if len(self.present) - len(self.returned) < len(replica.live) and self._read_is_whole():
            self.lost = [w for offset, w in replica.live.items() if offset not in self.present]

    @property
    def is_unchanged(self) -> bool:
        """It shows just what the previous one did, and nothing was written that it should show."""
        now, then = self.snapshot, self.before.snapshot
        return (
            self._grown
            and not (now.probes or self.lost or self.batches)
            and self.ledger.bytes_written == self.before.bytes_written
            and h.Ended not in self.events
            and now.shape.end == then.shape.end
            and _is_as_long(now.full, then.full)
            and _is_as_long(now.committed, then.committed)
        )

    @lazy
    def reads(self) -> list[h.Read]:
        now, then = self.snapshot, self.before.snapshot
        whole = [now.full, now.committed] if now.committed else [now.full]
        if self._grown:  # The last record that was judged stays, to be compared with the next.
            whole = [
                replace(read, records=read.records[max(len(old.records) - 1, 0) :])
                for read, old in zip(whole, (then.full, then.committed), strict=False)
                if old
            ]
        return [*whole, *now.probes]

    @lazy
    def periods(self) -> Sequence[ConfigPeriod]:
        return self.ledger.periods[self.before.period :]

    @lazy
    def readable(self) -> list[Write]:
        """The case's own records that are there, in order."""
        present = self.present
        return [write for offset in sorted(present) if not (write := present[offset]).hidden]

    @lazy
    def replayed(self) -> dict[bytes | None, Write]:
        """The last committed record of each key that is there."""
        return {w.record.key: w for w in self.readable if w.committed}

    @lazy
    def lost_values(self) -> dict[bytes | None, Write]:
        """The last committed value of each key that this snapshot is the first to miss."""
        return {w.record.key: w for w in self.lost if w.committed and not w.is_tombstone}

    @lazy
    def hidden_from_committed(self) -> list[Write]:
        """Committed records that are there, before any open transaction, yet not read committed."""
        if self.snapshot.committed is None:
            return []
        records, stable = self.snapshot.committed.records, self.ledger.first_unstable()
        if self._grown:
            records = records[position(records, self.before.stable) :]
            unjudged = self.ledger.writes_in(self.before.stable, stable)
            due = [w for w in unjudged if self.present.get(w.offset) is w and not w.hidden]
        else:
            due = [write for write in self.readable if write.offset < stable]
        shown = {record.offset for record in records}
        shown |= {each.moved.offset for each in self.unexpected if each.moved}
        return [write for write in due if write.committed and write.offset not in shown]

    @lazy
    def compacted_until(self) -> int | None:
        """The last moment at which the policy allowed compaction; None if it never did."""
        for period in reversed(self.periods):
            if period.settings.compacts:
                return period.until
        return None

    @lazy
    def active_from(self) -> int:
        """The offset from which records are surely in the active segment."""
        if h.PowerLost in self.events:  # It may have undone the roll that came before a pass.
            return self.ledger.end
        if not self.ledger.opened.segmented:
            return max(self.ledger.end, self.shape.end)
        if not self.shape.segments:
            return self.replica.active.first_offset(self.snapshot.at.latest)
        base, earlier = self.shape.segments[-1].base, self.before.snapshot.shape
        if earlier.segments and self.shape.start < base < earlier.end:
            # No roll begins a segment among old records: this is the same one, rewritten.
            return min(base, earlier.segments[-1].base)
        return base

    @lazy
    def oldest_lost(self) -> dict[Write, int]:
        """For each lost write, the oldest timestamp among it and the later ones."""
        lost = sorted(self.lost, key=lambda write: -write.offset)
        stamps = (write.stamp.earliest if write.stamp else 0 for write in lost)
        return dict(zip(lost, accumulate(stamps, min), strict=True))

    def uncommitted_successor(self, write: Write) -> Write | None:
        """A later record of its key that is open or aborted."""
        later = self._last_uncommitted.get(write.record.key)
        return later if later and later.offset > write.offset else None

    @lazy
    def _last_uncommitted(self) -> dict[bytes | None, Write]:
        if self.snapshot.committed is None:
            return {}
        return {w.record.key: w for w in self.ledger.writes if not w.committed}

    def retention_passed(self, write: Write) -> bool:
        """Whether a retention check that the harness asked for left the start beyond it."""
        check = self.events.get(h.Retained)
        if not isinstance(check, h.Retained) or self.ledger.opened.background:
            return False
        return write.offset < (self.shape.start if check.start is None else check.start)

    def only(self, kind: type[h.Event]) -> bool:
        """Whether that kind of step, and nothing else, can have changed the log."""
        changes = self.events.keys() - {h.MarkersListed, h.LookedUp}
        return changes == {kind} and not self.ledger.opened.background

    def step(self, likeliest: type[h.Event] | None = None) -> str:
        """The kind of step that a cause names. `likeliest` goes first among the ordinary ones."""
        for kind, word in DISRUPTIONS.items():
            if kind in self.events:
                return word
        if self.ledger.opened.background:
            return "background"
        kinds = (likeliest, *STEPS) if likeliest else STEPS
        return next((STEPS[kind] for kind in kinds if kind in self.events), "read")

    def violation(
        self, rule: str, subject: Hashable, message: str, offsets: tuple[int, ...] = ()
    ) -> Violation:
        cause = Cause.of(rule, "", self.step(), self.ledger.settings.policy)
        return Violation.of(cause, message, offsets)._replace(subject=subject)

    def about(self, rule: str, write: Write, message: str, step: str = "") -> Violation:
        """A violation that concerns one acknowledged record."""
        cause = Cause.of(rule, write.kind, step or self.step(), self.ledger.settings.policy)
        return Violation.of(cause, message, (write.offset,))._replace(subject=write.offset)

    def _identify(self, records: Sequence[h.Stored]) -> None:
        by_offset, live, present = self.ledger.by_offset, self.replica.live, self.present
        unmatched = []
        as_sent = not self.ledger.ever_restamped
        for record in records:
            offset = record[0]
            write = by_offset.get(offset)
            if write and (
                (as_sent and record == write.record) or not self.alteration(write, record)
            ):
                if offset not in live and offset not in present:
                    self.returned.append(write)
                present[write.offset] = write
            elif self.ledger.has_forgotten(offset):
                self.forgotten.append(record)
            else:
                unmatched.append(record)
        if unmatched:
            self._match_by_content(unmatched)

    def _match_by_content(self, records: list[h.Stored]) -> None:
        live = self.replica.live
        missing: dict[tuple[bytes | None, bytes | None], deque[Write]] = defaultdict(deque)
        for offset, write in live.items():
            if offset not in self.present:
                missing[write.record.key, write.record.value].append(write)
        for record in records:
            here = self.ledger.by_offset.get(record.offset)
            alike = missing[record.key, record.value]
            has_moved = alike and not self._is_damaged(record, here, alike[0])
            moved = alike.popleft() if has_moved else None
            self.unexpected.append(UnexpectedRecord(record, here, moved))
            # A record that is damaged or misplaced is reported as that, and not as lost too.
            if found := moved or live.get(record.offset):
                self.present[found.offset] = found

    def _is_damaged(self, record: h.Stored, here: Write | None, twin: Write) -> bool:
        """Whether the record is more likely `here`, changed, than an equal write that has moved."""
        if here is None:
            return False
        if here.record.key != record.key:
            return here.record.value == record.value and twin.record.key is None
        return here.record.value == record.value or self.ledger.successor(twin) is not None

    def alteration(self, write: Write, record: h.Stored) -> str | None:
        """The first field in which the record that was read differs from the write."""
        _, key, value, timestamp, headers = record
        sent, opened = write.record, self.ledger.opened
        if key != sent.key:
            return "key"
        if value != sent.value:
            return "value"
        if headers != sent.headers and opened.stores_headers:
            return "headers"
        earliest, latest = write.stamp or (h.NO_TIMESTAMP, h.NO_TIMESTAMP)
        if not earliest <= timestamp <= latest and opened.stores_timestamps:
            return "timestamp"
        return None

    def _read_is_whole(self) -> bool:
        """False if the full read broke off, and so says nothing of what has gone."""
        full = self.snapshot.full
        if full.out_of_range is not None and full.out_of_range < self.shape.end:
            return False
        last = max(map(h.OFFSET, full.records), default=full.offset - 1)
        return not any(read.records and read.records[-1].offset > last for read in self.reads[1:])


def _is_as_long(read: h.Read | None, other: h.Read | None) -> bool:
    if read is None or other is None:
        return read is other
    return len(read.records) == len(other.records) and read.out_of_range == other.out_of_range


position: Callable[[Sequence[h.Stored], int], int] = partial(bisect_left, key=h.OFFSET)
"""Where the first record at or after an offset is among records in order."""
