"""One cause in one played case, which is the unit that diagnosis works on."""

from dataclasses import dataclass
from functools import cached_property

from retcon.driver.outcome import Outcome
from retcon.results.causes import cause_id, faults, first_of_each_cause
from retcon.results.schema import Result, Violation
from retcon.results.writing import result_of
from retcon_props.promises import PROMISES
from retcon_props.steps import Case, unrolled


@dataclass(eq=False)
class Failure:
    outcome: Outcome
    result: Result
    cause: str

    @property
    def violation(self) -> Violation:
        """The first that has the cause."""
        return first_of_each_cause(self.result)[self.cause]

    @property
    def case(self) -> Case:
        return self.outcome.case

    @property
    def is_accepted(self) -> bool:
        mine = (each for each in faults(self.result, False) if cause_id(each) == self.cause)
        return all(violation.waiver for violation in mine)

    @cached_property
    def conditions(self) -> frozenset[str]:
        return frozenset(self.result.conditions.get(self.cause, ()))

    @cached_property
    def rule(self) -> str:
        return rule_of(self.cause)

    @cached_property
    def size(self) -> int:
        """The case's steps and records."""
        return sum(1 + len(getattr(step, "entries", ())) for step in unrolled(self.case.steps))

    def again_in(self, outcome: Outcome) -> "Failure | None":
        """The failure of that play which breaks the same rule, if it has one.

        A new failure is never traded for one that `ref:kafka` shows too.
        """
        alike = [
            each
            for each in failures_of(outcome)
            if each.rule == self.rule and not (each.is_accepted and not self.is_accepted)
        ]
        return min(alike, key=lambda each: each.cause != self.cause, default=None)


def rule_of(cause: str) -> str:
    """A cause without its circumstances. An error or a wrong refusal is nothing without them."""
    parts = cause.split("/")
    return "/".join(parts[:2]) if parts[0] in PROMISES else cause


def failures_of(outcome: Outcome, result: Result | None = None) -> list[Failure]:
    if not (outcome.violations or outcome.verdict == "error"):
        return []
    result = result or result_of(outcome)
    return [Failure(outcome, result, cause) for cause in first_of_each_cause(result)]
