"""One play of such a case: where it is to be disturbed, and what came of that."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from retcon.driver.outcome import Fault
from retcon.faults.kills import Recording
from retcon.faults.supervisor import Call
from retcon_props.steps import Interrupt, Overlap


@dataclass
class Attempt:
    pinned: Interrupt | Overlap | None = None
    """The case's step with its call chosen. Without it, the play only notes the step's calls."""
    replay: Sequence[object] = ()
    """Answers from an earlier play, up to its last recording."""

    calls: Sequence[Call] = ()
    recording: Recording | None = None
    """The last that was made: of the step, or of its recovery."""
    answers: list[object] = field(default_factory=list)
    """Those up to that recording."""
    fault: Fault | None = None
    raced: bool = False
    """The held call was let go for a step that waited, so the two then ran freely."""

    @property
    def stayed_held(self) -> bool:
        return self.fault is not None and not self.raced
