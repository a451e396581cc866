"""Plays the steps that kill a log or overlap its requests."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, cast

from retcon.driver.faults.attempt import Attempt
from retcon.driver.faults.replaying_log import Killed, ReplayingLog
from retcon.driver.options import Options
from retcon.driver.outcome import Fault, Outcome
from retcon.driver.player import Player
from retcon.driver.reading import describe
from retcon.driver.session import Session
from retcon.errors import Refused
from retcon.faults.images import Image
from retcon.faults.kills import Recording
from retcon.faults.supervised import Supervised
from retcon_props import history as h
from retcon_props import steps as s
from retcon_props.causes import Cause, Violation


class _NotRecovered(Exception):
    """There is no log on which to go on."""


class FaultPlayer(Player):
    def __init__(
        self, outcome: Outcome, session: Session, options: Options, attempt: Attempt
    ) -> None:
        super().__init__(outcome, session, options)
        self._attempt = attempt
        self._replaying = cast(ReplayingLog, session.log)
        self._log = cast(Supervised, session.log)
        self._acknowledged_end: int | None = None
        """While an append is held, the end before it. Later offsets may become readable late."""

    def run(self) -> None:
        with suppress(_NotRecovered):
            super().run()

    def _observe(self, probing: bool = True) -> h.Snapshot:
        """The steps that lead up to an overlap are sent for each call, so they go unprobed."""
        ahead = self._outcome.case.steps[len(self._outcome.frames) + 1 :]
        return super()._observe(probing and not any(isinstance(step, s.Overlap) for step in ahead))

    def _play(self, step: s.Step) -> None:
        if isinstance(step, s.Interrupt):
            self._interrupt(step.step)
        elif isinstance(step, s.Overlap):
            self._overlap(step)
        elif isinstance(step, s.Fetch):
            with self._reading("a read"):
                self._fetch(step, whole=True)
        elif isinstance(step, s.Recover):
            self._recover(self._log.record(lambda: None).image(s.Point(1)))
            self._session.clock.played(step)
        else:
            super()._play(step)

    def _interrupt(self, step: s.Step) -> None:
        session, attempt = self._session, self._attempt
        began, end = session.clock.now(), session.numbering.end
        self._replaying.record_next_change(self._note_recording)
        try:
            super()._play(step)
            return
        except Killed as killed:
            self._record_unfinished(step, killed.args, session.since(began))
        pinned = attempt.pinned
        assert isinstance(pinned, s.Interrupt) and pinned.at
        image = self._kill(pinned.at, "killed")
        if pinned.recovery:
            self._recover(image, recorded=True)
        if isinstance(pinned.recovery, s.Point):
            assert attempt.fault
            self._recover(
                self._kill(pinned.recovery, f"{attempt.fault.what}; and again in recovery,")
            )
        elif not pinned.recovery:
            self._recover(image)
        written = len(session.numbering)
        done = isinstance(step, s.EndTxn) and self._has_ended(step, end)
        self._observe()
        if done or (isinstance(step, s.Append) and len(session.numbering) > written):
            session.clock.played(step)
        else:
            super()._play(step)

    def _note_recording(self, recording: Recording) -> bool:
        attempt = self._attempt
        attempt.recording, attempt.calls = recording, recording.calls
        attempt.answers = list(self._replaying.answers)
        return attempt.pinned is not None

    def _record_unfinished(self, step: s.Step, arguments: tuple[Any, ...], at: h.Span) -> None:
        """What the request may have done. Only doing it again makes anything of that certain."""
        record = self._session.record
        match step:
            case s.Append():
                record(h.Unacknowledged(at, *arguments[:2]))
            case s.Roll() if self._attempt.recording:
                for filler in cast(list[h.Stored], self._attempt.recording.reply or []):
                    record(h.Unacknowledged(at, [h.Record(*filler[1:])], filler=True))
            case s.Clean():
                record(h.Cleaned(at, step.force))
            case s.Retain():
                record(h.Retained(at))
            case s.DeleteRecords():
                record(h.Trimmed(at, min(arguments[0], self._session.numbering.end)))

    def _kill(self, point: s.Point, how: str) -> Image:
        recording = self._attempt.recording
        assert recording
        point = recording.nearest(point)
        image, calls = recording.image(point), tuple(map(str, recording.calls))
        what = f"{how} {recording.describe(point)}"
        self._attempt.fault = Fault(what, calls, point.call, image.listing())
        return image

    def _recover(self, image: Image, recorded: bool = False) -> None:
        session = self._session
        began = session.clock.now()
        try:
            if recorded:
                self._note_recording(self._log.record_recovery(image, session.config, began.latest))
            else:
                self._log.recover_from(image, session.config, began.latest)
        except Refused as refusal:
            if refusal.code == "unsupported":
                raise
            cause = Cause.of("recovery-refused", code=refusal.code)
            self._report(Violation.of(cause, f"the log should recover, but it answered {refusal}"))
            raise _NotRecovered from None
        session.honoured.add("folder")
        session.record(h.Crashed(session.since(began)))
        self._snapshot, self._restarted = None, True

    def _has_ended(self, step: s.EndTxn, end_before: int) -> bool:
        """Asks the recovered log, and records the end. Recovery may abort a commit in doubt."""
        session, ledger = self._session, self._judge.ledger
        began, shape = session.clock.now(), describe(session.log)
        own = {write.offset for write in ledger.open_writes[step.txn]}
        read = session.reader.read(max(min(own), shape.start), committed=True)
        took_offset, shown = shape.end > end_before, set(map(h.OFFSET, read.records))
        # A committed read would show these if the transaction had ended, or else had committed.
        live = self._judge.leader.live if ledger.first_unstable() == min(own) else {}
        behind = any(write.committed for offset, write in live.items() if offset > min(own))
        inside = step.commit and not own.isdisjoint(live)
        if not shown and (behind or (inside and not took_offset)):
            return False
        if not (shown or took_offset):
            with suppress(Refused):  # It may have ended without a trace.
                session.log.end_txn(step.txn, step.commit)
            took_offset = describe(session.log).end > end_before
        commit = step.commit and not (inside and own.isdisjoint(shown))
        self._derailed |= commit != step.commit
        session.note_end(step.txn, commit, end_before if took_offset else None, began)
        return True

    def _overlap(self, step: s.Overlap) -> None:
        session, attempt, held = self._session, self._attempt, step.held
        call = attempt.pinned.call if isinstance(attempt.pinned, s.Overlap) else None
        waiting = list(step.steps)

        def play_others() -> None:
            count, calls = len(hold.calls), tuple(map(str, hold.calls))
            what = f"held before call {count}: {calls[-1]}"
            attempt.fault = Fault(what, calls, count, hold.listing())
            # Once a lock has made us let go, the rest would race, and a failure might not repeat.
            while waiting and hold.is_holding:
                self._play_meanwhile(waiting.pop(0))
            attempt.raced = not hold.is_holding

        if isinstance(held, s.Append | s.Roll):
            session.record(h.Concurrent(session.clock.now()))
        self._acknowledged_end = session.numbering.end if isinstance(held, s.Append) else None
        hold = self._log.overlap_next(call, play_others)
        if isinstance(held, s.Fetch):
            with self._reading("the read"):
                self._fetch(held, whole=False)
        else:
            super()._play(held)
        session.honoured.add("overlap")
        attempt.calls, self._acknowledged_end = hold.calls, None
        for other in waiting:
            self._play(other)

    def _play_meanwhile(self, step: s.Step) -> None:
        self._play(step)
        if isinstance(step, s.DeleteRecords | s.Retain):
            with self._reading("`describe`"):
                start, end, _ = describe(self._session.log)
                self._session.record(h.OverlappingShape(self._session.clock.now(), start, end))

    @contextmanager
    def _reading(self, what: str) -> Iterator[None]:
        """Reports a refusal here, or it would pass for that of the request which is held."""
        try:
            yield
        except Refused as refusal:
            if refusal.code == "unsupported":
                raise
            message = f"{what} should succeed while the log changes, but it answered {refusal}"
            self._report(Violation.of(Cause.of("call-refused", code=refusal.code), message))

    def _fetch(self, step: s.Fetch, whole: bool) -> None:
        session, reader = self._session, self._session.reader
        self._snapshot = None
        offset = session.numbering.to_log(step.offset)
        for _ in range(len(reader.written) + 2):
            began, end = session.clock.now(), session.numbering.end
            unstable = reader.unstable if step.committed else None
            end = min(each for each in (end, unstable, self._acknowledged_end) if each is not None)
            page = reader.page(offset, step.committed)
            session.record(h.OverlappingRead(session.since(began), page, end))
            if not (whole and page.records):
                break
            offset = max(offset, *map(h.OFFSET, page.records)) + 1
        session.clock.played(step)
