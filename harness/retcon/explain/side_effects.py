"""Remarks on what no read shows: retries, lookups, skipped offsets, markers and bare headers."""

from collections.abc import Collection, Iterator, Sequence
from itertools import groupby

from retcon.driver.outcome import Frame
from retcon.explain.inspection import Reply
from retcon.explain.ranges import show_ranges
from retcon.explain.reasons import Remark
from retcon_props import history as h
from retcon_props import steps as s
from retcon_props.wording import printable, show_duration

MAX_REMARKS = 6
MAX_ANSWERS = 8


def remarks(frame: Frame, before: Reply, after: Reply, filler: Collection[int]) -> list[Remark]:
    """`before` and `after` are the log's `inspect` replies around the step, if it gives any."""
    found = [remark for event in frame.events for remark in _of_event(frame, event)]
    return [*list(dict.fromkeys(found))[:MAX_REMARKS], *_bare_headers(before, after, filler)]


def _of_event(frame: Frame, event: h.Event) -> Iterator[Remark]:
    match event:
        case h.Retried():
            told = f"acknowledged at {show_ranges(event.offsets)}"
            stored = "stored again" if event.shape.end > event.end_before else "nothing was stored"
            yield Remark(f"retry of {show_ranges(event.first_offsets)}", f"{told}; {stored}")
        case h.LookedUp():
            yield Remark("lookup", _answers(event))
        case h.Skipped():
            yield Remark("skipped", f"the next record gets offset {event.end}")
        case h.Opened():
            yield Remark("made again", "the old log's records, transactions and producers are gone")
        case h.Ended() if isinstance(frame.step, s.Fence):
            yield Remark("fenced", f"the open transaction {printable(event.txn)} was aborted")


def _answers(event: h.LookedUp) -> str:
    """One part for each run of times with the same answer, as ages."""
    parts = []
    for offset, run in groupby(event.answers, key=lambda answer: answer[1]):
        times = [time - event.at.latest for time, _ in run]
        found = "nothing" if offset is None else f"offset {offset}"
        parts.append(
            f"{found} from {_when(times[0])}"
            if offset is None
            else f"{found} up to {_when(times[-1])}"
        )
    more = f"; and {len(parts) - MAX_ANSWERS} more" if len(parts) > MAX_ANSWERS else ""
    return "; ".join(parts[:MAX_ANSWERS]) + more


def _when(ms: int) -> str:
    return f"{show_duration(abs(ms))} {'ahead' if ms > 0 else 'ago'}" if ms else "now"


def _bare_headers(before: Reply, after: Reply, filler: Collection[int]) -> Iterator[Remark]:
    known = {base for base, _ in _emptied(before)}
    for base, by_producer in _emptied(after):
        if base not in known and base not in filler and by_producer:
            why = "stays as a bare header, from which the log knows its producer and a retry"
            yield Remark(f"emptied batch {base}", why)


def _emptied(reply: Reply) -> Sequence[tuple[int, bool]]:
    return [
        (batch["base"], batch.get("producer") is not None)
        for segment in reply.get("segments", ())
        for batch in segment.get("batches", ())
        if "base" in batch and batch.get("offsets") == []
    ]
