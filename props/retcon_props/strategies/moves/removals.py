"""Moves that lead up to a removal, and look at the log on each side of it."""

from retcon_props.steps import Advance, Append, Configure, DeleteRecords
from retcon_props.strategies.author import NEAR, TIME_LIMITS, Author
from retcon_props.strategies.moves.basic import (
    end_txn,
    fill_segment,
    remove,
    restart,
    retain,
    roll,
    settle,
    write,
)
from retcon_props.strategies.scope import POLICY
from retcon_props.strategies.sizes import padded

_BOTH = "compact,delete"
_GRACE = "delete.retention.ms"
_MAX_LAG = "max.compaction.lag.ms"


def delete_key(author: Author) -> None:
    """Write a value and its tombstone, and clean before and after the tombstone may expire."""
    entry = author.entry()
    author.append([entry._replace(value=b"V")])
    if author.chance(0.4):
        roll(author)
    author.append([entry._replace(value=None)])
    end_txn(author)
    if author.chance(0.4):
        author.advance_to(_GRACE, 1)
    roll(author)
    remove(author)
    if author.chance(0.3):  # The deadline has to outlive a restart part of the way there.
        author.advance_to(_GRACE, -author.draft.number(_GRACE) // 2)
        restart(author)
    author.advance_to(_GRACE, author.pick(NEAR))
    if author.chance(0.5):
        fill_segment(author)
    remove(author)


def delete_records(author: Author) -> None:
    draft = author.draft
    if author.chance(0.3):  # This trims into a batch, and then below the new start.
        draft.add(Append(tuple(author.entry() for _ in range(3)), one_batch=True))
        draft.add(*(DeleteRecords(max(0, draft.end - back)) for back in (1, 2)))
        return
    inside = author.rng.randint(0, draft.end)
    draft.add(DeleteRecords(author.pick([inside] * 8 + [draft.end, draft.end, -1, draft.end + 1])))


def cross_limit(author: Author) -> None:
    """Act a millisecond before a limit, at it, and a millisecond after."""
    compacts = author.draft.settings.compacts
    limit = author.pick_limit(TIME_LIMITS if compacts else ("retention.ms", "segment.ms"))
    act = write if limit == "segment.ms" else remove
    first = author.pick(NEAR)
    author.advance_to(limit, first)
    act(author)
    for _ in range(0 if author.scope.real_time else 1 - first):
        author.draft.add(Advance(1))
        act(author)


def outlast_max_lag(author: Author) -> None:
    """Leave too little dirt for the cleaner to bother with, and wait until it has to."""
    draft, menu = author.draft, author.scope.menu
    if _MAX_LAG not in draft.config and _MAX_LAG in menu:
        draft.add(Configure({_MAX_LAG: author.pick(menu[_MAX_LAG])}))
    if not draft.settings.compacts or _MAX_LAG not in draft.config:
        return
    entry = author.entry()
    author.append([entry, padded(entry._replace(key=b"clean"), 139)])
    end_txn(author)
    draft.add(*author.scope.settling(force=True))
    author.append([entry])
    if author.chance(0.3):  # The lag counts from the segment's first batch, not its last.
        author.advance_to(_MAX_LAG, -draft.number(_MAX_LAG) // 2)
        write(author)
    end_txn(author)
    author.advance_to(_MAX_LAG, author.pick((0, 1, 1, 1)))
    draft.add(*author.scope.settling(force=False))


def disturb_tail(author: Author) -> None:
    """Trim, expire or restart at the end of the log, in any order."""
    draft = author.draft
    for _ in range(author.pick((1, 2, 2, 3))):
        match author.pick(("trim", "trim", "restart", "restart", "expire", "roll")):
            case "trim":
                draft.add(DeleteRecords(max(0, draft.end - author.pick((0, 0, 1)))))
            case "restart":
                restart(author)
            case "expire":
                author.advance_past("retention.ms")
                retain(author)
            case "roll":
                roll(author)


def smallest_log(author: Author) -> None:
    """Disturb a log of no record, one or two."""
    author.append([author.entry() for _ in range(author.pick((0, 1, 1, 1, 2)))])
    disturb_tail(author)


def gap_at_tail(author: Author) -> None:
    """Let the log's last records be cleaned away, and then disturb the gap that they leave."""
    if author.draft.settings.compacts:
        entry = author.entry()
        author.append([entry._replace(value=b"V"), entry._replace(value=None)])
        end_txn(author)
        settle(author)
        author.advance_past(_GRACE)
        settle(author)
        if author.chance(0.5):
            if not author.draft.settings.deletes and _BOTH in author.scope.menu[POLICY]:
                author.draft.add(Configure({POLICY: _BOTH}))
            author.draft.add(DeleteRecords(max(0, author.draft.end - author.pick((1, 2)))))
    disturb_tail(author)
