"""A background log that leaves work undone fails, and one that is slow or busy never does."""

from types import SimpleNamespace

import pytest
from test_background import BROKER, SUITE, on_its_own, played

from logs.examination import SimulatedTime, named
from logs.faulty import FAULTY
from logs.plain import PlainLog
from retcon.driver.settle.pace import CLEANER, RETENTION, Pace, paces
from retcon.driver.settle.waiting import PASSES, PendingWork, Wait
from retcon.errors import Inconclusive
from retcon.log import Log

COMPACTED, EXPIRING = SUITE["tombstones/stay-then-go"], SUITE["retention/oldest-goes-first"]
ABORTING = SUITE["transactions/abort-in-a-later-segment"]
DEADLINE = 20.0


def surveyed(log):
    """As a broker is, whose workers were seen to be prompt before the run."""
    log.prompt_workers = ("cleaner", "retention")
    return log


def rules(outcome):
    return {violation.cause.rule for violation in outcome.violations}


@pytest.mark.parametrize(
    ("name", "case", "period"),
    [
        ("KeepsTombstones", COMPACTED.id, 0.05),
        ("KeepsTombstones", COMPACTED.id, 15),
        ("NewDataRenewsHorizons", "bugs/kafka-8522-tombstone-never-expires", 0.05),
        ("SkipsTransactions", "transactions/committed-supersedes", 0.05),
        ("SkipsTransactions", "transactions/committed-supersedes", 15),
    ],
)
def test_a_record_that_stays_while_the_cleaner_passes_fails(name, case, period):
    (outcome,) = played(on_its_own(FAULTY[name], period=period), [SUITE[case]])
    assert (outcome.verdict, FAULTY[name].breaks[0] in named(outcome)) == ("fail", True)


def test_a_proved_fault_costs_later_cases_less_time():
    first, second = played(on_its_own(FAULTY["KeepsTombstones"]), [COMPACTED] * 2)
    assert first.verdict == second.verdict == "fail"
    assert second.seconds < first.seconds / 2


@pytest.mark.parametrize("name", ["NeverExpires", "NoDefaultRetention"])
def test_retention_that_was_prompt_and_leaves_a_segment_fails(name):
    case = EXPIRING if name == "NeverExpires" else SUITE["bugs/tansu-default-retention"]
    (outcome,) = played(surveyed(on_its_own(FAULTY[name])), [case])
    assert (outcome.verdict, "expired-stays" in rules(outcome)) == ("fail", True)


def waited_for_expiry_of_a_compacted_log(passing_elsewhere):
    timer = SimulatedTime()
    settings, log = SimpleNamespace(compacts=True, deletes=True), Log()
    session, seen = SimpleNamespace(timer=timer, settings=settings, log=log), paces(timer)
    wait = Wait(session, "case", RETENTION, seen, DEADLINE)
    for pace in seen.values():
        pace.was_seen_prompt()
    for _ in range(PASSES):
        timer.sleep(DEADLINE / 2)
        for worker in passing_elsewhere:
            seen[worker].passed(timer.monotonic())
    return wait.is_left_undone(PendingWork(RETENTION, "it stays.", "expired-removed"))


def test_a_compacted_log_that_never_expires_fails_once_both_workers_have_come_round():
    assert waited_for_expiry_of_a_compacted_log([CLEANER, RETENTION])
    for worker in (CLEANER, RETENTION):
        with pytest.raises(Inconclusive):
            waited_for_expiry_of_a_compacted_log([worker])


def dying(for_good):
    class Dies(on_its_own(PlainLog)):
        dead = False

        def end_txn(self, txn, commit):
            super().end_txn(txn, commit)
            (Dies if for_good else self).dead = True

        def clean(self, force):
            if not self.dead:
                super().clean(force)

    return Dies


def test_a_cleaner_that_stops_for_good_fails_the_case_that_stopped_it_and_no_other():
    before, killer, after = played(dying(for_good=True), [COMPACTED, ABORTING, COMPACTED])
    assert (before.verdict, killer.verdict, after.verdict) == ("pass", "fail", "inconclusive")
    assert rules(killer) == {"cleaner-stopped"}
    assert ABORTING.id in after.reason
    assert after.seconds < DEADLINE / 4


