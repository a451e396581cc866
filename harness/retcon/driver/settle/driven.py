"""Settles a log that cleans and retains when it is told to."""

from collections.abc import Callable
from contextlib import suppress

from retcon.driver.perform import perform
from retcon.driver.session import Session
from retcon.driver.settle.feeder import HIGHEST_RATIO, RATIO, Feeder
from retcon.errors import Inconclusive, Refused
from retcon_props import history as h
from retcon_props import steps as s
from retcon_props.judge.judge import Judge

MAX_EFFORT = 4
"""How often the filler is doubled, for a log that measures dirt in a way of its own."""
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

    def settle(self, force: bool) -> h.Settled:
        session = self._session
        now = session.clock.now()
        self._feeder.roll()
        self._repeat_until_quiet(force)
        if force:
            return h.Settled(session.since(now))
        session.record(h.Idled(session.since(now)))
        due = self._oblige_cleaner(now)
        return h.Settled(session.since(now), cleaner_due=due)

    def _oblige_cleaner(self, began: h.Span) -> bool:
        """Dirties the log until the cleaner has done its work. False if that cannot be done."""
        session, judge, feeder = self._session, self._judge, self._feeder
        if not judge.awaits_pass(began.earliest):
            return True
        if session.settings.size_limited:  # Filler would count toward retention.bytes.
            return False
        clean_bytes, dirt = judge.ledger.bytes_written, 0
        in_reach = feeder.ratio <= HIGHEST_RATIO  # If not, more filler would be wasted.
        for effort in range(MAX_EFFORT + 1 if in_reach else 1):
            canary, fed = feeder.dirty(clean_bytes if in_reach else 0, effort)
            dirt += fed
            self._repeat_until_quiet(force=False)
            if canary.start not in judge.leader.live and not judge.awaits_pass(
                began.earliest, True
            ):
                return True
            if canary.stop > judge.cleanable_end(began.earliest):
                return False
        return dirt > feeder.ratio * (clean_bytes + dirt) or self._pass_at_any_dirt()

    def _pass_at_any_dirt(self) -> bool:
        """For a ratio that filler cannot be sure to exceed."""
        session, ratio = self._session, str(self._feeder.ratio)
        if "configure" in session.log.capabilities:
            with suppress(Refused):
                session.configure({RATIO: "0"})
        if self._feeder.ratio > 0:
            return False
        self._repeat_until_quiet(force=False)
        session.configure({RATIO: ratio})
        self._observe()
        return True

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
