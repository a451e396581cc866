"""The one vocabulary of written cases, generated histories and shrunk failures."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import ClassVar, Literal, NamedTuple

from msgspec import Struct, structs

from retcon_props.history import Headers
from retcon_props.settings import Config, capabilities_for

EPOCH = 1_700_000_000_000
"""When a case begins on a log with a settable clock, in Unix milliseconds."""

GENERATED = "generated/"
"""The ids of the bundled suite's generated cases begin so."""

ERROR_CODES = (
    "unsupported",
    "invalid-config",
    "invalid-record",
    "out-of-range",
    "policy-violation",
    "internal",
    "fenced",
)


class Entry(NamedTuple):
    """A record as a case gives it, before the clock has stamped it."""

    key: bytes | None
    value: bytes | None
    at: int = 0
    """Milliseconds from now."""
    timestamp: int | None = None
    """A fixed timestamp in place of `at`; -1 is none."""
    headers: Headers = ()


class Step(Struct, frozen=True, kw_only=True, gc=False, repr_omit_defaults=True):
    error: str | None = None
    """The code with which the log should refuse this step; for a check, its read."""
    line: int = 0
    """Where the step stands in its file, from 1; 0 if it was generated."""
    capability: ClassVar[str] = ""

    def capabilities(self) -> tuple[str, ...]:
        """What a log must have declared, to be sent this step."""
        return (self.capability,) if self.capability else ()

    def inner(self) -> tuple["Step", ...]:
        """The steps that it holds, in the order in which they are played."""
        return ()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Step) and self._meaning() == other._meaning()

    def __hash__(self) -> int:
        return hash(self._meaning())

    def _meaning(self) -> tuple[object, ...]:
        """Steps are equal wherever they stand."""
        return type(self), structs.astuple(structs.replace(self, line=0))


class Append(Step, frozen=True):
    entries: tuple[Entry, ...]
    one_batch: bool = False
    txn: str | None = None
    producer: str | None = None
    """Transactional if its appends have a `txn`, and else idempotent."""
    codec: str = "none"
    unset_max_timestamp: bool = False
    zombie: bool = False
    """Sent by the instance of the producer that the last `fence` replaced."""
    autocommit: bool = False
    """In a transaction of its own, whose marker takes none of the case's offsets."""

    def capabilities(self) -> tuple[str, ...]:
        used: tuple[str, ...] = () if self.txn is None else ("transactions",)
        if self.producer is not None:
            used += ("producers", "transactions") if self.autocommit else ("producers",)
        if self.codec != "none":
            used += ("compression",)
        if self.unset_max_timestamp:
            used += ("max-timestamp",)
        for entry in self.entries:
            if (entry.at or entry.timestamp is not None) and "timestamps" not in used:
                used += ("timestamps",)
            if entry.headers and "headers" not in used:
                used += ("headers",)
        return used


class Retry(Step, frozen=True):
    """The producer sends its last acknowledged batch again."""

    capability = "producers"
    producer: str


class Fence(Step, frozen=True):
    """A new instance of the producer starts, with the next epoch."""

    capability = "producers"
    producer: str


class Lookup(Step, frozen=True):
    capability = "lookup"
    at: int | None = None
    """Milliseconds from now. None asks for the times at and just after the records'."""


class Probe(Step, frozen=True):
    """Reads a page from every offset, where other steps are followed by reads from a few."""


class Unset(Step, frozen=True):
    names: tuple[str, ...]

    def capabilities(self) -> tuple[str, ...]:
        return ("unset", *capabilities_for(self.names))


class Skip(Step, frozen=True):
    capability = "skip"
    count: int


class Recreate(Step, frozen=True):
    capability = "recreate"


class EndTxn(Step, frozen=True):
    capability = "transactions"
    txn: str
    commit: bool


class Roll(Step, frozen=True):
    capability = "roll"


class Advance(Step, frozen=True):
    capability = "clock"
    ms: int


class Clean(Step, frozen=True):
    capability = "clean"
    force: bool = False


class Retain(Step, frozen=True):
    capability = "retain"


class Copy(Step, frozen=True):
    """The segments that are due are copied to the remote tier."""

    capability = "tiers"


class Settle(Step, frozen=True):
    force: bool = True


class Configure(Step, frozen=True):
    config: Config

    def capabilities(self) -> tuple[str, ...]:
        return ("configure", *capabilities_for(self.config))


class DeleteRecords(Step, frozen=True):
    capability = "delete-records"
    before: int
    """-1 is the end of the log."""


class Restart(Step, frozen=True):
    capability = "restart"
    crash: bool = False


class Flush(Step, frozen=True):
    """Every acknowledged append, marker and `delete-records` is made to outlast a loss of power."""

    capability = "flush"


class ReplicaStep(Step, frozen=True):
    """Replicas are numbered from 1, which leads at first."""

    capability = "replicas"


