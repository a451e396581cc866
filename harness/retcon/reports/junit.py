"""Cases as JUnit counts them."""

from collections import Counter
from typing import Literal, NamedTuple

from retcon.reports.column import Column
from retcon.results.schema import Result

Element = Literal["failure", "error", "skipped", ""]


class Suite(NamedTuple):
    column: Column
    classname: str
    cases: list[tuple[Result, Element, str]]
    """Each has the sentence of its worst bug, if that was diagnosed. The worst bug's come first."""
    counts: Counter[Element]
    seconds: float


def suite(column: Column) -> Suite:
    worst = {
        case: (place, report.sentence if report.bug.needs else "")
        for place, report in reversed(list(enumerate(column.bugs)))
        for case in report.bug.cases
    }
    no_bug = len(column.bugs), ""
    results = sorted(column.results, key=lambda result: worst.get(result.id, no_bug))
    # What is wrong with the run as a whole needs a test of its own, or it would look green.
    if column.gaps:
        results.append(Result("(whole run)", "error", reason="; ".join(column.gaps)))
    if stale := column.assessment.stale_causes:
        results.append(Result("(baseline)", "pass", stale=f"no case shows {', '.join(stale)}"))
    cases = [(each, _element(column, each), worst.get(each.id, no_bug)[1]) for each in results]
    classname = column.label.replace(".", "_")  # Jenkins takes a dot to end a package's name.
    seconds = sum(result.seconds for result in results)
    return Suite(column, classname, cases, Counter(element for _, element, _ in cases), seconds)


def _element(column: Column, result: Result) -> Element:
    status = column.status(result)
    if column.fails(result):
        return "error" if status in ("error", "inconclusive") else "failure"
    return "skipped" if status in ("unsupported", "waived", "known") else ""
