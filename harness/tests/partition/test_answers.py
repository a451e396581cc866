import pytest

from partition_folders import HOUR, NOW, account, batch, full_settings, refusal, run, told, write
from retcon.cli import main

COMPACT = ("--set", "cleanup.policy=compact")


@pytest.fixture
def folder(tmp_path):
    old, new = batch(0, "a=secret", "b=secret", age=9 * HOUR), batch(2, "a=secret", "c=secret")
    return write(tmp_path, {0: old, 2: new, 4: batch(4, "c=secret", "d")})


def causes(*words):
    return [(hold["cause"], hold["records"]) for hold in account(*words)["holds"]]


def test_each_segment_is_counted(folder):
    segments = account(folder)["segments"]
    counts = [(each["live"], each["superseded"], each["tombstones"]) for each in segments]
    assert counts == [(1, 1, 0), (1, 1, 0), (1, 0, 1)]
    assert "0 89 B 9h ago 1 1 0" in told(folder)


def test_what_holds_data_back_comes_in_order_of_bytes(folder):
    never = (*COMPACT, "min.cleanable.dirty.ratio=1")
    assert causes(folder, *never) == [("active-segment", 2), ("ratio-too-low", 1)]
    assert "178 of 178 bytes are not yet cleaned" in told(folder, *never)
    assert ("min-lag", 1) in causes(folder, *COMPACT, "min.compaction.lag.ms=2h")


def test_one_record_in_the_future_is_named(tmp_path):
    first = batch(0, "a=1", age=9 * HOUR) + batch(1, "b=1", age=-48 * HOUR)
    folder = write(tmp_path, {0: first, 2: batch(2, "c=1", age=9 * HOUR)})
    assert causes(folder, "--set", "retention.ms=1h") == [("future-timestamp", 2)]
    assert "Offset 1 is stamped 2d ahead" in told(folder, "--set", "retention.ms=1h")


def test_a_record_goes_at_the_very_millisecond_that_is_given(folder):
    (record,) = account(folder, "--offset", 1)["asked"]
    wait = record["goes_at"] - NOW
    assert (record["key"], wait) == ("b", (7 * 24 - 9) * HOUR + 1)
    assert account(folder, "--in", wait - 1)["after"]["start"] == 0
    assert account(folder, "--in", wait)["after"]["start"] == 2


def test_a_key_waits_for_its_lag_or_for_ever(folder):
    lagging = (*COMPACT, "min.compaction.lag.ms=3h", "min.cleanable.dirty.ratio=0")
    asked = account(folder, *lagging, "--key", "a")["asked"]
    assert [(each["offset"], each["goes_at"]) for each in asked] == [(0, NOW + 2 * HOUR), (2, None)]
    text = told(folder, *COMPACT, "--key-hex", "63")
    assert (
        "successor is in the active segment" in text and "never goes while the log is idle" in text
    )


def test_a_record_that_is_not_there_is_said_not_to_be(folder):
    assert 'no record has the key "z"' in told(folder, "--key", "z")
    assert "the next to be written is 6" in told(folder, "--offset", 6)


def test_losing_a_live_keys_only_value_is_warned_of(folder, tmp_path):
    said = account(folder, "--set", "retention.ms=2h")
    assert said["change"]["goes"] == {"records": 2, "bytes": 89, "live": 1, "keys": ["b"]}
    assert 'WARNING: this loses the only value of 1 live key: "b"' in told(
        folder, *full_settings(tmp_path), "--in", "6d 20h"
    )
    assert not account(folder, *COMPACT)["warnings"]


def test_a_change_is_set_against_the_present_settings(folder, tmp_path):
    (tmp_path / "now").write_text("retention.ms=7200000")
    change = account("--config", tmp_path / "now", "--set", "retention.ms=1d", folder)["change"]
    assert (change["goes"]["records"], change["stays"]["records"]) == (0, 2)


