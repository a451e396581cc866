"""What the adapter adds to Kafka: the mock clock, the error codes and its own housekeeping.

Kafka's rules themselves are the bundled cases' business.
"""

import subprocess
from pathlib import Path

import pytest

from retcon import bundled
from retcon.casefile import load
from retcon.driver.play import play
from retcon.errors import Refused
from retcon.results.baseline_file import load_baselines
from retcon.targets import Target
from retcon_props.history import Record
from retcon_props.steps import EPOCH

ROOT = Path(__file__).parents[4]
ADAPTER = f"exec:{ROOT / 'build/kafka/adapter'}"
KNOWN = load_baselines(["@kafka"]).known
RECORD = Record(b"a", b"1", EPOCH)


@pytest.fixture(scope="module")
def log():
    started = Target(ADAPTER, 60).start()
    yield started
    started.close()


def code_of(call, *arguments):
    with pytest.raises(Refused) as refusal:
        call(*arguments)
    return refusal.value.code


@pytest.mark.parametrize(
    ("config", "code"),
    [
        ({"segment.jitter.ms": "1"}, "unsupported"),
        ({"segment.index.bytes": "11"}, "unsupported"),
        ({"no.such.setting": "1"}, "unsupported"),
        ({"segment.bytes": "0"}, "invalid-config"),
        ({"retention.ms": "soon"}, "invalid-config"),
        ({"min.compaction.lag.ms": "2", "max.compaction.lag.ms": "1"}, "invalid-config"),
    ],
)
def test_a_setting_that_cannot_be_honoured_is_refused(log, config, code):
    assert code_of(log.open, config, EPOCH) == code


def test_a_refused_change_leaves_the_settings_as_they_were(log):
    log.open({"retention.ms": "5"}, EPOCH)
    assert code_of(log.configure, {"retention.ms": "6", "segment.ms": "0"}) == "invalid-config"
    assert code_of(log.configure, {"retcon.dedupe.keys": "2"}) == "invalid-config"
    log.configure({"segment.ms": "7"})
    settings = log.inspect()["settings"]
    assert (settings["retention.ms"], settings["segment.ms"]) == (5, 7)


@pytest.mark.parametrize("crash", [False, True])
def test_the_wall_clock_never_dates_a_segment(log, crash):
    log.open({"cleanup.policy": "compact"}, EPOCH)
    log.set_time(EPOCH + 1)
    log.append([RECORD._replace(timestamp=-1)], None)
    log.set_time(EPOCH + 2)
    log.roll()
    log.set_time(EPOCH + 3)
    log.clean(True)
    log.restart(crash)
    assert [s["largest_timestamp"] for s in log.inspect()["segments"]] == [EPOCH + 1, EPOCH + 2]


def test_a_refused_append_takes_no_producer_id_and_a_reused_name_takes_a_new_one(log):
    log.open({"cleanup.policy": "compact"}, EPOCH)
    assert code_of(log.append, [RECORD._replace(key=None)], "refused") == "invalid-record"
    log.append([RECORD], "t")
    log.end_txn("t", False)
    log.append([RECORD], "t")
    batches = log.inspect()["segments"][0]["batches"]
    assert [(b["producer"], b["txn"]) for b in batches] == [
        (0, "aborted"),
        (0, "aborted"),
        (1, "open"),
    ]


def test_a_committed_read_pages_past_megabytes_of_aborted_records(log):
    log.open({}, EPOCH)
    for _ in range(5):
        log.append([RECORD._replace(value=bytes(600_000))], "t")
    log.end_txn("t", False)
    log.append([RECORD], None)
    assert [record.offset for record in log.read(0, True)] == [6]


def test_no_folder_outlives_its_log():
    log = Target(ADAPTER, 60).start()
    folders = []
    for _ in range(2):
        log.open({}, EPOCH)
        folders.append(Path(log.inspect()["directory"]).parent)
    assert [folder.exists() for folder in folders] == [False, True]
    log.close()
    assert not folders[1].exists()


@pytest.mark.parametrize("name", ["CommittedReadRace", "PowerLosses"])
def test_a_finding_shows_with_no_call_held(log, name):
    program = Path(__file__).with_name(f"{name}.java")
    classes = f"{ROOT}/build/kafka/classes:{ROOT}/build/kafka/{log.version}/*"
    quiet = "-Dorg.slf4j.simpleLogger.defaultLogLevel=error"
    subprocess.run(["java", quiet, "-cp", classes, program], check=True)


@pytest.mark.parametrize("name", KNOWN)
def test_kafka_still_fails_each_case_that_its_baseline_lists(log, name):
    outcome = play(load(bundled.CASES / f"{name}.yaml"), log)
    broken = {violation.guarantee for violation in outcome.violations}
    assert broken == KNOWN[name].guarantees
