"""The form in which results.json holds a played case, for the report to draw."""

from typing import NotRequired, Required, TypedDict

Ranges = list[tuple[int, int]]
"""The first and the last of each stretch of consecutive numbers."""


class Fault(TypedDict):
    """How an `interrupt`, `overlap` or `recover` disturbed the play that is told."""

    what: str
    by: NotRequired[str]
    """`kill`, `power`, `error`, `full-disk` or `hold`."""
    first: int
    """The number of the first of `calls`, which are a stretch of the request's file calls."""
    calls: list[str]
    call: NotRequired[int | None]
    """The number of the one that was disturbed; 0 for an idle log; None if nothing did harm."""
    files: list[tuple[str, int]]
    """The name and size of each file that was left."""


class ReplicaRow(TypedDict):
    """One replica that is in sync."""

    replica: int
    leads: bool
    log: Ranges
    uncommitted: Ranges
    start: int
    stable: int
    state: str
    """What a committed replay of it ends with, as it is to be shown."""


class Scene(TypedDict, total=False):
    """One step. `Ranges` count places in the story's records."""

    do: Required[str]
    gone: Ranges
    why: list[tuple[str, str]]
    fault: Fault
    unfinished: bool
    """The case ended in this step, which shows the log as it was last read."""
    unjudged: bool
    """It is or holds a check that was passed over, as `exact` is on a live log."""
    case_start: int
    """A new start offset as the case counts, if that differs."""
    # The rest is given only where it differs from the step before.
    n: int
    now: str
    log: Ranges
    count: int
    uncommitted: Ranges
    start: int
    segments: list[tuple[int, int]]
    tiers: list[int]
    """The first local offset and the first that is not copied; nothing unless the log is tiered."""
    replicas: list[ReplicaRow]
    deadlines: list[tuple[int, str]]
    filler: list[tuple[int, int, int]]
    """The first offset, the last offset and the number of records of each run of filler."""


class Story(TypedDict):
    config: list[str]
    records: list[tuple[int, str, str, str]]
    """Offset, key, value and timestamp, as they are to be shown."""
    numbering: NotRequired[list[int | None]]
    """Each record's offset as the case counts, if any differs from the log's."""
    steps: list[Scene]
    cut: NotRequired[str]
    skips: NotRequired[list[int]]
    """The places after which records are left out."""
