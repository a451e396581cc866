"""What a log's authors accept: guarantees that it does not offer, causes, and failing cases."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from retcon.driver.options import Options
from retcon.driver.outcome import is_disturbed
from retcon.results.assessment import is_bad
from retcon.results.causes import cause_id, error_kind, group, stale_causes
from retcon.results.schema import Cause, ListedCause, Result, Run, Violation
from retcon.results.writing import KAFKAS_BUG
from retcon_props.promises import PROMISES

_OUR_REASON = re.compile(r"(the target (died|exited|closed) .*during|(no|bad) reply to) `\w+`")


class KnownCase(NamedTuple):
    verdict: str
    guarantees: frozenset[str]
    reason: str
    error: str = ""
    """Which error is known, as `error_of` words it."""
    intermittent: bool = False
    """The case may pass too, so the entry is never stale."""

    def is_other_error(self, result: Result) -> bool:
        if self.error:
            return self.error != error_of(result)
        # An entry without `error` may still have the reason that retcon wrote for it.
        written = _OUR_REASON.match(self.reason)
        return bool(written and not result.reason.startswith(written[0]))


def error_of(result: Result) -> str:
    return f"step {result.step}: {error_kind(result)}"


@dataclass(frozen=True)
class Baseline:
    not_offered: Mapping[str, str] = field(default_factory=dict)
    known: Mapping[str, KnownCase] = field(default_factory=dict)
    causes: Mapping[str, ListedCause] = field(default_factory=dict)
    text: str = ""
    """The file that it was read from, whose comments a rewrite keeps."""
    like_kafka: bool = False
    """It also accepts whatever `ref:kafka` gets wrong in the same case."""

    def __or__(self, other: "Baseline") -> "Baseline":
        """Accepts what either does. The other's entries win, and its text is kept."""
        return Baseline(
            {**self.not_offered, **other.not_offered},
            {**self.known, **other.known},
            {**self.causes, **other.causes},
            other.text,
            self.like_kafka or other.like_kafka,
        )

    def __sub__(self, other: "Baseline") -> "Baseline":
        """Without the entries that came from the other."""
        return replace(
            self,
            like_kafka=False,
            known={n: entry for n, entry in self.known.items() if entry != other.known.get(n)},
            causes={n: entry for n, entry in self.causes.items() if entry != other.causes.get(n)},
        )

    def options(self, deadline: float, inspect: int = 0) -> Options:
        """How to play cases on a log with this baseline."""
        by_design = frozenset(name for name, cause in self.causes.items() if cause.kind == "design")
        not_offered = frozenset(self.not_offered)
        return Options(
            deadline, not_offered, inspect, by_design=by_design, like_kafka=self.like_kafka
        )

    def apply(self, result: Result) -> None:
        """Marks what is accepted in the result, and its entry if that no longer holds."""
        self._waive_not_offered(result)
        for violation in result.violations:
            if violation.waiver in ("", KAFKAS_BUG) and (
                listed := self.causes.get(cause_id(violation))
            ):
                violation.waiver, violation.known_bug = listed.reason, listed.kind == "bug"
        if result.verdict == "fail" and all(violation.waiver for violation in result.violations):
            result.waiver = " ".join(dict.fromkeys(v.waiver for v in result.violations))
        if entry := self.known.get(result.id):
            _apply_entry(entry, result)
        is_bug = result.verdict == "error" or any(v.known_bug for v in result.violations)
        result.known_bug = bool(result.waiver) and is_bug

    def _waive_not_offered(self, result: Result) -> None:
        """Waives the violations of those guarantees, and each `expect` that follows from one."""
        declared = [v for v in result.violations if v.guarantee in self.not_offered]
        at_step = {v.step: self.not_offered[v.guarantee] for v in declared}
        of_cause = {v.cause: self.not_offered[v.guarantee] for v in declared if not v.follows}
        excused: dict[int, str] = {}
        for violation in result.violations if declared else ():
            offsets = violation.offsets
            if reason := self.not_offered.get(violation.guarantee):
                violation.waiver = reason
                excused |= dict.fromkeys(offsets, reason)
            elif violation.guarantee != "expect" or is_disturbed(violation.cause):
                continue
            elif violation.follows and violation.cause in of_cause:
                violation.waiver = of_cause[violation.cause]
            elif violation.restates or violation.cause.startswith("expect/step-"):
                if any(v.guarantee == violation.restates for v in declared):
                    violation.waiver = self.not_offered[violation.restates]
            elif offsets and set(offsets) <= excused.keys():
                violation.waiver = excused[offsets[0]]
            elif not offsets and violation.step in at_step:
                violation.waiver = at_step[violation.step]

    def updated(self, run: Run) -> "Baseline":
        """One that accepts this run. Reasons stay, and so do entries that the run did not test.

        What has no specific cause is listed by its case.
        """
        stale = stale_causes(run)
        causes = {name: listed for name, listed in self.causes.items() if name not in stale}
        unlisted = [result for result in run.results if not self._still_listed(result)]
        for cause in (each for each in group(unlisted) if each.reason != KAFKAS_BUG):
            if _is_specific(cause) and cause.guarantee not in self.not_offered:
                causes.setdefault(cause.id, ListedCause("bug", cause.summary, cause.cases[0]))
        known = dict(self.known)
        for result in run.results:
            if result.waiver and not result.stale:
                continue
            old = known.pop(result.id, None)
            left = [v for v in result.violations if self._needs_entry(v, causes)]
            if is_bad(result.verdict, run.strict) and (left or result.verdict != "fail"):
                reason = result.reason.strip() or (left or result.differences)[0].message
                known[result.id] = KnownCase(
                    result.verdict,
                    frozenset(violation.guarantee for violation in left),
                    old.reason if old and old.verdict == result.verdict else reason,
                    error_of(result) if result.verdict == "error" else "",
                )
        for result in run.results:
            if result.verdict == "error" and (entry := known.get(result.id)):
                known[result.id] = entry._replace(error=error_of(result))
        return replace(self, known=known, causes=causes)

    def _still_listed(self, result: Result) -> bool:
        """A case that has an entry of its own keeps it, with the reason that its author gave."""
        return result.id in self.known and self.known[result.id].verdict == result.verdict

    def _needs_entry(self, violation: Violation, causes: Mapping[str, ListedCause]) -> bool:
        by_design = violation.waiver and not violation.known_bug
        is_listed = violation.waiver == KAFKAS_BUG or cause_id(violation) in causes
        return not (by_design or is_listed)


