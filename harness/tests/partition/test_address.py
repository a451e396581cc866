"""Reading by address without a real broker. `make forecast-trials` has the live checks."""

from types import SimpleNamespace

import pytest
from confluent_kafka import Producer

from partition_folders import NOW, account, batch, refusal, told
from retcon.partition.explaining import explain
from retcon.partition.fetching import Fetcher
from retcon.partition.origin import ChangedWhileRead
from retcon.partition.question import Question
from retcon.partition.reference import Premises
from retcon.partition.rules import TOPICS_OWN, Rules
from retcon.partition.settings import Sources, read_changes, resolve
from retcon.partition.settings_files import Given, Level
from retcon.targets.kafka.wire.errors import BrokerError, Code
from retcon.targets.kafka.wire.partition import EARLIEST, EARLIEST_LOCAL
from retcon_props.settings import DEFAULTS

SEGMENTS = [range(7), range(7, 8), range(8, 20), range(20, 23)]
SIZE = len(batch(0, "a=1"))


class Leader:
    """Serves one segment an answer, and cuts it at the limit, as Kafka does."""

    topic, index = "users", 0
    client = SimpleNamespace(until=lambda _, attempt: attempt())

    def __init__(self, start=0, served=range(23), local_start=0):
        self._offsets, self._served = {EARLIEST: start, EARLIEST_LOCAL: local_start}, served

    def list_offset(self, name):
        return self._offsets.get(name, SEGMENTS[-1].stop)

    def fetch_raw(self, offset, wait_ms, max_bytes):
        if offset < self._served.start:
            raise BrokerError(Code.OFFSET_OUT_OF_RANGE)
        segment = next(each for each in SEGMENTS if offset in each)
        data = b"".join(
            batch(n, "a=1") for n in range(offset, min(segment.stop, self._served.stop))
        )
        return SimpleNamespace(data=data[: max(max_bytes, SIZE)])


def read(leader, room=None, disk_bytes=None):
    settings = resolve(Sources(), [], "users")
    with Fetcher(leader, room).loaded(settings, None, disk_bytes, lambda _: None) as loaded:
        reference, origin = loaded
        reference.begin(Rules({}), Premises(start=-1, checkpoint=-1))
        return [each["base"] for each in reference.survey(None, 0)["segments"]], origin


@pytest.mark.parametrize("room", [1, SIZE, 2 * SIZE, 3 * SIZE + 5, 7 * SIZE, 2**20])
def test_segments_are_found_wherever_an_answer_is_cut(room):
    assert read(Leader(), room)[0] == [each.start for each in SEGMENTS]


def test_bytes_below_the_start_are_told_from_the_size_on_disk():
    bases, origin = read(Leader(start=3), disk_bytes=23 * SIZE)
    assert bases == [3, 7, 8, 20] and f"the {3 * SIZE} B on" in origin.below_start[0].fact


def test_offsets_that_the_broker_does_not_serve_are_unread():
    (missing,) = read(Leader(served=range(20)))[1].unread
    assert "offsets 20 to 22" in missing.fact


def test_a_start_that_moves_calls_for_another_read():
    with pytest.raises(ChangedWhileRead):
        read(Leader(served=range(7, 23)))


def in_force(values, level=Level.DEFAULT):
    return [Given(name, text, "broker 1", level, True, True) for name, text in values.items()]


@pytest.mark.parametrize("local_start", [0, 7, 23])
@pytest.mark.parametrize("retention", ["-1", "604800000"])
def test_turning_tiering_off_deletes_what_has_no_local_copy(local_start, retention):
    values = {name: DEFAULTS[name] for name in TOPICS_OWN if name in DEFAULTS}
    values |= {"remote.storage.enable": "true", "retention.ms": retention}
    changes = read_changes(["remote.storage.enable=false", "remote.log.delete.on.disable=true"])
    settings = resolve(Sources(in_force(values)), changes, "users")
    fetcher = Fetcher(Leader(local_start=local_start), None)
    with fetcher.loaded(settings, None, None, lambda _: None) as (reference, origin):
        said = explain(reference, origin, settings, Question(changes=changes, now=NOW, offset=3))
    assert (said.change.goes.records, said.change.idle.definite) == (local_start, True)
    assert (said.after.start, said.after.records) == (local_start, 23 - local_start)
    assert (said.asked[0].goes_at == NOW) == (local_start > 3)
    assert ("deletes the remote tier" in str(said.warnings)) == (local_start > 0)


@pytest.mark.parametrize("level", [Level.CLUSTER, Level.BROKER])
def test_hours_do_not_replace_a_default_that_was_set_at_run_time(level):
    sources = Sources(in_force({"retention.ms": "5"}, level))
    settings = resolve(sources, read_changes(["log.retention.hours=72"]), "users")
    assert (settings.changes, settings.doubtful) == ({}, {})
    assert "since log.retention.ms wins" in settings.notes[0]


@pytest.fixture(scope="module")
def address():
    mock = Producer({"test.mock.num.brokers": 1, "log_level": 0})
    for partition in (0, 2):
        mock.produce("users", b"secret", b"alice", partition=partition)
    mock.flush(30)
    (broker,) = mock.list_topics(timeout=30).brokers.values()
    yield f"kafka://{broker.host}:{broker.port}/users"


def test_every_partition_is_read_and_settings_that_are_withheld_are_unknown(address):
    said = account(address, "--key", "alice", "-X", "client.id=test")
    assert [each["before"]["records"] for each in said["partitions"]] == [1, 0, 1, 0]
    assert "2 readable values, in users-0, users-2" in said["answer"][0]
    assert "the present value of cleanup.policy" in said["unknown"][0] and "secret" not in str(said)
    assert 'value "secret"' in told(address, "--partition", 2, "--offset", 0, "--values")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["kafka://127.0.0.1:1"], "name one topic"),
        (["kafka://me:hunter2@127.0.0.1:1/users"], "credentials go in -X"),
        (["{}", "--partition", 4], "has 4 partitions"),
    ],
)
def test_a_bad_address_is_refused_with_the_cause(address, words, cause):
    message = refusal(*(str(word).format(address) for word in words))
    assert cause in message and "hunter2" not in message
