"""Tells a slow worker from a broken one, while a case waits for work that is due."""

from collections.abc import Mapping
from typing import NamedTuple

from retcon.driver.outcome import CaseEnded
from retcon.driver.session import Session
from retcon.driver.settle.pace import CLEANER, LONGEST_QUEUE, RETENTION, Pace, Request
from retcon.errors import Inconclusive
from retcon_props.causes import Cause, Violation

PASSES = 3
"""A worker may leave due work for so many passes, less one."""
REPEAT_SHARE = 10
"""A fault that the run has proved is given only this share of the deadline in later cases."""


class PendingWork(NamedTuple):
    """Something that a background log has yet to do."""

    worker: str
    message: str
    guarantee: str | None = None
    """None for what only an `expect` or the harness's filler asks for."""


class Wait:
    """One wait for one worker. The settler tells it what it sees, and asks it whether to go on."""

    def __init__(
        self, session: Session, case: str, worker: str, paces: Mapping[str, Pace], deadline: float
    ) -> None:
        self._session = session
        self._case = case
        self._worker = worker
        self._paces = paces
        self._pace = paces[worker]
        self._deadline = deadline
        self._now = session.timer.monotonic
        self._request: Request | None = None
        self.progressed()

    def progressed(self) -> None:
        """One of the case's records has gone, so the worker may be taking them bit by bit."""
        self._progressed_at = self._passed_at = self._now()
        self.passes = 0
        """Over this log, since then."""
        self._passes_before = {worker: pace.passes for worker, pace in self._paces.items()}

    def passed(self) -> None:
        self.passes += 1
        self._passed_at = self._now()
        self.end()

    def ask(self, since: float) -> None:
        """From that time on, any worker that follows Kafka's rules had a reason to come."""
        self._request = self._request or self._pace.ask(self._case, since)

    def end(self, abandoned: bool = False) -> None:
        if self._request and abandoned:
            self._request.abandoned = True
        elif self._request:
            self._pace.withdraw(self._request)
        self._request = None

    def is_left_undone(self, work: PendingWork) -> bool:
        """True if the worker will not do it, and False if it still may.

        Raises CaseEnded if the cleaner has stopped, or Inconclusive if too little was seen.
        """
        if self._passes_seen() < PASSES or not self._can_blame(work):
            return self._has_stopped(work)
        proved = work.guarantee in self._pace.left_undone
        allowed = self._deadline / REPEAT_SHARE if proved else self._deadline
        if self._now() - self._progressed_at <= allowed + self._grace(work):
            return False
        self._pace.left_undone.add(work.guarantee)
        return True

    def _passes_seen(self) -> int:
        """Kafka's cleaner picks a log to compact, but retention visits every log in turn."""
        if self._worker == CLEANER:
            return self.passes
        # On a compacted log that may be either worker's job, so both must have come round.
        workers = (CLEANER, RETENTION) if self._session.settings.compacts else (RETENTION,)
        elsewhere = min(self._paces[each].passes - self._passes_before[each] for each in workers)
        return max(self.passes, elsewhere)

    def _can_blame(self, work: PendingWork) -> bool:
        session, deadline = self._session, self._deadline
        if work.worker == RETENTION:
            cleaner = self._paces[CLEANER]
            sound = cleaner.is_prompt(deadline) and not cleaner.is_in_doubt(deadline)
            return sound or not session.settings.compacts or "retain" in session.log.capabilities
        if work.guarantee == "superseded-removed":
            return True
        if session.was_size_limited:  # No filler was written to start a tombstone's retention.
            return False
        may_be_retentions = work.guarantee is None and session.settings.deletes
        return not may_be_retentions or self._paces[RETENTION].is_prompt(deadline)

    def _grace(self, work: PendingWork) -> float:
        """Seconds until a limit passes that a late first pass, or young filler, has set going."""
        settings, limits = self._session.settings, []
        if work.worker == CLEANER and work.guarantee != "superseded-removed":
            limits.append(settings.delete_retention_ms / 1000)
        if work.guarantee is None and settings.deletes:
            limits.append(settings.retention_ms / 1000)
        return max([0, *(limit for limit in limits if limit <= LONGEST_QUEUE * self._deadline)])

    def _has_stopped(self, work: PendingWork) -> bool:
        pace, request, deadline = self._pace, self._request, self._deadline
        waited = self._now() - (self._passed_at if self.passes < PASSES else self._progressed_at)
        allowed = pace.seconds(deadline)
        judged = pace.is_prompt(deadline) and (work.worker == CLEANER or self._can_blame(work))
        if request and judged and (not pace.stopped_by or pace.is_overtaken(request, deadline)):
            if pace.has_given_up(request, deadline):
                return self._blame_for_stop(request, work)
            if waited < LONGEST_QUEUE * deadline or not pace.is_busy(0, deadline):
                return False
        # Kafka cleans the dirtiest log first, and the new logs of other cases are all dirt.
        queued = request and work.worker == CLEANER and pace.is_busy(waited, deadline)
        if waited <= allowed or queued:
            return False
        pace.waited_in_vain(waited)
        raise Inconclusive(self._why_inconclusive(work, allowed, waited))

    def _blame_for_stop(self, request: Request, work: PendingWork) -> bool:
        if (others := self._pace.blame_stop(request, self._deadline)) is None:
            return False
        self.end()
        if work.worker == RETENTION:
            return True
        message = (
            "the cleaner was prompt before, and has not come to this log in "
            f"{self._now() - request.since:.0f} s: {work.message}"
        )
        if others:
            message += (
                f" It has served no log since, and this one was the first of {len(others) + 1} "
                f"to be left waiting; the next was {others[0]}. To be sure of the cause, restart "
                "the log and run this case alone."
            )
        raise CaseEnded(Violation.of(Cause.of("cleaner-stopped"), message))

    def _why_inconclusive(self, work: PendingWork, allowed: float, waited: float) -> str:
        if culprit := self._pace.stopped_by:
            return f"the log's {work.worker} has done nothing since it stopped in {culprit}."
        worker = CLEANER if self._session.settings.compacts else RETENTION
        name = self._session.log.period_settings.get(worker)
        remedy = (
            f"Shorten the broker's {name}" if name else f"Make the log's {worker} run more often"
        )
        hint = f"{remedy}, or allow more time with --deadline."
        if allowed < self._deadline:
            return (
                f"the log's {work.worker} has done nothing in this run, so it was given only "
                f"{allowed:g} s here. {hint}"
            )
        return f"after {max(allowed, int(waited)):g} s, {work.message} {hint}"
