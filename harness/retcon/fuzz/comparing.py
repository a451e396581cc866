"""Plays one history on two logs in step, and stops where they first differ."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple

from msgspec import structs

from retcon.driver.clocks.clock import SettableClock
from retcon.driver.listing import list_batches
from retcon.driver.outcome import Outcome
from retcon.driver.perform import perform
from retcon.driver.refusals import is_unsupported
from retcon.driver.session import Session, shown_tiers
from retcon.errors import Refused, TargetError
from retcon.fuzz.judged import JudgedHistory
from retcon.fuzz.probing import lend_codecs
from retcon.results import schema
from retcon.results.causes import faults
from retcon.results.writing import result_of
from retcon.runner import Runner
from retcon.timing import REAL_TIME
from retcon_props.batches import StoredBatch
from retcon_props.causes import Violation
from retcon_props.history import NO_TIMESTAMP, Event, LookedUp, Retried, Stored
from retcon_props.steps import Case, Check, Configure, Restart, Step, Unset
from retcon_props.strategies.draft import is_valid
from retcon_props.wording import show_record


class View(NamedTuple):
    """A log's answer to a step, and all that it shows afterwards. None is not compared."""

    refusals: Sequence[str]
    records: Sequence[Stored] | None = None
    committed: Sequence[Stored] | None = None
    start: int | None = None
    end: int | None = None
    segments: tuple[int, ...] | None = None
    sizes: tuple[int, ...] | None = None
    batches: Sequence[StoredBatch] | None = None
    answers: Sequence[int | None] | None = None
    """The offsets that a lookup or a retry gave."""
    tiers: tuple[int, ...] | None = None


_NOUNS = {
    "refusals": "refusals",
    "records": "records",
    "committed": "committed records",
    "start": "start offsets",
    "end": "end offsets",
    "segments": "segments' base offsets",
    "sizes": "segments' bytes",
    "batches": "stored batches",
    "answers": "offsets that the step gave",
    "tiers": "first local and first uncopied offsets",
}


class _Unsupported(Exception):
    pass


def compare(case: Case, runner: Runner, against: Runner) -> JudgedHistory:
    """The causes are the parts of the view that differ, or an error of either log."""
    began, outcome = REAL_TIME.monotonic(), Outcome(case)
    played: list[Step] = []
    parts: list[str] = []
    removed, wanted = False, View(())
    try:
        lend_codecs(runner.log, against.log)
        ours, theirs = _Side(case, runner), _Side(case, against)
        stamped = all(side.session.opened.stores_timestamps for side in (ours, theirs))
        for step in case.steps:
            played.append(step)
            view, wanted = ours.after(step), theirs.after(step)
            played[-1] = structs.replace(step, error=next(iter(wanted.refusals), None))
            removed |= len(wanted.records or ()) < len(theirs.session.reader.written)
            if view != wanted:  # unless the logs only number their records differently
                view, wanted = ours.renumbered(view, stamped), theirs.renumbered(wanted, stamped)
                parts = _parts_that_differ(view, wanted)
            if parts:
                outcome.verdict = "differs"
                outcome.case = replace(case, steps=(*played, *_checks(parts, wanted)))
                outcome.differences = [
                    Violation("exact", len(played), 0, _message(part, view, wanted))
                    for part in parts
                ]
            # Nothing is promised of a log that has taken settings which Kafka refuses.
            invalid = isinstance(step, (Configure, Unset)) and not is_valid(theirs.session.config)
            if parts or invalid or wanted.records is None:
                break
    except _Unsupported as refusal:
        outcome.verdict, outcome.reason = "unsupported", str(refusal)
    except TargetError as error:
        outcome.case = replace(case, steps=tuple(played) or case.steps[:1])
        outcome.verdict, outcome.reason, outcome.stderr = "error", str(error), error.stderr
    outcome.seconds = REAL_TIME.monotonic() - began
    shown = wanted.start, wanted.end, wanted.segments, tuple(wanted.records or ())
    return JudgedHistory(outcome, _causes(outcome, parts, len(played)), removed, shown)


def _causes(outcome: Outcome, parts: Sequence[str], step: int) -> dict[str, schema.Violation]:
    if outcome.verdict == "error":
        (error,) = faults(result_of(outcome), strict=False)
        return {error.cause: schema.Violation("error", step)}
    return {
        f"differs-{part}": schema.Violation("exact", step, summary=f"The logs differ in {part}")
        for part in parts
    }


