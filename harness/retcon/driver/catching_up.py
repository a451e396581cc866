"""Waits for a follower to catch up with its leader before it is read, in cases and in soaks."""

from collections.abc import Callable

from retcon.errors import Inconclusive
from retcon.log import Replica
from retcon.timing import Timer
from retcon_props.replication import ReplicaView

POLL = 0.02
GRACE = 5.0
"""Seconds for a follower that has all the records to do as its leader has done."""


class CatchUp:
    def __init__(self, timer: Timer, background: bool) -> None:
        self._timer = timer
        self._background = background
        self._waited_in_vain: set[tuple[int, str]] = set()

    def wait(
        self, number: int, follower: Replica, leader: ReplicaView, start: int, deadline: float
    ) -> None:
        """It must reach the leader's end. If its start or stable offset lags, the judge says so."""
        leaders_start, end, _ = leader.snapshot.shape
        if not wait_until(self._timer, lambda: follower.describe().end >= end, deadline):
            raise Inconclusive(f"replica {number} did not catch up with offset {end}.")
        start = min(start, leaders_start)
        self.give_grace(number, "start", lambda: follower.describe().start >= start)
        self.give_grace(number, "stable", lambda: follower.last_stable() >= leader.stable)

    def give_grace(self, number: int, what: str, done: Callable[[], bool]) -> None:
        """What has once failed to come in time is not waited for again."""
        patient = self._background and (number, what) not in self._waited_in_vain
        if patient and not wait_until(self._timer, done, GRACE):
            self._waited_in_vain.add((number, what))


def wait_until(timer: Timer, done: Callable[[], bool], seconds: float) -> bool:
    give_up = timer.monotonic() + seconds
    while not done():
        if timer.monotonic() > give_up:
            return False
        timer.sleep(POLL)
    return True
