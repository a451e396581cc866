"""Safety of lookups by time: a reader who starts at the answer misses nothing new enough."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import accumulate

from retcon_props import history as h
from retcon_props.causes import Cause, Violation
from retcon_props.state.view import View
from retcon_props.wording import show_record


def lookup_consistent(view: View) -> Iterator[Violation]:
    """The start was read before the lookups, and the records after them.

    The start only rises and records only go, so a log that works meanwhile is not accused.
    """
    lookups = view.events.get(h.LookedUp)
    if not isinstance(lookups, h.LookedUp):
        return
    start, end, _ = lookups.shape
    shown = (record for record in view.snapshot.full.records if record.offset < end)
    records = [r for r in shown if (write := view.present.get(r.offset)) and not write.hidden]
    newest = list(accumulate((record.timestamp for record in records), max))
    for timestamp, offset in lookups.answers:
        asked = f"a lookup of the time {timestamp} gives"
        if offset is not None and offset < start:
            message = f"{asked} offset {offset}, which is below the start, {start}."
            yield _violation(view, "lookup-below-start", offset, message)
        place = bisect_left(newest, timestamp)
        if place == len(records) or (offset is not None and offset <= records[place].offset):
            continue
        first = records[place]
        message = (
            f"{asked} {'nothing' if offset is None else f'offset {offset}'}, though "
            f"{show_record(first)} (offset {first.offset}) is stamped {first.timestamp}. "
            "A reader who starts from that time misses it."
        )
        rule = "lookup-finds-nothing" if offset is None else "lookup-too-late"
        yield _violation(view, rule, first.offset, message)._replace(offsets=(first.offset,))


def _violation(view: View, rule: str, offset: int, message: str) -> Violation:
    """The cause says what shape the log was in, since the lookup itself changes nothing."""
    ledger = view.ledger
    if ledger.trimmed_before > ledger.opened.shape.start:
        after = "delete-records"
    elif ledger.ever_compacted and len(view.replica.live) < len(ledger.by_offset):
        after = "clean"
    else:
        after = "append"
    return Violation.of(Cause.of(rule, step=after), message)._replace(subject=(rule, offset))
