"""The local tier: when a copy may leave it, and when one must.

A snapshot's tiers were read before its records, the first local offset before the last copied one.
All three bounds only rise, so a log that works meanwhile is not accused.
"""

from collections.abc import Iterator, Sequence

from retcon_props import history as h
from retcon_props.causes import Violation
from retcon_props.guarantees.progress import closed_stretches, youngest
from retcon_props.guarantees.removal_facts import RemovalFacts
from retcon_props.guarantees.removal_rules import limit_passed
from retcon_props.sizes import least_bytes
from retcon_props.state.ledger import Write
from retcon_props.state.view import View
from retcon_props.tiers import Tiers
from retcon_props.wording import show_duration


def _left_local_tier(view: View, tiers: Tiers) -> list[Write]:
    """The case's records that this snapshot is the first to find without a local copy."""
    earlier = view.before.snapshot
    first = max(earlier.shape.start, earlier.tiers.local_start if earlier.tiers else 0)
    there = view.replica.live if view.compacted_until is None else view.present
    writes = view.ledger.writes_in(first, tiers.local_start)
    return [write for write in writes if write.offset in there and not write.hidden]


def local_retention_respected(facts: RemovalFacts) -> Iterator[Violation]:
    view, tiers = facts.view, facts.view.snapshot.tiers
    assert tiers
    # A broker takes a while after a restart to learn what it had copied.
    is_known = tiers.last_copied is not None or view.step() not in ("crash", "restart")
    for write in _left_local_tier(view, tiers):
        is_past = facts.is_past_local_limit(write)
        is_uncopied = is_known and (tiers.last_copied is None or write.offset > tiers.last_copied)
        went_uncopied = is_past and is_uncopied and not limit_passed(facts.of(write), facts.log)
        if write.offset < view.shape.start and not went_uncopied:
            continue  # It has left the whole log, so the removal rules judge it.
        if is_uncopied:
            message = f"{write} has left the local tier, though it was never copied."
            yield view.about("dropped-uncopied", write, message)
        elif not is_past:
            message = f"{write} has left the local tier, though it is within {_limits(view)}."
            yield view.about("dropped-early", write, message)


def _limits(view: View) -> str:
    settings = view.ledger.settings
    ms = show_duration(settings.local_ms) if settings.local_ms >= 0 else "unlimited"
    size = settings.local_bytes if settings.local_bytes >= 0 else "unlimited"
    return f"local.retention.ms ({ms}) and local.retention.bytes ({size})"


def local_bounded(view: View, now: int) -> Iterator[Violation]:
    """No copy lag may exceed its local limit, so a segment past one is due to be copied too."""
    tiers, settings = view.snapshot.tiers, view.ledger.settings
    if tiers is None or not (settings.copies and settings.deletes):
        return
    local_start, copied_end = tiers.bounds(view.shape.start)
    closed = closed_stretches(view)
    local = [writes for writes in closed if writes and writes[-1].offset >= local_start]
    sizes = [_least_bytes(view, writes, local_start) for writes in local]
    left = sum(sizes)
    for writes, size in zip(local, sizes, strict=True):
        left -= size
        age = now - max(youngest(view, write) for write in writes)
        if writes[-1].offset >= view.ledger.first_unstable():
            return
        if 0 <= settings.local_ms < age:
            why = f"is {show_duration(age)} old"
        elif 0 <= settings.local_bytes <= left:
            why = f"has {left} bytes or more of closed segments after it"
        else:
            return
        for write in writes:
            if write.offset >= local_start and write.offset in view.present and not write.hidden:
                copied = write.offset < copied_end
                yield view.about(
                    "local-copy-stays" if copied else "never-copied",
                    write,
                    f"{write} is still {'local' if copied else 'only local'} after settling, "
                    f"though its segment {why}. The limits are {_limits(view)}.",
                )


def _least_bytes(view: View, writes: Sequence[Write], local_start: int) -> int:
    there = (w.record for w in writes if w.offset >= local_start and w.offset in view.present)
    segments: Sequence[h.Segment] = view.shape.segments or ()
    holder = [segment for segment in segments if segment.base <= writes[0].offset][-1:]
    return holder[0].bytes if holder else sum(least_bytes(there))
