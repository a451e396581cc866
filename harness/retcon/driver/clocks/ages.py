"""The rules that keep each age in a case on its side of each limit, whatever the real lengths.

A moment is the steps between two `advance`s. It takes no time in the case, but has a real
beginning and end. A timestamp other than "now" is an instant of its own, free to move.
Where a broker's outage takes seconds, it too ends a moment, though the case's time stands still.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from retcon.driver.clocks.schedule import Limit, Rule
from retcon.errors import Refused
from retcon_props import steps as s
from retcon_props.history import NO_TIMESTAMP
from retcon_props.settings import DEFAULTS, SETTINGS, Config

RETENTION = "retention.ms"
DELETE_RETENTION = "delete.retention.ms"
MIN_LAG = "min.compaction.lag.ms"
MAX_LAG = "max.compaction.lag.ms"
ROLL = "segment.ms"
BEFORE = "message.timestamp.before.max.ms"
AFTER = "message.timestamp.after.max.ms"
LOCAL = "local.retention.ms"
COPY_LAG = "remote.copy.lag.ms"
DURATIONS = (RETENTION, DELETE_RETENTION, MIN_LAG, MAX_LAG, ROLL, BEFORE, AFTER, LOCAL, COPY_LAG)
TIER_ORDER = ((COPY_LAG, LOCAL), (LOCAL, RETENTION), (COPY_LAG, RETENTION))
"""Of each pair, the first may not be the longer."""
REACHED = (DELETE_RETENTION, MIN_LAG, COPY_LAG)
"""Passed as soon as they are reached, and bound by values that were in force earlier too."""

MARGIN = 100
"""Milliseconds kept between an age and a limit, for clocks that disagree a little."""
ALLOWED = {s.Append: 10, s.Advance: 20, s.Check: 100, s.Settle: 1000}
"""Real milliseconds planned for a step, or for each batch of an append."""
ALLOWED_OTHERWISE = 250
ROLLS = {s.Roll: 1, s.Lookup: 1, s.Settle: 3}
"""How many pauses a step takes, on a log where a pause stands in for a roll."""
LONGEST_MOMENT = 10_000
MAX_MOMENTS = 1000
MAX_RULES = 20_000
DECIDING = (s.Check, s.Configure, s.Unset)
"""Steps at which a limit that is passed too soon can make a check fail."""
OBSERVING = (*DECIDING, s.Clean, s.Retain, s.Copy, s.Settle, s.AwaitRemoval)
"""Steps at which it shows whether a limit has been passed."""


class Point(NamedTuple):
    """A time in the case, and the instants between which it really lies."""

    ms: int
    first: int
    last: int

    @property
    def is_moment(self) -> bool:
        return self.first != self.last


@dataclass
class Moment:
    now: Point
    stamps: dict[int, int] = field(default_factory=dict)
    """The instant that stands for each timestamp, other than now, that is appended."""


def limit_of(name: str, value: str) -> Limit | None:
    """None for what is not a duration, or is invalid, or means that the limit is off."""
    if name not in DURATIONS or not value.isdecimal():
        return None
    least = 1 if name in REACHED else SETTINGS[name].least
    return Limit(name, int(value)) if int(value) >= least else None


def stamp_of(entry: s.Entry, now: int) -> int:
    """The entry's timestamp on the case's clock."""
    return now + entry.at if entry.timestamp is None else entry.timestamp


class Ages:
    """Walks through a case. Raises Refused if it is too intricate to map."""

    def __init__(self, case: s.Case, slowness: int, outage_ms: int = 0, roll_ms: int = 0) -> None:
        self.instants = 0
        self.moments: list[Moment] = []
        self.rules: list[Rule] = []
        self.limits: set[Limit] = set()
        self.passed: set[Limit] = set()
        self.outwaited: set[Limit] = set()
        """Passed by the mere passing of time, so that no timestamp can do it instead."""
        self.ordered: set[tuple[Limit, Limit, int]] = set()
        """The second must be longer than the first by at least the third."""

        self.outage_ms = outage_ms * slowness if s.has_outages(case) else 0
        self.after_outages: list[int] = []
        """The instant at which each ends."""

        self._slowness = slowness
        self._roll_ms = roll_ms
        self._config = dict(DEFAULTS)
        self._in_force: set[Limit] = set()
        self._written: list[Point] = []
        self._stamped: list[Point] = []
        self._tombstone_times: list[Point] = []
        """When delete.retention.ms may begin to count: at an append, or at a pass after it."""
        self._tombstone_unseen = False
        self._awaits_to_come = sum(isinstance(x, s.AwaitRemoval) for x in s.unrolled(case.steps))
        """Only these steps wait for a marker to expire."""
        self._cleaner_held = False
        self._active_since: Point | None = None

        self._configure(case.config, accepted=True)
        for ms, steps in _moments(case, bool(self.outage_ms)):
            self._moment(ms, steps)
            if len(self.moments) > MAX_MOMENTS or len(self.rules) > MAX_RULES:
                raise Refused("unsupported", "the case has too many times to map onto real time")
        self.rules = list(dict.fromkeys(self.rules))

    def _moment(self, ms: int, steps: Sequence[s.Step]) -> None:
        now = Point(ms, self._instant(), self._instant())
        if self.moments:
            earlier = self.moments[-1].now
            gap = self.outage_ms if earlier.ms == ms else 0
            self.rules.append(Rule(earlier.last, now.first, gap))
            self.after_outages += [now.first] * bool(gap)
        self.moments.append(Moment(now))
        rolls = sum(ROLLS.get(type(step), 0) for step in steps)
        allowed = min(sum(map(_allowed, steps)) + rolls * self._roll_ms, LONGEST_MOMENT)
        self.rules.append(Rule(now.first, now.last, allowed * self._slowness))

        self._in_force = {limit for limit in self._in_force if limit.name in REACHED}
        self._in_force.update(self._current(*DURATIONS))
        for step in steps:
            self._step(step, now)
        if self.outage_ms:  # To stay within a limit across outages takes long, so only at need.
            self._observe(now, within=any(isinstance(step, DECIDING) for step in steps))
        elif any(isinstance(step, OBSERVING) for step in steps):
            self._observe(now, within=True)

    def _step(self, step: s.Step, now: Point) -> None:
        match step:
            case s.Append():
                for batch in [step.entries] if step.one_batch else zip(step.entries, strict=True):
                    self._append([self._stamp(entry, now) for entry in batch], step)
                if any(entry.value is None for entry in step.entries):
                    _add_once(self._tombstone_times, now)
                    self._tombstone_unseen = True
                self._cleaner_held |= step.txn is not None
            case s.EndTxn() | s.Fence() | s.Skip():
                self._append([now], step)
                if self._awaits_to_come:
                    _add_once(self._tombstone_times, now)
            case s.AwaitRemoval():
                self._awaits_to_come -= 1
            case s.Configure():
                self._configure(step.config, accepted=step.error is None)
            case s.Unset():
                self._configure({name: DEFAULTS[name] for name in step.names}, step.error is None)
        if isinstance(step, s.Roll | s.Settle):
            self._active_since = None
        if isinstance(step, s.Clean | s.Settle) and self._tombstone_unseen:
            _add_once(self._tombstone_times, now)
            if isinstance(step, s.Settle) and self._compacts() and not self._cleaner_held:
                self._tombstone_unseen = False

    def _configure(self, change: Config, accepted: bool) -> None:
        config = {**self._config, **change}
        limits = {name: limit_of(name, config[name]) for name in DURATIONS}
        self.limits.update(filter(None, limits.values()))
        least, most = limits[MIN_LAG], limits[MAX_LAG]
        if least and most:  # their order decides whether the settings are valid
            self.ordered.add((least, most, 0) if least.ms <= most.ms else (most, least, 1))
        for first, second in ((limits[one], limits[other]) for one, other in TIER_ORDER):
            if first and second and first.ms <= second.ms:
                self.ordered.add((first, second, 0))
            if first and second and first.ms >= second.ms:
                self.ordered.add((second, first, int(first.ms > second.ms)))
        if accepted:
            self._config = config
            self._cleaner_held |= least is not None
            self._in_force.update(filter(None, limits.values()))
        elif most and MAX_LAG in change:  # it may have to be below a minimum that is short
            self.passed.add(most)
            self.outwaited.add(most)

    def _stamp(self, entry: s.Entry, now: Point) -> Point:
        """The time from which the entry's age counts."""
        ms = stamp_of(entry, now.ms)
        by_log = self._config["message.timestamp.type"] == "LogAppendTime"
        if by_log or ms in (now.ms, NO_TIMESTAMP):
            return now
        stamps = self.moments[-1].stamps
        if ms not in stamps:
            stamps[ms] = instant = self._instant()
            ahead = ms > now.ms
            self.rules.append(Rule(now.last, instant, 0) if ahead else Rule(instant, now.first, 0))
            self._stamped.append(Point(ms, instant, instant))
        return Point(ms, stamps[ms], stamps[ms])

    def _append(self, stamps: Sequence[Point], step: s.Step) -> None:
        now = self.moments[-1].now
        for stamp in set(stamps):
            if stamp is now:
                _add_once(self._written, now)
                continue
            for limit in self._current(BEFORE, RETENTION, LOCAL):
                self._compare(stamp, now, limit)
            for limit in self._current(AFTER):
                self._compare(now, stamp, limit)
        if step.error or not stamps:
            return
        newest, since = max(stamps), self._active_since
        due = [self._compare(since, newest, limit) for limit in self._rolling()] if since else []
        if since is None or any(due):
            self._active_since = newest

    def _observe(self, now: Point, within: bool) -> None:
        for limit in sorted(self._in_force):
            if limit.name == DELETE_RETENTION:
                origins = _around(self._tombstone_times, now, limit)
            elif limit.name in (RETENTION, MIN_LAG, MAX_LAG, LOCAL, COPY_LAG):
                origins = _around(self._written, now, limit) + self._stamped
            else:
                continue
            for origin in origins:
                if within or _passes(origin, now, limit):
                    self._compare(origin, now, limit)
        for limit in self._rolling():  # some logs roll by a timer, not only on an append
            if within and self._active_since and not _passes(self._active_since, now, limit):
                self._compare(self._active_since, now, limit)

    def _compare(self, origin: Point, point: Point, limit: Limit) -> bool:
        """Keep the time from `origin` to `point` on its side of the limit. True if past it."""
        margin = MARGIN * self._slowness
        if not _passes(origin, point, limit):
            self.rules.append(Rule(point.last, origin.first, margin, limit, -1))
            return False
        self.rules.append(Rule(origin.last, point.first, margin, limit, +1))
        self.passed.add(limit)
        if origin.is_moment and point.is_moment:
            self.outwaited.add(limit)
        return True

    def _rolling(self) -> list[Limit]:
        return self._current(ROLL, MAX_LAG) if self._compacts() else self._current(ROLL)

    def _compacts(self) -> bool:
        return "compact" in self._config["cleanup.policy"]

    def _current(self, *names: str) -> list[Limit]:
        return [limit for name in names if (limit := limit_of(name, self._config[name]))]

    def _instant(self) -> int:
        self.instants += 1
        return self.instants - 1


