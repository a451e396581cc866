"""Reads the whole of a replica while nobody writes, though its cleaner and retention go on."""

from functools import partial
from random import Random
from typing import NamedTuple

from retcon.errors import Inconclusive
from retcon.soak.journal import Journal, Replica
from retcon.soak.site import Site
from retcon.targets.kafka.tiers import patiently, tiers_of
from retcon.targets.kafka.wire.batches import Batch
from retcon.targets.kafka.wire.errors import Code, WireError
from retcon.targets.kafka.wire.partition import EARLIEST, Fetched
from retcon_props import history as h
from retcon_props.replication import ReplicaView

PASS_MS = 1000
"""A tombstone's stay counts from when a pass began, and its value is readable until that ends."""
GRACE_SECONDS = 5.0
"""For a follower that has all the records to do as its leader has done."""
SECOND_LOOK_MS = 50


class _Whole(NamedTuple):
    read: h.Read
    batches: list[Batch]


class SnapshotReader:
    def __init__(
        self, site: Site, journal: Journal, replica: Replica, rng: Random, tiered: bool
    ) -> None:
        self._tiered = tiered
        self._site = site
        self._journal = journal
        self._replica = replica
        self._rng = rng

    def catch_up(self, leader: ReplicaView, start: int) -> None:
        """Waits for the leader's end, and a little for its stable offset and for that start."""
        site, end = self._site, leader.snapshot.shape.end
        site.until("a follower to catch up", lambda: self._bounds()[0].end >= end or None)
        give_up = site.timer.monotonic() + GRACE_SECONDS
        while site.timer.monotonic() < give_up:
            shape, stable = self._bounds()
            if shape.start >= start and stable >= leader.stable:
                return
            site.timer.sleep(0.02)

    def view(self) -> tuple[ReplicaView, h.MarkersListed]:
        """It counts once the log is the same after all the other reads as before them."""
        site = self._site
        give_up = site.timer.monotonic() + site.patience
        tiers = tiers_of(self._journal.partition) if self._tiered else None
        began, (shape, stable) = site.now(), self._bounds()
        whole = self._read(shape.start, False)
        while site.timer.monotonic() < give_up:
            committed = None
            if "transactions" in site.capabilities:
                committed = self._read(shape.start, True).read
            probes = [self._read(o, False, one_page=True).read for o in self._probed(shape)]
            next_began, again = site.now(), self._read(shape.start, False)
            bounds = self._bounds()
            if again == whole and bounds == (shape, stable):
                self._journal.note_markers(whole.batches)
                at = h.Span(began - PASS_MS, site.now())
                markers = [(b.base, b.marker == "commit") for b in whole.batches if b.marker]
                snapshot = h.Snapshot(at, shape, whole.read, committed, probes, tiers=tiers)
                view = ReplicaView(self._replica.broker, stable, snapshot)
                return view, h.MarkersListed(at, markers)
            if bounds[0].start != shape.start:
                again = self._read(bounds[0].start, False)
            began, whole, (shape, stable) = next_began, again, bounds
        raise Inconclusive(f"the log on broker {self._replica.broker} never stood still.")

    def _probed(self, shape: h.Shape) -> list[int]:
        below = [shape.start - 1] if shape.start > 0 else []
        return [*below, self._rng.randint(shape.start, max(shape.start, shape.end))]

    def _bounds(self) -> tuple[h.Shape, int]:
        """With the last stable offset. Only a fetch tells a follower's high watermark."""
        partition, node = self._journal.partition, self._replica.node

        def attempt() -> tuple[h.Shape, int] | None:
            start = partition.list_offset(EARLIEST, node=node)
            if fetched := self._fetch(start, False, max_bytes=1):
                return h.Shape(start, fetched.high_watermark), fetched.last_stable
            return None

        return self._site.until("a read from the start offset", attempt)

    def _read(self, first: int, committed: bool, one_page: bool = False) -> _Whole:
        offset, wait_ms = first, 0
        records: list[h.Stored] = []
        batches: list[Batch] = []
        while not (one_page and records):
            if not (fetched := self._fetch(offset, committed, wait_ms=wait_ms)):
                return _Whole(h.Read(first, records, offset, committed), batches)
            records += fetched.records(offset)
            batches += (batch for batch in fetched.batches if batch.last >= offset)
            following = max((batch.last + 1 for batch in fetched.batches), default=offset)
            end = fetched.last_stable if committed else fetched.high_watermark
            if following >= end or (following <= offset and wait_ms):
                break
            offset, wait_ms = max(offset, following), SECOND_LOOK_MS * (following <= offset)
        return _Whole(h.Read(first, records, None, committed), batches)

    def _fetch(self, offset: int, committed: bool, **limits: int) -> Fetched | None:
        """None if it is out of range."""
        partition, node = self._journal.partition, self._replica.node

        def attempt() -> Fetched | None:
            try:
                once = partial(partition.fetch, offset, committed, node, **limits)
                return patiently(once) if self._tiered else once()
            except WireError as error:
                if error.code != Code.UNKNOWN_SERVER_ERROR:  # Consumers retry that one too.
                    raise
                return None

        try:
            return self._site.until("a read", attempt)
        except WireError as error:
            if error.code != Code.OFFSET_OUT_OF_RANGE:
                raise
            return None
