"""Plays cases again on the log under test, several at once and within a time limit."""

import threading
from collections.abc import Callable, Iterable
from multiprocessing import TimeoutError as TimeIsUp
from multiprocessing.pool import AsyncResult, ThreadPool

from retcon.driver.outcome import Outcome
from retcon.errors import UsageError
from retcon.runner import TargetDown
from retcon.timing import REAL_TIME
from retcon_props.steps import Case

Play = Callable[[Case], Outcome]


class Plays:
    """A play that is still going when the time is up is left behind, so no log can overrun it."""

    def __init__(self, play: Play, seconds: float, jobs: int = 1, real_time: bool = False) -> None:
        self._play = play
        self.jobs = jobs
        self.real_time = real_time
        """The log works in its own time, so that a case may not go the same way twice."""
        self._ends = REAL_TIME.monotonic() + seconds
        self._pool: ThreadPool | None = None
        self._lock = threading.Lock()
        self._unfinished: list[AsyncResult[Outcome]] = []

    @property
    def seconds_left(self) -> float:
        return max(0.0, self._ends - REAL_TIME.monotonic())

    def start(self, case: Case) -> "AsyncResult[Outcome]":
        with self._lock:
            self._pool = self._pool or ThreadPool(self.jobs)
            started = self._pool.apply_async(self._play, (case,))
            self._unfinished = [*(p for p in self._unfinished if not p.ready()), started]
        return started

    @property
    def has_room(self) -> bool:
        return sum(not play.ready() for play in self._unfinished) < self.jobs

    def outcome(self, started: "AsyncResult[Outcome]") -> Outcome | None:
        """None if the time ran out, or the log can no longer be started."""
        try:
            return started.get(self.seconds_left)
        except (TimeIsUp, TargetDown, UsageError):
            self.stop()
            return None

    def alone(self, case: Case) -> Outcome | None:
        """Plays the case while no other is being played."""
        for play in self._unfinished:
            play.wait(self.seconds_left)
        return self.outcome(self.start(case)) if self.seconds_left else None

    def together(self, cases: Iterable[Case]) -> list[Outcome | None]:
        started = [self.start(case) if self.seconds_left else None for case in cases]
        return [self.outcome(play) if play else None for play in started]

    def stop(self) -> None:
        self._ends = REAL_TIME.monotonic()

    def close(self) -> None:
        self.stop()
        if self._pool:
            self._pool.terminate()
