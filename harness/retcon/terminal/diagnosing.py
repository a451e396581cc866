"""What a run does between its last case and its summary: it plays failures again to find bugs."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from retcon import bundled
from retcon.diagnosis.diagnosis import Diagnosis, diagnose
from retcon.diagnosis.entries import with_spared_cases
from retcon.diagnosis.example import Example
from retcon.diagnosis.failure import Failure, failures_of
from retcon.diagnosis.plays import Plays
from retcon.diagnosis.repeats import REPLAYS, not_repeated
from retcon.results.bugs import bugs_of
from retcon.results.causes import shows, stale_entries
from retcon.results.schema import JUDGED, ListedBug
from retcon.results.writing import result_of
from retcon.terminal.console import Screen
from retcon.terminal.recorder import Recorder
from retcon_props.steps import Case
from retcon_props.wording import counted

STALE_REPLAYS = 4


class RunDiagnosis:
    def __init__(
        self, recorder: Recorder, cases: Sequence[Case], plays: Plays, rerun: Callable[[Case], str]
    ) -> None:
        self._recorder = recorder
        self._run = recorder.run
        self._cases = {case.id: case for case in cases}
        self._plays = plays
        self._rerun = rerun
        self._entries: dict[str, ListedBug] = {}

    @property
    def entries(self) -> dict[str, ListedBug]:
        """What the baseline must list in order to accept the run."""
        if self._plays.real_time:  # A case that has passed may show the bug next time.
            return self._entries
        new = {n: bug for n, bug in self._entries.items() if n not in self._run.listed_bugs}
        failed = {each.case.id for each in self._failures() if _is_bug(each)}
        judged = (r.id for r in self._run.results if r.verdict in JUDGED and r.id not in failed)
        return self._entries | with_spared_cases(new, map(self._cases.__getitem__, judged))

    def find_bugs(self, screen: Screen, earlier: Sequence[Example] = ()) -> Diagnosis:
        """`earlier` has the examples of a diagnosis that was made before the last cases."""
        recorder, run = self._recorder, self._run
        if self._plays.real_time:
            self._retry_unjudged()
            self._retry_slow(screen, earlier)
            self._retry_stale()
        self._withdraw_stale()
        if (count := len({each.case.id for each in self._new()})) and self._plays.seconds_left:
            seconds = f"{self._plays.seconds_left:.0f} s"
            screen.begin(f"Diagnosing {counted(count, 'failing case')}, for at most {seconds}.")
        failures, plays = self._failures(), self._plays
        found = diagnose(failures, recorder.baseline, plays, False, _is_bundled, earlier)
        run.bugs, recorder.baseline, recorder.examples = [], found.baseline, found.outcomes
        run.bugs = [*found.bugs, *(bug for bug in bugs_of(run) if bug.guarantee == "exact")]
        for bug in found.bugs:
            case = self._cases[bug.example.id]
            if bug.status == "new" and recorder.out:
                case = replace(case, path=str(recorder.out / "bugs" / bug.name / "case.yaml"))
            bug.example.rerun = self._rerun(case)
        grown = {n: bug for n, bug in found.baseline.bugs.items() if bug != run.listed_bugs.get(n)}
        self._entries = grown | found.entries
        return found

    def mark_intermittent(self, plays: Plays) -> None:
        """Plays the case of each new entry again, so that timing cannot make the entry stale."""
        names = [name for name in self.entries if name not in self._run.listed_bugs] * REPLAYS
        cases = [self._cases[self.entries[name].case] for name in names]
        for name, outcome in zip(names, plays.together(cases), strict=True):
            if not (outcome and shows(result_of(outcome), name, self.entries[name])):
                self.entries[name].intermittent = True

    def _failures(self) -> list[Failure]:
        return [each for pair in self._recorder.failing.values() for each in failures_of(*pair)]

    def _new(self) -> list[Failure]:
        return [failure for failure in self._failures() if not failure.is_accepted]

    def _retry_unjudged(self) -> None:
        """A few cases without a verdict may get one, now that the log has less to do."""
        played = self._recorder.failing.values()
        cases = [
            x.case for x, result in played if x.verdict == "inconclusive" and not result.waiver
        ]
        if self._recorder.baseline.max_unjudged < len(cases) <= self._plays.jobs:
            for outcome in self._plays.together(cases):
                if outcome and outcome.verdict in JUDGED:
                    self._recorder.replace(outcome, self._rerun(outcome.case))

    def _retry_slow(self, screen: Screen, earlier: Sequence[Example]) -> None:
        tried = {failure.rule for example in earlier for failure in example.members}
        untried = [failure for failure in self._new() if failure.rule not in tried]
        for failure, outcome in not_repeated(untried, self._plays):
            note = f"showed {failure.cause} once, and not in {REPLAYS} more plays alone"
            self._recorder.replace(outcome, self._rerun(outcome.case)).reason = f"It {note}."
            screen.print([f"not counted: {failure.case.id} {note}"], "yellow")

    def _retry_stale(self) -> None:
        """A bug that depends on timing may have missed its case by chance."""
        listed = {**self._run.listed_causes, **self._run.listed_bugs}
        for _ in range(STALE_REPLAYS):
            names = [name for name in stale_entries(self._run) if listed[name].case]
            outcomes = self._plays.together(self._cases[listed[name].case] for name in names)
            for name, outcome in zip(names, outcomes, strict=True):
                if outcome and shows(result_of(outcome), name, listed[name]):
                    self._recorder.replace(outcome, self._rerun(outcome.case))

    def _withdraw_stale(self) -> None:
        """If an entry's case passes, then the failures that the entry accepted are another bug."""
        recorder = self._recorder
        if stale := stale_entries(self._run):
            recorder.baseline = recorder.baseline.without(stale)
            for outcome, result in list(recorder.failing.values()):
                if any(violation.waiver for violation in result.violations) or result.waiver:
                    recorder.replace(outcome, result.rerun)


def _is_bug(failure: Failure) -> bool:
    """It may hide another bug in the same case, which a design choice does not."""
    return (
        not failure.is_accepted or failure.violation.known_bug or failure.cause.startswith("error")
    )


def _is_bundled(case: Case) -> bool:
    """A generated case has no file."""
    return not case.path or (bundled.CASES / f"{case.id}.yaml").is_file()
