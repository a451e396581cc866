"""Names what a retention check or a copy did, in either tier.

Only a `settle` obliges a log to remove, so only there does a limit count as passed.
"""

from collections.abc import Iterator, Sequence

from retcon.coverage.model import Action
from retcon.coverage.states import MOST_RECORDS
from retcon_props import history as h
from retcon_props import steps as s
from retcon_props.settings import Settings

LEAST_SIZE_LIMIT = 500
"""Under a smaller one, a log's own way of counting bytes would decide what the step tests."""


def retention_actions(
    step: s.Step,
    settings: Settings,
    bases: Sequence[int],
    expired: Sequence[h.Stored],
    after: h.Snapshot,
) -> Iterator[Action]:
    now, start = after.at.earliest, after.shape.start
    if now - _newest_in_segment(after, bases, start) == settings.retention_ms:
        yield Action.KEPT_AT_RETENTION_MS
    if _just_fits(after, start, settings.retention_bytes):
        yield Action.KEPT_AT_RETENTION_BYTES
    yield Action.RETENTION if expired else Action.IDLE_RETENTION
    if expired and type(step) is s.Settle:
        age = now - max(record.timestamp for record in expired)
        if age == settings.retention_ms + 1:
            yield Action.GONE_PAST_RETENTION_MS
        elif settings.retention_bytes >= LEAST_SIZE_LIMIT and not 0 <= settings.retention_ms < age:
            yield Action.GONE_PAST_RETENTION_BYTES


def tier_actions(
    step: s.Step, settings: Settings, bases: Sequence[int], before: h.Snapshot, after: h.Snapshot
) -> Iterator[Action]:
    if not (before.tiers and after.tiers):
        return
    was_local, was_copied = before.tiers.bounds(after.shape.start)
    local_start, copied_end = after.tiers.bounds(after.shape.start)

    def age(offset: int) -> int:
        return after.at.earliest - _newest_in_segment(after, bases, offset)

    awaits_copy = copied_end < bases[-1]
    if copied_end > was_copied or (awaits_copy and type(step) is s.Copy):
        yield Action.COPY
    is_due = 0 <= settings.local_bytes <= 1 or 0 <= settings.local_ms < age(copied_end)
    if awaits_copy and is_due and type(step) is s.Retain:
        yield Action.KEPT_UNTIL_COPIED
    if local_start > was_local:
        yield Action.LOCAL_RETENTION
        evicted = age(max(base for base in (was_local, *bases) if base < local_start))
        if type(step) is s.Settle and evicted == settings.local_ms + 1:
            yield Action.GONE_PAST_LOCAL_MS
        elif type(step) is s.Settle and settings.local_bytes >= LEAST_SIZE_LIMIT:
            yield Action.GONE_PAST_LOCAL_BYTES
    if copied_end > local_start and type(step) is not s.Copy:
        if age(local_start) == settings.local_ms:
            yield Action.KEPT_AT_LOCAL_MS
        if _just_fits(after, local_start, settings.local_bytes):
            yield Action.KEPT_AT_LOCAL_BYTES


def _newest_in_segment(snapshot: h.Snapshot, bases: Sequence[int], offset: int) -> int:
    end = next((base for base in bases if base > offset), snapshot.shape.end)
    records = snapshot.full.records[:MOST_RECORDS]
    return max((r.timestamp for r in records if offset <= r.offset < end), default=0)


def _just_fits(snapshot: h.Snapshot, start: int, limit: int) -> bool:
    """Whether the segments from `start` on are just within the limit, and the oldest is small.

    A log takes a segment only if it would still be at the limit without it. So one that counts
    too many bytes gives itself away only if the excess is more than its oldest segment.
    """
    segments = snapshot.shape.segments
    if limit < LEAST_SIZE_LIMIT or not segments:
        return False
    sizes = [each.bytes for each in segments[max(sum(e.base <= start for e in segments) - 1, 0) :]]
    return limit * 0.9 <= sum(sizes) <= limit and 0 < sizes[0] <= sum(sizes) / 3
