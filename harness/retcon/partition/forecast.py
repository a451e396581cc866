"""Plays the reference forward, idle or under writes, in each scenario."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeVar

from retcon.partition.origin import Missing, Origin
from retcon.partition.reference import Course, Extent, Premises, Reference, Removal, Writes
from retcon.partition.rules import MAP_BYTES, Rules
from retcon.partition.scenarios import Doubt, Ending, Scenario, transaction_timeout, variants
from retcon.partition.settings import TopicSettings
from retcon.partition.survey import Place
from retcon.partition.traffic import DAY, Traffic
from retcon_props.settings import INT32_MAX, INT64_MAX, TIERING

T = TypeVar("T")
FURTHEST_WITH_WRITES = 36_500 * DAY


class Pace(NamedTuple):
    """How quickly the producers and the broker do their work."""

    rate: float | None = None
    """In bytes a millisecond. None is an idle log."""
    is_late: bool = False
    """The first write and each of the broker's checks come as late as they can."""
    only_updates: bool = False
    """No write has a new key, whatever the recent ones had."""


IDLE = Pace()


def paces_of(traffic: Traffic, rules: Rules) -> list[Pace]:
    """The likeliest first, and then those that bound it."""
    paces = [Pace(traffic.usual), Pace(traffic.fastest), Pace(traffic.slowest, is_late=True)]
    if traffic.new_keys and rules.settings.compacts:
        paces += [pace._replace(only_updates=True) for pace in paces[1:]]
    return paces


def needs_true_sizes(rules: Rules) -> bool:
    """Whether the size of a cleaned batch decides what retention takes."""
    return rules.settings.compacts and rules.settings.size_limited


