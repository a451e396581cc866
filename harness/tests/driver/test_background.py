"""Logs that keep their own time and work when they like: never accused, and still caught."""

import json
import random
from itertools import islice
from pathlib import Path

import pytest

from logs import lawful
from logs.examination import SimulatedTime, histories, named, quick_cases
from logs.faulty import FAULTY
from logs.plain import PlainLog
from retcon.casefile import load
from retcon.cli import main
from retcon.driver.options import Options
from retcon.driver.play import play

SUITE = {case.id: case for case in quick_cases()}
BROKER = frozenset({"roll", "configure", "delete-records", "transactions", "timestamps", "headers"})


def on_its_own(base, capabilities=BROKER, period=0.05, stall=0.0):
    """It cleans and retains every `period` seconds, and one call in 20 takes up to `stall`."""

    class OnItsOwn(base):
        page_size = min(base.page_size, 3)

        def open(self, config, now):
            self.rng, self.woken = random.Random(0), self.timer.monotonic()
            self.tick()
            super().open(config, self.now if "clock" not in self.capabilities else now)

        def tick(self):
            if self.rng.random() < 0.05:
                self.timer.sleep(self.rng.uniform(0, stall))
            if "clock" not in self.capabilities:
                self.now = self.timer.now_ms()

        def wake(self):
            self.tick()
            if self.timer.monotonic() - self.woken > period:
                self.woken = self.timer.monotonic()
                if "retain" not in self.capabilities:
                    self.retain()
                if "clean" not in self.capabilities:
                    self.clean(force=False)

        def append(self, records, txn):
            self.wake()
            return super().append(records, txn)

        def end_txn(self, txn, commit):
            self.wake()
            super().end_txn(txn, commit)

        def read(self, offset, committed):
            self.wake()
            return super().read(offset, committed)

        def describe(self):
            self.wake()
            return super().describe()

    OnItsOwn.name = base.name
    OnItsOwn.capabilities = base.capabilities & capabilities
    return OnItsOwn


def played(log, cases, **options):
    """As one run, so that what is learnt of the log carries over."""
    run = Options(timer=SimulatedTime(), **options)
    return [play(case, log(run.timer), run) for case in cases]


@pytest.fixture
def case(tmp_path):
    def written(text):
        (tmp_path / "case.yaml").write_text(text)
        return load(tmp_path / "case.yaml")

    return written


@pytest.mark.parametrize(
    "log",
    [
        pytest.param(on_its_own(PlainLog, stall=0.8), id="stalling"),
        pytest.param(on_its_own(lawful.UnlikeKafkaInEveryWay, period=1.5), id="lazy"),
        pytest.param(on_its_own(PlainLog, BROKER | {"clock", "segments"}), id="with a clock"),
        pytest.param(on_its_own(PlainLog, BROKER - {"roll"}, stall=0.3), id="without roll"),
        pytest.param(on_its_own(lawful.SparesActiveSegment, frozenset()), id="bare"),
    ],
)
def test_a_lawful_log_is_never_accused(log):
    outcomes = played(log, [*SUITE.values(), *islice(histories(log.capabilities), 20)])
    ran = [outcome for outcome in outcomes if outcome.verdict != "unsupported"]
    assert [(o.case.id, o.reason) for o in ran if o.verdict not in ("pass", "differs")] == []
    assert len(ran) > len(outcomes) / 4


@pytest.mark.parametrize("period", [0.05, 1.5])
@pytest.mark.parametrize(
    "name",
    [
        "KeepsFirstValue",
        "CleansActiveSegment",
        "IgnoresMinimumLag",
        "LagFromLastRecord",
        "DropsTombstonesAtOnce",
        "ExpiresCompactOnlyLog",
        "AgesFromFirstRecord",
    ],
)
def test_a_faulty_log_is_caught_however_seldom_it_works(name, period):
    guarantee = FAULTY[name].breaks[0]
    cases = [c for c in SUITE.values() if c.id.startswith("keys/")][:5]  # these show its pace
    cases += (case for case in SUITE.values() if guarantee in case.guarantees)
    log, run = on_its_own(FAULTY[name], period=period), Options(timer=SimulatedTime())
    assert any(guarantee in named(play(case, log(run.timer), run)) for case in cases)


def test_a_log_that_never_cleans_is_inconclusive_and_soon_given_less_time():
    cases = [SUITE["tombstones/stay-then-go"]] * 3
    first, _, last = played(on_its_own(FAULTY["NeverCleans"]), cases)
    assert first.verdict == last.verdict == "inconclusive"
    assert first.reason.startswith("after 20 s")
    assert "only 1 s" in last.reason
    assert "--deadline" in last.reason


def test_retention_may_strike_before_any_read_of_a_check(case):
    expiring = case(
        "steps: [{append: [{key: a, value: 1, at: -8d}, b=1]}, {expect: {present: [1]}}]"
    )
    for moment in range(1, 20):

        class Strikes(PlainLog):
            capabilities = PlainLog.capabilities - {"retain"}
            reads_left = moment

            def read(self, offset, committed):
                self.reads_left -= 1
                if not self.reads_left:
                    self.retain()
                return super().read(offset, committed)

        assert played(Strikes, [expiring])[0].verdict == "pass"


DECLARED_THEN_LATE = """
config: {cleanup.policy: compact, min.compaction.lag.ms: 1h}
steps:
  - append: [a=1, a=2]
  - clean
  - roll
  - expect: {end: 2}
  - advance: 2h
  - settle
  - expect: {end: 7}
"""


