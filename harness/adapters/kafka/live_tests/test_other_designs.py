"""Brokers that are built otherwise than Kafka are not accused of it, and not praised either."""

import time
from contextlib import closing, contextmanager

import imitations
import pytest
from brokers import live_broker, results, retcon
from confluent_kafka.admin import AclBinding, AdminClient
from kafka.protocol.admin import AlterClientQuotasRequest
from proxy import Proxy

from retcon.targets import Target
from retcon.targets.kafka import client_for
from retcon.targets.kafka.wire import admin, batches
from retcon.targets.kafka.wire.errors import check
from retcon.targets.kafka.wire.partition import Partition
from retcon_props.history import Record

COMPACTING = ["keys/long", "tombstones/stay-then-go"]
EXPIRING, UNLIMITED = "retention/oldest-goes-first", "retention/unlimited"
ACTIVE = "active/pass-stops-at-the-base"
CASES = [*COMPACTING, EXPIRING, UNLIMITED, ACTIVE]


def run(address, folder, *words):
    """What retcon printed, and each case's result."""
    done = retcon("run", *words, "--target", address, "--diagnose", 0, "--out", folder)
    assert (folder / "results.json").exists(), done.stderr
    return done, {each["id"]: each for each in results(folder)["results"]}


@pytest.mark.parametrize(
    ("imitation", "note", "judged"),
    [
        (imitations.ObjectsOnATimer, "has no segments", [*COMPACTING, EXPIRING, UNLIMITED]),
        (imitations.UnseenCleaner, "NO COMPACTION WAS SEEN", [EXPIRING, UNLIMITED]),
        (imitations.ThreeSettings, "has no cleanup.policy", [EXPIRING, UNLIMITED]),
        (imitations.NoRetention, "NO RETENTION WAS SEEN", [UNLIMITED]),
        (imitations.TieredMsk, "stamped 10m ahead", CASES),
        (imitations.EmptyFetches, "Transactions use", CASES),
    ],
)
def test_what_can_be_judged_passes_and_the_rest_is_skipped(
    broker, tmp_path, imitation, note, judged
):
    with imitation(broker) as proxy:
        done, played = run(proxy.address, tmp_path, *CASES, "--deadline", 4)
    verdicts = {name: each["verdict"] for name, each in played.items()}
    assert verdicts == {name: "pass" if name in judged else "unsupported" for name in CASES}
    assert (done.returncode, done.stdout.count(note)) == (0, 1)
    assert "log.cleaner" not in done.stdout
    assert "log.retention" not in done.stdout


@pytest.mark.parametrize(
    ("spared", "skipped"),
    [("compaction", [*COMPACTING, ACTIVE]), ("retention", [EXPIRING]), ("segments", CASES)],
)
def test_without_skips_the_cases_that_need_it(broker, tmp_path, spared, skipped):
    _, played = run(broker, tmp_path, *CASES, "--without", spared, "--deadline", 3)
    skipped = set(skipped) - {UNLIMITED}
    assert {name: each["verdict"] for name, each in played.items()} == {
        name: "unsupported" if name in skipped else "pass" for name in CASES
    }


def test_a_timer_that_cuts_where_segments_would_end_is_not_taken_for_segments(broker):
    class SlowToWrite(imitations.ObjectsOnATimer):
        def Produce(self, request, ask):
            time.sleep(0.025)  # Two or three batches go into each object.
            return ask(request)

    with SlowToWrite(broker) as proxy, closing(Target(proxy.address).start()) as log:
        assert not log.has_segments


def test_a_read_that_stays_stuck_is_a_stall_and_no_loss(broker, tmp_path):
    class Stuck(Proxy):
        def Fetch(self, request, ask):
            response = ask(request)
            answer = response.responses[0].partitions[0]
            if len(answer.records) in range(6000, 9000):  # Only that case writes so much.
                answer.records = b""
            return response

    with Stuck(broker) as proxy:
        _, played = run(proxy.address, tmp_path, "keys/long", "--timeout", 4)
    causes = [each["cause"] for each in played["keys/long"]["violations"]]
    assert causes == ["reads-consistent/read-stalls"]