def test_a_race_between_the_cleaner_and_retention_is_warned_of(folder, tmp_path):
    said = account(
        folder, *full_settings(tmp_path), "--set", "cleanup.policy=compact,delete,retention.ms=2h"
    )
    assert said["after"]["offsets"] == [[1, 5]]
    assert "retention comes first, and leaves 4 records" in said["warnings"][-1]
    assert "whether the cleaner or retention runs first" in str(said["unknown"])


def test_a_broker_without_a_cleaner_compacts_nothing(folder):
    words = (folder, *COMPACT, "log.cleaner.enable=false")
    assert account(*words)["after"]["records"] == 6 and "has no cleaner" in told(*words)


def test_values_show_only_when_asked_for(folder, tmp_path):
    words = (folder, "--key", "a", "--set", "retention.ms=0", "--out", tmp_path / "out")
    assert "secret" not in told(*words) + str(account(*words))
    assert "secret" not in (tmp_path / "out/index.html").read_text()
    assert 'value "secret"' in told(*words, "--values")
    assert "--key or --offset" in refusal(folder, "--values")


def test_a_key_stays_text(tmp_path):
    folder = write(tmp_path, {0: batch(0, b"<script>\x1b[2J\n::error ##[x]\xff=1")})
    words = (folder, "--offset", 0, "--in", "30d", "--out", tmp_path / "page.html")
    for _, out, _ in (run(*words), run(*words, "--json")):
        assert "<script>" in out and not any(bad in out for bad in ("\x1b", "\n::", "##["))
    page = (tmp_path / "page.html").read_text()
    assert "&lt;script&gt;" in page and "<script" not in page


def test_a_long_log_is_drawn_short(tmp_path):
    folder = write(tmp_path, {n: batch(n, "a=1") for n in range(100)})
    assert "10 and 79 more" in told(folder) and len(run(folder)[1].splitlines()) < 60


def test_the_limit_on_a_new_value_includes_the_wait_for_a_future_timestamp(tmp_path):
    folder = write(tmp_path, {0: batch(0, "b=1", age=-7200 * HOUR), 1: batch(1, "a=1")})
    words = (folder, *full_settings(tmp_path, "retention.ms=3d", "segment.ms=1h"), "--key", "a")
    bound = account(*words)["key"]["bound"]
    assert "a new value goes within 303d 1h" in bound and "Of that, 300d is the wait" in bound


@pytest.mark.parametrize("spelling", ["müller", r"m\u00fcller", r"m\u00FCller"])
def test_a_json_key_is_found_however_it_is_escaped(tmp_path, spelling):
    folder = write(tmp_path, {0: batch(0, f'{{"n":"{spelling}"}}=1', "other=1")})
    said = account(folder, *full_settings(tmp_path, "cleanup.policy=compact"), "--key", "müller")
    assert [each["offset"] for each in said["containing"]] == [0]
    assert "a tombstone with the exact bytes" in said["key"]["bound"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--key", "a", "--key", "b"], "give it once"),
        (["--group", "a", "--group", "b"], "give it once"),
        (["--now", "1798581600"], "looks like seconds; give 1798581600000"),
    ],
)
def test_an_ambiguous_question_is_refused(folder, capsys, words, cause):
    with pytest.raises(SystemExit):
        main(["explain", str(folder), *words])
    assert cause in capsys.readouterr().err


def test_a_segment_size_that_kafka_refuses_is_warned_of(folder):
    assert "Kafka 4 refuses" in account(folder, "--set", "segment.bytes=100")["warnings"][-1]
    assert "Kafka 4 refuses" not in told(folder, "--set", "segment.bytes=1MiB")


def test_a_tiny_rate_is_not_shown_as_none(tmp_path):
    folder = write(tmp_path, {0: batch(0, "a=1", age=9000 * HOUR)})
    assert "under 1 B/d into this partition" in told(folder)


def test_a_partitions_flags_are_refused_for_a_case():
    assert "is for a partition" in refusal("classics/anything")
