"""A crash case is played many times, and its story holds only one of those plays."""

from retcon.driver.outcome import is_disturbed
from retcon.results.causes import cause_id
from retcon.results.schema import Result, Violation


def is_pictured(result: Result, violation: Violation | None) -> bool:
    """Whether the story is the play in which this happened. None stands for the case's error."""
    if not result.story:
        return False
    faults = (scene["fault"] for scene in result.story["steps"] if "fault" in scene)
    drawn = next((fault["what"] for fault in faults if fault.get("call") is not None), "")
    if violation is None:
        return drawn in result.reason
    if not drawn:
        return not is_disturbed(cause_id(violation))
    # Of the violations of one play, the first begins with the play's fault.
    same_play = (each for each in result.violations if cause_id(each) == cause_id(violation))
    return any(each.message.startswith(f"{drawn}.") for each in same_play)
