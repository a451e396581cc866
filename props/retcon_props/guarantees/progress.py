"""Progress: what must be gone once the log has settled.

`now` is the time at which the settle began, and the view is that of its last snapshot.
"""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import pairwise, takewhile
from operator import itemgetter

from retcon_props import history as h
from retcon_props.causes import Violation
from retcon_props.sizes import least_bytes
from retcon_props.state.ledger import Write
from retcon_props.state.replica import Roll
from retcon_props.state.view import View
from retcon_props.wording import show_duration


def owed(view: View, settled: h.Settled) -> list[Violation]:
    now = settled.at.earliest
    found: list[Violation] = []
    if settled.cleaner_due and view.ledger.settings.must_compact:
        found += owed_by_cleaner(view, now)
    return [*found, *trimmed_removed(view), *expired_removed(view, now), *size_bounded(view)]


def owed_by_cleaner(view: View, now: int) -> Iterator[Violation]:
    yield from superseded_removed(view, now)
    if view.ledger.away is None:  # A log may keep its tombstones for an absent replica.
        yield from tombstone_expires(view, now)


def _closed_end(view: View) -> int:
    return view.replica.rolls[-1].offset


def _segment_base(view: View, offset: int) -> int:
    """An offset that is not after the base of the segment that holds this one."""
    ledger = view.ledger
    starts: Sequence[h.Segment | Roll] = view.shape.segments or view.replica.rolls
    if ledger.lag_was_raised and not view.shape.segments:
        starts = []  # Segments that were once cleanable may have been merged.
    index = bisect_right(starts, offset, key=itemgetter(0))
    return starts[index - 1][0] if index else view.shape.start


def cleanable_end(view: View, now: int) -> int:
    ledger, end = view.ledger, _closed_end(view)
    if not ledger.settings.compacts:
        return view.shape.start
    blocker = ledger.first_unstable()
    if lag := ledger.settings.min_lag_ms:
        first = view.shape.segments[0].base if view.shape.segments else ledger.opened.shape.start
        # Filler that overflowed a segment may be the youngest thing in it.
        last = ledger.end if view.replica.rolls[-1].by_overflow else end
        young = (w for w in ledger.writes_in(first, last) if now - youngest(view, w) < lag)
        if write := next(young, None):
            blocker = min(blocker, _offset_in_segment_of(view, write))
    if blocker >= end and (blocker == ledger.end or not view.replica.rolls[-1].by_overflow):
        return end
    return min(end, _segment_base(view, blocker))


def _offset_in_segment_of(view: View, write: Write) -> int:
    """An offset in the earliest segment that can hold the write."""
    ledger = view.ledger
    if view.shape.segments or not write.hidden or not view.replica.rolls[-1].by_overflow:
        return write.offset
    earlier = reversed(ledger.writes_in(ledger.opened.shape.start, write.offset))
    return next((w.offset for w in earlier if not w.hidden), write.offset)


def youngest(view: View, write: Write) -> int:
    """The latest time that the write may give its segment.

    A segment that has no timestamp left in it ages from when it was written.
    """
    if write.stamp is None:
        return write.at.latest
    if write.offset in view.present:
        return write.stamp.latest
    return max(write.stamp.latest, write.at.latest)


def cleanable(view: View, now: int) -> list[Write]:
    """The committed ones only: compaction may drop aborted records, but need not."""
    if now not in view.cleanable:
        end = cleanable_end(view, now)
        view.cleanable[now] = [w for w in view.readable if w.offset < end and w.committed]
    return view.cleanable[now]


def _superseded(view: View, now: int) -> Iterator[tuple[Write, Write]]:
    """Each cleanable record that is there, with its last cleanable successor, gone or not."""
    ledger = view.ledger
    latest = ledger.latest
    stale = [w for w in cleanable(view, now) if latest.get(w.record.key, w).offset > w.offset]
    if not stale:
        return
    later = ledger.writes_in(view.shape.start, cleanable_end(view, now))
    successors = {write.record.key: write for write in later if write.committed}
    for write in stale:
        if (successor := successors.get(write.record.key, write)).offset > write.offset:
            yield write, successor


def superseded_removed(view: View, now: int) -> Iterator[Violation]:
    for write, successor in _superseded(view, now):
        yield view.about(
            "superseded-stays",
            write,
            f"{write} is still there after settling, though {successor} supersedes it "
            "and both are cleanable.",
        )


def unseen_tombstones(view: View, now: int) -> list[Write]:
    """The cleanable ones that were not cleanable at any earlier settle."""
    seen = view.replica.cleanable_at
    writes = cleanable(view, now) if view.ledger.had_null_value else ()
    return [write for write in writes if write.is_tombstone and write not in seen]


def tombstone_expires(view: View, now: int) -> Iterator[Violation]:
    seen = view.replica.cleanable_at
    for write in cleanable(view, now) if seen else ():
        if write not in seen:
            continue
        limit = view.ledger.periods.greatest("delete_retention_ms", write.period)
        if now - seen[write] > limit:
            yield view.about(
                "tombstone-stays",
                write,
                f"the tombstone {write} is still there {show_duration(now - seen[write])} "
                "after a settle at which it was cleanable. It had to go after "
                f"{show_duration(limit)} (delete.retention.ms).",
            )


