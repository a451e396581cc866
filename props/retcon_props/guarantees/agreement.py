"""Safety of replicas: those in sync replay to one committed state, whatever records they hold."""

from collections.abc import Iterator, Sequence

from retcon_props import history as h
from retcon_props.causes import Cause, Violation
from retcon_props.replication import ReplicaView
from retcon_props.state.ledger import Ledger, Write
from retcon_props.state.replica import Replica
from retcon_props.wording import show_bytes, show_record


def replay(view: ReplicaView, start: int = 0) -> dict[bytes, h.Stored]:
    """Each key that a committed read from that offset leaves alive."""
    records = (view.snapshot.committed or view.snapshot.full).records
    last = {r.key: r for r in records if r.key is not None and r.offset >= start}
    return {key: record for key, record in last.items() if record.value is not None}


def replicas_agree(
    ledger: Ledger, leader: ReplicaView, follower: ReplicaView
) -> Iterator[Violation]:
    """Each replica retains by itself, so only what lies above both starts is compared."""
    both = f"replicas {leader.replica} and {follower.replica} are in sync, but"
    ours, theirs = leader.snapshot.shape.start, follower.snapshot.shape.start
    if theirs < ledger.trimmed_before <= ours:
        message = f"{both} they start at {ours} and {theirs}, after an acknowledged delete-records."
        yield _violation("trim-not-replicated", "", "trim", message, (theirs,))
    start = max(ours, theirs)
    if ledger.first_unstable() < start:
        return  # A replica that began above an open transaction's records cannot know of it.
    if max(leader.stable, start) != max(follower.stable, start):
        message = f"{both} their last stable offsets are {leader.stable} and {follower.stable}."
        stuck = min(leader.stable, follower.stable)
        yield _violation("stable-offset-differs", "", "stable", message, (stuck,))
        return
    first, second = replay(leader, start), replay(follower, start)
    for key in sorted(first.keys() | second.keys()):
        latest, found = ledger.latest.get(key), (first.get(key), second.get(key))
        # A record above the stable offset may have displaced the one below on just one of them.
        if latest and (latest.hidden or latest.offset >= leader.stable):
            continue
        if len({record and record[:3] for record in found}) > 1:
            ends = (show_record(r) if r else f"no {show_bytes(key)}" for r in found)
            message = f"{both} their committed replays end with {' and '.join(ends)}."
            offsets = tuple(dict.fromkeys(record.offset for record in found if record))
            yield _violation("state-differs", "", key, message, offsets)


def missed(ledger: Ledger, replica: Replica) -> Iterator[Violation]:
    """What has come of the tombstones and markers that the replica could never copy."""
    if view := replica.last_read:
        for offset in replica.missed:
            write = ledger.by_offset.get(offset)
            if write and write.is_tombstone:
                yield from _missed_tombstone(ledger, view, write)
            elif marker := ledger.markers.get(offset):
                yield from _missed_marker(ledger, view, offset, marker.writes)


def _missed_tombstone(ledger: Ledger, view: ReplicaView, tombstone: Write) -> Iterator[Violation]:
    key = tombstone.record.key
    alive = replay(view).get(key) if key is not None else None
    if alive and alive.offset < tombstone.offset and ledger.is_latest(tombstone):
        message = (
            f"replica {view.replica} is in sync, but replays to the deleted {show_record(alive)}. "
            f"The tombstone (offset {tombstone.offset}) was cleaned away before it came back."
        )
        violation = _violation("deleted-key-lives", "missed-tombstone", key, message, (alive[0],))
        yield violation._replace(related=_offsets_of_key(ledger, tombstone))


def _missed_marker(
    ledger: Ledger, view: ReplicaView, marker: int, writes: Sequence[Write]
) -> Iterator[Violation]:
    subject = f"replica {view.replica} is in sync, but"
    word = "commit" if writes[0].committed else "abort"
    why = f"The {word} marker (offset {marker}) was cleaned away before it came back."
    if (
        writes[0].offset <= view.stable <= writes[-1].offset
        and view.stable < ledger.first_unstable()
    ):
        message = f"{subject} its committed reads stop at offset {view.stable} for good. {why}"
        stuck = _violation(
            "stable-offset-differs", "missed-marker", "stable", message, (view.stable,)
        )
        yield stuck._replace(related=[w.offset for w in ledger.writes_in(view.stable, ledger.end)])
        return
    shown = {record.offset for record in (view.snapshot.committed or view.snapshot.full).records}
    held, state = {record.offset for record in view.snapshot.full.records}, replay(view)
    for write in (w for w in writes if view.snapshot.shape.start <= w.offset < view.stable):
        key = write.record.key
        older = key in state and state[key].offset < write.offset
        if write.aborted and write.offset in shown:
            rule, message = "aborted-write-lives", f"shows the aborted {write} as committed"
        elif write.committed and write.offset not in shown and (older or write.offset in held):
            rule, message = "committed-write-undone", f"takes the committed {write} for aborted"
        else:
            continue
        found = _violation(
            rule, "missed-marker", key, f"{subject} {message}. {why}", (write.offset,)
        )
        yield found._replace(related=_offsets_of_key(ledger, write))


def _offsets_of_key(ledger: Ledger, write: Write) -> list[int]:
    return [other.offset for other in ledger.writes if other.record.key == write.record.key]


def _violation(
    rule: str, step: str, subject: object, message: str, offsets: tuple[int, ...]
) -> Violation:
    return Violation.of(Cause.of(rule, step=step), message, offsets)._replace(subject=subject)
