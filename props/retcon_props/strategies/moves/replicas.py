"""Histories on two replicas, of which one is added late, falls behind, goes away or leads."""

from retcon_props import steps as s
from retcon_props.strategies.author import Author
from retcon_props.strategies.moves import basic, removals

SHARE = 0.25
_WORK = (
    *(basic.write, basic.fill_segment, basic.end_txn, basic.settle),
    *(removals.delete_records, removals.cross_limit),
)


def is_possible(author: Author) -> bool:
    return author.can("replicas") and author.scope.judgeable


def replicated_history(author: Author) -> None:
    draft = author.draft
    if author.chance(0.3):
        _work(author)
        basic.settle(author)
    draft.add(s.Replicas(2))
    basic.write(author)
    for _ in range(author.pick((1, 1, 2))):
        author.pick((_absence, _absence, _stall, _work) if author.can("away") else (_work,))(author)
        if author.chance(0.7):
            draft.add(s.Lead(_follower(author)))
        basic.write(author)
    basic.end_txn(author)
    basic.settle(author)


def _follower(author: Author) -> int:
    return 1 if author.draft.placement.leader == 2 else 2


def _work(author: Author) -> None:
    for _ in range(author.pick((1, 2, 3))):
        author.pick(_WORK)(author)


def _absence(author: Author) -> None:
    """Always of the same replica, since a small cluster can spare only one broker."""
    draft, entry = author.draft, author.entry()
    author.append([entry._replace(value=b"V")])
    draft.add(s.Away(2, author.pick((None, None, None, "kill", "stop"))))
    if author.chance(0.6):
        author.append([entry._replace(value=None)])
        basic.end_txn(author)
        basic.settle(author)
        if author.chance(0.5):
            author.advance_past("delete.retention.ms")
            basic.settle(author)
    _work(author)
    draft.add(s.Back(2))


def _stall(author: Author) -> None:
    key = author.pick(author.theme.keys)
    author.append([s.Entry(key, b"V")])
    author.draft.add(s.Stall(2, (s.Entry(key, author.pick((b"W", None))),)))
