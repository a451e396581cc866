"""What a log's authors accept: bugs, whole causes, cases, and guarantees that it does not offer."""

import math
import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from retcon.driver.options import Options
from retcon.driver.outcome import is_disturbed
from retcon.results.causes import cause_id, error_kind, first_of_each_cause, stale_entries
from retcon.results.schema import ListedBug, ListedCause, Result, Run
from retcon.results.writing import KAFKAS_BUG

SPARE_UNJUDGED = 0.02
"""The share of a real-time log's cases that a busier machine may leave without a verdict."""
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
    bugs: Mapping[str, ListedBug] = field(default_factory=dict)
    max_unjudged: int = 0
    """So many cases of a run may be `inconclusive`, whichever they are."""
    text: str = ""
    """The file that it was read from, whose comments a rewrite keeps."""
    like_kafka: bool = False
    """It also accepts whatever `ref:kafka` gets wrong in the same case."""
    sources: Mapping[str, str] = field(default_factory=dict, compare=False)
    """For each reason, the name of the baseline that gives it."""

    def __or__(self, other: "Baseline") -> "Baseline":
        """Accepts what either does. The other's entries win, and its text is kept."""
        return Baseline(
            {**self.not_offered, **other.not_offered},
            {**self.known, **other.known},
            {**self.causes, **other.causes},
            {**self.bugs, **other.bugs},
            max(self.max_unjudged, other.max_unjudged),
            other.text,
            self.like_kafka or other.like_kafka,
            {**self.sources, **other.sources},
        )

    def __sub__(self, other: "Baseline") -> "Baseline":
        """Without the entries that came from the other."""
        return replace(
            self,
            like_kafka=False,
            known={n: entry for n, entry in self.known.items() if entry != other.known.get(n)},
            causes={n: entry for n, entry in self.causes.items() if entry != other.causes.get(n)},
            bugs={n: entry for n, entry in self.bugs.items() if entry != other.bugs.get(n)},
        )

    def without(self, names: Collection[str]) -> "Baseline":
        return replace(
            self,
            causes={name: entry for name, entry in self.causes.items() if name not in names},
            bugs={name: entry for name, entry in self.bugs.items() if name not in names},
        )

    def options(self, deadline: float, inspect: int = 0) -> Options:
        """How to play cases on a log with this baseline."""
        by_design = {name for name, cause in self.causes.items() if cause.kind == "design"}
        for bug in self.bugs.values():
            by_design.update(symptom.cause for symptom in bug.symptoms if bug.kind == "design")
        return Options(
            deadline,
            frozenset(self.not_offered),
            inspect,
            by_design=frozenset(by_design),
            like_kafka=self.like_kafka,
            accepts=self._lists,
        )

    def _lists(self, cause: str, conditions: Collection[str]) -> bool:
        listed = (bug.covers(cause, conditions) for bug in self.bugs.values())
        return cause in self.causes or any(listed)

    def bug_for(self, result: Result, cause: str) -> str | None:
        """The name of the listed bug that accepts this cause in this result.

        Of several, the one that needs most is the likeliest.
        """
        conditions = result.conditions.get(cause)
        needs = {
            name: min(len(symptom.needs) for symptom in bug.symptoms)
            for name, bug in self.bugs.items()
            if bug.covers(cause, conditions) and not bug.spares(result.id)
        }
        return max(needs, key=needs.__getitem__, default=None)

    def apply(self, result: Result) -> None:
        """Marks what is accepted in the result, and its entry if that no longer holds."""
        self._waive_not_offered(result)
        listed = {cause: self._entry(result, cause) for cause in first_of_each_cause(result)}
        for violation in result.violations:
            if violation.waiver in ("", KAFKAS_BUG) and (entry := listed.get(cause_id(violation))):
                violation.waiver, violation.known_bug = entry.reason, entry.kind == "bug"
        if all(violation.waiver for violation in result.violations):
            if result.verdict == "fail":
                result.waiver = " ".join(dict.fromkeys(v.waiver for v in result.violations))
            for cause, entry in listed.items():
                if entry and cause.startswith("error"):
                    result.waiver = entry.reason
        if known := self.known.get(result.id):
            _apply_entry(known, result)
        is_bug = result.verdict == "error" or any(v.known_bug for v in result.violations)
        result.known_bug = bool(result.waiver) and is_bug

    def _entry(self, result: Result, cause: str) -> ListedCause | None:
        name = self.bug_for(result, cause)
        return self.bugs[name] if name else self.causes.get(cause)

    def allow_unjudged(self, results: Sequence[Result]) -> None:
        """Accepts the `inconclusive` cases, unless there are too many."""
        unjudged = [r for r in results if r.verdict == "inconclusive" and not r.waiver]
        if len(unjudged) <= self.max_unjudged:
            for result in unjudged:
                if all(violation.waiver for violation in result.violations):
                    result.waiver = f"Up to {self.max_unjudged} cases may go without a verdict."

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

    def updated(self, run: Run, bugs: Mapping[str, ListedBug], real_time: bool) -> "Baseline":
        """One that accepts this run, with these bugs. Entries that the run did not test stay."""
        known = dict(self.known)
        for result in run.results:
            old = known.pop(result.id, None)
            if entry := _entry_for(result, old, run.strict):
                known[result.id] = entry
        unjudged = sum(result.verdict == "inconclusive" for result in run.results)
        if real_time:
            played = sum(result.verdict != "unsupported" for result in run.results)
            spare = max(unjudged // 2, math.ceil(SPARE_UNJUDGED * played))
            unjudged += spare * (unjudged > self.max_unjudged or not self.max_unjudged)
        kept = self.without(stale_entries(run))
        most = max(unjudged, self.max_unjudged)
        return replace(kept, known=known, bugs={**kept.bugs, **bugs}, max_unjudged=most)


def _entry_for(result: Result, old: KnownCase | None, strict: bool) -> KnownCase | None:
    """Only a difference is newly listed by its case. An older entry stays while it holds."""
    if old and old.intermittent:
        return old
    if old and old.verdict == result.verdict == "fail":
        broken = old.guarantees & {violation.guarantee for violation in result.violations}
        return old._replace(guarantees=broken) if broken else None
    if old and old.verdict == result.verdict == "error":
        return None if result.stale else old._replace(error=error_of(result))
    if old and old.verdict == result.verdict != "inconclusive":
        return old
    if strict and result.verdict == "differs":
        return KnownCase("differs", frozenset(), result.differences[0].message)
    return None


def _apply_entry(entry: KnownCase, result: Result) -> None:
    for violation in result.violations:
        if violation.waiver in ("", KAFKAS_BUG) and violation.guarantee in entry.guarantees:
            violation.waiver, violation.known_bug = entry.reason, True
    mended = entry.guarantees - {violation.guarantee for violation in result.violations}
    if "latest-survives" in entry.guarantees:
        # The first release also blamed retention for a record that compaction had lost.
        mended -= {"retention-respected"}
    if entry.intermittent or entry.verdict == "inconclusive":  # That verdict depends on timing.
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
