"""Forecasts under further writes, against the reference when it is written to batch by batch."""

from contextlib import closing

import pytest

from partition_folders import HOUR, NOW, account, batch, full_settings, refusal, told, write
from retcon.targets import Target
from retcon_props.history import Record

VALUE = "x" * 130
SIZE = len(batch(0, f"k00={VALUE}"))
WRITTEN = 30


def key_of(offset):
    return "old" if offset in (0, WRITTEN - 2) else f"k{offset % 20:02}"


def steady_folder(tmp_path):
    """One batch a second up to now, all in the active segment."""
    data = b"".join(
        batch(n, f"{key_of(n)}={VALUE}", age=(WRITTEN - 1 - n) * 1000) for n in range(WRITTEN)
    )
    return write(tmp_path, {0: data}, cleaner=0)


def really(settings, seconds):
    """When offset 0 goes if that traffic goes on, and the log's sizes in the second half."""
    gone_at, sizes = None, []
    with closing(Target("ref:kafka").start()) as log:
        log.open(dict(each.split("=") for each in settings), NOW - WRITTEN * 1000)
        for n in range(WRITTEN + seconds):
            now = NOW + (n + 1 - WRITTEN) * 1000
            log.set_time(now)
            log.append([Record(key_of(n).encode(), VALUE.encode(), now)], None)
            log.clean(False)
            log.retain()
            shape = log.describe()
            sizes.append(sum(size for _, size in shape.segments))
            if gone_at is None and (shape.start > 0 or log.read(0, False)[0].offset > 0):
                gone_at = now
    return gone_at, sizes[len(sizes) // 2 :]


@pytest.mark.parametrize(
    "settings",
    [
        ("retention.bytes=30000", "internal.segment.bytes=9000"),
        ("retention.ms=40000", "segment.ms=100000"),
        ("retention.ms=5000", "internal.segment.bytes=20000"),
        ("cleanup.policy=compact", "segment.ms=60000"),
        ("cleanup.policy=compact", "segment.ms=40000", "min.compaction.lag.ms=50000"),
        ("cleanup.policy=compact", "min.cleanable.dirty.ratio=1", "max.compaction.lag.ms=70000"),
    ],
    ids=" ".join,
)
def test_the_date_and_the_level_are_those_of_a_log_that_is_written_to(tmp_path, settings):
    prompt = ("log.retention.check.interval.ms=1000", "log.cleaner.backoff.ms=1000")
    config = full_settings(tmp_path, *settings, *prompt)
    said = account(steady_folder(tmp_path), *config, "--offset", 0)
    gone_at, sizes = really(settings, 600)
    when, level = said["asked"][0]["dates"]["in_use"], said["in_use"]["level"]
    assert said["unknown"] == [] and said["in_use"]["rate"] == pytest.approx(SIZE)
    assert (
        when["earliest"] - 1000 <= gone_at <= when["latest"] and abs(when["at"] - gone_at) <= 3000
    )
    assert 0.7 * min(sizes) <= level["least"] <= 1.1 * min(sizes)
    assert 0.95 * max(sizes) <= level["most"] <= 1.4 * max(sizes)


def test_a_given_rate_replaces_the_measured_one(tmp_path):
    config = full_settings(tmp_path, "retention.bytes=1GiB", "retention.ms=-1")
    words = (steady_folder(tmp_path), *config, "--offset", 0, "--rate")
    dates = account(*words, "1MiB/s")["asked"][0]["dates"]
    assert dates["idle"]["at"] is None
    assert dates["in_use"]["at"] - NOW == pytest.approx(2048_000, rel=0.03)
    assert account(*words, "0/s")["in_use"] is None


@pytest.mark.parametrize("rate", ["5", "1MiB", "1MiB/", "1MiB/0s", "-1/s", "fast/s", "1/5"])
def test_a_rate_needs_bytes_and_a_time(tmp_path, rate):
    with pytest.raises(SystemExit):
        refusal(tmp_path, f"--rate={rate}")


def test_a_change_that_waits_for_a_write_is_not_called_harmless(tmp_path):
    data = b"".join(batch(n, f"group-{n % 3}=1", age=HOUR - n) for n in range(600))
    folder = write(tmp_path, {0: data}, "__consumer_offsets-0", cleaner=0)
    words = (folder, *full_settings(tmp_path, "cleanup.policy=compact"), "--set", "segment.ms=1s")
    change = account(*words)["change"]
    assert (change["goes"]["records"], change["in_use"]["most"]) == (0, 597)
    assert "it removes 597 records" in told(*words) and "removes no record" not in told(*words)


def test_a_wait_under_writes_gives_what_is_left_and_the_size(tmp_path):
    config = full_settings(tmp_path, "retention.ms=1h", "segment.ms=10m")
    in_use = account(steady_folder(tmp_path), *config, "--in", "30d")["in_use"]
    assert in_use["records"] == {"least": 0, "most": 0, "definite": True}
    assert in_use["bytes"]["least"] < 3900 * SIZE < in_use["bytes"]["most"] < 2 * 3900 * SIZE


def test_a_log_that_gets_new_keys_does_not_level_off(tmp_path):
    data = b"".join(batch(n, f"k{n}=1", age=(50 - n) * 1000) for n in range(50))
    config = full_settings(tmp_path, "cleanup.policy=compact")
    in_use = account(write(tmp_path, {0: data}, cleaner=0), *config)["in_use"]
    assert in_use["level"] is None and "100% of its records have a new key" in in_use["level_text"]


def test_the_advice_for_a_key_bounds_its_life(tmp_path):
    folder = write(tmp_path, {0: batch(0, "a=1", age=0) + batch(1, "a", age=0)}, cleaner=0)
    words = (folder, *full_settings(tmp_path, "cleanup.policy=compact"), "--key", "a")
    key = account(*words)["key"]
    assert key["exact"]["last_gone"]["idle"]["at"] is None
    assert "max.compaction.lag.ms=1d and a write to the partition at least every 1h" in key["bound"]
    advised = ("--set", "max.compaction.lag.ms=1d", "--rate", f"{len(batch(0, 'a=1'))}/h")
    gone_at = account(*words, *advised)["key"]["exact"]["last_gone"]["in_use"]["at"]
    assert 24 * HOUR < gone_at - NOW <= 25 * HOUR and "within 1d 1h" in key["bound"]


def test_a_key_behind_thousands_of_lagging_segments_gets_its_exact_time(tmp_path):
    count = 1500
    segments = {
        9 * n: batch(
            9 * n, *(f"k{n}-{k}=1" for k in range(8)), f"{n % (count - 9)}!=1", age=count - n
        )
        for n in range(count)
    }
    lagging = ("cleanup.policy=compact", "min.cleanable.dirty.ratio=0", "min.compaction.lag.ms=1d")
    config = full_settings(tmp_path, *lagging)
    said = account(write(tmp_path, segments, cleaner=0), *config, "--offset", 8, "--rate", "0/s")
    assert said["asked"][0]["goes_at"] == NOW - 9 + 24 * HOUR


def test_keys_that_only_look_new_after_a_pass_are_not_growth(tmp_path):
    cleaned = b"".join(batch(n, f"k{n % 4}=1", age=(40 - n) * 1000) for n in range(26, 30))
    folder = write(tmp_path, {8: cleaned, 30: batch(30, "k2=1", age=10_000)})
    assert account(folder, *full_settings(tmp_path, "cleanup.policy=compact"))["in_use"]["level"]


def test_one_burst_allows_for_its_own_rate_and_for_the_silence_since(tmp_path):
    data = b"".join(batch(n, f"k00={VALUE}", age=100_000 - n) for n in range(10))
    in_use = account(write(tmp_path, {0: data}))["in_use"]
    assert in_use["rate"] == pytest.approx(SIZE / 10) and in_use["fastest"] > 10 * SIZE


def test_a_change_is_not_played_down_because_writes_would_do_the_same(tmp_path):
    folder = write(tmp_path, {n: batch(n, f"k00={VALUE}", age=(9 - n) * 1000) for n in range(9)})
    config = full_settings(tmp_path, f"retention.bytes={9 * SIZE}", "internal.segment.bytes=300")
    (answer,) = account(folder, *config, "--set", f"retention.bytes={SIZE}")["answer"]
    assert "removes 8 records" in answer


@pytest.mark.parametrize("tiered", [True, False])
def test_a_tiered_log_in_use_may_reach_its_size_limit_at_any_moment(tmp_path, tiered):
    settings = ("retention.bytes=1GiB", "retention.ms=-1", f"remote.storage.enable={tiered}")
    words = (steady_folder(tmp_path), *full_settings(tmp_path, *settings), "--offset", 0)
    said = account(*words, "--rate", "1MiB/s")
    assert (said["asked"][0]["dates"]["in_use"]["earliest"] == said["now"]) == tiered
