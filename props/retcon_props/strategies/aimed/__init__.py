"""Aimed histories: a small log is put in some state, disturbed, and then made to rely on it.

Most bugs that a log ships leave wrong state at one step and show it at a later one. So nearly
every step here changes what the log has to remember, and each history ends by going to its limits.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from retcon_props.steps import Case, Settle
from retcon_props.strategies.aimed import counts, disturbances, limits, writes
from retcon_props.strategies.aimed.author import Aimer
from retcon_props.strategies.moves import basic
from retcon_props.strategies.rng import Rng
from retcon_props.strategies.scope import Scope

Play = Callable[[Aimer], None]


class Move(NamedTuple):
    play: Play
    weight: float
    """How often it comes up in a history that has it."""
    share: float
    """The share of histories that have it."""
    capability: str = ""
    applies: Callable[[Aimer], object] = lambda _: True


def _compacts(author: Aimer) -> bool:
    return author.draft.settings.compacts


def _deletes(author: Aimer) -> bool:
    return author.draft.settings.deletes


def _stamps_freely(author: Aimer) -> bool:
    return bool(author.theme.odd_times) and not author.scope.real_time


WRITES = (
    Move(writes.write, 3, 1),
    Move(writes.write_segment, 4, 1),
    Move(writes.overwrite, 1, 0.7, applies=_compacts),
    Move(writes.delete_key, 1.5, 0.6, applies=_compacts),
    Move(writes.write_every_kind, 4, 0.08, applies=lambda author: not author.scope.slow),
    Move(writes.write_lookalike_keys, 2, 0.01, applies=lambda author: not author.scope.slow),
    Move(writes.write_backdated, 2, 0.7, applies=_stamps_freely),
    Move(writes.write_unordered_batch, 3, 0.5, applies=_stamps_freely),
    Move(writes.write_untimed_segment, 3, 0.25, applies=_stamps_freely),
    Move(writes.produce, 5, 1, applies=lambda author: author.theme.producers),
    Move(writes.transact, 4, 1, applies=lambda author: author.theme.transactions),
)
DISTURBANCES = (
    Move(basic.roll, 1, 0.7, "roll"),
    Move(basic.restart, 4, 0.85, "restart"),
    Move(disturbances.restart_again, 1, 0.4, "restart"),
    Move(basic.end_txn, 3, 1, applies=lambda author: author.draft.open_txns),
    Move(disturbances.trim, 4, 0.7, "delete-records", _deletes),
    Move(disturbances.clean, 5, 1, applies=_compacts),
    Move(disturbances.retain, 1.5, 0.8, applies=_deletes),
    Move(disturbances.copy, 2, 1, applies=lambda author: author.draft.settings.tiered),
    Move(limits.any_limit, 3, 0.8),
    Move(disturbances.configure, 4, 0.65, "configure"),
    Move(disturbances.switch_policy, 2, 0.15, "configure"),
    Move(disturbances.lower_size_limit, 1.5, 0.06, "configure"),
    Move(disturbances.configure_refused, 1, 0.1, "configure"),
    Move(disturbances.switch_tiering, 1.5, 0.15, "configure", lambda author: author.can("tiers")),
    Move(writes.write_refused, 1, 0.2, applies=_compacts),
    Move(disturbances.fence, 2.5, 0.5, applies=lambda author: author.draft.clients.named),
    Move(limits.producer_expiry, 1, 0.1, applies=lambda author: author.draft.clients.named),
    Move(disturbances.unset, 3, 0.35, "unset"),
    Move(disturbances.skip, 1.5, 0.1, "skip"),
    Move(disturbances.recreate, 2, 0.25, "recreate"),
)


def aimed_history(scope: Scope, seed: int, with_counts: bool = False) -> Case:
    """`with_counts` makes the log a large one, in one respect."""
    author = Aimer(scope, Rng(seed))
    moves = _Moves(author)
    if with_counts:
        if "segment.bytes" in author.draft.config or author.padding:
            return aimed_history(scope, author.rng.getrandbits(48), with_counts)
        if author.chance(0.5):
            moves.write()
        counts.any_count(author)
        writes.delete_key(author)
    for _ in range(1 if scope.slow or with_counts else author.pick((1, 2, 2, 3, 4))):
        moves.write()
    if author.draft.settings.tiered and author.chance(0.6):
        limits.local_retention_ms(author)
        moves.write()
    moves.disturb(author.pick((1, 2) if scope.slow else (2, 3, 4) if with_counts else (2, 4, 6, 8)))
    return _finished(author)


def continued(scope: Scope, seed: int, beginning: Case, sizes: Sequence[int] = ()) -> Case:
    """A history that goes on from this one, after which the log had segments of these sizes."""
    author = Aimer(scope, Rng(seed), beginning)
    author.draft.segments = list(sizes) or author.draft.segments
    _Moves(author).disturb(1 if scope.slow else author.pick((1, 2, 3, 5)))
    return _finished(author)


class _Moves:
    """Each history leaves some moves out, so that the rest meet more often."""

    def __init__(self, author: Aimer) -> None:
        self._author = author
        self._writes, self._disturbances = (
            [
                move
                for move in moves
                if author.chance(move.share)
                and (not move.capability or author.can(move.capability))
            ]
            for moves in (WRITES, DISTURBANCES)
        )

    def write(self) -> None:
        self._pick(self._writes)(self._author)

    def disturb(self, times: int) -> None:
        author, play = self._author, None
        for _ in range(times):
            if play and author.chance(0.45):
                self.write()
            if author.chance(0.2):
                writes.wait(author)
            # Many a bug is in doing something for the second time.
            play = play if play and author.chance(0.2) else self._pick(self._disturbances)
            play(author)
            if author.chance(0.4):
                disturbances.look(author)

    def _pick(self, moves: Sequence[Move]) -> Play:
        apt = [move for move in moves if move.applies(self._author)] or [Move(basic.settle, 1, 1)]
        return self._author.rng.choices(apt, [move.weight for move in apt])[0].play


def _finished(author: Aimer) -> Case:
    """Whatever the last disturbance left wrong, something here relies on it."""
    if author.scope.slow:
        writes.end_all(author)
    else:
        if author.chance(0.3):
            basic.restart(author)
        disturbances.look(author)
        if author.chance(0.35):
            (writes.produce if author.theme.producers else writes.write)(author)
        if author.chance(0.7):
            writes.end_all(author)
        limits.every_limit(author)
    if not isinstance(author.draft.steps[-1] if author.draft.steps else None, Settle):
        author.draft.add(author.settling())
    if author.chance(0.4):
        basic.restart(author)
    disturbances.look(author)
    return author.draft.case()
