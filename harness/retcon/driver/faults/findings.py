"""What the disturbed plays of a case show that its undisturbed play does not."""

from dataclasses import replace

from retcon.driver.faults.attempt import Attempt
from retcon.driver.needs import disturbed_step
from retcon.driver.options import Options
from retcon.driver.outcome import Fault, Outcome, is_disturbed
from retcon.faults.recording import Recording
from retcon_props import steps as s
from retcon_props.causes import Cause, Violation

WORDS: dict[type[s.Step], str] = {
    s.Append: "append",
    s.EndTxn: "end-txn",
    s.Roll: "roll",
    s.Clean: "clean",
    s.Retain: "retain",
    s.DeleteRecords: "delete-records",
    s.Copy: "copy",
    s.Flush: "flush",
    s.Restart: "restart",
    s.Recover: "recovery",
    s.Fetch: "read",
}
IN_CAUSES = {"kill": "crash", "power": "power-loss", "error": "error", "full-disk": "full-disk"}
IN_SUMMARIES = {
    "kill": "killed",
    "power": "power failed",
    "error": "a file call failed",
    "full-disk": "the disk filled",
}
HABITS = ("below-start-accepted",)
"""A log that breaks these always does, and a kill that moves the start only brings it to light."""
MAX_LISTED = 12


class Findings:
    """The outcome has each cause once, with the play that showed it."""

    def __init__(self, plain: Outcome, survey: Attempt, options: Options) -> None:
        self._plain = plain
        self._survey = survey
        self._step = disturbed_step(plain.case)
        self._not_offered = options.not_offered
        # A design choice is no consequence of a kill, and nothing follows from it.
        chosen = (cause.split("/") for cause in options.by_design if not is_disturbed(cause))
        self._habits = {*HABITS, *(rule for parts in chosen for rule in parts[1:2])}
        self._usual = {_kind(violation.cause) for violation in plain.violations}
        self._plays: dict[Cause, Outcome] = {}
        self._ending: Outcome | None = None
        self._ways: set[str] = set()

    def news(self, attempt: Attempt, outcome: Outcome) -> Violation | None:
        """The first thing that went wrong in the play, unless another has shown its cause."""
        first = next(iter(self._unusual(outcome)), None)
        if not (first and (faults := _before(first.step, attempt))):
            return None if attempt.plan.pinned or attempt.plan.idle_loss else first
        cause = first.cause._replace(record="", step=self._circumstance(attempt, faults))
        known = [each for each in self._plays if _kind(each) == _kind(cause)]
        # A later disturbance is not blamed for what an earlier one does alone.
        if cause in known or (known and cause.step.endswith("-recovery")):
            return None
        if len(faults) > 1 and cause._replace(step="power-loss") in known:
            return None
        return first._replace(cause=cause)

    def add(self, attempt: Attempt, outcome: Outcome) -> bool:
        """Returns whether the log is fit for more plays."""
        self._plain.exercised |= outcome.exercised
        self._plain.honoured |= outcome.honoured
        if attempt.faults:
            self._ways.add(_pin(attempt))
        if first := self.news(attempt, outcome):
            # All that goes wrong in one play is filed under the first thing that does.
            faults = _before(first.step, attempt)
            before = outcome.violations.index(self._unusual(outcome)[0])
            recovered = attempt.recoveries.get(first.step, before + 1) <= before
            later = f". Later, at step {first.step}, the log had to recover" * recovered
            message = f"{_story(faults)}{later}. Then {first.message.rstrip('.')}."
            violations = [
                first._replace(message=message + _details(faults, attempt), follows=False),
                *(v._replace(cause=first.cause, follows=True) for v in self._unusual(outcome)[1:]),
            ]
            shown = _main(faults)._replace(pin=_pin(attempt))
            self._plays[first.cause] = replace(outcome, violations=violations, fault=shown)
        if outcome.verdict in ("error", "unsupported", "inconclusive"):
            if (faults := attempt.faults) and outcome.verdict != "unsupported":
                outcome.reason += f"; before that, {_story(faults)}.{_details(faults, attempt)}"
                outcome.fault = _main(faults)._replace(pin=_pin(attempt))
            self._ending = outcome
        return self._ending is None

    def outcome(self) -> Outcome:
        """Its frames are those of the first play that went wrong."""
        plain, ending = self._plain, self._ending
        shown, *others = self._plays.values() or [plain]
        violations = [] if shown is plain else list(shown.violations)
        # The offsets of other plays would mark the wrong records in this one's picture.
        violations += (v._replace(offsets=()) for other in others for v in other.violations)
        violations = sorted([*violations, *plain.violations], key=lambda each: each.step)
        plays = {violation.cause.id: plain for violation in plain.violations}
        plays |= {cause.id: play for cause, play in self._plays.items()}
        result = replace(
            shown,
            verdict="fail" if violations else plain.verdict,
            reason="",
            violations=violations,
            differences=plain.differences,
            exercised=plain.exercised,
            honoured=plain.honoured,
            seen=plain.seen,
            plays=plays if self._plays else {},
        )
        if ending and (ending.verdict == "error" or not violations):
            shown = result if self._plays else replace(ending, violations=violations)
            return replace(
                shown, verdict=ending.verdict, reason=ending.reason, stderr=ending.stderr
            )
        if not violations and (reason := self._why_untested()):
            result.verdict, result.reason = "unsupported", reason
        elif self._step and result.fault is None:
            how = IN_SUMMARIES[self._step.by] if isinstance(self._step, s.Interrupt) else "held"
            count = f"{len(self._ways)} way{'s' * (len(self._ways) != 1)}"
            number = next(n for n, each in enumerate(plain.case.steps, 1) if each is self._step)
            calls = tuple(map(str, self._survey.calls))
            result.fault = Fault(f"{how} in {count}", calls, None, step=number)
        return result

    def _why_untested(self) -> str:
        if not self._step:
            return ""
        for observed in self._survey.observed:
            if isinstance(observed, Recording) and (reason := observed.unseen_stores()):
                return reason
        if any(pin.startswith("call") for pin in self._ways):
            return ""
        word = WORDS[type(self._step.inner()[0])].replace("end-txn", "commit or abort")
        if isinstance(self._step, s.Overlap):
            return f"its {word} makes no file call at which to hold it"
        which = "needs space" if self._step.by == "full-disk" else "could fail"
        return f"its {word} makes no file call that {which}"

    def _unusual(self, outcome: Outcome) -> list[Violation]:
        return [
            violation
            for violation in outcome.violations
            if _kind(violation.cause) not in self._usual
            and violation.cause.guarantee not in self._not_offered
            and violation.cause.rule not in self._habits
        ]

    def _circumstance(self, attempt: Attempt, faults: list[Fault]) -> str:
        """Such as `crash-in-clean`."""
        step = attempt.plan.pinned
        if not step or not any(fault.call for fault in faults):
            return "power-loss"
        word = WORDS[type(step.inner()[0])]
        if isinstance(step, s.Overlap):
            return f"overlap-of-{word}"
        return (
            f"{IN_CAUSES[step.by]}-in-{'recovery' if isinstance(step.recovery, s.Point) else word}"
        )


