"""Safety of reads: each stays within the log, is in order, and agrees with the others."""

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from operator import lt

from retcon_props import history as h
from retcon_props.causes import Violation
from retcon_props.state.view import View, position

MAX_EARLIER = 1000
"""How many of one read's earlier records are reported, since a page may be the whole log."""


def reads_consistent(view: View) -> Iterator[Violation]:
    disordered = False
    for read in view.reads:
        records = read.records
        rising = len(records) < 2 or _rising(records)
        if not rising:
            disordered = True
            yield from _out_of_order(view, read)
        if (
            not rising
            or read.out_of_range is not None
            or read.offset < view.shape.start
            or (records and records[0].offset < read.offset)
        ):
            yield from _out_of_range(view, read)

    snapshot = view.snapshot
    for whole in (snapshot.full, snapshot.committed):
        if whole and snapshot.probes and whole.out_of_range != whole.offset:
            yield from _unlike_the_whole(view, whole, disordered)
    if snapshot.committed and (shown := view.reads[1].records):
        full = snapshot.full.records
        known = set(full if disordered else full[position(full, shown[0].offset) :])
        for offset in (record.offset for record in shown if record not in known):
            message = f"a committed read and the full read disagree on offset {offset}."
            yield view.violation("reads-disagree", offset, message, (offset,))


def with_stall_blamed(view: View, found: list[Violation]) -> list[Violation]:
    """Nothing is known of the records behind a read that is stuck, so the stall is the fault.

    A stall that hides nothing that must be there is none: the log's tail may lawfully be gone.
    """
    stalls = [read.stalled for read in view.reads if read.stalled is not None]
    if not stalls:
        return found
    stall = min(stalls)
    rest = [each for each in found if max((*each.offsets, *each.related), default=-1) < stall]
    if len(rest) == len(found):
        return found
    hidden = sorted({offset for each in found for offset in each.offsets if offset >= stall})
    message = (
        f"a consumer is stuck at offset {stall}: fetch after fetch returns no records, though "
        f"the log ends at offset {view.shape.end}."
    )
    return [view.violation("read-stalls", "stall", message, tuple(hidden)), *rest]


def _name(read: h.Read) -> str:
    return f"a {'committed ' if read.committed else ''}read from offset {read.offset}"


def _rising(records: Sequence[h.Stored]) -> bool:
    offsets = list(map(h.OFFSET, records))
    return all(map(lt, offsets, offsets[1:]))


def _out_of_order(view: View, read: h.Read) -> Iterator[Violation]:
    for first, second in pairwise(map(h.OFFSET, read.records)):
        if second <= first:
            message = f"{_name(read)} returns offset {second} after offset {first}."
            yield view.violation("out-of-order", (first, second), message, (second,))


def _out_of_range(view: View, read: h.Read) -> Iterator[Violation]:
    start, end, _ = view.shape
    if read.offset < start and read.out_of_range is None:
        message = f"{_name(read)} is not out of range, though the start is {start}."
        yield view.violation("below-start-accepted", "below start", message)
    elif read.out_of_range is not None and start <= read.out_of_range <= end:
        ledger = view.ledger
        untrimmed = h.Crashed in view.replica.end_at and read.out_of_range < ledger.trimmed_before
        yield view.violation(
            "untrimmed-start-refused"
            if untrimmed and ledger.settings.tiered
            else "in-range-refused",
            ("refused", read.out_of_range if read.out_of_range < end else "end"),
            f"a read from offset {read.out_of_range} is out of range, "
            f"though the log runs from {start} to {end}.",
        )
    earlier = (offset for offset in map(h.OFFSET, read.records) if offset < read.offset)
    for offset in islice(earlier, MAX_EARLIER):
        message = f"{_name(read)} returns the earlier offset {offset}."
        yield view.violation("earlier-record-returned", ("early", offset), message, (offset,))
    if read.records and (offset := read.records[0].offset) < start:
        message = f"the start offset is {start}, but offset {offset} can still be read."
        yield view.violation("readable-below-start", ("below", offset), message, (offset,))


def _unlike_the_whole(view: View, whole: h.Read, disordered: bool) -> Iterator[Violation]:
    records = _in_order(whole) if disordered else whole.records
    for probe in view.snapshot.probes:
        if probe.committed != whole.committed:
            continue
        first = position(records, probe.offset)
        if len(records) - first == len(probe.records) and records[first:] == probe.records:
            continue  # As nearly all do, it has all the rest.
        if probe.offset < view.shape.start or probe.out_of_range is not None:
            continue
        page = _in_order(probe) if disordered else probe.records
        page = page[position(page, probe.offset) :]
        if wrong := _mismatch(page, records[first : first + (len(page) or 1)]):
            rule, what, offset = wrong
            yield view.violation(rule, offset, f"{_name(probe)} {what}.", (offset,))


def _in_order(read: h.Read) -> Sequence[h.Stored]:
    """Disorder and repeats are another guarantee's to report."""
    by_offset = {record.offset: record for record in read.records}
    return [by_offset[offset] for offset in sorted(by_offset)]


def _mismatch(
    page: Sequence[h.Stored], expected: Sequence[h.Stored]
) -> tuple[str, str, int] | None:
    """The rule broken, what the page does, and the offset at fault."""
    if page == expected:
        return None
    if expected and not page:
        offset = expected[0].offset
        return "read-ends-early", f"returns nothing, though offset {offset} is there", offset
    for index, record in enumerate(page):
        offset = record.offset
        if index >= len(expected) or offset < expected[index].offset:
            return "reads-disagree", f"returns offset {offset}, which the full read lacks", offset
        if offset > (skipped := expected[index].offset):
            return "read-skips", f"skips offset {skipped}", skipped
        if record != expected[index]:
            return "reads-disagree", f"shows offset {offset} otherwise than the full read", offset
    return None
