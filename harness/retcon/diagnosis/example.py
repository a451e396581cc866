"""Shrinks one failure to an example of its bug, by playing simpler cases on the log."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import islice
from multiprocessing.pool import AsyncResult

from retcon.casefile import dump
from retcon.casefile.case import read_case
from retcon.casefile.yaml import Invalid, parse
from retcon.diagnosis.failure import Failure, failures_of
from retcon.diagnosis.likeness import Profile
from retcon.diagnosis.plays import Plays
from retcon.diagnosis.reference import Reference
from retcon.driver.outcome import Outcome
from retcon.timing import REAL_TIME
from retcon_props.conditions import conditions_of
from retcon_props.steps import Case, Clean, Retain, Settle, unrolled
from retcon_props.strategies.shrinking import shrink

SHORT = 20
LARGE = 60
"""A case that keeps more steps and records than this keeps some that it does not need."""


class Example:
    """It can be shrunk in several goes, and no case is played twice."""

    def __init__(self, origin: Failure) -> None:
        self.origin = origin
        self.members = [origin]
        """The failures that it stands for."""
        self.smallest = origin
        """The smallest failure of the same rule that has been seen."""
        self.finished = False
        """There is nothing left to try."""
        self.fails_reference = False
        """The reference fails the case's `expect` too, so no smaller case would be fair."""
        self.tried: set[int] = set()
        self.replays: list[bool] = []
        """Whether the smallest case failed again, each time that it was played alone."""
        self._profile: Profile | None = None

    @property
    def profile(self) -> Profile:
        if self._profile is None:
            smallest = self.smallest
            others = {failure.rule for failure in failures_of(smallest.outcome)} - {smallest.rule}
            exact = self.finished and smallest.size <= LARGE
            needs = conditions_of(smallest.case)
            self._profile = Profile(
                smallest.rule, needs, frozenset(others), exact, self.origin.size > SHORT
            )
        return self._profile

    def explains(self, failure: Failure) -> bool:
        """Whether that failure breaks the same rule, and its history has what this one needs."""
        if not (self.finished and failure.rule == self.origin.rule):
            return False
        return self.profile.core & self.origin.conditions <= failure.conditions

    def shrink(self, plays: Plays, reference: Reference, seconds: float, width: int) -> None:
        """`width` is how many cases it may have in play at once."""
        is_expectation = self.origin.violation.guarantee == "expect"
        self.fails_reference = is_expectation and reference.objects(self.smallest.case)
        if not self.fails_reference:
            self.finished = _Shrinking(self, plays, reference, width).run(seconds)
            self._profile = None


class _Shrinking:
    def __init__(self, example: Example, plays: Plays, reference: Reference, width: int) -> None:
        self._example = example
        self._plays = plays
        self._reference = reference
        self._width = width
        self._ahead: dict[int, AsyncResult[Outcome]] = {}

    def run(self, seconds: float) -> bool:
        """Returns whether it came to its end in time."""
        ends, example = REAL_TIME.monotonic() + seconds, self._example

        def may_go_on() -> bool:
            return REAL_TIME.monotonic() < ends and self._plays.seconds_left > 0

        case, step = example.smallest.case, example.smallest.violation.step
        if may_go_on() and step < len(case.steps):
            self._fails(replace(case, steps=case.steps[: max(step, 1)]))
        shrink(example.smallest.case, None, self._fails, may_go_on, self._look_ahead)
        return may_go_on()

    def _look_ahead(self, cases: Iterable[Case]) -> None:
        if self._width > 1:
            for _ in islice(filter(self._start, cases), self._width):
                if not self._plays.has_room:
                    return

    def _start(self, case: Case) -> bool:
        """Whether the case is in play. One that the reference fails would prove nothing."""
        key = _key(case)
        if key not in self._ahead and key not in self._example.tried:
            if self._is_a_race(case) or self._reference.objects(case):
                self._example.tried.add(key)
            else:
                self._ahead[key] = self._plays.start(case)
        return key in self._ahead

    def _is_a_race(self, case: Case) -> bool:
        """Without a step that waits, the case would fail only while the log's worker is quick."""
        by_worker = (
            "background" in self._example.origin.cause or "lost" in self._example.profile.effects
        )
        waited = self._plays.real_time and by_worker and _waits(self._example.origin.case)
        return bool(waited) and not _waits(case)

    def _fails(self, case: Case) -> bool:
        if not self._start(case):
            return False
        outcome = self._plays.outcome(self._ahead.pop(_key(case)))
        self._example.tried.add(_key(case))
        failure = outcome and self._example.origin.again_in(outcome)
        if failure and self._plays.real_time and _waits(case) < _waits(self._example.smallest.case):
            again = self._plays.outcome(self._plays.start(case))  # It may have been luck.
            failure = again and self._example.origin.again_in(again)
        if failure and reloaded(case):
            self._example.smallest, self._example.replays = failure, []
        return self._example.smallest is failure


def reloaded(case: Case) -> Case | None:
    """The case as it would be read from its YAML, or None if no file may hold it."""
    try:
        return read_case(parse(dump(case).encode()), case.id)
    except Invalid:
        return None


def _waits(case: Case) -> int:
    return sum(isinstance(step, Settle | Clean | Retain) for step in unrolled(case.steps))


def _key(case: Case) -> int:
    return hash(repr(case))
