"""Moves of producers that live on, lookups by time, far offsets and logs that are made again."""

from retcon_props.batches import PRODUCER_EXPIRY_MS
from retcon_props.settings import INT32_MAX
from retcon_props.steps import (
    Advance,
    Append,
    Entry,
    Fence,
    Lookup,
    Recreate,
    Retry,
    Skip,
    Unset,
)
from retcon_props.strategies.author import NEAR, Author
from retcon_props.strategies.moves.basic import (
    end_txn,
    fill_segment,
    remove,
    restart,
    roll,
    settle,
    write,
)


def retry(author: Author) -> None:
    clients = author.draft.clients.named
    if ready := [name for name, client in clients.items() if client.can_retry]:
        author.draft.add(Retry(author.pick(ready)))


def retry_late(author: Author) -> None:
    """Retry a batch after later writes have superseded it, and the log has had its chance."""
    entries = tuple(author.entry() for _ in range(author.pick((1, 2, 3))))
    author.draft.add(Append(entries, True, producer="late"))
    author.append(
        [entry._replace(value=b"Z") for entry in entries[author.pick((0, 0, 1)) :]] or entries
    )
    if author.chance(0.3) and not author.scope.real_time:
        author.draft.add(Advance(PRODUCER_EXPIRY_MS + author.pick(NEAR)))
    settle(author)
    if author.chance(0.3) and author.can("restart"):
        restart(author)
    author.draft.add(Retry("late"))


def fence(author: Author) -> None:
    """Start a new instance of a producer, and perhaps let the old one write again."""
    draft = author.draft
    if not draft.clients.named:
        return
    name = author.pick(list(draft.clients.named))
    txn = draft.clients.named[name].txn or author.new_txn()
    draft.add(Fence(name))
    if author.chance(0.5):
        write(author)
    if author.chance(0.5):
        draft.add(Append((Entry(b"a", b"Z"),), txn=txn, producer=name, zombie=True))


def transactions_in_turn(author: Author) -> None:
    """One producer ends several transactions, so that the earlier markers can expire."""
    for _ in range(author.pick((2, 3))):
        entries = tuple(author.entry() for _ in range(author.pick((1, 1, 2))))
        author.draft.add(Append(entries, txn=author.new_txn(), producer="turns"))
        if author.chance(0.3):
            roll(author)
        end_txn(author)
    for _ in range(author.pick((1, 2, 3))):
        settle(author)
        if author.chance(0.5):
            author.advance_to("delete.retention.ms", author.pick(NEAR))


def look_up(author: Author) -> None:
    author.draft.add(Lookup())


def look_up_over_gaps(author: Author) -> None:
    """Each batch has a key of its own, so that compaction leaves a record of it."""
    for _ in range(author.pick((2, 3, 4))):
        own = Entry(b"u%d" % len(author.draft.steps), b"U")
        entries = author.rng.sample([own, author.entry(), author.entry()], 3)
        if author.can("timestamps") and not author.scope.real_time:
            entries = [e._replace(at=-author.rng.randint(0, 9), timestamp=None) for e in entries]
        author.draft.add(Append(tuple(entries), True, codec=author.codec()))
        if author.chance(0.4):
            roll(author)
    look_up(author)
    settle(author)
    look_up(author)


def unset(author: Author) -> None:
    if names := [name for name in author.draft.config if name != "retcon.dedupe.keys"]:
        author.draft.add(
            Unset(tuple(author.rng.sample(names, min(len(names), author.pick((1, 1, 2))))))
        )
        remove(author)


def skip(author: Author) -> None:
    """Take the end to just short of 2^31 or 2^32, from the log's start or the segment's."""
    for _ in range(author.pick((1, 1, 2))):
        author.draft.add(Skip(INT32_MAX - author.pick((0, 1, 2, author.draft.end % 64))))
    fill_segment(author)


def recreate(author: Author) -> None:
    author.draft.add(Recreate())
    fill_segment(author)
