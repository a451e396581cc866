"""The file calls of a request that was killed or held, and the folder at that moment."""

from collections.abc import Iterator

from retcon.driver.outcome import Fault, Outcome
from retcon.results.story import Story
from retcon_props import steps as s

MAX_CALLS = 40
MAX_FILES = 40
_DISTURBANCES: dict[type, str] = {s.Overlap: "hold", s.Recover: "power"}


def causes_of_other_plays(outcome: Outcome) -> list[str]:
    """Those that showed only when the case was disturbed at another point than its frames show."""
    return [id for id, play in outcome.plays.items() if play.fault not in (None, outcome.fault)]


def add_fault(story: Story, outcome: Outcome) -> None:
    if not (fault := outcome.fault):
        return
    first, calls = _stretch(fault)
    number = 0
    for scene in story["steps"]:
        number = scene.get("n", number + 1)
        if number == fault.step:
            scene["fault"] = {
                "what": fault.what,
                "first": first,
                "calls": calls if fault.call else [],
                "call": fault.call,
                "files": list(fault.files[:MAX_FILES]),
            }
            step = outcome.case.steps[number - 1]
            scene["fault"]["by"] = _DISTURBANCES.get(type(step)) or getattr(step, "by", "kill")


def draw_fault(fault: Fault) -> Iterator[str]:
    yield fault.what
    first, calls = _stretch(fault)
    for number, call in enumerate(calls, first):
        yield f"{'▶' if number == fault.call else ' '} {number:>3} {call}"
    if fault.files:
        yield "the folder held"
        yield from (f"{size:>11} B  {name}" for name, size in fault.files[:MAX_FILES])


def _stretch(fault: Fault) -> tuple[int, list[str]]:
    """Of many calls, those around the one that matters, and the number of the first."""
    skipped = max(0, min((fault.call or 0) - MAX_CALLS // 2, len(fault.calls) - MAX_CALLS))
    return skipped + 1, list(fault.calls[skipped : skipped + MAX_CALLS])
