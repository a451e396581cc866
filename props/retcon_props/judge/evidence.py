"""Which guarantees a history has put to the test.

A log is credited with one only if it was seen to do the work that could have broken it. A removal
is evidence for the cleaner, or for a retention limit, only if nothing else can have caused it.
"""

from collections import Counter
from collections.abc import Sequence

from retcon_props import history as h
from retcon_props.guarantees import removal_rules as rules
from retcon_props.guarantees.removal_facts import Removal, RemovalFacts
from retcon_props.settings import INT64_MAX
from retcon_props.state.view import View

UNREACHED_RATIO = 0.99
"""From this dirty ratio on, an unforced pass over a small log is the maximum lag's doing."""
_COMPACTION = frozenset({"superseded", "keyless", "aborted", "tombstone"})
_RETENTION = frozenset({"age", "size", "age or size"})
_CLEANERS_PROGRESS = {
    "superseded": "superseded-removed",
    "tombstone": "tombstone-expires",
    "max lag": "max-lag-respected",
}
_OTHER_PROGRESS = {"age": "expired-removed", "size": "size-bounded", "local": "local-bounded"}


class Evidence:
    def __init__(self) -> None:
        self.exercised: set[str] = set()
        self.removed = Counter[str]()
        """How many records have gone, by the reason that allowed it."""
        self._work: set[str] = set()
        """The kinds of work that the log has been seen to do."""
        self._spared_by_cleaner: set[str] = set()
        """The guarantees that count once the cleaner is seen to work."""
        self._spared_by_retention = False

    def note_snapshot(
        self, facts: RemovalFacts, removals: Sequence[Removal], has_changed: bool
    ) -> None:
        view, exercised = facts.view, self.exercised
        if has_changed:
            self._note_reads(view)
        if h.LookedUp in view.events and view.present:
            exercised.add("lookup-consistent")
        if (tiers := view.snapshot.tiers) and tiers.local_start > view.shape.start:
            self._work.add("local")
            exercised.add("local-retention-respected")
        if removals:
            self._note_removals(facts, removals)
        if h.Cleaned in view.events and view.ledger.settings.compacts:
            self._note_spared(facts)
        if h.Retained in view.events and view.present:
            self._spared_by_retention = True
        if self._spared_by_retention and not self._work.isdisjoint(_RETENTION):
            exercised.add("retention-respected")

    def note_settled(self, cleaner_judged: bool) -> None:
        judged = _OTHER_PROGRESS | _CLEANERS_PROGRESS if cleaner_judged else _OTHER_PROGRESS
        self.exercised.update(judged[work] for work in self._work if work in judged)

    def note_comparison(self) -> None:
        if self.removed:
            self.exercised.add("replicas-agree")

    def _note_reads(self, view: View) -> None:
        exercised = self.exercised
        for batch in view.batches:
            if batch.lacks_key:
                exercised.add("keyless-rejected")
        if not view.present:
            return
        exercised.update(("offsets-preserved", "records-intact"))
        if len(view.present) > 1:
            exercised.add("order-preserved")
        if view.snapshot.probes:
            exercised.add("reads-consistent")
        untried = view.snapshot.committed and "transactions-isolated" not in exercised
        if untried and any(not write.committed for write in view.readable):
            exercised.add("transactions-isolated")

    def _note_removals(self, facts: RemovalFacts, removals: Sequence[Removal]) -> None:
        view, work = facts.view, set()
        for removal in removals:
            if removal.reason and (kind := _work_shown(view, facts.log, removal)):
                self.removed[removal.reason] += 1
                work.add(kind)
        self._work |= work
        self.exercised.add("no-resurrection")
        if work - _COMPACTION:
            self.exercised.add("prefix-only")
        if work & _COMPACTION:
            settings, cleaned = view.ledger.settings, view.events.get(h.Cleaned)
            forced = isinstance(cleaned, h.Cleaned) and cleaned.force
            lag_alone = settings.dirty_ratio >= UNREACHED_RATIO and settings.max_lag_ms < INT64_MAX
            if lag_alone and not forced:
                self._work.add("max lag")
            if not cleaned:
                self._note_spared(facts)

    def _note_spared(self, facts: RemovalFacts) -> None:
        """The cleaner had its chance at the log, and left records that it had to leave."""
        view, ledger, spared = facts.view, facts.view.ledger, self._spared_by_cleaner
        if h.MarkersListed in view.events:
            spared.add("markers-kept")
        if "active-untouched" not in spared:
            active = ledger.writes_in(view.active_from, ledger.end)
            if any(
                w.offset in view.present and not w.hidden and ledger.successor(w) for w in active
            ):
                spared.add("active-untouched")
        if ledger.settings.min_lag_ms and "min-lag-respected" not in spared:
            stale = (
                w for w in view.readable if w.offset < view.active_from and ledger.successor(w)
            )
            if any(rules.is_within_min_lag(facts.of(write), facts.log) for write in stale):
                spared.add("min-lag-respected")
        if self._work.isdisjoint(_COMPACTION):
            return
        for guarantee, tombstone in (("latest-survives", False), ("tombstone-visible", True)):
            if guarantee not in spared and (ledger.had_null_value or not tombstone):
                latest = (w for w in ledger.latest.values() if w.is_tombstone == tombstone)
                if any(not w.hidden and w.offset in view.present for w in latest):
                    spared.add(guarantee)
        self.exercised |= spared


def _work_shown(view: View, log: rules.LogState, removal: Removal) -> str | None:
    """The work that a lawful removal proves. None if either worker may have done it."""
    reason, record = removal.reason, removal.record
    if reason in _COMPACTION:
        # Retention moves the start offset past what it removes, even a retention that is faulty.
        was_asked = h.Cleaned in view.events and not view.ledger.opened.background
        is_cleaners = record.offset >= log.start or (
            was_asked and not view.retention_passed(removal.write)
        )
        return reason if is_cleaners else None
    may_be_compacted = reason in _RETENTION and rules.obsolete_as(record, log)
    if may_be_compacted and not view.retention_passed(removal.write):
        return None
    return "age or size" if reason == "age" and rules.is_over_size(record, log) else reason
