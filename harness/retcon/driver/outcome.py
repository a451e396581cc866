"""What came of playing one case on one log."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from msgspec import Struct

from retcon.driver.numbering import Numbering
from retcon_props.causes import Violation
from retcon_props.history import Appended, Event, Snapshot, Stored
from retcon_props.recording import Recording
from retcon_props.steps import Case, Check, Step

Verdict = Literal["pass", "differs", "unsupported", "fail", "inconclusive", "error"]
Moment = Literal["clean", "clean: force", "retain", "copy", "after"]


class CaseEnded(Exception):
    """The log has broken a guarantee in a way that leaves nothing more to be learnt from it."""

    def __init__(self, violation: Violation) -> None:
        super().__init__(violation.message)
        self.violation = violation


class Inspection(NamedTuple):
    """The log's `inspect` reply just before a call that may remove records, or after a step."""

    moment: Moment
    reply: Mapping[str, Any]


class Fault(NamedTuple):
    """How an `interrupt`, `overlap` or `recover: power` disturbed the play that its frames show."""

    what: str
    """Such as "killed before call 7 of 12: rename A to B"."""
    calls: tuple[str, ...]
    call: int | None
    """Which of them, from 1. 0 if the log was idle, and None if no disturbance did harm."""
    files: Sequence[tuple[str, int]] = ()
    """The name and size of each file that the kill left."""
    pin: str = ""
    """What to write beside the step to play only this."""
    step: int = 0
    """The number of that step."""


def is_disturbed(cause: str) -> bool:
    """Whether the cause with this id shows only in a play with such a fault."""
    faults = ("crash-in-", "overlap-of-", "power-loss", "error-in-", "full-disk-in-")
    return any(f"/at-{fault}" in cause for fault in faults)


class Frame(Struct):
    """One top-level step, and the log after it."""

    step: Step
    snapshot: Snapshot
    """In the log's own offsets, filler included."""
    events: Sequence[Event] = ()
    inspections: Sequence[Inspection] = ()

    @property
    def appended(self) -> list[Stored]:
        """What the step wrote for the case, whether or not it is still there."""
        return [
            record
            for event in self.events
            if isinstance(event, Appended) and not event.filler
            for record in event.records
        ]


@dataclass
class Outcome:
    case: Case
    verdict: Verdict = "pass"
    reason: str = ""
    """Why the case is unsupported, inconclusive or an error."""
    stderr: str = ""
    violations: list[Violation] = field(default_factory=list)
    differences: list[Violation] = field(default_factory=list)
    exercised: set[str] = field(default_factory=set)
    honoured: set[str] = field(default_factory=set)
    declined: set[str] = field(default_factory=set)
    """The capabilities whose calls the log carried out, and those that it called unsupported."""
    recording: Recording | None = None
    """The history. None if the log was never opened."""
    frames: list[Frame] = field(default_factory=list)
    filler: set[int] = field(default_factory=set)
    """Offsets that the harness wrote for its own ends."""
    numbering: Numbering | None = None
    """None if the log was never opened."""
    last_snapshot: Snapshot | None = None
    """Later than the last frame's, if the case ended in the middle of a step."""
    seen: list[tuple[Check, Check]] = field(default_factory=list)
    """Each check that was read, beside the same check with what the log showed."""
    inspections_cut: bool = False
    """The case was too long for the log to be inspected throughout."""
    fault: Fault | None = None
    plays: Mapping[str, "Outcome"] = field(default_factory=dict)
    """For a case that was played many times: by cause id, the play that showed that cause."""
    kafka_rules: frozenset[str] = frozenset()
    """The rules that Kafka's known bugs break in this case, if the options ask for them."""
    seconds: float = 0.0

    def showing(self, cause: str) -> "Outcome":
        """The outcome whose frames and fault are those that the cause's message describes."""
        return self.plays.get(cause, self)
