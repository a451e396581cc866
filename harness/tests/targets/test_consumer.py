"""An empty fetch below the end is waited out, and quotas are obeyed, without a broker."""

from types import SimpleNamespace

import pytest
from kafka.protocol.admin import CreateTopicsRequest, DeleteTopicsRequest
from kafka.protocol.consumer import FetchRequest

from logs.examination import SimulatedTime
from retcon.errors import Stalled
from retcon.targets.kafka.consumer import Consumer, Patience
from retcon.targets.kafka.wire.batches import Batch
from retcon.targets.kafka.wire.errors import BrokerError, Code
from retcon.targets.kafka.wire.partition import Fetched
from retcon.targets.kafka.wire.throttling import Throttles

TIMEOUT = 30
BATCH = Batch(0, 8, [])
NOTHING = Fetched([], high_watermark=9, last_stable=9, start=0, aborted=[])


def consumer(timer, delay, meanwhile=NOTHING, start=0, patience=None):
    """Of a partition that serves its one batch only after the delay."""
    ready = timer.monotonic() + delay

    def fetch(*_):
        if timer.monotonic() >= ready:
            return NOTHING._replace(batches=[BATCH])
        if isinstance(meanwhile, Exception):
            raise meanwhile
        return meanwhile

    client = SimpleNamespace(
        timeout=TIMEOUT, throttles=Throttles(timer), until=lambda _, attempt: attempt()
    )
    partition = SimpleNamespace(client=client, fetch=fetch, list_offset=lambda *_, node: start)
    return Consumer(partition, patience or Patience(), timer)


def batches(reader, offset=0):
    return reader.page(offset, False, lambda fetched: list(fetched.batches), known_end=9)


def seconds_to_stall(timer, reader, offset=0):
    began = timer.monotonic()
    with pytest.raises(Stalled):
        batches(reader, offset)
    return timer.monotonic() - began


@pytest.mark.parametrize("delay", [0.3, 10])
@pytest.mark.parametrize(
    "meanwhile",
    [NOTHING, NOTHING._replace(high_watermark=0), BrokerError(Code.UNKNOWN_SERVER_ERROR)],
)
def test_records_that_come_late_are_read(delay, meanwhile):
    assert batches(consumer(SimulatedTime(), delay, meanwhile)) == [BATCH]


@pytest.mark.parametrize(("offset", "start"), [(9, 0), (3, 4)])
def test_nothing_is_waited_for_at_the_end_or_below_the_start(offset, start):
    assert batches(consumer(SimulatedTime(), 1, start=start), offset) == []


def test_a_committed_read_ends_where_only_an_open_transaction_follows():
    reader = consumer(SimulatedTime(), 1000)
    reader.partition.fetch = lambda offset, committed, *_: NOTHING._replace(
        last_stable=3, batches=[] if committed else [Batch(3, 8, [])]
    )
    assert reader.page(1, True, lambda fetched: list(fetched.batches)) == []


def test_a_stall_is_waited_out_in_full_only_once():
    timer, patience = SimulatedTime(), Patience()
    first, second = (consumer(timer, 1000, patience=patience) for _ in range(2))
    assert seconds_to_stall(timer, first) >= TIMEOUT / 2
    assert seconds_to_stall(timer, first, offset=3) < 0.1
    assert 1 < seconds_to_stall(timer, second) < 2


def test_after_a_stall_a_delay_that_the_broker_is_known_for_is_still_waited_out():
    timer, patience = SimulatedTime(), Patience()
    assert batches(consumer(timer, 3, patience=patience)) == [BATCH]
    seconds_to_stall(timer, consumer(timer, 1000, patience=patience))
    assert batches(consumer(timer, 5, patience=patience)) == [BATCH]


def test_a_quota_holds_back_its_own_requests_to_its_own_broker():
    throttles = Throttles(SimulatedTime())
    throttles.note("a", CreateTopicsRequest, 2000)
    throttles.wait("a", FetchRequest)
    throttles.wait("b", CreateTopicsRequest)
    assert throttles.waited == 0
    throttles.wait("a", DeleteTopicsRequest)
    throttles.count_mutation()
    assert [throttles.waited, throttles.seconds_a_mutation] == pytest.approx([2, 2], abs=0.01)
