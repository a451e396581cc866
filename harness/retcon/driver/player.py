"""Plays a case's steps in turn on a log that is open, and has the judge follow."""

import math
from collections.abc import Callable
from itertools import groupby
from typing import TYPE_CHECKING

from retcon.driver import refusals
from retcon.driver.confirming import misread
from retcon.driver.expectations import GONE_TOO_SOON, LINGERING, CheckResult
from retcon.driver.options import Options
from retcon.driver.outcome import CaseEnded, Frame, Outcome
from retcon.driver.perform import perform
from retcon.driver.reading import MAX_ATTEMPTS, NEVER_STILL, describe
from retcon.driver.session import Session
from retcon.driver.settle.driven import DrivenSettler
from retcon.driver.settle.feeder import Feeder
from retcon.errors import Inconclusive, Refused
from retcon.log import NO_SEGMENTS
from retcon_props import history as h
from retcon_props import steps as s
from retcon_props.causes import Violation
from retcon_props.judge.judge import Judge

if TYPE_CHECKING:
    from retcon.driver.settle.background import BackgroundSettler

MAX_MESSAGES = 5
"""For one guarantee and cause at one step. The last speaks for the rest."""
UNJUDGED_SECONDS = 5.0
"""For how long a case that can no longer pass is played on, to see whether it fails."""
_JUDGED_AT_ONCE = frozenset({s.Lookup, s.Probe, s.Retry, s.Recreate})
"""Even inside a repeat."""

MakePlayer = Callable[[Outcome, Session, Options], "Player"]


