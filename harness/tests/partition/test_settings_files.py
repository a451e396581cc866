import pytest

from casetext import case_of
from partition_folders import account, batch, refusal, write
from retcon.casefile.yaml import Invalid
from retcon.cli import main

WANTED = {"cleanup.policy": "compact,delete", "retention.ms": "3600000"}
POLICY = (
    "  cleanup.policy=compact,delete sensitive=false synonyms={DYNAMIC_TOPIC_CONFIG:"
    "cleanup.policy=compact,delete, DEFAULT_CONFIG:log.cleanup.policy=delete}\n"
)
HOUR = (
    "  retention.ms=3600000 sensitive=false synonyms={DYNAMIC_TOPIC_CONFIG:retention.ms=3600000}\n"
)
FORMS = {
    "lines": "# mine\ncleanup.policy = compact,delete\n\nretention.ms=3600000\nflush.ms=5",
    "typed": 'cleanup.policy: "compact, delete"\nretention.ms=1h  # for now\n',
    "add-config": "cleanup.policy=[compact,delete],retention.ms=3600000\n",
    "configs": "Dynamic configs for topic users are:\n" + POLICY + HOUR,
    "configs with logging": (
        "[main] INFO AbstractConfig - AdminClientConfig values: \n\tclient.id = \n\tretries = 2\n\n"
        f"Dynamic configs for topic users are:\n{POLICY}{HOUR}[main] INFO Metrics - closed\n"
    ),
    "configs through kubectl": (
        'Defaulted container "kafka" out of: kafka, init\n'
        f"Dynamic configs for topic users are:\n{POLICY}{HOUR}"
    ),
    "configs of two": (
        f"$ kafka-configs.sh --describe --all\nAll configs for topic users are:\n{POLICY}{HOUR}"
        "  leader.replication.throttled.replicas= sensitive=false synonyms={}\n"
        "  next.years.setting=1 sensitive=false synonyms={}\n"
        "All configs for topic orders are:\n  retention.ms=5 sensitive=false synonyms={}\n"
    ),
    "configs of a broker": (
        "All configs for broker 1 are:\n"
        "  log.retention.ms=null sensitive=false synonyms={}\n"
        "  log.retention.hours=1 sensitive=false synonyms={}\n"
        "  log.cleanup.policy=compact,delete sensitive=false synonyms={}\n"
        "  ssl.key.password=null sensitive=true synonyms={}\n"
    ),
    "old configs": "Configs for topic 'users' are cleanup.policy=compact,delete,retention.ms=1h",
    "topics": (
        "Topic: orders\tTopicId: a\tPartitionCount: 1\tReplicationFactor: 1\tConfigs: \n"
        "Topic: users\tTopicId: b\tPartitionCount: 1\tReplicationFactor: 1\tConfigs: "
        "cleanup.policy=compact,delete,follower.replication.throttled.replicas=0:1,1:1,"
        "retention.ms=3600000\n\tTopic: users\tPartition: 0\tLeader: 1\tReplicas: 1\tIsr: 1\n"
    ),
    "server": (
        "node.id=1\nmy.plugin.token=hunter2\nlog.retention.hours=168\nlog.retention.minutes=60\n"
        'sasl.jaas.config=Login required \\\n  password="hunter2";\n'
        "log.cleanup.policy=compact,delete"
    ),
}


@pytest.fixture
def given(tmp_path):
    folder = write(tmp_path, {0: batch(0, "a=1")})

    def words(*texts, encoding="utf-8"):
        flags = []
        for number, text in enumerate(texts):
            (tmp_path / str(number)).write_bytes(text.encode(encoding))
            flags += ["--config", tmp_path / str(number)]
        return folder, *flags

    return words


@pytest.mark.parametrize("form", FORMS)
def test_each_form_gives_the_same_settings_however_it_is_saved(given, form):
    for text in (FORMS[form], "\ufeff" + FORMS[form].replace("\n", "\r\n")):
        said = account(*given(text))
        assert said["settings"].items() >= WANTED.items()
        assert "hunter2" not in str(said)


def test_a_topics_setting_wins_over_the_brokers_in_either_order(given):
    for texts in (
        ("retention.ms=5", "log.retention.ms=9"),
        ("log.retention.ms=9", "retention.ms=5"),
    ):
        said = account(*given(*texts))
        assert said["settings"]["retention.ms"] == "5"
        assert said["notes"] == ["log.retention.ms gives way to retention.ms, as in Kafka"]


@pytest.mark.parametrize(("hours", "ms"), [("168", "604800000"), ("-1", "-1"), ("2d", "172800000")])
def test_hours_are_hours_everywhere(given, hours, ms):
    setting = f"log.retention.hours={hours}"
    assert account(*given(setting))["settings"]["retention.ms"] == ms
    assert account(*given(), "--set", setting)["settings"]["retention.ms"] == ms
    case = case_of(f"config: {{log.retention.hours: {hours}}}\nsteps: [roll]")
    assert case.config == {"retention.ms": ms}


def test_every_mistake_is_named_at_once(given):
    message = refusal(*given("retension.ms=1\nsegment.bytes=big\nwhat=2"), "--set", "policy=x")
    for part in ("`retension.ms` (did you mean `retention.ms`?)", ":2: ", "`what`", "`policy`"):
        assert part in message
    with pytest.raises(Invalid, match=r"`retension\.ms`.*`what`"):
        case_of("config: {retension.ms: 1, what: 2}\nsteps: [roll]")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("node.id=1\nlog.retention.hour=1", "did you mean `log.retention.hours`?"),
        ("Dynamic configs for topic users are:\n  retention.ms=1\nsensitive=false", "wrapped"),
        ("All configs for topic users a\nre:\n a=1 sensit\nive=false syn\nonyms={}", "wrapped"),
        (FORMS["topics"].replace("users", "carts"), "`users` is not among them"),
        ("min.compaction.lag.ms=2\nmax.compaction.lag.ms=1", "is above"),
    ],
)
def test_a_doubtful_file_is_refused_with_the_cause(given, text, cause):
    assert cause in refusal(*given(text))


def test_utf_16_is_refused_with_the_fix(given):
    assert "save the file as UTF-8" in refusal(*given("retention.ms=1", encoding="utf-16"))


def test_a_case_skips_what_has_no_bearing_with_a_note(tmp_path, capsys):
    path = tmp_path / "pasted.yaml"
    path.write_text(
        "config:\n  flush.ms: 1\n  leader.replication.throttled.replicas:\nsteps: [roll]"
    )
    for command in ("run", "explain"):
        assert main([command, str(path)]) == 0
        assert "no bearing here: flush.ms, leader.replication" in capsys.readouterr().err
    with pytest.raises(Invalid, match="no bearing"):
        case_of("steps: [configure: {flush.ms: 1}]")


def test_pairs_inside_a_value_are_no_settings(given):
    text = 'super.users=User:CN=a,OU=b\nsasl.jaas.config=Login required user="a", token="b";\n'
    assert account(*given(text))["notes"] == [
        "skipped settings that have no bearing here: super.users, sasl.jaas.config"
    ]


def test_the_default_against_which_a_change_is_measured_is_named(given):
    assert "retention.ms=7d" in account(*given(), "--set", "retention.ms=3d")["assumed"][0]
    said = account(*given("retention.ms=-1"), "--set", "retention.ms=3d")
    assert "retention.ms" not in said["assumed"][0]
