"""A fact that is missing makes an answer unknown, and only if it could change that answer."""

import os
import shutil

import pytest

from partition_folders import HOUR, NOW, account, batch, full_settings, marker, refusal, told, write
from retcon.partition import loading

DAY = 24 * HOUR
OVERRIDES = (
    "Dynamic configs for topic users are:\n  segment.ms=86400000 sensitive=false synonyms={}"
)
AGED = {n: batch(n, f"k{n}=1", age=(40 - 10 * n) * DAY + HOUR) for n in range(5)}


@pytest.fixture
def file(tmp_path):
    def flags(text):
        path = tmp_path / f"file-{len(list(tmp_path.glob('file-*')))}"
        path.write_text(text)
        return "--config", path

    return flags


def test_a_change_from_an_unknown_default_gives_its_worst_case(tmp_path, file):
    words = (write(tmp_path, AGED), *file(OVERRIDES), "--set", "retention.ms=14d")
    said = account(*words)
    assert (said["change"]["goes"]["records"], said["change"]["idle"]["definite"]) == (3, False)
    (unknown,) = said["unknown"]
    assert "retention.ms" in unknown and "--describe --all --topic users" in unknown
    assert "is unknown. At worst it removes 3 records" in told(*words)


STATIC = "node.id=1\nlog.retention.hours=2160\n"
CLUSTER = "Default configs for brokers in the cluster are:\n"
BROKER = "Dynamic configs for broker 1 are:\n"
SERVICE = "services:\n  kafka:\n    environment:\n      KAFKA_BROKER_ID: 1\n"


def retention_is_known(*words):
    return "retention.ms" not in account(*words)["settings_not_given"]


@pytest.mark.parametrize(
    ("texts", "is_known"),
    [
        ([STATIC], False),
        ([STATIC, CLUSTER], False),
        ([STATIC, BROKER], False),
        ([STATIC, CLUSTER, BROKER], True),
        (["log.retention.hours=2160", CLUSTER, BROKER], False),
        (["log.retention.ms=90d", CLUSTER, BROKER], True),
        ([f"{BROKER} log.retention.ms=90d sensitive=false"], True),
        ([f"{CLUSTER} log.retention.ms=90d sensitive=false"], False),
        (["All configs for broker 1 are:\n log.retention.hours=2160 sensitive=false"], False),
    ],
)
def test_a_default_is_known_once_each_level_above_it_is_seen(tmp_path, file, texts, is_known):
    flags = [word for text in (OVERRIDES, *texts) for word in file(text)]
    words = (write(tmp_path, AGED), *flags)
    assert retention_is_known(*words) == is_known
    change = account(*words, "--set", "retention.ms=14d")["change"]
    assert change["goes"]["records"] == 3 and (is_known or not change["idle"]["definite"])


@pytest.mark.parametrize(
    ("metadata", "is_known"),
    [
        ({0: b"..."}, True),
        ({0: b"...log.retention.ms..."}, False),
        ({0: b""}, False),
        ({9: b"..."}, False),
        ({9: b"...", f"{9:020}-{1:010}.checkpoint": b"..."}, True),
    ],
)
def test_a_whole_metadata_log_shows_the_dynamic_levels(tmp_path, file, metadata, is_known):
    write(tmp_path, metadata, "__cluster_metadata-0")
    assert retention_is_known(write(tmp_path, AGED), *file(OVERRIDES), *file(STATIC)) == is_known


@pytest.mark.parametrize(
    ("texts", "is_known"),
    [
        ([SERVICE], True),
        ([SERVICE + "      KAFKA_LOG_RETENTION_HOURS:\n"], False),
        (["KAFKA_BROKER_ID=1\nKAFKA_LOG_RETENTION_HOURS\n"], False),
        ([SERVICE + "    command: start --override log.retention.hours=2160\n"], False),
        ([SERVICE + "    command: [start, --override, log.retention.ms=5]\n"], True),
        ([SERVICE + "    volumes: [./server.properties:/opt/server.properties]\n"], False),
        ([SERVICE + "    volumes: [data:/var/lib/kafka/data]\n"], True),
        ([STATIC, "KAFKA_NODE_ID=1\nKAFKA_LOG_RETENTION_HOURS=24"], False),
        ([STATIC, "KAFKA_NODE_ID=1\nKAFKA_LOG_RETENTION_HOURS=2160"], True),
    ],
)
def test_a_brokers_files_count_only_if_whole_and_agreed(tmp_path, file, texts, is_known):
    flags = [word for text in (OVERRIDES, CLUSTER, BROKER, *texts) for word in file(text)]
    assert retention_is_known(write(tmp_path, AGED), *flags) == is_known


