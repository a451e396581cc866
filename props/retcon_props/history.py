"""What happened to a log, as plain data: all that the guarantees may look at.

Offsets here are the log's own, and times are Unix milliseconds.
"""

from collections.abc import Callable, Sequence
from functools import partial
from operator import itemgetter
from typing import NamedTuple

from msgspec import Struct

from retcon_props.batches import PLAIN, BatchOptions
from retcon_props.settings import Config
from retcon_props.tiers import Tiers

Headers = tuple[tuple[str, bytes | None], ...]
NO_TIMESTAMP = -1
OFFSET: Callable[["Stored"], int] = itemgetter(0)
"""A stored record's offset, for going through many of them at C speed."""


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


record: Callable[[tuple[object, ...]], Record] = partial(tuple.__new__, Record)
"""From all its fields, twice as fast as calling Record."""
_stored: Callable[[tuple[object, ...]], Stored] = partial(tuple.__new__, Stored)


def placed(records: Sequence[Record], offsets: Sequence[int]) -> list[Stored]:
    if len(records) == 1:
        return [_stored((offsets[0], *records[0]))]
    return [_stored((offset, *each)) for offset, each in zip(offsets, records, strict=True)]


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


class Read(Struct, frozen=True, gc=False, array_like=True):
    offset: int
    records: Sequence[Stored]
    out_of_range: int | None = None
    """The offset at which the log answered so, which ended the read."""
    committed: bool = False
    stalled: int | None = None
    """The offset, below the log's end, from which a broker gave nothing for as long as we asked."""


class Event(Struct, frozen=True, gc=False, tag=True, omit_defaults=True):
    at: Span


class Opened(Event, frozen=True):
    """The first event. It comes again when the log is deleted and made anew."""

    config: Config
    shape: Shape
    stores_timestamps: bool = True
    stores_headers: bool = True
    background: bool = False
    """The log cleans or retains when it likes, not when it is told to."""
    segmented: bool = True
    """False for a broker with no segments: it has no active one, and a roll may close nothing."""


class Appended(Event, frozen=True):
    """One batch that the log has stored."""

    records: list[Stored]
    """As they were sent, each with the offset that it was given."""
    txn: str | None = None
    filler: bool = False
    """The harness wrote it to close a segment or trigger the cleaner."""
    options: BatchOptions = PLAIN
    singly: bool = False
    """It stands for a row of plain batches of one record each, which takes less room so."""
    unanswered: int = 0
    """If the log gave no answer, how many records were sent. `records` has those that were read."""

    @property
    def offsets(self) -> list[int]:
        return list(map(OFFSET, self.records))


class Retried(Event, frozen=True):
    """A producer's last batch was sent again. If that stored it anew, an Appended follows."""

    producer: str
    first_offsets: Sequence[int]
    offsets: Sequence[int]
    end_before: int
    shape: Shape
    """The start and end just afterwards."""


class Skipped(Event, frozen=True):
    """The offsets up to `end` were used up, by at most an empty batch."""

    end: int


class LookedUp(Event, frozen=True):
    shape: Shape
    """The start and end just before."""
    answers: Sequence[tuple[int, int | None]]
    """Each time that was asked for, and its offset."""


class MarkersListed(Event, frozen=True):
    """Taken just before a snapshot."""

    markers: Sequence[tuple[int, bool]]
    """The offset of each that the log shows, and whether it commits."""


class Rejected(Event, frozen=True):
    """One refused batch."""

    records: Sequence[Record]


class Unacknowledged(Event, frozen=True):
    """One batch with an unknown outcome. It is there whole or not at all.

    The next snapshot shows which, and that stands: so take none while the batch may yet land.
    """

    records: Sequence[Record]
    txn: str | None = None
    filler: bool = False


class Concurrent(Event, frozen=True):
    """The appends and rolls from here to the next snapshot may have happened in any order."""


class OverlappingRead(Event, frozen=True):
    """One page, read since the last snapshot while the log changed. The next snapshot judges it."""

    read: Read
    stable_end: int
    """All below it was acknowledged when the read began and, for a committed read, stable."""
    repeated: bool = False
    """The same page was read again, and `at` spans all those reads."""


class OverlappingShape(Event, frozen=True):
    """The start and end, seen while the log changed. The next snapshot must not be behind them."""

    start: int
    end: int


class Ended(Event, frozen=True):
    txn: str
    commit: bool
    marker: int | None
    """The marker's offset, on a log where it takes one."""
    unanswered: bool = False
    """The log gave no answer, and a later read has shown the outcome."""


class Rolled(Event, frozen=True):
    """Everything appended so far is in closed segments. Filler that did it comes next."""

    by_overflow: bool = False
    """The log has no roll call, so some of that filler may be in the closed segment."""


class Configured(Event, frozen=True):
    config: Config
    unset: Sequence[str] = ()


class Trimmed(Event, frozen=True):
    """A `delete-records`."""

    before: int
    unanswered: bool = False
    """The log did not acknowledge it, and may have done any part of it."""


class Restarted(Event, frozen=True):
    pass


class Crashed(Restarted, frozen=True):
    """A restart without a clean shutdown."""


class Flushed(Event, frozen=True):
    """Each acknowledged append, marker and `delete-records` must now outlast a loss of power."""


class PowerLost(Event, frozen=True):
    """The crash just before this was a loss of power. The rest is what the log then showed."""

    shape: Shape
    kept: Sequence[int]
    """The offsets of a full read."""
    aborted: Sequence[int] = ()
    """The first offset of each transaction that lost its marker, and has been aborted since."""


class Cleaned(Event, frozen=True):
    """The cleaner had its chance."""

    force: bool = False


class Retained(Event, frozen=True):
    """Retention had its chance."""

    start: int | None = None
    """The start offset just afterwards, if it was looked at."""


class Snapshot(Event, frozen=True):
    """The log as a reader found it while it stood still."""

    shape: Shape
    full: Read
    """Uncommitted, from the start, page by page to the end."""
    committed: Read | None = None
    """The same under committed isolation, once there has been a transaction."""
    probes: Sequence[Read] = ()
    """Single pages from other offsets, and any page that began before it was asked to."""
    extends: bool = False
    """The start is that of the last snapshot, and both whole reads begin with all that it had."""
    tiers: Tiers | None = None
    """Read just before the rest, if the log is tiered and shows them."""


class Idled(Event, frozen=True):
    """Since a roll, the log has had ample time to work, with no force and no filler.

    What it has left undone counts once the settle ends, which shows that its cleaner was awake.
    """


class Settled(Event, frozen=True):
    """A whole `settle`, from its roll to the snapshot just before this event."""

    cleaner_due: bool = True
    """False if filler could not trigger the cleaner, so that compaction is not checked."""