def test_a_cleaner_that_stops_on_one_log_fails_each_such_case():
    outcomes = played(dying(for_good=False), [COMPACTED, ABORTING] * 2)
    assert [outcome.verdict for outcome in outcomes] == ["pass", "fail"] * 2


@pytest.mark.parametrize(("seen", "verdict"), [(True, "fail"), (False, "inconclusive")])
def test_the_first_case_fails_only_if_the_cleaner_was_seen_before_it(seen, verdict):
    log = surveyed(dying(for_good=True)) if seen else dying(for_good=True)
    assert played(log, [ABORTING])[0].verdict == verdict


def test_of_logs_that_wait_together_the_first_left_waiting_is_blamed():
    timer = SimulatedTime()
    pace = Pace(timer)
    passed_over = pace.ask("passed over", timer.monotonic())
    timer.sleep(DEADLINE)
    pace.passed(timer.monotonic())
    second, first = (pace.ask(case, timer.monotonic() + n) for case, n in (("b", 2), ("a", 1)))
    assert pace.blame_stop(second, DEADLINE) is None
    assert pace.blame_stop(first, DEADLINE) == ["b"]
    assert pace.blame_stop(second, DEADLINE) is None
    assert pace.blame_stop(passed_over, DEADLINE) == []
    assert pace.stopped_by == "a"


def resting(works, rests):
    """Its workers are prompt for some seconds, and then away for some, by the run's clock."""

    class Rests(on_its_own(PlainLog)):
        began = None

        def wake(self):
            Rests.began = Rests.began or self.timer.monotonic()
            if (self.timer.monotonic() - Rests.began) % (works + rests) < works:
                super().wake()
            else:
                self.tick()

    return Rests


class OneRecordAPass(PlainLog):
    """It takes the newest record that it may, so the harness's filler always goes first."""

    def compact(self, chunks, dirty_from):
        latest, self.checkpoint = self.map_keys(self.mappable(chunks), self.start)
        for chunk in reversed(chunks):
            if doomed := [row for row in chunk.rows if not self.keeps(row, latest)]:
                chunk.rows.remove(doomed[-1])
                chunk.size = self.measure(chunk.rows)
                break

    def due(self, chunks, dirty_from):
        return True


class SweepsTombstonesSeldom(PlainLog):
    def tombstone_stays(self, row):
        return super().tombstone_stays(row) or self.now % 15_000 > 9_000


class SlowRetention(PlainLog):
    def retain(self):
        if self.now % 300_000 > 299_000:
            super().retain()


@pytest.mark.parametrize(
    "log",
    [
        pytest.param(surveyed(resting(3, 50)), id="away for two deadlines"),
        pytest.param(resting(0.1, 300), id="seldom there"),
        pytest.param(on_its_own(PlainLog, period=15), id="at Kafka's default pace"),
        pytest.param(on_its_own(PlainLog, period=90), id="slower than the deadline"),
        pytest.param(on_its_own(OneRecordAPass), id="bit by bit"),
        pytest.param(on_its_own(SweepsTombstonesSeldom), id="with a separate sweep"),
        pytest.param(on_its_own(SlowRetention), id="with one slow worker"),
    ],
)
def test_a_slow_lawful_log_never_fails(log):
    both = [case for case in SUITE.values() if case.id.startswith("policies/both")][:2]
    outcomes = played(log, [COMPACTED, ABORTING, *both, EXPIRING, COMPACTED, EXPIRING])
    assert {outcome.verdict for outcome in outcomes} <= {"pass", "inconclusive", "unsupported"}


def test_a_roll_step_is_played_by_filler_where_that_is_known_to_work():
    case, log = (
        SUITE["bugs/kafka-8522-tombstone-never-expires"],
        on_its_own(PlainLog, BROKER - {"roll"}),
    )
    assert played(log, [case])[0].verdict == "unsupported"
    log.least_segment_bytes = 2**16
    assert played(log, [case])[0].verdict == "pass"


def test_megabytes_of_records_get_segments_that_filler_can_still_fill():
    log = on_its_own(PlainLog, BROKER - {"roll"})
    log.least_segment_bytes = 2**16
    assert played(log, [SUITE["volume/long-abort-kills-cleaner"]])[0].verdict == "pass"