@pytest.mark.parametrize("line", ["", "remote.storage.enable=false\nconfluent.tier.enable=true"])
def test_a_tier_that_the_settings_do_not_rule_out_may_hold_a_key(tmp_path, file, line):
    text = full_settings(tmp_path)[1].read_text().replace("remote.storage.enable=false", line)
    said = account(write(tmp_path, {19: batch(19, "a=1")}), *file(text), "--key", "z")
    assert "It is unknown whether" in said["answer"][0] and "0 to 18" in said["unknown"][0]


@pytest.mark.parametrize("suffix", ["gz", "deleted"])
def test_a_file_that_cannot_be_searched_leaves_a_key_unknown(tmp_path, suffix):
    folder = write(tmp_path, {f"{0:020}.log.{suffix}": b"junk" * 50, 1: batch(1, "b=1")})
    said = account(folder, *full_settings(tmp_path), "--key", "z")
    assert said["key"]["leftover_files"] == [] and "It is unknown whether" in said["answer"][0]
    assert "could not be searched" in said["unknown"][-1]
    assert said["left"]["definite"] == (suffix == "deleted")


def test_the_segments_beside_one_file_may_push_all_of_it_out(tmp_path):
    segment = write(tmp_path, AGED) / f"{4:020}.log"
    words = (segment, *full_settings(tmp_path), "--set", "retention.bytes=100", "--offset", 4)
    said = account(*words)
    assert (said["change"]["goes"]["records"], said["left"]["least"]) == (1, 0)
    idle = said["asked"][0]["dates"]["idle"]
    assert (idle["earliest"], idle["latest"]) == (NOW, None)
    assert "At worst it removes 1 record" in told(*words) and "all stay" not in told(*words)


def test_the_brokers_file_alone_leaves_the_overrides_unknown(tmp_path, file):
    assert account(write(tmp_path, AGED), *file("node.id=1\nlog.retention.hours=2160"))["unknown"]


def test_a_missing_setting_that_changes_nothing_is_not_unknown(tmp_path, file):
    folder = write(tmp_path, {0: batch(0, "a=1"), 1: batch(1, "b=1")}, cleaner=0)
    assert account(folder, *file("cleanup.policy=compact"))["unknown"] == []


def test_a_log_that_the_cleaner_lists_is_taken_to_be_compacted(tmp_path):
    said = account(write(tmp_path, AGED, cleaner=0))
    assert (said["settings"]["cleanup.policy"], said["after"]["records"]) == ("compact", 5)
    assert "cleanup.policy" in said["unknown"][0]


def test_the_remote_tier_makes_a_folders_answers_unknown(tmp_path):
    folder = write(tmp_path, {19: batch(19, "a=1")})
    tiered = full_settings(tmp_path, "remote.storage.enable=true", "retention.ms=30d")
    words = (folder, *tiered, "--set", "retention.ms=3d", "--key", "user-7")
    said, text = account(*words), told(*words)
    assert said["change"]["goes"]["records"] == 19 and not said["key"]["complete"]
    assert "offsets 0 to 18" in said["unknown"][0] and "kafka://" in said["unknown"][0]
    assert "removes no record" not in text and "no record has the key" not in text
    assert account(folder, *tiered, "--set", "retention.ms=60d")["change"]["goes"]["records"] == 0
    assert account(folder, *full_settings(tmp_path))["unknown"] == []


@pytest.mark.parametrize("settings", ["", "node.id=1\nlog.retention.hours=1"])
def test_the_offsets_topic_is_compacted_whatever_the_brokers_defaults(tmp_path, file, settings):
    said = account(write(tmp_path, AGED, "__consumer_offsets-7"), *file(settings))
    assert said["after"]["records"] == 5
    assert (
        said["settings"].items()
        >= {"cleanup.policy": "compact", "segment.bytes": "104857600"}.items()
    )


