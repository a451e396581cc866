"""Bounds on the bytes that a log held, for telling whether retention.bytes was passed."""

from bisect import bisect_right
from itertools import accumulate

from retcon_props import history as h
from retcon_props.lazy import lazy
from retcon_props.state.ledger import Write
from retcon_props.state.view import View

STAMP_BYTES = 10
"""The most by which a rewrite with a tombstone's deadline can grow a record."""


class HeldBytes:
    def __init__(self, view: View) -> None:
        self._view = view
        self._ledger = view.ledger
        self._earlier = view.before.snapshot.shape

    def from_segment_of(self, write: Write) -> int:
        """The most that the log can have held, from the write's segment to its end."""
        view, ledger, earlier = self._view, self._ledger, self._earlier
        if earlier.segments:
            if view.compacted_until is not None and not view.only(h.Retained):
                # Its segment may have been merged meanwhile.
                return self._tail_bytes[0] + STAMP_BYTES * len(view.replica.live)
            index = bisect_right(earlier.segments, write.offset, key=lambda s: s.base) - 1
            return self._tail_bytes[max(index, 0)]
        outside = self._bytes_retired
        # Unless compaction has merged them, segments end at each roll, and within their size.
        if ledger.opened.segmented and not ledger.ever_compacted:
            rolls = view.replica.rolls
            if index := bisect_right(rolls, write.offset, key=lambda roll: roll.offset):
                outside = max(outside, rolls[index - 1].bytes_before)
            outside = max(outside, write.bytes_before - ledger.periods.greatest("segment_bytes"))
        return ledger.bytes_written - outside

    @lazy
    def _tail_bytes(self) -> list[int]:
        """For each segment of the previous snapshot: it, those after it, and all written since."""
        view = self._view
        grown = self._ledger.bytes_written - view.before.bytes_written
        earlier = self._earlier.segments or ()
        newest = max(self._earlier.end, earlier[-1].base + 1)
        grown += sum(s.bytes for s in view.shape.segments or () if s.base >= newest)
        return list(accumulate((s.bytes for s in reversed(earlier)), initial=grown))[:0:-1]

    @lazy
    def _bytes_retired(self) -> int:
        """What earlier retention has freed. Bytes that were only trimmed may still count."""
        start, ledger = self._earlier.start, self._ledger
        if start <= ledger.trimmed_before:
            return 0
        kept = ledger.writes_in(start, ledger.end)
        return kept[0].bytes_before if kept else 0
