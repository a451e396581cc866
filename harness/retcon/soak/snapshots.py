"""Reads the whole of a replica while nobody writes, with the reader that cases use."""

from collections.abc import Callable
from typing import TypeVar

from msgspec.structs import replace

from retcon.driver.listing import list_markers
from retcon.driver.reading import Reader
from retcon.soak.cluster import LiveCluster
from retcon.soak.journal import Journal
from retcon.targets.kafka.consumer import Consumer
from retcon.targets.kafka.replica import BrokerReplica
from retcon.targets.kafka.tiers import tiers_of
from retcon.targets.kafka.wire.partition import Fetched
from retcon_props import history as h

T = TypeVar("T")
PASS_MS = 1000
"""A tombstone's retention counts from when a pass began, and its value is read until that ends."""


class SoakedReplica(BrokerReplica):
    def __init__(self, cluster: LiveCluster, journal: Journal, broker: int) -> None:
        consumer = Consumer(journal.partition, cluster.read_patience, cluster.timer)
        super().__init__(consumer, broker if journal.replicas[1:] else None, cluster.capabilities)
        self._clock = cluster.clock
        self._journal = journal

    def _page(self, offset: int, committed: bool, take: Callable[[Fetched], list[T]]) -> list[T]:
        def noting_markers(fetched: Fetched) -> list[T]:
            self._journal.note_markers(fetched.batches)
            return take(fetched)

        return super()._page(offset, committed, noting_markers)

    def reader(self) -> Reader:
        """Each is for a short while, since a reader keeps pages and a soak must not."""
        ledger = self._journal.checker.judge.ledger
        reader = Reader(self, self._clock, ledger.opened.shape, background=True)
        reader.written = [write.record for write in ledger.by_offset.values()]
        reader.written += (record for batch in self._journal.appends for record in batch.records)
        reader.written.sort(key=h.OFFSET)
        reader.transactional = "transactions" in self.capabilities
        reader.probes_once = True
        return reader

    def read_whole(self) -> tuple[h.MarkersListed, h.Snapshot]:
        is_tiered = self._journal.checker.judge.ledger.settings.tiered
        tiers = tiers_of(self._partition) if is_tiered else None
        markers = list_markers(self, self._clock)
        return markers, replace(for_history(self.reader().snapshot(thorough=True)), tiers=tiers)


def for_history(snapshot: h.Snapshot) -> h.Snapshot:
    """Each stands alone, as it may come from another reader than the one before."""
    at = h.Span(snapshot.at.earliest - PASS_MS, snapshot.at.latest)
    return replace(snapshot, at=at, extends=False)