class Forecaster:
    """For one loaded partition. It notes each doubt that turns out to change an answer."""

    def __init__(
        self,
        reference: Reference,
        origin: Origin,
        settings: TopicSettings,
        now: int,
        traffic: Traffic | None,
        likeliest: Scenario,
        doubts: list[Doubt],
    ) -> None:
        self.reference, self.origin, self.settings = reference, origin, settings
        self.now, self.traffic, self.likeliest = now, traffic, likeliest
        self.has_only_latest_values = False
        self._worst_cases: dict[Missing, dict[str, bool]] = {}
        self._variants = variants(likeliest, doubts)
        self._extents: dict[object, Extent] = {}
        self._offsets: dict[bytes, bytes] = {}
        self._timed_out = Ending("abort", transaction_timeout(settings.rules))

    def rules(self, scenario: Scenario, changed: bool = True) -> Rules:
        present = {**self.settings.present, **scenario.supposed}
        if scenario.large_map:
            present[MAP_BYTES] = str(INT32_MAX)
        changes = {**scenario.more_changes, **self.settings.changes}
        return Rules(present | changes if changed else present)

    def in_each_scenario(
        self, answer: Callable[[Scenario], T], agrees: Callable[[T, T], bool]
    ) -> tuple[list[T], list[Missing]]:
        """The answers, the likeliest first, and the missing facts that make them differ."""
        answers = [answer(self.likeliest)]
        blamed: dict[Missing, None] = {}
        for scenario, doubts in self._variants:
            answers.append(answer(scenario))
            is_explained = len(doubts) > 1 and bool(blamed)
            if not is_explained and not agrees(answers[0], answers[-1]):
                blamed.update(dict.fromkeys(doubt.missing for doubt in doubts))
        return answers, list(blamed)

    def blame(self, missing: Iterable[Missing], worst_case: str, is_general: bool = False) -> None:
        """A general worst case is told only if the fact bears on none of the user's questions."""
        for each in missing:
            self._worst_cases.setdefault(each, {})[worst_case] = is_general

    def unknown(self) -> list[str]:
        texts = []
        for (fact, remedy), cases in self._worst_cases.items():
            told = [case for case, is_general in cases.items() if not is_general] or cases
            texts.append(
                f"Not known: {fact}. At worst, {'; or '.join(told)}. To find out, {remedy}"
            )
        return texts

    def under(self, traffic: Traffic) -> "Forecaster":
        """For the likeliest scenario alone, with other writes."""
        return Forecaster(
            self.reference, self.origin, self.settings, self.now, traffic, self.likeliest, []
        )

    def extent(
        self, scenario: Scenario, wait: int, pace: Pace = IDLE, changed: bool = True
    ) -> Extent | None:
        """The log after `wait`, once nothing more is due. None if that is too far to play."""
        rules, until = self.rules(scenario, changed), min(self.now + wait, INT64_MAX - 1)
        is_idle = pace.rate is None
        if not is_idle:
            scenario = self._with_ending(scenario)
        if is_idle and self.has_only_latest_values and not rules.settings.deletes:
            rules = Rules({**rules.given, "cleanup.policy": ""})  # A pass would change nothing.
        began = until if is_idle and not scenario.gradual else self.now
        premises = self._premises(scenario, rules, began, is_idle and needs_true_sizes(rules))
        course = self._course(scenario, rules, began, until, pace)
        played = rules.bearing if is_idle and not scenario.transactions else rules.given
        key = (tuple(played.items()), rules.map_keys, bytes(premises), bytes(course))
        if key not in self._extents:
            self.reference.begin(rules, premises)
            if self.reference.play(course).gave_up_at is not None:
                return None
            extent = self.reference.extent()
            # Many scenarios end alike, and a list of offsets can be large.
            offsets = self._offsets.setdefault(extent.offsets, extent.offsets)
            self._extents[key] = extent._replace(offsets=offsets)
        return self._extents[key]

    def settled(self, scenario: Scenario, wait: int, changed: bool = True) -> Extent:
        """The same with no further writes, which can always be played."""
        extent = self.extent(scenario, wait, IDLE, changed)
        assert extent is not None
        return extent

    def removals(
        self, scenario: Scenario, places: Sequence[Place], pace: Pace
    ) -> tuple[dict[int, Removal], int | None]:
        """By offset, the run that takes each record, and the time at which playing was given up."""
        rules, scenario = self.rules(scenario), self._with_ending(scenario)
        first_kept = self._first_kept(rules)
        delay = Rules(self.settings.present).retention_delay * pace.is_late
        with_tier = {
            place["offset"]: Removal(self.now, self.now + delay)
            for place in places
            if place["offset"] < first_kept
        }
        watched = sorted(
            (place["offset"], _reach(place))
            for place in places
            if place["offset"] >= first_kept and _may_go(place, rules)
        )
        if not watched:
            return with_tier, None
        is_idle = pace.rate is None
        until = INT64_MAX if is_idle else min(self.now + FURTHEST_WITH_WRITES, INT64_MAX)
        recompresses = is_idle and needs_true_sizes(rules)
        self.reference.begin(rules, self._premises(scenario, rules, self.now, recompresses))
        played = self.reference.play(self._course(scenario, rules, self.now, until, pace), watched)
        return with_tier | played.removals, played.gave_up_at

    def _first_kept(self, rules: Rules) -> int:
        """Turning tiering off deletes every offset that has no local copy."""
        is_off = self.settings.ends_tiering and rules.given.get(TIERING) == "false"
        return (self.origin.local_start or -1) if is_off else -1

    def _with_ending(self, scenario: Scenario) -> Scenario:
        """Only `after`, the log with no writes at all, leaves a transaction open for ever."""
        return replace(scenario, transactions=scenario.transactions or self._timed_out)

    def _premises(self, scenario: Scenario, rules: Rules, now: int, recompresses: bool) -> Premises:
        start = max(scenario.start or -1, self._first_kept(rules))
        checkpoint = scenario.checkpoint if rules.settings.compacts else None
        return Premises(
            now=now,
            start=start,
            checkpoint=-1 if checkpoint is None else checkpoint,
            recompresses=recompresses,
            lacks_cleaner=not rules.has_cleaner,
            emptied_segments=scenario.emptied_segments and rules.settings.deletes,
        )

    def _course(
        self, scenario: Scenario, rules: Rules, began: int, until: int, pace: Pace
    ) -> Course:
        both_run = rules.settings.compacts and rules.settings.deletes
        course = Course(
            until=until,
            retention_first=scenario.retention_first and both_run,
            cleaner_delay=rules.cleaner_delay * pace.is_late,
            retention_delay=rules.retention_delay * pace.is_late,
            transactions_end_at=-1,
            writes=Writes(first_at=-1),
        )
        if ending := scenario.transactions:
            course.transactions_end_at = min(max(began, self.now + ending.wait), INT64_MAX)
            course.transactions_commit = ending.outcome == "commit"
        if pace.rate is not None and self.traffic:
            size = self.traffic.batch_bytes
            gap = size / pace.rate
            # Even the slowest traffic gets its next write in, since that can roll the segment.
            waits = pace.is_late or gap > until - began
            first_at = min(began + int(gap), until) if waits else began
            filled = rules.bytes_to_fill_index(size)
            new_keys = 0 if pace.only_updates else self.traffic.new_keys
            course.writes = Writes(first_at, size, filled, gap, new_keys)
        return course


def _reach(place: Place) -> int:
    """The offset that a pass must cover to remove the record, or -1 if none will."""
    if place["kind"] == "live":
        return -1
    return place["offset"] if place["successor"] is None else place["successor"]


def _may_go(place: Place, rules: Rules) -> bool:
    """It spares playing a century of writes for a record that no rule removes."""
    settings = rules.settings
    if "retain" in place and place["retain"]["is"] == "deleted":
        return True
    if settings.deletes and max(settings.retention_ms, settings.retention_bytes) >= 0:
        return True
    is_wanted = place["kind"] == "live" and not place["open"]
    ever_runs = settings.dirty_ratio < 1 or settings.max_lag_ms < FURTHEST_WITH_WRITES
    waits = settings.min_lag_ms + settings.delete_retention_ms * (place["kind"] == "tombstones")
    has_horizon = "clean" in place and place["clean"].get("horizon") is not None
    in_time = waits < FURTHEST_WITH_WRITES or has_horizon
    return settings.compacts and rules.has_cleaner and ever_runs and in_time and not is_wanted