def max_lag_respected(view: View, now: int) -> Iterator[Violation]:
    """A segment is surely uncleaned if it holds a successor whose predecessor is still there."""
    lag = view.ledger.settings.max_lag_ms
    if lag >= now or not view.ledger.settings.must_compact:
        return
    first_batch_time = cache(partial(_first_batch_time, view))
    for write, successor in _superseded(view, now):
        base = _segment_base(view, successor.offset)
        # Where segments are hidden, any batch up to the successor's may be the first.
        stamped = first_batch_time(base, base if view.shape.segments else successor.offset)
        if stamped is not None and now - stamped > lag:
            yield view.about(
                "max-lag-ignored",
                write,
                f"{write} is still there, though {successor} supersedes it from a closed segment "
                f"that is {show_duration(now - stamped)} old. The log had to be cleaned after "
                f"{show_duration(lag)} (max.compaction.lag.ms), whatever its dirty ratio.",
            )


def _first_batch_time(view: View, first: int, last: int) -> int | None:
    """The newest timestamp from offset `first` to the first batch that is there from `last` on.

    It is None if a record has none, since a log then has no age to go by.
    """
    newest, batch = 0, None
    for write in view.ledger.writes_in(first, view.ledger.end):
        if batch is not None and write.bytes_before != batch:
            break
        if write.stamp is None or write.stamp.earliest <= 0:
            return None
        newest = max(newest, write.stamp.latest)
        if write.offset >= last and write.offset in view.present:
            batch = write.bytes_before
    return newest


def closed_stretches(view: View) -> Iterator[Sequence[Write]]:
    """The writes of each closed segment in turn; of several at once if their ends are unknown."""
    ledger = view.ledger
    if view.shape.segments:
        for segment, following in pairwise(view.shape.segments):
            yield ledger.writes_in(segment.base, following.base)
        if not view.replica.rolls[-1].by_overflow:  # a roll that closed nothing is no excuse
            yield ledger.writes_in(view.shape.segments[-1].base, _closed_end(view))
        return
    ends = [roll.offset for roll in view.replica.rolls]
    if ledger.ever_compacted:  # cleaning may have merged them all
        ends = ends[-1:]
    overflowed = any(roll.by_overflow for roll in view.replica.rolls)
    for first, end in pairwise([ledger.opened.shape.start, *ends]):
        writes = list(ledger.writes_in(first, end))
        if overflowed:
            writes += takewhile(lambda write: write.hidden, ledger.writes_in(end, ledger.end))
        yield writes


def trimmed_removed(view: View) -> Iterator[Violation]:
    trimmed, start = view.ledger.trimmed_before, view.shape.start
    for write in takewhile(lambda write: write.offset < trimmed, view.readable):
        message = f"{write} is still there after delete-records at {trimmed}."
        yield view.about("trimmed-stays", write, message)
    if view.ledger.ever_compacted:  # The start may have followed the oldest survivor.
        start = min(start, trimmed)
    for segment, following in pairwise(view.shape.segments or ()):
        if following.base > start:
            return
        if segment.bytes and following.base > segment.base:
            yield view.violation(
                "segment-stays",
                ("segment", segment.base),
                f"the segment at offset {segment.base} still takes {segment.bytes} bytes after "
                f"settling, though it lies wholly below the start offset, {view.shape.start}.",
            )


def _awaits_copy(view: View, offset: int) -> bool:
    """A tiered log removes only what it has copied, and an open transaction holds that back."""
    return view.ledger.settings.copies and offset >= view.ledger.first_unstable()


def expired_removed(view: View, now: int) -> Iterator[Violation]:
    settings = view.ledger.settings
    if not settings.deletes or settings.retention_ms < 0:
        return
    for writes in filter(None, closed_stretches(view)):
        if writes[-1].offset < view.shape.start and not view.shape.segments:
            continue
        age = now - max(youngest(view, write) for write in writes)
        if age <= settings.retention_ms or _awaits_copy(view, writes[-1].offset):
            return
        for write in writes:
            if write.offset in view.present and not write.hidden:
                yield view.about(
                    "expired-stays",
                    write,
                    f"{write} is still there after settling, though nothing in or before its "
                    f"segment is within {show_duration(settings.retention_ms)} (retention.ms). "
                    f"The newest there is {show_duration(age)} old.",
                )


def _closed_sizes(view: View) -> tuple[int, int]:
    """The least that the closed segments hold, and the most of that which one of them holds."""
    if view.shape.segments:
        sizes = [segment.bytes for segment in view.shape.segments[:-1]]
        return sum(sizes), max(sizes, default=0)
    closed = [w for w in view.present.values() if w.offset < _closed_end(view)]
    least = dict(
        zip((w.offset for w in closed), least_bytes(w.record for w in closed), strict=True)
    )
    stretches = (sum(least.get(w.offset, 0) for w in writes) for writes in closed_stretches(view))
    largest = max(stretches, default=0)
    if view.ledger.opened.segmented and not view.ledger.ever_compacted:
        batches: Counter[int] = Counter()
        for write in closed:
            batches[write.bytes_before] += least[write.offset]
        segment_bytes = view.ledger.periods.greatest("segment_bytes")
        largest = min(largest, segment_bytes + max(batches.values(), default=0))
    return sum(least.values()), largest


def size_bounded(view: View) -> Iterator[Violation]:
    settings = view.ledger.settings
    if not settings.deletes or settings.retention_bytes < 0 or not view.readable:
        return
    if _awaits_copy(view, _closed_end(view) - 1):
        return
    total, largest = _closed_sizes(view)
    if total > settings.retention_bytes and total - largest >= settings.retention_bytes:
        oldest = view.readable[0]
        yield view.about(
            "too-large",
            oldest,
            f"the closed segments still hold {total} bytes after settling, a whole segment or "
            f"more above {settings.retention_bytes} (retention.bytes). {oldest} had to go.",
        )