class Player:
    def __init__(self, outcome: Outcome, session: Session, options: Options) -> None:
        self._outcome = outcome
        self._session = session
        self._options = options
        self._judge = judge = Judge(session.opened)
        self._feeder = Feeder(session)
        self._background = self._background_settler() if session.background else None
        self._line = 0
        self._snapshot: h.Snapshot | None = None
        """The latest, until the log is next asked to do something."""
        self._restarted = False
        self._derailed = False
        """The log has not done what the case says, so its later checks mean nothing."""
        self._unjudged: str | None = None
        """Why a check that did not hold says nothing of this log. The case is played on."""
        self._said: set[tuple[int, str]] = set()
        outcome.exercised, outcome.filler = judge.exercised, session.filler
        outcome.numbering, outcome.recording = session.numbering, session.recording
        outcome.honoured, outcome.declined = session.honoured, session.declined

    def _background_settler(self) -> "BackgroundSettler":
        from retcon.driver.settle.background import BackgroundSettler  # Most runs never need it.

        options = self._options
        return BackgroundSettler(
            self._session,
            self._judge,
            self._feeder,
            lambda: self._observe(probing=False),
            options.deadline,
            options.not_offered,
            options.paces,
            self._outcome.case.id,
        )

    def run(self) -> None:
        session, recording = self._session, self._session.recording
        give_up = math.inf
        for step in self._outcome.case.steps:
            if self._why_unjudged:
                now = session.timer.monotonic()
                if now > (give_up := min(give_up, now + UNJUDGED_SECONDS)):
                    break
            first_event = len(recording.events)
            for single in step.steps if type(step) is s.Repeat else (step,):
                self._line = single.line
                self._play(single)
            self._line = step.line
            # A check has read since, and reading could remove. A wait has not probed.
            if self._snapshot is None or type(step) is s.Check or session.background:
                self._observe()
            session.inspect("after")
            self._outcome.inspections_cut = session.inspections_cut
            events = recording.events[first_event:]
            self._outcome.frames.append(Frame(step, recording.last, events, session.inspections))
            session.inspections = []
        if why := self._why_unjudged:
            raise Refused("unsupported", why)

    @property
    def _why_unjudged(self) -> str | None:
        return self._unjudged or (self._background.unjudged if self._background else None)

    def _play(self, step: s.Step) -> None:
        session = self._session
        if type(step) is s.Check:
            self._check(step)
            return
        if session.background and type(step) is s.Restart and self._snapshot is None:
            self._observe()  # Inside a repeat, so that what the restart undoes has been seen.
        self._snapshot = None
        answers: list[Refused] = []
        if type(step) is s.Settle:
            # To keep this one would make a cycle, and leave each history to the garbage collector.
            settler = self._background or DrivenSettler(
                session, self._judge, self._feeder, self._observe
            )
            session.record(settler.settle(step.force))
            self._judge_events()
        elif type(step) is s.Roll and "roll" not in session.log.capabilities:
            self._feeder.roll()
        else:
            answers = perform(session, step)
        self._restarted |= type(step) is s.Restart
        if type(step) in _JUDGED_AT_ONCE:
            self._follow_up(step)
        if self._background and isinstance(step, s.Clean | s.Retain | s.Copy):
            self._background.wait_for_worker()
        session.clock.played(step)
        if (answers or step.error) and not self._derailed:
            self._check_answers(step, answers)

    def _follow_up(self, step: s.Step) -> None:
        outcome, session = self._outcome, self._session
        self._observe()
        if isinstance(step, s.Retry):  # A second copy shifts the offsets that checks name.
            self._derailed |= any(each.cause.rule == "retry-stored" for each in outcome.violations)
        elif isinstance(step, s.Recreate):
            outcome.numbering, outcome.filler = session.numbering, session.filler

    def _check_answers(self, step: s.Step, answers: list[Refused]) -> None:
        session = self._session
        if violation := refusals.disagreement(step, answers):
            self._derailed = True
            if violation.restates:  # The guarantee must speak first, to be named as the cause.
                self._observe()
            written = len(session.numbering)
            lawful = refusals.is_a_mere_difference(step, answers, session.config, written)
            self._report_check(violation, exact=lawful)

    def _check(self, check: s.Check) -> None:
        session = self._session
        if self._derailed or (check.exact and session.background):
            session.clock.played(check)
            return
        result = self._read_for(check)
        if self._background and self._awaited(result) and not self._skips_ahead(check):
            self._background.await_removal(check, lambda: self._awaited(self._read_for(check)))
            result = self._read_for(check)
        session.clock.played(check)
        self._outcome.seen.append((check, result.seen))
        for violation in result.violations():
            lingering = violation.cause.rule in LINGERING
            if why := self._why_inapplicable(violation):
                self._unjudged = self._unjudged or why
                continue
            if excuse := self._feeder.excuse(check, lingering):
                raise Refused("unsupported", excuse)
            self._report_check(violation, check.exact)

    def _why_inapplicable(self, violation: Violation) -> str | None:
        """What a check counts on that the log lacks. The guarantees judge every removal anyway."""
        if violation.cause.rule in LINGERING:
            return self._why_unjudged or self._feeder.why_a_record_may_stay()
        if violation.cause.rule in GONE_TOO_SOON and not self._session.log.has_segments:
            return NO_SEGMENTS
        return None

    def _read_for(self, check: s.Check) -> CheckResult:
        session = self._session
        if not session.background:
            return CheckResult(check, session, (self._snapshot or self._observe()).shape)
        for _ in range(MAX_ATTEMPTS):  # Retention may overtake the read.
            shape = self._observe(probing=False).shape
            result = CheckResult(check, session, shape)
            if describe(session.log).start == shape.start:
                return result
        raise Inconclusive(NEVER_STILL)

    def _awaited(self, result: CheckResult) -> str | None:
        """What a background log may yet put right, if nothing else is wrong."""
        violations = result.violations()
        if violations and all(map(self._worth_waiting_for, violations)):
            return violations[0].message
        return None

    def _skips_ahead(self, check: s.Check) -> bool:
        """The check reads from below the start and is not refused, which no removal will mend."""
        session = self._session
        if check.read_from is None:
            return False
        offset = session.numbering.to_log(check.read_from)
        below = offset < describe(session.log).start
        return below and session.reader.page(offset, False).out_of_range is None

    def _worth_waiting_for(self, violation: Violation) -> bool:
        explained = self._judge.root_causes.explains(violation.offsets)
        return violation.cause.rule in LINGERING and not explained

    def _observe(self, probing: bool = True) -> h.Snapshot:
        self._snapshot = self._session.observe(self._restarted, probing)
        self._outcome.last_snapshot = self._snapshot
        self._restarted &= not probing
        self._judge_events()
        return self._snapshot

    def _judge_events(self) -> None:
        found = self._judge.follow(self._session.take_events())
        while landed := self._judge.landed:
            self._session.count(landed.pop(0))
        if not found:
            return
        session, writes = self._session, self._judge.ledger.by_offset
        if self._background and (
            fault := misread(found, session.recording.last, writes, session.reader, session.timer)
        ):
            raise CaseEnded(fault)
        stall = next((each for each in found if each.cause.rule == "read-stalls"), None)
        found = [each for each in found if each.cause.rule != "read-stalls"]
        for _, group in groupby(found, lambda each: (each.guarantee, each.cause)):
            alike = list(group)
            for violation in alike[: MAX_MESSAGES - 1]:
                self._report(violation)
            if rest := alike[MAX_MESSAGES - 1 :]:
                more = f" The same goes for {len(rest) - 1} more." if len(rest) > 1 else ""
                offsets = tuple(offset for violation in rest for offset in violation.offsets)
                self._report(rest[0]._replace(message=rest[0].message + more, offsets=offsets))
        if stall:
            raise CaseEnded(stall)
        if self._background and not all(map(self._options.is_declared, found)):
            self._background.note_failure()

    def _report_check(self, violation: Violation, exact: bool) -> None:
        if exact:
            cause = violation.cause._replace(guarantee="exact")
            self._report(violation._replace(guarantee="exact", cause=cause))
        else:
            placed = violation._replace(step=len(self._outcome.frames) + 1)
            self._report(self._judge.root_causes.file_check(placed, self._outcome.violations))

    def _report(self, violation: Violation) -> None:
        outcome = self._outcome
        number = len(outcome.frames) + 1
        said = (number, violation.guarantee + violation.message)
        if said not in self._said:  # A repeat says each thing once.
            self._said.add(said)
            found = outcome.differences if violation.guarantee == "exact" else outcome.violations
            found.append(violation._replace(step=number, line=self._line, related=()))
