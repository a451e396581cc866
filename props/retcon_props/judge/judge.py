"""Holds a history against every guarantee, event by event."""

from collections.abc import Callable, Hashable, Iterable, Iterator

from retcon_props import history as h
from retcon_props import replication
from retcon_props.causes import Violation
from retcon_props.guarantees import identity, progress, reads, removals, tiers, transactions
from retcon_props.guarantees.forgotten import forgotten_stay_gone
from retcon_props.guarantees.lookups import lookup_consistent
from retcon_props.guarantees.markers import markers_kept, markers_written
from retcon_props.guarantees.retries import may_have_expired, retries_deduplicated
from retcon_props.judge.active import ActiveBound
from retcon_props.judge.coverage import Coverage
from retcon_props.judge.ledger import Ledger
from retcon_props.judge.licences import Licences, Loss
from retcon_props.judge.root_causes import RootCauses
from retcon_props.judge.uncertain import Uncertain
from retcon_props.judge.view import Before, View

SAFETY: tuple[Callable[[View], Iterator[Violation]], ...] = (
    identity.offsets_kept,
    identity.bounds_rise,
    identity.records_intact,
    forgotten_stay_gone,
    identity.keyless_rejected,
    reads.reads_consistent,
    transactions.transactions_isolated,
)
"""The checks on what a snapshot shows. The licences judge what it no longer shows."""
_MERELY_NOTED = frozenset({h.Appended, h.Cleaned, h.Retained, h.MarkersListed})
"""The commonest of the events that only the next snapshot judges."""


