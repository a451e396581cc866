"""Plays cases on these logs in this process, without waiting for real time to pass."""

import math
from collections.abc import Iterable, Iterator
from functools import partial

from logs.plain import PlainLog
from retcon.casefile import dump, find
from retcon.driver.options import Options
from retcon.driver.outcome import Outcome
from retcon.driver.play import play
from retcon.fuzz.judged import judge
from retcon.fuzz.playing import Players
from retcon.fuzz.sources import Guided
from retcon.results.baseline import Baseline
from retcon.timing import Timer
from retcon_props.steps import Append, Case, unrolled
from retcon_props.strategies import Scope, sample

TICK_NS = 50_000
"""How long each look at the simulated clock takes."""


class SimulatedTime(Timer):
    """One clock for the harness and the log, which a sleep moves on at once."""

    def __init__(self) -> None:
        self._ns = 1_800_000_000 * 10**9

    def monotonic(self) -> float:
        self._ns += TICK_NS
        return self._ns / 1e9

    def now_ms(self) -> int:
        self._ns += TICK_NS
        return self._ns // 1_000_000

    def sleep(self, seconds: float) -> None:
        self._ns += round(seconds * 1e9)


def outcomes(log: type[PlainLog], cases: Iterable[Case]) -> Iterator[Outcome]:
    for case in cases:
        timer = SimulatedTime()
        yield play(case, log(timer), Options(timer=timer))


def histories(capabilities: frozenset[str], seed: int = 0) -> Iterator[Case]:
    """Random histories for a log with these, without end."""
    return sample(Scope.of(capabilities), seed)


class InProcess:
    """Stands in for a runner."""

    def __init__(self, log: type[PlainLog]) -> None:
        self.log = log

    def play(self, case: Case) -> Outcome:
        return next(outcomes(self.log, [case]))


def fuzzed(log: type[PlainLog], seed: int) -> Iterator[Outcome]:
    """The outcomes of what `retcon fuzz` would play on the log, without end."""
    scope = Scope.of(log.capabilities)
    players = Players(partial(judge, baseline=Baseline()), [InProcess(log)], scope, jobs=1)
    return (judged.outcome for _, judged in players.play(Guided(scope, seed), lambda: math.inf))


def named(outcome: Outcome) -> set[str]:
    """The guarantees that a run blames, and `exact` if it differs from Kafka."""
    return {each.guarantee for each in (*outcome.violations, *outcome.differences)}


def convicts(outcome: Outcome, log: type[PlainLog]) -> bool:
    """Whether a run names the guarantee that a faulty log breaks."""
    return not named(outcome).isdisjoint(log.breaks)


def size(case: Case) -> int:
    """How many steps it has, with an append counted once for each of its records."""
    return sum(
        len(step.entries) if isinstance(step, Append) else 1 for step in unrolled(case.steps)
    )


def quick_cases() -> list[Case]:
    """The bundled cases but those that take seconds to play."""
    return [case for case in find([]) if size(case) < 10_000]


def first_conviction(log: type[PlainLog], cases: Iterable[Case]) -> Outcome | None:
    """It tries first the cases that are filed under the log's guarantee, the shortest first."""

    def promise(case: Case) -> tuple[bool, int]:
        return log.breaks[0] not in case.guarantees, size(case)

    played = outcomes(log, sorted(cases, key=promise))
    return next((outcome for outcome in played if convicts(outcome, log)), None)


def accusation(outcome: Outcome) -> str | None:
    """What is said against a log, if its verdict is not one that a lawful log may get."""
    if outcome.verdict in ("pass", "differs", "unsupported"):
        return None
    said = [f"{each.guarantee}: {each.message}" for each in outcome.violations] or [outcome.reason]
    return f"{outcome.verdict} in {outcome.case.id or dump(outcome.case)}: {said[0]}"