def _moments(case: s.Case, slow_outages: bool) -> Iterator[tuple[int, list[s.Step]]]:
    ms = s.EPOCH
    steps: list[s.Step] = []
    for step in s.unrolled(case.steps):
        if isinstance(step, s.Advance) and step.ms:
            yield ms, steps
            ms, steps = ms + step.ms, []
        steps.append(step)
        if slow_outages and isinstance(step, s.OUTAGES):
            yield ms, steps
            steps = []
    yield ms, steps


def _allowed(step: s.Step) -> int:
    batches = len(step.entries) if isinstance(step, s.Append) and not step.one_batch else 1
    return batches * ALLOWED.get(type(step), ALLOWED_OTHERWISE)


def _passes(origin: Point, point: Point, limit: Limit) -> bool:
    age = point.ms - origin.ms
    return age >= limit.ms if limit.name in REACHED else age > limit.ms


def _around(moments: list[Point], now: Point, limit: Limit) -> list[Point]:
    """The last moment that is past the limit and the first that is not: the rest follow."""
    within = bisect_left(moments, True, key=lambda moment: not _passes(moment, now, limit))
    return moments[max(within - 1, 0) : within + 1]


def _add_once(moments: list[Point], now: Point) -> None:
    if now not in moments[-1:]:
        moments.append(now)
