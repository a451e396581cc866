"""Readers of a log that is changing: some follow its end, and some replay it again and again."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle

from retcon.soak.cluster import LiveCluster
from retcon.soak.journal import Journal, ReplicaNotes
from retcon.targets.kafka.wire.errors import Code, CorruptBatch, WireError
from retcon.targets.kafka.wire.partition import EARLIEST
from retcon_props import history as h

FETCH_SECONDS = 2.0
"""A paused broker must not keep a reader from the others for long."""


@dataclass
class Cursor:
    journal: Journal
    replica: ReplicaNotes
    committed: bool
    offset: int | None = None
    """None to begin at the start."""


class LoadReader:
    """It fetches one page a step, from each replica of each partition in turn."""

    def __init__(self, cluster: LiveCluster, journals: Sequence[Journal], replays: bool) -> None:
        self.rest = 0.015 if replays else 0.04
        self.pages = 0
        self._cluster = cluster
        self._replays = replays
        isolations = (False, True) if "transactions" in cluster.capabilities else (False,)
        self._cursors = cycle(
            [Cursor(j, replica, c) for j in journals for replica in j.replicas for c in isolations]
        )

    def step(self) -> None:
        cursor, began = next(self._cursors), self._cluster.now()
        if not cursor.replica.is_readable:
            return
        try:
            self._read(cursor, began)
        except CorruptBatch:
            raise
        except WireError as error:
            if error.code != Code.OFFSET_OUT_OF_RANGE or (offset := cursor.offset) is None:
                return  # A consumer would simply try again.
            cursor.offset = None
            self._note(cursor, began, h.Read(offset, (), offset, cursor.committed), offset)

    def _read(self, cursor: Cursor, began: int) -> None:
        partition, replica, committed = cursor.journal.partition, cursor.replica, cursor.committed
        if cursor.offset is None:
            cursor.offset = partition.list_offset(EARLIEST, False, replica.node, FETCH_SECONDS)
        offset = cursor.offset
        fetched = partition.fetch(offset, committed, replica.node, timeout=FETCH_SECONDS)
        replica.start = max(replica.start, fetched.start)
        following = max((batch.last + 1 for batch in fetched.batches), default=offset)
        if following > offset:
            cursor.journal.note_markers(fetched.batches)
            page = h.Read(offset, tuple(fetched.records(offset)), None, committed)
            self._note(cursor, began, page, following)
            cursor.offset = following
        end = fetched.last_stable if committed else fetched.high_watermark
        if self._replays and not offset < following < end:
            cursor.offset = max(fetched.start, 0)

    def _note(self, cursor: Cursor, began: int, page: h.Read, stable_end: int) -> None:
        self.pages += 1
        first = cursor.replica.pages.get(page)
        at = h.Span(first.at.earliest if first else began, self._cluster.now())
        cursor.replica.pages[page] = h.OverlappingRead(at, page, stable_end, first is not None)
