"""Where a loaded partition came from, and what could not be seen there."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from retcon.errors import UsageError
from retcon.partition.folder import Folder

T = TypeVar("T")
MAX_READS = 5


class Missing(NamedTuple):
    """A fact that could change an answer."""

    fact: str
    remedy: str
    """How to get it."""


class Deletion(NamedTuple):
    """Signs that the log's start has moved further than its checkpoint says."""

    start: int
    missing: Missing


class Unreadable(UsageError):
    """A partition's files or batches cannot be loaded."""


class ChangedWhileRead(Unreadable):
    """The broker removed or replaced a segment, so the partition must be read again."""


@dataclass
class Origin:
    name: str
    topic: str | None
    number: int | None
    folder: Folder | None = None
    """None if the partition was fetched from a broker."""
    local_start: int | None = None
    """The first offset with a local copy, where a broker showed that."""
    remote: range = range(0)
    """The offsets that a remote tier may hold, and that were not read."""
    checkpoints: tuple[int, int] | None = None
    """The least and the most that the cleaner's checkpoint can be, if it was not read."""
    unread: list[Missing] = field(default_factory=list)
    """The parts of the partition that may hold records which were not loaded."""
    below_start: list[Missing] = field(default_factory=list)
    """What may be on the broker's disk, and no fetch returns."""
    just_deleted: Deletion | None = None
    notes: list[str] = field(default_factory=list)

    @property
    def lacks_local_records(self) -> bool:
        """Such records can push out or replace any that were read, which a remote tier's cannot."""
        return len(self.unread) > bool(self.remote)


def read_again_if_changed(read: Callable[[], T]) -> T:
    for _ in range(MAX_READS - 1):
        with suppress(ChangedWhileRead):
            return read()
    try:
        return read()
    except ChangedWhileRead as error:
        raise Unreadable(f"{error}. retcon tried {MAX_READS} times") from None
