"""Moves that go to a limit, which is where a wrong age, deadline or size comes to light.

At the last millisecond or byte at which the limit protects a record, they let the log remove what
it will. At the first at which it does not, they settle, which obliges the log to remove it.
"""

from collections.abc import Iterable, Sequence

from retcon_props import steps as s
from retcon_props.batches import PRODUCER_EXPIRY_MS
from retcon_props.settings import Config
from retcon_props.sizes import FRAMING
from retcon_props.strategies.aimed.author import Aimer
from retcon_props.strategies.aimed.writes import delete_key, end_all, overwrite, wait, write
from retcon_props.strategies.author import LONGEST_WAIT
from retcon_props.strategies.moves.basic import restart, roll
from retcon_props.strategies.scope import HOUR

MOST_EDGES = 4
_SETTLE = s.Settle()


def _cross(
    author: Aimer,
    moments: Iterable[int],
    protects: int,
    check: Sequence[s.Step],
    overdue: int = 1,
) -> None:
    """A limit protects for so long after each moment, and is surely passed `overdue` ms later."""
    draft = author.draft
    if author.scope.real_time:
        author.advance_past("retention.ms")
        draft.add(_SETTLE)
        return
    edges = sorted({at + protects for at in moments if at + protects >= draft.now})
    if not 0 <= protects <= LONGEST_WAIT or not edges:
        draft.add(author.settling())
        return
    first = author.pick((0, 0, 0, 1, len(edges) - 1)) % len(edges)
    early, late = author.pick(((True, True), (True, True), (True, False), (False, True)))
    chosen = edges[first : first + author.pick((1, 1, 2))]
    if author.is_thorough:
        chosen, early = sorted(author.rng.sample(edges, min(len(edges), MOST_EDGES))), True
    for edge in chosen:
        if early:
            author.wait_until(edge)
            draft.add(*check)
        if late:
            author.wait_until(edge + overdue)
            # A settle rolls first, so only the plain check meets the active segment as it is.
            checks, settles = author.pick(((False, True),) * 4 + ((True, True), (True, False)))
            draft.add(*check if checks else (), *[author.settling()] * settles)


def _segment_ages(author: Aimer) -> Sequence[int]:
    """Each segment's newest timestamp; or any, since compaction may have removed the newest."""
    draft = author.draft
    return draft.stamps if draft.cleanings and author.chance(0.5) else draft.newest_stamps


def _retaining(author: Aimer) -> Sequence[s.Step]:
    copies = author.draft.settings.tiered and author.chance(0.8)
    return (s.Copy(), s.Retain()) if copies else (s.Retain(),)


def retention_ms(author: Aimer) -> None:
    _cross(author, _segment_ages(author), author.draft.number("retention.ms"), _retaining(author))


def local_retention_ms(author: Aimer) -> None:
    _cross(author, _segment_ages(author), author.draft.settings.local_ms, _retaining(author))


def min_lag(author: Aimer) -> None:
    draft = author.draft
    if author.is_thorough or author.chance(0.5):
        roll(author)
    _cross(author, draft.stamps, draft.settings.min_lag_ms - 1, [author.cleaning()])


def max_lag(author: Aimer) -> None:
    """The lag counts from the first batch that no pass has met."""
    draft = author.draft
    dirty = [stamp for stamp in draft.stamps if [stamp] > draft.cleanings[-1:]]
    if not dirty or author.chance(0.3):
        dirty.append(draft.now)
        draft.add(s.Append((s.Entry(b"a", b"A"), s.Entry(b"a", b"B"))))
        for move in (roll, wait, write, restart):
            if author.chance(0.5):
                move(author)
    end_all(author)
    if not author.scope.real_time:
        author.wait_until(dirty[0] + draft.settings.max_lag_ms + 1)
    draft.add(s.Settle(force=False))


def tombstone_retention(author: Aimer) -> None:
    """It counts from the first pass that meets the tombstone, and only a settle is sure to.

    A transaction's marker has the same limit.
    """
    draft = author.draft
    if not draft.tombstones and not (draft.ended_txns and author.chance(0.7)):
        delete_key(author)
    if draft.cleanings[-1:] < (draft.tombstones[-1:] or [0]) or author.chance(0.2):
        end_all(author)
        draft.add(author.settling())
    if author.chance(0.3) and not author.scope.real_time:  # A later pass must not begin it anew.
        wait(author)
        overwrite(author)
        draft.add(author.settling())
    passes = [next((at for at in draft.cleanings if at >= t), t) for t in draft.tombstones]
    passes += draft.cleanings[-1:] * bool(draft.ended_txns)
    protects = max(draft.settings.delete_retention_ms - 1, 0)
    _cross(author, passes, protects, [author.cleaning()], overdue=2)


