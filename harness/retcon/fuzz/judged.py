"""What one history showed, whether it was judged by the guarantees or against a second log."""

from collections.abc import Hashable, Mapping
from typing import NamedTuple

from retcon.coverage.measuring import Measured, measure
from retcon.driver.outcome import Outcome
from retcon.results.baseline import Baseline
from retcon.results.causes import cause_id, faults
from retcon.results.schema import JUDGED, Violation
from retcon.results.writing import result_of
from retcon.runner import Runner
from retcon_props.history import Appended
from retcon_props.steps import Case

ABANDONED = ("error", "inconclusive")


class JudgedHistory(NamedTuple):
    outcome: Outcome
    """Its case is the one to save."""
    causes: Mapping[str, Violation]
    """Each cause of failure that the baseline does not accept, with its first violation."""
    removed: bool = False
    """Whether the log removed any record."""
    shown: Hashable = None
    """A hash of what the log showed at the end, to tell whether two histories leave it alike."""
    accepted: frozenset[str] = frozenset()
    """The causes that it showed and the baseline lists."""
    measured: Measured | None = None
    """What it covered, if it came to a verdict."""


def judge(case: Case, runner: Runner, baseline: Baseline) -> JudgedHistory:
    outcome = runner.play(case)
    causes: dict[str, Violation] = {}
    accepted: set[str] = set()
    if outcome.verdict != "pass":
        result = result_of(outcome)
        baseline.apply(result)
        baseline.allow_unjudged([result])
        for violation in faults(result, strict=False):
            if not violation.waiver:
                causes.setdefault(cause_id(violation), violation)
            elif violation.waiver not in baseline.not_offered.values():
                accepted.add(cause_id(violation))
    if not outcome.frames:
        return JudgedHistory(outcome, causes)
    last = outcome.frames[-1].snapshot
    kept = sum(record.offset not in outcome.filler for record in last.full.records)
    batches = [e for frame in outcome.frames for e in frame.events if type(e) is Appended]
    removed = kept < sum(len(batch.records) for batch in batches if not batch.filler)
    shown = tuple((f.snapshot.shape, tuple(f.snapshot.full.records)) for f in outcome.frames[-2:])
    measured = measure(outcome) if outcome.verdict in JUDGED else None
    return JudgedHistory(outcome, causes, removed, hash(shown), frozenset(accepted), measured)
