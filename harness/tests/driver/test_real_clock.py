"""Mapping a case's durations onto real time, on a simulated wall clock."""

import random

import pytest

from retcon.driver.clocks.real import RealClock
from retcon.errors import Refused, TooSlow
from retcon_props import steps as s
from retcon_props.settings import DEFAULTS

HOUR = 3_600_000
DAY = 24 * HOUR
TODAY = 1_800_000_000_000


class Wall:
    ms = TODAY

    def now_ms(self):
        return self.ms

    def sleep(self, seconds):
        self.ms += round(seconds * 1000)


@pytest.fixture
def wall():
    return Wall()


def put(value=b"v", **stamp):
    return s.Append((s.Entry(b"k", value, **stamp),))


def case(config, *steps):
    return s.Case(config={name: str(value) for name, value in config.items()}, steps=steps)


def sent(case):
    return RealClock(case, 1, Wall()).settings(case.config, opening=True)


def play(case, wall, slowness=1, step_ms=0):
    """Each step, with the real time, the real settings and the timestamps so far."""
    clock = RealClock(case, slowness, wall)
    config = {**DEFAULTS, **clock.settings(case.config, opening=True)}
    stamps = []
    for step in case.steps:
        if isinstance(step, s.Append):
            stamps += map(clock.timestamp, step.entries)
        elif isinstance(step, s.Advance):
            clock.advance(step.ms)
        elif isinstance(step, s.Configure):
            config |= clock.settings(step.config, opening=False)
        wall.ms += step_ms
        clock.played(step)
        yield step, wall.ms, config, stamps


def test_a_week_of_default_retention_takes_under_two_seconds(wall):
    week = case({}, put(), s.Advance(8 * DAY), s.Settle())
    *_, (_, end, config, _) = play(week, wall)
    assert list(sent(week)) == ["retention.ms"]
    assert int(config["retention.ms"]) < end - TODAY < 2000


def test_a_limit_that_is_never_passed_moves_far_away_and_costs_no_wait(wall):
    brief = case({"retention.ms": 1000}, put(), s.Advance(1000), s.Settle())
    *_, (_, end, _, _) = play(brief, wall)
    assert (sent(brief), end) == ({"retention.ms": str(HOUR)}, TODAY)


def test_backdating_passes_a_default_at_its_true_length(wall):
    backdated = case({}, put(at=-8 * DAY), s.Settle())
    *_, (_, _, _, stamps) = play(backdated, wall)
    assert (sent(backdated), stamps) == ({}, [TODAY - 8 * DAY])


def test_timestamps_that_are_numbers_rather_than_ages_are_kept(wall):
    odd = [-1, 1, 1_700_000_000, 1_700_000_000_000_000]
    config = {"message.timestamp.after.max.ms": 2**63 - 1, "segment.ms": 2**63 - 1}
    *_, (_, _, _, stamps) = play(case(config, *(put(timestamp=t) for t in odd), s.Settle()), wall)
    assert stamps == odd


def test_a_fixed_timestamp_near_the_cases_clock_keeps_its_age(wall):
    *_, (_, _, _, stamps) = play(case({}, put(timestamp=s.EPOCH - DAY), s.Settle()), wall)
    assert stamps == [TODAY - DAY]


def test_limits_that_are_off_stay_off():
    off = {"retention.ms": -1, "delete.retention.ms": 0, "min.compaction.lag.ms": 0}
    idle = case(off, put(None), s.Settle(), s.Advance(DAY), s.Settle())
    assert sent(idle) == idle.config


def test_a_tombstones_stay_counts_from_the_settle_as_well_as_the_append(wall):
    steps = (put(None), s.Advance(2 * DAY), s.Settle(), s.Advance(DAY - 1), s.Check())
    late = case({"cleanup.policy": "compact"}, *steps, s.Advance(1), s.Settle())
    played = list(play(late, wall))
    settled, checked, expired = (played[index][1] for index in (2, 4, 6))
    assert checked - settled < int(sent(late)["delete.retention.ms"]) < expired - settled


def test_lags_in_an_invalid_order_stay_so():
    refused = s.Configure({"max.compaction.lag.ms": "1000"}, error="invalid-config")
    lagging = case({"min.compaction.lag.ms": 5000}, put(), s.Advance(5000), refused)
    clock = RealClock(lagging, 1, Wall())
    least = clock.settings(lagging.config, opening=True)["min.compaction.lag.ms"]
    most = clock.settings(refused.config, opening=False)["max.compaction.lag.ms"]
    assert int(most) < int(least)


