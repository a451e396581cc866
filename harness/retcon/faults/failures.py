"""Makes a request's file calls fail: one with EIO, or all that need space with ENOSPC."""

import errno
from collections.abc import Iterator

from retcon.faults.supervisor import Call, HeldCall, Supervisor
from retcon_props.steps import Disturbance, Point

MAX_REFUSED = 200
"""Space is then freed, so that a log which waits for that does not hang."""


class FailingDisk:
    """Without a point, it only lists the calls."""

    def __init__(self, supervisor: Supervisor, by: Disturbance, point: Point | None) -> None:
        self._supervisor = supervisor
        self._by = by
        self._point = point
        self._refused = 0
        self.held: list[HeldCall] = []
        self.reply: object = None
        self.failed = 0
        """The number of the first call that failed, if one did."""
        self.kept = 0
        """How many bytes of the write that filled the disk were stored."""

    @property
    def calls(self) -> list[Call]:
        return [held.call for held in self.held]

    def points(self) -> Iterator[Point]:
        """Of a run of reads of one file, only the first two and the last."""
        calls = self.calls
        for number, held in enumerate(self.held, 1):
            around = calls[max(number - 3, 0) : number + 1]
            if held.call.verb == "read" and around == 4 * [held.call]:
                continue
            if self._by == "error" or held.needs_space:
                yield Point(number)

    def on_call(self, held: HeldCall) -> None:
        if held.call.verb == "close":  # On a local file system it does no I/O.
            self._supervisor.release(held)
            return
        self.held.append(held)
        if not self._point or len(self.held) < self._point.call:
            self._supervisor.release(held)
        elif self._by == "full-disk":
            self._fill(held, self._point)
        elif self.failed:
            self._supervisor.release(held)
        else:
            self.failed = len(self.held)
            self._supervisor.fail(held, errno.EIO)

    def _fill(self, held: HeldCall, point: Point) -> None:
        if not held.needs_space or self._refused == MAX_REFUSED:
            self._supervisor.release(held)
            return
        self._refused += 1
        if not self.failed and held.call.verb == "write" and held.length > 1:
            self.kept = point.torn if 0 < point.torn < held.length else held.length // 2
            self._supervisor.cut_short(held, self.kept)
        else:
            self._supervisor.fail(held, errno.ENOSPC)
        self.failed = self.failed or len(self.held)
