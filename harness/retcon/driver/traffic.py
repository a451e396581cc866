"""Plays the steps that a plain log has no call for: retries, fences, lookups and the like."""

from typing import TYPE_CHECKING

from retcon.driver.listing import list_batches, times_to_look_up
from retcon.driver.reading import describe
from retcon.errors import TargetError
from retcon_props import history as h
from retcon_props import steps as s
from retcon_props.settings import DEFAULTS

if TYPE_CHECKING:
    from retcon.driver.session import Session


def perform(session: "Session", step: s.Step, began: h.Span) -> None:
    match step:
        case s.Retry():
            _retry(session, step.producer, began)
        case s.Fence():
            _fence(session, step.producer)
        case s.Lookup():
            _look_up(session, step.at, began)
        case s.Probe():
            session.reader.probe_widely()
        case s.Unset():
            _unset(session, step.names, began)
        case s.Skip():
            _skip(session, step.count, began)
        case s.Flush():
            session.log.flush()
        case s.Recreate():
            session.log.recreate(dict(session.config))
            session.record(session.begin(began))
        case _:
            raise TypeError(f"not a single step: {step}")


def list_markers(session: "Session", first: int) -> h.MarkersListed:
    began = session.clock.now()
    batches = list_batches(session.log, first)
    markers = [(batch.base, batch.marker == "commit") for batch in batches if batch.marker]
    return h.MarkersListed(session.since(began), markers)


def _retry(session: "Session", name: str, began: h.Span) -> None:
    sent = session.producers.last_batch(name)
    if sent is None or (sent.txn is not None and sent.txn not in session.open_txns):
        return  # The log has refused a step that the case needed.
    end_before = describe(session.log).end
    records = [h.Record(*record[1:]) for record in sent.records]
    offsets = session.send(records, sent.txn, sent.options)
    shape, at = h.Shape(*describe(session.log)[:2]), session.since(began)
    session.record(h.Retried(at, name, sent.offsets, offsets, end_before, shape))
    if offsets[0] >= end_before:
        session.acknowledge(
            h.Appended(at, h.placed(records, offsets), sent.txn, False, sent.options)
        )


def _fence(session: "Session", name: str) -> None:
    for txn, batch in session.open_txns.items():
        if batch.options.producer and batch.options.producer.name == name:
            session.end_txn_by(lambda: session.producers.fence(name), txn, commit=False)
            return
    session.producers.fence(name)


def _look_up(session: "Session", at: int | None, began: h.Span) -> None:
    shape = h.Shape(*describe(session.log)[:2])
    if at is None:
        appended = (event for event in session.recording.events if isinstance(event, h.Appended))
        sent = [record.timestamp for event in appended for record in event.records]
        times = times_to_look_up(session.reader.read(shape.start, False).records, sent)
    else:
        times = [max(session.clock.timestamp(s.Entry(None, None, at)), 0)]
    answers = [(time, session.log.lookup(time)) for time in times]
    session.record(h.LookedUp(session.since(began), shape, answers))


def _unset(session: "Session", names: tuple[str, ...], began: h.Span) -> None:
    """A default that has to be shortened to fit real time is set instead."""
    real = session.clock.settings({name: DEFAULTS[name] for name in names}, opening=False)
    shortened = {name: value for name, value in real.items() if value != DEFAULTS[name]}
    if removed := [name for name in names if name not in shortened]:
        session.log.unset(removed)
        session.note_settings(h.Configured(session.since(began), {}, removed))
    if shortened:
        session.configure(shortened)


def _skip(session: "Session", count: int, began: h.Span) -> None:
    before = describe(session.log).end
    session.log.skip(count)
    session.numbering.end = end = describe(session.log).end
    if end < before + count:
        raise TargetError(f"a skip of {count} offsets moved the end from {before} to {end}")
    session.record(h.Skipped(session.since(began), end))
