"""Moves that write: records, transactions, and batches that must be refused."""

from retcon_props import steps as s
from retcon_props.history import NO_TIMESTAMP
from retcon_props.strategies.aimed.author import MINUTE, WHILE, Aimer
from retcon_props.strategies.moves.basic import end_txn, roll
from retcon_props.strategies.theme import HEADERS, LOOKALIKE_KEYS


def write(author: Aimer) -> None:
    author.append([author.entry() for _ in range(author.pick((1, 1, 1, 2, 2, 3, 4)))])


def wait(author: Aimer) -> None:
    if not author.scope.real_time:
        author.draft.add(s.Advance(WHILE))


def write_segment(author: Aimer) -> None:
    write(author)
    if author.chance(0.35):
        if author.chance(0.6):
            wait(author)
        write(author)
    if author.chance(0.4):
        end_txn(author)
    roll(author)
    if author.chance(0.5):
        wait(author)


def delete_key(author: Aimer) -> None:
    entry = author.entry()
    author.append([entry._replace(value=b"V")])
    if author.chance(0.5):
        roll(author)
    if author.chance(0.3):
        wait(author)
    others = [author.entry() for _ in range(author.pick((0, 0, 1, 2)))]
    author.append([entry._replace(value=None), *(e for e in others if e.key != entry.key)])


def overwrite(author: Aimer) -> None:
    """A new value for a key that has one, and is not deleted."""
    appends = (step for step in author.draft.steps[-20:] if isinstance(step, s.Append))
    last = {entry.key: entry.value for step in appends for entry in step.entries[:4]}
    if keys := [key for key, value in last.items() if None not in (key, value)]:
        author.append([author.entry()._replace(key=author.pick(keys[-4:]), value=b"W")])


def transact(author: Aimer) -> None:
    """Begin a transaction, perhaps carry it into the next segment, and perhaps end it."""
    draft = author.draft
    if len(draft.open_txns) > 2:
        end_txn(author)
    producer = "x" if author.theme.producers else None
    if producer in draft.clients.open_txns.values():
        producer = None
    txn = author.new_txn()
    for later in range(author.pick((1, 2, 2))):
        if later and author.chance(0.8):
            roll(author)
        entries = tuple(author.entry() for _ in range(author.pick((1, 1, 2))))
        draft.add(s.Append(entries, len(entries) > 1, txn, producer, author.codec()))
    if author.chance(0.25):
        roll(author)
    if author.chance(0.6):
        draft.add(s.EndTxn(txn, commit=author.chance(0.4)))


def produce(author: Aimer) -> None:
    """One producer writes again and again, so that the log has to keep up with its last batch."""
    draft = author.draft
    name = author.pick([*draft.clients.named, "p"][:2])
    client = draft.clients.named.get(name)
    txn = (client.txn or author.new_txn()) if client and client.transactional else None
    entries = tuple(author.entry() for _ in range(author.pick((1, 1, 2, 3))))
    draft.add(s.Append(entries, len(entries) > 1, txn, name, author.codec()))


def write_backdated(author: Aimer) -> None:
    """The segment's last batch is not its newest."""
    at = author.pick((-14, -300)) * MINUTE
    author.append([author.entry()._replace(at=0, timestamp=None)])
    author.append([author.entry()._replace(at=at, timestamp=None)])


def write_unordered_batch(author: Aimer) -> None:
    """Neither its first record nor its last is the newest."""
    old = author.pick((-14, -300)) * MINUTE
    entries = tuple(author.entry()._replace(at=at, timestamp=None) for at in (old, 0, old))
    unset = author.can("max-timestamp") and author.chance(0.4)
    author.draft.add(s.Append(entries, True, codec=author.codec(), unset_max_timestamp=unset))
    if author.chance(0.5):
        roll(author)


def write_untimed_segment(author: Aimer) -> None:
    roll(author)
    author.append([author.entry()._replace(at=0, timestamp=NO_TIMESTAMP) for _ in range(2)])
    if author.chance(0.6):
        roll(author)
    wait(author)


def end_all(author: Aimer) -> None:
    for _ in author.draft.open_txns[:3]:
        end_txn(author)


def write_refused(author: Aimer) -> None:
    """A keyless record comes late in its batch, when the log has begun on the others."""
    if author.draft.settings.compacts:
        entries = (author.entry(), s.Entry(None, b"V"), author.entry())
        author.append(entries[: author.pick((2, 3))])


def write_every_kind(author: Aimer) -> None:
    """Every kind of record in a batch that compaction has to rewrite, since its first goes."""
    entries = [s.Entry(b"a", b"A"), s.Entry(b"", b"V"), s.Entry(b"empty", b""), s.Entry(b"b", None)]
    entries += s.Entry(b"\xff\0", b"\0\xfe"), s.Entry(b"long" * 10, b"v" * 70), s.Entry(b"a", b"B")
    if author.can("headers"):
        entries = [entry._replace(headers=author.pick(HEADERS)) for entry in entries]
    if author.can("timestamps"):
        entries = [entry._replace(at=-author.pick((0, 1, 3)) * MINUTE) for entry in entries]
    author.append(entries)


def write_lookalike_keys(author: Aimer) -> None:
    keys = dict.fromkeys(key for group in LOOKALIKE_KEYS for key in group if key is not None)
    author.draft.add(s.Append(tuple(s.Entry(key, b"V") for key in keys if len(key) < 300)))
