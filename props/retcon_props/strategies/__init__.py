"""Hypothesis generators of histories, as cases. They know nothing of any log's insides."""

from collections.abc import Iterator
from random import Random

import hypothesis
from hypothesis import strategies as st

from retcon_props.steps import Case
from retcon_props.strategies.moves import compose
from retcon_props.strategies.scope import Scope

__all__ = ["Scope", "histories", "sample"]

THEME_BYTES = 8
MAX_MOVES = 45
DRAW_BYTES = THEME_BYTES + MAX_MOVES
DRAWS_IN_AN_EXAMPLE = 64
THEMES_TO_A_DRAW = 16
"""A Hypothesis example costs more than writing a history, so `sample` makes each go further."""


def histories(scope: Scope) -> st.SearchStrategy[Case]:
    """A strategy for the histories within the scope.

    One draw gives a whole history, since a draw for each choice would cost more than playing it.
    The draw's first bytes seed a theme. Each later byte seeds one move and zero is no move,
    so lowering bytes, as Hypothesis does to shrink, deletes steps.
    """
    return _draws(1).map(lambda draw: _history(scope, draw))


def sample(scope: Scope, seed: int) -> Iterator[Case]:
    """Give values of `histories` without end, the same ones for the same scope and seed."""
    seeds = Random(seed)
    while True:
        for draw in _random_draws(seeds.getrandbits(64)):
            themes = [seeds.randbytes(THEME_BYTES) for _ in range(THEMES_TO_A_DRAW)]
            # Writing several in a row is a sixth quicker than taking turns with their plays.
            yield from [_history(scope, theme + draw[THEME_BYTES:]) for theme in themes]


def _draws(count: int) -> st.SearchStrategy[bytes]:
    return st.binary(min_size=count * DRAW_BYTES, max_size=count * DRAW_BYTES)


def _history(scope: Scope, draw: bytes) -> Case:
    return compose(scope, int.from_bytes(draw[:THEME_BYTES]), draw[THEME_BYTES:])


def _random_draws(seed: int) -> list[bytes]:
    drawn: list[bytes] = []

    @hypothesis.seed(seed)
    @hypothesis.settings(
        max_examples=2,  # Every run opens with the same, simplest example.
        phases=[hypothesis.Phase.generate],
        database=None,
        deadline=None,
        suppress_health_check=list(hypothesis.HealthCheck),
    )
    @hypothesis.given(_draws(DRAWS_IN_AN_EXAMPLE))
    def collect(draws: bytes) -> None:
        drawn.append(draws)

    collect()
    return [drawn[-1][at : at + DRAW_BYTES] for at in range(0, len(drawn[-1]), DRAW_BYTES)]
