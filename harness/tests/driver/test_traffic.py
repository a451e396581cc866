"""Codecs, producers, lookups and markers, from a case's text to its verdict."""

import json
from contextlib import closing

import pytest

from logs.batched import BatchedLog
from logs.examination import outcomes
from logs.faulty import FAULTY
from logs.plain import PlainLog
from retcon import bundled
from retcon.casefile import dump, find, load
from retcon.cli import main
from retcon.driver.options import Options
from retcon.errors import UsageError
from retcon.explain.steps import explained_steps
from retcon.runner import Runner
from retcon.targets import Target, compression
from retcon_props import steps as s
from retcon_props.batches import CODECS
from retcon_props.filler import filler
from retcon_props.judge.judge import Judge
from retcon_props.replay import replayed
from retcon_props.sizes import least_bytes

TOPICS = ("compression", "producers", "lookup", "markers", "offsets")


@pytest.fixture(scope="module")
def cases():
    more = bundled.CASES.glob("*/*unset*"), bundled.CASES.glob("*/made-again*")
    return find([*(bundled.CASES / topic for topic in TOPICS), *more[0], *more[1]])


def bundled_case(name):
    return load(bundled.CASES / f"{name}.yaml")


def written(tmp_path, text):
    (tmp_path / "case.yaml").write_text(text)
    return load(tmp_path / "case.yaml")


def test_a_log_is_sent_nothing_that_it_did_not_declare(cases):
    class Released(PlainLog):
        def open(self, config, now):
            assert "compression.type" not in config
            super().open(config, now)

        def __getattribute__(self, name):
            assert name not in ("produce", "init_producer", "lookup", "batches", "unset", "skip")
            return super().__getattribute__(name)

    verdicts = {each.case.id: each.verdict for each in outcomes(Released, cases)}
    assert verdicts["markers/after-a-restart"] == "pass"
    assert verdicts["compression/gzip-for-the-topic"] == "unsupported"
    assert set(verdicts.values()) == {"pass", "unsupported"}


def test_every_call_crosses_the_process_protocol_unchanged(cases):
    with closing(Runner(Target(f"lib:{bundled.REFERENCE}"), Options())) as runner:
        assert {runner.play(case).verdict for case in cases} == {"pass"}


def test_a_dumped_case_loads_as_it_was(cases, tmp_path):
    for case in [*cases, replayed(cases[0], "lz4", "transactional")]:
        assert written(tmp_path, dump(case)).steps == case.steps


@pytest.mark.parametrize(
    ("steps", "message"),
    [
        ("[retry: p]", "no append has had `producer: p`"),
        ("[{append: [a=1], producer: p}, fence: p, retry: p]", "no batch to retry"),
        ("[{append: [a=1], producer: p, txn: t}, commit: t, retry: p]", "no batch to retry"),
        ("[{append: [a=1], producer: p}, {append: [a=1], producer: p, txn: t}]", "cannot do both"),
        ("[{append: [a=1], producer: p, txn: t}, {append: [a=1], txn: t}]", "another producer's"),
        ("[{append: [a=1], producer: p, txn: t}, fence: p, commit: t]", "no transaction"),
        ("[{append: [a=1], producer: p, txn: t, zombie: true}]", "has had a `fence`"),
        ("[{append: [a=1], txn: t}, recreate, commit: t]", "no transaction"),
        ("[{append: [a=1], codec: zsdt}]", "zstd"),
        ("[unset: [retention]]", "unknown setting"),
        ("[skip: 2147483648]", "above the most"),
    ],
)
def test_a_step_that_no_client_could_take_is_refused(tmp_path, steps, message):
    with pytest.raises(UsageError, match=message):
        written(tmp_path, f"steps: {steps}")


@pytest.mark.parametrize(
    ("log", "case", "cause"),
    [
        (
            "ForgetsProducersAtCrash",
            "producers/retry-after-restarts",
            "retries-deduplicated/retry-stored/for-batch/at-crash",
        ),
        (
            "StoresRetryInSilence",
            "producers/retry-after-a-roll",
            "retries-deduplicated/retry-stored/for-batch/at-append",
        ),
        ("LooksUpBelowTheStart", "lookup/after-a-trim", "lookup-consistent/lookup-below-start"),
        (
            "LetsKeysDisplaceMarkers",
            "bugs/kafka-14055-key-displaces-a-marker",
            "markers-kept/marker-before-data/for-commit-marker/at-clean",
        ),
    ],
)
def test_one_fault_has_one_cause_also_when_its_history_is_judged_again(log, case, cause):
    (outcome,) = outcomes(FAULTY[log], [bundled_case(case)])
    assert {violation.cause.id for violation in outcome.violations} == {cause}
    recording = outcome.recording
    assert {each.cause.id for each in Judge(recording.opened).follow(recording.events)} == {cause}


def test_a_replay_finds_a_fault_that_the_case_as_written_does_not(tmp_path):
    case = written(
        tmp_path, "{config: {cleanup.policy: compact}, steps: [append: [a=1, a=2], settle]}"
    )
    for log, how in (
        ("CopiesCompressedBatches", {"codec": "gzip"}),
        ("DropsEveryMarker", {"producer": "transactional"}),
    ):
        plain, replay = outcomes(FAULTY[log], [case, replayed(case, **how)])
        assert (plain.verdict, replay.verdict) == ("pass", "fail")


def test_a_replay_keeps_the_cases_offsets_and_drops_what_is_exact():
    case = bundled_case("compression/codec-changes")
    replay = replayed(case, "zstd", "transactional")
    assert [step.codec for step in replay.steps if isinstance(step, s.Append)] == [
        "zstd",
        "lz4",
        "snappy",
    ]
    assert len(replay.steps) == len(case.steps) - 1
    assert next(outcomes(BatchedLog, [replay])).verdict == "pass"


def test_a_replayed_run_says_so_in_its_results_and_its_rerun_command(tmp_path):
    case, flags = bundled.CASES / "lookup/newest-record-trimmed.yaml", ["--codec", "lz4"]
    assert main(["run", str(case), "--target", "ref:kafka", *flags, "--out", str(tmp_path)]) == 1
    results = json.loads((tmp_path / "results.json").read_text())
    assert results["selection"]["replay"] == flags
    assert "--codec lz4" in results["results"][0]["rerun"]


def test_explain_tells_of_retries_and_bare_headers():
    case = bundled_case("producers/retry-after-cleaning")
    with closing(Runner(Target("ref"), Options(inspect=1000))) as runner:
        told = dict(
            remark for each in explained_steps(runner.play(case)) for remark in each.remarks
        )
    assert told["retry of 0-1"] == "acknowledged at 0-1; nothing was stored"
    assert "bare header" in told["emptied batch 0"]


@pytest.mark.parametrize("codec", CODECS[1:])
def test_a_codec_gives_back_what_it_took_and_cannot_shrink_filler(codec):
    padding = b"".join(filler(1, 40_000, serial).value for serial in range(3))
    packed = compression.compress(codec, padding)
    assert len(packed) >= len(padding)
    assert compression.decompress(codec, packed) == padding
    with pytest.raises(ValueError, match=f"not valid {codec}"):
        compression.decompress(codec, packed[: len(packed) // 2])


def test_only_bytes_that_no_codec_could_save_count_toward_the_least_size():
    noise = filler(1, 1000)
    dots = noise._replace(value=b"." * 1000)
    assert list(least_bytes([noise, noise, dots])) == [1002, 18, 18]
