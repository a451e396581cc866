"""The clock for a log that keeps its own time."""

import math
from bisect import bisect_left
from collections.abc import Collection, Hashable
from itertools import pairwise

from retcon.driver.clocks.ages import ROLL, Ages, limit_of, stamp_of
from retcon.driver.clocks.clock import Clock
from retcon.driver.clocks.schedule import LONG_AGO, Limit, lengthen, pull, push
from retcon.errors import Refused, TooSlow
from retcon.timing import Timer
from retcon_props.history import Span
from retcon_props.settings import DEFAULTS, Config
from retcon_props.steps import EPOCH, OUTAGES, Case, Configure, Entry, Step, unrolled

TOLERANCE = 25
"""Milliseconds by which the log's clock may differ from ours."""
SHORTEST = 1000
"""A limit is not shortened below this, so that there is a time at which it protects."""
FAR = 3_600_000
"""A limit that real time must not pass is at least this long."""
LONGEST_CASE = 20_000
NEAR_EPOCH = 10 * 365 * 86_400_000
"""A fixed timestamp this close to the case's time means an age. Others mean the number itself."""


class RealClock(Clock):
    """Raises Refused if the case cannot be mapped. `slowness` stretches the whole mapping."""

    def __init__(
        self, case: Case, slowness: int, timer: Timer, outage_ms: int = 0, roll_ms: int = 0
    ) -> None:
        self._timer = timer
        self._ages = ages = Ages(case, slowness, outage_ms, roll_ms)
        # Backdating passes a limit at its true length, which is the better test.
        lengths = _lengths(ages, ages.outwaited, slowness) or _lengths(ages, ages.passed, slowness)
        if lengths is None:
            raise Refused(
                "unsupported", f"the case would take over {LONGEST_CASE // 1000}s of real time"
            )
        if _jitters(case) and any(
            name == ROLL and ms != real for (name, ms), real in lengths.items()
        ):
            raise Refused("unsupported", "segment.jitter.ms cannot be mapped onto real time")
        self._lengths = lengths
        self._moment = 0
        self._played_at = 0
        self._known: dict[int, int] = {}
        """The real time of each instant that has come, or has been given out as a timestamp."""
        self._deadline: tuple[int, str] | None = None

    @property
    def pace(self) -> Hashable:
        """None unless it must get through an outage within a limit; else where it sleeps long."""
        ages, times = self._ages, self._earliest()
        if not any(
            rule.later < instant <= rule.earlier
            for rule in ages.rules
            if rule.limit and rule.sign < 0 and self._lengths[rule.limit] < FAR
            for instant in ages.after_outages
        ):
            return None
        return tuple(
            bisect_left(ages.after_outages, later.now.first)
            for earlier, later in pairwise(ages.moments)
            if later.now.first not in ages.after_outages
            and times[later.now.first] - times[earlier.now.last] > ages.outage_ms / 2
        )

    def now(self) -> Span:
        now = self._timer.now_ms()
        return Span(now - TOLERANCE, now + TOLERANCE)

    def advance(self, ms: int) -> None:
        if not ms:
            return
        self._begin()
        self._known[self._ages.moments[self._moment].now.last] = self._timer.now_ms()
        self._moment += 1
        due = self._earliest()[self._ages.moments[self._moment].now.first]
        self._timer.sleep(max(due - self._timer.now_ms(), 0) / 1000)
        self._begin()

    def timestamp(self, entry: Entry) -> int:
        self._begin()
        moment = self._ages.moments[self._moment]
        ms = stamp_of(entry, moment.now.ms)
        return self._known[moment.stamps[ms]] if ms in moment.stamps else self._wish(ms)

    def settings(self, config: Config, *, opening: bool) -> Config:
        given = {**DEFAULTS, **config} if opening else config
        real = {name: self._real(name, value) for name, value in given.items()}
        return {name: real[name] for name in given if name in config or real[name] != given[name]}

    def played(self, step: Step) -> None:
        self._begin()
        if self._ages.outage_ms and isinstance(step, OUTAGES):
            now = self._ages.moments[self._moment].now  # It ended as the outage began.
            self._known[now.last] = max(self._played_at, self._known[now.first])
            self._moment += 1
            self._begin()
        self._played_at = self._timer.now_ms()
        if self._deadline and self._timer.now_ms() > self._deadline[0]:
            raise TooSlow(f"real time ran past {self._deadline[1]}")

    def spare(self) -> float:
        self._begin()
        return (self._deadline[0] - self._timer.now_ms()) / 1000 if self._deadline else math.inf

    def _real(self, name: str, value: str) -> str:
        limit = limit_of(name, value)
        return str(self._lengths.get(limit, value)) if limit else value

    def _begin(self) -> None:
        """Once in each moment: fix its beginning, its timestamps and by when it must end."""
        moment = self._ages.moments[self._moment]
        if moment.now.first in self._known:
            return
        self._known[moment.now.first] = self._timer.now_ms()
        if moment.stamps:
            times = self._stamps_as_wished()
            self._known.update({instant: times[instant] for instant in moment.stamps.values()})
        self._deadline = min(
            (
                (self._known[rule.later] - rule.length(self._lengths), _bound_by(rule.limit))
                for rule in self._ages.rules
                if rule.earlier == moment.now.last and rule.later in self._known
            ),
            default=None,
        )

    def _earliest(self) -> list[int]:
        """The earliest schedule for what is to come, given what has been."""
        times = [self._known.get(instant, LONG_AGO) for instant in range(self._ages.instants)]
        push(times, [r for r in self._ages.rules if r.later not in self._known], self._lengths)
        return times

    def _stamps_as_wished(self) -> list[int]:
        """That schedule, with each timestamp as near the case's as it can be at no delay."""
        times = self._earliest()
        for moment in self._ages.moments[self._moment :]:
            for ms, instant in moment.stamps.items():
                times[instant] = max(self._wish(ms), times[instant] + FAR // 10)
        pull(times, [r for r in self._ages.rules if r.earlier not in self._known], self._lengths)
        return times

    def _wish(self, ms: int) -> int:
        now = self._ages.moments[self._moment].now.ms
        return self._timer.now_ms() + ms - now if ms == now or abs(ms - EPOCH) < NEAR_EPOCH else ms


def _lengths(ages: Ages, short: Collection[Limit], slowness: int) -> dict[Limit, int] | None:
    """Real lengths with which the rules can hold, those in `short` as short as will do."""
    longest = LONGEST_CASE * slowness + 3 * len(ages.after_outages) * ages.outage_ms
    lengths = {
        limit: SHORTEST * slowness if limit in short else max(limit.ms, FAR)
        for limit in ages.limits
    }
    while True:
        for _ in ages.ordered:
            for shorter, longer, gap in ages.ordered:
                lengths[longer] = max(lengths[longer], lengths[shorter] + gap)
        if any(lengths[limit] > longest for limit in short):
            return None
        times = [0] + [LONG_AGO] * (ages.instants - 1)
        cycle = push(times, ages.rules, lengths)
        if not cycle:
            return lengths if times[ages.moments[-1].now.last] - times[0] <= longest else None
        if not lengthen(cycle, lengths, short):
            return None


def _jitters(case: Case) -> bool:
    changes = [step.config for step in unrolled(case.steps) if isinstance(step, Configure)]
    return any(config.get("segment.jitter.ms", "0") != "0" for config in [case.config, *changes])


def _bound_by(limit: Limit | None) -> str:
    return limit.name if limit else "a future timestamp"
