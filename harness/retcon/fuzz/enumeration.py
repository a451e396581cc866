"""Gives every short history over a small alphabet, and goes on from alike states only once."""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from typing import NamedTuple

from retcon.fuzz.judged import JudgedHistory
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
    """Iterate over it for the histories, shortest first, and `note` how each went."""

    def __init__(self, scope: Scope, length: float) -> None:
        self._scope = scope
        self._length = length
        self._judged: JudgedHistory | None = None
        self.covered = 0
        """Every history of up to so many moves has been given, or one like it."""

    def note(self, judged: JudgedHistory) -> None:
        self._judged = judged

    def __iter__(self) -> Iterator[Case]:
        cases = (Case(config=config, steps=()) for config in openings(self._scope))
        frontier = {State(number): case for number, case in enumerate(cases)}
        seen = set(frontier)
        # The progress guarantees are judged only at a `settle`, so each history is given one.
        closing = (Settle(),) if self._scope.judgeable else ()
        while frontier and self.covered < self._length:
            reached: dict[State, Case] = {}
            for state, case in frontier.items():
                draft = Draft(self._scope, case.config)
                draft.add(*case.steps)
                for letter in letters(draft):
                    if letter.steps == closing and self.covered + 1 == self._length > 1:
                        continue  # The shorter history ended in just that.
                    longer, self._judged = replace(case, steps=case.steps + letter.steps), None
                    yield replace(longer, steps=longer.steps + closing)
                    # Whatever follows a failure would only fail again.
                    if self._judged and not self._judged.causes:
                        following = state.after(letter, self._judged.shown, bool(draft.end))
                        if following not in seen:
                            seen.add(following)
                            reached[following] = longer
            frontier = reached
            self.covered += 1
