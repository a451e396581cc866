"""Moves that make a log rebuild, move or forget what it knows, and reads that then rely on it."""

from retcon_props import steps as s
from retcon_props.settings import DEFAULTS, INT32_MAX, TIERING
from retcon_props.strategies.aimed.author import VALUES, Aimer
from retcon_props.strategies.aimed.writes import delete_key, end_all, overwrite, produce, write
from retcon_props.strategies.draft import is_valid
from retcon_props.strategies.moves.basic import restart, roll
from retcon_props.strategies.scope import POLICY

_STAMPS = "message.timestamp.type"
_PAUSED = "remote.log.copy.disable"
_UNTIERED = "remote.log.delete.on.disable"


def trim(author: Aimer) -> None:
    """To just past the last trim, into a batch, to either side of a segment's edge, or back."""
    draft = author.draft
    start, end = draft.trimmed, draft.end
    edges = [base + off for base in draft.bases for off in (0, 0, 1, 1, -1)]
    ahead = sorted(at for at in (*edges, *draft.inside_batches[-6:]) if start < at <= end)
    places = [start + 1] * 5 + ahead[:8] + [end - 1, end, -1, start - 1]
    draft.add(s.DeleteRecords(min(author.pick(places), end)))


def clean(author: Aimer) -> None:
    if author.chance(0.3):
        overwrite(author)
    if author.chance(0.6):
        if author.chance(0.4):
            end_all(author)
        roll(author)
    if author.chance(0.4) or not author.can("roll"):
        author.draft.add(author.settling())
    else:
        author.draft.add(author.cleaning() if author.chance(0.6) else s.Clean())


def retain(author: Aimer) -> None:
    if author.draft.settings.tiered and author.chance(0.6):
        author.draft.add(s.Copy())
    author.draft.add(s.Retain())


def copy(author: Aimer) -> None:
    if author.chance(0.5):
        roll(author)
    author.draft.add(s.Copy())


def restart_again(author: Aimer) -> None:
    """What one restart leaves in memory only, the next one loses."""
    restart(author)
    if author.chance(0.6):
        write(author)
    restart(author)


def configure(author: Aimer) -> None:
    """Mostly a limit that is in use, and now and then one that should change nothing else."""
    draft = author.draft
    if author.chance(0.4):  # A log may keep the value that it last used.
        (clean if draft.settings.compacts else retain)(author)
    limits = []
    if draft.settings.compacts:
        limits += ["delete.retention.ms", "min.compaction.lag.ms"]
    if draft.settings.deletes:
        limits += ["retention.ms", "retention.ms", "retention.bytes"]
    if draft.settings.tiered:
        limits += ["local.retention.ms", "local.retention.ms", "local.retention.bytes"]
    if author.can("timestamps") and draft.segments[-1] and author.chance(0.5):
        limits.append(_STAMPS)
    own = [name for name in draft.config if name in VALUES]
    others = [name for name in VALUES if name in author.scope.menu]
    name = author.pick(others or [POLICY] if author.chance(0.2) else [*limits, *own, POLICY])
    if name == POLICY:
        switch_policy(author)
    elif values := [v for v in author.values(name) if v != draft.config.get(name, DEFAULTS[name])]:
        draft.add(s.Configure({name: author.pick(values)}))
        # The cleaner's limits are sure to apply only to what is written from now on.
        if name in ("delete.retention.ms", "min.compaction.lag.ms") and author.chance(0.7):
            delete_key(author)
        elif name == _STAMPS or author.chance(0.2):
            write(author)


def lower_size_limit(author: Aimer) -> None:
    """What is stored already has to outlast a limit that would now refuse it."""
    name = author.pick(("max.message.bytes", "segment.bytes"))
    if values := author.values(name):
        author.append([author.entry(), author.entry()._replace(value=b"v" * 300)])
        author.draft.add(s.Configure({name: values[0]}))


def switch_policy(author: Aimer) -> None:
    draft, offered = author.draft, author.scope.menu.get(POLICY, ())
    others = [p for p in ("compact", "delete", "compact,delete") if p != draft.settings.policy]
    if policies := [policy for policy in others if policy in offered]:
        draft.add(s.Configure({POLICY: author.pick(policies)}))
        if author.chance(0.4):
            author.append([s.Entry(None, b"V")])  # Only the new policy decides whether it is taken.


def configure_refused(author: Aimer) -> None:
    """The valid half of a refused change must not take effect."""
    draft = author.draft
    name = "delete.retention.ms" if draft.settings.compacts else "retention.ms"
    if {name, "min.cleanable.dirty.ratio"} <= author.scope.menu.keys():
        changes = {name: "1", "min.cleanable.dirty.ratio": "2"}
        draft.add(s.Configure(changes, error="invalid-config"))


def switch_tiering(author: Aimer) -> None:
    """Turn copying or the whole tier on or off. A tier that was deleted is not made again."""
    draft = author.draft
    if draft.settings.tiered and author.chance(0.5):
        paused = {"local.retention.ms": "-2", "local.retention.bytes": "-2"}
        changes = {_PAUSED: "true", **paused} if draft.settings.copies else {_PAUSED: "false"}
        draft.add(s.Configure(changes))
    elif draft.settings.tiered:
        draft.add(s.Configure({TIERING: "false", _UNTIERED: "true"}))
    elif _UNTIERED not in draft.config and "delete" in author.scope.menu.get(POLICY, ()):
        local = author.values("local.retention.ms")[0]
        changes = {POLICY: "delete", TIERING: "true", "local.retention.ms": local}
        if is_valid({**draft.config, **changes}):
            draft.add(s.Configure(changes))


def unset(author: Aimer) -> None:
    if names := [name for name in author.draft.config if name in VALUES or name == POLICY]:
        limits = [name for name in names if "retention" in name or "lag" in name]
        author.draft.add(s.Unset((author.pick(names + 2 * limits),)))


def skip(author: Aimer) -> None:
    for count in author.pick(([3], [INT32_MAX - 1], [INT32_MAX, INT32_MAX])):
        author.draft.add(s.Skip(count))
    write(author)


def recreate(author: Aimer) -> None:
    """The new log grows past the old one's offsets, where what was left of that one applies."""
    end = author.draft.end
    author.draft.add(s.Recreate())
    author.append([author.entry() for _ in range(min(end + 1, 8))])


def fence(author: Aimer) -> None:
    if names := list(author.draft.clients.named):
        author.draft.add(s.Fence(author.pick(names[:2])))
        if author.chance(0.7):
            produce(author)


def look(author: Aimer) -> None:
    """Ask what only a lookup, a retry, a fenced producer or a read from the middle would show."""
    draft = author.draft
    if author.can("lookup") and draft.steps[-1:] != [s.Lookup()]:
        draft.add(s.Lookup())
    named = draft.clients.named
    ready = [name for name, client in named.items() if client.can_retry]
    draft.add(*map(s.Retry, dict.fromkeys(ready[:1] + ready[-1:])))
    for name, client in named.items():
        if client.epoch and client.transactional and author.chance(0.5):
            txn = client.txn or author.new_txn()
            draft.add(s.Append((s.Entry(b"a", b"Z"),), txn=txn, producer=name, zombie=True))
    if author.chance(0.6 if draft.settings.tiered or draft.end > 12 or draft.ended_txns else 0):
        draft.add(s.Probe())
