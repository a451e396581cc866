"""Settles a log that cleans or retains when it likes, by filler and waiting."""

from collections.abc import Callable, Collection, Mapping

from retcon.driver.reading import describe
from retcon.driver.session import Session
from retcon.driver.settle.canary import Canary
from retcon.driver.settle.driven import one_round
from retcon.driver.settle.feeder import HIGHEST_RATIO, YOUNG_FILLER, Feeder
from retcon.driver.settle.pace import CLEANER, RETENTION, Pace
from retcon.driver.settle.waiting import PASSES, PendingWork, Wait
from retcon.errors import Inconclusive, Refused, TooSlow
from retcon_props import history as h
from retcon_props import steps as s
from retcon_props.judge.judge import Judge

MOMENT = 0.1
POLL = 0.02
LONGEST_PAUSE = 0.5
AFTER_FAILURE_SHARE = 10
UNSEEN_MOMENTS = 4
"""With no pass to wait for, retention gets this long to show that it spares a compacted log."""
STALL = 1.0
"""Seconds without a pass before more filler is tried."""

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
        self._case = case
        self._timer = session.timer
        self._feeder = feeder
        self._canary = Canary(session, judge, feeder)
        self._left_undone: set[str] = set()
        """The workers for which it is no use waiting any more, in this step."""
        self._records_left = self._start = 0
        self._start_seen_at = 0.0
        self._force = "clean" in session.log.capabilities
        self._began = 0
        self.failed = False
        """The case has broken a guarantee, so that waiting long can tell little more."""
        self.unjudged: str | None = None
        """Why the case cannot pass: it needs a worker that the log was never seen to have."""
        self._written_at_settle = -1
        for worker in session.log.prompt_workers:
            paces[worker].was_seen_prompt()

    def settle(self, force: bool) -> h.Settled | h.Cleaned:
        """The event is Cleaned if no progress can be asked of the log."""
        session, unseen = self._session, self._session.log.unseen_workers
        began = session.clock.now()
        self._began, self._written_at_settle = began.earliest, len(session.numbering)
        # Only a log that takes calls to its cleaner can be forced.
        self._force = force and "clean" in session.log.capabilities
        self._begin_step()
        if session.settings.compacts and CLEANER in unseen:
            self._feeder.roll()  # What the log does remove is still judged.
            self.wait_for_worker(times=UNSEEN_MOMENTS)
            self.unjudged = unseen[CLEANER]
            return h.Cleaned(session.since(began))
        idled_in_vain = self._idle(began)
        self._settle()
        if idled_in_vain:
            self._require_prompt_cleaner()
        settled = h.Settled(session.since(began))
        if RETENTION in unseen and any(
            violation.guarantee not in CLEANERS_WORK for violation in self._judge.owed(settled)
        ):
            self.unjudged = unseen[RETENTION]
            return h.Cleaned(settled.at)
        return settled

    def _begin_step(self) -> None:
        self._left_undone = set(self._session.log.unseen_workers)
        self._start = describe(self._session.log).start
        self._start_seen_at = self._timer.monotonic()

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
            self._wait(self._owed)
        if self._canary.lives or self._timer.monotonic() - began > self._deadline / 4:
            raise Inconclusive(
                "the cleaner passes too seldom to tell whether max.compaction.lag.ms starts it. "
                "Allow more time with --deadline."
            )

    def wait_for_worker(self, times: int = 1) -> None:
        """Long enough for a slow worker to do harm, if the case's limits leave the time."""
        usual = max(self._paces[self._worker].moment(), self._session.log.costs.roll)
        self._timer.sleep(max(MOMENT, min(times * usual, self._session.clock.spare() / 4)))

    @property
    def _worker(self) -> str:
        """Retention on a compacted topic is the cleaner's job too."""
        return CLEANER if self._session.settings.compacts else RETENTION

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
            what = None if self._worker in self._left_undone else lingering()
            return PendingWork(self._worker, what) if what else None

        self._begin_step()
        self._wait(outstanding, may_feed)
        try:
            session.clock.played(check)
        except TooSlow:
            if not self._feeder.refreshed:
                raise
            raise Refused("unsupported", YOUNG_FILLER) from None

    def _wait_briefly(self, lingering: Callable[[], str | None]) -> None:
        """For a removal that may lawfully never come, so that its absence says nothing."""
        log, timer = self._session.log, self._timer
        if self._worker in log.unseen_workers:
            return
        seconds = STALL + 2 * (log.costs.roll + log.costs.worker_pass)
        give_up = timer.monotonic() + min(seconds, self._session.clock.spare() / 2)
        while timer.monotonic() < give_up and lingering():
            timer.sleep(MOMENT)

    def _may_be_over_a_limit_not_offered(self) -> bool:
        settings = self._session.settings
        is_over = 0 <= settings.retention_bytes < self._judge.ledger.bytes_written
        return is_over and settings.deletes and "size-bounded" in self._not_offered

    def _settle(self) -> None:
        settings = self._session.settings
        # A pass that is seen to happen shows faults, and starts tombstones on their stay.
        needs_pass = (
            self._cleaner_needs_waking()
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
            self._wait(lambda: self._owed(only=RETENTION))
        if needs_pass:
            self._canary.lay(effort=0)
        self._wait(self._owed)

    def _owed(self, only: str | None = None) -> PendingWork | None:
        for violation in self._judge.owed(h.Settled(h.Span(self._began, self._began))):
            guarantee = violation.guarantee
            worker = CLEANER if guarantee in CLEANERS_WORK else RETENTION
            awaited = only in (None, worker) and worker not in self._left_undone
            if awaited and guarantee not in self._not_offered:
                return PendingWork(worker, violation.message, guarantee)
        canary = self._canary
        if canary.lives and canary.is_cleanable(self._began) and CLEANER not in self._left_undone:
            return PendingWork(
                CLEANER, "the log has not cleaned away even the harness's own filler."
            )
        return None

    def _wait(self, outstanding: Callable[[], PendingWork | None], may_feed: bool = True) -> None:
        """Until each piece of work is done, or its worker has shown that it will not do it."""
        waits = {
            worker: Wait(self._session, self._case, worker, self._paces, self._deadline)
            for worker in self._paces
        }
        try:
            self._poll(waits, outstanding, may_feed)
        except BaseException:
            for wait in waits.values():
                wait.end(abandoned=True)
            raise
        for wait in waits.values():
            wait.end()

    def _poll(
        self, waits: dict[str, Wait], outstanding: Callable[[], PendingWork | None], may_feed: bool
    ) -> None:
        canary = self._canary
        began = fed = self._timer.monotonic()
        pause, slept, effort = POLL, 0.0, 0
        while True:
            self._note_work(one_round(self._session, self._force, self._observe), waits)
            if (work := outstanding()) is None:
                break
            self._check_worth(work, self._timer.monotonic() - began)
            wait = waits[work.worker]
            if work.worker == RETENTION and self._feeder.surely_rolls:
                wait.ask(began)
                self._try_elsewhere(began)
            elif work.worker == CLEANER and canary.obliges_cleaner(self._began):
                wait.ask(canary.laid_at)
            if wait.is_left_undone(work):
                self._left_undone.add(work.worker)
                continue
            stalled = self._timer.monotonic() - fed > STALL * 2**effort
            # Filler thins out once passes have been seen, lest it keep a cleaner from the rest.
            hungry = stalled or not (canary.lives or wait.passes >= PASSES)
            wanted = hungry and work.worker == CLEANER and self._cleaner_needs_waking()
            # A log without a roll call may keep segments of a size that we cannot know.
            if may_feed and (wanted or (stalled and not self._feeder.surely_rolls)):
                effort += stalled
                canary.lay(effort)
                fed = self._timer.monotonic()
            self._timer.sleep(pause)
            pause, slept = min(pause * 1.5, LONGEST_PAUSE), slept + pause
        if slept and self._worker not in self._left_undone:
            self._paces[self._worker].waited(slept)

    def _try_elsewhere(self, since: float) -> None:
        """Retention that removes nothing here is told from one that has stopped by other logs."""
        for worker in (RETENTION, CLEANER) if self._session.settings.compacts else (RETENTION,):
            pace, asked_at = self._paces[worker], self._timer.monotonic()
            if pace.is_due_a_trial(since, self._deadline) and self._session.log.sees_pass(worker):
                pace.passed(asked_at, was_due=False)

    def _check_worth(self, work: PendingWork, waited: float) -> None:
        if waited > self._deadline / 4 and self._out_of_reach(work):
            raise Refused("unsupported", "This case needs a cleaner that can be run on demand.")
        if self.failed and waited > self._deadline / AFTER_FAILURE_SHARE:
            raise Inconclusive("the case had failed already, so the log was given no more time.")

    def _out_of_reach(self, work: PendingWork) -> bool:
        """Kafka too would leave it, for want of new data that it may clean."""
        ratio, canary = self._feeder.ratio, self._canary
        if work.worker != CLEANER or not canary.was_laid:
            return False
        needs_dirt = ratio > 0 or work.guarantee != "superseded-removed"
        return ratio > HIGHEST_RATIO or (needs_dirt and not canary.is_cleanable(self._began))

    def _note_work(self, snapshot: h.Snapshot, waits: dict[str, Wait]) -> None:
        session, ledger, start = self._session, self._judge.ledger, snapshot.shape.start
        live = self._judge.leader.live
        if (left := sum(not write.hidden for write in live.values())) < self._records_left:
            for wait in waits.values():
                wait.progressed()
        self._records_left = left
        if start > ledger.trimmed_before:
            self._paces[RETENTION].has_worked = True
        if start > max(self._start, ledger.trimmed_before) and not session.settings.compacts:
            self._paces[RETENTION].passed(self._start_seen_at, was_due=False)
        if start > self._start:
            self._start, self._start_seen_at = start, self._timer.monotonic()
        inside = ledger.writes_in(start, ledger.end)
        if any(w.offset not in live and w.offset in ledger.by_offset for w in inside):
            self._paces[CLEANER].has_worked = True
        if self._canary.shows_pass(start):
            self._paces[CLEANER].passed(self._canary.laid_at)
            waits[CLEANER].passed()
        elif self._force:
            waits[CLEANER].passed()
        elif not self._canary.lives:
            waits[CLEANER].end()
        if "retain" in session.log.capabilities:
            waits[RETENTION].passed()

    def _cleaner_needs_waking(self) -> bool:
        return self._session.settings.compacts and not self._force
