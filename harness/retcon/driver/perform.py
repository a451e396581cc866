"""Makes the calls for one step, and records in the session what the log answered."""

from retcon.driver.listing import times_to_look_up
from retcon.driver.reading import describe
from retcon.driver.session import Session
from retcon.errors import Refused, TargetError
from retcon_props import history as h
from retcon_props import steps as s
from retcon_props.settings import DEFAULTS


def perform(session: Session, step: s.Step) -> list[Refused]:
    """Plays a step other than a repeat, check or settle. Returns the log's refusals."""
    refusals: list[Refused] = []
    try:
        if type(step) is s.Append:
            _append(session, step, refusals)
        else:
            _call(session, step, session.clock.now())
    except Refused as refusal:
        refusals.append(refusal.with_traceback(None))  # Its frames would keep the history alive.
    if capabilities := step.capabilities():
        declined = refusals and any(refusal.code == "unsupported" for refusal in refusals)
        (session.declined if declined else session.honoured).update(capabilities)
    return refusals


def _append(session: Session, step: s.Append, refusals: list[Refused]) -> None:
    """It goes on after a batch that is refused."""
    stamp = session.clock.timestamp
    txn = f"{step.producer} (autocommit)" if step.autocommit else step.txn
    for entries in [step.entries] if step.one_batch else zip(step.entries):
        records = []
        for entry in entries:
            records.append(h.record((entry.key, entry.value, stamp(entry), entry.headers)))
        try:
            session.append(records, txn, options=session.producers.options(step))
        except Refused as refusal:
            refusals.append(refusal.with_traceback(None))
    if txn and step.autocommit:
        _end_txn(session, txn, commit=True, hidden=True)


def _call(session: Session, step: s.Step, began: h.Span) -> None:
    log = session.log
    match step:
        case s.Clean():
            if "clean" in log.capabilities:
                session.inspect("clean: force" if step.force else "clean")
                log.clean(step.force)
            session.record(h.Cleaned(session.since(began), step.force))
        case s.Retain():
            _retain(session, began)
        case s.Roll():
            session.roll()
        case s.Advance():
            session.clock.advance(step.ms)
        case s.Copy():
            if "retain" in log.capabilities:  # Any other log copies when it likes.
                session.inspect("copy")
                log.copy()
        case s.Configure():
            session.configure(session.clock.settings(step.config, opening=False))
        case s.DeleteRecords():
            session.numbering.end = end = describe(log).end
            before = end if step.before == -1 else session.numbering.to_log(step.before)
            log.delete_records(before)
            session.record(h.Trimmed(session.since(began), min(before, end)))
        case s.Restart():
            log.restart(step.crash)
            session.record((h.Crashed if step.crash else h.Restarted)(session.since(began)))
        case s.EndTxn():
            _end_txn(session, step.txn, step.commit)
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
            log.flush()
            session.record(h.Flushed(session.since(began)))
        case s.Recreate():
            log.recreate(dict(session.config))
            session.record(session.begin(began))
        case _:
            raise TypeError(f"not a single step: {step}")


def _retain(session: Session, began: h.Span) -> None:
    start = None
    if "retain" in session.log.capabilities:
        session.inspect("retain")
        session.log.retain()
        if session.settings.compacts:  # The start tells retention's doing from the cleaner's.
            start = describe(session.log).start
    session.record(h.Retained(session.since(began), start))


def _end_txn(session: Session, txn: str, commit: bool, hidden: bool = False) -> None:
    if txn in session.open_txns:  # If not, all of its appends were refused.
        session.end_txn_by(lambda: session.log.end_txn(txn, commit), txn, commit, hidden)


def _retry(session: Session, name: str, began: h.Span) -> None:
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


def _fence(session: Session, name: str) -> None:
    for txn, batch in session.open_txns.items():
        if batch.options.producer and batch.options.producer.name == name:
            session.end_txn_by(lambda: session.producers.fence(name), txn, commit=False)
            return
    session.producers.fence(name)


def _look_up(session: Session, at: int | None, began: h.Span) -> None:
    shape = h.Shape(*describe(session.log)[:2])
    if at is None:
        appended = (event for event in session.recording.events if isinstance(event, h.Appended))
        sent = [record.timestamp for event in appended for record in event.records]
        times = times_to_look_up(session.reader.read(shape.start, False).records, sent)
    else:
        times = [max(session.clock.timestamp(s.Entry(None, None, at)), 0)]
    answers = [(time, session.log.lookup(time)) for time in times]
    session.record(h.LookedUp(session.since(began), shape, answers))


def _unset(session: Session, names: tuple[str, ...], began: h.Span) -> None:
    """A default that has to be shortened to fit real time is set instead."""
    real = session.clock.settings({name: DEFAULTS[name] for name in names}, opening=False)
    shortened = {name: value for name, value in real.items() if value != DEFAULTS[name]}
    if removed := [name for name in names if name not in shortened]:
        session.log.unset(removed)
        session.note_settings(h.Configured(session.since(began), {}, removed))
    if shortened:
        session.configure(shortened)


def _skip(session: Session, count: int, began: h.Span) -> None:
    before = describe(session.log).end
    session.log.skip(count)
    session.numbering.end = end = describe(session.log).end
    if end < before + count:
        raise TargetError(f"a skip of {count} offsets moved the end from {before} to {end}")
    session.record(h.Skipped(session.since(began), end))
