"""The part of `retcon run` that plays the cases, and then plays the failures again."""

import argparse
import os
from collections.abc import Sequence
from contextlib import closing
from functools import partial
from typing import TYPE_CHECKING

from retcon.cli import options
from retcon.results.schema import ListedBug
from retcon.runner import Runner, TargetDown, may_break_a_broker
from retcon.terminal.bugs import FailureLines, not_yet_shrunk
from retcon.terminal.console import Screen
from retcon.terminal.estimate import Estimate
from retcon.terminal.recorder import Recorder
from retcon.terminal.verdicts import rerun_command
from retcon.timing import REAL_TIME
from retcon_props.steps import Case
from retcon_props.wording import counted

if TYPE_CHECKING:
    from retcon.diagnosis.example import Example

BROKER_JOBS = 16
MOST_REFERENCE_JOBS = 8


class Playing:
    def __init__(
        self,
        args: argparse.Namespace,
        cases: Sequence[Case],
        runner: Runner,
        recorder: Recorder,
        screen: Screen,
    ) -> None:
        self._args = args
        self._cases = cases
        self._runner = runner
        self._recorder = recorder
        self._screen = screen
        self._is_broker = runner.target.is_broker
        self._rerun = partial(rerun_command, runner=runner, flags=options.replay_flags(args))
        self._seconds_to_diagnose: float = args.diagnose
        self._examples: list[Example] = []
        self.real_time = not {"clock", "clean", "retain"} <= set(runner.log.capabilities)
        self.entries: dict[str, ListedBug] = {}
        """What a baseline must list in order to accept the run."""

    def play(self) -> None:
        try:
            self._play_and_diagnose()
        except KeyboardInterrupt:
            if self._recorder.failing:  # This plays nothing, but gives each bug its full report.
                self._diagnose(0, is_last=False)
            raise

    def _play_and_diagnose(self) -> None:
        """The cases that may break a broker come last, after the others' failures are diagnosed."""
        recorder, run = self._recorder, self._recorder.run
        if self._is_broker:
            recorder.tell_notes(self._screen)
        first = [case for case in self._cases if not self._is_risky(case)]
        self._play(first)
        if len(run.results) == len(first) < len(self._cases):
            if any(not result.waiver for _, result in recorder.failing.values()):
                self._diagnose(self._seconds_to_diagnose, is_last=False)
            self._play(list(filter(self._is_risky, self._cases)))
        run.complete = len(run.results) == len(self._cases)
        if recorder.failing or recorder.baseline.bugs or recorder.baseline.causes:
            self._diagnose(self._seconds_to_diagnose * run.complete)

    def _is_risky(self, case: Case) -> bool:
        return self._is_broker and may_break_a_broker(case)

    def _play(self, cases: Sequence[Case]) -> None:
        recorder, screen, jobs = self._recorder, self._screen, self._args.jobs or self._usual_jobs()
        failures = FailureLines(recorder.run.strict)
        estimate = Estimate(cases if self._is_broker else (), self._runner.log, jobs)
        screen.print(estimate.first(), "dim")
        try:
            for outcome in self._runner.play_all(cases, jobs):
                screen.print(failures.of(recorder.add(outcome, self._rerun(outcome.case))), "red")
                screen.print(estimate.after(outcome.case), "dim")
                screen.advance()
        except TargetDown as down:
            left = counted(len(self._cases) - len(recorder.run.results), "case")
            screen.print([f"Stopped with {left} left: {down}."], "red")

    def _usual_jobs(self) -> int:
        if self._runner.target.is_reference:
            return min(os.cpu_count() or 1, MOST_REFERENCE_JOBS)
        if self._is_broker:
            return BROKER_JOBS
        if len(self._cases) > 1 and "clock" not in self._runner.log.capabilities:
            advice = f"This log runs in real time; --jobs {BROKER_JOBS} would be quicker."
            self._screen.print([advice], "dim")
        return 1

    def _diagnose(self, seconds: float, is_last: bool = True) -> None:
        """Fills in the run's bugs. A second call goes on from the first."""
        from retcon.diagnosis.plays import Plays  # only here, to keep start-up short
        from retcon.terminal.diagnosing import RunDiagnosis

        runner, began = self._runner, REAL_TIME.monotonic()
        runner.gives_up = False  # To shrink a crash is to crash the target on purpose.
        jobs = options.diagnosis_jobs(self._args, runner.target)
        with closing(Plays(runner.play, seconds, jobs, self.real_time)) as plays:
            diagnosis = RunDiagnosis(self._recorder, self._cases, plays, self._rerun)
            found = diagnosis.find_bugs(self._screen, self._examples)
        self._examples = found.examples
        self._screen.print(not_yet_shrunk(found.unshrunk * is_last))
        self._seconds_to_diagnose = max(0, seconds - (REAL_TIME.monotonic() - began))
        if self._args.write_baseline and self.real_time and is_last:
            with closing(Plays(runner.play, self._args.diagnose, jobs, self.real_time)) as plays:
                diagnosis.mark_intermittent(plays)
        if self._args.write_baseline and is_last:
            self.entries = diagnosis.entries
