"""Tries single settings against what holds a partition's data back, and ranks topics by it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from retcon.partition import traffic
from retcon.partition.account import Account, Hold, RankedTopic, Remedy
from retcon.partition.forecast import Forecaster, Pace
from retcon.partition.reasons import FUTURE
from retcon.partition.rules import Rules
from retcon.partition.survey import Survey
from retcon.partition.traffic import DAY, HOUR, MINUTE, Traffic

A_WRITE = "a write"
"""In place of a setting, where the log only waits for its active segment to roll."""
_HEARTBEAT_BYTES, _HEARTBEATS = 70, 3
_RATE = _HEARTBEAT_BYTES * (_HEARTBEATS - 1) / MINUTE
_ROUND_DURATIONS = (7 * DAY, DAY, HOUR, MINUTE, 1000)


def remedies(forecaster: Forecaster, survey: Survey, holds: Sequence[Hold]) -> list[Remedy]:
    """Each is played for a minute with a few tiny writes, against the log if it is left alone."""
    if not holds:
        return []
    heartbeat = Traffic(_RATE, _RATE, _RATE, _HEARTBEAT_BYTES, 0, is_measured=False)
    trial, likeliest = forecaster.under(heartbeat), forecaster.likeliest
    untouched = forecaster.settled(likeliest, 0)

    def freed(changes: dict[str, str]) -> int:
        extent = trial.extent(replace(likeliest, more_changes=changes), MINUTE, Pace(_RATE))
        if extent is None or extent.records >= untouched.records:
            return 0
        return forecaster.reference.compare(untouched.offsets, extent.offsets)["bytes"]

    by_itself = freed({})
    found = [Remedy(A_WRITE, "", by_itself, MINUTE)] * (by_itself > 0)
    for name, value in _candidates(forecaster.settings.rules, survey, holds):
        if (size := freed({name: value})) > by_itself:
            found.append(Remedy(name, value, size, MINUTE))
    return found or list(_shorter_segments(forecaster, survey, holds))


def _candidates(rules: Rules, survey: Survey, holds: Sequence[Hold]) -> Iterator[tuple[str, str]]:
    """None of them removes a record that the present policy wants to keep."""
    settings = rules.settings
    if settings.compacts:
        age = survey["now"] - survey["segments"][-1]["first_timestamp"]
        roll = next((each for each in _ROUND_DURATIONS if each < age), _ROUND_DURATIONS[-1])
        yield "segment.ms", str(roll)
        yield "min.cleanable.dirty.ratio", "0.01"
        yield "max.compaction.lag.ms", str(max(roll, settings.min_lag_ms))
        if settings.min_lag_ms:
            yield "min.compaction.lag.ms", "0"
    elif future := sum(hold.bytes for hold in holds if hold.cause == FUTURE):
        # Retention by size does not wait for a timestamp.
        size = sum(segment["bytes"] for segment in survey["segments"])
        blocking = next(segment["bytes"] for segment in survey["segments"] if segment["future"])
        yield "retention.bytes", str(max(0, size - future - blocking))


def _shorter_segments(
    forecaster: Forecaster, survey: Survey, holds: Sequence[Hold]
) -> Iterator[Remedy]:
    """Expired records that share a segment with new ones can be avoided, but not freed at once."""
    rules, usual = forecaster.settings.rules, forecaster.traffic
    keep = rules.settings.retention_ms
    if usual is None or rules.settings.compacts or keep < 0:
        return
    roll = str(next((each for each in _ROUND_DURATIONS if each <= keep / 7), 1000))
    shorter = Rules({**rules.given, "segment.ms": roll})
    now, then = (traffic.level(usual, each, survey["live_bytes"]) for each in (rules, shorter))
    if now and then and now[1] > then[1]:
        yield Remedy("segment.ms", roll, min(now[1] - then[1], holds[0].bytes), keep)


def ranked(accounts: Sequence[Account]) -> list[RankedTopic]:
    topics = [_topic(list(group)) for _, group in groupby(accounts, lambda each: each.topic)]
    return sorted(topics, key=lambda topic: (-topic.held_bytes, -topic.bytes))


def _topic(accounts: list[Account]) -> RankedTopic:
    causes: Counter[tuple[str, str]] = Counter()
    frees: Counter[str] = Counter()
    for account in accounts:
        causes.update({(hold.cause, hold.title): hold.bytes for hold in account.holds})
        frees.update({remedy.setting: remedy.frees for remedy in account.remedies})
    cause, title = causes.most_common(1)[0][0] if causes else (None, None)
    best = None
    for setting, size in frees.most_common(1):
        tried = [r for account in accounts for r in account.remedies if r.setting == setting]
        # A limit on time must be the least that any partition needs, and one on size the most.
        choose = max if setting == "retention.bytes" else min
        value = choose((remedy.value for remedy in tried), key=lambda text: float(text or 0))
        best = Remedy(setting, value, size, max(remedy.within for remedy in tried))
    return RankedTopic(
        accounts[0].topic or accounts[0].partition,
        len(accounts),
        sum(account.before.bytes for account in accounts),
        sum(account.held_bytes for account in accounts),
        cause,
        title,
        best,
        definite=all(account.left.definite for account in accounts),
    )
