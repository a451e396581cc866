"""Records what a request that was cut short may have done, and what a loss of power has undone."""

from collections.abc import Mapping, Sequence
from typing import cast

from retcon.driver.faults.attempt import Observed
from retcon.driver.faults.disturbed_log import CutShort
from retcon.driver.faults.transactions import abort_reopened
from retcon.driver.reading import describe
from retcon.driver.session import Session
from retcon_props import history as h
from retcon_props import steps as s
from retcon_props.state.ledger import Ledger

REQUESTS: Mapping[type[s.Step], Sequence[str]] = {
    s.Append: ("append", "produce"),
    s.EndTxn: ("end_txn",),
    s.Roll: ("roll",),
    s.Clean: ("clean",),
    s.Retain: ("retain",),
    s.DeleteRecords: ("delete_records",),
    s.Copy: ("copy",),
    s.Flush: ("flush",),
    s.Restart: ("restart",),
    s.Fetch: ("read",),
}
"""The methods of `Log` that carry out each step which can be interrupted."""


def record_unfinished(
    session: Session, step: s.Step, cut: CutShort, at: h.Span, known: Sequence[Observed]
) -> None:
    """Only doing the step again makes any of this certain."""
    record = session.record
    if cut.request in REQUESTS[s.Append]:
        records, txn = cut.arguments[:2]
        record(h.Unacknowledged(at, records, txn, filler=not isinstance(step, s.Append)))
    elif cut.request == "delete_records":
        record(h.Trimmed(at, min(cut.arguments[0], session.numbering.end), unanswered=True))
    elif cut.request == "roll" and known and isinstance(known[0].reply, list):
        for filler in cast(list[h.Stored], known[0].reply):  # The undisturbed roll wrote these.
            record(h.Unacknowledged(at, [h.Record(*filler[1:])], filler=True))
    elif cut.request == "restart":
        record(h.Restarted(at))
    if isinstance(step, s.Retain | s.Settle):
        record(h.Retained(at))
    if isinstance(step, s.Clean | s.Settle):
        record(h.Cleaned(at, step.force))


def record_power_loss(session: Session, ledger: Ledger, began: h.Span) -> None:
    """Reads what the recovered log has kept, and has the session go on from there."""
    shape = h.Shape(*describe(session.log)[:2])
    kept = set(map(h.OFFSET, session.reader.read(shape.start, committed=False).records))
    aborted = abort_reopened(session, ledger, shape, kept)
    session.record(h.PowerLost(session.since(began), shape, sorted(kept), aborted))
    end = max(shape.end, ledger.flushed_end)
    session.numbering.lose_from(end)
    session.reader.written[:] = (each for each in session.reader.written if each.offset < end)
    session.filler -= {offset for offset in session.filler if offset >= end}
    for name, writes in ledger.open_writes.items():
        if not any(write.offset < ledger.flushed_end or write.offset in kept for write in writes):
            session.forget_txn(name)
