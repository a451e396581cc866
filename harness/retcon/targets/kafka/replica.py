"""One replica of a partition, read from its own broker."""

from collections.abc import Callable, Collection, Sequence
from typing import TypeVar

from retcon.errors import Stalled
from retcon.targets.kafka.consumer import Consumer
from retcon.targets.kafka.refusals import BAD_READS, calling
from retcon.targets.kafka.wire.errors import Code, WireError
from retcon.targets.kafka.wire.partition import EARLIEST, Fetched, Partition
from retcon_props.batches import StoredBatch
from retcon_props.history import Shape, Stored

T = TypeVar("T")


class BrokerReplica:
    """`broker` is None for whichever leads. `skew` is how far its timestamps are ahead of ours."""

    def __init__(
        self, consumer: Consumer, broker: int | None, capabilities: Collection[str], skew: int = 0
    ) -> None:
        self._consumer = consumer
        self._partition: Partition = consumer.partition
        self._broker = broker
        self._skew = skew
        self.capabilities = capabilities
        self.known_end = 0
        """An offset that the high watermark has reached, even if a fetch does not show it yet."""

    def read(self, offset: int, committed: bool) -> Sequence[Stored]:
        """Raises Stalled if the broker keeps giving nothing from below its end."""
        records = self._page(offset, committed, lambda fetched: fetched.records(offset))
        if not self._skew:
            return records
        return [r._replace(timestamp=shifted(r.timestamp, -self._skew)) for r in records]

    def batches(self, offset: int) -> Sequence[StoredBatch]:
        try:
            page = self._page(offset, False, lambda f: [b for b in f.batches if b.last >= offset])
        except Stalled:  # The read of the records meets the same stall, and reports it.
            return []
        return [
            StoredBatch(
                batch.base,
                batch.last,
                len(batch.records) + (batch.marker is not None),
                shifted(batch.max_timestamp, -self._skew),
                batch.codec,
                batch.marker,
            )
            for batch in page
        ]

    def describe(self) -> Shape:
        start, fetched = self._fetch_at_start()
        return Shape(start, fetched.high_watermark)

    def last_stable(self) -> int:
        return self._fetch_at_start()[1].last_stable

    def _page(self, offset: int, committed: bool, take: Callable[[Fetched], list[T]]) -> list[T]:
        with calling("read", BAD_READS):
            return self._consumer.page(offset, committed, take, self._broker, self.known_end)

    def _fetch_at_start(self) -> tuple[int, Fetched]:
        """Only a fetch tells a follower's high watermark, and it must lie within its log."""
        partition, broker = self._partition, self._broker

        def attempt() -> tuple[int, Fetched] | None:
            start = partition.list_offset(EARLIEST, node=broker)
            try:
                return start, partition.fetch(start, node=broker, max_bytes=1)
            except WireError as error:
                if error.code not in (Code.OFFSET_OUT_OF_RANGE, Code.UNKNOWN_SERVER_ERROR):
                    raise
                return None  # Retention has removed that segment meanwhile.

        with calling("read" if broker is None else f"read the replica on broker {broker}"):
            return partition.client.until("an answer", attempt)


def shifted(timestamp: int, skew: int) -> int:
    """Those far from any present are left alone, so that the shift can be undone."""
    return timestamp + skew if 10**12 < timestamp < 10**13 else timestamp