@pytest.mark.parametrize(("seconds", "verdict"), [(3, "fail"), (300, "inconclusive")])
@pytest.mark.parametrize("by_cause", [False, True])
def test_a_declared_difference_does_not_excuse_a_case_that_ran_late(
    case, seconds, verdict, by_cause
):
    class Late(on_its_own(PlainLog)):
        def append(self, records, txn):
            return super().append([record._replace(value=b"?") for record in records], txn)

        def roll(self):
            if self.end == 2:
                self.timer.sleep(seconds)
            super().roll()

    (outcome,) = played(Late, [case(DECLARED_THEN_LATE)], not_offered={"records-intact"})
    if by_cause:
        causes = {violation.cause.id for violation in outcome.violations}
        (outcome,) = played(Late, [case(DECLARED_THEN_LATE)], by_design=causes)
    assert outcome.verdict == verdict
    assert ("expect" in named(outcome)) == (verdict == "fail")


@pytest.mark.parametrize(
    ("log", "verdict"),
    [("lawful:UsesTheRealClock", "pass"), ("faulty.compaction:RealTimeIgnoresMinimumLag", "fail")],
)
def test_another_process_is_played_on_the_real_clock(log, verdict, tmp_path, monkeypatch):
    monkeypatch.chdir(Path(__file__).parents[1])
    main(
        [
            "run",
            "--target",
            f"py:logs.{log}",
            "-k",
            "lag/protects-then-releases",
            "--out",
            str(tmp_path),
        ]
    )
    (result,) = json.loads((tmp_path / "results.json").read_text())["results"]
    assert result["verdict"] == verdict


@pytest.mark.parametrize(("others", "verdict"), [(True, "pass"), (False, "inconclusive")])
def test_a_log_may_wait_its_turn_while_the_cleaner_serves_others(case, others, verdict):
    run = Options(timer=SimulatedTime())

    class Queued(on_its_own(PlainLog)):
        def clean(self, force):
            if self.timer.monotonic() > turn:
                super().clean(force)
            elif others:
                run.paces["cleaner"].waited(0.1)

    compacted = case("config: {cleanup.policy: compact}\nsteps: [{append: [a=1, a=2]}, settle]")
    turn = run.timer.monotonic() + 3 * run.deadline
    assert play(compacted, Queued(run.timer), run).verdict == verdict


def test_a_read_from_below_the_start_that_is_not_refused_is_not_waited_for():
    class SkipsAhead(on_its_own(PlainLog)):
        def read(self, offset, committed):
            return super().read(max(offset, self.start), committed)

    cases = [SUITE["trimming/exactly-to-the-offset"]]
    (outcome,) = played(SkipsAhead, cases, not_offered={"reads-consistent"})
    assert (outcome.verdict, named(outcome)) == ("fail", {"reads-consistent", "expect"})


def test_a_log_that_never_stands_still_is_inconclusive_and_not_accused(case):
    class Busy(PlainLog):
        """Each page that it serves, it compacts one more record away."""

        capabilities = PlainLog.capabilities - {"clean"}
        page_size = 20

        def read(self, offset, committed):
            page = super().read(offset, committed)
            if len(self.chunks) > 1 and len(self.chunks[0].rows) > 1:
                del self.chunks[0].rows[-2]
            return page

    many = "{repeat: {times: 3000, steps: [{append: [a=1]}]}}"
    (outcome,) = played(Busy, [case(f"config: {{cleanup.policy: compact}}\nsteps: [{many}, roll]")])
    assert outcome.verdict in ("pass", "inconclusive")
    assert outcome.violations == []


def test_a_case_that_has_failed_does_not_wait_out_the_deadline(case):
    class Mangles(on_its_own(FAULTY["NeverCleans"])):
        def append(self, records, txn):
            return super().append([record._replace(value=b"?") for record in records], txn)

    compacted = case("config: {cleanup.policy: compact}\nsteps: [{append: [a=1, a=2]}, settle]")
    (outcome,) = played(Mangles, [compacted])
    assert outcome.verdict == "fail"
    assert outcome.seconds < Options().deadline / 4


@pytest.mark.parametrize(
    ("log", "period", "verdict"),
    [
        (PlainLog, 0.05, "pass"),
        (PlainLog, 25, "inconclusive"),
        (FAULTY["IgnoresMaximumLag"], 0.05, "fail"),
    ],
)
def test_a_cleaner_that_ignores_the_maximum_lag_is_told_from_a_slow_one(log, period, verdict):
    (outcome,) = played(on_its_own(log, period=period), [SUITE["unforced/max-lag-alone"]])
    assert outcome.verdict == verdict
    assert ("max-lag-respected" in named(outcome)) == (verdict == "fail")


@pytest.mark.parametrize(("limit", "verdict"), [(1_000_000, "pass"), (10, "unsupported")])
def test_a_size_limit_that_is_not_offered_matters_only_if_the_log_may_be_over_it(
    case, limit, verdict
):
    expiring = case(
        f"config: {{retention.ms: 1h, retention.bytes: {limit}}}\n"
        "steps: [append: [a=1], roll, append: [b=1], advance: 2h, retain, expect: {absent: [0]}]"
    )
    slow = on_its_own(PlainLog, period=20 if limit == 10 else 2)
    (outcome,) = played(slow, [expiring], not_offered=frozenset({"size-bounded"}))
    assert outcome.verdict == verdict
