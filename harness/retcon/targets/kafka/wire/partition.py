"""The requests that name one partition: to its leader, or to a replica of the caller's choice."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple
from uuid import UUID

from kafka.protocol.admin import DeleteRecordsRequest
from kafka.protocol.consumer import FetchRequest, ListOffsetsRequest
from kafka.protocol.producer import ProduceRequest

from retcon.targets.kafka.wire import batches
from retcon.targets.kafka.wire.batches import Batch
from retcon.targets.kafka.wire.client import Client, Placement
from retcon.targets.kafka.wire.errors import BrokerError, Code, WireError, check
from retcon_props.history import Stored

LATEST, EARLIEST, EARLIEST_LOCAL, LAST_TIERED, FIRST_UNTIERED = -1, -2, -4, -5, -6
_LIST_OFFSETS_VERSIONS = {EARLIEST_LOCAL: 8, LAST_TIERED: 9, FIRST_UNTIERED: 11}
CONSUMER, DEBUGGER = -1, -2
"""Replica ids. A follower answers ListOffsets only for the second."""
ALL = -1
FETCH_BYTES = 4 * 2**20
LAST_BY_NAME = 12
"""Later versions of Fetch and Produce name a topic by its id."""


class Acknowledgement(NamedTuple):
    base: int
    append_time: int
    """-1 unless the broker stamped the batch."""


class RawFetched(NamedTuple):
    """One answer to a fetch, with its batches as bytes. They may end with part of one."""

    data: bytes
    high_watermark: int
    last_stable: int
    start: int
    aborted: Sequence[tuple[int, int]]


class Fetched(NamedTuple):
    """One answer to a fetch. The first batch may begin before the offset asked for."""

    batches: Sequence[Batch]
    high_watermark: int
    last_stable: int
    """-1 before Kafka 0.11, as is `start`."""
    start: int
    aborted: Sequence[tuple[int, int]]
    """The first offset and producer id of each aborted transaction, for a committed fetch."""

    def end(self, committed: bool) -> int:
        """Where a read ends at the latest. Kafka 2.0 tells no last stable offset, but obeys it."""
        return self.last_stable if committed and self.last_stable >= 0 else self.high_watermark

    def records(self, offset: int) -> list[Stored]:
        """What a consumer at that offset makes of it."""
        coming, aborting = sorted(self.aborted, reverse=True), set()
        records: list[Stored] = []
        for batch in self.batches:
            while coming and coming[-1][0] <= batch.last:
                aborting.add(coming.pop()[1])
            if batch.marker == "abort":
                aborting.discard(batch.sender.id)
            elif not (batch.sender.transactional and batch.sender.id in aborting):
                records += (record for record in batch.records if record.offset >= offset)
        return records


class Partition:
    """Each call sends its request once. A transient error makes the next look for the leader anew.

    Wrap a call in `client.until` to wait through such errors, unless it is a plain `produce`.
    """

    def __init__(self, client: Client, topic: str, index: int = 0) -> None:
        self.client = client
        self.topic = topic
        self.index = index
        self._placement: Placement | None = None

    @property
    def placement(self) -> Placement:
        if (placement := self._described()).leader < 0:
            self._placement = None
            raise BrokerError(Code.LEADER_NOT_AVAILABLE)
        return placement

    def _described(self) -> Placement:
        if (placement := self._placement) is None:
            placements = self.client.placements(self.topic)
            if len(placements) <= self.index:
                raise BrokerError(Code.LEADER_NOT_AVAILABLE)
            self._placement = placement = placements[self.index]
        return placement

    def _id_and_version(self, most: int | None = None) -> tuple[UUID | None, int | None]:
        """The topic's id, and the newest version of a request that can be sent with or without."""
        topic_id = self._described().topic_id
        return topic_id, most if topic_id else min(most or LAST_BY_NAME, LAST_BY_NAME)

    def forget_placement(self) -> None:
        self._placement = None

    def produce(
        self,
        batch: bytes,
        transactional_id: str | None = None,
        most: int | None = None,
        timeout: float | None = None,
        acks: int = ALL,
    ) -> Acknowledgement:
        """An error says by `may_have_acted` whether the batch may be stored."""
        timeout = timeout or self.client.timeout
        topic, (topic_id, most) = ProduceRequest.TopicProduceData, self._id_and_version(most)
        data = topic.PartitionProduceData(index=self.index, records=batch)
        request = ProduceRequest(
            transactional_id=transactional_id,
            acks=acks,
            timeout_ms=_broker_ms(timeout),
            topic_data=[topic(name=self.topic, topic_id=topic_id, partition_data=[data])],
        )
        with self._asking(None) as node:
            response = self.client.call(node, request, least=2, most=most, timeout=timeout)
            answer = response.responses[0].partition_responses[0]
            check(answer.error_code, answer.error_message)
        return Acknowledgement(answer.base_offset, answer.log_append_time_ms)

    def fetch(
        self,
        offset: int,
        committed: bool = False,
        node: int | None = None,
        wait_ms: int = 0,
        max_bytes: int = FETCH_BYTES,
        timeout: float | None = None,
    ) -> Fetched:
        """From that replica's own log, or from the leader's. Kafka stops at a segment's end."""
        raw = self.fetch_raw(offset, committed, node, wait_ms, max_bytes, timeout)
        return Fetched(list(batches.decode(raw.data)), *raw[1:])

    def fetch_raw(
        self,
        offset: int,
        committed: bool = False,
        node: int | None = None,
        wait_ms: int = 0,
        max_bytes: int = FETCH_BYTES,
        timeout: float | None = None,
    ) -> RawFetched:
        topic, (topic_id, most) = FetchRequest.FetchTopic, self._id_and_version()
        wanted = topic.FetchPartition(
            partition=self.index, fetch_offset=offset, partition_max_bytes=max_bytes
        )
        request = FetchRequest(
            replica_id=CONSUMER,
            max_wait_ms=max(wait_ms, 1),  # some brokers do not look at all within 0 ms
            min_bytes=min(wait_ms, 1),
            max_bytes=max_bytes,
            isolation_level=int(committed),
            topics=[topic(topic=self.topic, topic_id=topic_id, partitions=[wanted])],
        )
        with self._asking(node) as node:
            response = self.client.call(node, request, least=3, most=most, timeout=timeout)
            check(response.error_code)
            if response.throttle_time_ms and not any(t.partitions for t in response.responses):
                raise BrokerError(Code.THROTTLING_QUOTA_EXCEEDED)
            answer = response.responses[0].partitions[0]
            check(answer.error_code)
        aborted = (answer.aborted_transactions or ()) if committed else ()
        return RawFetched(
            bytes(answer.records or b""),
            answer.high_watermark,
            answer.last_stable_offset,
            answer.log_start_offset,
            [(each.first_offset, each.producer_id) for each in aborted],
        )

    def list_offset(
        self,
        timestamp: int,
        committed: bool = False,
        node: int | None = None,
        timeout: float | None = None,
    ) -> int:
        """For a time or one of the names above; -1 if there is none.

        From a named replica, LATEST is the end of its log, which may lie above its high watermark.
        """
        topic = ListOffsetsRequest.ListOffsetsTopic
        wanted = topic.ListOffsetsPartition(partition_index=self.index, timestamp=timestamp)
        request = ListOffsetsRequest(
            replica_id=CONSUMER if node is None else DEBUGGER,
            isolation_level=int(committed),
            topics=[topic(name=self.topic, partitions=[wanted])],
            timeout_ms=_broker_ms(timeout or self.client.timeout),
        )
        least = _LIST_OFFSETS_VERSIONS.get(timestamp, 1)
        with self._asking(node) as node:
            answer = self.client.call(node, request, least, timeout=timeout).topics[0].partitions[0]
            check(answer.error_code)
        return int(answer.offset)

    def delete_records(self, before: int, timeout: float | None = None) -> int:
        """Returns the new start."""
        topic = DeleteRecordsRequest.DeleteRecordsTopic
        wanted = topic.DeleteRecordsPartition(partition_index=self.index, offset=before)
        request = DeleteRecordsRequest(
            topics=[topic(name=self.topic, partitions=[wanted])],
            timeout_ms=_broker_ms(timeout or self.client.timeout),
        )
        with self._asking(None) as node:
            answer = self.client.call(node, request, timeout=timeout).topics[0].partitions[0]
            check(answer.error_code)
        return int(answer.low_watermark)

    @contextmanager
    def _asking(self, node: int | None) -> Iterator[int]:
        try:
            yield self.placement.leader if node is None else node
        except IndexError:
            raise WireError("the broker's answer leaves out the partition") from None
        except WireError as error:
            if error.transient and error.code != Code.THROTTLING_QUOTA_EXCEEDED:
                self._placement = None
            raise


def _broker_ms(timeout: float) -> int:
    """Less than ours, so that the broker's own answer comes before we give up on it."""
    return int(min(timeout * 800, 2**31 - 1))
