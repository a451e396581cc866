"""The end of a run, as plain lines: what was not tried, and one last line."""

from collections.abc import Sequence

from retcon.casefile.yaml import unknown
from retcon.log import CAPABILITIES
from retcon.results.assessment import Assessment
from retcon.results.coverage import in_words
from retcon.results.schema import Run, Target
from retcon.results.skipped import skipped
from retcon_props.wording import counted

MAX_LISTED = 5
LABELS = {"known": "known bug", "waived": "waived"}


def some_of(names: Sequence[str]) -> str:
    more = f" and {len(names) - MAX_LISTED} more" * (len(names) > MAX_LISTED)
    return ", ".join(names[:MAX_LISTED]) + more


def target_notes(target: Target) -> list[str]:
    """A later retcon may know an odd capability, so it is no error; but a slip skips cases."""
    odd = sorted(set(target.capabilities) - set(CAPABILITIES))
    notes = [*target.notes, *(unknown("capability", name, CAPABILITIES) for name in odd)]
    return [f"note: {note}" for note in notes]


def details(run: Run, assessment: Assessment) -> list[str]:
    """What was not tried and why, and how the guarantees stand."""
    groups = skipped(run.results)
    lines = [str(group) for group in groups[:MAX_LISTED]]
    if rest := sum(len(group.cases) for group in groups[MAX_LISTED:]):
        lines.append(f"Skipped for other reasons: {counted(rest, 'case')}.")
    differing = [r for r in run.results if r.verdict == "differs" and not run.strict]
    if differing:
        lines.append("differs: conforms, but is not what Kafka shows; only --strict fails on that")
        lines += (f"  {r.id}: {r.differences[0].message}" for r in differing[:MAX_LISTED])
    if len(differing) > MAX_LISTED:
        lines.append(f"  and {len(differing) - MAX_LISTED} more")
    lines += (f"not offered: {name}: {reason}" for name, reason in run.not_offered.items())
    if run.coverage:
        lines.append(f"coverage: {in_words(run.coverage)}")
    by_standing: dict[str, list[str]] = {}
    for name, word in assessment.standings.items():
        by_standing.setdefault(word, []).append(name)
    kept = len(by_standing.pop("kept", ()))
    others = (f"; {word}: {', '.join(names)}" for word, names in sorted(by_standing.items()))
    return [*lines, f"guarantees: {kept} of {len(assessment.standings)} kept{''.join(others)}"]


def _all_shrunk(run: Run) -> bool:
    new = (bug for bug in run.bugs if bug.status == "new" and bug.guarantee != "exact")
    return bool(run.bugs) and all(bug.needs for bug in new)


def last_line(run: Run, assessment: Assessment, new_bugs: int, seconds: float) -> str:
    counts = [f"{count} {LABELS.get(word, word)}" for word, count in assessment.statuses.items()]
    log = f"{run.target.name} {run.target.version}".strip()
    parts = [
        f"{counted(len(run.results), 'case')}: {', '.join(counts) or 'none'} on {log} "
        f"in {seconds:.1f} s",
        assessment.extent,
    ]
    if new_bugs:
        doubt = " (some may be one)" * (new_bugs > 1 and not _all_shrunk(run))
        parts.insert(1, counted(new_bugs, "bug") + doubt)
    if assessment.not_tried:
        parts.append(", ".join(assessment.not_tried))
    if assessment.colour == "grey":
        parts.append(f"not green, as {assessment.too_little}")
    return "; ".join(parts)
