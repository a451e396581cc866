"""One case's use of a log: what has been sent to it, and the history of what it answered."""

from collections.abc import Callable, Sequence
from contextlib import suppress

import msgspec

from retcon.driver.clocks.clock import Clock
from retcon.driver.listing import list_markers
from retcon.driver.numbering import Numbering
from retcon.driver.outcome import Inspection, Moment
from retcon.driver.producers import Producers
from retcon.driver.reading import Reader, describe
from retcon.errors import Refused, TargetError
from retcon.log import Log
from retcon.timing import REAL_TIME, Timer
from retcon_props import history as h
from retcon_props import steps as s
from retcon_props.batches import PLAIN, BatchOptions
from retcon_props.recording import Recording
from retcon_props.settings import Config, Settings
from retcon_props.tiers import Tiers


class Session:
    """It opens the log, and raises Refused if that is refused."""

    def __init__(
        self, case: s.Case, log: Log, clock: Clock, inspect: int = 0, timer: Timer = REAL_TIME
    ) -> None:
        self.timer = timer
        self.log = log
        self.clock = clock
        self.background = not {"clean", "retain"} <= set(log.capabilities)
        self._inspecting = inspect > 0 and "inspect" in log.capabilities
        self._inspection_budget = inspect
        self.inspections_cut = False
        self.inspections: list[Inspection] = []
        self.config = dict(clock.settings(case.config, opening=True))
        """The settings that the log has been given."""
        self.honoured: set[str] = set()
        self.declined: set[str] = set()
        """The capabilities whose calls the log has carried out, and has called unsupported."""
        began = clock.now()
        log.open(self.config, began.latest)
        self.settings = Settings.of(self.config)
        self.opened = self.begin(began)
        self.recording = Recording(self.opened)
        self._unjudged: list[h.Event] = []

    def begin(self, began: h.Span) -> h.Opened:
        """Starts on an empty log."""
        log, shape = self.log, describe(self.log)
        self.was_size_limited = self.settings.size_limited
        self.filler: set[int] = set()
        """The offsets that the harness wrote for its own ends."""
        self.newest = h.NO_TIMESTAMP
        """The greatest timestamp that has been appended."""
        self.open_txns: dict[str, h.Appended] = {}
        """The first batch of each."""
        self.producers = Producers(log)
        self.numbering = Numbering(shape.end)
        self.reader = Reader(log, self.clock, shape, self.background)
        self._first_marker: int | None = None
        """Set if the log shows its batches, and has written a marker."""
        return h.Opened(
            self.since(began),
            dict(self.config),
            shape,
            stores_timestamps="timestamps" in log.capabilities,
            stores_headers="headers" in log.capabilities,
            background=self.background,
            segmented=log.has_segments,
        )

    def record(self, event: h.Event) -> None:
        self._unjudged.append(event)
        self.recording.add(event)

    def take_events(self) -> list[h.Event]:
        """What has happened since they were last taken."""
        events, self._unjudged = self._unjudged, []
        return events

    def since(self, began: h.Span) -> h.Span:
        now = self.clock.now()
        return now if now is began else h.Span(began.earliest, now.latest)

    def append(
        self,
        records: Sequence[h.Record],
        txn: str | None,
        filler: bool = False,
        options: BatchOptions = PLAIN,
    ) -> Sequence[int]:
        began = self.clock.now()
        try:
            offsets = self.send(records, txn, options)
        except Refused as refusal:
            if refusal.code == "internal":  # It went wrong half way, for all that we know.
                self.record(h.Unacknowledged(self.since(began), records, txn, filler))
            else:
                self.record(h.Rejected(self.since(began), records))
            raise
        at, stored = self.since(began), h.placed(records, offsets)
        singly = len(stored) == 1 and options is PLAIN and txn is None and not filler
        self.acknowledge(h.Appended(at, stored, txn, filler, options, singly))
        return offsets

    def send(
        self, records: Sequence[h.Record], txn: str | None, options: BatchOptions
    ) -> Sequence[int]:
        log = self.log
        offsets = (
            log.append(records, txn) if options is PLAIN else log.produce(records, txn, options)
        )
        if len(offsets) != len(records):
            raise TargetError(f"append gave {len(offsets)} offsets for {len(records)} records")
        return offsets

    def acknowledge(self, event: h.Appended) -> None:
        last = self._unjudged[-1] if event.singly and self._unjudged else None
        if (
            type(last) is h.Appended
            and last.singly
            and last.at is event.at
            and last.records[-1].offset + 1 == event.records[0].offset
        ):
            last.records.extend(event.records)
        else:
            self.record(event)
        self.count(event)

    def count(self, event: h.Appended) -> None:
        """Number a batch that was acknowledged, or that the judge has found to have landed."""
        self.reader.written += event.records
        for record in event.records:
            if record.timestamp > self.newest:
                self.newest = record.timestamp
            if not event.filler:
                self.numbering.add(record.offset)
        if event.filler:
            self.filler.update(event.offsets)
            self.numbering.end = max(self.numbering.end, event.offsets[-1] + 1)
            return
        if event.options.producer:
            self.producers.acknowledged(event.options.producer, event)
        if event.txn is not None:
            self.open_txns.setdefault(event.txn, event)
            self.reader.transactional = True
            self._note_unstable()

    def _note_unstable(self) -> None:
        firsts = (batch.records[0].offset for batch in self.open_txns.values())
        self.reader.unstable = min(firsts, default=None)

    def roll(self) -> None:
        began = self.clock.now()
        try:
            filler = self.log.roll()
        except Refused as refusal:  # A settle rolls too, without a step of its own.
            self.declined.update(["roll"] if refusal.code == "unsupported" else [])
            raise
        self.honoured.add("roll")
        at = self.since(began)
        self.record(h.Rolled(at))
        for record in filler or ():
            self.acknowledge(h.Appended(at, [record], filler=True))

    def configure(self, config: Config) -> None:
        began = self.clock.now()
        self.log.configure(config)
        self.note_settings(h.Configured(self.since(began), config))

    def note_settings(self, event: h.Configured) -> None:
        self.config.update(event.config)
        for name in event.unset:
            self.config.pop(name, None)
        self.settings = Settings.of(self.config)
        self.was_size_limited |= self.settings.size_limited
        self.record(event)

    def end_txn_by(
        self, call: Callable[[], None], txn: str, commit: bool, hidden: bool = False
    ) -> None:
        began = self.clock.now()
        self.numbering.end = marker = describe(self.log).end
        call()
        took_offset = describe(self.log).end > marker
        self.note_end(txn, commit, marker if took_offset else None, began, hidden)

    def note_end(
        self,
        txn: str,
        commit: bool,
        marker: int | None,
        began: h.Span,
        hidden: bool = False,
        unanswered: bool = False,
    ) -> None:
        if marker is not None:
            (self.filler if hidden else self.numbering).add(marker)
            if self._first_marker is None and "batches" in self.log.capabilities:
                self._first_marker = marker
        elif not hidden:
            self.numbering.add_unnumbered_marker()
        self.forget_txn(txn)
        self.record(h.Ended(self.since(began), txn, commit, marker, unanswered))

    def forget_txn(self, txn: str) -> None:
        self.open_txns.pop(txn, None)
        self._note_unstable()

    def observe(self, thorough: bool = False, probing: bool = True) -> h.Snapshot:
        if self._first_marker is not None and (self.background or not self._only_appended()):
            self.record(list_markers(self.log, self.clock, self._first_marker))
        shown = shown_tiers(self.log) if self.settings.tiered else None
        snapshot = self.reader.snapshot(thorough, probing)
        if shown:
            snapshot = msgspec.structs.replace(snapshot, tiers=shown)
        self.numbering.end = snapshot.shape.end
        self.record(snapshot)
        return snapshot

    def _only_appended(self) -> bool:
        return all(isinstance(event, h.Appended) for event in self._unjudged)

    def inspect(self, moment: Moment) -> None:
        if not self._inspecting:
            return
        self._inspection_budget -= 1 + len(self.reader.written)
        self.inspections_cut = self._inspection_budget < 0
        if not self.inspections_cut:
            with suppress(Refused):
                self.inspections.append(Inspection(moment, self.log.inspect()))


def shown_tiers(log: Log) -> Tiers | None:
    """None for a log that has tiers and does not show them."""
    try:
        return Tiers(*log.tiers())
    except Refused as refusal:
        if refusal.code != "unsupported":
            raise
        return None