class Replicas(ReplicaStep, frozen=True):
    """The log has this many from now on. New ones copy the leader."""

    count: int


class Lead(ReplicaStep, frozen=True):
    replica: int


class Away(ReplicaStep, frozen=True):
    """It returns once the others have carried on without the replica."""

    capability = "away"
    replica: int
    by: str | None = None
    """`pause`, `kill` or `stop`; None is any."""


class Back(ReplicaStep, frozen=True):
    capability = "away"
    replica: int


class Stall(ReplicaStep, frozen=True):
    """A follower in sync is slow to copy these, and meanwhile the leader's cleaner passes."""

    capability = "away"
    replica: int
    entries: tuple[Entry, ...]


class AwaitRemoval(ReplicaStep, frozen=True):
    """The case goes on only if the leader cleans these records and markers away."""

    offsets: tuple[int, ...]


OUTAGES = (Restart, Away, Back, Stall)
"""The steps that take seconds on a live broker."""


class Repeat(Step, frozen=True):
    """Every round's steps in one row, `{i}` filled in and inner repeats unrolled."""

    steps: tuple[Step, ...]

    def inner(self) -> tuple[Step, ...]:
        return self.steps


class Point(NamedTuple):
    """Where a request is disturbed: at one of its file calls, counted from 1."""

    call: int
    """One more than the last is after them all, but before the reply."""
    torn: int = 0
    """If not 0, the call is a write, and this many of its bytes land."""
    loss: int = 0
    """Which of the states that a loss of power can leave there, from 1. 0 is each in turn."""

    def __str__(self) -> str:
        return ", ".join(f"{name}: {value}" for name, value in self._asdict().items() if value)


Disturbance = Literal["kill", "power", "error", "full-disk"]


class Interrupt(Step, frozen=True):
    """The step is cut short and the log recovers. What did not happen is then done again."""

    step: Step
    at: Point | None = None
    """None is each point in turn."""
    recovery: Point | Literal["each"] | None = None
    """Where that recovery is disturbed too, in the same way."""
    by: Disturbance = "kill"

    def capabilities(self) -> tuple[str, ...]:
        return ("folder", "flush") if self.by == "power" else ("folder",)

    def inner(self) -> tuple[Step, ...]:
        return (self.step,)


class Recover(Step, frozen=True):
    """The idle log is killed, or loses power, and recovers from its folder."""

    power: bool = False
    loss: int = 0
    """As in a `Point`."""

    def capabilities(self) -> tuple[str, ...]:
        return ("folder", "flush") if self.power else ("folder",)


class Fetch(Step, frozen=True):
    """A read inside an overlap: one page if it is held, or else page by page to the end."""

    offset: int
    committed: bool = False


class Overlap(Step, frozen=True):
    """One request is held before one of its file calls while other steps run."""

    held: Step
    steps: tuple[Step, ...]
    call: int | None = None
    """Counted from 1. None is each call in turn."""

    def capabilities(self) -> tuple[str, ...]:
        return ("folder", "overlap")

    def inner(self) -> tuple[Step, ...]:
        return (self.held, *self.steps)


class Check(Step, frozen=True, kw_only=True):
    """An `expect`, or an `exact`. A field that is None is not checked."""

    exact: bool = False
    offsets: tuple[int, ...] | None = None
    present: tuple[int, ...] | None = None
    absent: tuple[int, ...] | None = None
    state: Mapping[bytes, bytes] | None = None
    start: int | None = None
    end: int | None = None
    segments: tuple[int, ...] | None = None
    sizes: tuple[int, ...] | None = None
    """Each segment's bytes."""
    markers: tuple[int, ...] | None = None
    empty: tuple[int, ...] | None = None
    """The base offsets of the batches that have no record left."""
    codecs: tuple[str, ...] | None = None
    """Those of the batches that hold records."""
    local_start: int | None = None
    copied_end: int | None = None
    """The first offset that has no remote copy, or else the start."""
    read_from: int | None = None
    reset: Literal["earliest", "latest"] | None = None
    committed: bool = False


@dataclass(frozen=True, kw_only=True)
class Case:
    steps: tuple[Step, ...]
    config: Config = field(default_factory=dict)
    id: str = ""
    path: str = ""
    title: str = ""
    about: str = ""
    guarantees: tuple[str, ...] = ()
    requires: tuple[str, ...] = field(default=(), compare=False)
    """Capabilities for which real time could stand in, but only too slowly."""
    notes: tuple[str, ...] = field(default=(), compare=False)
    """What its file has that is not played."""


def unrolled(steps: Iterable[Step]) -> list[Step]:
    """The steps in the order in which they are played, with each that holds others opened."""
    return [each for step in steps for each in step.inner() or (step,)]


def has_outages(case: Case) -> bool:
    return any(isinstance(step, OUTAGES) for step in unrolled(case.steps))
