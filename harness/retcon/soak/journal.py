"""What writers and readers note of one partition during a round, from any thread."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from retcon.soak.checker import Checker
from retcon.targets.kafka.wire.batches import Batch
from retcon.targets.kafka.wire.partition import Partition
from retcon_props import history as h
from retcon_props.replication import OwnEvent


class ReplicaNotes:
    def __init__(self, broker: int, is_alone: bool) -> None:
        self.broker = broker
        self.node = None if is_alone else broker
        """What a request names. A lone replica is simply asked for as the leader."""
        self.is_readable = True
        """A follower that comes back may show an old start offset until it has caught up."""
        self.start = 0
        """The highest that it has shown."""
        self.events: list[OwnEvent] = []
        self.pages: dict[Hashable, h.OverlappingRead] = {}
        """Each page once, however often it was read."""

    def drain(self, snapshot: h.Snapshot, is_calm: bool) -> list[OwnEvent]:
        """What happened to this replica alone, up to that snapshot."""
        # A disturbance may have moved the start back over an offset that was out of range.
        pages = self.pages.values()
        events: list[OwnEvent] = [p for p in pages if is_calm or p.read.out_of_range is None]
        if self.start > snapshot.shape.start:
            events.append(h.OverlappingShape(snapshot.at, self.start, 0))
        events += self.events
        self.events, self.pages, self.start = [], {}, snapshot.shape.start
        return events


class Ending(NamedTuple):
    event: h.Ended
    producer: int
    first: int
    last: int
    """The offsets of the transaction's records."""


class Journal:
    def __init__(self, partition: Partition, brokers: Sequence[int], checker: Checker) -> None:
        self.partition = partition
        self.replicas = [ReplicaNotes(broker, len(brokers) == 1) for broker in brokers]
        self.checker = checker
        self.is_calm = True
        """No broker has been disturbed in this round, and no leader moved."""
        self.not_judged = ""
        """Why the partition cannot be judged any more."""
        self.appends: list[h.Appended] = []
        self.endings: list[Ending] = []
        self.others: list[h.Event] = []
        self._markers: set[tuple[int, int]] = set()

    def note_markers(self, batches: Iterable[Batch]) -> None:
        """No answer to a producer tells a marker's offset, so it is learnt from reads."""
        self._markers.update([(batch.sender.id, batch.base) for batch in batches if batch.control])

    def drain(self) -> list[h.Event]:
        """What happened to all replicas alike. What has an offset comes first, in that order."""
        ends = self._ends()
        placed: list[tuple[int, h.Event]] = [(e.records[0].offset, e) for e in self.appends]
        placed += [(end.marker, end) for end in ends if end.marker is not None]
        placed.sort(key=lambda pair: pair[0])
        events = [event for _, event in placed] + self.others
        self.appends, self.endings, self.others, self._markers = [], [], [], set()
        return events + [end for end in ends if end.marker is None]

    def _ends(self) -> list[h.Ended]:
        """A marker is its producer's next, before that producer's next transaction begins."""
        markers, firsts = defaultdict[int, list[int]](list), defaultdict[int, list[int]](list)
        for producer, offset in sorted(self._markers):
            markers[producer].append(offset)
        for ending in self.endings:
            firsts[ending.producer].append(ending.first)
        ends = []
        for event, producer, _, last in self.endings:
            marker, following = _next(markers[producer], last), _next(firsts[producer], last)
            is_own = marker is not None and (following is None or marker < following)
            ends.append(replace(event, marker=marker) if is_own else event)
        return ends


def _next(offsets: list[int], after: int) -> int | None:
    place = bisect_right(offsets, after)
    return offsets[place] if place < len(offsets) else None
