"""The replica cases and random histories, on clusters whose faults are known."""

from itertools import islice
from pathlib import Path

import pytest

from logs import replicated
from logs.examination import histories, outcomes
from retcon.casefile import dump, find, load
from retcon.explain.replicas import draw_disagreement
from retcon.explain.story import story
from retcon.results.baseline_file import load_baseline
from retcon_props.judge.judge import Judge
from retcon_props.steps import Replicas

CASES = {case.id.removeprefix("replicas/"): case for case in find([]) if "replicas/" in case.id}
KAFKA = load_baseline(Path(__file__).parents[3] / "reports/kafka/baseline.yaml")
KNOWN = {symptom.cause for bug in KAFKA.bugs.values() for symptom in bug.symptoms}
DIVERGENCES = {
    "missed-tombstone": "replicas-agree/deleted-key-lives/at-missed-tombstone",
    "missed-abort": "replicas-agree/aborted-write-lives/at-missed-marker",
    "missed-commit": "replicas-agree/committed-write-undone/at-missed-marker",
    "frozen-by-a-commit": "replicas-agree/stable-offset-differs/at-missed-marker",
    "frozen-by-an-abort": "replicas-agree/stable-offset-differs/at-missed-marker",
}


def played(log):
    return dict(zip(CASES, outcomes(log, CASES.values()), strict=True))


def causes(outcome):
    return {violation.cause.id for violation in outcome.violations}


def replicated_histories(log, count):
    drawn = histories(frozenset(log.capabilities - {"producers", "batches"}))
    return list(islice((case for case in drawn if Replicas(2) in case.steps), count))


def test_each_divergence_has_one_listed_cause_and_the_controls_pass():
    results = played(replicated.LikeKafka)
    assert {name: causes(o) for name, o in results.items() if o.verdict != "pass"} == {
        name: {cause} for name, cause in DIVERGENCES.items()
    }
    assert set(DIVERGENCES.values()) <= KNOWN
    assert "replicas-agree" in results["copied-tombstone"].exercised


@pytest.mark.parametrize(
    ("log", "names"),
    [
        (replicated.Coordinated, set(DIVERGENCES)),
        (replicated.LazyFollower, set(DIVERGENCES)),
        (replicated.KeepsMarkers, set(DIVERGENCES) - {"missed-tombstone"}),
    ],
)
def test_where_nothing_was_cleaned_away_the_case_is_no_evidence(log, names):
    for name, outcome in played(log).items():
        if name in names:
            assert (outcome.verdict, outcome.reason[:13]) == ("unsupported", "not exercised"), name
            assert "replicas-agree" not in outcome.exercised
        elif name not in DIVERGENCES:
            assert outcome.verdict == "pass", (name, outcome.violations)


@pytest.mark.parametrize(
    ("log", "cause"),
    [
        (replicated.CleansUnreplicated, "latest-survives/latest-removed/for-value/at-stall"),
        (replicated.FollowerSkipsTombstones, "/tombstone-removed-early/at-return/on-follower"),
        (replicated.FollowerPurgesEmptyValues, "/for-empty-value/at-clean/on-follower"),
        (replicated.FollowerIgnoresTrims, "replicas-agree/trim-not-replicated"),
        (replicated.FollowerSkipsAborts, "/on-follower"),
    ],
)
def test_another_fault_has_a_cause_that_kafkas_baseline_does_not_list(log, cause):
    found = set().union(*map(causes, played(log).values())) - KNOWN
    assert any(each.endswith(cause) for each in found), found


def test_random_histories_accuse_no_lawful_cluster():
    for log in (replicated.Coordinated, replicated.LazyFollower):
        for outcome in outcomes(log, replicated_histories(log, 15)):
            assert outcome.verdict in ("pass", "unsupported"), dump(outcome.case)


def test_random_histories_find_only_the_listed_divergences_and_load_again(tmp_path):
    cases = replicated_histories(replicated.LikeKafka, 40)
    found = set().union(*map(causes, outcomes(replicated.LikeKafka, cases)))
    assert DIVERGENCES["missed-tombstone"] in found <= KNOWN
    for case in cases[:20]:
        (tmp_path / "case.yaml").write_text(dump(case))
        assert load(tmp_path / "case.yaml").steps == case.steps


def test_the_history_alone_gives_the_same_causes():
    (outcome,) = outcomes(replicated.LikeKafka, [CASES["missed-abort"]])
    recording = outcome.recording
    again = Judge(recording.opened).follow(recording.events)
    assert {violation.cause.id for violation in again} == causes(outcome)


def test_replicas_are_drawn_side_by_side():
    (outcome,) = outcomes(replicated.LikeKafka, [CASES["missed-tombstone"]])
    assert draw_disagreement(outcome, outcome.violations[0]) == [
        "replica 1 (leads)  │",
        "replica 2          │ 0 k=old",
        "                     ^ here",
        "replica 1 replays to nothing",
        "replica 2 replays to k=old",
    ]
    back = next(scene for scene in story(outcome)["steps"] if scene["do"] == "back: 2")
    assert [(row["leads"], row["log"]) for row in back["replicas"]] == [
        (True, []),
        (False, [(0, 0)]),
    ]
