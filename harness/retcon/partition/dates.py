"""When records go, idle and in use: the likeliest time, and the range over all scenarios."""

import math
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from retcon.partition.account import Dates, When
from retcon.partition.forecast import IDLE, Forecaster, Pace, paces_of
from retcon.partition.origin import Missing
from retcon.partition.scenarios import Scenario
from retcon.partition.survey import Place
from retcon.partition.words import show_wait
from retcon_props.settings import INT64_MAX

NEVER = math.inf
Time = int | float
"""A time, or NEVER."""


class _Span(NamedTuple):
    likeliest: Time
    earliest: Time
    latest: Time


def dates_of(forecaster: Forecaster, places: Sequence[Place], what: str) -> dict[int, Dates]:
    """By offset. `what` names the records, for the worst case of a fact that is missing."""
    if not places:
        return {}
    idle, blamed = _whens(forecaster, places, [IDLE, Pace(is_late=True)])
    in_use: dict[int, When] = {}
    if traffic := forecaster.traffic:
        paces = paces_of(traffic, forecaster.settings.rules)
        in_use, more = _whens(forecaster, places, paces)
        blamed += more
        gap = int(traffic.batch_bytes / traffic.slowest)
        for offset, when in in_use.items():
            if when != idle[offset]:
                _allow_for_gap(when, gap, forecaster.now)
    if blamed:
        whens = [*idle.values(), *in_use.values()]
        doubtful = [when for when in whens if not when.definite]
        first, last, now = first_of(doubtful), last_of(doubtful), forecaster.now
        stays = "stay for ever" if last.latest is None else f"go only {show_wait(last.latest, now)}"
        goes = "" if first.earliest is None else f"go {show_wait(first.earliest, now)}, or "
        forecaster.blame(dict.fromkeys(blamed), f"{what} {goes}{stays}")
    return {offset: Dates(when, in_use.get(offset)) for offset, when in idle.items()}


def _allow_for_gap(when: When, gap: int, now: int) -> None:
    """A segment's last write may come anywhere in the gap before it rolls."""
    if when.earliest is not None:
        when.earliest = max(now, when.earliest - gap)
    if when.latest is not None:
        when.latest = min(when.latest + gap, INT64_MAX)


def _whens(
    forecaster: Forecaster, places: Sequence[Place], paces: Sequence[Pace]
) -> tuple[dict[int, When], list[Missing]]:
    """The first pace is the likeliest."""
    usual = _spans(forecaster, forecaster.likeliest, places, paces[0])

    def spans(scenario: Scenario) -> list[_Span]:
        is_likeliest = scenario is forecaster.likeliest
        first = usual if is_likeliest else _spans(forecaster, scenario, places, paces[0])
        if first == usual and not is_likeliest:  # The likeliest's other paces stand for its own.
            return first
        played = [first, *(_spans(forecaster, scenario, places, pace) for pace in paces[1:])]
        return [_widest(each) for each in zip(*played, strict=True)]

    def agrees(likeliest: _Span, other: _Span) -> bool:
        return likeliest.earliest <= other.likeliest <= likeliest.latest

    answers, blamed = forecaster.in_each_scenario(spans, lambda a, b: all(map(agrees, a, b)))
    whens = {}
    for place, each in zip(places, zip(*answers, strict=True), strict=True):
        is_definite = all(agrees(each[0], other) for other in each)
        span = _widest(each)
        if (
            forecaster.origin.unread
        ):  # An unread record with a future timestamp holds back the rest.
            span = span._replace(latest=NEVER)
        if forecaster.origin.lacks_local_records:
            span = span._replace(earliest=forecaster.now)
        whens[place["offset"]] = _when(span, is_definite and not forecaster.origin.unread)
    return whens, blamed


def _spans(
    forecaster: Forecaster, scenario: Scenario, places: Sequence[Place], pace: Pace
) -> list[_Span]:
    removals, gave_up_at = forecaster.removals(scenario, places, pace)
    rules = forecaster.rules(scenario)
    # Jitter rolls a segment early, and everything that follows the roll comes earlier with it.
    jitter = int(rules["segment.jitter.ms"]) if pace.rate is not None else 0
    # While a tiered log is written to, Kafka was seen to apply retention.bytes ahead of the model.
    may_go_at_once = (
        pace.rate is not None and rules.is_tiered and int(rules["retention.bytes"]) >= 0
    )
    spans = []
    for place in places:
        if run := removals.get(place["offset"]):
            earliest = max(forecaster.now, 0 if may_go_at_once else run.due_at - jitter)
            spans.append(_Span(run.gone_at, earliest, run.gone_at))
        else:
            spans.append(_Span(NEVER, NEVER if gave_up_at is None else gave_up_at, NEVER))
    return spans


def _widest(spans: Sequence[_Span]) -> _Span:
    earliest, latest = min(s.earliest for s in spans), max(s.latest for s in spans)
    return _Span(spans[0].likeliest, earliest, latest)


def _when(span: _Span, is_definite: bool) -> When:
    at, earliest, latest = (None if time == NEVER else min(int(time), INT64_MAX) for time in span)
    return When(at, earliest, latest, is_definite)


def _span(when: When) -> _Span:
    return _Span(*(NEVER if t is None else t for t in (when.at, when.earliest, when.latest)))


def last_of(whens: Iterable[When]) -> When:
    """When all of some records have gone. There must be at least one."""
    whens = list(whens)
    span = _Span(*map(max, zip(*map(_span, whens), strict=True)))
    stays_for_sure = any(when.definite and when.earliest is None for when in whens)
    return _when(span, stays_for_sure or all(when.definite for when in whens))


def first_of(whens: Iterable[When]) -> When:
    """When the first of them goes."""
    whens = list(whens)
    span = _Span(*map(min, zip(*map(_span, whens), strict=True)))
    return _when(span, all(when.definite for when in whens))


def joined(dates: Sequence[Dates], join: Callable[[Iterable[When]], When]) -> Dates:
    """`join` is `first_of` or `last_of`. A partition without traffic counts as idle."""
    in_use = join(each.in_use or each.idle for each in dates)
    return Dates(
        join(each.idle for each in dates), in_use if any(d.in_use for d in dates) else None
    )
