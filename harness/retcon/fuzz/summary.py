"""What a fuzz run amounts to: its results, and its closing lines."""

from retcon.fuzz.saving import SavedCases
from retcon.fuzz.search import Tally
from retcon.results.schema import Result
from retcon_props.wording import counted


def results_of(tally: Tally, saved: SavedCases) -> list[Result]:
    """One for each bug, one for each other saved case, and one for all that passed."""
    results = [*(bug.example for bug in saved.bugs), *saved.results.values()]
    if tally.passed:
        title = f"{tally.passed} of {tally.played} generated histories"
        name, exercised = f"fuzz/histories-{saved.suffix}", sorted(tally.exercised)
        results.append(Result(id=name, verdict="pass", title=title, exercised=exercised))
    return results


def closing_lines(tally: Tally, saved: SavedCases, seconds: float, extent: str) -> list[str]:
    lines = []
    for cause, count in tally.causes.most_common():
        histories = f"{count} {'history' if count == 1 else 'histories'}"
        found = [bug.example for bug in saved.new_bugs if cause in bug.causes]
        found += filter(None, [saved.results.get(cause)])
        if files := ", ".join(result.path or result.id for result in found):
            lines.append(f"cause: {cause} ({histories}): {files}")
        elif cause in tally.accepted or any(cause in bug.causes for bug in saved.bugs):
            lines.append(f"in the baseline: {cause} ({histories})")
    if tally.skipped:
        reason = tally.skipped.most_common(1)[0][0]
        lines.append(f"skipped {tally.skipped.total()} as unsupported, such as: {reason}")
    verdict = "none failed"
    if saved.new_bugs:
        verdict = f"{tally.failed} failed, from {counted(len(saved.new_bugs), 'bug')}"
    elif saved.results:
        verdict = f"{tally.failed} failed, from {counted(len(saved.results), 'cause')}"
    if tally.stopped_early:
        verdict += f", but it stopped early: {tally.stopped_early}"
    played = f"{tally.played} histories in {seconds:.1f} s, {tally.removing} with removals"
    return [*lines, f"{played}: {verdict} ({extent})"]