def test_a_record_behind_an_open_transaction_goes_once_that_times_out(tmp_path):
    segments = {0: batch(0, "t=1", txn=7), 1: batch(1, "a=1", "a=2"), 3: batch(3, "b=1")}
    words = (
        write(tmp_path, segments, cleaner=0),
        *full_settings(tmp_path, "cleanup.policy=compact"),
    )
    said = account(*words, "--offset", 1)
    (record,) = said["asked"]
    assert (record["dates"]["idle"]["earliest"], record["goes_at"]) == (NOW, NOW + 910_000)
    assert "transaction that is open from offset 0" in said["unknown"][0]
    assert "never goes" not in told(*words, "--offset", 1)


def test_a_value_stays_if_the_transaction_that_replaces_it_aborts(tmp_path):
    segments = {0: batch(0, "a=1") + batch(1, "a=2", txn=7), 2: batch(2, "b=1")}
    words = (
        write(tmp_path, segments, cleaner=0),
        *full_settings(tmp_path, "cleanup.policy=compact"),
    )
    idle = account(*words, "--offset", 0)["asked"][0]["dates"]["idle"]
    assert (idle["earliest"], idle["latest"], idle["definite"]) == (NOW, None, False)


def test_without_the_cleaners_checkpoint_the_next_pass_is_a_range(tmp_path):
    first = batch(0, *(f"k{n}=1" for n in range(50)))
    folder = write(tmp_path, {0: first, 50: batch(50, "k0=2"), 51: b""})
    said = account(folder, *full_settings(tmp_path, "cleanup.policy=compact"))
    assert said["left"] == {"least": 50, "most": 51, "definite": False}
    assert "between offsets 0 and 50" in said["unknown"][0]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("__cluster_metadata-0", "KRaft's metadata log"),
        (f"users-0.{'a' * 32}-stray", "until someone deletes the folder"),
        (f"users-0.{'a' * 32}-delete", "removes the whole folder"),
    ],
)
def test_a_folder_on_which_no_policy_runs_is_refused(tmp_path, name, cause):
    assert cause in refusal(write(tmp_path, AGED, name))


def test_a_copy_that_is_behind_does_not_clear_a_key(tmp_path):
    words = (write(tmp_path, AGED, replication=9), *full_settings(tmp_path), "--key", "z")
    assert "It is unknown whether" in told(*words)
    assert "from offset 5 on" in account(*words)["unknown"][0]


def test_a_key_that_is_absent_is_absent_from_this_replica_alone(tmp_path):
    assert "a follower may lag" in account(write(tmp_path, AGED), "--key", "z")["answer"][0]


def test_a_value_in_a_deleted_file_is_still_on_disk(tmp_path):
    files = {1: batch(1, "b=1"), f"{0:020}.log.deleted": batch(0, "a=1")}
    words = (write(tmp_path, files), *full_settings(tmp_path), "--key")
    assert account(*words, "a")["key"]["leftover_files"] == [f"users-0/{0:020}.log.deleted"]
    assert "no record has the key" not in told(*words, "a")
    assert account(*words, "z")["key"]["leftover_files"] == []


def test_keys_that_contain_the_text_are_found_and_kept_apart(tmp_path):
    data = batch(0, b"\0\0\0\0\x01\x0cuser-7=1", '{"id":"user-7"}=1', "user-8=1")
    words = (write(tmp_path, {0: data}), *full_settings(tmp_path), "--key", "user-7")
    said = account(*words)
    assert (said["asked"], [each["offset"] for each in said["containing"]]) == ([], [0, 1])
    assert "other keys contain" in said["answer"][0] and "no record has" not in told(*words)


def test_a_segment_that_goes_during_the_read_is_read_again(tmp_path, monkeypatch):
    folder, feed = write(tmp_path, AGED), loading._feed

    def feed_while_retention_runs(*arguments):
        for base in (0, 1):
            (folder / f"{base:020}.log").unlink(missing_ok=True)
        return feed(*arguments)

    monkeypatch.setattr(loading, "_feed", feed_while_retention_runs)
    assert account(folder)["before"]["start"] == 2


