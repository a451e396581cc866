"""The moves of which a history is made. A move is a function that adds steps to the draft."""

from bisect import bisect
from collections.abc import Callable, Iterable
from itertools import accumulate
from typing import NamedTuple

from retcon_props.steps import Case
from retcon_props.strategies.author import Author
from retcon_props.strategies.moves import (
    basic,
    faults,
    removals,
    replicas,
    settings,
    tiers,
    traffic,
    volume,
)
from retcon_props.strategies.rng import Rng
from retcon_props.strategies.scope import POLICY, Scope


class Move(NamedTuple):
    play: Callable[[Author], None]
    weight: float
    """How often it comes up in a history that has it."""
    share: float
    """The share of histories that have it."""
    needs: Callable[[Author], object] = lambda _: True
    """Whether the log and the theme allow it."""


MOVES = (
    Move(basic.write, 5, 1),
    Move(basic.fill_segment, 4, 0.9),
    Move(basic.remove, 4, 1),
    Move(basic.roll, 1, 0.5),
    Move(basic.clean, 1, 0.5),
    Move(basic.retain, 1, 0.4),
    Move(basic.wait, 2, 0.7),
    Move(basic.end_txn, 4, 1, lambda author: author.theme.transactions),
    Move(basic.restart, 2, 0.35, lambda author: author.can("restart")),
    Move(removals.cross_limit, 2, 0.7),
    Move(removals.delete_key, 1.5, 0.5, lambda author: author.theme.tombstones),
    Move(removals.delete_records, 1.5, 0.3, lambda author: author.can("delete-records")),
    Move(removals.gap_at_tail, 1.5, 0.12),
    Move(removals.outlast_max_lag, 1.5, 0.15, lambda author: not author.scope.real_time),
    Move(volume.write_to_limit, 2, 0.2),
    Move(volume.write_many, 0.7, 0.12),
    Move(settings.configure, 2, 0.35, lambda author: author.can("configure")),
    Move(settings.lower_size_limit, 2, 0.08, lambda author: author.can("configure")),
    Move(traffic.retry, 3, 1, lambda author: author.theme.producers),
    Move(traffic.retry_late, 1.5, 0.4, lambda author: author.theme.producers),
    Move(traffic.fence, 1.5, 0.5, lambda author: author.theme.producers),
    Move(
        traffic.transactions_in_turn,
        1.5,
        0.6,
        lambda author: author.theme.producers and author.theme.transactions,
    ),
    Move(traffic.look_up, 2, 0.2, lambda author: author.can("lookup")),
    Move(traffic.unset, 2, 0.1, lambda author: author.can("unset")),
    Move(traffic.skip, 2, 0.06, lambda author: author.can("skip")),
    Move(traffic.recreate, 1, 0.05, lambda author: author.can("recreate")),
    Move(
        settings.switch_policy,
        2,
        0.15,
        lambda author: author.can("configure") and POLICY in author.scope.menu,
    ),
)
SMALLEST_LOG_SHARE = 0.15
LOOKUP_SHARE = 0.04
MEGABYTES_SHARE = 0.02


def compose(scope: Scope, theme: int, seeds: Iterable[int]) -> Case:
    """Write one history, with a move for each seed that is not zero.

    Each move throws its own rng, so leaving one out does not change which the others are.
    """
    rng = Rng(theme << 16)
    author = Author(scope, rng)
    if faults.is_possible(author) and rng.chance(faults.SHARE):
        faults.disturbed_history(author)
        return author.draft.case()
    if replicas.is_possible(author) and rng.chance(replicas.SHARE):
        replicas.replicated_history(author)
        return author.draft.case()
    if (theme + 1) % tiers.ONE_IN == 0 and tiers.is_possible(author):
        tiers.tiered_history(author)
        return author.draft.case()
    moves = [move for move in MOVES if rng.chance(move.share) and move.needs(author)]
    plays, weights = [move.play for move in moves], list(accumulate(move.weight for move in moves))
    if rng.chance(SMALLEST_LOG_SHARE):
        removals.smallest_log(author)
    elif author.can("lookup") and rng.chance(LOOKUP_SHARE):
        traffic.look_up_over_gaps(author)
    basic.fill_segment(author)
    for place, seed in zip(range(1, author.theme.length + 1), seeds, strict=False):
        if seed:
            rng.seed(theme << 16 | place << 8 | seed)
            plays[bisect(weights, rng.random() * weights[-1])](author)
    rng.seed(theme << 16 | 1)
    _finish(author, restarts=basic.restart in plays)
    return author.draft.case()


def _finish(author: Author, restarts: bool) -> None:
    """Leave nothing untried: end the transactions, and give the log its chance."""
    for _ in range(author.pick((0, 1, 3, 3))):
        basic.end_txn(author)
    basic.settle(author)
    if author.chance(0.5):
        basic.wait(author)
        basic.settle(author)
    if restarts and author.chance(0.7):
        basic.restart(author)
        basic.write(author)
    # These come last, since they are read again after every step that follows them.
    if author.draft.settings.compacts and not author.scope.slow and author.chance(MEGABYTES_SHARE):
        volume.write_megabytes(author)
