"""What happened to a log, as plain data: all that the guarantees may look at.

Offsets here are the log's own, and times are Unix milliseconds.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from retcon_props.settings import Config

Headers = tuple[tuple[str, bytes | None], ...]
NO_TIMESTAMP = -1


class Record(NamedTuple):
    """A record on its way into a log."""

    key: bytes | None
    value: bytes | None
    timestamp: int
    headers: Headers = ()


class Stored(NamedTuple):
    """A record as a read returns it."""

    offset: int
    key: bytes | None
    value: bytes | None
    timestamp: int
    headers: Headers = ()


class Segment(NamedTuple):
    base: int
    bytes: int


class Shape(NamedTuple):
    start: int
    end: int
    segments: tuple[Segment, ...] | None = None
    """The active one last; None if the log does not show them."""


class Span(NamedTuple):
    """Bounds on when something happened. On a settable clock the two are equal."""

    earliest: int
    latest: int


class Read(NamedTuple):
    offset: int
    records: Sequence[Stored]
    out_of_range: int | None = None
    """The offset at which the log answered so, which ended the read."""
    committed: bool = False


@dataclass(frozen=True, slots=True)
class Event:
    at: Span


@dataclass(frozen=True, slots=True)
class Opened(Event):
    config: Config
    shape: Shape
    stores_timestamps: bool = True
    stores_headers: bool = True
    background: bool = False
    """The log cleans or retains when it likes, not when it is told to."""


@dataclass(frozen=True, slots=True)
class Appended(Event):
    """One acknowledged batch."""

    records: Sequence[Record]
    offsets: Sequence[int]
    txn: str | None = None
    filler: bool = False
    """Written by the harness to get the log moving, and hidden from the case."""


@dataclass(frozen=True, slots=True)
class Rejected(Event):
    """One refused batch."""

    records: Sequence[Record]


@dataclass(frozen=True, slots=True)
class Ended(Event):
    txn: str
    commit: bool
    marker: int | None
    """The marker's offset, on a log where it takes one."""


@dataclass(frozen=True, slots=True)
class Rolled(Event):
    """Everything appended so far is in closed segments. Filler that did it comes next."""

    by_overflow: bool = False
    """The log has no roll call, so some of that filler may be in the closed segment."""


@dataclass(frozen=True, slots=True)
class Configured(Event):
    config: Config


@dataclass(frozen=True, slots=True)
class Trimmed(Event):
    """An acknowledged `delete-records`."""

    before: int


@dataclass(frozen=True, slots=True)
class Restarted(Event):
    pass


@dataclass(frozen=True, slots=True)
class Cleaned(Event):
    """The cleaner had its chance."""


@dataclass(frozen=True, slots=True)
class Retained(Event):
    """Retention had its chance."""


@dataclass(frozen=True, slots=True)
class Snapshot(Event):
    """The log as a reader found it while it stood still."""

    shape: Shape
    full: Read
    """Uncommitted, from the start, page by page to the end."""
    committed: Read | None = None
    """The same under committed isolation, once there has been a transaction."""
    probes: Sequence[Read] = ()
    """Single pages from other offsets, and any page that began before it was asked to."""


@dataclass(frozen=True, slots=True)
class Settled(Event):
    """A whole `settle`, from its roll to the snapshot just before this event."""
