"""Why a record may be gone. `Licences.assess` is the one place where that is decided."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Literal

from msgspec import Struct

from retcon_props import history as h
from retcon_props.judge.held import HeldBytes
from retcon_props.judge.ledger import Write
from retcon_props.judge.view import View
from retcon_props.lazy import lazy

Limit = Literal["delete-records", "age", "size", "untiering"]
Licence = Literal[Limit, "superseded", "aborted", "keyless", "tombstone"]


class Loss(Struct, frozen=True, gc=False):
    """A record that has gone."""

    write: Write
    licence: Licence | None
    """What let retention or the cleaner take it, whether or not the time was right."""
    broken: Sequence[str]
    """The rules that its removal breaks, as retcon_props.causes names them."""

    @property
    def retired(self) -> bool:
        """Retention or `delete-records` was entitled to it."""
        return self.licence in ("delete-records", "age", "size", "untiering")


class Licences:
    def __init__(self, view: View) -> None:
        self.view = view
        self.held = HeldBytes(view)
        self._ledger = view.ledger

    def losses(self) -> list[Loss]:
        return [self.assess(write) for write in self.view.lost if not write.hidden]

    def assess(self, write: Write) -> Loss:
        view, offset = self.view, write.offset
        due, removable = self.limit_passed(write), self._removable_as(write)
        retired = due is not None and offset < self._first_left
        too_soon = self._too_soon(write)
        if removable and not too_soon:
            return Loss(write, due if retired else removable, ())

        broken = []
        if view.compacted_until is not None and not retired:
            broken += too_soon
            if removable in (None, "tombstone"):
                broken += self._needed(write, removable)
        if not due and (rule := self._retention_at_fault(write, removable)):
            broken.append(rule)

        below_start = offset < view.shape.start
        if offset >= self._first_left and (due or view.compacted_until is None):
            if not removable:
                broken.append("hole")
        elif retired and not below_start:
            if not (view.only(h.Cleaned) and removable):
                broken.append("start-left-behind")
        elif below_start and not due and h.Trimmed in view.events:
            broken.append("trimmed-too-far")
        return Loss(write, due if retired else removable, broken)

    def limit_passed(self, write: Write) -> Limit | None:
        if write.offset < self._ledger.trimmed_before:
            return "delete-records"
        expired_before, most_bytes = self._limits
        # A record with no timestamp has no age of its own to protect it.
        if expired_before is not None and (not write.stamp or write.stamp[0] < expired_before):
            return "age"
        if most_bytes is not None and self.held.from_segment_of(write) > most_bytes:
            return "size"
        return "untiering" if self._was_untiered and self._may_be_only_remote(write) else None

    def is_past_local_limit(self, write: Write) -> bool:
        for period in self.view.periods:
            settings = period.settings
            if not settings.tiered:
                continue
            oldest = period.until - settings.local_ms
            if settings.local_ms >= 0 and (not write.stamp or write.stamp[0] < oldest):
                return True
            if 0 <= settings.local_bytes < self.held.from_segment_of(write):
                return True
        return False

    @lazy
    def _was_untiered(self) -> bool:
        """Tiering has been turned off, which deletes all that has no local copy."""
        return any(
            old.settings.tiered > new.settings.tiered for old, new in pairwise(self.view.periods)
        )

    def _may_be_only_remote(self, write: Write) -> bool:
        tiers = self.view.before.snapshot.tiers
        return not tiers or write.offset < tiers.local_start or self.is_past_local_limit(write)

    def _removable_as(self, write: Write) -> Licence | None:
        """What makes it a record of a kind that compaction removes."""
        if self.view.compacted_until is None:
            return None
        if self._ledger.successor(write):
            return "superseded"
        if write.record.key is None:
            return "keyless"
        if write.aborted:
            return "aborted"
        return "tombstone" if write.record.value is None else None

    def _too_soon(self, write: Write) -> list[str]:
        """The rules by which compaction had to wait."""
        rules = []
        if write.record.value is None and self.unfinished_stay(write) is not None:
            rules.append("tombstone-removed-early")
        if write.offset >= self.view.active_from:
            rules.append("active-compacted")
        if self.protecting_lag(write) is not None:
            rules.append("lag-ignored")
        return rules

    def _needed(self, write: Write, removable: Licence | None) -> list[str]:
        """The rules broken by removing a record that nothing committed has made obsolete."""
        if not write.committed:
            return ["open-write-removed"]
        if removable and self.unfinished_stay(write) is None:
            return []
        rules = [] if removable else ["latest-removed"]
        if self.uncommitted_successor(write) and not self._passed_by_retention(write):
            rules.append("displaced-by-uncommitted")
        return rules

    def _retention_at_fault(self, write: Write, removable: Licence | None) -> str | None:
        """The rule broken, if the blame for a record within its limits is retention's."""
        view, settings = self.view, self._ledger.settings
        ignores_policy = not settings.deletes and write.offset <= self._last_past_unused_limits
        if view.compacted_until is None:
            blamed = True
        elif view.only_retained:
            blamed = write.offset < self._first_left
        elif removable or write.offset >= view.shape.start:
            blamed = False
        # Some logs' start is just their oldest record, so it follows compaction too.
        elif self._ledger.opened.background:
            blamed = ignores_policy or (settings.deletes and not self.uncommitted_successor(write))
        else:
            cleaned = h.Cleaned in view.events
            blamed = ignores_policy or not cleaned or self._passed_by_retention(write)
        return ("policy-ignored" if ignores_policy else "removed-early") if blamed else None

    def _passed_by_retention(self, write: Write) -> bool:
        """A retention check that was asked for left the start beyond it."""
        check = self.view.events.get(h.Retained)
        if not isinstance(check, h.Retained) or self._ledger.opened.background:
            return False
        return write.offset < (self.view.shape.start if check.start is None else check.start)

    @lazy
    def _last_past_unused_limits(self) -> int:
        """The last lost offset that retention could have reached, had the policy had delete."""
        settings, now = self._ledger.settings, self.view.snapshot.at.latest
        past = (
            write.offset
            for write in self.view.lost
            if settings.retention_bytes >= 0
            or 0 <= settings.retention_ms < now - (write.stamp.earliest if write.stamp else 0)
        )
        return max(past, default=-1)

    def protecting_lag(self, write: Write) -> int | None:
        """The minimum lag, if the write is still within it."""
        now, lag = self.view.compacted_until, self._ledger.periods.least("min_lag_ms", write.period)
        if lag == 0 or now is None or write.stamp is None:
            return None
        return lag if now - write.stamp.earliest < lag else None

    def unfinished_stay(self, write: Write) -> int | None:
        """For a key's latest tombstone, `delete.retention.ms` if it has not stayed that long."""
        view, key = self.view, write.record.key
        now = view.compacted_until
        if now is None or not write.is_tombstone or not self._ledger.is_latest(write):
            return None
        since = max(write.at.earliest, self._ledger.value_seen_at.get(key, 0))
        if key in self._keys_with_values:
            since = now
        stay = self._ledger.periods.least("delete_retention_ms", write.period)
        return stay if now - since < stay else None

    def uncommitted_successor(self, write: Write) -> Write | None:
        """For a key's latest committed record, a later one that is open or aborted."""
        later = self._last_uncommitted.get(write.record.key)
        return later if later and later.offset > write.offset else None

    @lazy
    def _last_uncommitted(self) -> dict[bytes | None, Write]:
        if self.view.snapshot.committed is None:
            return {}
        return {w.record.key: w for w in self._ledger.writes if not w.committed}

    @lazy
    def _limits(self) -> tuple[int | None, int | None]:
        """The time before which records have expired, and the least retention.bytes, if any."""
        periods = [period for period in self.view.periods if period.settings.deletes]
        times = (e.until - e.settings.retention_ms for e in periods if e.settings.retention_ms >= 0)
        sizes = (e.settings.retention_bytes for e in periods if e.settings.retention_bytes >= 0)
        return max(times, default=None), min(sizes, default=None)

    @lazy
    def _first_left(self) -> int:
        return min(self.view.present, default=self._ledger.end)

    @lazy
    def _keys_with_values(self) -> set[bytes | None]:
        return {w.record.key for w in self.view.readable if w.committed and not w.is_tombstone}
