"""Gathers from a history the facts by which removal_rules decides."""

from itertools import pairwise

from msgspec import Struct

from retcon_props import history as h
from retcon_props.guarantees.held_bytes import HeldBytes
from retcon_props.guarantees.removal_rules import GoneRecord, Limit, LogState, Obsolete, why_allowed
from retcon_props.lazy import lazy
from retcon_props.state.ledger import Write
from retcon_props.state.view import View


class Removal(Struct, frozen=True, gc=False):
    write: Write
    record: GoneRecord
    reason: Limit | Obsolete | None
    """None if it was not allowed."""


class RemovalFacts:
    def __init__(self, view: View) -> None:
        self.view = view

    @lazy
    def held(self) -> HeldBytes:
        return HeldBytes(self.view)

    def removals(self) -> list[Removal]:
        """Those of the case's own records that the view is the first to miss."""
        gone = ((write, self.of(write)) for write in self.view.lost if not write.hidden)
        return [Removal(write, record, why_allowed(record, self.log)) for write, record in gone]

    @lazy
    def log(self) -> LogState:
        view = self.view
        periods = [period for period in view.periods if period.settings.deletes]
        times = [p.until - p.settings.retention_ms for p in periods if p.settings.retention_ms >= 0]
        sizes = [p.settings.retention_bytes for p in periods if p.settings.retention_bytes >= 0]
        return LogState(
            start=view.shape.start,
            first_left=min(view.present) if view.present else view.ledger.end,
            active_from=view.active_from,
            trimmed_before=view.ledger.trimmed_before,
            expired_before=max(times) if times else None,
            retention_bytes=min(sizes) if sizes else None,
            compacted_until=view.compacted_until,
            only_cleaner_ran=view.only(h.Cleaned),
        )

    def of(self, write: Write) -> GoneRecord:
        ledger, (offset, key, value, _, _) = self.view.ledger, write.record
        latest = None if key is None else ledger.latest.get(key)
        min_lag_ms, delete_retention_ms = ledger.periods.least_protection(write.period)
        is_size_limited = self.log.retention_bytes is not None
        return GoneRecord(
            offset=offset,
            timestamp=write.stamp.earliest if write.stamp else None,
            has_key=key is not None,
            is_superseded=latest is not None and latest.offset > offset,
            is_aborted=write.txn is not None and write.aborted,
            is_committed_tombstone=value is None and key is not None and write.committed,
            tombstone_since=self._since(write) if value is None and latest is write else None,
            bytes_from_segment=self.held.from_segment_of(write) if is_size_limited else 0,
            was_only_remote=self._was_untiered and self._may_be_only_remote(write),
            min_lag_ms=min_lag_ms,
            delete_retention_ms=delete_retention_ms,
        )

    def _since(self, tombstone: Write) -> int | None:
        key = tombstone.record.key
        if key in self._keys_with_values:
            return self.view.compacted_until
        return max(tombstone.at.earliest, self.view.replica.value_seen_at.get(key, 0))

    @lazy
    def _keys_with_values(self) -> set[bytes | None]:
        return {w.record.key for w in self.view.readable if w.committed and not w.is_tombstone}

    def is_past_local_limit(self, write: Write) -> bool:
        """A segment that is stamped in the future may age from its last write (KAFKA-20609)."""
        born = min(write.stamp.earliest, write.at.earliest) if write.stamp else None
        for period in self.view.periods:
            settings = period.settings
            if not settings.tiered:
                continue
            oldest = period.until - settings.local_ms
            if settings.local_ms >= 0 and (born is None or born < oldest):
                return True
            if 0 <= settings.local_bytes < self.held.from_segment_of(write):
                return True
        return False

    @lazy
    def _was_untiered(self) -> bool:
        changes = pairwise(self.view.periods)
        return any(old.settings.tiered and not new.settings.tiered for old, new in changes)

    def _may_be_only_remote(self, write: Write) -> bool:
        tiers = self.view.before.snapshot.tiers
        return not tiers or write.offset < tiers.local_start or self.is_past_local_limit(write)
