"""Bugs and single failures, as plain lines."""

from collections import Counter
from collections.abc import Sequence

from retcon.driver.outcome import Outcome
from retcon.results.assessment import is_bad
from retcon.results.causes import cause_id, faults
from retcon.results.schema import Bug, Result
from retcon.terminal.summary import LABELS, some_of
from retcon.terminal.timeline import tell_soaked
from retcon.terminal.verdicts import tell
from retcon_props.wording import counted

MAX_YAML_LINES = 40
MAX_LINE = 200
MAX_ALIKE = 10
SEVERITIES = {
    "data-loss": "loses or corrupts data",
    "crash": "crashes or hangs",
    "safety": "breaks a safety guarantee",
    "progress": "leaves work undone",
    "other": "breaks a case's expectation",
}


def tell_bug(bug: Bug, outcome: Outcome, first: Result) -> list[str]:
    """`outcome` is the play of the bug's example, and `first` the result of its shortest case."""
    lines = [f"{bug.name} ({SEVERITIES[bug.severity]}), in {counted(len(bug.cases), 'case')}"]
    lines.append(f"{bug.title} {bug.needs}".strip())
    if not outcome.case.steps:
        return lines + tell_soaked(bug)
    _, *told = tell(outcome, bug.example, bug.causes[0], rerun=False)
    line = next((v.line for v in first.violations if cause_id(v) in bug.causes), 0)
    place = f"  {first.path}" + f":{line}" * bool(line) if first.path else ""
    lines.append(f"{first.verdict.upper()} {first.id}{place}")
    if history := bug.example.yaml.splitlines():
        lines.append("  the shrunk case:" if bug.shrunk else "  the case, not fully shrunk:")
        lines += (f"  | {line[:MAX_LINE]}" for line in history[:MAX_YAML_LINES])
    if len(history) > MAX_YAML_LINES:
        lines.append(f"  | # and {len(history) - MAX_YAML_LINES} more lines")
    lines += told  # Its steps and lines are those of the case above.
    if bug.plays > 1:
        lines.append(
            f"  played again alone, it repeated {bug.repeats - 1} of {bug.plays - 1} times"
        )
    lines.append(f"  causes: {some_of(bug.causes)}")
    if bug.cases[1:]:
        lines.append(f"  also in: {some_of(bug.cases[1:])}")
    return [*lines, *[f"  rerun: {first.rerun}"] * bool(first.rerun), ""]


def accepted_bug(bug: Bug) -> str:
    cases = f"{counted(len(bug.cases), 'case')}, such as {bug.cases[0]}"
    source = f", listed in {bug.listed_in}" * bool(bug.listed_in)
    return f"{LABELS[bug.status]}: {bug.name} ({cases}{source}): {bug.reason}"


def not_yet_shrunk(names: Sequence[str]) -> list[str]:
    advice = "Give --diagnose more seconds to shrink them."
    return [f"Not yet shrunk: {', '.join(names)}. {advice}", ""] if names else []


class FailureLines:
    """A line for each failure as it comes. A cause that fails many cases is soon cut short."""

    def __init__(self, strict: bool) -> None:
        self._strict = strict
        self._seen = Counter[str]()
        self._errors: set[str] = set()

    def of(self, result: Result) -> list[str]:
        new = [violation for violation in faults(result, self._strict) if not violation.waiver]
        if not new or result.waiver or not is_bad(result.verdict, self._strict):
            return []
        if result.verdict == "error" and result.reason in self._errors:
            return []  # A target that is down gives every case the same error.
        self._errors.add(result.reason)
        cause = cause_id(new[0])
        self._seen[cause] += 1
        if self._seen[cause] > MAX_ALIKE:
            last = self._seen[cause] == MAX_ALIKE + 1
            return [f"More cases show {cause}. They are counted at the end."] * last
        message = new[0].message or result.reason or result.differences[0].message
        return [f"{result.verdict}: {result.id}: {message[:MAX_LINE]}"]
