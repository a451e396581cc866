"""A run's bugs: how bad each is, their order, and what stands in for them in an older file."""

import re
from collections.abc import Collection, Iterable
from itertools import count
from typing import get_args

from msgspec.structs import replace

from retcon.results.causes import cause_id, group
from retcon.results.schema import Bug, Cause, Result, Run, Severity, Status
from retcon_props.promises import PROGRESS, SAFETY

MAX_NAME = 64
_LOSING = {
    *("latest-survives", "records-intact", "retention-respected", "no-resurrection"),
    *("displaced-by-uncommitted", "open-write-removed", "committed-hidden", "hole"),
    *("trimmed-too-far", "dropped-uncopied", "offset-reused", "end-moved-back", "trim-undone"),
    *("deleted-key-lives", "aborted-write-lives", "committed-write-undone"),
}
"""The guarantees and rules whose breach loses or changes data, or brings deleted data back."""


def bugs_of(run: Run) -> list[Bug]:
    """The run's bugs, worst first. If it was not diagnosed, each cause counts as a bug."""
    if run.bugs:
        return in_order(_joined(run.bugs))
    results = {result.id: result for result in run.results}
    causes = (c for c in group(run.results, run.strict) if c.guarantee != "inconclusive")
    return in_order(_undiagnosed(cause, results[cause.cases[0]]) for cause in causes)


def severity_of(cause: str) -> Severity:
    guarantee, rule, *_ = *cause.split("/"), ""
    if (guarantee in _LOSING or rule in _LOSING) and rule != "append-time-ignored":
        return "data-loss"
    if guarantee == "error" or rule == "recovery-refused":
        return "crash"
    return "safety" if guarantee in SAFETY else "progress" if guarantee in PROGRESS else "other"


def in_order(bugs: Iterable[Bug], taken: Collection[str] = ()) -> list[Bug]:
    """Sorts the bugs, and makes each name unique and fit for a folder, whoever wrote it."""
    ordered: dict[str, Bug] = {}
    for bug in sorted(bugs, key=_rank):
        stem = "-".join(re.findall("[a-z0-9]+", bug.name.lower()))[:MAX_NAME].strip("-") or "bug"
        names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
        name = next(name for name in names if name not in ordered and name not in taken)
        ordered[name] = replace(bug, name=name)
    return list(ordered.values())


def _rank(bug: Bug) -> tuple[int, int, int, str]:
    status, severity = get_args(Status).index(bug.status), get_args(Severity).index(bug.severity)
    return status, severity, -len(bug.cases), bug.name


def _joined(bugs: Iterable[Bug]) -> list[Bug]:
    """Shards find the same bug in different cases."""
    joined: dict[tuple[str, ...], Bug] = {}
    for bug in bugs:
        key = bug.name, bug.needs, bug.status
        if other := joined.get(key):
            bug = replace(
                other if other.shrunk else bug,
                causes=list(dict.fromkeys([*other.causes, *bug.causes])),
                cases=list(dict.fromkeys([*other.cases, *bug.cases])),
            )
        joined[key] = bug
    return list(joined.values())


def _undiagnosed(cause: Cause, example: Result) -> Bug:
    violations = sorted(example.violations, key=lambda v: (cause_id(v) != cause.id, v.follows))
    return Bug(
        name=cause.id.partition("/")[2] or cause.id,
        title=cause.summary,
        guarantee=cause.guarantee,
        severity=severity_of(cause.id),
        status=cause.status,
        reason=cause.reason,
        causes=[cause.id],
        cases=cause.cases,
        example=replace(example, violations=violations),
    )
