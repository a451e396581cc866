"""Which rules a removal breaks, once removal_rules has found that it was not allowed."""

from collections.abc import Iterator

from retcon_props import history as h
from retcon_props.guarantees import removal_rules as rules
from retcon_props.guarantees.removal_facts import Removal
from retcon_props.state.ledger import Write
from retcon_props.state.view import View

_REASONS_TO_WAIT = {
    "tombstone-removed-early": rules.is_within_delete_retention,
    "active-compacted": rules.is_in_active_segment,
    "lag-ignored": rules.is_within_min_lag,
}


def broken_rules(view: View, log: rules.LogState, removal: Removal) -> Iterator[str]:
    """At least one. Where either the cleaner or retention may have done it, both are blamed."""
    write, record = removal.write, removal.record
    limit, obsolete = rules.limit_passed(record, log), rules.obsolete_as(record, log)
    at_front, compacts = write.offset < log.first_left, log.compacted_until is not None
    if limit and at_front:
        yield "start-left-behind"
        return
    if compacts:
        yield from _cleaners_faults(view, log, removal)
    if not limit and _is_retentions_fault(view, log, removal):
        yield "policy-ignored" if _ignores_policy(view, write) else "removed-early"
    if not at_front and (limit or not compacts):
        if not obsolete:
            yield "hole"
    elif write.offset < log.start and not limit and h.Trimmed in view.events:
        yield "trimmed-too-far"


def _cleaners_faults(view: View, log: rules.LogState, removal: Removal) -> Iterator[str]:
    write, record = removal.write, removal.record
    yield from (rule for rule, applies in _REASONS_TO_WAIT.items() if applies(record, log))
    if not rules.obsolete_as(record, log):
        if not write.committed:
            yield "open-write-removed"
            return
        yield "latest-removed"
    elif not rules.is_within_delete_retention(record, log):
        return
    if view.uncommitted_successor(write) and not view.retention_passed(write):
        yield "displaced-by-uncommitted"


def _is_retentions_fault(view: View, log: rules.LogState, removal: Removal) -> bool:
    write = removal.write
    if log.compacted_until is None:
        return True
    if view.only(h.Retained):
        return write.offset < log.first_left
    if rules.obsolete_as(removal.record, log) or write.offset >= log.start:
        return False
    # The start has passed the record. But some logs' start is just their oldest record, and so
    # follows compaction too.
    if _ignores_policy(view, write):
        return True
    if view.ledger.opened.background:
        return view.ledger.settings.deletes and not view.uncommitted_successor(write)
    return h.Cleaned not in view.events or view.retention_passed(write)


def _ignores_policy(view: View, write: Write) -> bool:
    """The policy lacks delete, and retention would have reached the record if it had it."""
    settings, now = view.ledger.settings, view.snapshot.at.latest
    if settings.deletes:
        return False
    if settings.retention_bytes >= 0:
        return True
    return settings.retention_ms >= 0 and now - view.oldest_lost[write] > settings.retention_ms
