"""Three brokers behind TLS and SASL, whose defaults are not Kafka's."""

import signal
import subprocess
import time

import pytest
from brokers import CASES, RETCON, live_broker, results, retcon
from confluent_kafka.admin import AdminClient, ConfigResource, NewTopic

SECRET = "hunter2-Sesame"
PROPERTIES = f"""
listener.security.protocol.map=CLIENTS:SASL_SSL,BROKERS:PLAINTEXT,CONTROLLER:PLAINTEXT
sasl.enabled.mechanisms=PLAIN
listener.name.clients.plain.sasl.jaas.config=\
    org.apache.kafka.common.security.plain.PlainLoginModule required user_me="{SECRET}";
ssl.keystore.location={{store}}
ssl.keystore.type=PKCS12
ssl.keystore.password=for-tests
default.replication.factor=3
num.partitions=4
log.cleanup.policy=compact
log.retention.ms=500
log.message.timestamp.type=LogAppendTime
compression.type=gzip
"""
THEIRS = "retcon-lookalike"
SAMPLE = [
    "classics/interview-exercise",
    "retention/oldest-goes-first",
    "timestamps/log-append-time",
    "timestamps/rewrite-keeps-them",
    "tombstones/stay-then-go",
    "transactions/abort-in-a-later-segment",
    "transactions/interleaved",
    "trimming/exactly-to-the-offset",
    "bugs/kafka-7385-only-empty-batches",
]


class Secured:
    def __init__(self, address, certificate):
        self.address = address
        self.login = {
            "security.protocol": "sasl_ssl",
            "ssl.ca.location": str(certificate),
            "sasl.mechanism": "PLAIN",
            "sasl.username": "me",
            "sasl.password": SECRET,
        }
        servers = {"bootstrap.servers": address.removeprefix("kafka://")}
        self.admin = AdminClient(self.login | servers)
        self.admin.create_topics([NewTopic(THEIRS, 1)])[THEIRS].result()
        self.settings_at_first = self.settings()

    def flags(self, **changes):
        return [
            "--target",
            self.address,
            *(f"-X{n}={v}" for n, v in (self.login | changes).items()),
        ]

    def topics(self):
        return {name for name in self.admin.list_topics(timeout=60).topics if name[:2] != "__"}

    def settings(self):
        resources = [ConfigResource("broker", node) for node in "123"]
        described = (self.admin.describe_configs([each])[each].result() for each in resources)
        return [{name: entry.value for name, entry in each.items()} for each in described]

    def assert_left_as_found(self):
        eventually(lambda: self.topics() == {THEIRS})  # a broker may hear of a deletion late
        assert self.settings() == self.settings_at_first


def eventually(holds):
    deadline = time.monotonic() + 60
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.1)


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tls")
    store, certificate = folder / "store.p12", folder / "ca.pem"
    keytool = ["keytool", "-keystore", store, "-storepass", "for-tests", "-alias", "broker"]
    names = ["-dname", "CN=127.0.0.1", "-ext", "san=ip:127.0.0.1"]
    subprocess.run([*keytool, "-genkeypair", "-keyalg", "EC", *names], check=True)
    subprocess.run([*keytool, "-exportcert", "-rfc", "-file", certificate], check=True)
    with live_broker(PROPERTIES.format(store=store), nodes=3) as address:
        yield Secured(address, certificate)


def test_cases_pass_with_a_properties_file(cluster, tmp_path):
    login = tmp_path / "client.properties"
    login.write_text("".join(f"{name}={value}\n" for name, value in cluster.login.items()))
    cases = (CASES / f"{name}.yaml" for name in SAMPLE)
    flags = ("--target", cluster.address, "--client-config", login, "--out", tmp_path)
    done = retcon("run", *cases, *flags)
    assert done.returncode == 0, done.stdout + done.stderr
    assert [each["verdict"] for each in results(tmp_path)["results"]] == ["pass"] * len(SAMPLE)
    cluster.assert_left_as_found()


def test_a_failure_shows_no_secret_and_leaves_no_topic(cluster, tmp_path):
    case = tmp_path / "wrong.yaml"
    case.write_text("steps: [{append: [a=1]}, {expect: {state: {a: 2}}}]")
    done = retcon("run", case, *cluster.flags(debug="all"), "--out", tmp_path)
    assert done.returncode == 1
    assert "a=1 instead of a=2" in done.stdout
    assert SECRET not in done.stdout + done.stderr + str(results(tmp_path))
    cluster.assert_left_as_found()


def test_a_batch_is_refused_for_one_keyless_record_in_its_middle(cluster, tmp_path):
    case = tmp_path / "keyless.yaml"
    case.write_text(
        "config: {cleanup.policy: compact}\n"
        "steps: [{batch: [a=1, {key: null, value: 2}, b=3], error: invalid-record}]"
    )
    done = retcon("run", case, *cluster.flags())
    assert "1 case: 1 pass" in done.stdout


def test_a_wrong_password_is_refused_and_not_shown(cluster):
    done = retcon("run", *cluster.flags(**{"sasl.password": "not-" + SECRET}))
    assert (done.returncode, done.stdout) == (2, "")
    assert "Authentication failed" in done.stderr
    assert SECRET not in done.stderr


def test_ctrl_c_leaves_no_topic_and_the_results_so_far(cluster, tmp_path):
    command = [*RETCON, "run", *cluster.flags(), "--out", tmp_path]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as run:
        try:
            eventually(lambda: len(cluster.topics()) > 4)
        finally:
            run.send_signal(signal.SIGINT)
        assert (run.stderr.read(), run.wait()) == (b"retcon: interrupted\n", 130)
    assert results(tmp_path)["complete"] is False
    cluster.assert_left_as_found()


def test_fuzzing_finds_nothing_wrong(cluster, tmp_path):
    done = retcon("fuzz", *cluster.flags(), "--examples", 3, "--seed", 1, "--out", tmp_path)
    assert done.returncode == 0, done.stdout + done.stderr
    assert results(tmp_path)["fuzz"]["histories"] == 3
    cluster.assert_left_as_found()
