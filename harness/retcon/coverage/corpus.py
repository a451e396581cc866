"""Keeps the histories that covered something new, and offers their beginnings to grow from."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from retcon.coverage.measuring import Measured
from retcon.coverage.model import IN_TRIPLES, SMALL, Covered, State
from retcon_props.steps import Case, Interrupt, Overlap, ReplicaStep

LONGEST_BEGINNING = 40
"""In steps. Without a bound, each generation would be slower to play than the last."""


class Beginning(NamedTuple):
    case: Case
    sizes: Sequence[int]
    """Those of the log's segments after it, so that what follows can aim at the byte."""


class Corpus:
    def __init__(self, covered: Covered = 0) -> None:
        self.covered = covered
        self.size = 0
        self._reaching: dict[State, list[tuple[Case, Measured]]] = {}
        self._visits = dict.fromkeys(State, 0)
        """How many histories have been in each state."""

    def add(self, case: Case, measured: Measured) -> bool:
        """Returns whether the history covered something new, and so was kept."""
        reached = 0
        for states in measured.states[: _growable_steps(case)]:
            reached |= states
        is_new = bool(measured.covered & ~self.covered)
        self.covered |= measured.covered
        self.size += is_new
        for state in _ALL_STATES:
            if reached >> state & 1:
                self._visits[state] += 1
                if is_new:
                    self._reaching.setdefault(state, []).append((case, measured))
        return is_new

    def beginning(self, rng: Random) -> Beginning | None:
        """The steps of a kept history up to some state, which is likelier the rarer it has been."""
        if not self._reaching:
            return None
        states = list(self._reaching)
        (state,) = rng.choices(states, [_WORTH[each] / self._visits[each] for each in states])
        case, measured = rng.choice(self._reaching[state])
        after_each = measured.states[: _growable_steps(case)]
        places = [place for place, held in enumerate(after_each) if held >> state & 1]
        place = rng.choice(places[: rng.choice((1, 3, len(places)))])
        return Beginning(replace(case, steps=case.steps[: place + 1]), measured.sizes[place])


_ALL_STATES = tuple(State)
_WORTH = {
    state: 1 if IN_TRIPLES >> state & 1 else 0.1 if SMALL >> state & 1 else 0.004 for state in State
}
"""A state that is in pairs only has less left to find, and a large log is slow to play."""


def _growable_steps(case: Case) -> int:
    """Steps that kill a log or move its replicas have generators of their own."""
    special = (
        place
        for place, step in enumerate(case.steps)
        if isinstance(step, (Interrupt, Overlap, ReplicaStep))
    )
    return min(next(special, LONGEST_BEGINNING), LONGEST_BEGINNING)
