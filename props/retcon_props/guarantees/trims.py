"""Safety of a delete-records that a kill undoes, which Kafka is known for."""

from collections.abc import Iterator

from retcon_props import history as h
from retcon_props.causes import Violation
from retcon_props.state.view import View
from retcon_props.wording import show_bytes


def undoes_trim(view: View, old: int, new: int) -> bool:
    """The start has moved back at a crash, over nothing but what delete-records had taken."""
    retained, trimmed = view.replica.retained_before, view.ledger.trimmed_before
    return h.Crashed in view.events and retained <= new < old <= trimmed


def trim_undone(view: View, old: int, new: int) -> Iterator[Violation]:
    passed = view.ledger.writes_in(new, old)
    # A cleaner that passed over a value below the start may have taken its tombstone.
    keys = {write.record.key for write in passed if write.offset in view.present}
    keys |= {record.key for record in view.forgotten}
    related = [write.offset for write in passed]
    related += (record.offset for record in view.forgotten if new <= record.offset < old)
    related += (w.offset for w in view.lost if w.is_tombstone and w.record.key in keys)
    message = f"the start offset moved back from {old} to {new}, which undoes a delete-records."
    violation = view.violation("trim-undone", ("start", old), message)
    yield violation._replace(related=related)
    for write in passed:
        key, tombstone = write.record.key, view.ledger.successor(write)
        alive = view.replayed.get(key) is write and not write.is_tombstone
        if alive and tombstone and tombstone.is_tombstone:
            message = (
                f"a replay ends on {write} again, though {show_bytes(key)} was deleted. "
                f"Its tombstone (offset {tombstone.offset}) has been cleaned away."
            )
            yield view.about("deleted-key-untrimmed", write, message)._replace(subject=key)
