"""Keeps the histories that broke a guarantee, and has them diagnosed once the search is over."""

from bisect import insort
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import replace

from retcon.diagnosis.diagnosis import Diagnosis, diagnose
from retcon.diagnosis.example import Example
from retcon.diagnosis.failure import Failure, failures_of
from retcon.diagnosis.plays import Plays
from retcon.diagnosis.reference import Reference
from retcon.diagnosis.repeats import not_repeated
from retcon.driver.outcome import Outcome
from retcon.results.baseline import Baseline
from retcon.results.schema import Result
from retcon.results.writing import result_of
from retcon.runner import Runner
from retcon_props.strategies.scope import DRIVEN

MAX_KEPT = 100
"""Of the histories that show one cause, so many of the shortest."""
EARLY_SHARE = 0.2
"""Of the time that is left, for shrinking the first failure of a rule at once."""


class Finds:
    def __init__(self, runner: Runner, baseline: Baseline, seconds: float, jobs: int) -> None:
        self._runner = runner
        self._baseline = baseline
        self.seconds_left = seconds
        self._jobs = jobs
        self.real_time = not set(runner.log.capabilities) >= DRIVEN
        self._kept: dict[str, list[Failure]] = {}
        self._examples: list[Example] = []

    def add(self, outcome: Outcome, number: int) -> Result:
        """A new rule's first failure is shrunk now, so that an interrupted run has a short case."""
        outcome = replace(outcome, case=replace(outcome.case, id=f"history {number}", path=""))
        result = self._result(outcome)
        for failure in self._keep(outcome, result):
            if all(failure.rule != example.origin.rule for example in self._examples):
                with self._plays(EARLY_SHARE) as plays, closing(Reference()) as reference:
                    example = Example(failure)
                    example.shrink(
                        plays, reference, plays.seconds_left, self._jobs * self.real_time
                    )
                self._examples.append(example)
        return result

    def diagnosis(self, accepted: Iterable[Outcome]) -> Diagnosis:
        """`accepted` are histories of the bugs that the baseline lists."""
        failures = [failure for kept in self._kept.values() for failure in kept]
        failures += [each.origin for each in self._examples if each.origin not in failures]
        with self._plays(1) as plays:
            if self.real_time:
                cleared = {failure.case.id for failure, _ in not_repeated(failures, plays)}
                failures = [failure for failure in failures if failure.case.id not in cleared]
            for number, outcome in enumerate({id(each): each for each in accepted}.values(), 1):
                name = f"accepted history {number}"
                named = replace(outcome, case=replace(outcome.case, id=name, path=""))
                failures += failures_of(named, self._result(named))
            return diagnose(failures, self._baseline, plays, True, lambda _: True, self._examples)

    def _result(self, outcome: Outcome) -> Result:
        result = result_of(outcome)
        self._baseline.apply(result)
        return result

    def _keep(self, outcome: Outcome, result: Result) -> list[Failure]:
        new = [failure for failure in failures_of(outcome, result) if not failure.is_accepted]
        for failure in new:
            kept = self._kept.setdefault(failure.cause, [])
            insort(kept, failure, key=lambda each: each.size)
            del kept[MAX_KEPT:]
        return new

    @contextmanager
    def _plays(self, share: float) -> Iterator[Plays]:
        seconds = self.seconds_left * share
        plays = Plays(self._runner.play, seconds, self._jobs, self.real_time)
        self.seconds_left -= seconds
        with closing(plays):
            yield plays
            self.seconds_left += plays.seconds_left
