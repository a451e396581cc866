"""A broker's whole log directory: the ranking, a key across partitions, and a consumer group."""

import struct

import pytest

from partition_folders import HOUR, NOW, account, batch, full_settings, told, write

DAY = 24 * HOUR
VALUE = "x" * 500


def described(topic, *settings):
    lines = (f"  {each} sensitive=false synonyms={{}}\n" for each in settings)
    return f"Dynamic configs for topic {topic} are:\n{''.join(lines)}"


@pytest.fixture
def broker(tmp_path):
    log_dir = tmp_path / "data"
    log_dir.mkdir()
    for number in (10, 2):
        write(log_dir, {0: batch(0, *[f"a={VALUE}"] * 9, age=2 * DAY)}, f"busy-{number}")
    closed = {0: batch(0, *(f"k{n}={VALUE}" for n in range(9))), 9: batch(9, "k0=1"), 10: b""}
    write(log_dir, closed, cleaner=9)
    write(log_dir, {0: batch(0, "b=1")}, "plain-0")
    write(log_dir, {0: batch(0, "gone=1")}, f"old-0.{'a' * 32}-stray")
    compact = "cleanup.policy=compact"
    topics = described("busy", compact) + described("users", compact) + described("plain")
    (tmp_path / "topics").write_text(topics)
    (tmp_path / "server").write_text("node.id=1\n")
    write(log_dir, {0: batch(0, "no setting=1")}, "__cluster_metadata-0")
    return log_dir, "--config", tmp_path / "topics", "--config", tmp_path / "server"


def test_partitions_come_by_topic_and_then_by_number(broker):
    said = account(*broker)
    names = [each["partition"] for each in said["partitions"]]
    assert (said["format"], names) == (1, ["busy-2", "busy-10", "plain-0", "users-0"])
    assert said["partitions"][3]["after"] == account(broker[0] / "users-0", *broker[1:])["after"]
    assert said["unknown"] == [] and "no longer holds" in said["notes"][1]


def test_topics_are_ranked_with_the_setting_that_frees_the_most(broker):
    busy, users, plain = account(*broker)["topics"]
    assert [each["topic"] for each in (busy, users, plain)] == ["busy", "users", "plain"]
    assert (busy["cause"], users["cause"], plain["cause"]) == (
        "active-segment",
        "ratio-too-low",
        None,
    )
    assert (busy["remedy"]["setting"], busy["remedy"]["frees"]) == (
        "segment.ms",
        busy["held_bytes"],
    )
    assert users["remedy"]["setting"] == "min.cleanable.dirty.ratio"
    assert "segment.ms=1d: 8.1 KiB within 1m" in told(*broker)


def test_a_key_is_answered_first_and_across_partitions(broker):
    assert told(*broker, "--key", "a").startswith(
        'Yes, the key "a" still has 18 readable values, in busy-2, busy-10. The last never goes'
    )
    assert "-stray/00000000000000000000.log" in account(*broker, "--key", "gone")["answer"][0]
    assert 'no record has the key "z"' in account(*broker, "--key", "z")["answer"][0]


def test_a_partition_that_cannot_be_read_leaves_a_key_unknown(broker):
    write(broker[0], {0: b"junk" * 50}, "plain-1")
    said = account(*broker, "--key", "z")
    assert "It is unknown whether" in said["answer"][0] and "plain-1" in said["unknown"][0]


def test_the_page_shows_each_partition_before_and_after(broker, tmp_path):
    told(*broker, "--set", "retention.ms=1", "--out", tmp_path / "page.html")
    page = (tmp_path / "page.html").read_text()
    assert page.count("<details>") == 4 and page.count('<tr class="goes">') == 1
    assert "Before" in page and "After" in page


def commit(parent, *offsets):
    key = struct.pack(">hh7sh5si", 1, 7, b"readers", 5, b"users", 0)
    records = [key + b"=" + struct.pack(">hq", 3, offset) for offset in offsets]
    write(parent, {0: batch(0, *records)}, "__consumer_offsets-3")


def test_a_group_has_lost_what_retention_took_and_loses_the_next_segment(tmp_path):
    folder = write(
        tmp_path, {5: batch(5, "a=1", "b=1", age=6 * DAY), 7: batch(7, "c=1")}, log_start=5
    )
    commit(tmp_path, 1, 2)
    said = account(folder, *full_settings(tmp_path), "--group", "readers")
    group = said["group"]
    assert (group["committed"], group["lost"], group["unread"]) == (2, 3, 3)
    assert group["loses_records"]["idle"]["at"] == NOW + DAY + 1
    assert "has lost 3 offsets" in said["answer"][0]


@pytest.mark.parametrize(("age", "missed"), [(HOUR, False), (3 * DAY, True)])
def test_a_gap_can_hide_a_delete_only_after_delete_retention(tmp_path, age, missed):
    data = batch(0, "a=1", age=age) + batch(4, "b=1") + batch(5, "c")
    folder = write(tmp_path, {0: data}, cleaner=0)
    commit(tmp_path, 1)
    settings = full_settings(tmp_path, "cleanup.policy=compact", "segment.ms=1h")
    said = account(folder, *settings, "--group", "readers", "--rate", "1KiB/s")
    group = said["group"]
    assert (group["compacted"], group["may_have_missed_deletes"]) == (3, missed)
    assert bool(said["unknown"]) == missed
    assert group["loses_records"]["in_use"]["at"] is None
    assert DAY <= group["loses_deletes"]["in_use"]["at"] - NOW < DAY + 3 * HOUR


def test_records_that_may_just_have_been_deleted_are_not_counted_as_there(tmp_path):
    files = {0: batch(0, *(f"k{n}=1" for n in range(10))), "leader-epoch-checkpoint": b"0\n1\n0 5"}
    words = (write(tmp_path, files, log_start=0), *full_settings(tmp_path))
    commit(tmp_path, 2)
    lost, unread = account(*words, "--group", "readers")["answer"]
    assert "an unknown number of offsets in users-0: at least 0, and at worst 3" in lost
    assert "has to read is unknown" in unread and "unknown time (at the earliest now" in unread
    assert "whether readable is unknown" in account(*words, "--key", "k1")["answer"][0]
    assert "1 readable value" in account(*words, "--key", "k5")["answer"][0]
    assert "unknown whether a read" in account(*words, "--offset", 4)["answer"][0]


def test_without_the_start_offset_a_groups_loss_is_unknown(tmp_path):
    folder = write(tmp_path, {0: batch(0, "a=1", "b=1", "c=1")})
    commit(tmp_path, 1)
    said = account(folder, *full_settings(tmp_path), "--group", "readers")
    assert "at worst 2" in said["answer"][0] and "start offset" in said["unknown"][0]


def test_a_drained_broker_is_searched_for_a_key(tmp_path):
    log_dir = tmp_path / "data"
    log_dir.mkdir()
    write(log_dir, {0: batch(0, "a=1")}, f"old-0.{'a' * 32}-delete")
    assert "is on disk in old-0" in told(log_dir, "--key", "a", "--out", tmp_path / "page.html")
    assert "no record has the key" in told(log_dir, "--key", "z")


def test_a_group_whose_offsets_are_elsewhere_is_unknown(tmp_path):
    said = account(write(tmp_path, {0: batch(0, "a=1")}), "--group", "readers")
    assert "is unknown" in said["answer"][0] and "kafka://" in said["unknown"][-1]
