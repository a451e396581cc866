"""One play of such a case: where it is to be disturbed, and what came of that."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from retcon.driver.outcome import Fault
from retcon.faults.failures import FailingDisk
from retcon.faults.recording import Recording
from retcon.faults.supervisor import Call
from retcon_props.steps import Interrupt, Overlap

Observed = Recording | FailingDisk
"""The file calls of one request."""


@dataclass
class Plan:
    pinned: Interrupt | Overlap | None = None
    """The case's step with its call chosen. Without it, the play only notes the step's calls."""
    idle_loss: int = 0
    """The `loss` for each `recover: power` that names none. 0 loses nothing."""
    known: Sequence[Observed] = ()
    """What an earlier play observed of the step, and then of its recovery."""
    held_calls: Sequence[Call] = ()
    """The calls that the request of an overlap made when it was not held."""
    replay: Sequence[object] = ()
    """Answers from an earlier play, up to the crash."""
    kills_at_once: bool = False
    """After a file call has failed, the log is killed before it gets another request."""
    real: bool = False
    """Each crash ends the log's processes, and a new one recovers the same folder."""
    until: int = 0
    """If something has gone wrong at this step, the play ends there."""


@dataclass
class Attempt:
    plan: Plan
    observed: list[Observed] = field(default_factory=list)
    """Of the step, and then of its recovery."""
    answers: list[object] = field(default_factory=list)
    """Those up to the last of these."""
    idle_answers: list[object] = field(default_factory=list)
    idle_losses: int = 0
    """The answers up to the first `recover: power`, and the most states that one could leave."""
    calls: Sequence[Call] = ()
    faults: list[Fault] = field(default_factory=list)
    """What was done to the log, in order."""
    recoveries: dict[int, int] = field(default_factory=dict)
    """For each step with a plain kill and recovery, how many violations came before that."""
    first_copy: int = 0
    """The step at which the running process first recovered a copy of its folder, if it did."""
    tidied_up: bool = False
    """After a file call had failed, the log removed or replaced something, and refused the step."""
    went_on: bool = False
    """It then got the step again without having recovered."""
    raced: bool = False
    """The held call was let go for a step that waited, so the two then ran freely."""

    @property
    def stayed_held(self) -> bool:
        return bool(self.faults) and not self.raced
