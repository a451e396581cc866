"""Tiered storage from end to end: the case format, the judge's causes, and what explain says."""

from itertools import islice

import pytest

from logs.examination import accusation, histories, outcomes
from logs.faulty import FAULTY
from logs.lawful import LAWFUL
from logs.plain import PlainLog
from logs.tiered import AgesFutureSegmentsFromTheirLastWrite, TieredLog
from retcon import bundled
from retcon.casefile import dump, find, load
from retcon.cli import main
from retcon.errors import UsageError
from retcon_props.settings import TIERING

CASES = {case.id: case for case in find([bundled.CASES / "tiers"])}


def case_of(tmp_path, text):
    (tmp_path / "case.yaml").write_text(text)
    return load(tmp_path / "case.yaml")


def causes(log, name):
    (outcome,) = outcomes(log, [next(c for c in CASES.values() if c.id.endswith(name))])
    return {violation.cause.id for violation in outcome.violations}


@pytest.mark.parametrize("name", [n for n, log in LAWFUL.items() if issubclass(log, TieredLog)])
def test_a_lawful_tiered_log_is_not_accused(name):
    log = LAWFUL[name]
    tiered = (case for case in histories(log.capabilities) if TIERING in dump(case))
    played = list(outcomes(log, [*CASES.values(), *islice(tiered, 15)]))
    assert list(filter(None, map(accusation, played))) == []
    assert not any(outcome.verdict == "unsupported" for outcome in played[: len(CASES)])


def test_a_log_without_tiers_is_not_sent_their_settings():
    assert {outcome.reason for outcome in outcomes(PlainLog, CASES.values())} >= {"needs tiers"}
    assert {outcome.verdict for outcome in outcomes(PlainLog, CASES.values())} == {"unsupported"}


@pytest.mark.parametrize(
    ("log", "case", "cause"),
    [
        ("EvictsOnceCopied", "local-size-not-reached", "local-retention-respected/dropped-early"),
        ("LosesUncopiedSegments", "a-local-limit", "local-retention-respected/dropped-uncopied"),
        ("IgnoresLocalAge", "local-age", "local-bounded/local-copy-stays"),
        ("NeverCopies", "active-segment-past-a-local-limit", "local-bounded/never-copied"),
    ],
)
def test_a_fault_has_one_cause(log, case, cause):
    assert causes(FAULTY[log], case) == {cause}


def test_a_start_that_a_kill_leaves_unreadable_has_a_cause_of_its_own():
    class ForgetsHalfOfATrim(TieredLog):
        cut = 0

        def restart(self, crash):
            self.cut, self.start = self.start, self.chunks[0].base

        def in_range(self, offset):
            return offset >= self.cut and super().in_range(offset)

    assert causes(ForgetsHalfOfATrim, "trim-then-kill") == {
        "offsets-preserved/trim-undone/at-crash",
        "reads-consistent/untrimmed-start-refused",
    }


def test_tier_settings_have_no_bearing_where_tiering_is_never_on(tmp_path):
    case = case_of(tmp_path, "config: {local.retention.ms: -2, retention.ms: 1h}\nsteps: [roll]")
    assert case.config == {"retention.ms": "3600000"}
    assert "local.retention.ms" in case.notes[0]


@pytest.mark.parametrize(
    ("config", "step", "said"),
    [
        ("cleanup.policy: compact", "roll", "cannot go with a cleanup.policy"),
        ("local.retention.ms: 8d", "roll", "is beyond retention.ms"),
        ("local.retention.ms: 1h", "configure: {remote.copy.lag.ms: 2h}", "is above local"),
        ("retention.ms: 1h", "unset: [remote.storage.enable]", "remote.log.delete.on.disable"),
    ],
)
def test_a_case_cannot_have_settings_that_kafka_refuses(tmp_path, config, step, said):
    with pytest.raises(UsageError, match=said):
        case_of(tmp_path, f"config: {{{TIERING}: True, {config}}}\nsteps:\n- {step}")


@pytest.mark.parametrize(
    ("case", "said"),
    [
        ("local-age", "remote only 0-1; both tiers 2"),
        ("local-age", "dropped local segment 0 its newest record is past local.retention.ms (1h)"),
        ("local-age", "kept local segment 2 it is within local.retention.ms (1h)"),
        ("closed-segments-are-copied", "copied segment 0 it is closed"),
        ("open-transaction-holds-back-copying", "not copied segment 1 a transaction is open"),
        ("open-transaction-holds-back-retention", "only once it has been copied"),
        ("copy-lag-by-age", "not copied segment 1 neither remote.copy.lag.ms"),
        ("turning-tiering-off", "removed 0 tiering was turned off"),
        ("whole-size-counts-remote-segments", "removed 0-2 (over-size)"),
    ],
)
def test_explain_says_which_tier_and_why(capsys, case, said):
    assert main(["explain", f"tiers/{case}"]) == 0
    assert said in capsys.readouterr().out


@pytest.mark.parametrize(
    ("log", "local_start"), [(TieredLog, 0), (AgesFutureSegmentsFromTheirLastWrite, 1)]
)
def test_a_segment_that_is_stamped_in_the_future_may_stay_local_or_go(log, local_start):
    (outcome,) = outcomes(log, [CASES["tiers/future-timestamp-and-local-age"]])
    assert outcome.verdict == "pass"
    assert outcome.frames[3].snapshot.tiers.local_start == local_start


@pytest.mark.parametrize("name", ["TieredLog", "KeepsLocalCopiesUnderAnEmptyPolicy"])
def test_under_an_empty_policy_a_local_copy_may_stay_or_go(name):
    (outcome,) = outcomes(LAWFUL[name], [CASES["tiers/empty-policy-keeps-everything"]])
    assert outcome.verdict == "pass"
