"""What the reference says of a partition: `inspect` (docs/inspect.md), with totals for records."""

from typing import Literal, NotRequired, TypedDict

from retcon.explain.inspection import Fate, Limits, Plan

MAX_ASKED = 10_000
"""The most records that are listed for a key, and for the keys that contain it."""

Task = Literal["clean", "retain"]
Kind = Literal["live", "superseded", "tombstones", "aborted", "keyless", "markers"]


class Segment(TypedDict):
    base: int
    bytes: int
    largest_timestamp: int
    first_timestamp: int
    timestamped: bool
    live: int
    superseded: int
    tombstones: int
    aborted: int
    keyless: int
    markers: int
    deleted: int
    """Below the start offset. The six kinds leave these out."""
    future: int
    newest: int
    """The offset of the record with the largest timestamp."""
    left: NotRequired[int]
    """How many of its records the forecast leaves. This is added to the reference's reply."""


class Fates(TypedDict):
    clean: NotRequired[Fate]
    retain: NotRequired[Fate]


class Total(Fates):
    """The records of which both say the same. The fates are those of the first."""

    records: int
    bytes: int


class Place(Fates):
    offset: int
    segment: int
    position: int
    timestamp: int
    kind: Kind
    key: int | None
    """Its key's number."""
    successor: int | None
    has_value: bool
    open: bool
    exact: NotRequired[bool]
    """It was asked for, and does not merely have a key that contains the text."""


class Survey(TypedDict):
    now: int
    start: int
    end: int
    last_stable: int
    keys: int
    settings: Limits
    segments: list[Segment]
    clean: Plan
    retain: Plan
    totals: list[Total]
    asked: list[Place]
    """The newest first."""
    matches: int
    containing: int
    live_bytes: int
    uncleaned: int
    """The least offset that no pass can have covered yet."""


class Difference(TypedDict):
    records: int
    bytes: int
    live: int
    tombstones: int
    keyless: int
    markers: int
    oldest: list[Place]
    """One of each kind."""
    examples: list[Place]


NO_DIFFERENCE = Difference(
    records=0, bytes=0, live=0, tombstones=0, keyless=0, markers=0, oldest=[], examples=[]
)


class Window(TypedDict):
    """The batches that are stamped within a span of time before the newest."""

    first_at: int
    batches: int
    records: int
    bytes: int
    offsets: int
    """How many were written after the first batch, whether or not they are left."""


class History(TypedDict):
    cleaned_to: int | None
    """The last offset that shows a pass."""
    newest: int | None
    sampled: int
    new_keys: int
    """How many of the sampled records were the first of their keys."""
    windows: list[Window]
