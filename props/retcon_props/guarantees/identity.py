"""Safety of what is stored: each record's offset and content, and that it should be there."""

from collections.abc import Iterator

from retcon_props import history as h
from retcon_props.causes import Violation
from retcon_props.guarantees.trims import trim_undone, undoes_trim
from retcon_props.state.ledger import Write
from retcon_props.state.view import View
from retcon_props.wording import show_bytes, show_record


def offsets_kept(view: View) -> Iterator[Violation]:
    for batch in view.batches:
        end = batch.end_before
        for record in (write.record for write in batch.writes) if batch.reuses_offset else ():
            if (offset := record.offset) < end:
                yield view.violation(
                    "offset-reused",
                    ("reused", offset),
                    f"{show_record(record)} was acknowledged at offset {offset}, "
                    f"though the log had already reached offset {end}.",
                    (offset,),
                )
            end = max(end, offset + 1)
    for stored, _, moved in view.unexpected:
        if moved:
            yield view.violation(
                "record-moved",
                ("moved", moved.offset),
                f"{show_record(stored)} was acknowledged at offset {moved.offset}, "
                f"and is read at offset {stored.offset}.",
                (stored.offset,),
            )._replace(related=(moved.offset,))


def bounds_rise(view: View) -> Iterator[Violation]:
    shape, earlier, used = view.shape, view.before.snapshot.shape, view.ledger.end
    if shape.start < earlier.start and undoes_trim(view, earlier.start, shape.start):
        yield from trim_undone(view, earlier.start, shape.start)
    elif shape.start < earlier.start:
        yield _moved_back(view, "start", earlier.start, shape.start, earlier.start)
    if shape.end < earlier.end:
        yield _moved_back(view, "end", earlier.end, shape.end, shape.end)
    elif shape.end < used and (h.Appended in view.events or h.Rejected in view.events):
        message = f"the end offset is {shape.end}, though offset {used - 1} has been used."
        yield view.violation("end-too-low", "short end", message)
    if shape.start > shape.end:
        message = f"the start offset, {shape.start}, is beyond the end, {shape.end}."
        yield view.violation("start-past-end", "start", message)


def _moved_back(view: View, bound: str, old: int, new: int, subject: int) -> Violation:
    message = f"the {bound} offset moved back from {old} to {new}."
    passed = [write.offset for write in view.ledger.writes_in(new, old)]
    lost = [view.ledger.by_offset[at] for at in passed if at in view.ledger.by_offset]
    if bound == "end" and lost and h.Crashed in view.events:
        promise = "flushed" if h.PowerLost in view.events else "stored"
        message += f" That loses {lost[0]}, which the log had {promise}."
    return view.violation(f"{bound}-moved-back", (bound, subject), message)._replace(related=passed)


def _show_field(field: str, record: h.Record | h.Stored) -> str:
    if field == "headers":
        pairs = (
            f"{show_bytes(name.encode(errors='replace'))}={show_bytes(value)}"
            for name, value in record.headers
        )
        return f"[{', '.join(pairs)}]"
    if field == "timestamp":
        return str(record.timestamp)
    return show_bytes(record.key if field == "key" else record.value)


def _altered(view: View, write: Write, record: h.Stored, field: str) -> Violation:
    rule, expected = f"{field}-changed", f"it was appended with {_show_field(field, write.record)}"
    is_new = write.bytes_before >= view.before.bytes_written
    if field == "timestamp" and view.ledger.periods[write.period].settings.log_append_time:
        moment = " to ".join(map(str, dict.fromkeys(write.at)))
        expected = f"its append was at {moment} (message.timestamp.type is LogAppendTime)"
        rule = "append-time-ignored" if is_new else rule
    message = f"{write} is read with the {field} {_show_field(field, record)}, but {expected}."
    # A record that has never been read intact was most likely wrong from its append on.
    step = view.step(h.Appended if is_new else None)
    return view.about(rule, write, message, step)._replace(subject=(record.offset, field))


def records_intact(view: View) -> Iterator[Violation]:
    for record, acknowledged, moved in view.unexpected:
        if acknowledged and (field := view.alteration(acknowledged, record)):
            yield _altered(view, acknowledged, record, field)
        elif not moved:
            yield view.violation(
                "never-appended",
                record.offset,
                f"{show_record(record)} is read at offset {record.offset}, "
                "where no record was acknowledged.",
                (record.offset,),
            )
    for write in view.returned:
        if not write.hidden:
            message = f"{write} is readable again, after a read had found it gone."
            yield view.about("record-returned", write, message)
    for record in view.forgotten:
        yield forgotten_returned(view, record, "a read")


def forgotten_returned(view: View, record: h.Stored, reader: str) -> Violation:
    """The ledger of a long history knows only that the offset was empty."""
    message = (
        f"{reader} shows {show_record(record)} at offset {record.offset}, "
        "where an earlier read had found nothing."
    )
    return view.violation("record-returned", record.offset, message, (record.offset,))


def batches_whole(view: View) -> Iterator[Violation]:
    """A batch is stored whole or not at all, and one that lacks a key not at all."""
    refused = set()
    for batch in view.batches:
        if batch.missing:
            offsets = tuple(write.offset for write in batch.writes)
            message = (
                f"the unacknowledged batch with {batch.writes[0]} is there in part: "
                f"{len(offsets)} of its {len(offsets) + batch.missing} records."
            )
            yield view.violation("batch-partly-stored", offsets[0], message, offsets)
        if not batch.lacks_key:
            continue
        if batch.outcome == "refused":
            refused |= {(record.key, record.value) for record in batch.records}
        for write in batch.writes:
            if write.record.key is None:
                message = (
                    f"{show_record(write.record)} has no key, and was acknowledged at offset "
                    f"{write.offset} though cleanup.policy includes compact."
                )
                yield view.violation("keyless-accepted", write.offset, message, (write.offset,))
    for stored, _, _ in view.unexpected:
        if (stored.key, stored.value) in refused:
            yield view.violation(
                "refused-batch-stored",
                stored.offset,
                f"{show_record(stored)} is stored at offset {stored.offset}, though its "
                "batch was refused for a record without a key.",
                (stored.offset,),
            )
