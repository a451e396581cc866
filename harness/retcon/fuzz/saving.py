"""Turns each failure into a case file, checks that file, and says what went wrong."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from msgspec import structs

from retcon.casefile import dump, load
from retcon.casefile.suite import shorten
from retcon.driver.outcome import Outcome
from retcon.explain.story import story
from retcon.fuzz.search import Failure
from retcon.results import out_folder
from retcon.results.assessment import is_bad
from retcon.results.baseline import Baseline
from retcon.results.schema import Bug, Result
from retcon.results.writing import result_of, yaml_of
from retcon.runner import Runner
from retcon.terminal.bugs import tell_bug
from retcon.terminal.verdicts import rerun_command, tell
from retcon_props.causes import Violation
from retcon_props.promises import PROMISES
from retcon_props.steps import Case, Configure, Step
from retcon_props.strategies.draft import is_valid
from retcon_props.wording import printable

_TITLES = {
    "error": "The target crashes, hangs or breaks the protocol",
    "inconclusive": "The log does not settle",
}


@dataclass
class SavedCases:
    runner: Runner
    control: Runner
    """The log on which each saved case should pass: the reference, or the one compared with."""
    strict: bool
    baseline: Baseline
    folder: Path
    lasting: bool
    """Whether the folder outlives the run."""
    flags: str
    """The flags that give these histories again."""
    suffix: str
    """What tells this run's files from another's."""
    results: dict[str, Result] = field(default_factory=dict)
    """The differences and `inconclusive` histories, by the cause for which each was shrunk."""
    bugs: list[Bug] = field(default_factory=list)
    _names: Counter[str] = field(default_factory=Counter)

    @property
    def new_bugs(self) -> list[Bug]:
        return [bug for bug in self.bugs if bug.status == "new"]

    def save(self, failure: Failure, may_play: bool = True) -> list[str]:
        """Return the lines to print. Unless it `may_play`, no log is asked anything more."""
        outcome, causes = failure.judged.outcome, failure.judged.causes
        kind = causes[failure.cause].guarantee
        broken = dict.fromkeys(violation.guarantee for violation in causes.values())
        name = self._name(failure.cause if kind == "exact" else kind)
        described = replace(
            outcome.case,
            steps=_with_refusals(outcome.case),
            title=_TITLES.get(kind) or causes[failure.cause].summary,
            about=f"From history {failure.history} of `retcon fuzz {self.flags}`.",
            guarantees=tuple(guarantee for guarantee in broken if guarantee in PROMISES),
        )
        text, path = dump(described), self.folder / f"{name}.yaml"
        out_folder.write(path, text)
        case = replace(load(path), id=f"fuzz/{name}")
        outcome = replace(
            outcome,
            case=case,
            violations=_placed(outcome.violations, case),
            differences=_placed(outcome.differences, case),
        )
        text_to_report = yaml_of(outcome)
        if not self.lasting:
            outcome.case = replace(case, path="")
        self.results[failure.cause] = result = self._result(outcome)
        result.rerun, result.yaml = rerun_command(outcome.case, self.runner), text_to_report
        notes = [] if failure.shrunk else ["shrinking was cut short, so a shorter case may do"]
        if described.steps != failure.judged.outcome.case.steps:
            notes.append("Kafka refuses these settings, so the case expects `invalid-config`")
        if may_play:
            notes += self._doubts(case)
        listing = [f"  | {line}" for line in text.splitlines()]
        return [
            f"Cause {len(self.results)}: {failure.cause}",
            *tell(outcome, result, failure.cause if kind != "exact" else ""),
            *map(printable, [*(f"  note: {note}" for note in notes), *listing, ""]),
        ]

    def save_bug(self, bug: Bug, outcome: Outcome, may_play: bool) -> list[str]:
        """Makes the bug's example a result. A new bug also gets a file, and lines to print."""
        is_new, result = bug.status == "new", bug.example
        name = self._name(bug.guarantee if is_new else "accepted")
        result.about = f"From {result.id} of `retcon fuzz {self.flags}`."
        result.id, bug.cases = f"fuzz/{name}", [f"fuzz/{name}"]
        self.bugs.append(bug)
        if not is_new:
            return []
        if self.lasting:
            path = self.folder / f"{name}.yaml"
            out_folder.write(path, f"{result.yaml}# {result.about}\n")
            result.path = str(shorten(path))
            result.rerun = rerun_command(replace(outcome.case, path=result.path), self.runner)
        heading, *lines, _ = tell_bug(bug, outcome, result)
        notes = [f"  note: {doubt}" for doubt in self._doubts(outcome.case)] if may_play else []
        return [f"Bug {len(self.bugs)}: {heading}", *lines, *notes, ""]

    def _name(self, kind: str) -> str:
        self._names[kind] += 1
        number = self._names[kind]
        return f"{kind}-{self.suffix}" + f"-{number}" * (number > 1)

    def _result(self, outcome: Outcome) -> Result:
        result = result_of(outcome)
        self.baseline.apply(result)
        if outcome.frames:
            result.story = story(outcome)
        return result

    def _doubts(self, case: Case) -> list[str]:
        doubts = []
        self.runner.restart()  # `retcon run` would find nothing left of other histories.
        if not is_bad(self.runner.play(case).verdict, self.strict):
            doubts.append("on a fresh start this did not fail")
        if self.control.target != self.runner.target:
            seen = self.control.play(case)
            if is_bad(seen.verdict, self.strict):
                why = [seen.reason, *(v.message for v in (*seen.violations, *seen.differences))]
                name = self.control.log.name
                doubts.append(f"{name} does not pass this: {next(filter(None, why))}")
        return doubts


def _with_refusals(case: Case) -> tuple[Step, ...]:
    """A case file may hold invalid settings only if it expects them to be refused as such."""
    config, steps = case.config, []
    for step in case.steps:
        if isinstance(step, Configure):
            if not is_valid({**config, **step.config}):
                step = structs.replace(step, error="invalid-config")
            elif not step.error:
                config = {**config, **step.config}
        steps.append(step)
    return tuple(steps)


def _placed(violations: Sequence[Violation], case: Case) -> list[Violation]:
    return [v._replace(line=case.steps[v.step - 1].line) if v.step else v for v in violations]
