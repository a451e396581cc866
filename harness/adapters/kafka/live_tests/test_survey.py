"""What retcon finds out about brokers that are not as Kafka is, and what it makes of cases then."""

import threading
import time

import pytest
from brokers import CASES, results, retcon
from imitations import ConfluentCloud, Redpanda
from proxy import Proxy

from retcon.targets import Target

SAMPLE = [
    "classics/interview-exercise",
    "retention/oldest-goes-first",
    "tombstones/stay-then-go",
    "transactions/interleaved",
    "trimming/exactly-to-the-offset",
]
SMALL_SEGMENTS = "limits/larger-than-a-segment"


def played(address, folder, names):
    retcon("run", *(CASES / f"{name}.yaml" for name in names), "--target", address, "--out", folder)
    run = results(folder)
    return " ".join(run["target"]["notes"]), {each["id"]: each for each in run["results"]}


@pytest.mark.parametrize(
    ("imitation", "found"),
    [
        (Redpanda, "accepts segment.ms=1 and does not roll"),
        (ConfluentCloud, "imposes: segment.index.bytes=65536"),
    ],
)
def test_cases_pass_unless_they_need_what_the_broker_withholds(broker, tmp_path, imitation, found):
    with imitation(broker) as proxy:
        notes, outcomes = played(proxy.address, tmp_path, [*SAMPLE, SMALL_SEGMENTS])
    assert found in notes
    assert "smaller than the broker makes" in outcomes.pop(SMALL_SEGMENTS)["reason"]
    assert {name: each["verdict"] for name, each in outcomes.items()} == dict.fromkeys(
        SAMPLE, "pass"
    )


def test_the_cleaner_shows_what_closes_a_segment_where_fetches_do_not(broker):
    class OneBatchAFetch(Redpanda):
        def Fetch(self, request, ask):
            request.topics[0].partitions[0].partition_max_bytes = 1
            return ask(request)

    with OneBatchAFetch(broker) as proxy:
        log = Target(proxy.address).start()
        log.close()
    assert "roll" not in log.capabilities
    assert log.least_segment_bytes == 2**20


def test_older_requests_stand_in_for_missing_ones(broker, tmp_path):
    class Older(Proxy):
        def ApiVersions(self, request, ask):
            response = ask(request)
            # No IncrementalAlterConfigs, an older CreateTopics and the first transaction protocol.
            response.api_keys = [api for api in response.api_keys if api.api_key != 44]
            for api in response.api_keys:
                api.max_version = {19: 3, 26: 3}.get(api.api_key, api.max_version)
            return response

    with Older(broker) as proxy:
        notes, outcomes = played(proxy.address, tmp_path, SAMPLE)
    for fallback in ("AlterConfigs", "stated replication factor", "protocol 1"):
        assert fallback in notes
    assert {each["verdict"] for each in outcomes.values()} == {"pass"}


class DiesOfATrim(Proxy):
    def DeleteRecords(self, request, ask):
        self.Fetch = self.ListOffsets = self.DeleteRecords
        raise ConnectionError


def test_a_request_that_brings_the_broker_down_is_named(broker):
    with DiesOfATrim(broker) as proxy:
        done = retcon("run", "--target", proxy.address, "--timeout", 5)
    assert done.returncode == 2
    assert "run with --without delete-records" in done.stderr


def test_a_broker_can_be_spared_that_request(broker, tmp_path):
    names = ["classics/interview-exercise", "trimming/exactly-to-the-offset"]
    with DiesOfATrim(broker) as proxy:
        flags = ("--target", proxy.address, "--without", "delete-records", "--out", tmp_path)
        retcon("run", *names, *flags)
    assert [each["verdict"] for each in results(tmp_path)["results"]] == ["pass", "unsupported"]


def test_cases_pass_at_once_where_a_deletion_takes_every_topic(broker, tmp_path):
    class DeletesAll(Proxy):
        names = ()

        def CreateTopics(self, request, ask):
            with lock:
                self.names += tuple(topic.name for topic in request.topics)
                return ask(request)

        def DeleteTopics(self, request, ask):
            with lock:
                request.topic_names, self.names = list({*request.topic_names, *self.names}), ()
                return ask(request)

    lock = threading.Lock()
    with DeletesAll(broker) as proxy:
        flags = ("--target", proxy.address, "--jobs", 2, "--out", tmp_path)
        done = retcon("run", *SAMPLE, *flags)
    assert "deleting one topic deleted another" in done.stdout
    assert {each["verdict"] for each in results(tmp_path)["results"]} == {"pass"}
    assert proxy.names == ()


def test_a_slow_answer_after_a_deletion_is_not_taken_for_a_lost_topic(broker):
    class StallsOnce(Proxy):
        stalls = 0

        def DeleteTopics(self, request, ask):
            self.Metadata = None if self.stalls else self.stall
            return ask(request)

        def stall(self, request, ask):
            self.Metadata, self.stalls = None, self.stalls + 1
            time.sleep(4)
            raise ConnectionError

    with StallsOnce(broker) as proxy:
        done = retcon("run", "classics/interview-exercise", "--target", proxy.address)
    assert (done.returncode, proxy.stalls) == (0, 1)
    assert "DATA LOSS" not in done.stdout
