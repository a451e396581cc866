"""Takes out of the ledger what a loss of power was allowed to take, so that all else is judged.

An append since the last flush may be lost, and any removal may be undone. A record that gave way
to a lost one is expected again, and so is a record whose older value has come back.
"""

from msgspec.structs import replace

from retcon_props import history as h
from retcon_props.state.ledger import Ledger, Write
from retcon_props.state.replica import Replica


def lose_power(ledger: Ledger, replica: Replica, event: h.PowerLost) -> None:
    kept = {offset for offset in event.kept if offset >= ledger.flushed_start}
    shown_keys = {ledger.by_offset[at].record.key for at in kept if at in ledger.by_offset}
    missing = [
        write
        for batch in ledger.batches
        for unit in ([[write] for write in batch.writes] if batch.singly else [batch.writes])
        if all(write.offset not in kept for write in unit)
        for write in unit
        if write.offset >= ledger.flushed_end or batch.outcome == "unknown"
    ]
    lost = {w for w in missing if not _may_have_been_removed(ledger, event, w, shown_keys)}
    was_latest, was_live = dict(ledger.latest), set(replica.live)
    replica.active.count_writes()
    _rewind(ledger, event, lost)
    replica.active.recount()

    for write in missing:
        replica.live.pop(write.offset, None)
    periods, excused = ledger.periods, set(missing)
    replica.lost_successors = {}
    by_size = any(period.settings.size_limited for period in periods)
    for write in ledger.by_offset.values():
        if write.offset in kept:
            replica.live[write.offset] = write
        elif write not in excused and not write.hidden and write.offset >= ledger.flushed_start:
            is_latest, in_range = ledger.is_latest(write), write.offset >= event.shape.start
            successor = was_latest.get(write.record.key or b"", write) if is_latest else write
            lost_successor = successor is not write and (in_range or not by_size)
            shadowed = is_latest and write.record.key in shown_keys
            is_due = not ledger.ever_compacted or (is_latest and not write.is_tombstone)
            if lost_successor or shadowed or (is_due and in_range):
                replica.live[write.offset] = write
            # A record that was still there may as well have been lost for its own sake.
            was_cleaned = write.offset not in was_live or h.Cleaned in replica.events
            if lost_successor and was_cleaned and ledger.ever_compacted:
                replica.lost_successors[write] = successor
    replica.live = dict(sorted(replica.live.items()))
    _forget_progress(ledger, replica, event)


def _may_have_been_removed(
    ledger: Ledger, event: h.PowerLost, write: Write, shown_keys: set[bytes | None]
) -> bool:
    """Whether a missing write may have survived until retention or the cleaner took it."""
    if write.offset >= event.shape.end:
        return False
    if write.offset < event.shape.start:
        deletes = any(period.settings.deletes for period in ledger.periods)
        if deletes or write.offset < ledger.trimmed_before:
            return True
    _, delete_retention_ms = ledger.periods.least_protection(write.period)
    is_old = event.at.latest - write.at.earliest >= delete_retention_ms
    return write.is_tombstone and is_old and write.record.key not in shown_keys


def _rewind(ledger: Ledger, event: h.PowerLost, lost: set[Write]) -> None:
    for write in lost:
        del ledger.by_offset[write.offset]
    ledger.end = max(ledger.flushed_end, min(ledger.end, event.shape.end))
    ledger.end = max(ledger.end, max(ledger.by_offset, default=-1) + 1)
    ledger.writes = [w for w in ledger.writes if w not in lost and w.offset < ledger.end]
    ledger.markers = {at: marker for at, marker in ledger.markers.items() if at < ledger.end}
    for batch in ledger.batches:
        batch.writes = [write for write in batch.writes if write not in lost]
    for name, writes in list(ledger.open_writes.items()):
        writes[:] = (write for write in writes if write not in lost)
        if writes:
            ledger.open_txns[name].first_offset = writes[0].offset
        else:
            del ledger.open_writes[name], ledger.open_txns[name]
    ledger.latest = {}
    for write in ledger.by_offset.values():
        if write.txn and write.txn.first_offset in event.aborted:
            write.txn.committed = False
        if write.committed and write.record.key is not None:
            ledger.latest[write.record.key] = write
    undone_to = min(ledger.trimmed_before, event.shape.start, ledger.end)
    ledger.trimmed_before = max(ledger.flushed_start, undone_to)


def _forget_progress(ledger: Ledger, replica: Replica, event: h.PowerLost) -> None:
    """Rolls and passes may have been undone, and the start and end may have moved back."""
    replica.markers = {at: each for at, each in replica.markers.items() if at < ledger.flushed_end}
    replica.rolls, replica.cleanable_at = [], {}
    replica.retained_before = min(replica.retained_before, event.shape.start)
    before, shape = replica.before, replica.before.snapshot.shape
    start = max(min(shape.start, event.shape.start), min(shape.start, ledger.flushed_start))
    snapshot = replace(before.snapshot, shape=shape._replace(start=start, end=ledger.end))
    replica.before = replace(before, snapshot=snapshot, period=0, present=None)
