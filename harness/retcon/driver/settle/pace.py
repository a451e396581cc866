"""What a run has seen of how often a log's cleaner and its retention work."""

import math
import threading
from collections import deque
from dataclasses import dataclass

from retcon.timing import Timer

CLEANER, RETENTION = "cleaner", "retention"
GIVE_UP_AFTER = 2
"""Waits for the whole deadline, on a worker that has never been seen to do anything."""
BRIEF_SHARE = 20
LONGEST_USUAL_WAIT = 5.0
LONGEST_QUEUE = 10
"""Deadlines for which a log may wait its turn, while the worker serves the run's other logs."""
SILENT_DEADLINES = 3
LEAST_SILENCE = 20.0
"""No shorter silence is a stop, since Kafka's cleaner rests for 15 s by default."""
USUAL_SILENCES = 10
TRIALS_A_DEADLINE = 8


@dataclass(eq=False)
class Request:
    """Work that a case has made due, and that the worker has not been seen to come for."""

    case: str
    since: float
    abandoned: bool = False


class Pace:
    """What all of a run's cases have seen of one worker. Safe from any thread."""

    def __init__(self, timer: Timer) -> None:
        self._timer = timer
        self._lock = threading.Lock()
        self.has_worked = False
        self.passes = 0
        """Only those count that were asked for after the one before was seen."""
        self.stopped_by: str | None = None
        """The case that is blamed for its stop, until it is seen to work again."""
        self.has_stopped = False
        self.broken_by: str | None = None
        """A case that has ended in an error since it last passed, and so may have stopped it."""
        self._tried_at = -math.inf
        self.left_undone: set[str | None] = set()
        """The guarantees, or None for an `expect`, whose work it has been seen to pass over."""
        self._in_vain = 0
        self._delays: deque[float] = deque(maxlen=25)
        self._requests: list[Request] = []
        self._served_at = self._latest_served = -math.inf
        self._counted = (-math.inf, -math.inf)
        """When the last pass that counted was asked for, and when it was seen."""
        self._two_passes = math.inf
        """The shortest time in which two passes were seen. One alone may be luck."""
        self._longest_silence = 0.0

    def seconds(self, deadline: float) -> float:
        """A shortened wait ends as `inconclusive`, so nothing passes or fails by it."""
        idle = not self.has_worked and self._in_vain >= GIVE_UP_AFTER
        return deadline / BRIEF_SHARE if idle or self.stopped_by else deadline

    def usual_wait(self) -> float:
        """Seconds in which it can be expected to act: a wait lasts half its period, on average."""
        from statistics import median  # Most runs never need it.

        return min(2 * median(self._delays.copy() or [0.0]), LONGEST_USUAL_WAIT)

    def is_busy(self, waited: float, deadline: float) -> bool:
        """Whether it has lately served other logs, so that this one's turn may yet come."""
        return self._silence(-math.inf) < deadline and waited < LONGEST_QUEUE * deadline

    def is_prompt(self, deadline: float) -> bool:
        return max(self._two_passes, self._longest_silence) <= deadline / 2

    def is_due_a_trial(self, since: float, deadline: float) -> bool:
        """True for one caller at a time, if no case has shown it to pass for a while."""
        with self._lock:
            silence = self._silence(max(since, self._tried_at))
            if is_due := silence > deadline / TRIALS_A_DEADLINE and not self.stopped_by:
                self._tried_at = self._timer.monotonic()
        return is_due

    def is_overtaken(self, request: Request, deadline: float) -> bool:
        """Whether it has served a log that asked long after this one."""
        return self._latest_served - request.since > deadline / 4

    def is_in_doubt(self, deadline: float) -> bool:
        with self._lock:
            oldest = min((each.since for each in self._requests), default=math.inf)
        return self.stopped_by is not None or self._silence(oldest) > deadline / 4

    def has_given_up(self, request: Request, deadline: float) -> bool:
        """Whether a prompt worker has had nothing else to do for too long to be merely slow."""
        if self.has_stopped or self.broken_by:  # A stop is likely already, so less is waited.
            return self.is_overtaken(request, deadline) or self._silence(request.since) > deadline
        usual = USUAL_SILENCES * self._longest_silence
        return self._silence(request.since) > max(SILENT_DEADLINES * deadline, LEAST_SILENCE, usual)

    def blame_stop(self, request: Request, deadline: float) -> list[str] | None:
        """If the stop is this request's doing, the other cases that are waiting.

        Where the worker went on to other logs, it stopped on this one alone. Where it stopped
        altogether, the likeliest cause is the log that was the first to be left waiting.
        """
        with self._lock:
            if self.is_overtaken(request, deadline):
                self.has_stopped = True
                return []
            if self.broken_by:
                self.stopped_by, self.has_stopped = self.broken_by, True
                return None
            suspects = [each for each in self._requests if not self.is_overtaken(each, deadline)]
            first = min(suspects, key=lambda each: each.since, default=request)
            if self.stopped_by or not (first is request or first.abandoned):
                return None
            self.stopped_by, self.has_stopped = first.case, True
            others = sorted((each.since, each.case) for each in suspects if each is not first)
            return [case for _, case in others] if first is request else None

    def ask(self, case: str, since: float) -> Request:
        with self._lock:
            self._requests.append(request := Request(case, since))
        return request

    def withdraw(self, request: Request) -> None:
        with self._lock:
            self._requests = [each for each in self._requests if each is not request]

    def passed(self, asked_at: float, was_due: bool = True) -> None:
        """It has been seen to pass since that time, from which its work may have been due."""
        with self._lock:
            if was_due:
                self._longest_silence = max(self._longest_silence, self._silence(asked_at))
            self._served_at = self._timer.monotonic()
            self._latest_served = max(self._latest_served, asked_at)
            if asked_at >= self._counted[1]:
                self._two_passes = min(self._two_passes, self._served_at - self._counted[0])
                self.passes, self._counted = self.passes + 1, (asked_at, self._served_at)
            self._requests = [each for each in self._requests if not each.abandoned]
            self.has_worked, self.stopped_by, self.broken_by = True, None, None

    def was_seen_prompt(self) -> None:
        """By the target itself, before the run."""
        self.has_worked, self._two_passes = True, 0.0

    def waited(self, seconds: float) -> None:
        self._delays.append(seconds)
        self._served_at = self._timer.monotonic()

    def waited_in_vain(self, seconds: float) -> None:
        self._in_vain += 1
        if self._two_passes > seconds / 2:  # If it comes later, it comes seldom.
            self._longest_silence = max(self._longest_silence, seconds)

    def _silence(self, since: float) -> float:
        return self._timer.monotonic() - max(since, self._served_at)


def paces(timer: Timer) -> dict[str, Pace]:
    return {CLEANER: Pace(timer), RETENTION: Pace(timer)}