def size(author: Aimer) -> None:
    """Give the log just room for its newest segments, and then too little."""
    draft = author.draft
    name = "retention.bytes"
    if draft.settings.tiered and author.chance(0.6):
        name = "local.retention.bytes"
    if not (author.can("configure") and author.values(name)) or author.scope.real_time:
        draft.add(_SETTLE)
        return
    before = draft.config.get(name, "-2" if "local" in name else "-1")
    sizes = draft.segments[-author.pick((2, 3, 4, 9)) :]
    slack = author.pick((1, 1.05))  # The log may count more bytes than Kafka does.
    for first in range(min(len(sizes) - 1, author.pick((0, 1, 1, 3)))):
        draft.add(s.Configure({name: str(int(sum(sizes[first:]) * slack))}), *_retaining(author))
    if author.chance(0.6):
        room = sum(sizes[author.pick((1, 1, 2)) :]) * 4 // 5  # The log may count fewer bytes.
        draft.add(s.Configure({name: str(room or 1)}), _SETTLE)
    if author.chance(0.6) and draft.config.get(name, before) != before:
        draft.add(s.Configure({name: before}))


def byte_by_byte(config: Config, name: str) -> s.Case:
    """A size limit falls through every value, since each log counts bytes in its own way."""
    steps: list[s.Step] = [
        s.Append((s.Entry(b"a", b"A"),)),
        s.Roll(),
        s.Append((s.Entry(b"b", b"B"),)),
    ]
    for limit in range(2 * FRAMING + 4, 0, -1):
        steps += s.Configure({name: str(limit)}), _SETTLE
    return s.Case(config=config, steps=tuple(steps))


def producer_expiry(author: Aimer) -> None:
    """A producer is known for a day after its last batch, or while it has a transaction."""
    draft = author.draft
    ready = {name: client for name, client in draft.clients.named.items() if client.can_retry}
    for name in sorted(ready, key=lambda name: min(draft.last_stamps[name]))[-2:]:
        if not author.scope.real_time:
            overdue = HOUR if ready[name].txn else -1
            author.wait_until(min(draft.last_stamps[name]) + PRODUCER_EXPIRY_MS + overdue)
            between: list[list[s.Step]] = [[], [_SETTLE], [s.Restart(author.chance(0.5))]]
            draft.add(*author.pick(between), s.Retry(name))


def every_limit(author: Aimer) -> None:
    """Cross each limit for each record or segment in turn, so that no wrong age stays hidden."""
    draft, settings = author.draft, author.draft.settings
    author.is_thorough = True
    if settings.deletes and author.padding and author.chance(0.7):
        size(author)
    if settings.compacts:
        if "max.compaction.lag.ms" in draft.config and author.chance(0.7):
            max_lag(author)
        if settings.min_lag_ms:
            min_lag(author)
        if draft.tombstones or draft.ended_txns:
            tombstone_retention(author)
    if settings.tiered and settings.local_ms != settings.retention_ms:
        local_retention_ms(author)
    if settings.deletes or "retention.ms" in draft.config:
        retention_ms(author)
    if author.chance(0.5):
        producer_expiry(author)


def any_limit(author: Aimer) -> None:
    """One of the limits that are in force."""
    draft = author.draft
    settings, moves = draft.settings, []
    if settings.compacts:
        moves += [tombstone_retention] * (3 if draft.tombstones or draft.ended_txns else 1)
        moves += [min_lag] * 4 * bool(settings.min_lag_ms)
        moves += [max_lag] * 6 * ("max.compaction.lag.ms" in draft.config)
    if settings.deletes or "retention.ms" in draft.config:
        moves += [retention_ms] * 3
    if settings.deletes and (author.can("configure") or settings.size_limited):
        moves += [size] * ((8 if settings.tiered else 5) if author.padding else 1)
    if settings.tiered:
        moves += [local_retention_ms] * 5
    author.pick(moves or [retention_ms])(author)
