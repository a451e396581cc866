"""Feeds a partition to the reference from its leader, and finds where its segments end.

Kafka answers a fetch from one segment only. So an answer that has room left, and yet stops before
the log's end, has reached the end of a segment.
"""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from retcon.errors import Refused, UsageError
from retcon.partition.loading import Progress
from retcon.partition.origin import ChangedWhileRead, Missing, Origin
from retcon.partition.reference import Reference
from retcon.partition.settings import TopicSettings
from retcon.partition.words import show_size
from retcon.targets.kafka.wire.errors import Code, WireError
from retcon.targets.kafka.wire.partition import EARLIEST, EARLIEST_LOCAL, LATEST, Partition
from retcon.timing import REAL_TIME

FETCH_BYTES = 8 * 2**20
WAIT_MS = 500
EMPTY_ANSWERS = 10
"""A remote read may time out, and then gives nothing."""
_LENGTH_ENDS, _AT_LAST_DELTA = 12, 23


class Fetcher:
    def __init__(self, partition: Partition, most_bytes: int | None) -> None:
        """`most_bytes` is the broker's fetch.max.bytes."""
        self._partition = partition
        self._room = min(FETCH_BYTES, most_bytes or FETCH_BYTES)
        self._batches: dict[range, bytes] = {}
        self._name = f"{partition.topic}-{partition.index}"

    @contextmanager
    def loaded(
        self, settings: TopicSettings, key: bytes | None, disk_bytes: int | None, progress: Progress
    ) -> Iterator[tuple[Reference, Origin]]:
        """`disk_bytes` is the size that the leader gave for its local log, just before."""
        rules = settings.rules
        origin = Origin(self._name, self._partition.topic, self._partition.index)
        with closing(Reference(lambda _base, _position, at: self._batch_at(at))) as reference:
            try:
                start, end = self._offset(EARLIEST), self._offset(LATEST)
                if rules.is_tiered or settings.ends_tiering:
                    origin.local_start = self._offset(EARLIEST_LOCAL)
                interval = int(rules["index.interval.bytes"])
                local_bytes = self._load(reference, origin, range(start, end), interval, progress)
                reference.finish(start, -1, key)
                hidden = None if disk_bytes is None else max(0, disk_bytes - local_bytes)
                if start > 0 and hidden != 0:
                    origin.below_start.append(_below(start, hidden))
                if hidden and rules.settings.compacts:  # The dirty ratio counts those bytes.
                    origin.unread += origin.below_start
                yield reference, origin
            except Refused as refusal:
                raise UsageError(f"{self._name}: {refusal.message}") from None

    def _load(
        self,
        reference: Reference,
        origin: Origin,
        offsets: range,
        interval: int,
        progress: Progress,
    ) -> int:
        """Returns how many of the bytes were local."""
        at, local_bytes, begins_segment = offsets.start, 0, True
        while at < offsets.stop and (data := self._fetch(at)):
            if begins_segment:
                # The start offset may lie inside a batch, which is then served whole.
                base = min(at, int.from_bytes(data[:8]))
                reference.add_segment(base, REAL_TIME.now_ms(), interval)
            taken, refusal = reference.feed(data)
            if refusal or not taken:
                why = refusal.message if refusal else "the broker sent only a part of it"
                raise UsageError(
                    f"{self._name}: the batch at offset {reference.end()} cannot be read: {why}"
                )
            progress(taken)
            local_bytes += taken * (reference.end() > (origin.local_start or 0))
            at = reference.end()
            begins_segment = taken == len(data) and at < offsets.stop and self._ends_segment(data)
        if at == offsets.start:
            reference.add_segment(at, REAL_TIME.now_ms(), interval)
        if at < offsets.stop:
            fact = f"offsets {at} to {offsets.stop - 1}, for which the broker returned nothing"
            origin.unread.append(Missing(fact, "ask again, or explain the partition's folder"))
        return local_bytes

    def _ends_segment(self, data: bytes) -> bool:
        """For an answer of whole batches. A full one says nothing, so its last batch is asked for
        again, with room for a little more."""
        if len(data) < self._room // 2:
            return True
        *_, (offsets, last) = _split(data)
        return len(self._fetch(offsets.start, len(last) + 1024)) <= len(last)

    def _fetch(self, offset: int, room: int | None = None) -> bytes:
        partition = self._partition

        def attempt() -> bytes:
            try:
                return partition.fetch_raw(
                    offset, wait_ms=WAIT_MS, max_bytes=room or self._room
                ).data
            except WireError as error:
                # The second is what a remote read gives if retention has just taken its segment.
                if error.code in (Code.OFFSET_OUT_OF_RANGE, Code.UNKNOWN_SERVER_ERROR):
                    raise ChangedWhileRead(f"{self._name} at offset {offset}: {error}") from None
                raise

        for _ in range(EMPTY_ANSWERS):
            if data := partition.client.until(f"records of {self._name}", attempt):
                break
        return data

    def _offset(self, name: int) -> int:
        partition = self._partition
        return partition.client.until("an offset", lambda: partition.list_offset(name))

    def _batch_at(self, offset: int) -> bytes:
        """Batches are mostly wanted again in order, so the rest of the last answer is kept."""
        while self._batches and (first := next(iter(self._batches))).stop <= offset:
            del self._batches[first]
        if not self._batches or offset not in next(iter(self._batches)):
            self._batches = dict(_split(self._fetch(offset, 2**18)))
        for offsets, batch in self._batches.items():
            if offset in offsets:
                return batch
        raise ChangedWhileRead(f"offset {offset} of {self._name} went while it was read")


def _below(start: int, size: int | None) -> Missing:
    what = "any records" if size is None else f"the {show_size(size)}"
    fact = f"{what} on the broker's disk below the start offset, {start}, which no fetch returns"
    return Missing(fact, "explain the partition's folder")


def _split(data: bytes) -> Iterator[tuple[range, bytes]]:
    """The whole batches in an answer, with the offsets that each spans."""
    at = 0
    while (end := at + _LENGTH_ENDS + int.from_bytes(data[at + 8 : at + 12])) <= len(data):
        base = int.from_bytes(data[at : at + 8])
        delta = int.from_bytes(data[at + _AT_LAST_DELTA : at + _AT_LAST_DELTA + 4])
        yield range(base, base + delta + 1), data[at:end]
        at = end
