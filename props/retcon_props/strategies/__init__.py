"""Generators of histories, as cases. They know nothing of any log's insides."""

from collections.abc import Iterator
from random import Random
from typing import TYPE_CHECKING

from retcon_props.steps import Case
from retcon_props.strategies.moves import compose
from retcon_props.strategies.scope import Scope

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy

__all__ = ["Scope", "histories", "random_history", "sample"]

THEME_BYTES = 8
MAX_MOVES = 45
DRAW_BYTES = THEME_BYTES + MAX_MOVES


def histories(scope: Scope) -> "SearchStrategy[Case]":
    """A Hypothesis strategy for the random histories within the scope.

    One draw gives a whole history, since a draw for each choice would cost more than playing it.
    The draw's first bytes seed a theme. Each later byte seeds one move and zero is no move,
    so lowering bytes, as Hypothesis does to shrink, deletes steps.
    """
    from hypothesis.strategies import binary  # Only users' own properties pay for this import.

    return binary(min_size=DRAW_BYTES, max_size=DRAW_BYTES).map(lambda draw: _history(scope, draw))


def random_history(scope: Scope, seed: int) -> Case:
    return _history(scope, Random(seed).randbytes(DRAW_BYTES))


def sample(scope: Scope, seed: int) -> Iterator[Case]:
    """Give random histories without end, the same ones for the same scope and seed."""
    seeds = Random(seed)
    while True:
        yield random_history(scope, seeds.getrandbits(64))


def _history(scope: Scope, draw: bytes) -> Case:
    return compose(scope, int.from_bytes(draw[:THEME_BYTES]), draw[THEME_BYTES:])
