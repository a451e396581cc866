"""Plays histories until the budget is spent, and passes on those that fail."""

import math
from collections import Counter
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, field, replace

from retcon.driver.outcome import Outcome
from retcon.fuzz.finds import Finds
from retcon.fuzz.judged import ABANDONED, JudgedHistory
from retcon.fuzz.playing import Players
from retcon.fuzz.sources import Source
from retcon.results.schema import Result
from retcon.timing import REAL_TIME
from retcon_props.steps import Case
from retcon_props.strategies.shrinking import shrink

MAX_SKIPPED_IN_A_ROW = 200
MAX_ABANDONED = 20


@dataclass(frozen=True)
class Budget:
    histories: float = math.inf
    ends: float = math.inf
    """On the monotonic clock."""


@dataclass
class Failure:
    cause: str
    judged: JudgedHistory
    """The smallest so far that shows the cause."""
    history: int
    """How many histories had been played, this one included."""
    shrunk: bool = False
    """Shrinking ran to its end."""


@dataclass
class Tally:
    played: int = 0
    failed: int = 0
    passed: int = 0
    """Those that showed no cause at all, not even one that the baseline lists."""
    removing: int = 0
    abandoned: int = 0
    skipped: Counter[str] = field(default_factory=Counter)
    causes: Counter[str] = field(default_factory=Counter)
    """How many histories showed each cause, new or listed."""
    accepted: dict[str, Outcome] = field(default_factory=dict)
    """The shortest history for each cause that the baseline lists."""
    exercised: set[str] = field(default_factory=set)
    stopped_early: str = ""
    """Why the search ended before its budget, if it did."""

    def add(self, judged: JudgedHistory) -> None:
        outcome = judged.outcome
        self.played += 1
        self.failed += bool(judged.causes)
        self.removing += judged.removed
        if outcome.verdict in ABANDONED:
            self.abandoned += 1
        elif not outcome.violations:
            self.exercised |= outcome.exercised
        if not (judged.causes or judged.accepted):
            self.passed += 1
            return
        self.causes.update({*judged.causes, *judged.accepted})
        for cause in () if judged.causes else judged.accepted:
            shortest = self.accepted.setdefault(cause, outcome)
            if len(outcome.case.steps) < len(shortest.case.steps):
                self.accepted[cause] = outcome


class Search:
    """Failures go to `finds`. It shrinks only differences and `inconclusive` histories itself."""

    def __init__(self, players: Players, tally: Tally, finds: Finds, comparing: bool) -> None:
        self._players = players
        self._finds = finds
        self._comparing = comparing
        self._saved: set[str] = set()
        """The causes that some shrunk case shows."""
        self.tally = tally
        self.shrinking: Failure | None = None
        """What an interruption would otherwise lose."""

    def run(
        self,
        source: Source,
        budget: Budget,
        played: Callable[[], None],
        failed: Callable[[Result], None],
        found: Callable[[Failure], None],
    ) -> None:
        """It may be called again, with another source and another budget."""
        tally, skipped_in_a_row = self.tally, 0
        most = tally.played + budget.histories
        with closing(self._players.play(source, lambda: most - tally.played)) as histories:
            for case, judged in histories:
                if judged.outcome.verdict == "unsupported" and not judged.causes:
                    tally.skipped[judged.outcome.reason] += 1
                    skipped_in_a_row += not case.path  # Another log may have left it in the corpus.
                else:
                    skipped_in_a_row = 0
                    tally.add(judged)
                    played()
                if judged.causes and not self._comparing:
                    failed(self._finds.add(judged.outcome, tally.played))
                for cause in judged.causes:
                    if cause not in self._saved and (self._comparing or cause == "inconclusive"):
                        self.shrinking = failure = Failure(cause, judged, tally.played)
                        self._shrink(case, failure)
                        self._saved.update(failure.judged.causes)
                        found(failure)
                        self.shrinking = None
                if tally.played > 0 and REAL_TIME.monotonic() >= budget.ends:
                    return
                if skipped_in_a_row == MAX_SKIPPED_IN_A_ROW:
                    tally.stopped_early = f"{skipped_in_a_row} histories in a row were unsupported"
                elif tally.abandoned == MAX_ABANDONED:
                    tally.stopped_early = (
                        f"{MAX_ABANDONED} histories ended in error or inconclusive"
                    )
                if tally.stopped_early:
                    return

    def _shrink(self, case: Case, failure: Failure) -> None:
        """It has time of its own, so that a late find is shrunk like any other."""
        began = REAL_TIME.monotonic()
        give_up = began + self._finds.seconds_left / 2

        def may_go_on() -> bool:
            return REAL_TIME.monotonic() < give_up

        def fails(candidate: Case) -> bool:
            judged = self._players.examine(candidate)
            if failure.cause in judged.causes:
                failure.judged = judged
            return failure.judged is judged

        step = failure.judged.causes[failure.cause].step
        so_far = replace(case, steps=case.steps[: max(1, step)])
        if may_go_on() and fails(so_far):
            case = so_far
        shrink(case, self._players.scope, fails, may_go_on)
        failure.shrunk = may_go_on()
        self._finds.seconds_left -= min(REAL_TIME.monotonic(), give_up) - began
