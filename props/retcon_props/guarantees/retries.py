"""Safety of retries: a producer's last batch, sent again, is stored only once."""

from retcon_props import history as h
from retcon_props.batches import PRODUCER_EXPIRY_MS
from retcon_props.causes import Cause, Violation
from retcon_props.state.ledger import Ledger, Write
from retcon_props.state.replica import Replica
from retcon_props.state.view import DISRUPTIONS, STEPS

_REMOVALS: tuple[type[h.Event], ...] = (h.Cleaned, h.Retained, h.Trimmed)
_NAMED_STEPS = {**DISRUPTIONS, **{kind: STEPS[kind] for kind in _REMOVALS}}


def may_have_expired(ledger: Ledger, retry: h.Retried) -> bool:
    """Kafka counts a producer's age from its batch's timestamp, and others from the append."""
    writes = [ledger.by_offset[offset] for offset in retry.first_offsets]
    if writes[0].txn is not None:
        return False
    stamped = max(write.stamp.earliest if write.stamp else 0 for write in writes)
    return retry.at.latest - min(stamped, writes[0].at.earliest) >= PRODUCER_EXPIRY_MS


def retries_deduplicated(ledger: Ledger, leader: Replica, retry: h.Retried) -> list[Violation]:
    first = ledger.by_offset[retry.first_offsets[0]]
    stored = range(retry.end_before, retry.shape.end)
    if not stored and list(retry.offsets) == list(retry.first_offsets):
        return []
    if stored and retry.offsets[0] in stored and may_have_expired(ledger, retry):
        return []
    sent = f"{retry.producer} sent the batch of {first} again"
    if stored:
        rule, message = "retry-stored", f"{sent}, and the log stored it at offset {stored[0]} too."
    else:
        rule, message = "retry-misplaced", f"{sent}, and was told offset {retry.offsets[0]}."
    since = (
        word for kind, word in _NAMED_STEPS.items() if leader.end_at.get(kind, 0) > first.offset
    )
    cause = Cause.of(rule, _batch_kind(leader, retry, first), next(since, "append"))
    offsets = tuple(stored[: len(retry.offsets)])
    return [Violation.of(cause, message, offsets)._replace(subject=(first.offset, retry.shape.end))]


def _batch_kind(leader: Replica, retry: h.Retried, first: Write) -> str:
    if retry.first_offsets[-1] < retry.shape.start:
        return "deleted-batch"
    if first.txn is not None:
        return "open-write"
    return (
        "batch" if any(offset in leader.live for offset in retry.first_offsets) else "emptied-batch"
    )
