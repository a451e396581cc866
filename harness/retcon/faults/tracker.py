"""Follows what a log does to its folder, call by call, and keeps the model of the disk."""

import math

from retcon.errors import Refused
from retcon.faults.disk import Disk
from retcon.faults.images import Image
from retcon.faults.supervisor import HeldCall

CHANGES_NAMES = ("create", "mkdir", "link", "symlink", "rename", "unlink", "truncate", "allocate")
WRITES = ("write", "copy")
NOT_FOLLOWED = (
    "the log's folder changed, and no file call explains it; retcon cannot follow a log that a "
    "daemon starts, as with `docker run`"
)


class Tracker:
    """Its methods must not run at the same time. `Supervisor.between_calls` sees to that."""

    def __init__(self, disk: Disk, from_the_start: bool = True) -> None:
        """Unless it follows the log from the start, another thread's call may be under way."""
        self._disk = disk
        self._write_through: set[int] = set()
        """The files whose last write was synchronous, as with O_SYNC."""
        self._last: HeldCall | None = None
        self._looked_for: HeldCall | None = None
        self._first_layout = disk.layouts[-1].number
        self._renames = 0 if from_the_start else math.inf
        """How many calls may have changed a name, or truncated a file."""
        self._failure: Exception | None = None

    def look(self, held: HeldCall | None = None) -> Disk:
        """The disk as it is now, while this call is held."""
        if self._failure or (held and held is self._looked_for):
            return self._disk
        # A thread that makes its next call has finished its last.
        still = bool(held and self._last and held.thread == self._last.thread)
        try:
            image = Image.of(self._disk.image.origin, self._disk.image, still)
        except (Refused, OSError) as failure:
            self._failure = failure
            return self._disk
        self._disk, self._looked_for = self._disk.changed_to(image), held
        for identity in self._write_through:
            if self._disk.files[identity].unsynced:
                self._disk = self._disk.synced(identity)
        return self._disk

    def note(self, held: HeldCall) -> None:
        """Called just before a call is let go."""
        if not held.call.changes:
            return
        disk = self.look(held)
        self._last = held
        self._renames += held.call.verb in CHANGES_NAMES
        file = held.file_in(disk.image)
        if held.syncs and not held.call.paths:
            self._disk = Disk.holding(disk.image)
            self._write_through.clear()
            self._first_layout -= disk.layouts[-1].number
        elif file and held.syncs and held.call.verb in WRITES:
            self._disk = disk.synced(file.identity)
            self._write_through.add(file.identity)
        elif file and held.syncs:
            self._disk = disk.synced(file.identity, held.offset, held.length)
        elif file and held.call.verb in (*WRITES, "truncate", "allocate"):
            self._write_through.discard(file.identity)

    def check(self) -> None:
        """Raises Refused if the folder could not be read, or if its names change unseen."""
        if isinstance(self._failure, OSError):
            raise Refused("unsupported", f"cannot copy the log's folder: {self._failure}")
        if self._failure:
            raise self._failure
        if self._disk.layouts[-1].number - self._first_layout > self._renames:
            raise Refused("unsupported", NOT_FOLLOWED)
