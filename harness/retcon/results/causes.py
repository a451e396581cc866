"""Groups results by cause, and finds the entries of a baseline that a run no longer shows."""

import re
from collections.abc import Iterable, Iterator
from typing import Literal

from retcon.results.schema import JUDGED, Cause, ListedBug, ListedCause, Result, Run, Violation
from retcon_props.promises import PROGRESS, PROMISES, SAFETY

_LOSES_DATA = ("latest-survives", "records-intact", "retention-respected", "no-resurrection")
_WORST_FIRST = (*_LOSES_DATA, "error", *SAFETY, *PROGRESS, "expect", "inconclusive", "exact")
_SUMMARIES = {
    **{name: f"The log breaks this promise: {promise}" for name, promise in PROMISES.items()},
    "expect": "The log does not show what a case expects.",
    "exact": "The log conforms, but does not show what Kafka does.",
    "inconclusive": "A case could not be brought to a verdict.",
}
_EXCEPTION = re.compile(r"\b[A-Z]\w*(?:Error|Exception)\b|^panic: [a-z :]*[a-z]", re.MULTILINE)
_VARYING = re.compile(r"(?<!status )\b\d+(?:\.\d+)?")


def group(results: Iterable[Result], strict: bool = False) -> list[Cause]:
    """New causes come first, then known bugs, then design choices; in each, the worst first."""
    found: dict[str, list[tuple[Result, Violation]]] = {}
    for result in results:
        for violation in faults(result, strict):
            found.setdefault(cause_id(violation), []).append((result, violation))
    return sorted((_cause(name, seen) for name, seen in found.items()), key=_rank)


def cause_id(violation: Violation) -> str:
    """A file that names no causes is grouped by guarantee."""
    return violation.cause or violation.guarantee


def faults(result: Result, strict: bool) -> Iterator[Violation]:
    """All that is wrong with a case. An abandoned case's reason counts as one more violation."""
    yield from result.violations
    if result.verdict == "differs" and strict:
        whole = Violation("exact", cause="exact")
        if result.differences:
            whole.step, whole.length = result.differences[0].step, result.differences[0].length
    elif result.verdict == "inconclusive":
        whole = Violation("inconclusive", result.step)
    elif result.verdict == "error":
        error = error_kind(result)
        words = re.findall(r"[a-z0-9]+", error.lower().removeprefix("the target"))
        name = "/".join(filter(None, ["error", "-".join(words)]))
        whole = Violation("error", result.step, cause=name, summary=f"{error or 'An error'}.")
        whole.summary = whole.summary[0].upper() + whole.summary[1:]
    else:
        return
    whole.waiver, whole.known_bug = result.waiver, result.known_bug
    yield whole


def first_of_each_cause(result: Result) -> dict[str, Violation]:
    """The violation or error with which each cause first shows. `inconclusive` is no cause."""
    first: dict[str, Violation] = {}
    for violation in sorted(faults(result, strict=False), key=lambda each: each.follows):
        if violation.guarantee != "inconclusive":
            first.setdefault(cause_id(violation), violation)
    return first


def error_kind(result: Result) -> str:
    """An error's reason and the exception behind it, without what varies from run to run."""
    reason = re.split(r" \(|; |(?<=`): it must", _VARYING.sub("N", result.reason))[0][:120].rstrip(
        ". "
    )
    raised = _EXCEPTION.findall(result.stderr)
    return f"{reason} ({raised[-1]})" if raised else reason


def shortness(result: Result, violation: Violation) -> tuple[bool, bool, int, str]:
    """The best example of a cause is unwaived, shows it at first hand, and is short."""
    length = violation.length or violation.step
    return bool(violation.waiver), violation.follows, length, result.id


def _cause(name: str, seen: list[tuple[Result, Violation]]) -> Cause:
    seen.sort(key=lambda pair: shortness(*pair))
    first = seen[0][1]
    root = next((violation for _, violation in seen if not violation.follows), first)
    status: Literal["new", "known", "waived"] = "new"
    bug = next((violation for _, violation in seen if violation.known_bug), None)
    if first.waiver:
        status = "known" if bug else "waived"
    return Cause(
        id=name,
        guarantee=root.guarantee,
        summary=root.summary or _SUMMARIES.get(root.guarantee, root.message),
        status=status,
        cases=list(dict.fromkeys(result.id for result, _ in seen)),
        step=first.step,
        reason=first.waiver and (bug or first).waiver,
    )


def _rank(cause: Cause) -> tuple[int, int, int, str]:
    worst = (*_WORST_FIRST, cause.guarantee).index(cause.guarantee)
    return ("new", "known", "waived").index(cause.status), worst, -len(cause.cases), cause.id


def stale_entries(run: Run) -> list[str]:
    """The bugs and causes that the baseline lists, and that the run should have shown and did not.

    In an unfiltered run, an entry is stale if its case passes, or if that case is judged and no
    case shows the entry. An entry that names no case takes the whole suite.
    """
    asked = run.selection
    if not (asked and run.complete) or len(run.results) < asked.cases:
        return []
    if asked.replay or (asked.left_out and (asked.names or asked.guarantees)):
        return []
    judged = {result.id: result for result in run.results if result.verdict in JUDGED}
    failing = [result for result in run.results if result.violations or result.verdict == "error"]
    stale = []
    for name, entry in {**run.listed_causes, **run.listed_bugs}.items():
        if entry.intermittent or (entry.case not in judged if entry.case else asked.left_out):
            continue
        passes = entry.case and judged[entry.case].verdict != "fail"
        if passes or not any(shows(result, name, entry) for result in failing):
            stale.append(name)
    return stale


def shows(result: Result, name: str, entry: ListedCause) -> bool:
    """Whether the result has the cause or the bug that a baseline lists under that name."""
    causes = first_of_each_cause(result)
    if not isinstance(entry, ListedBug):
        return name in causes
    return any(entry.covers(cause, result.conditions.get(cause)) for cause in causes)
