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

LARGE = 60
"""A case that keeps more steps and records than this keeps some that it does not need."""


class Example:
    """It can be shrunk in several goes, and no case is played twice."""

    def __init__(self, origin: Failure, plays: Plays, reference: Reference) -> None:
        self.origin = origin
        self.smallest = origin
        """The smallest failure of the same rule that has been seen."""
        self.finished = False
        """There is nothing left to try."""
        self.hopeless = False
        """The reference fails the case's `expect` too, so no smaller case would be fair."""
        self.members = [origin]
        """The failures that it stands for."""
        self._plays = plays
        self._reference = reference
        self._ahead: dict[int, AsyncResult[Outcome]] = {}
        self._useless: set[int] = set()
        self._width = 1
        self._effects = Profile(origin.rule, frozenset()).effects
        self._profile: Profile | None = None

    @property
    def profile(self) -> Profile:
        if self._profile is None:
            smallest = self.smallest
            others = {failure.rule for failure in failures_of(smallest.outcome)} - {smallest.rule}
            exact = self.finished and smallest.size <= LARGE
            needs = conditions_of(smallest.case)
            self._profile = Profile(smallest.rule, needs, frozenset(others), exact)
        return self._profile

    def explains(self, failure: Failure) -> bool:
        """Whether that failure breaks the same rule, and its history has what this one needs."""
        if not (self.finished and failure.rule == self.origin.rule):
            return False
        return self.profile.core & self.origin.conditions <= failure.conditions

    def shrink(self, seconds: float, width: int) -> None:
        """`width` is how many cases it may have in play at once."""
        ends, self._width = REAL_TIME.monotonic() + seconds, width

        def may_go_on() -> bool:
            return REAL_TIME.monotonic() < ends and self._plays.seconds_left > 0

        case, step = self.smallest.case, self.smallest.violation.step
        is_expectation = self.origin.violation.guarantee == "expect"
        if is_expectation and self._reference.objects(case):
            self.hopeless = True
            return
        if may_go_on() and step < len(case.steps):
            self._fails(replace(case, steps=case.steps[: max(step, 1)]))
        shrink(self.smallest.case, None, self._fails, may_go_on, self._look_ahead)
        self.finished, self._profile = may_go_on(), None

    def _look_ahead(self, cases: Iterable[Case]) -> None:
        if self._width > 1:
            for _ in islice(filter(self._start, cases), self._width):
                if not self._plays.has_room:
                    return

    def _start(self, case: Case) -> bool:
        """Whether the case is in play. One that the reference fails would prove nothing."""
        key = _key(case)
        if key not in self._ahead and key not in self._useless:
            if self._is_a_race(case) or self._reference.objects(case):
                self._useless.add(key)
            else:
                self._ahead[key] = self._plays.start(case)
        return key in self._ahead

    def _is_a_race(self, case: Case) -> bool:
        """Without a step that waits, the case would fail only while the log's worker is quick."""
        by_worker = "background" in self.origin.cause or "lost" in self._effects
        waited = self._plays.real_time and by_worker and _waits(self.origin.case)
        return bool(waited) and not _waits(case)

    def _fails(self, case: Case) -> bool:
        if not self._start(case):
            return False
        outcome = self._plays.outcome(self._ahead.pop(_key(case)))
        self._useless.add(_key(case))
        failure = outcome and self.origin.again_in(outcome)
        if failure and self._plays.real_time and _waits(case) < _waits(self.smallest.case):
            again = self._plays.outcome(self._plays.start(case))  # It may have been luck.
            failure = again and self.origin.again_in(again)
        if failure and reloaded(case):
            self.smallest = failure
        return self.smallest is failure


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