def test_appends_roll_by_time_where_they_do_in_the_case(wall):
    steps = (put(), s.Advance(HOUR), put(), s.Advance(1), put())
    *_, (_, _, config, (a, b, c)) = play(case({"segment.ms": HOUR}, *steps), wall)
    assert b - a < int(config["segment.ms"]) < c - a < 2000


def test_a_slow_log_is_told_to_replay_and_then_fits(wall):
    steps = (put(), s.Settle(), s.Check(), s.Advance(2000), s.Settle())
    tight = case({"retention.ms": 1000}, *steps)
    with pytest.raises(TooSlow, match=r"retention\.ms"):
        list(play(tight, wall, step_ms=600))
    assert len(list(play(tight, wall, slowness=2, step_ms=600))) == len(steps)


@pytest.mark.parametrize(
    "fails_reference",
    [
        case({"retention.ms": 1}, *(put(), s.Advance(2), s.Settle()) * 100),
        case({}, *(put(), s.Advance(1)) * 5000),
        case({"segment.ms": 10, "segment.jitter.ms": 5}, put(), s.Advance(20), put()),
    ],
    ids=["too long", "too many times", "jitter"],
)
def test_a_case_without_a_mapping_is_unsupported(fails_reference):
    with pytest.raises(Refused) as refusal:
        RealClock(fails_reference, 1, Wall())
    assert refusal.value.code == "unsupported"


def random_case(rng):
    def near():
        return rng.choice([1000, 2000, HOUR, DAY]) + rng.choice([-1, 0, 0, 1])

    def limits(*names):
        return {name: str(near()) for name in names if rng.random() < 0.6}

    makers = [
        put,
        put,
        lambda: put(at=-near()),
        lambda: put(at=near()),
        lambda: s.Advance(near()),
        lambda: s.Advance(1),
        lambda: s.Configure(limits("retention.ms", "min.compaction.lag.ms")),
        s.Check,
    ]
    config = limits("retention.ms", "min.compaction.lag.ms", "message.timestamp.before.max.ms")
    return case(config, *(rng.choice(makers)() for _ in range(10)), s.Check())


def sides(step, now, config, stamps):
    """For each record, whether it is past each limit that the step could show."""
    limit = {name: int(value) for name, value in config.items() if name.endswith(".ms")}
    if isinstance(step, s.Append):
        age = now - stamps[-1]
        before, after = (limit[f"message.timestamp.{side}.max.ms"] for side in ("before", "after"))
        return [(age > before, -age > after)]
    if not isinstance(step, s.Check):
        return []
    lag = limit["min.compaction.lag.ms"]
    return [(now - t > limit["retention.ms"], lag and now - t >= lag) for t in stamps]


def as_written(case):
    now, config, stamps = s.EPOCH, {**DEFAULTS, **case.config}, []
    for step in case.steps:
        now += step.ms if isinstance(step, s.Advance) else 0
        config |= step.config if isinstance(step, s.Configure) else {}
        stamps += [now + entry.at for entry in step.entries] if isinstance(step, s.Append) else []
        yield sides(step, now, config, stamps)


def test_each_age_stays_on_its_side_of_each_limit_in_random_cases(wall):
    rng, mapped = random.Random(6), 0
    for _ in range(300):
        history = random_case(rng)
        try:
            real = [sides(*seen) for seen in play(history, wall, step_ms=rng.randrange(10))]
        except Refused:
            continue
        mapped += 1
        assert real == list(as_written(history)), history
    assert mapped > 280


def test_a_limit_outlasts_a_slow_restart_only_where_a_check_depends_on_it(wall):
    def clock(*middle):
        steps = (put(), s.Restart(), *middle, s.Advance(2 * HOUR), s.Settle())
        return RealClock(case({"retention.ms": HOUR}, *steps), 1, wall, outage_ms=30_000)

    def retention(clock):
        return int(clock.settings({"retention.ms": str(HOUR)}, opening=False)["retention.ms"])

    checked, unchecked = clock(s.Check(present=(0,))), clock(s.Settle())
    assert 30_000 < retention(checked) < 35_000
    assert checked.pace is not None
    assert (retention(unchecked), unchecked.pace) == (1000, None)
