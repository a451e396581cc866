"""A cleaner may take several passes to get through its keys, and retention owes its work anyway."""

import pytest

from casetext import case_of
from logs.examination import outcomes
from logs.lawful import HasASmallMap, HasASmallMapAndFixedSettings
from logs.plain import PlainLog

MANY_KEYS = "batch: {distinct-keys: 200, value: v}"


def played(log, config, *steps):
    (outcome,) = outcomes(log, [case_of(f"config: {{{config}}}\nsteps: [{', '.join(steps)}]")])
    return outcome


@pytest.mark.parametrize("log", [HasASmallMap, HasASmallMapAndFixedSettings])
@pytest.mark.parametrize("settle", ["settle", "settle: unforced"])
def test_a_settle_goes_on_until_the_last_keys_are_mapped(log, settle):
    steps = (MANY_KEYS, "append: [z=1, z=2]", settle, "expect: {absent: [200]}")
    outcome = played(log, "cleanup.policy: compact", *steps)
    assert outcome.verdict == "pass", outcome.violations
    assert "superseded-removed" in outcome.exercised


def test_a_tombstone_beyond_the_map_is_reached_at_the_first_settle():
    steps = (MANY_KEYS, "append: [z=null]", "settle", "advance: 2d", "settle")
    outcome = played(HasASmallMap, "cleanup.policy: compact", *steps)
    assert outcome.verdict == "pass", outcome.violations
    assert "tombstone-expires" in outcome.exercised


class NeverResumes(HasASmallMap):
    def clean(self, force):
        super().clean(force=True)


def test_a_cleaner_that_always_maps_the_same_keys_fails():
    steps = (MANY_KEYS, "append: [z=1, z=2]", "settle")
    outcome = played(NeverResumes, "cleanup.policy: compact", *steps)
    assert [each.guarantee for each in outcome.violations] == ["superseded-removed"]


class NeverDeletes(PlainLog):
    def retain(self):
        pass


def test_a_bounded_map_does_not_excuse_retention():
    config = "cleanup.policy: delete, retention.ms: 1h, retcon.dedupe.keys: 2"
    outcome = played(NeverDeletes, config, "append: [a=1]", "advance: 2h", "settle")
    assert [each.guarantee for each in outcome.violations] == ["expired-removed"]


class CleansOnlyWhenForced(PlainLog):
    def due(self, chunks, dirty_from):
        return False


def test_an_unforced_settle_asks_for_a_pass_once_the_minimum_lag_is_over():
    config = "cleanup.policy: compact, min.compaction.lag.ms: 1h"
    steps = ("append: [a=1, a=2]", "advance: 2h", "settle: unforced")
    assert played(CleansOnlyWhenForced, config, *steps).verdict == "fail"