def _is_specific(cause: Cause) -> bool:
    """A crash or an unexplained `expect` says too little to be accepted in every case.

    A wrong refusal, or the lack of one, names its step and error code.
    """
    return cause.guarantee in PROMISES or (cause.guarantee == "expect" and "/as-" in cause.id)


def _apply_entry(entry: KnownCase, result: Result) -> None:
    for violation in result.violations:
        if violation.waiver in ("", KAFKAS_BUG) and violation.guarantee in entry.guarantees:
            violation.waiver, violation.known_bug = entry.reason, True
    mended = entry.guarantees - {violation.guarantee for violation in result.violations}
    if "latest-survives" in entry.guarantees:
        # The first release also blamed retention for a record that compaction had lost.
        mended -= {"retention-respected"}
    if entry.intermittent:
        if result.verdict == entry.verdict and all(v.waiver for v in result.violations):
            result.waiver = entry.reason
    elif result.verdict != entry.verdict:
        result.stale = f"the baseline expects {entry.verdict}, but the verdict is {result.verdict}"
    elif result.verdict == "error" and entry.is_other_error(result):
        result.stale = f"the baseline expects another error ({entry.error or entry.reason})"
    elif mended:
        result.stale = f"the baseline expects {', '.join(sorted(mended))} to be broken"
    elif all(violation.waiver for violation in result.violations):
        result.waiver = entry.reason
