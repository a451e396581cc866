"""Safety of removals: the violations of those that were not allowed, with their messages."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from retcon_props import history as h
from retcon_props.causes import RULES, Violation
from retcon_props.guarantees.blame import broken_rules
from retcon_props.guarantees.removal_facts import Removal, RemovalFacts
from retcon_props.guarantees.transactions import show_txn
from retcon_props.state.ledger import Write
from retcon_props.state.view import View
from retcon_props.wording import show_bytes, show_duration


def removals_allowed(facts: RemovalFacts, removals: Sequence[Removal]) -> Iterator[Violation]:
    view, successors = facts.view, facts.view.replica.lost_successors
    # If other records have gone too, a whole file was lost, whatever the cleaner did.
    gave_way = all(removal.reason or removal.write in successors for removal in removals)
    for removal in removals:
        if gave_way and not removal.reason:
            message = (
                f"{removal.write} is gone, since {successors[removal.write]} superseded it. "
                "That was never flushed, "
                "and the loss of power has undone it."
            )
            yield view.about("superseded-by-lost", removal.write, message)
            continue
        for rule in () if removal.reason else broken_rules(view, facts.log, removal):
            by_retention = RULES[rule].guarantee in ("retention-respected", "prefix-only")
            step = view.step(h.Retained if by_retention else h.Cleaned)
            words = _flushed_but_gone if _power_took(view, removal.write) else _MESSAGES[rule]
            yield view.about(rule, removal.write, words(facts, removal.write), step)
    for removal in removals:
        write = removal.write
        if removal.record.is_superseded or not view.ledger.is_latest(write):
            continue
        stale = view.replayed.get(write.record.key)
        if stale and stale.record.value not in (None, write.record.value):
            message = f"a replay ends on the stale {stale}, because the later {write} is gone."
            yield view.about("stale-replay", stale, message)._replace(related=(write.offset,))


def _power_took(view: View, write: Write) -> bool:
    is_idle = h.Cleaned not in view.events and h.Retained not in view.events
    return h.PowerLost in view.events and is_idle and write.offset < view.ledger.flushed_end


def _flushed_but_gone(_: RemovalFacts, write: Write) -> str:
    return f"{write} is gone after the loss of power, though it was flushed."


def _latest_removed(facts: RemovalFacts, write: Write) -> str:
    later = facts.view.uncommitted_successor(write)
    return (
        f"{write} is gone, though it is the latest committed value of its key and no "
        "retention limit or delete-records reached it."
    ) + (f" Only the uncommitted {later} follows it." if later else "")


def _tombstone_removed_early(facts: RemovalFacts, write: Write) -> str:
    view, key = facts.view, write.record.key
    if (value := view.replayed.get(key)) and not value.is_tombstone:
        when = f"while its value (offset {value.offset}) is still readable"
    elif value := view.lost_values.get(key):
        when = f"in the same step as its value (offset {value.offset})"
    else:
        seen = view.replica.value_seen_at.get(key, 0)
        event = "its value was last readable" if seen > write.at.earliest else "its append"
        when = f"{show_duration(view.snapshot.at.latest - max(seen, write.at.earliest))} after"
        when += f" {event}"
    return (
        f"the tombstone for {show_bytes(key)} (offset {write.offset}) went {when}. "
        "A reader that saw the value may never learn of the delete. It had to stay for "
        f"{show_duration(facts.of(write).delete_retention_ms)} (delete.retention.ms)."
    )


def _active_compacted(facts: RemovalFacts, write: Write) -> str:
    where = (
        f"it is in the active segment, which begins at offset {facts.log.active_from}"
        if facts.view.shape.segments
        else "no roll was asked for, or due by segment.bytes or segment.ms, since its append"
    )
    return f"{write} is gone, though {where}. A reader that keeps up can miss it."


def _lag_ignored(facts: RemovalFacts, write: Write) -> str:
    return (
        f"{write} was compacted away at the age of {_age(facts, write)}. It had to stay for "
        f"{show_duration(facts.of(write).min_lag_ms)} (min.compaction.lag.ms)."
    )


def _age(facts: RemovalFacts, write: Write) -> str:
    return show_duration(facts.view.snapshot.at.latest - (write.stamp or write.at).earliest)


def _within_limits(facts: RemovalFacts, write: Write) -> str:
    view, settings = facts.view, facts.view.ledger.settings
    age, size = "retention.ms is unlimited", "retention.bytes is unlimited"
    if settings.retention_ms >= 0 and write.stamp:
        age = (
            f"its age, {_age(facts, write)}, "
            f"is not above {show_duration(settings.retention_ms)} (retention.ms)"
        )
    if settings.retention_bytes >= 0:
        size = (
            f"the log from its segment on held at most {facts.held.from_segment_of(write)} "
            f"bytes, not above {settings.retention_bytes} (retention.bytes)"
        )
    why = f"{age}, and {size}" if settings.deletes else "cleanup.policy does not include delete"
    obsolete = write.record.key is None or write.aborted or view.ledger.successor(write)
    if view.compacted_until is None and obsolete:
        why += "; nor does cleanup.policy include compact"
    return f"{write} is gone, though {why}."


def _displaced(facts: RemovalFacts, write: Write) -> str:
    later = facts.view.uncommitted_successor(write)
    assert later
    return f"the committed {write} gave way to {later}, of {show_txn(later)}."


_MESSAGES: Mapping[str, Callable[[RemovalFacts, Write], str]] = {
    "latest-removed": _latest_removed,
    "tombstone-removed-early": _tombstone_removed_early,
    "active-compacted": _active_compacted,
    "lag-ignored": _lag_ignored,
    "removed-early": _within_limits,
    "policy-ignored": _within_limits,
    "displaced-by-uncommitted": _displaced,
    "open-write-removed": lambda _, write: (
        f"{write} is gone, though {show_txn(write)} may yet commit."
    ),
    "hole": lambda _, write: (
        f"{write} is gone while earlier records remain. "
        "Retention and delete-records may remove only from the front."
    ),
    "start-left-behind": lambda facts, write: (
        f"{write} has gone, but the start offset is still {facts.log.start}."
    ),
    "trimmed-too-far": lambda facts, write: (
        f"delete-records at {facts.log.trimmed_before} moved the start to "
        f"{facts.log.start}, past {write}."
    ),
}
