"""Names what a pass of the cleaner did, and notes the states that it left.

Only a `settle` obliges a log to remove, so only there does a limit count as passed.
"""

from collections.abc import Iterator, Sequence

from retcon.coverage.model import Action, State
from retcon.coverage.states import MOST_RECORDS, LogStates
from retcon_props import history as h
from retcon_props import steps as s
from retcon_props.settings import Settings

UNREACHED_RATIO = 0.99


class Passes:
    def __init__(self, states: LogStates) -> None:
        self._states = states
        self._met: dict[int, int] = {}
        """When a pass first met each tombstone and marker, which is when its retention began."""
        self.limits_from = 0
        """A record below this offset was written under other limits, and may go by those."""

    def actions(
        self,
        step: s.Clean | s.Settle,
        settings: Settings,
        lost: Sequence[h.Stored],
        after: h.Snapshot,
    ) -> Iterator[Action]:
        states, now = self._states, after.at.earliest
        left = after.full.records[:MOST_RECORDS]
        closed = [record for record in left if record.offset < states.bases[-1]]
        stale = [record for record in closed if states.is_superseded(record)]
        if stale:
            states.hold(State.PASS_HELD_BACK, stale[-1].offset)
        if step.force or lost:
            yield from self._note_pass(settings, set(map(h.OFFSET, lost)), closed, now)
            young = now - settings.min_lag_ms + 1
            if any(r.timestamp == young and r.offset >= self.limits_from for r in stale):
                yield Action.KEPT_AT_MIN_LAG
        yield Action.COMPACTION if lost else Action.IDLE_PASS
        if lost and type(step) is s.Settle:
            yield from self._obliged(step, settings, lost, after)

    def _note_pass(
        self, settings: Settings, lost: set[int], closed: Sequence[h.Stored], now: int
    ) -> Iterator[Action]:
        states = self._states
        tombstones = [record.offset for record in closed if record.value is None]
        markers = [marker for _, marker in states.ended_txns if marker < states.bases[-1]]
        waited = {at: now - self._met.setdefault(at, now) for at in (*tombstones, *markers)}
        if any(
            ms == settings.delete_retention_ms - 1 and at >= self.limits_from
            for at, ms in waited.items()
        ):
            yield Action.TOMBSTONE_KEPT_AT_LIMIT
        for marker in markers:
            if waited[marker] >= settings.delete_retention_ms:
                states.hold(State.MARKER_PAST_RETENTION, marker)
        for batch in states.cleaned(lost, tombstones, len(closed)):
            yield Action.BATCH_REWRITE
            if any(waited[at] and at in batch for at in tombstones):
                states.hold(State.WAITING_TOMBSTONE_REWRITTEN, batch[-1])

    def _obliged(
        self, step: s.Settle, settings: Settings, lost: Sequence[h.Stored], after: h.Snapshot
    ) -> Iterator[Action]:
        now = after.at.earliest
        ages = {now - record.timestamp for record in (*lost, *after.full.records[:MOST_RECORDS])}
        if settings.min_lag_ms and settings.min_lag_ms in ages:
            yield Action.GONE_PAST_MIN_LAG
        if not step.force:
            yield Action.UNFORCED_COMPACTION
            if settings.max_lag_ms + 1 in ages and settings.dirty_ratio >= UNREACHED_RATIO:
                yield Action.GONE_PAST_MAX_LAG
        due = now - settings.delete_retention_ms - 1
        if any(
            self._met.get(r.offset) == due and r.offset >= self.limits_from
            for r in lost
            if not self._states.is_superseded(r)
        ):
            yield Action.TOMBSTONE_GONE
