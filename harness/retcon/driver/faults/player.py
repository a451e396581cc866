"""Plays the steps that crash a log or fail its disk, and goes on with the case afterwards."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import TypeVar, cast

from msgspec.structs import replace

from retcon.driver.faults import transactions
from retcon.driver.faults.attempt import Attempt
from retcon.driver.faults.disturbances import Disturber
from retcon.driver.faults.disturbed_log import CutShort, DisturbedLog
from retcon.driver.faults.unfinished import REQUESTS, record_power_loss, record_unfinished
from retcon.driver.needs import cuts_power, disturbed_step
from retcon.driver.options import Options
from retcon.driver.outcome import Fault, Outcome
from retcon.driver.player import Player
from retcon.driver.session import Session
from retcon.errors import Refused, TargetDied
from retcon.faults.disk import Disk
from retcon.faults.losses import losses
from retcon_props import history as h
from retcon_props import steps as s
from retcon_props.causes import Cause, Violation

T = TypeVar("T")


class _Ended(Exception):
    """The play goes no further."""


class FaultPlayer(Player):
    def __init__(
        self, outcome: Outcome, session: Session, options: Options, attempt: Attempt
    ) -> None:
        super().__init__(outcome, session, options)
        self._attempt = attempt
        attempt.observed, attempt.faults = [], []  # A play that was too slow is begun again.
        self._log = cast(DisturbedLog, session.log)
        self._disturbed = disturbed_step(outcome.case)
        self._disturber: Disturber | None = None
        self._next_recovery: s.Point | str | None = None
        """Where the next recovery is disturbed. With "each", it is only observed."""

    def run(self) -> None:
        with suppress(_Ended):
            super().run()

    @property
    def _number(self) -> int:
        """That of the step which is being played."""
        return len(self._outcome.frames) + 1

    def _observe(self, probing: bool = True) -> h.Snapshot:
        """Unless they are replayed, the steps before the disturbance go unprobed, to save time."""
        ahead = self._outcome.case.steps[self._number :]
        if self._attempt.plan.pinned and not self._attempt.plan.replay:
            probing = probing and not any(step is self._disturbed for step in ahead)
        return self._when_up(partial(super()._observe, probing))

    def _play(self, step: s.Step) -> None:
        outcome, until = self._outcome, self._attempt.plan.until
        if 0 < until < self._number and any(each.step == until for each in outcome.violations):
            raise _Ended
        session = self._session
        began, end, written = session.clock.now(), session.numbering.end, len(session.numbering)
        try:
            self._begin(step)
        except CutShort as cut:
            if isinstance(step, s.Append):  # Its first batches may have been acknowledged.
                step = replace(step, entries=step.entries[len(session.numbering) - written :])
            record_unfinished(session, step, cut, session.since(began), self._attempt.plan.known)
            self._resume(step, cut, end)
        if step is outcome.case.steps[-1] and self._log.may_fail:
            self._observe()
            self._recover(CutShort())  # Only that shows what has really been stored.

    def _begin(self, step: s.Step) -> None:
        if isinstance(step, s.Interrupt):
            self._interrupt(step)
        elif isinstance(step, s.Fetch):
            with self._reading("a read"):
                self._fetch(step)
        elif isinstance(step, s.Recover):
            self._recover(self._crash_idle(step))
            self._session.clock.played(step)
        else:
            super()._play(step)

    def _interrupt(self, step: s.Interrupt) -> None:
        plan = self._attempt.plan
        pinned = plan.pinned if isinstance(plan.pinned, s.Interrupt) else None
        at = pinned.at if pinned else None
        self._disturber = disturber = Disturber(self._log, self._attempt, step.by, self._number)
        if isinstance(step.step, s.Recover):
            self._next_recovery = at or "each"
        else:
            self._next_recovery = pinned.recovery if pinned else None
            self._log.disturb_next(REQUESTS[type(step.step)], partial(disturber.disturb, at))
        self._play(step.step)
        self._log.leave_alone()
        if self._next_recovery and self._log.may_fail:  # The log has acknowledged the step.
            self._recover(CutShort())
        self._next_recovery = None

    def _resume(self, step: s.Step, cut: CutShort, end_before: int) -> None:
        """Does the step again, as a client would, unless it has taken effect."""
        session = self._session
        if cut.down or self._next_recovery or self._attempt.plan.kills_at_once:
            self._recover(cut)
        written = len(session.numbering)
        if isinstance(step, s.EndTxn) and step.txn in session.open_txns:
            ask = partial(transactions.ended_as, session, self._judge, step, end_before)
            self._derailed |= self._when_up(ask) == (not step.commit)
        start = self._observe().shape.start
        is_done = isinstance(step, s.Advance)
        if isinstance(step, s.Append):
            step = replace(step, entries=step.entries[len(session.numbering) - written :])
            is_done = not step.entries
        elif cut.request == "delete_records" and not self._log.may_fail:
            is_done = start >= cut.arguments[0]
        if is_done:
            session.clock.played(step)
        else:
            self._attempt.went_on |= self._log.may_fail
            self._play(step)

    def _when_up(self, ask: Callable[[], T]) -> T:
        """After a file call has failed, the log may refuse everything until it has recovered."""
        try:
            return ask()
        except CutShort as cut:
            self._recover(cut)
            return ask()

    def _crash_idle(self, step: s.Recover) -> CutShort:
        attempt, plan = self._attempt, self._attempt.plan
        if not step.power:
            return CutShort()
        states = losses(self._kill_idle())
        attempt.idle_answers = attempt.idle_answers or list(self._log.answers)
        attempt.idle_losses = max(attempt.idle_losses, 0 if step.loss else len(states))
        # The steps up to an interrupted one are as in the undisturbed play, and may be replayed.
        chosen = step.loss or plan.idle_loss or int(bool(plan.pinned and attempt.faults))
        loss = states[min(chosen, len(states)) - 1]
        if chosen:
            what = f"power failed at step {self._number}; {loss.words}"
            attempt.faults.append(Fault(what, (), 0, loss.image.listing(), step=self._number))
        return CutShort(Disk.holding(loss.image), power=True)

    def _kill_idle(self) -> Disk:
        return self._log.answer(partial(self._log.log.look, kill=self._attempt.plan.real))

    def _recover(self, cut: CutShort) -> None:
        session, began, power = self._session, self._session.clock.now(), cut.power
        if not cut.left:
            self._attempt.recoveries.setdefault(self._number, len(self._outcome.violations))
        while again := self._try_to_recover(cut.left or self._kill_idle()):
            cut, power = again, power or again.power
        session.honoured.add("folder")
        session.record(h.Crashed(session.since(began)))
        self._snapshot, self._restarted = None, True
        if power:
            self._judge_events()
            record_power_loss(session, self._judge.ledger, began)
            self._judge_events()

    def _try_to_recover(self, left: Disk) -> CutShort | None:
        """Returns what cut the recovery short, if something did."""
        log, config, now = self._log, self._session.config, self._session.clock.now().latest
        point, self._next_recovery, log.may_fail = self._next_recovery, None, False
        steps = self._outcome.case.steps
        log.log.follow_syncs(cuts_power(steps[self._number - bool(point) :]) or self._repeats)
        if not self._attempt.plan.real:
            self._attempt.first_copy = self._attempt.first_copy or self._number
        folder = log.load(left, config, now)
        if point and self._disturber:
            at = point if isinstance(point, s.Point) else None
            log.disturb_next(["recover"], partial(self._disturber.disturb, at))
        try:
            log.recover(folder, config, now)
        except CutShort as cut:
            return cut
        except TargetDied as death:
            said = f" It said: {death.stderr.splitlines()[-1]}" if death.stderr else ""
            self._give_up("exit", f"{death}.{said}")
        except Refused as refusal:
            if refusal.code == "unsupported":
                raise
            self._give_up(refusal.code, f"it answered {refusal}")
        return None

    @property
    def _repeats(self) -> bool:
        """Whether the step that is being played is a repeat that may yet cut the power."""
        step = self._outcome.case.steps[self._number - 1]
        return isinstance(step, s.Repeat) and cuts_power([step])

    def _give_up(self, code: str, reason: str) -> None:
        cause = Cause.of("recovery-refused", code=code)
        self._report(Violation.of(cause, f"the log should recover, but {reason}"))
        raise _Ended

    @contextmanager
    def _reading(self, what: str) -> Iterator[None]:
        """Reports a refusal here, or it would pass for that of a request which is held."""
        try:
            yield
        except Refused as refusal:
            if refusal.code == "unsupported":
                raise
            message = f"{what} should succeed while the log changes, but it answered {refusal}"
            self._report(Violation.of(Cause.of("call-refused", code=refusal.code), message))

    def _fetch(self, step: s.Fetch, whole: bool = True, stable: int | None = None) -> None:
        """Records from `stable` on may become readable late."""
        session, reader = self._session, self._session.reader
        self._snapshot = None
        offset = session.numbering.to_log(step.offset)
        for _ in range(len(reader.written) + 2):
            began, end = session.clock.now(), session.numbering.end
            unstable = reader.unstable if step.committed else None
            end = min(each for each in (end, unstable, stable) if each is not None)
            page = reader.page(offset, step.committed)
            session.record(h.OverlappingRead(session.since(began), page, end))
            if not (whole and page.records):
                break
            offset = max(offset, *map(h.OFFSET, page.records)) + 1
        session.clock.played(step)
