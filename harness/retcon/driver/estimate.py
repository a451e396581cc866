"""Guesses how long a run will take on a log that works in real time."""

from collections.abc import Sequence

from retcon.log import Costs
from retcon_props import steps as s

REQUESTS_A_STEP = 10
"""After each step the log is read whole, and from several offsets."""
HARNESS_SECONDS_A_STEP = 0.008
"""retcon's own work, which more jobs do not speed up."""
ADVANCE_SECONDS = 1.0
SETTLE_SECONDS = 0.3


def run_seconds(cases: Sequence[s.Case], costs: Costs, jobs: int) -> float:
    """If no case fails. Whichever is slowest decides: the waits, the harness or a topic quota."""
    steps = [step for case in cases for step in s.unrolled(case.steps)]
    waiting = sum(_seconds(step, costs) for step in steps) / min(jobs, len(cases) or 1)
    return max(waiting, HARNESS_SECONDS_A_STEP * len(steps), costs.new_log * len(cases))


def _seconds(step: s.Step, costs: Costs) -> float:
    seconds = REQUESTS_A_STEP * costs.request
    match step:
        case s.Append(one_batch=False):
            return seconds + len(step.entries) * costs.request
        case s.Advance():
            return seconds + ADVANCE_SECONDS
        case s.Roll():
            return seconds + costs.roll
        case s.Settle():
            return 3 * seconds + SETTLE_SECONDS + 2 * costs.roll + costs.worker_pass
    return seconds