def test_a_topic_is_named_by_its_id_where_the_broker_allows(broker):
    class Watching(Proxy):
        versions = {}  # noqa: RUF012

        def Fetch(self, request, ask):
            self.versions[request.name] = request.version
            return ask(request)

        Produce = Fetch

    with Watching(broker) as proxy:
        assert retcon("run", "keys/long", "--target", proxy.address).returncode == 0
    assert min(proxy.versions.values()) >= 13
    assert len(proxy.versions) == 2


@contextmanager
def others_topic(client, name, records):
    admin.create_topic(client, name, {}, partitions=2)
    try:
        for _ in range(records):
            data = batches.encode([Record(b"k", b"v", int(time.time() * 1000))])
            client.until("an append", lambda data=data: Partition(client, name, 1).produce(data))
        yield
    finally:
        admin.delete_topic(client, name)


@pytest.mark.parametrize("command", [["run", "keys/long"], ["fuzz"], ["soak"]])
def test_nothing_is_written_to_a_cluster_that_holds_other_records(broker, command):
    class ReadOnly(Proxy):
        writes = 0

        def CreateTopics(self, request, ask):
            self.writes += 1
            return ask(request)

        Produce = DeleteTopics = CreateTopics

    with (
        closing(client_for(Target(broker))) as client,
        others_topic(client, "orders", records=1),
        ReadOnly(broker) as proxy,
    ):
        done = retcon(*command, "--target", proxy.address)
    assert (done.returncode, proxy.writes) == (2, 0)
    assert "'orders' has records" in done.stderr


@pytest.mark.parametrize(
    ("name", "records", "flags"),
    [("empty", 0, []), ("_schemas", 1, []), ("payments", 1, ["--allow-other-topics"])],
)
def test_other_topics_that_are_empty_internal_or_allowed_stop_nothing(broker, name, records, flags):
    with closing(client_for(Target(broker))) as client, others_topic(client, name, records):
        assert retcon("run", "keys/long", "--target", broker, *flags).returncode == 0


def test_kafkas_own_quota_on_topics_is_obeyed_and_no_topic_is_left(broker, tmp_path):
    entry = AlterClientQuotasRequest.EntryData
    quota = entry(
        entity=[entry.EntityData(entity_type="client-id", entity_name="limited")],
        ops=[entry.OpData(key="controller_mutation_rate", value=1.5, remove=False)],
    )
    with closing(client_for(Target(broker))) as client:
        before = set(client.topics())
        check(client.call(None, AlterClientQuotasRequest(entries=[quota])).entries[0].error_code)
        done, played = run(broker, tmp_path, "-k", "keys/d", "-k", "keys/l", "-Xclient.id=limited")
        left = {name for name in client.topics() if name.startswith("retcon-")} - before
    assert {each["verdict"] for each in played.values()} == {"pass"}
    assert "Its quota lets a topic be created or deleted every 0." in done.stdout
    assert not left


def test_a_case_that_needs_a_right_on_the_cluster_is_skipped_without_it(tmp_path):
    authorizer = """
authorizer.class.name=org.apache.kafka.metadata.authorizer.StandardAuthorizer
allow.everyone.if.no.acl.found=true
"""
    cluster = "BROKER", "kafka-cluster", "LITERAL", "User:*", "*"
    rules = [("ALL", "ALLOW"), ("ALTER", "DENY"), ("DESCRIBE_CONFIGS", "DENY")]
    with live_broker(authorizer, nodes=2) as address:
        client = AdminClient({"bootstrap.servers": address.removeprefix("kafka://")})
        for created in client.create_acls([AclBinding(*cluster, *each) for each in rules]).values():
            created.result()
        _, played = run(address, tmp_path, "keys/long", "replicas/each-cleans-alone")
    assert [each["verdict"] for each in played.values()] == ["pass", "unsupported"]
    assert "CLUSTER_AUTHORIZATION_FAILED" in played["replicas/each-cleans-alone"]["reason"]
