"""Settles a log that cleans and retains when it is told to."""

from collections.abc import Callable

from retcon.driver.perform import perform
from retcon.driver.session import Session
from retcon.driver.settle.feeder import HIGHEST_RATIO, RATIO, Feeder
from retcon.errors import Inconclusive
from retcon_props import history as h
from retcon_props import steps as s
from retcon_props.judge.judge import Judge

MAX_EFFORT = 4
"""How often the filler is doubled, for a log that measures dirt in a way of its own."""
MAX_QUIET_PASSES = 1024
"""How many passes in a row may remove nothing, in a log whose map holds few of its keys."""
LONG_LOG, BLIND_PASSES = 100, 16
"""Nothing shows when a pass first reaches a tombstone, so a long log gets some to spare."""
ROUNDS = {force: (s.Retain(), s.Clean(force=force)) for force in (False, True)}


class DrivenSettler:
    def __init__(
        self, session: Session, judge: Judge, feeder: Feeder, observe: Callable[[], h.Snapshot]
    ) -> None:
        """`observe` takes a snapshot and gives it to the judge."""
        self._session = session
        self._judge = judge
        self._feeder = feeder
        self._observe = observe
        self._began = session.clock.now()

    def settle(self, force: bool) -> h.Settled:
        session, judge, began = self._session, self._judge, self._began
        self._feeder.roll()
        self._repeat_until_quiet(force)
        if not force:
            self._pass_while(lambda: bool(judge.overdue(began.earliest)))
            session.record(h.Idled(session.since(began)))
        is_due = (force or self._trigger_cleaner()) and self._work_through_keys(force)
        return h.Settled(session.since(began), cleaner_due=is_due)

    def _work_through_keys(self, force: bool) -> bool:
        """Gives a cleaner with a small map the passes that it needs. False if that cannot be done.

        A forced pass forgets the checkpoint and maps the same keys again, so these are unforced.
        """
        session, judge, feeder = self._session, self._judge, self._feeder
        blind = BLIND_PASSES if len(judge.leader.live) >= LONG_LOG else 0
        if not judge.awaits_pass(self._began.earliest, after_one=not blind):
            return True
        # An unforced settle has exceeded the dirty ratio already, and must not excuse it.
        if not force:
            self._pass_while(self._is_owed, blind)
        elif not self._pass_at_any_dirt(blind) and self._is_owed():
            if session.settings.size_limited or feeder.ratio > HIGHEST_RATIO:
                return False
            feeder.dirty(judge.ledger.bytes_written, effort=0)
            self._pass_while(self._is_owed, blind)
        return True

    def _is_owed(self) -> bool:
        return self._judge.awaits_pass(self._began.earliest, after_one=True)

    def _trigger_cleaner(self) -> bool:
        """Dirties the log until the cleaner has to pass. False if that cannot be done."""
        session, judge, feeder = self._session, self._judge, self._feeder
        if not judge.awaits_pass(self._began.earliest):
            return True
        if session.settings.size_limited:  # Filler would count toward retention.bytes.
            return False
        clean_bytes, dirt = judge.ledger.bytes_written, 0
        in_reach = feeder.ratio <= HIGHEST_RATIO  # If not, more filler would be wasted.
        for effort in range(MAX_EFFORT + 1 if in_reach else 1):
            canary, fed = feeder.dirty(clean_bytes if in_reach else 0, effort)
            dirt += fed
            self._repeat_until_quiet(force=False)
            if canary.start not in judge.leader.live and not self._is_owed():
                return True
            if canary.stop > judge.cleanable_end(self._began.earliest):
                return False
        return dirt > feeder.ratio * (clean_bytes + dirt) or self._pass_at_any_dirt()

    def _pass_at_any_dirt(self, blind: int = 0) -> bool:
        """Lets the cleaner work with a dirty ratio of 0. False if the log will not take that."""
        session, ratio = self._session, self._feeder.ratio
        self._feeder.lower_ratio()
        if self._feeder.ratio > 0:
            return False
        self._repeat_until_quiet(force=False)
        self._pass_while(self._is_owed, blind)
        if ratio:
            session.configure({RATIO: str(ratio)})
            self._observe()
        return True

    def _pass_while(self, is_owed: Callable[[], bool], blind: int = 0) -> None:
        """Many passes may be needed, and reading costs more, so the log is read ever less often."""
        live, quiet, passes = self._judge.leader.live, 0, 1
        while quiet < min(len(live), MAX_QUIET_PASSES) and is_owed():
            held = len(live)
            self._pass(passes)
            self._observe()
            quiet, passes = quiet + passes if len(live) >= held else 0, min(2 * passes, len(live))
        if blind:
            self._pass(blind)
            self._observe()

    def _pass(self, times: int) -> None:
        for _ in range(times):
            for refusal in perform(self._session, s.Clean()):
                raise refusal

    def _repeat_until_quiet(self, force: bool) -> None:
        max_rounds = 2 * len(self._session.reader.written) + 100
        quiet, last = 0, self._observe()
        for _ in range(max_rounds):
            now = one_round(self._session, force, self._observe)
            same = (now.shape, now.full, now.tiers) == (last.shape, last.full, last.tiers)
            quiet = quiet + 1 if same else 0
            if quiet == 2:
                return
            last = now
        raise Inconclusive(f"the log was still changing after {max_rounds} rounds of settling.")


def one_round(session: Session, force: bool, observe: Callable[[], h.Snapshot]) -> h.Snapshot:
    for step in (s.Copy(), *ROUNDS[force]) if session.settings.tiered else ROUNDS[force]:
        for refusal in perform(session, step):
            raise refusal
    return observe()
