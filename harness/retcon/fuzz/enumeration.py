"""Gives every short history over a small alphabet, and goes on from alike states only once."""

from collections import deque
from collections.abc import Hashable, Iterator
from dataclasses import replace
from typing import NamedTuple

from retcon.fuzz.judged import JudgedHistory
from retcon.fuzz.sources import Recipe, given
from retcon_props.steps import Append, Case, Settle
from retcon_props.strategies.alphabet import Letter, letters, openings
from retcon_props.strategies.draft import Draft
from retcon_props.strategies.scope import Scope


class State(NamedTuple):
    """Two histories are alike if they end in equal states.

    What a log shows is not enough. A faulty one also has checkpoints, caches and files that no
    read reveals until a later step. So what it shows after a closing `settle` counts too, and
    so do the kinds of move that may have touched those.
    """

    opening: int
    shown: Hashable = None
    """What the log showed after the last move, and after the closing `settle`."""
    kinds: frozenset[str] = frozenset()
    """The kinds of move that were made since the first write."""
    silent: frozenset[str] = frozenset()
    """The kinds of move that were made since the log last showed a change."""

    def after(self, letter: Letter, shown: Hashable, written: bool) -> "State":
        # Before the first move the log has shown nothing, but only a write changes an empty log.
        silent = shown == self.shown if self.shown else not isinstance(letter.steps[0], Append)
        return State(
            self.opening,
            shown,
            self.kinds | {letter.kind} if written else self.kinds,
            self.silent | {letter.kind} if silent else frozenset(),
        )


class Enumeration:
    """A source of the histories, shortest first."""

    def __init__(self, scope: Scope, length: float) -> None:
        self._scope = scope
        self._length = length
        cases = (Case(config=config, steps=()) for config in openings(scope))
        self._reached = {State(number): case for number, case in enumerate(cases)}
        """The states from which the next length of histories goes on."""
        self._seen = set(self._reached)
        self._unjudged: deque[tuple[State, Letter, Case, bool]] = deque()
        self._recipes = self._all_recipes()
        self.covered = 0
        """Every history of up to so many moves has been judged, or one like it."""

    def take(self) -> Recipe | None:
        return next(self._recipes, None)

    def note(self, judged: JudgedHistory) -> None:
        state, letter, case, written = self._unjudged.popleft()
        # Whatever follows a failure would only fail again.
        if judged.outcome.verdict != "unsupported" and not judged.causes:
            following = state.after(letter, judged.shown, written)
            if following not in self._seen:
                self._seen.add(following)
                self._reached[following] = case

    def _all_recipes(self) -> Iterator[Recipe | None]:
        # The progress guarantees are judged only at a `settle`, so each history is given one.
        closing = (Settle(),) if self._scope.judgeable else ()
        while self._reached and self.covered < self._length:
            frontier, self._reached = self._reached, {}
            for state, case in frontier.items():
                draft = Draft(self._scope, case.config)
                draft.add(*case.steps)
                for letter in letters(draft):
                    if letter.steps == closing and self.covered + 1 == self._length > 1:
                        continue  # The shorter history ended in just that.
                    longer = replace(case, steps=case.steps + letter.steps)
                    self._unjudged.append((state, letter, longer, bool(draft.end)))
                    yield given(replace(longer, steps=longer.steps + closing))
            while self._unjudged:
                yield None
            self.covered += 1
