"""Settles a log that cleans or retains when it likes, by filler and waiting."""

from collections.abc import Callable, Collection, Mapping

from retcon.driver.session import Session
from retcon.driver.settle.canary import Canary
from retcon.driver.settle.driven import one_round
from retcon.driver.settle.feeder import YOUNG_FILLER, Feeder
from retcon.driver.settle.pace import CLEANER, RETENTION, Pace
from retcon.driver.settle.polling import LONGEST_PAUSE, POLL, QUIET_SECONDS, Poller
from retcon.driver.settle.waiting import PendingWork
from retcon.errors import Inconclusive, Refused, TooSlow
from retcon_props import history as h
from retcon_props import steps as s
from retcon_props.judge.judge import Judge

SHORTEST_WAIT = 0.1
"""Seconds that a worker gets at a `clean` or `retain` step."""
WAITS_FOR_UNSEEN = 4
"""With no pass to wait for, retention gets so many to show that it spares a compacted log."""

CLEANERS_WORK = ("superseded-removed", "tombstone-expires")


class BackgroundSettler:
    def __init__(
        self,
        session: Session,
        judge: Judge,
        feeder: Feeder,
        observe: Callable[[], h.Snapshot],
        deadline: float,
        not_offered: Collection[str],
        paces: Mapping[str, Pace],
        case: str,
    ) -> None:
        """`observe` takes a snapshot and gives it to the judge."""
        self._session = session
        self._judge = judge
        self._observe = observe
        self._deadline = deadline
        self._not_offered = not_offered
        self._paces = paces
        self._timer = session.timer
        self._feeder = feeder
        self._canary = Canary(session, judge, feeder)
        self._poller = Poller(session, judge, feeder, self._canary, observe, deadline, paces, case)
        self._force = False
        self._began = 0
        self.unjudged: str | None = None
        """Why the case cannot pass: it needs a worker that the log was never seen to have."""
        self._written_at_settle = -1
        for worker in session.log.prompt_workers:
            paces[worker].was_seen_prompt()

    def note_failure(self) -> None:
        self._poller.failed = True

    def settle(self, force: bool) -> h.Settled | h.Cleaned:
        """The event is Cleaned if no progress can be asked of the log."""
        session, unseen = self._session, self._session.log.unseen_workers
        began = session.clock.now()
        self._began, self._written_at_settle = began.earliest, len(session.numbering)
        # Only a log that takes calls to its cleaner can be forced.
        self._force = force and "clean" in session.log.capabilities
        self._poller.begin_settle(self._began, self._force)
        if session.settings.compacts and CLEANER in unseen:
            self._feeder.roll()  # What the log does remove is still judged.
            self.wait_for_worker(times=WAITS_FOR_UNSEEN)
            self.unjudged = unseen[CLEANER]
            return h.Cleaned(session.since(began))
        idled_in_vain = self._idle(began)
        cleaner_due = self._settle()
        if idled_in_vain:
            self._require_prompt_cleaner()
        settled = h.Settled(session.since(began), cleaner_due)
        if RETENTION in unseen and any(
            violation.guarantee not in CLEANERS_WORK for violation in self._judge.owed(settled)
        ):
            self.unjudged = unseen[RETENTION]
            return h.Cleaned(settled.at)
        return settled

    def _idle(self, began: h.Span) -> bool:
        """Gives the maximum lag the time to start a pass by itself. True if it has not."""
        session, timer = self._session, self._timer
        waived = {"max-lag-respected", "superseded-removed"}.intersection(self._not_offered)
        lag_is_set = session.settings.compacts and session.settings.max_lag_ms < self._began
        if self._force or waived or not lag_is_set:
            return False
        self._feeder.roll()
        allowed = self._paces[CLEANER].seconds(self._deadline)
        waiting_since = timer.monotonic()
        while one_round(session, False, self._observe) and self._judge.overdue(self._began):
            waited = timer.monotonic() - waiting_since
            if waited > allowed and not self._paces[CLEANER].is_busy(waited, self._deadline):
                session.record(h.Idled(session.since(began)))
                return True
            timer.sleep(min(POLL + waited / 4, LONGEST_PAUSE))
        return False

    def _require_prompt_cleaner(self) -> None:
        """A cleaner that passes twice in a row at once, when fed, was not merely slow before."""
        began = self._timer.monotonic()
        for _ in range(2):
            self._canary.lay(effort=0)
            self._poller.wait(self._owed)
        if self._canary.lives or self._timer.monotonic() - began > self._deadline / 4:
            raise Inconclusive(
                "the cleaner passes too seldom to tell whether max.compaction.lag.ms starts it. "
                "Allow more time with --deadline."
            )

    def wait_for_worker(self, times: int = 1) -> None:
        """Long enough for a slow worker to do harm, if the case's limits leave the time."""
        usual = max(self._paces[self._poller.worker].usual_wait(), self._session.log.costs.roll)
        self._timer.sleep(max(SHORTEST_WAIT, min(times * usual, self._session.clock.spare() / 4)))

    def await_removal(self, check: s.Check, lingering: Callable[[], str | None]) -> None:
        """Waits until an `expect` lacks no more removals, or they are seen not to be coming."""
        session, settings = self._session, self._session.settings
        if self.unjudged:
            return
        if self._feeder.why_a_record_may_stay():
            self._wait_briefly(lingering)
            return
        if self._may_be_over_a_limit_not_offered():
            # A wait in vain would be taken for retention having stopped.
            raise Refused("unsupported", "needs retention.bytes, which is not offered")
        if self._feeder.refreshed and settings.deletes:
            # The filler has to expire too, which only real time and a short limit allow.
            brief = 0 <= settings.retention_ms < self._deadline * 1000 / 2
            if not brief or "clock" in session.log.capabilities:
                return
        # Filler must not close a segment that the case takes to be active, nor keep one young.
        may_feed = self._written_at_settle == len(session.numbering)
        may_feed &= not (settings.deletes and self._feeder.refreshed)

        def outstanding() -> PendingWork | None:
            what = None if self._poller.worker in self._poller.left_undone else lingering()
            return PendingWork(self._poller.worker, what) if what else None

        self._poller.begin_step()
        self._poller.wait(outstanding, may_feed)
        try:
            session.clock.played(check)
        except TooSlow:
            if not self._feeder.refreshed:
                raise
            raise Refused("unsupported", YOUNG_FILLER) from None

    def _wait_briefly(self, lingering: Callable[[], str | None]) -> None:
        """For a removal that may lawfully never come, so that its absence says nothing."""
        log, timer = self._session.log, self._timer
        if self._poller.worker in log.unseen_workers:
            return
        seconds = QUIET_SECONDS + 2 * (log.costs.roll + log.costs.worker_pass)
        give_up = timer.monotonic() + min(seconds, self._session.clock.spare() / 2)
        while timer.monotonic() < give_up and lingering():
            timer.sleep(SHORTEST_WAIT)

    def _may_be_over_a_limit_not_offered(self) -> bool:
        settings = self._session.settings
        is_over = 0 <= settings.retention_bytes < self._judge.ledger.bytes_written
        return is_over and settings.deletes and "size-bounded" in self._not_offered

    def _settle(self) -> bool:
        """False if the cleaner was not waited for."""
        settings = self._session.settings
        # A pass that is seen to happen shows faults, and starts delete.retention.ms for tombstones.
        needs_pass = (
            self._poller.cleaner_needs_filler
            and len(self._session.numbering) > 0
            and not (settings.size_limited or settings.bounded_map)
            and "superseded-removed" not in self._not_offered
        )
        self._canary.forget()
        if settings.deletes or settings.min_lag_ms or not needs_pass:
            # Retention goes first, since a pass may merge an expired segment with a younger one.
            # And a lag is put to the test before filler can join the segment and keep it young.
            self._feeder.roll()
            self.wait_for_worker()
            self._poller.wait(lambda: self._owed(only=RETENTION))
            if RETENTION in self._poller.left_undone.difference(self._session.log.unseen_workers):
                return False  # New filler would make the expired segment young, and excuse it.
        if needs_pass:
            self._canary.lay(effort=0)
        self._poller.wait(self._owed)
        return True

    def _owed(self, only: str | None = None) -> PendingWork | None:
        for violation in self._judge.owed(h.Settled(h.Span(self._began, self._began))):
            guarantee = violation.guarantee
            worker = CLEANER if guarantee in CLEANERS_WORK else RETENTION
            awaited = only in (None, worker) and worker not in self._poller.left_undone
            if awaited and guarantee not in self._not_offered:
                return PendingWork(worker, violation.message, guarantee)
        canary = self._canary
        if (
            canary.lives
            and canary.is_cleanable(self._began)
            and CLEANER not in self._poller.left_undone
        ):
            return PendingWork(
                CLEANER, "the log has not cleaned away even the harness's own filler."
            )
        return None
