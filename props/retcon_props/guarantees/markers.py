"""Safety of markers: a reader of a transaction's records also learns how it ended."""

from collections.abc import Iterator

from retcon_props import history as h
from retcon_props.causes import Cause, Violation
from retcon_props.guarantees.removal_facts import RemovalFacts
from retcon_props.guarantees.removal_rules import limit_passed
from retcon_props.replication import Disturbed
from retcon_props.state.ledger import Marker
from retcon_props.state.view import View
from retcon_props.wording import show_duration


def markers_kept(facts: RemovalFacts) -> Iterator[Violation]:
    """The markers were listed before the snapshot, so a record in it outlived a missing one."""
    view, replica = facts.view, facts.view.replica
    listed = view.events.get(h.MarkersListed)
    if not isinstance(listed, h.MarkersListed):
        return
    shown = dict(listed.markers)
    for offset, marker in list(replica.markers.items()):
        if shown.get(offset) == marker.txn.committed:
            continue
        del replica.markers[offset]
        name = f"the {_word(marker)} marker of {marker.txn.name!r} (offset {offset})"
        if offset in shown:
            yield _violation(view, "marker-changed", marker, f"{name} now says the opposite.")
        elif record := next((w for w in marker.writes if w.offset in view.present), None):
            message = f"{name} is gone, though {record} of that transaction is still there."
            yield _violation(view, "marker-before-data", marker, message)
        elif not limit_passed(gone := facts.of(marker.write), facts.log):
            since = max(marker.write.at.earliest, replica.txn_seen_at.get(marker.txn, 0))
            if (kept := listed.at.latest - since) < gone.delete_retention_ms:
                message = (
                    f"{name} went within {show_duration(kept)} of its transaction's last record. "
                    f"It had to stay for {show_duration(gone.delete_retention_ms)} "
                    "(delete.retention.ms)."
                )
                yield _violation(view, "marker-removed-early", marker, message)


def markers_written(view: View) -> Iterator[Violation]:
    """After a restart in a soak, a marker is missing if all later offsets hold other things.

    The transaction then shares the fate of its producer's next, or holds up all that follows it.
    """
    ledger, disturbed = view.ledger, view.events.get(Disturbed)
    # The restart of any broker counts, since it may be that of the transaction's coordinator.
    if not isinstance(disturbed, Disturbed) or disturbed.action != "start":
        return
    cause = Cause.of("marker-never-written", step="restart")
    for writes in ledger.unmarked:
        first, last = writes[0], writes[-1]
        if len(ledger.writes_in(last.offset, view.shape.end)) == view.shape.end - last.offset:
            assert first.txn
            message = (
                f"transaction {first.txn.name!r}, which begins with {first}, was "
                f"{'committed' if first.committed else 'aborted'}, but no marker follows it."
            )
            keys = {write.record.key for write in writes}
            related = [write.offset for write in ledger.writes if write.record.key in keys]
            if view.hidden_from_committed:  # On a follower, that may hide other records.
                related += (write.offset for write in ledger.writes_in(first.offset, ledger.end))
            violation = Violation.of(cause, message, (first.offset,))
            yield violation._replace(subject=("unmarked", first.offset), related=related)


def _word(marker: Marker) -> str:
    return "commit" if marker.txn.committed else "abort"


def _violation(view: View, rule: str, marker: Marker, message: str) -> Violation:
    offset = marker.write.offset
    cause = Cause.of(rule, f"{_word(marker)}-marker", view.step())
    related = [write.offset for write in marker.writes]
    return Violation.of(cause, message, (offset,))._replace(subject=offset, related=related)
