"""One case's result, as plain lines for a person."""

import shlex
from collections.abc import Sequence

from retcon import bundled
from retcon.driver.outcome import Outcome
from retcon.results.causes import cause_id
from retcon.results.schema import Result, Violation
from retcon.runner import Runner
from retcon.terminal.text import inert
from retcon.timing import DEADLINE
from retcon_props.steps import GENERATED, Case

MAX_TOLD = 12
STDERR_LINES = 12


def rerun_command(case: Case, runner: Runner, flags: Sequence[str] = ()) -> str:
    """The command that plays the case as the runner did. No -X setting is ever shown."""
    if not (case.path or case.id.startswith(GENERATED)):
        return ""
    target, deadline = runner.target, runner.options.deadline
    shipped = not case.path or case.path.startswith(f"{bundled.CASES}/")
    name = case.id if shipped else f"./{case.path}" if case.path.startswith("-") else case.path
    words = ["retcon", "explain", name, *target.flags(), *flags]
    if deadline != DEADLINE:
        words += ["--deadline", f"{deadline:g}"]
    return shlex.join(words) + "  # with your -X settings" * bool(target.client_settings)


def tell(
    outcome: Outcome, result: Result, cause: str | None = None, rerun: bool = True
) -> list[str]:
    """A headline, what went wrong with a picture of it, and how to see more.

    Given the id of a cause, it tells only the first violation that has that cause.
    """
    case = outcome.case
    found = [*result.violations, *result.differences]
    if cause:
        mine = [v for v in found if cause in (cause_id(v), v.guarantee)]
        found = sorted(mine, key=lambda violation: (bool(violation.waiver), violation.follows))[:1]
    place = ""
    if case.path:
        step = case.steps[min(len(outcome.frames), len(case.steps) - 1)]
        place = f"  {case.path}:{found[0].line if found else step.line}"
    lines = [f"{outcome.verdict.upper()} {case.id}{place}"]
    if result.stale:
        lines.append(f"  stale: {result.stale}. Update it, or run with --write-baseline.")
    if found:
        lines += _violations(outcome, found)
    if outcome.reason:
        lines.append(f"  {outcome.reason}")
    if outcome.stderr:
        lines.append("  its standard error ends:")
        lines += (f"  | {line}" for line in outcome.stderr.splitlines()[-STDERR_LINES:])
    if result.rerun and rerun:
        lines.append(f"  rerun: {result.rerun}")
    return [inert(line) for line in lines]


def _violations(outcome: Outcome, found: Sequence[Violation]) -> list[str]:
    from retcon.explain.picture import before_after  # only now, to keep start-up short
    from retcon.explain.replicas import draw_disagreement

    told = found[:MAX_TOLD]
    lines = []
    for violation in told:
        accepted = " (known bug)" if violation.known_bug else " (waived)" * bool(violation.waiver)
        line = f", line {violation.line}" * bool(violation.line)
        where = f"step {violation.step}{line}" if violation.step else "opening"
        lines.append(f"  {violation.guarantee}{accepted}, {where}: {violation.message}")
    said, outcome = (told[0].step, told[0].message), outcome.showing(told[0].cause)
    first = next(
        v for v in (*outcome.violations, *outcome.differences) if (v.step, v.message) == said
    )
    if picture := draw_disagreement(outcome, first) or before_after(outcome, first):
        after = next((i for i, v in enumerate(told) if v.step != told[0].step), len(told))
        lines[after:after] = ["", *(f"    {line}" for line in picture), ""]
    if len(found) > MAX_TOLD:
        lines.append(f"  and {len(found) - MAX_TOLD} more")
    return lines
