"""Tries each kind of request that a case may need, and reads each broker's clock."""

from collections.abc import Callable
from contextlib import suppress

from retcon.errors import UsageError
from retcon.targets.kafka.survey.topics import SurveyTopics
from retcon.targets.kafka.topic import unique_name
from retcon.targets.kafka.wire.errors import Code, TimedOut, WireError
from retcon.targets.kafka.wire.partition import LATEST, Partition
from retcon.targets.kafka.wire.producer import Producer, transaction_protocol
from retcon.targets.kafka.writer import Writer
from retcon.timing import REAL_TIME
from retcon_props.batches import BatchOptions
from retcon_props.history import Record

CLOCK_READINGS = 5
TIMED_READS = 3
SHORT_TRANSACTION_TIMEOUT_MS = 60_000
BATCH_CAPABILITIES = ("headers", "compression", "max-timestamp", "batches", "producers")
DELETE_RECORDS_SECONDS = 5.0
_STATE_TOPIC, _STATE_FACTOR = "__transaction_state", "transaction.state.log.replication.factor"


def try_requests(topics: SurveyTopics) -> None:
    """A wrong answer is for the cases to find. Only a refusal, or no answer, costs a capability."""
    client, traits = topics.client, topics.traits
    (partition,) = topics.create({}).partitions
    writer, now = Writer(partition, traits), REAL_TIME.now_ms()
    record = Record(b"k", b"v", now)
    writer.write([record])
    traits.request_seconds = min(_time_a_read(partition) for _ in range(TIMED_READS))

    def offers(attempt: Callable[[], object], capability: str) -> None:
        if capability in traits.without:
            traits.lack("--without leaves it out", capability)
            return
        try:
            attempt()
            traits.capabilities.add(capability)
        except WireError as error:
            traits.lack(str(error), capability)
            if error.code is None:
                _require_survival(partition, capability)

    offers(lambda: client.until("a lookup", lambda: partition.list_offset(now)), "lookup")
    if traits.has_batches:
        traits.capabilities.add("batches")
        offers(lambda: writer.write([record._replace(headers=(("h", b"v"),))]), "headers")
        offers(lambda: writer.write([record], None, BatchOptions("gzip")), "compression")
        unset = BatchOptions(unset_max_timestamp=True)
        offers(lambda: writer.write([record], None, unset), "max-timestamp")
        offers(Producer(client).start, "producers")
        offers(lambda: _try_a_transaction(topics, writer, record), "transactions")
    else:
        traits.lack("it has only Kafka 0.10's messages", *BATCH_CAPABILITIES, "transactions")
    offers(lambda: _delete_records(partition, writer.end), "delete-records")
    _read_clocks(topics)


def _time_a_read(partition: Partition) -> float:
    began = REAL_TIME.monotonic()
    partition.client.until("a read", lambda: partition.fetch(0))
    return REAL_TIME.monotonic() - began


def _require_survival(partition: Partition, capability: str) -> None:
    """A request that got no answer may have brought the broker down, as it would in each run."""
    client = partition.client
    try:
        client.until("a read", lambda: partition.list_offset(LATEST))
    except TimedOut as error:
        raise UsageError(
            f"the broker stopped answering when retcon tried {capability}: {error}\n"
            f"Its own log may say why. Start it again, and run with --without {capability}."
        ) from None


def _delete_records(partition: Partition, end: int) -> None:
    seconds = min(partition.client.timeout, DELETE_RECORDS_SECONDS)
    partition.client.until("DeleteRecords", lambda: partition.delete_records(end, seconds), seconds)


def _try_a_transaction(topics: SurveyTopics, writer: Writer, record: Record) -> None:
    client, traits = topics.client, topics.traits
    _require_room_for_state(topics)
    traits.transaction_protocol = transaction_protocol(client)
    try:
        Producer(client, unique_name()).start()
    except WireError as error:
        if error.code == Code.INVALID_TRANSACTION_TIMEOUT:
            traits.transaction_timeout_ms = SHORT_TRANSACTION_TIMEOUT_MS
        elif "COORDINATOR_NOT_AVAILABLE" in str(error) and _STATE_FACTOR in traits.broker_settings:
            raise WireError(f"{error}; is {_STATE_FACTOR} above the number of brokers?") from None
        else:
            raise
    writer.write([record], "trial")
    writer.end_transaction("trial", commit=True)
    traits.notes.append(f"Transactions use protocol {traits.transaction_protocol}.")


def _require_room_for_state(topics: SurveyTopics) -> None:
    """Without it a broker never has a coordinator, and only says to try again."""
    client, factor = topics.client, topics.traits.broker_settings.get(_STATE_FACTOR, "")
    too_high = factor.isdecimal() and int(factor) > len(client.brokers)
    if too_high and _STATE_TOPIC not in client.topics():
        raise WireError(
            f"{_STATE_FACTOR} is {factor}, and the cluster has {len(client.brokers)} broker(s). "
            "Lower that, and transaction.state.log.min.isr"
        )


def _read_clocks(topics: SurveyTopics) -> None:
    """On a partition for each broker, as each has its own."""
    client, traits = topics.client, topics.traits
    stamping = {"message.timestamp.type": "LogAppendTime"}
    if traits.unknown.isdisjoint(stamping):
        topic = topics.create_if_accepted(stamping, len(client.brokers))
        for partition in topic.partitions if topic else ():
            skew = _skew(Writer(partition, traits))
            with suppress(WireError):
                traits.skews[partition.placement.leader] = skew
    for node, skew in sorted(traits.skews.items()):
        if skew:
            traits.notes.append(f"Allowing for broker {node}'s clock, which is {skew:+} ms off.")


def _skew(writer: Writer) -> int:
    """The least skew that agrees with the times that the broker stamps on appends."""
    least, most = [], []
    for _ in range(CLOCK_READINGS):
        before = REAL_TIME.now_ms()
        stamp = writer.write([Record(b"k", b"v", before)]).append_time
        if stamp >= 0:
            least.append(stamp - REAL_TIME.now_ms())
            most.append(stamp - before)
    return 0 if not least or max(least) <= 0 <= min(most) else (max(least) + min(most)) // 2
