"""One run as the reports show it: a column of the matrix, and a list of causes."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from retcon.results.assessment import Assessment, assess, fails_run, standing, status
from retcon.results.causes import cause_id
from retcon.results.schema import Cause, Result, Run
from retcon_props.promises import PROGRESS, PROMISES, SAFETY


class Cell(NamedTuple):
    """How one log stands with one guarantee."""

    standing: str
    cases: Sequence[str]
    """Those that put it to the test; failing any, those filed under it."""
    tally: str
    known: bool
    """It is broken, and the baseline lists every violation."""


class Example(NamedTuple):
    """A cause, and the shortest case that shows it."""

    cause: Cause
    result: Result
    message: str
    history: list[str]
    """The case's steps up to the one that shows the cause, as far as its story has them."""


@dataclass(frozen=True)
class Column:
    run: Run
    """Of a sharded run, all the shards as one."""
    version: str
    """The log's version, and the file's name where two columns would read alike."""
    gaps: Sequence[str]
    """Why cases are missing, if any are."""
    slug: str = ""
    """A name that is fit for a file or a link, and unique in the report."""

    @property
    def name(self) -> str:
        return self.run.target.name or "unnamed"

    @property
    def label(self) -> str:
        return f"{self.name} {self.version}".strip()

    @property
    def results(self) -> Sequence[Result]:
        return self.run.results

    @property
    def live(self) -> bool:
        """Whether the log cleans or retains in the background, as far as the file says."""
        target = self.run.target
        declared = bool(target.capabilities or target.digest)
        return declared and not {"clean", "retain"} <= set(target.capabilities)

    @cached_property
    def assessment(self) -> Assessment:
        return assess(self.run)

    def fails(self, result: Result) -> bool:
        return fails_run(result, self.run.strict)

    def status(self, result: Result) -> str:
        return status(result, self.run.strict)

    @cached_property
    def examples(self) -> list[Example]:
        """One for each cause, the worst first."""
        results = {result.id: result for result in self.results}
        return [_example(cause, results[cause.cases[0]]) for cause in self.assessment.causes]

    @cached_property
    def stale(self) -> list[str]:
        """What the baseline says that no longer holds."""
        causes = [f"no case shows the cause {name}" for name in self.assessment.stale_causes]
        return causes + [f"{result.id}: {result.stale}" for result in self.results if result.stale]

    @cached_property
    def unsupported(self) -> list[tuple[str, int]]:
        """Each reason for which cases were unsupported, and how many, the commonest first."""
        return Counter(r.reason for r in self.results if r.verdict == "unsupported").most_common()

    @property
    def untested(self) -> list[str]:
        standings = self.assessment.standings
        return [name for name in PROMISES if standings[name] in ("untested", "unsupported")]

    @cached_property
    def broken(self) -> dict[str, dict[str, bool]]:
        """For each guarantee that a case breaks: those cases, and whether the baseline has each."""
        found: dict[str, dict[str, bool]] = {}
        for result in self.results:
            for violation in result.violations:
                cases = found.setdefault(violation.guarantee, {})
                cases[result.id] = cases.get(result.id, True) and bool(violation.waiver)
        return found

    @cached_property
    def cells(self) -> dict[str, Cell]:
        """One for each guarantee, and for whatever else is broken, such as an `expect`."""
        return {name: self._cell(name) for name in (*PROMISES, *self.broken)}

    def _cell(self, name: str) -> Cell:
        word = standing(self.results, name, self.run.not_offered)
        broken = self.broken.get(name, {})
        tested = [
            result.id
            for result in self.results
            if result.id in broken or (name in result.exercised and result.is_evidence)
        ]
        cases = tested or [result.id for result in self.results if name in result.guarantees]
        if broken:
            tally = f"{len(broken)}/{len(cases)}" if name in PROMISES else str(len(broken))
        else:
            tally = str(len(cases)) if word in ("kept", "unsupported") else ""
        return Cell(word, cases, tally, known=word == "broken" and all(broken.values()))


def _example(cause: Cause, result: Result) -> Example:
    found = [v for v in (*result.violations, *result.differences) if cause_id(v) == cause.id]
    found.sort(key=lambda violation: violation.step != cause.step)
    history, number = [], 0
    for scene in result.story["steps"] if result.story else ():
        previous, number = number, scene.get("n", number + 1)
        if number <= cause.step:
            history += ["…", scene["do"]] if number > previous + 1 else [scene["do"]]
    return Example(cause, result, found[0].message if found else result.reason, history)


def matrix_rows(columns: Sequence[Column]) -> dict[str, Mapping[str, str]]:
    """The guarantees by kind, with their promises, and anything else that a case breaks."""
    others = {
        name: "What a case's own expect steps demand." if name == "expect" else ""
        for column in columns
        for name in sorted(column.broken)
        if name not in PROMISES
    }
    return {"Safety": SAFETY, "Progress": PROGRESS} | ({"Other": others} if others else {})
