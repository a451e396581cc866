"""Batches whose outcome or order only the next snapshot can tell."""

from collections import defaultdict, deque
from collections.abc import Iterable, Sequence
from itertools import pairwise

from retcon_props import history as h
from retcon_props.replication import ReplicasRead

UNDECIDED = frozenset({h.Unacknowledged, h.Concurrent})
Unclaimed = defaultdict[tuple[bytes | None, bytes | None], deque[int]]
"""The offsets at which a key and value were read though no append was acknowledged there."""


class UnknownOutcomes:
    """Holds such events back, and all after them, until it can give the ledger a plain history."""

    def __init__(self) -> None:
        self.waiting: list[h.Event] = []
        self.landed: list[h.Appended] = []
        """The unacknowledged batches that turned out to be stored."""

    def decide(self, event: h.Event, end: int, earlier: Iterable[h.Event]) -> list[h.Event]:
        """The events that can now be judged, in order.

        `end` is where the log ended before those that wait, and `earlier` has the pages that were
        read between the last snapshot and them. A batch that any read shows was stored.
        """
        if isinstance(event, h.Snapshot):
            snapshots, others = [event], [*earlier, *self.waiting]
        elif isinstance(event, ReplicasRead):
            snapshots = [view.snapshot for view in event.views]
            others = [each for view in event.views for each in view.events]
        else:
            self.waiting.append(event)
            return []
        events, self.waiting = self.waiting, []
        reads = [snapshot.full for snapshot in snapshots]
        reads += (each.read for each in others if isinstance(each, h.OverlappingRead))
        new = {r.offset: r for read in reads for r in read.records if r.offset >= end}
        taken = {offset for each in events for offset in _offsets(each)}
        unclaimed: Unclaimed = defaultdict(deque)
        for offset in sorted(new.keys() - taken):
            unclaimed[new[offset].key, new[offset].value].append(offset)
        taken |= new.keys()
        for index, sent in enumerate(events):
            if not isinstance(sent, h.Unacknowledged):
                continue
            if stored := _stored(sent, unclaimed, taken, end, snapshots[0]):
                events[index] = stored
                self.landed.append(stored)
        if concurrent := [each for each in events if isinstance(each, h.Concurrent)]:
            # A roll may have come on either side of an append, so it bounds no segment.
            events = [e for e in events if not isinstance(e, h.Concurrent | h.Rolled)] + concurrent
        return [*_in_offset_order(events, everything=bool(concurrent)), event]


def _stored(
    sent: h.Unacknowledged, unclaimed: Unclaimed, taken: set[int], end: int, snapshot: h.Snapshot
) -> h.Appended | None:
    """What the reads have found of the batch. Its offsets are then taken."""
    found: dict[int, int] = {}
    for index, record in enumerate(sent.records):
        if offsets := unclaimed[record.key, record.value]:
            found[index] = offsets.popleft()
    if not found:
        return None
    records, free = sent.records, range(end, snapshot.shape.end)
    places = _places(found, len(records))
    guessed = set(places) - set(found.values())
    # A record that had an offset of its own may have been removed since. The removal rules say.
    whole = all(a < b for a, b in pairwise(places)) and all(
        offset in free and offset not in taken for offset in guessed
    )
    if not whole:
        records, places = [records[index] for index in found], list(found.values())
    taken.update(places)
    at, stored = h.Span(sent.at.earliest, snapshot.at.latest), h.placed(records, places)
    return h.Appended(at, stored, sent.txn, sent.filler, unanswered=len(sent.records))


def _places(found: dict[int, int], count: int) -> list[int]:
    """Each record's offset, supposing that those which were not read lay next to the others."""
    first = min(found)
    places = [found[first] - first]
    for index in range(1, count):
        places.append(found.get(index, places[-1] + 1))
    return places


def _offsets(event: h.Event) -> Sequence[int]:
    if isinstance(event, h.Ended):
        return () if event.marker is None else (event.marker,)
    return event.offsets if isinstance(event, h.Appended) else ()


def _in_offset_order(events: list[h.Event], everything: bool) -> list[h.Event]:
    """Moves each unanswered batch, or every batch, to where its offsets put it.

    The others stay, since acknowledgements that come out of order are a violation.
    """
    ordered: list[h.Event] = []
    floating = []
    for event in events:
        if isinstance(event, h.Appended) and (everything or event.unanswered):
            floating.append((len(ordered), event))
        else:
            ordered.append(event)
    floating.sort(key=lambda pair: pair[1].offsets[0])
    result: list[h.Event] = []
    pending = deque(floating)
    lowest_ahead = _lowest_ahead(ordered)
    for index, event in enumerate(ordered):
        while pending and pending[0][1].offsets[0] < lowest_ahead[index]:
            if pending[0][0] > index and not _offsets(event):
                break
            result.append(pending.popleft()[1])
        result.append(event)
    return result + [batch for _, batch in pending]


def _lowest_ahead(events: Sequence[h.Event]) -> list[float]:
    """For each event, the first offset that it or a later one takes."""
    lowest, ahead = float("inf"), []
    for event in reversed(events):
        lowest = next(iter(_offsets(event)), lowest)
        ahead.append(lowest)
    return ahead[::-1]
