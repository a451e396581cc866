"""Collects a run's results as its cases end, has them diagnosed, and tells what they amount to."""

from pathlib import Path

from retcon.driver.outcome import Outcome
from retcon.results import writing
from retcon.results.assessment import Assessment, assess, is_bad
from retcon.results.baseline import Baseline
from retcon.results.bugs import bugs_of
from retcon.results.schema import Result, Run
from retcon.terminal import summary
from retcon.terminal.bugs import accepted_bug, tell_bug
from retcon.terminal.console import Screen
from retcon.terminal.verdicts import tell
from retcon.timing import REAL_TIME
from retcon_props.steps import GENERATED

STYLES = {"green": "bold green", "amber": "bold yellow", "red": "bold yellow", "grey": "bold"}


class Recorder:
    """Adds results to `run`, and with a folder `out`, writes them there with their stories."""

    def __init__(self, run: Run, baseline: Baseline, out: Path | None) -> None:
        self.run = run
        run.not_offered = dict(baseline.not_offered)
        run.listed_causes, run.listed_bugs = dict(baseline.causes), dict(baseline.bugs)
        self.baseline = baseline
        self.out = out
        self.failing: dict[str, tuple[Outcome, Result]] = {}
        """By case. Other outcomes are not kept, since they are large."""
        self.examples: dict[str, Outcome] = {}
        """The play of each diagnosed bug's example, by the bug's name."""
        self._began = REAL_TIME.monotonic()
        self._told_notes: set[str] = set()

    def accepts(self, outcome: Outcome) -> bool:
        """Whether the baseline lists all that is wrong in it."""
        result = writing.result_of(outcome)
        self.baseline.apply(result)
        return bool(result.waiver)

    def add(self, outcome: Outcome, rerun: str = "") -> Result:
        result = writing.result_of(outcome)
        self.baseline.apply(result)
        if outcome.verdict not in ("pass", "unsupported"):
            result.rerun, result.yaml = rerun, writing.yaml_of(outcome)
        is_routine = outcome.verdict == "pass" and outcome.case.id.startswith(GENERATED)
        if self.out and outcome.numbering is not None and not is_routine:
            from retcon.explain.real_time import as_really_played
            from retcon.explain.story import story  # only here, to keep start-up short

            result.story = story(as_really_played(outcome))
        if is_bad(outcome.verdict, self.run.strict) or outcome.violations:
            self.failing[result.id] = outcome, result
        self.run.results.append(result)
        return result

    def replace(self, outcome: Outcome, rerun: str) -> Result:
        """Puts another play of a case in the place of its first."""
        results, name = self.run.results, outcome.case.id
        place = next(place for place, result in enumerate(results) if result.id == name)
        self.failing.pop(name, None)
        self.add(outcome, rerun)
        results[place] = results[-1]
        return results.pop()

    def write(self) -> None:
        if self.out:
            writing.write(self.out, self.run)

    def tell_notes(self, screen: Screen) -> None:
        """Prints each of the target's notes once: a broker's come before its first case."""
        notes = [n for n in summary.target_notes(self.run.target) if n not in self._told_notes]
        self._told_notes.update(notes)
        screen.print(notes)

    def tell(
        self, screen: Screen, min_cases: int | None = None, min_guarantees: int | None = None
    ) -> bool:
        """Prints the bugs, worst first, and the summary. Returns whether the run failed."""
        run, assessment, bugs = self.run, assess(self.run), bugs_of(self.run)
        new = [bug for bug in bugs if bug.status == "new"]
        for number, bug in enumerate(new, 1):
            outcome, first = self.failing[bug.cases[0]]
            heading, *lines = tell_bug(bug, self.examples.get(bug.name, outcome), first)
            screen.print([f"Bug {number} of {len(new)}: {heading}", *lines], "bold red")
        self._tell_unjudged(screen)
        if new and self.out and not run.soak:
            screen.print([f"Each bug has a report for its maintainers in {self.out / 'bugs'}."])
        screen.print(accepted_bug(bug) for bug in bugs if bug.status != "new")
        self.tell_notes(screen)
        screen.print(summary.details(run, assessment))
        shortfalls = assessment.below(min_cases, min_guarantees)
        for line in [*self._stale(assessment), *shortfalls]:
            screen.print([line], "red")
        failed = assessment.failed or not run.complete or bool(shortfalls)
        last = summary.last_line(run, assessment, len(new), REAL_TIME.monotonic() - self._began)
        screen.print([last], "bold red" if failed else STYLES[assessment.colour])
        return failed

    def _tell_unjudged(self, screen: Screen) -> None:
        """An `inconclusive` case is no bug, but it may fail the run."""
        unjudged = [pair for pair in self.failing.values() if pair[1].verdict == "inconclusive"]
        if new := [pair for pair in unjudged if not pair[1].waiver]:
            outcome, result = min(new, key=lambda pair: (len(pair[0].case.steps), pair[1].id))
            others = summary.some_of([other.id for _, other in new if other is not result])
            screen.print([*tell(outcome, result), *[f"  also: {others}"] * bool(others), ""], "red")
        elif unjudged:
            cases = summary.some_of([result.id for _, result in unjudged])
            screen.print([f"inconclusive, as the baseline allows: {cases}"])

    def _stale(self, assessment: Assessment) -> list[str]:
        lines = [f"stale: {r.id}: {r.stale}" for r in self.run.results if r.stale]
        listed = {**self.run.listed_causes, **self.run.listed_bugs}
        for name in assessment.stale_causes:
            where = f"{case} does not show" if (case := listed[name].case) else "no case shows"
            lines.append(f"stale: {where} {name} any more")
        advice = "Update the baseline, or run with --write-baseline."
        return [*lines, advice] if lines else []
