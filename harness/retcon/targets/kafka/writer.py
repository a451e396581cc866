"""The only writer to a case's partition: it stores each batch once, and knows where the end is."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from retcon.errors import Inconclusive
from retcon.targets.kafka.topic import unique_name
from retcon.targets.kafka.traits import Traits
from retcon.targets.kafka.wire import batches
from retcon.targets.kafka.wire.errors import Code, TimedOut, WireError
from retcon.targets.kafka.wire.partition import LATEST, Acknowledgement, Partition
from retcon.targets.kafka.wire.producer import Prepared, Producer
from retcon.timing import REAL_TIME
from retcon_props.batches import PLAIN, BatchOptions
from retcon_props.history import NO_TIMESTAMP, Record

LATE_REQUEST_SECONDS = 1.0
"""A request may still be carried out this long after its connection broke."""
_WRITTEN_BY_THE_LEADER = (Code.REQUEST_TIMED_OUT, Code.NOT_ENOUGH_REPLICAS_AFTER_APPEND)


class Writer:
    """Calls raise WireError, and Inconclusive if it cannot tell what became of an append."""

    def __init__(self, partition: Partition, traits: Traits) -> None:
        self._partition = partition
        self._client = partition.client
        self._traits = traits
        self.end = 0
        """The offset after the last batch or marker that is known to be stored."""
        self.new_transactional_id: Callable[[], str] = unique_name
        self._has_resent = False
        self._instances: dict[tuple[str, int], Producer] = {}
        self._last_batches: dict[tuple[str, int], tuple[int, Prepared, Acknowledgement]] = {}
        """Each instance's last acknowledged batch, after the case's sequence number for it."""
        self._transactions: dict[str, Producer] = {}
        self._first_offsets: dict[str, int] = {}

    def write(
        self, records: Sequence[Record], txn: str | None = None, options: BatchOptions = PLAIN
    ) -> Acknowledgement:
        max_timestamp = NO_TIMESTAMP if options.unset_max_timestamp else None
        if options.producer or txn is not None:
            acknowledgement = self._write_as_producer(records, txn, options, max_timestamp)
        elif self._traits.has_batches:
            data = batches.encode(records, options.codec, max_timestamp=max_timestamp)
            acknowledgement = self._write_once(data, len(records))
        else:
            acknowledgement = self._write_once(batches.encode_messages(records), len(records))
        self.check_end(acknowledgement.base)
        self.end = max(self.end, acknowledgement.base + len(records))
        if txn is not None:
            self._first_offsets.setdefault(txn, acknowledgement.base)
        return acknowledgement

    def start_producer(self, name: str, epoch: int, transactional: bool) -> None:
        earlier = self._instances.get((name, epoch - 1))
        if earlier and not transactional:
            self._instances[name, epoch] = earlier.successor()
            return
        same_id = earlier.transactional_id if earlier else None
        new_id = self.new_transactional_id if transactional else unique_name
        self._instances[name, epoch] = self._started(same_id or new_id(), transactional)
        if earlier and earlier in self._transactions.values():
            self._await_marker(earlier)

    def end_transaction(self, txn: str, commit: bool) -> None:
        self._transactions[txn].end_transaction(commit)
        self._await_marker(self._transactions[txn])

    def visible_end(self) -> int:
        """The high watermark, once it has caught up with what was acknowledged.

        It lags on a new leader, and on a broker that shows records only once it has uploaded them.
        """
        end = self._latest()
        if end < self.end:
            self._comes(lambda: self._latest() >= self.end)
            end = self._latest()
            self.end = min(self.end, end)  # they are lost, which is for the guarantees to say
        self.check_end(end)
        return end

    def check_end(self, end: int) -> None:
        if self._has_resent and end > self.end:
            raise Inconclusive(
                "an append that got no answer, and was not in the log, may have come late."
            )

    def _latest(self, committed: bool = False) -> int:
        return self._client.until(
            "the end offset", lambda: self._partition.list_offset(LATEST, committed)
        )

    def _write_once(self, data: bytes, count: int) -> Acknowledgement:
        """Without a producer id nothing stops a duplicate, so the log is asked before a retry."""

        def attempt() -> Acknowledgement:
            try:
                return self._partition.produce(data)
            except WireError as error:
                if not error.may_have_acted:
                    raise
                if self._was_stored(count, error):
                    return Acknowledgement(self.end, NO_TIMESTAMP)
                self._has_resent = True
                raise

        return self._client.until("an append to be acknowledged", attempt)

    def _was_stored(self, count: int, error: WireError) -> bool:
        def has_grown() -> bool | None:
            return self._latest() > self.end or None

        if error.code in _WRITTEN_BY_THE_LEADER:
            self._client.until(f"an append to be replicated, after {error}", has_grown)
        elif error.code is None:
            with suppress(TimedOut):
                self._client.until("", has_grown, LATE_REQUEST_SECONDS)
        grown = self._latest() - self.end
        if grown > 0 and grown != count:
            raise Inconclusive(f"an append got {error}, and the log does not show its outcome.")
        return grown > 0

    def _write_as_producer(
        self,
        records: Sequence[Record],
        txn: str | None,
        options: BatchOptions,
        max_timestamp: int | None,
    ) -> Acknowledgement:
        def prepared(producer: Producer) -> Prepared:
            return producer.prepare(self._partition, records, options.codec, max_timestamp)

        if options.producer is None:
            assert txn is not None
            if txn not in self._transactions:
                self._transactions[txn] = self._started(self.new_transactional_id(), True)
            return self._transactions[txn].send(prepared(self._transactions[txn]))
        name, epoch, sequence = options.producer
        producer, last = self._instances[name, epoch], self._last_batches.get((name, epoch))
        batch = last[1] if last and last[0] == sequence else prepared(producer)
        is_zombie = (name, epoch + 1) in self._instances
        if txn is not None and not is_zombie:
            self._transactions[txn] = producer
        try:
            acknowledgement = producer.send(batch)
        except WireError as error:
            # Clients take this answer to a retry for success, though it tells no offset.
            if error.code != Code.DUPLICATE_SEQUENCE_NUMBER or not last or batch is not last[1]:
                raise
            acknowledgement = last[2]
        self._last_batches[name, epoch] = (sequence, batch, acknowledgement)
        return acknowledgement

    def _started(self, transactional_id: str, transactional: bool) -> Producer:
        traits = self._traits
        producer = Producer(
            self._client,
            transactional_id if transactional else None,
            traits.transaction_protocol,
            traits.transaction_timeout_ms,
        )
        producer.start()
        return producer

    def _await_marker(self, owner: Producer) -> None:
        """A transaction is decided before its marker shows, and that before reads pass it."""
        # A transaction whose every append was refused has gone on under its producer's next name.
        for name in [name for name, each in self._transactions.items() if each is owner]:
            del self._transactions[name]
            self._first_offsets.pop(name, None)
        # A broker that writes no marker, or holds reads back, shows that in the case.
        if self._comes(lambda: self._latest() > self.end):
            self.end += 1
            stable = min(self._first_offsets.values(), default=self.end)
            self._comes(lambda: self._latest(committed=True) >= stable)

    def _comes(self, has_come: Callable[[], bool]) -> bool:
        """Waits for the broker to show what it has acknowledged. False if it never does."""
        patience, began = self._traits.patience, REAL_TIME.monotonic()
        try:
            self._client.until(
                "", lambda: has_come() or None, patience.seconds(self._client.timeout)
            )
        except TimedOut:
            patience.run_out()
            return has_come()
        patience.note_delay(REAL_TIME.monotonic() - began)
        return True
