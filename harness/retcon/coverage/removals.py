"""Names what a step of cleaning or retention did, from the log before and after it."""

from collections.abc import Iterator, Sequence

from retcon.coverage.model import Action
from retcon.coverage.states import LogStates
from retcon_props import history as h
from retcon_props import steps as s
from retcon_props.settings import Settings

LEAST_SIZE_LIMIT = 500
"""Under a smaller one, a log's own way of counting bytes would decide what the step tests."""


class Removals:
    def __init__(self, states: LogStates) -> None:
        self._states = states
        self._passes: set[int] = set()
        """When a pass removed something, which is when a tombstone's retention may begin."""

    def actions(
        self,
        step: s.Clean | s.Retain | s.Copy | s.Settle,
        settings: Settings,
        before: h.Snapshot,
        after: h.Snapshot,
    ) -> Iterator[Action]:
        """Only a `settle` obliges a log to remove, so only there does a limit count as passed."""
        settles = isinstance(step, s.Settle)
        lost: list[h.Stored] = []
        if not after.extends:
            left = set(map(h.OFFSET, after.full.records))
            lost = [record for record in before.full.records if record.offset not in left]
        start = after.shape.start if settings.deletes else before.shape.start
        if settings.deletes and (settles or isinstance(step, s.Retain)):
            expired = [record for record in lost if record.offset < start]
            yield from self._retention(settings, expired, after, settles)
        if settings.compacts and isinstance(step, s.Clean | s.Settle):
            compacted = [record for record in lost if record.offset >= start]
            yield from self._compaction(step, settings, compacted, after)
            old, new = (_closed_segments(each, start) for each in (before, after))
            if new < old or (compacted and not old and len(self._states.bases) > 2):
                yield Action.MERGE
        if before.tiers and after.tiers:
            yield from self._tiering(step, settings, before.tiers.bounds(start), after)

    def _retention(
        self, settings: Settings, expired: Sequence[h.Stored], after: h.Snapshot, settles: bool
    ) -> Iterator[Action]:
        oldest_kept = after.at.earliest - settings.retention_ms if settings.retention_ms >= 0 else 0
        if self._newest_in_segment(after, after.shape.start) == oldest_kept:
            yield Action.KEPT_AT_RETENTION_MS
        if _is_at_size_limit(after, after.shape.start, settings.retention_bytes):
            yield Action.KEPT_AT_RETENTION_BYTES
        yield Action.RETENTION if expired else Action.IDLE_RETENTION
        if expired:
            newest = max(record.timestamp for record in expired)
            if settles and newest == oldest_kept - 1:
                yield Action.GONE_PAST_RETENTION_MS
            elif settles and settings.retention_bytes >= LEAST_SIZE_LIMIT and newest >= oldest_kept:
                yield Action.GONE_PAST_RETENTION_BYTES

    def _compaction(
        self,
        step: s.Clean | s.Settle,
        settings: Settings,
        lost: Sequence[h.Stored],
        after: h.Snapshot,
    ) -> Iterator[Action]:
        now, latest, left = after.at.earliest, self._states.latest, after.full.records
        if step.force or lost:
            if self._states.cleaned(set(map(h.OFFSET, lost)), left):
                yield Action.BATCH_REWRITE
            for_marker = self._states.meet_markers(now, settings.delete_retention_ms)
            closed = [record for record in left if record.offset < self._states.bases[-1]]
            young = now - settings.min_lag_ms + 1
            if any(r.timestamp == young and latest.get(r.key, r)[0] > r.offset for r in closed):
                yield Action.KEPT_AT_MIN_LAG
            since = now - settings.delete_retention_ms + 1
            if for_marker or any(
                r.value is None and since in (r.timestamp, *self._passes) for r in closed
            ):
                yield Action.TOMBSTONE_KEPT_AT_LIMIT
        if not lost:
            yield Action.IDLE_PASS
            return
        self._passes.add(now)
        yield Action.COMPACTION
        if isinstance(step, s.Settle):
            if not step.force:
                yield Action.UNFORCED_COMPACTION
            ages = {now - record.timestamp for record in (*lost, *left)}
            if settings.min_lag_ms and settings.min_lag_ms in ages:
                yield Action.GONE_PAST_MIN_LAG
            if not step.force and settings.max_lag_ms + 1 in ages:
                yield Action.GONE_PAST_MAX_LAG
            if any(r.value is None and latest.get(r.key, r)[0] == r.offset for r in lost):
                yield Action.TOMBSTONE_GONE

    def _tiering(
        self, step: s.Step, settings: Settings, before: tuple[int, int], after: h.Snapshot
    ) -> Iterator[Action]:
        assert after.tiers
        local_start, copied_end = after.tiers.bounds(after.shape.start)
        awaits_copy = copied_end < self._states.bases[-1]
        if copied_end > before[1] or (awaits_copy and isinstance(step, s.Copy)):
            yield Action.COPY
        if awaits_copy and isinstance(step, s.Retain):
            newest = self._newest_in_segment(after, copied_end) or 0
            if 0 <= settings.local_ms < after.at.earliest - newest or settings.local_bytes in (
                0,
                1,
            ):
                yield Action.KEPT_UNTIL_COPIED
        if local_start > before[0]:
            yield Action.LOCAL_RETENTION
            if isinstance(step, s.Settle):
                yield Action.GONE_PAST_LOCAL_LIMIT
        if copied_end > local_start and not isinstance(step, s.Copy):
            oldest_kept = after.at.earliest - settings.local_ms
            by_age = self._newest_in_segment(after, local_start) == oldest_kept
            if by_age or _is_at_size_limit(after, local_start, settings.local_bytes):
                yield Action.KEPT_AT_LOCAL_LIMIT

    def _newest_in_segment(self, snapshot: h.Snapshot, offset: int) -> int | None:
        end = next((base for base in self._states.bases if base > offset), snapshot.shape.end)
        stamps = (r.timestamp for r in snapshot.full.records if offset <= r.offset < end)
        return max(stamps, default=None)


def _closed_segments(snapshot: h.Snapshot, start: int) -> int:
    return sum(start <= each.base < snapshot.shape.end for each in snapshot.shape.segments or ())


def _is_at_size_limit(snapshot: h.Snapshot, start: int, limit: int) -> bool:
    """Whether the segments from `start` on take exactly the limit, and the first is closed."""
    if limit < LEAST_SIZE_LIMIT or not snapshot.shape.segments:
        return False
    segments = snapshot.shape.segments
    first = max(sum(each.base <= start for each in segments) - 1, 0)
    return first < len(segments) - 1 and sum(each.bytes for each in segments[first:]) == limit
