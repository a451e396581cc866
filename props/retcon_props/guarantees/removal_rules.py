"""Whether a log was allowed to remove a record. `why_allowed` alone decides that.

These are the rules under "When a record may be removed" in docs/guarantees.md. Times are Unix
milliseconds. Where a fact is not known exactly, it has the value that favours the log.
"""

from typing import Literal

from msgspec import Struct

Limit = Literal["delete-records", "age", "size", "untiering"]
Obsolete = Literal["superseded", "keyless", "aborted", "tombstone"]


class GoneRecord(Struct, frozen=True, gc=False):
    """A record that this read is the first to miss."""

    offset: int
    timestamp: int | None
    has_key: bool
    is_superseded: bool
    """A later committed record has the same key."""
    is_aborted: bool
    is_committed_tombstone: bool
    tombstone_since: int | None
    """For a key's latest tombstone: its append, or when an older value was last readable."""
    bytes_from_segment: int
    """What the log held, from the beginning of the record's segment to the end."""
    was_only_remote: bool
    """It had no local copy when tiering was turned off."""
    min_lag_ms: int
    delete_retention_ms: int
    """Each of these two is the least that was in force since the record's append."""


class LogState(Struct, frozen=True, gc=False):
    """The log at this read, and the settings that were in force since the previous one."""

    start: int
    first_left: int
    """The offset of the first record that is still there."""
    active_from: int
    """The first offset of the active segment."""
    trimmed_before: int
    """The highest offset of an acknowledged delete-records."""
    expired_before: int | None
    """The time less retention.ms. None if that is unlimited, or the policy lacks delete."""
    retention_bytes: int | None
    """None if it is unlimited, or the policy lacks delete."""
    compacted_until: int | None
    """The last time at which the policy had compact. None if it did not."""
    only_cleaner_ran: bool


def why_allowed(record: GoneRecord, log: LogState) -> Limit | Obsolete | None:
    """The reason that allowed the removal, or None if nothing did."""
    limit, obsolete = limit_passed(record, log), obsolete_as(record, log)

    # Retention and delete-records remove from the front, and move the start offset.
    # The cleaner may get to such a record first, and it leaves the start where it is.
    at_front = record.offset < log.first_left
    if limit and at_front and (record.offset < log.start or (obsolete and log.only_cleaner_ran)):
        return limit

    # Compaction removes obsolete records from anywhere, unless it has to wait.
    if obsolete and not (
        is_in_active_segment(record, log)
        or is_within_min_lag(record, log)
        or is_within_delete_retention(record, log)
    ):
        return obsolete
    return None


def limit_passed(record: GoneRecord, log: LogState) -> Limit | None:
    if record.offset < log.trimmed_before:
        return "delete-records"
    if is_expired(record, log):
        return "age"
    if is_over_size(record, log):
        return "size"
    return "untiering" if record.was_only_remote else None


def is_expired(record: GoneRecord, log: LogState) -> bool:
    """A record with no timestamp has no age to protect it."""
    if log.expired_before is None:
        return False
    return record.timestamp is None or record.timestamp < log.expired_before


def is_over_size(record: GoneRecord, log: LogState) -> bool:
    return log.retention_bytes is not None and record.bytes_from_segment > log.retention_bytes


def obsolete_as(record: GoneRecord, log: LogState) -> Obsolete | None:
    if log.compacted_until is None:
        return None
    if record.is_superseded:
        return "superseded"
    if not record.has_key:
        return "keyless"
    if record.is_aborted:
        return "aborted"
    return "tombstone" if record.is_committed_tombstone else None


def is_in_active_segment(record: GoneRecord, log: LogState) -> bool:
    return record.offset >= log.active_from


def is_within_min_lag(record: GoneRecord, log: LogState) -> bool:
    """A lag of 0 protects nothing, not even a record that is stamped in the future."""
    if record.min_lag_ms == 0 or record.timestamp is None or log.compacted_until is None:
        return False
    return log.compacted_until - record.timestamp < record.min_lag_ms


def is_within_delete_retention(record: GoneRecord, log: LogState) -> bool:
    if record.tombstone_since is None or log.compacted_until is None:
        return False
    return log.compacted_until - record.tombstone_since < record.delete_retention_ms
