"""Finds out how a transaction stands when a crash has put its end in doubt."""

from contextlib import suppress

from retcon.driver.reading import describe
from retcon.driver.session import Session
from retcon.errors import Refused
from retcon_props import history as h
from retcon_props import steps as s
from retcon_props.judge.judge import Judge
from retcon_props.state.ledger import Ledger, Txn


def ended_as(session: Session, judge: Judge, step: s.EndTxn, end_before: int) -> bool | None:
    """Whether the interrupted transaction has committed, or None if it is still open.

    It records the end. Recovery may abort a commit that is in doubt.
    """
    ledger = judge.ledger
    began, shape = session.clock.now(), describe(session.log)
    own = {write.offset for write in ledger.open_writes[step.txn]}
    read = session.reader.read(max(min(own), shape.start), committed=True)
    took_offset, shown = shape.end > end_before, set(map(h.OFFSET, read.records))
    # A committed read would show these if the transaction had ended, or else had committed.
    live = judge.leader.live if ledger.first_unstable() == min(own) else {}
    behind = any(write.committed for offset, write in live.items() if offset > min(own))
    inside = step.commit and not own.isdisjoint(live)
    if not shown and (behind or (inside and not took_offset)):
        return None
    if not (shown or took_offset):
        with suppress(Refused):  # It may have ended without a trace.
            session.log.end_txn(step.txn, step.commit)
        took_offset = describe(session.log).end > end_before
    commit = step.commit and not (inside and own.isdisjoint(shown))
    session.note_end(step.txn, commit, end_before if took_offset else None, began, unanswered=True)
    return commit


def abort_reopened(session: Session, ledger: Ledger, shape: h.Shape, kept: set[int]) -> list[int]:
    """Aborts each transaction whose end a loss of power has undone, as a coordinator would.

    Returns the first offsets of those that are now aborted. `kept` has the offsets that are read.
    """
    aborted = []
    for txn, offsets in ledger.unflushed_ends().items():
        own = offsets & kept
        committed = session.reader.read(shape.start, committed=True).records
        shown = {record.offset for record in committed if record.offset >= txn.first_offset}
        if own & shown or (txn.committed and not own and _may_have_ended(ledger, txn, shape)):
            continue
        is_blocked = ledger.first_unstable() < txn.first_offset
        if is_blocked and _may_have_ended(ledger, txn, shape):
            continue
        aborted.append(txn.first_offset)
        if not shown and (own or ledger.flushed_end > txn.first_offset):
            with suppress(Refused):  # It may have ended without a trace.
                session.log.end_txn(txn.name, False)
    return aborted


def _may_have_ended(ledger: Ledger, txn: Txn, shape: h.Shape) -> bool:
    return all(at < shape.end for at, marker in ledger.markers.items() if marker.txn is txn)
