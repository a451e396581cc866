"""Reads a background log again and again, and writes filler, until work that is due is done."""

from collections.abc import Callable, Mapping

from retcon.driver.reading import describe
from retcon.driver.session import Session
from retcon.driver.settle.canary import Canary
from retcon.driver.settle.driven import one_round
from retcon.driver.settle.feeder import HIGHEST_RATIO, Feeder
from retcon.driver.settle.pace import CLEANER, RETENTION, Pace
from retcon.driver.settle.waiting import PASSES, PendingWork, Wait
from retcon.errors import Inconclusive, Refused
from retcon_props import history as h
from retcon_props.judge.judge import Judge

POLL = 0.02
LONGEST_PAUSE = 0.5
AFTER_FAILURE_SHARE = 10
"""A case that has failed already waits for only this share of the deadline."""
QUIET_SECONDS = 1.0
"""After so long without a pass, more filler is tried."""


class Poller:
    def __init__(
        self,
        session: Session,
        judge: Judge,
        feeder: Feeder,
        canary: Canary,
        observe: Callable[[], h.Snapshot],
        deadline: float,
        paces: Mapping[str, Pace],
        case: str,
    ) -> None:
        self._session = session
        self._judge = judge
        self._feeder = feeder
        self._canary = canary
        self._observe = observe
        self._deadline = deadline
        self._paces = paces
        self._case = case
        self._timer = session.timer
        self._force = "clean" in session.log.capabilities
        self._settle_began = self._records_left = self._start = 0
        self._start_seen_at = 0.0
        self.left_undone: set[str] = set()
        """The workers for which it is no use waiting any more, in this step."""
        self.failed = False
        """The case has broken a guarantee, so that a long wait can tell little more."""

    @property
    def worker(self) -> str:
        """The one that removes this log's records. On a compacted log, that may be either."""
        return CLEANER if self._session.settings.compacts else RETENTION

    @property
    def cleaner_needs_filler(self) -> bool:
        return self._session.settings.compacts and not self._force

    def begin_settle(self, now: int, force: bool) -> None:
        self._settle_began, self._force = now, force
        self.begin_step()

    def begin_step(self) -> None:
        self.left_undone = set(self._session.log.unseen_workers)
        self._start = describe(self._session.log).start
        self._start_seen_at = self._timer.monotonic()

    def wait(self, outstanding: Callable[[], PendingWork | None], may_feed: bool = True) -> None:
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
            self._give_up_if_futile(work, self._timer.monotonic() - began)
            wait = waits[work.worker]
            if work.worker == RETENTION and self._feeder.surely_rolls:
                wait.ask(began)
                self._try_elsewhere(began)
            elif work.worker == CLEANER and canary.must_trigger_pass(self._settle_began):
                wait.ask(canary.laid_at)
            if wait.is_left_undone(work):
                self.left_undone.add(work.worker)
                continue
            is_quiet = self._timer.monotonic() - fed > QUIET_SECONDS * 2**effort
            # After a few passes, filler comes less often, or the cleaner may do nothing else.
            is_due = is_quiet or not (canary.lives or wait.passes >= PASSES)
            wanted = is_due and work.worker == CLEANER and self.cleaner_needs_filler
            # A log without a roll call may keep segments of a size that we cannot know.
            if may_feed and (wanted or (is_quiet and not self._feeder.surely_rolls)):
                effort += is_quiet
                canary.lay(effort)
                fed = self._timer.monotonic()
            self._timer.sleep(pause)
            pause, slept = min(pause * 1.5, LONGEST_PAUSE), slept + pause
        if slept and self.worker not in self.left_undone:
            self._paces[self.worker].waited(slept)

    def _try_elsewhere(self, since: float) -> None:
        """Retention that removes nothing here is told from one that has stopped by other logs."""
        for worker in (RETENTION, CLEANER) if self._session.settings.compacts else (RETENTION,):
            pace, asked_at = self._paces[worker], self._timer.monotonic()
            if pace.is_due_a_trial(since, self._deadline) and self._session.log.sees_pass(worker):
                pace.passed(asked_at, was_due=False)

    def _give_up_if_futile(self, work: PendingWork, waited: float) -> None:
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
        return ratio > HIGHEST_RATIO or (needs_dirt and not canary.is_cleanable(self._settle_began))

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
