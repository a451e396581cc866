"""Plays the step that holds one request while others run."""

from retcon.driver.faults.player import FaultPlayer
from retcon.driver.outcome import Fault
from retcon.driver.reading import describe
from retcon_props import history as h
from retcon_props import steps as s


class OverlapPlayer(FaultPlayer):
    def _begin(self, step: s.Step) -> None:
        if isinstance(step, s.Overlap):
            self._overlap(step)
        else:
            super()._begin(step)

    def _overlap(self, step: s.Overlap) -> None:
        session, attempt, held = self._session, self._attempt, step.held
        pinned, waiting = attempt.plan.pinned, list(step.steps)
        stable = session.numbering.end if isinstance(held, s.Append) else None

        def play_others() -> None:
            count, calls = len(hold.calls), hold.calls + list(known[len(hold.calls) :])
            what = f"held before call {count} of {len(calls)}: {calls[count - 1]}"
            files = hold.listing()
            # Once a lock has made us let go, the rest would race, and a failure might not repeat.
            attempt.faults.append(Fault(what, tuple(map(str, calls)), count, files, step=number))
            while waiting and hold.is_holding:
                self._play_meanwhile(waiting.pop(0), stable)
            attempt.raced = not hold.is_holding
            if attempt.raced:
                what += ", and let go when another step waited for it"
                attempt.faults[-1] = attempt.faults[-1]._replace(what=what)

        if isinstance(held, s.Append | s.Roll):
            session.record(h.Concurrent(session.clock.now()))
        number, known = self._number, attempt.plan.held_calls
        call = pinned.call if isinstance(pinned, s.Overlap) else None
        hold = self._log.log.overlap_next(call, play_others)
        if isinstance(held, s.Fetch):
            with self._reading("the read"):
                self._fetch(held, whole=False)
        else:
            self._play(held)
        session.honoured.add("overlap")
        attempt.calls = hold.calls
        for other in waiting:
            self._play(other)

    def _play_meanwhile(self, step: s.Step, stable: int | None) -> None:
        if isinstance(step, s.Fetch):
            with self._reading("a read"):
                self._fetch(step, stable=stable)
        else:
            self._play(step)
        if isinstance(step, s.DeleteRecords | s.Retain):
            with self._reading("`describe`"):
                start, end, _ = describe(self._session.log)
                self._session.record(h.OverlappingShape(self._session.clock.now(), start, end))
