"""Tells how long a run on a broker will take."""

from collections.abc import Sequence

from retcon.driver.play import lacking
from retcon.log import Costs, Log
from retcon.timing import REAL_TIME
from retcon_props import steps as s
from retcon_props.wording import counted

REQUESTS_A_STEP = 10
"""After each step the log is read whole, and from several offsets."""
HARNESS_SECONDS_A_STEP = 0.008
"""retcon's own work, which more jobs do not speed up."""
ADVANCE_SECONDS = 1.0
SETTLE_SECONDS = 0.3
WORTH_TELLING_SECONDS = 10


class Estimate:
    def __init__(self, cases: Sequence[s.Case], log: Log, jobs: int) -> None:
        self._log = log
        self._left = {case.id: case for case in cases if not lacking(case, log)}
        self._jobs = jobs
        self._done = 0
        self._told = run_seconds(list(self._left.values()), log.costs, jobs)
        self._began = REAL_TIME.monotonic()

    def first(self) -> list[str]:
        if self._told < WORTH_TELLING_SECONDS:
            return []
        cases = counted(len(self._left), "case")
        return [f"Playing up to {cases}, which takes about {_about(self._told)} if few fail."]

    def after(self, case: s.Case) -> list[str]:
        """A quota on topics, or a busy broker, may show only once the run is under way."""
        self._done += self._left.pop(case.id, None) is not None
        elapsed = REAL_TIME.monotonic() - self._began
        quota = self._log.costs.new_log
        # Until each job has finished a case, the pace so far says little.
        pace = elapsed / self._done if self._done >= self._jobs else 0
        left = max(quota, pace) * len(self._left)
        total = elapsed + left
        if left < WORTH_TELLING_SECONDS or total < 2 * self._told:
            return []
        self._told = total
        why = "The broker's quota on topics" if quota >= pace else "The broker"
        return [f"{why} slows the run. The rest takes about {_about(left)}."]


def _about(seconds: float) -> str:
    return f"{round(seconds, -1):.0f} s" if seconds < 100 else f"{seconds / 60:.0f} min"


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
