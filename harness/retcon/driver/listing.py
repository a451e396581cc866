"""Asks a log what a read does not show: its batches, and where a time is."""

from collections.abc import Sequence
from typing import Protocol

from retcon.driver.clocks.clock import Clock
from retcon.driver.reading import MAX_ATTEMPTS, NEVER_STILL, describe
from retcon.errors import Inconclusive, Refused, TargetError
from retcon.log import Readable
from retcon_props.batches import StoredBatch
from retcon_props.history import MarkersListed, Span, Stored
from retcon_props.settings import INT64_MAX

MAX_LOOKUPS = 48


class ShowsBatches(Readable, Protocol):
    def batches(self, offset: int) -> Sequence[StoredBatch]: ...


def list_markers(log: ShowsBatches, clock: Clock, offset: int = 0) -> MarkersListed:
    began, batches = clock.now(), list_batches(log, offset)
    markers = [(batch.base, batch.marker == "commit") for batch in batches if batch.marker]
    return MarkersListed(Span(began.earliest, clock.now().latest), markers)


def list_batches(log: ShowsBatches, offset: int = 0) -> list[StoredBatch]:
    """Every batch that ends at or after the offset, and after the start."""
    for _ in range(MAX_ATTEMPTS):
        start, end, _ = describe(log)
        try:
            return _pages(log, max(offset, start), end)
        except Refused as refusal:  # Retention may overtake the listing.
            if refusal.code != "out-of-range" or describe(log).start == start:
                raise
    raise Inconclusive(NEVER_STILL)


def _pages(log: ShowsBatches, offset: int, end: int) -> list[StoredBatch]:
    batches: list[StoredBatch] = []
    while offset < end and (page := log.batches(offset)):
        if page[-1].last < offset:
            raise TargetError(f"`batches` from offset {offset} gave only earlier ones")
        batches += [batch for batch in page if batch.last >= offset]
        offset = page[-1].last + 1
    return batches


def times_to_look_up(records: Sequence[Stored], gone: Sequence[int]) -> list[int]:
    """An answer can change only at a timestamp or just after it. Of many, some stand for all."""
    stamps = {*gone, *(record.timestamp for record in records)}
    times = sorted(
        {0, *(min(stamp + step, INT64_MAX) for stamp in stamps for step in (0, 1) if stamp >= 0)}
    )
    stride = -(-len(times) // MAX_LOOKUPS) | 1  # An odd one takes both kinds of time.
    return sorted({*times[::stride], *times[-2:]})
