"""A soak's bugs and figures, as plain lines."""

from retcon.results.schema import Bug, Soak
from retcon.terminal.text import inert
from retcon_props.wording import counted


def tell_soaked(bug: Bug) -> list[str]:
    result, cause = bug.example, bug.causes[0]
    lines = [f"{result.verdict.upper()} {result.id}"]
    if first := next((each for each in result.violations if each.cause == cause), None):
        lines.append(f"  {first.guarantee}, round {first.step}: {first.message}")
    else:
        lines.append(f"  {result.reason}")
    for timeline in (each for each in result.timelines if each.cause == cause):
        lines.append("")
        for moment in timeline.moments:
            mark = ">" if moment.marked else " "
            lines.append(f"  {mark} {moment.ms / 1000:8.3f} s  {moment.lane:8} {moment.text}")
        lines += ["", f"  cut from the {timeline.events} events of {timeline.history}"]
    if others := bug.cases[1:]:
        lines.append(f"  also in: {', '.join(others)}")
    return [inert(line) for line in [*lines, f"  rerun: {result.rerun}", ""]]


def figures(soak: Soak) -> str:
    parts = [
        f"{counted(soak.rounds, 'round')} in {soak.seconds:.0f} s",
        f"{soak.records:,} records written",
        f"{soak.pages:,} pages read",
    ]
    if soak.removed:
        parts.append(f"{sum(soak.removed.values()):,} records removed")
    return ", ".join([*parts, *(counted(n, action) for action, n in soak.disturbances.items())])
