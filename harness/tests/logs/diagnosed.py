"""Runs and diagnoses these logs in this process, as `retcon run` would, on a simulated clock."""

import io
from collections.abc import Sequence
from contextlib import closing, redirect_stdout
from dataclasses import dataclass

from logs.examination import SimulatedTime
from logs.plain import PlainLog
from retcon.diagnosis.plays import Plays
from retcon.driver.options import Options
from retcon.driver.outcome import Outcome
from retcon.driver.play import play
from retcon.results.assessment import assess
from retcon.results.baseline import Baseline
from retcon.results.schema import Bug, Run, Selection, Target
from retcon.terminal.console import Screen
from retcon.terminal.diagnosing import RunDiagnosis
from retcon.terminal.recorder import Recorder
from retcon_props.steps import Case


@dataclass
class Diagnosed:
    run: Run
    baseline: Baseline
    """What --write-baseline would write."""
    examples: dict[str, Outcome]
    failing: list[Case]

    @property
    def new_bugs(self) -> list[Bug]:
        return [bug for bug in self.run.bugs if bug.status == "new"]

    @property
    def passed(self) -> bool:
        return not assess(self.run).failed


def played(log: type[PlainLog], case: Case) -> Outcome:
    timer = SimulatedTime()
    return play(case, log(timer), Options(timer=timer))


def diagnosed(
    log: type[PlainLog],
    cases: Sequence[Case],
    baseline: Baseline | None = None,
    seconds: float = 55,
) -> Diagnosed:
    baseline = baseline or Baseline()
    run = Run(target=Target(log.name), selection=Selection(len(cases), len(cases), 0), results=[])
    recorder = Recorder(run, baseline, None)
    for case in cases:
        recorder.add(played(log, case))
    with closing(Plays(lambda case: played(log, case), seconds)) as plays:
        diagnosis = RunDiagnosis(recorder, cases, plays, lambda case: "")
        with redirect_stdout(io.StringIO()):
            diagnosis.find_bugs(Screen(None, "cases"))
    baseline.allow_unjudged(run.results)
    written = baseline.updated(run, diagnosis.entries, real_time=False)
    failing = [case for case in cases if case.id in recorder.failing]
    return Diagnosed(run, written, recorder.examples, failing)


def with_both(one: type[PlainLog], other: type[PlainLog]) -> type[PlainLog] | None:
    """A log with both faults. None if they are related: they change the same part of the log."""
    own, others = _changes(one), _changes(other)
    if own & others or one.capabilities != other.capabilities:
        return None
    try:
        return type(f"{one.name}And{other.name}", (one, other), {})
    except TypeError:  # They build on the same logs in another order.
        return None


def _changes(log: type[PlainLog]) -> set[str]:
    faulty = [each for each in log.__mro__ if each.__module__.startswith("logs.faulty")]
    names = {name for each in faulty for name in vars(each) if not name.startswith("__")}
    return names - {"name", "breaks", "open"}
