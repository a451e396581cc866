"""One run as the reports show it: a column of the matrix, and a list of bugs."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from retcon.reports.bug_report import BugReport
from retcon.results.assessment import Assessment, Colour, assess, fails_run, standing, status
from retcon.results.bugs import bugs_of
from retcon.results.schema import Result, Run, Status
from retcon.results.skipped import Skipped, skipped
from retcon_props.promises import PROGRESS, PROMISES, SAFETY

DATA_LOSS = "DATA LOSS: "


class Cell(NamedTuple):
    """How one log stands with one guarantee."""

    standing: str
    cases: Sequence[str]
    """Those that put it to the test; failing any, those filed under it."""
    tally: str
    known: bool
    """It is broken, and the baseline lists every violation."""
    by_design: int
    """Of a broken one: how many more cases break it only by design. `tally` leaves them out."""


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

    @property
    def colour(self) -> Colour:
        return "red" if self.losses_outside_cases else self.assessment.colour

    @property
    def losses_outside_cases(self) -> list[str]:
        """What the log lost while retcon was finding out what it can do."""
        notes = (note for note in self.run.target.notes if note.startswith(DATA_LOSS))
        return [note.removeprefix(DATA_LOSS) for note in notes]

    @cached_property
    def bugs(self) -> list[BugReport]:
        """The worst first."""
        return [BugReport(bug) for bug in bugs_of(self.run)]

    @cached_property
    def listed_but_unseen(self) -> list[str]:
        """The reasons of the baseline's bugs that no case showed, as when they need a cluster."""
        entries = [*self.run.listed_bugs.values(), *self.run.listed_causes.values()]
        seen = {violation.waiver for result in self.results for violation in result.violations}
        seen |= {report.bug.reason for report in self.bugs}
        return list({e.reason: 0 for e in entries if e.kind == "bug" and e.reason not in seen})

    @property
    def undecided(self) -> list[Result]:
        return [result for result in self.results if result.verdict == "inconclusive"]

    @cached_property
    def stale(self) -> list[str]:
        """What the baseline says that no longer holds."""
        causes = [f"no case shows {name}" for name in self.assessment.stale_causes]
        return causes + [f"{result.id}: {result.stale}" for result in self.results if result.stale]

    @cached_property
    def skipped(self) -> list[Skipped]:
        return skipped(self.results)

    @property
    def untested(self) -> list[str]:
        standings = self.assessment.standings
        return [name for name in PROMISES if standings[name] in ("untested", "unsupported")]

    @cached_property
    def broken(self) -> dict[str, dict[str, Status]]:
        """For each guarantee that a case breaks: those cases, each with its worst status."""
        found: dict[str, dict[str, Status]] = {}
        for result in self.results:
            for each in sorted(result.violations, key=lambda v: (not v.waiver, v.known_bug)):
                status: Status = ("known" if each.known_bug else "waived") if each.waiver else "new"
                found.setdefault(each.guarantee, {})[result.id] = status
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
        statuses = Counter(broken.values())
        by_design = statuses["waived"] if word == "broken" else 0
        if count := len(broken) - by_design:
            tally = f"{count}/{len(cases)}" if name in PROMISES else str(count)
        else:
            tally = str(len(cases)) if word in ("kept", "unsupported") else ""
        return Cell(word, cases, tally, word == "broken" and not statuses["new"], by_design)


def matrix_rows(columns: Sequence[Column]) -> dict[str, Mapping[str, str]]:
    """The guarantees by kind, with their promises, and anything else that a case breaks."""
    others = {
        name: "What a case's own expect steps demand." if name == "expect" else ""
        for column in columns
        for name in sorted(column.broken)
        if name not in PROMISES
    }
    return {"Safety": SAFETY, "Progress": PROGRESS} | ({"Other": others} if others else {})