class _Side:
    def __init__(self, case: Case, runner: Runner) -> None:
        self._runner = runner
        self._lists = "batches" in runner.log.capabilities
        self._isolates = "transactions" in runner.log.capabilities
        with self._blamed():
            try:
                self.session = Session(case, runner.log, SettableClock(runner.log))
            except Refused as refusal:
                if is_unsupported(refusal, case.config):
                    raise _Unsupported(refusal.message) from None
                raise

    @contextmanager
    def _blamed(self) -> Iterator[None]:
        """Name the log that broke. Opening and reading are never to be refused."""
        try:
            yield
        except (TargetError, Refused) as error:
            name = self._runner.log.name
            self._runner.restart()
            if isinstance(error, Refused):
                raise TargetError(f"{name} could not be opened or read: {error}") from None
            raise TargetError(f"{name}: {error}", error.stderr) from None

    def after(self, step: Step) -> View:
        session = self.session
        with self._blamed():
            refusals = perform(session, step)
            for refusal in refusals:
                if is_unsupported(refusal, step.config if isinstance(step, Configure) else {}):
                    raise _Unsupported(refusal.message)
            codes = [refusal.code for refusal in refusals]
            if codes and isinstance(step, Restart):  # there is no log left to look at
                return View(codes)
            start, end, segments = session.log.describe()
            session.numbering.end = end
            tiers = shown_tiers(session.log) if session.settings.tiered else None
            return View(
                codes,
                session.reader.read(start, committed=False).records,
                session.reader.read(start, committed=True).records if self._isolates else None,
                start,
                end,
                None if segments is None else tuple(segment.base for segment in segments),
                None if segments is None else tuple(segment.bytes for segment in segments),
                list_batches(session.log) if self._lists else None,
                _answers(session.take_events()),
                tiers and tiers.bounds(start),
            )

    def renumbered(self, view: View, stamped: bool) -> View:
        """In the case's offsets, and without timestamps unless both logs store them."""
        to_case = self.session.numbering.to_case

        def shown(records: Sequence[Stored] | None) -> Sequence[Stored] | None:
            return records and [
                r._replace(
                    offset=to_case(r.offset), timestamp=r.timestamp if stamped else NO_TIMESTAMP
                )
                for r in records
            ]

        if view.start is None or view.end is None:
            return view
        return view._replace(
            records=shown(view.records),
            committed=shown(view.committed),
            start=to_case(view.start),
            end=to_case(view.end),
            segments=view.segments and tuple(map(to_case, view.segments)),
            batches=view.batches
            and [
                b._replace(
                    base=to_case(b.base),
                    last=to_case(b.last),
                    max_timestamp=b.max_timestamp * stamped,
                )
                for b in view.batches
            ],
            answers=view.answers and [at if at is None else to_case(at) for at in view.answers],
            tiers=view.tiers and tuple(map(to_case, view.tiers)),
        )


def _answers(events: Sequence[Event]) -> list[int | None]:
    lookups = [at for e in events if isinstance(e, LookedUp) for _, at in e.answers]
    return [*lookups, *(at for e in events if isinstance(e, Retried) for at in e.offsets)]


def _parts_that_differ(view: View, wanted: View) -> list[str]:
    parts = [
        part
        for part, ours, theirs in zip(View._fields, view, wanted, strict=True)
        if ours is not None and theirs is not None and ours != theirs
    ]
    echoes = {"committed": "records", "sizes": "segments", "batches": "records"}
    return [part for part in parts if echoes.get(part) not in parts]


def _checks(parts: Sequence[str], wanted: View) -> Iterator[Check]:
    """`exact` steps that hold what the other log showed."""
    if wanted.records is not None:
        yield Check(
            exact=True,
            offsets=tuple(record.offset for record in wanted.records),
            start=wanted.start,
            end=wanted.end,
            segments=wanted.segments,
            sizes=wanted.sizes if "sizes" in parts else None,
            local_start=wanted.tiers[0] if wanted.tiers else None,
            copied_end=wanted.tiers[1] if wanted.tiers else None,
        )
    if "batches" in parts and wanted.batches is not None:
        yield Check(
            exact=True,
            markers=tuple(b.base for b in wanted.batches if b.marker),
            empty=tuple(b.base for b in wanted.batches if not b.records),
            codecs=tuple(b.codec for b in wanted.batches if b.records and not b.marker),
        )
    if "committed" in parts:
        offsets = tuple(record.offset for record in wanted.committed or ())
        yield Check(exact=True, committed=True, offsets=offsets)


def _message(part: str, view: View, wanted: View) -> str:
    def shown(one: View, other: View) -> str:
        value = getattr(one, part)
        if part in ("records", "committed"):
            return _first_unshared(value, getattr(other, part))
        if part == "batches":
            return next((str(b) for b in value if b not in (other.batches or ())), "nothing more")
        return str(value) if isinstance(value, int) else f"[{', '.join(map(str, value))}]"

    ours, theirs = shown(view, wanted), shown(wanted, view)
    return f"the {_NOUNS[part]} differ: {ours} here, and {theirs} in the other log."


def _first_unshared(records: Sequence[Stored], others: Sequence[Stored]) -> str:
    for place, record in enumerate(records):
        if [record] != list(others[place : place + 1]):
            headers = f", headers {list(record.headers)}" if record.headers else ""
            details = f"offset {record.offset}, timestamp {record.timestamp}{headers}"
            return f"{show_record(record)} ({details})"
    return "nothing more"
