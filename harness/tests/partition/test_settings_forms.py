"""Each form of settings file gives its values, at the level at which Kafka takes them."""

import json

import pytest

from retcon.casefile.setting_names import likely
from retcon.errors import UsageError
from retcon.partition.settings_files import Level, read_settings

HOURS = ("log.retention.hours", "24", Level.STATIC)
OVERRIDE = ("retention.ms", "5", Level.TOPIC)
PEM = "-----BEGIN PRIVATE KEY-----\nMIIEvQIBADANBg+kq/hkiG9w0\nsecret\n-----END PRIVATE KEY-----"
ENTRY = {"name": "retention.ms", "value": "5", "source": "DYNAMIC_TOPIC_CONFIG"}
COMPOSE = """\
x-common: &common
  KAFKA_LOG_RETENTION_HOURS: 24
services:
  one:
    environment: {<<: *common, KAFKA_NODE_ID: 1}
  two:
    environment:
      - KAFKA_CFG_NODE_ID=2
      - KAFKA_CFG_LOG_RETENTION_HOURS=24
  quorum:
    environment: {KAFKA_NODE_ID: 3, KAFKA_PROCESS_ROLES: controller}
  ui:
    environment: {KAFKA_CLUSTERS_0_NAME: local}
  db:
    image: postgres
"""
STRIMZI = """\
apiVersion: kafka.strimzi.io/v1beta2
kind: Kafka
metadata: {name: demo}
spec:
  kafka:
    replicas: 3
    config:
      log.retention.hours: 24
---
apiVersion: v1
kind: Secret
data: {password: secret}
---
apiVersion: kafka.strimzi.io/v1beta2
kind: KafkaTopic
metadata: {name: users-topic}
spec:
  topicName: users
  partitions: 2
  config:
    retention.ms: 5
"""
RPK = """\
SUMMARY
=======
NAME        users
PARTITIONS  1

CONFIGS
=======
KEY             VALUE   SOURCE
cleanup.policy  delete  DEFAULT_CONFIG
retention.ms    5       DYNAMIC_TOPIC_CONFIG
some.list               DEFAULT_CONFIG

PARTITIONS
==========
PARTITION  LEADER  EPOCH
0          1       2
"""
LEVELS = """\
Dynamic configs for broker 1 are:
  log.retention.ms=7 sensitive=false synonyms={DYNAMIC_BROKER_CONFIG:log.retention.ms=7}
Default configs for brokers in the cluster are:
  log.retention.ms=9 sensitive=false synonyms={}
Dynamic configs for topic users are:
"""
FORMS = {
    "variables": (
        "# mine\nexport KAFKA_LOG_RETENTION_HOURS='24' # a day\nTZ=UTC\n",
        {HOURS},
        set(),
    ),
    "compose": (COMPOSE, {HOURS}, {Level.STATIC}),
    "part of compose": ("  environment:\n    KAFKA_LOG_RETENTION_HOURS: '24'\n", {HOURS}, set()),
    "strimzi": (STRIMZI, {HOURS, OVERRIDE}, {Level.STATIC, Level.TOPIC}),
    "rpk": (RPK, {OVERRIDE}, set()),
    "json": (json.dumps({"retention.ms": 5, "partitions": 3}, indent="\t"), {OVERRIDE}, set()),
    "json of topics": (
        json.dumps(
            [{"name": n, "config": {"retention.ms": ms}} for n, ms in [("users", 5), ("b", 6)]]
        ),
        {OVERRIDE},
        set(),
    ),
    "json of a REST proxy": (json.dumps({"kind": "List", "data": [ENTRY]}), {OVERRIDE}, set()),
    "broker's log": (
        "[2026-01-01 00:00:00,000] INFO KafkaConfig values: \n\tlog.retention.hours = 24\n"
        "\tlog.retention.ms = null\n\tnode.id = 1\n (kafka.server.KafkaConfig)\n"
        "[2026-01-01 00:00:01,000] INFO ProducerConfig values: \n\tretention.ms = 1\n",
        {HOURS},
        {Level.STATIC},
    ),
    "broker's file": ("node.id=1\nretention.ms=5\nlog.retention.hours=24", {HOURS}, {Level.STATIC}),
    "pasted key": (f"ssl.keystore.key={PEM}\nlog.retention.hours=24\n", {HOURS}, set()),
    "levels": (
        LEVELS,
        {("log.retention.ms", "7", Level.BROKER), ("log.retention.ms", "9", Level.CLUSTER)},
        {Level.BROKER, Level.CLUSTER, Level.TOPIC},
    ),
    "values in force": (
        "All configs for topic users are:\n  retention.ms=5 sensitive=false synonyms={}\n",
        {("retention.ms", "5", None)},
        set(),
    ),
}


@pytest.fixture
def read(tmp_path):
    def saved(text):
        (tmp_path / "settings").write_bytes(text.encode())
        return read_settings(tmp_path / "settings")

    return saved


@pytest.mark.parametrize("form", FORMS)
def test_a_form_gives_its_values_and_levels_however_it_is_saved(read, form):
    text, values, complete = FORMS[form]
    for saved in (text, "\ufeff" + text.replace("\n", "\r\n")):
        found = read(saved)
        given = found.given("users")
        assert {(g.name, g.text, g.level) for g in given if "retention" in g.name} == values
        assert found.complete("users") == complete
        assert "secret" not in str(found)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (RPK.replace("users", "events"), "describes the topic `events`, not `users`"),
        (STRIMZI.replace("topicName: users", "topicName: carts"), "`carts`, not `users`"),
        (COMPOSE.replace("HOURS=24", "HOURS=48"), "differ in log.retention.hours"),
        ('partitions = 3\nconfig = {\n  "retention.ms" = "5"\n}\n', "this is Terraform"),
        ("ssl.keystore.key=\nMIIEvQIBADANBg+kq/secret\n", ":2: this line is no setting"),
    ],
)
def test_a_file_that_cannot_be_trusted_is_refused_with_the_cause(read, text, cause):
    with pytest.raises(UsageError, match=cause) as refusal:
        read(text).given("users")
    assert "secret" not in str(refusal.value)


def test_only_a_near_miss_gets_a_suggestion():
    words = ("partitions", "replicas", "replication_factor", "name", "spec", "version", "kind")
    assert [likely(word) for word in words] == [None] * len(words)
    assert likely("retension.ms") == likely("RETENTION_MS") == "retention.ms"