def test_compaction_warns_of_keyless_records_and_deletion_of_every_key(tmp_path):
    folder = write(tmp_path, {0: batch(0, "a=1", None) + batch(2, "t=1", txn=7) + marker(3, 7, 1)})
    (warning,) = account(folder, *full_settings(tmp_path), "--set", "cleanup.policy=compact")[
        "warnings"
    ]
    assert "without a key, and this log has 1" in warning
    expiring = account(folder, *full_settings(tmp_path), "--set", "retention.ms=1")
    assert "this loses 1 record without a key" in expiring["warnings"]
    compacted = full_settings(tmp_path, "cleanup.policy=compact")
    (warning,) = account(folder, *compacted, "--set", "cleanup.policy=delete")["warnings"]
    assert warning.startswith("every key will be lost") and "2 live keys" in warning


def described(source):
    line = f"  retention.ms=5 sensitive=false synonyms={{{source}}}"
    return f"All configs for topic users are:\n{line}"


@pytest.mark.parametrize(
    ("texts", "change", "value"),
    [
        (["node.id=1\nretention.ms=5\nlog.retention.ms=9"], (), "9"),
        (
            [
                "Dynamic configs for broker 1 are:\n log.retention.ms=5 sensitive=false",
                "Default configs for brokers are:\n log.retention.ms=9 sensitive=false",
            ],
            (),
            "5",
        ),
        (["retention.ms=5"], ("--set", "log.retention.ms=9"), "5"),
        (["log.retention.ms=5"], ("--set", "log.retention.hours=9"), "5"),
        (["log.retention.hours=5"], ("--set", "log.retention.ms=9"), "9"),
        ([described("DYNAMIC_TOPIC_CONFIG:retention.ms=5")], ("--set", "log.retention.ms=9"), "5"),
        (
            [described("STATIC_BROKER_CONFIG:log.retention.ms=5")],
            ("--set", "log.retention.ms=9"),
            "9",
        ),
    ],
)
def test_precedence_is_kafkas(tmp_path, file, texts, change, value):
    flags = [word for text in texts for word in file(text)]
    assert account(write(tmp_path, AGED), *flags, *change)["settings"]["retention.ms"] == value


def test_a_brokers_default_may_or_may_not_reach_a_value_of_unknown_source(tmp_path, file):
    text = described("").replace("=5", "=-1")
    said = account(write(tmp_path, AGED), *file(text), "--set", "log.retention.ms=14d")
    assert "reaches retention.ms" in str(said["unknown"])
    assert said["change"]["goes"]["records"] == 3


def test_a_file_about_another_topic_is_refused(tmp_path, file):
    folder = write(tmp_path, AGED)
    other = shutil.move(folder, tmp_path / "carts-0")
    assert "describes the topic `users`, not `carts`" in refusal(other, *file(OVERRIDES))


def test_two_missing_facts_are_tried_together(tmp_path, file):
    data = batch(0, "t=1", txn=7, age=9000) + batch(1, "a=1", "a=2", age=0)
    known = file(
        "cleanup.policy=compact,delete\nretention.ms=-1\nretention.bytes=-1\nsegment.ms=1d"
    )
    said = account(write(tmp_path, {0: data}, cleaner=0), *known, "--offset", 1)
    assert said["asked"][0]["dates"]["in_use"]["earliest"] < NOW + 10_000


def test_small_segments_may_keep_expired_records_behind_an_emptied_one(tmp_path, file):
    segments = {n: batch(n, f"{key}=1", age=9 * DAY) for n, key in enumerate("aabc")}
    settings = full_settings(tmp_path, "cleanup.policy=compact,delete")[1].read_text()
    without = "".join(line for line in settings.splitlines(True) if "segment.bytes" not in line)
    folder = write(tmp_path, segments, cleaner=0)
    os.utime(folder / f"{0:020}.log", (NOW / 1000, NOW / 1000))
    assert account(folder, *file(without))["left"] == {"least": 0, "most": 3, "definite": False}
