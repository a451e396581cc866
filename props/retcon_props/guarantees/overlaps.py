"""Safety of a read that overlaps changes. It may show either side of each, and nothing else."""

from collections.abc import Iterator
from itertools import islice, pairwise

from msgspec.structs import replace

from retcon_props import history as h
from retcon_props.causes import Violation
from retcon_props.guarantees.identity import forgotten_returned
from retcon_props.guarantees.trims import trim_undone, undoes_trim
from retcon_props.state.ledger import Write
from retcon_props.state.view import View, position
from retcon_props.wording import show_record


def overlaps_consistent(view: View) -> Iterator[Violation]:
    """`view` is the first snapshot after them. What that still shows was there throughout."""
    for event in view.replica.overlaps:
        if isinstance(event, h.OverlappingRead):
            yield from _read_consistent(view, event)
        else:
            yield from _bounds_rise(view, event)


def _read_consistent(view: View, event: h.OverlappingRead) -> Iterator[Violation]:
    read = event.read
    kind = "committed read" if read.committed else "read"
    name = f"a {kind} from offset {read.offset}, made while the log changed,"
    if read.out_of_range is not None:
        if view.shape.start <= read.out_of_range <= event.stable_end:
            message = f"{name} is out of range, though that offset was in the log throughout."
            yield view.violation("in-range-refused", ("overlap", read.offset), message)
        return
    for before, offset in pairwise([read.offset - 1, *map(h.OFFSET, read.records)]):
        if offset < read.offset:
            message = f"{name} returns the earlier offset {offset}."
            yield view.violation("earlier-record-returned", ("early", offset), message, (offset,))
        elif offset <= before:
            message = f"{name} returns offset {offset} after offset {before}."
            yield view.violation("out-of-order", (before, offset), message, (offset,))
    yield from _wrongly_shown(view, event, name)
    yield from _skipped(view, event, name)


def _bounds_rise(view: View, seen: h.OverlappingShape) -> Iterator[Violation]:
    for name, then, now in (
        ("start", seen.start, view.shape.start),
        ("end", seen.end, view.shape.end),
    ):
        if name == "start" and undoes_trim(view, then, now):
            yield from trim_undone(view, then, now)
        elif now < then:
            message = f"the {name} offset moved back from {then} to {now}."
            yield view.violation(f"{name}-moved-back", (name, then), message)


def _wrongly_shown(view: View, event: h.OverlappingRead, name: str) -> Iterator[Violation]:
    ledger, read, start = view.ledger, event.read, view.before.snapshot.shape.start
    if read.records and undoes_trim(view, start, first := read.records[0].offset):
        yield from trim_undone(view, start, first)  # Retention may have hidden it again since.
        read = replace(read, records=read.records[position(read.records, start) :])
    for record in read.records:
        offset, write = record.offset, ledger.by_offset.get(record.offset)
        if write is None and ledger.has_forgotten(offset):
            yield forgotten_returned(view, record, name)
        elif write is None or view.alteration(write, record):
            message = f"{name} shows {show_record(record)} at offset {offset}, "
            message += "which is not what was appended there."
            yield view.violation("never-appended", offset, message, (offset,))
        elif offset not in view.replica.live and not write.hidden:
            message = f"{name} shows {write}, which an earlier read had found gone."
            yield view.about("record-returned", write, message)
        elif read.committed and not write.committed:
            found = view.about("uncommitted-shown", write, f"{name} shows the uncommitted {write}.")
            if write.aborted and _was_overtaken(view, event, write):
                found = found._replace(
                    cause=found.cause._replace(record="", step="overlap-of-read")
                )
            yield found


def _was_overtaken(view: View, event: h.OverlappingRead, write: Write) -> bool:
    """Whether the history shows that a pass removed the write during this very read.

    That is what an `overlap` step arranges, so the cause is the same. The write must be gone and
    shown by no later read, and no other committed read may have shown it, as a leaky log's would.
    """
    may_clean = view.ledger.opened.background and view.compacted_until is not None
    if not may_clean or event.repeated or write.offset in view.present:
        return False
    pages = (each for each in view.replica.overlaps if isinstance(each, h.OverlappingRead))
    return not any(
        write.offset in map(h.OFFSET, page.read.records)
        for page in pages
        if page is not event and (page.read.committed or page.at.earliest > event.at.latest)
    )


def _skipped(view: View, event: h.OverlappingRead, name: str) -> Iterator[Violation]:
    """A page may stop anywhere after its first record, but is empty only at the end."""
    read, still = event.read, view.snapshot.full.records
    shown = set(map(h.OFFSET, read.records))
    end = min(event.stable_end, max(shown, default=event.stable_end))
    for record in islice(still, position(still, read.offset), position(still, end)):
        write = view.present.get(record.offset)
        if write and record.offset not in shown and (write.committed or not read.committed):
            does = "skips" if shown else "gives nothing, not even"
            message = f"{name} {does} {write}, which was there throughout."
            yield view.about("overlap-skips", write, message)
            return
