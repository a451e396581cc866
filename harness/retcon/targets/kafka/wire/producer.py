"""A producer with an id: idempotent, or transactional if it has a transactional id."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from kafka.protocol.metadata import FindCoordinatorRequest
from kafka.protocol.producer import (
    AddPartitionsToTxnRequest,
    EndTxnRequest,
    InitProducerIdRequest,
)

from retcon.targets.kafka.wire import batches
from retcon.targets.kafka.wire.batches import Sender
from retcon.targets.kafka.wire.client import Client
from retcon.targets.kafka.wire.errors import WireError, check
from retcon.targets.kafka.wire.partition import Acknowledgement, Partition
from retcon_props.history import Record

TRANSACTION_TIMEOUT_MS = 800_000
_TRANSACTION_COORDINATOR = 1
_Key = tuple[str, int]


class Prepared(NamedTuple):
    """A batch with its sequence number, which may be sent any number of times."""

    partition: Partition
    data: bytes
    next_sequence: int


class Producer:
    """For one thread at a time, except that threads may write to different partitions.

    `protocol` is the version of the transaction protocol: see `transaction_protocol`.
    """

    def __init__(
        self,
        client: Client,
        transactional_id: str | None = None,
        protocol: int = 1,
        transaction_timeout_ms: int = TRANSACTION_TIMEOUT_MS,
    ) -> None:
        self.client = client
        self.transactional_id = transactional_id
        self.id = self.epoch = -1
        self._protocol = protocol
        self._transaction_timeout_ms = transaction_timeout_ms
        self._coordinator: int | None = None
        self._sequences: dict[_Key, int] = {}
        self._added: set[_Key] = set()

    @property
    def _adds_partitions(self) -> bool:
        """Under the first transaction protocol, which Produce speaks only up to version 11."""
        return self.transactional_id is not None and self._protocol < 2

    def start(self, timeout: float | None = None) -> None:
        """Get an id and epoch. That fences whoever had the transactional id, and aborts for it."""
        request = InitProducerIdRequest(
            transactional_id=self.transactional_id,
            transaction_timeout_ms=self._transaction_timeout_ms,
        )
        self._begin_epoch(self._ask("a producer id", request, most=4, timeout=timeout))

    def successor(self) -> "Producer":
        """An idempotent producer under its next epoch, which it takes without asking a broker."""
        successor = Producer(self.client)
        successor.id, successor.epoch = self.id, self.epoch + 1
        return successor

    def prepare(
        self,
        partition: Partition,
        records: Sequence[Record],
        codec: str = "none",
        max_timestamp: int | None = None,
    ) -> Prepared:
        """The next batch for that partition. It uses up its sequence numbers once acknowledged."""
        sequence = self._sequences.get(_key(partition), 0)
        sender = Sender(self.id, self.epoch, sequence, self.transactional_id is not None)
        data = batches.encode(records, codec, sender, max_timestamp)
        return Prepared(partition, data, (sequence + len(records)) % 2**31)

    def send(self, batch: Prepared, timeout: float | None = None) -> Acknowledgement:
        """Retries through transient errors, which the broker's deduplication makes safe."""
        partition, most = batch.partition, 11 if self._adds_partitions else None
        if self._adds_partitions and _key(partition) not in self._added:
            self._add(partition)
        acknowledgement = self.client.until(
            "an append to be acknowledged",
            lambda: partition.produce(batch.data, self.transactional_id, most, timeout),
            timeout,
        )
        self._sequences[_key(partition)] = batch.next_sequence
        return acknowledgement

    def end_transaction(self, commit: bool, timeout: float | None = None) -> None:
        """Returns once it is decided, which is before its markers are written."""
        request = EndTxnRequest(
            transactional_id=self.transactional_id,
            producer_id=self.id,
            producer_epoch=self.epoch,
            committed=commit,
        )
        most = 5 if self._protocol >= 2 else 3
        response = self._ask("a transaction to end", request, most, timeout=timeout)
        self._added = set()
        if response.producer_id >= 0 and response.version >= 5:  # each transaction has its epoch
            self._begin_epoch(response)

    def _begin_epoch(self, response: Any) -> None:
        if (response.producer_id, response.producer_epoch) != (self.id, self.epoch):
            self._sequences = {}
        self.id, self.epoch, self._added = response.producer_id, response.producer_epoch, set()

    def _add(self, partition: Partition) -> None:
        topic = AddPartitionsToTxnRequest.AddPartitionsToTxnTopic
        request = AddPartitionsToTxnRequest(
            v3_and_below_transactional_id=self.transactional_id,
            v3_and_below_producer_id=self.id,
            v3_and_below_producer_epoch=self.epoch,
            v3_and_below_topics=[topic(name=partition.topic, partitions=[partition.index])],
        )

        def code(response: Any) -> int:
            (result,) = response.results_by_topic_v3_and_below[0].results_by_partition
            return int(result.partition_error_code)

        self._ask("a partition to join a transaction", request, most=3, code=code)
        self._added.add(_key(partition))

    def _ask(
        self,
        what: str,
        request: Any,
        most: int,
        code: Callable[[Any], int] = lambda response: response.error_code,
        timeout: float | None = None,
    ) -> Any:
        """The coordinator's answer, or any broker's for a producer without a transactional id."""

        def attempt() -> Any:
            try:
                response = self.client.call(self.coordinator(), request, most=most, timeout=timeout)
                check(code(response))
            except WireError:
                self._coordinator = None
                raise
            return response

        return self.client.until(what, attempt, timeout)

    def coordinator(self) -> int | None:
        if self.transactional_id and self._coordinator is None:
            request = FindCoordinatorRequest(
                key=self.transactional_id, key_type=_TRANSACTION_COORDINATOR
            )
            response = self.client.call(None, request, least=1, most=3)
            check(response.error_code, response.error_message)
            self._coordinator = response.node_id
        return self._coordinator


def transaction_protocol(client: Client) -> int:
    """2 where the cluster has turned it on: partitions join by themselves, and epochs advance."""
    finalized = client.features().get("transaction.version", 0)
    return 2 if finalized >= 2 and client.version(EndTxnRequest) >= 5 else 1


def _key(partition: Partition) -> _Key:
    return partition.topic, partition.index
