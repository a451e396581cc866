"""Which records must still be in the active segment of a log that shows no segments."""

from retcon_props import history as h
from retcon_props.settings import INT32_MAX
from retcon_props.state.ledger import Ledger

TIME_INDEX_ENTRY_BYTES = 12
UNSTAMPED = h.Span(h.NO_TIMESTAMP, h.NO_TIMESTAMP)


class ActiveSegment:
    """A plain bound on bytes and time since the last roll, not a model of rolling."""

    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._base = self._first = ledger.opened.shape.end
        self._bytes_before = self._counted = self._writes_before = self._period = 0
        self._oldest = self._newest = ledger.opened.at.earliest

    def roll(self) -> None:
        ledger = self._ledger
        if ledger.writes:
            self._base = self._first = ledger.end
            self._bytes_before = ledger.bytes_written
            self._counted = self._writes_before = len(ledger.writes)
            # Rolling an empty segment does nothing, so it may be as old as the last write.
            self._oldest = self._newest = ledger.writes[-1].at.earliest
            self._period = ledger.writes[-1].period

    def may_have_rolled(self) -> None:
        self._first = self._ledger.end

    def count_writes(self) -> None:
        writes = self._ledger.writes
        for write in writes[self._counted :]:
            stamp = write.stamp or UNSTAMPED
            self._oldest = min(self._oldest, stamp.earliest)
            self._newest = max(self._newest, stamp.latest)
        self._counted = len(writes)

    def recount(self) -> None:
        """The ledger has forgotten some writes, all of which had been counted."""
        forgotten = self._counted - len(self._ledger.writes)
        self._counted -= forgotten
        self._writes_before -= forgotten

    def first_offset(self, now: int) -> int:
        ledger = self._ledger
        self.count_writes()
        # A segment may keep the limits with which it was begun, as Kafka's index does.
        least, period = ledger.periods.least, self._period
        entries = least("index_bytes", period) // TIME_INDEX_ENTRY_BYTES
        roll_was_due = (
            ledger.bytes_written - self._bytes_before >= least("segment_bytes", period)
            or max(self._newest, now) - self._oldest >= least("roll_ms", period)
            or self._counted - self._writes_before + 1 >= entries
            or ledger.end - self._base > INT32_MAX
        )
        return ledger.end if roll_was_due else self._first