def _kind(cause: Cause) -> Cause:
    return cause._replace(record="", step="")


def _before(step: int, attempt: Attempt) -> list[Fault]:
    return [fault for fault in attempt.faults if fault.step <= step]


def _main(faults: list[Fault]) -> Fault:
    """That of the disturbed step, or else the last."""
    return next((fault for fault in faults if fault.call), faults[-1])


def _story(faults: list[Fault]) -> str:
    return ". Later, ".join(fault.what for fault in faults)


def _pin(attempt: Attempt) -> str:
    step = attempt.plan.pinned
    if isinstance(step, s.Overlap):
        return f"call: {step.call}"
    if not step:
        return f"loss: {attempt.plan.idle_loss}" if attempt.plan.idle_loss else ""
    again = f", recovery: {{{step.recovery}}}" if isinstance(step.recovery, s.Point) else ""
    return f"{step.at}{again}"


def _details(faults: list[Fault], attempt: Attempt) -> str:
    files = [f"{name} ({size} B)" for name, size in faults[-1].files]
    if len(files) > MAX_LISTED:
        files[MAX_LISTED:] = [f"and {len(files) - MAX_LISTED} more"]
    is_error = getattr(attempt.plan.pinned, "by", "") in ("error", "full-disk")
    where = "the step" if attempt.plan.pinned else "each `recover: power`"
    hint = f" To play only this, give {where} `{pin}`." if (pin := _pin(attempt)) else ""
    when = (
        " after the loss of power"
        if not faults[-1].call
        else " when the failing request had ended" * is_error
    )
    return f" The folder held {', '.join(files) or 'no file'}{when}.{hint}"
