"""Every moment at which a kill or a loss of power could have cut one request short."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from math import gcd

from retcon.faults.disk import PAGE, Disk
from retcon.faults.images import Content, Image
from retcon.faults.losses import Loss, losses
from retcon.faults.supervisor import Call, HeldCall
from retcon.faults.tracker import WRITES
from retcon_props.steps import Point
from retcon_props.wording import printable

SMALL_FIELD = 16
"""A write of no more bytes into space that exists may be a pointer, and is taken to be whole."""


class Recording:
    """A request's calls that change files, with the disk before each and after the last."""

    def __init__(self) -> None:
        self.held: list[HeldCall] = []
        self.disks: list[Disk] = []
        self.reply: object = None
        self._losses: dict[int, list[Loss]] = {}

    @property
    def calls(self) -> list[Call]:
        return [held.call for held in self.held]

    def kills(self) -> Iterator[Point]:
        for call in range(1, len(self.disks) + 1):
            yield Point(call)
            yield from (Point(call, kept) for kept in self._tears(call))

    def nearest(self, point: Point) -> Point:
        """The point itself, unless it was noted on a log that makes other calls."""
        call = min(point.call, len(self.disks))
        torn = point.torn if self._tears(call) and point.torn < self.written(call) else 0
        return Point(call, torn, min(point.loss, len(self.losses(call))) if point.loss else 0)

    def after_kill(self, point: Point) -> Disk:
        before = self.disks[point.call - 1]
        if not (point.torn and (write := self._write(point.call))):
            return before
        identity, old, new = write
        first = self.held[point.call - 1].offset
        torn = old.patched(new, first, first + point.torn)
        return before.changed_to(before.image.with_contents({identity: torn}))

    def losses(self, call: int) -> list[Loss]:
        """If the call is a write that syncs itself, power may also fail before it has done so."""
        if call not in self._losses:
            disk = self.disks[call - 1]
            found = losses(disk)
            if (write := self._write(call)) and self.held[call - 1].syncs:
                found += losses(disk.changed_to(disk.image.with_contents({write[0]: write[2]})))
            self._losses[call] = found
        return self._losses[call]

    def written(self, call: int) -> int:
        """How many bytes the call wrote. A copy may ask for more than there are."""
        if not (write := self._write(call)):
            return 0
        held = self.held[call - 1]
        return min(held.length, write[2].size - held.offset)

    def _write(self, call: int) -> tuple[int, Content, Content] | None:
        """The identity of the file that the call writes, and what it held before and after."""
        if call >= len(self.disks) or self.held[call - 1].call.verb not in WRITES:
            return None
        if not (file := self.held[call - 1].file_in(self.disks[call - 1].image)):
            return None
        return file.identity, file.content, self.disks[call].files[file.identity].latest

    def _tears(self, call: int) -> list[int]:
        """After how many of its bytes a kill can stop the write: only where a page ends.

        A write that extends a growing file could have begun anywhere, had earlier records been of
        other sizes, so a page could end anywhere in it that its alignment allows.
        """
        if not (write := self._write(call)):
            return []
        (identity, old, _), first = write, self.held[call - 1].offset
        size = self.written(call)
        ends = range(PAGE - first % PAGE, size, PAGE)
        began_with = self.disks[0].files.get(identity)
        grows = first >= old.size or (first >= len(old.data) and size > SMALL_FIELD)
        if grows and first and began_with and began_with.latest.data:
            unit = gcd(first, size, PAGE)
            ends = range(unit, size, unit)
        return sorted({ends[0], ends[(len(ends) - 1) // 2], ends[-1]}) if ends else []

    def unseen_stores(self) -> str:
        """Why the calls do not tell what the request did, if they do not.

        A mapped index beside written records leaves the request tested. Mapped records do not.
        """
        unexplained: Counter[int] = Counter()
        for before, after in pairwise(disk.image for disk in self.disks):
            unexplained.update(_changed_bytes(before, after))
        written = 0
        for held, disk in zip(self.held, self.disks, strict=False):
            if held.call.verb in (*WRITES, "allocate") and (file := held.file_in(disk.image)):
                written += held.length if held.call.verb in WRITES else 0
                if held.call.verb in WRITES or not held.needs_space:
                    unexplained[file.identity] -= held.length
        if (unexplained := +unexplained).total() > written:
            ((identity, count),) = unexplained.most_common(1)
            files = (file for disk in self.disks for file in disk.image.files)
            name = printable(next(file.name for file in files if file.identity == identity))
            return (
                f"{count} bytes of {name} changed, and no file call explains it; retcon cannot "
                "interrupt stores through a mapping, io_uring, or a process that a daemon started"
            )
        return ""


def _changed_bytes(before: Image, after: Image) -> dict[int, int]:
    """By identity, how many bytes of each file differ. Those that were cut off do not count."""
    old = {file.identity: file.content for file in before.files}
    changed = {}
    for file in after.files:
        if file.is_regular and (was := old.get(file.identity, file.content)) != file.content:
            end = min(max(len(was.data), len(file.content.data)), file.content.size)
            difference = int.from_bytes(was.part(0, end)) ^ int.from_bytes(
                file.content.part(0, end)
            )
            changed[file.identity] = end - difference.to_bytes(end).count(0)
    return changed
