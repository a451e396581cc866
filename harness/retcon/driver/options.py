"""How the cases of one run are played."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import cached_property

from retcon.driver.settle.pace import Pace, paces
from retcon.timing import DEADLINE, REAL_TIME, Timer
from retcon_props.causes import Violation


@dataclass(frozen=True)
class Options:
    deadline: float = DEADLINE
    not_offered: frozenset[str] = frozenset()
    """Guarantees that the log declares it does not keep, so that nothing waits for them."""
    inspect: int = 0
    """How many records the case's inspections may describe in all, before they stop."""
    timer: Timer = REAL_TIME
    by_design: frozenset[str] = frozenset()
    """The ids of causes that the log declares as its design, so that no case ends early on one."""
    like_kafka: bool = False
    """The log may have Kafka's known bugs, so each failing case is played on `ref:kafka` too."""
    confirms_crashes: bool = True
    """Each failure after a crash is played again with a real kill, which takes a new process."""
    accepts: Callable[[str, Collection[str]], bool] | None = None
    """Whether the baseline lists this cause under these conditions. That needs no real kill."""

    def is_declared(self, violation: Violation) -> bool:
        return violation.guarantee in self.not_offered or violation.cause.id in self.by_design

    @cached_property
    def paces(self) -> dict[str, Pace]:
        """What the cases played with these options have shown of the log's pace."""
        return paces(self.timer)