class Judge:
    """What it finds depends on the events that it is given, and on nothing else."""

    def __init__(self, opened: h.Opened) -> None:
        self._coverage = Coverage()
        self.exercised = self._coverage.exercised
        self.removed = self._coverage.removed
        self._begin(opened)

    def _begin(self, opened: h.Opened) -> None:
        self.ledger = Ledger(opened)
        self.uncertain = Uncertain(self.ledger)
        self.root_causes = RootCauses()
        self._active = ActiveBound(self.ledger)
        empty = h.Snapshot(opened.at, opened.shape, h.Read(opened.shape.start, []))
        self._before = Before(empty, 0, 0, opened.shape.end, {})
        self._period_at_snapshot = 0
        self._events: dict[type[h.Event], h.Event] = {}
        self._view: View | None = None
        self._overdue: list[Violation] = []
        self._reported: set[tuple[str, Hashable]] = set()

    def follow(self, events: Iterable[h.Event]) -> list[Violation]:
        """What these next events break that has not been reported before."""
        found: list[Violation] = []
        for event in self.uncertain.resolved(events):
            self.ledger.enter(event)
            if type(event) in _MERELY_NOTED:
                self._events[type(event)] = event
            elif violations := self._judge(event):
                found += self.root_causes.file(list(filter(self._is_new, violations)))
        return found

    def forget(self, before: int) -> None:
        """Frees what is known of the records below that offset which have gone.

        Call it just after a snapshot. One that returns is still caught, though not by name.
        """
        self._active.count_writes()
        self.ledger.forget(before)
        self._active.recount()
        self.uncertain.landed.clear()

    def owed(self, settled: h.Settled) -> list[Violation]:
        """What the last snapshot lacks, if a settle were to end there with this event."""
        if self._view is None or self.ledger.settings.bounded_map:
            return []
        found = progress.owed(self._view, settled)
        return [*found, *tiers.local_bounded(self._view, settled.at.earliest)]

    def overdue(self, since: int) -> list[Violation]:
        """What the maximum lag demanded at that time, and the last snapshot lacks."""
        if self._view is None or self.ledger.settings.bounded_map:
            return []
        return list(progress.max_lag_respected(self._view, since))

    def awaits_pass(self, since: int, after_one: bool = False) -> bool:
        """Whether the cleaner has something to remove, or else a tombstone's stay to begin."""
        view, settings = self._view, self.ledger.settings
        if view is None or settings.bounded_map or not settings.compacts:
            return False
        if not after_one:
            cleanable = progress.cleanable(view, since)
            if any(write.is_tombstone and write.cleanable_at is None for write in cleanable):
                return True
        return any(progress.owed_by_cleaner(view, since))

    def cleanable_end(self, since: int) -> int:
        """The offset before which a settle that began at that time finds records cleanable."""
        return progress.cleanable_end(self._view, since) if self._view else 0

    def _judge(self, event: h.Event) -> list[Violation] | None:
        if isinstance(event, h.Snapshot):
            return self._judge_safety(event)
        if isinstance(event, h.Settled):
            return self._judge_progress(event)
        if isinstance(event, h.Idled):
            self._overdue = self.overdue(event.at.earliest)
            return None
        self._events[type(event)] = event
        if isinstance(event, h.Retried):
            self._active.may_have_rolled()  # Kafka rolls before it knows a retry for one.
            if not may_have_expired(self.ledger, event):
                self.exercised.add("retries-deduplicated")
            return retries_deduplicated(self.ledger, event)
        if isinstance(event, h.Opened):
            self._begin(event)
        elif isinstance(event, h.Rolled):
            self._active.roll()
        elif isinstance(event, (h.Restarted, h.Trimmed, h.Concurrent, replication.CameBack)):
            self._active.may_have_rolled()  # Some logs roll at these.
        return None

    def _is_new(self, violation: Violation) -> bool:
        key = (violation.guarantee, violation.subject)
        if key in self._reported:
            return False
        self._reported.add(key)
        self.exercised.add(violation.guarantee)
        return True

    def _judge_safety(self, snapshot: h.Snapshot) -> list[Violation]:
        view = View(self.ledger, snapshot, self._before, self._events, self._active)
        found: list[Violation] = []
        losses: list[Loss] = []
        if not view.is_unchanged:
            for check in SAFETY:
                found += check(view)
        if self.uncertain.has_checks:
            found += self.uncertain.violations(view)
        sound = not found
        if view.lost:
            seen_at = self._before.snapshot.at.earliest
            for write in view.lost:
                if write.was_read and write.record.value is not None and write.committed:
                    self.ledger.value_seen_at[write.record.key] = seen_at
            licences = Licences(view)
            losses = licences.losses()
            found += removals.unlicensed(licences, losses)
            found += removals.stale_replays(licences, losses)
        if snapshot.tiers:
            found += tiers.local_retention_respected(view)
        if self.ledger.markers:
            found += markers_kept(view)
            found += markers_written(view)
        if h.LookedUp in self._events:
            found += lookup_consistent(view)
        self._coverage.note_snapshot(view, losses)
        self._move_on(view, sound)
        return found

    def _move_on(self, view: View, sound: bool) -> None:
        ledger, period = self.ledger, len(self.ledger.periods) - 1
        for write in view.lost:
            del ledger.live[write.offset]
        for write in view.returned:
            ledger.live[write.offset] = write
        ledger.odd_batches, ledger.unmarked = [], []
        ledger.end = max(ledger.end, view.shape.end)
        if view.shape.start > ledger.trimmed_before:
            ledger.retained_before = view.shape.start
        # Work that a background log began under the old settings may show a snapshot late.
        first_period = self._period_at_snapshot if ledger.opened.background else period
        present = view.present if sound else None
        self._before = Before(
            view.snapshot, ledger.bytes_written, first_period, ledger.first_unstable(), present
        )
        self._period_at_snapshot, self._events, self._view = period, {}, view

    def _judge_progress(self, settled: h.Settled) -> list[Violation]:
        found, self._overdue = self._overdue + self.owed(settled), []
        if self._view and not self.ledger.settings.bounded_map:
            self._coverage.note_settled()
            if settled.cleaner_due:
                for write in progress.cleanable(self._view, settled.at.earliest):
                    if write.cleanable_at is None and write.is_tombstone:
                        write.cleanable_at = settled.at.latest
        return found
