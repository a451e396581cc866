"""What the disturbed plays of a case show that its undisturbed play does not."""

from dataclasses import replace

from retcon.driver.faults.attempt import Attempt
from retcon.driver.options import Options
from retcon.driver.outcome import Fault, Outcome, is_disturbed
from retcon_props import steps as s
from retcon_props.causes import Cause, Violation

WORDS: dict[type[s.Step], str] = {
    s.Append: "append",
    s.EndTxn: "end-txn",
    s.Roll: "roll",
    s.Clean: "clean",
    s.Retain: "retain",
    s.DeleteRecords: "delete-records",
    s.Fetch: "read",
}
HABITS = ("below-start-accepted",)
"""A log that breaks these always does, and a kill that moves the start only brings it to light."""
MAX_LISTED = 12


class Findings:
    """The outcome has the frames of the first play that went wrong, and each cause once."""

    def __init__(
        self,
        plain: Outcome,
        step: s.Interrupt | s.Overlap,
        survey: Attempt,
        options: Options,
    ) -> None:
        self._plain = self._shown = plain
        self._step = step
        self._calls = tuple(map(str, survey.calls))
        self._not_offered = options.not_offered
        # A design choice is no consequence of a kill, and nothing follows from it.
        chosen = (cause.split("/") for cause in options.by_design if not is_disturbed(cause))
        self._habits = {*HABITS, *(rule for parts in chosen for rule in parts[1:2])}
        self._usual = {_kind(violation.cause) for violation in plain.violations}
        self._causes: set[Cause] = set()
        self._violations: list[Violation] = []
        self._ending: Outcome | None = None
        self._ways: set[str] = set()

    def add(self, attempt: Attempt, outcome: Outcome) -> bool:
        """Returns whether the log is fit for more plays."""
        self._plain.exercised |= outcome.exercised
        self._plain.honoured |= outcome.honoured
        fault = attempt.fault and self._completed(attempt.fault, attempt)
        if fault:
            self._ways.add(fault.pin)
        if fault and (new := self._new(outcome, fault, attempt)):
            if self._shown is self._plain:
                self._shown, outcome.fault = outcome, fault
            else:  # They are about records of another play than the one that is pictured.
                new = [violation._replace(offsets=()) for violation in new]
            self._violations += new
        if outcome.verdict in ("error", "unsupported", "inconclusive"):
            if fault and outcome.verdict != "unsupported":
                outcome.reason = f"{outcome.reason}; it had been {fault.what}.{_details(fault)}"
            self._ending, outcome.fault = outcome, fault
        return self._ending is None

    def outcome(self) -> Outcome:
        plain, ending = self._plain, self._ending
        violations = sorted([*self._violations, *plain.violations], key=lambda each: each.step)
        result = replace(
            self._shown,
            verdict="fail" if violations else plain.verdict,
            reason="",
            violations=violations,
            differences=plain.differences,
            exercised=plain.exercised,
            honoured=plain.honoured,
            seen=plain.seen,
        )
        if ending and (ending.verdict == "error" or not violations):
            shown = result if self._violations else replace(ending, violations=violations)
            return replace(
                shown, verdict=ending.verdict, reason=ending.reason, stderr=ending.stderr
            )
        if not (self._ways or violations):
            result.verdict = "unsupported"
            result.reason = f"its {self._word} makes no file call at which to hold it"
        elif result.fault is None:
            how = "killed" if isinstance(self._step, s.Interrupt) else "held"
            count = f"{len(self._ways)} way{'s' * (len(self._ways) != 1)}"
            result.fault = Fault(f"{how} in {count}", self._calls, None, [])
        return result

    @property
    def _word(self) -> str:
        step = self._step
        return WORDS[type(step.step if isinstance(step, s.Interrupt) else step.held)]

    def _completed(self, fault: Fault, attempt: Attempt) -> Fault:
        """A held request has not made all its calls, so the undisturbed play supplies the rest."""
        pinned = attempt.pinned
        if isinstance(pinned, s.Interrupt) and pinned.at:
            again = pinned.recovery if isinstance(pinned.recovery, s.Point) else None
            pin = str(pinned.at) + (f", recovery: {{{again}}}" if again else "")
            return fault._replace(pin=pin)
        calls = fault.calls + self._calls[len(fault.calls) :]
        what = fault.what.replace(":", f" of {len(calls)}:", 1)
        what += ", and let go when another step waited for it" * attempt.raced
        return fault._replace(what=what, calls=calls, pin=f"call: {fault.call}")

    def _new(self, outcome: Outcome, fault: Fault, attempt: Attempt) -> list[Violation]:
        """All that goes wrong in one play is filed under the first thing that does."""
        found = [
            violation
            for violation in outcome.violations
            if _kind(violation.cause) not in self._usual
            and violation.cause.guarantee not in self._not_offered
            and violation.cause.rule not in self._habits
        ]
        if not found:
            return []
        first, *rest = found
        how = "crash-in" if isinstance(self._step, s.Interrupt) else "overlap-of"
        twice = isinstance(getattr(attempt.pinned, "recovery", None), s.Point)
        cause = first.cause._replace(record="", step=f"{how}-{'recovery' if twice else self._word}")
        if cause in self._causes or (twice and _kind(cause) in map(_kind, self._causes)):
            return []
        self._causes.add(cause)
        message = f"{fault.what}. Then {first.message.rstrip('.')}.{_details(fault)}"
        return [
            first._replace(message=message, cause=cause, follows=False),
            *(violation._replace(cause=cause, follows=True) for violation in rest),
        ]


def _kind(cause: Cause) -> Cause:
    return cause._replace(step="")


def _details(fault: Fault) -> str:
    files = [f"{name} ({size} B)" for name, size in fault.files]
    if len(files) > MAX_LISTED:
        files[MAX_LISTED:] = [f"and {len(files) - MAX_LISTED} more"]
    listing = ", ".join(files) or "no file"
    return f" The folder held {listing}. To play only this, give the step `{fault.pin}`."
