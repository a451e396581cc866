"""Where Kafka itself breaks a guarantee or refuses a client, which judgeable histories stay out of.

reports/kafka has a case for each finding. Histories for comparing two logs do go there.
"""

from collections.abc import Sequence

from retcon_props import steps as s
from retcon_props.history import NO_TIMESTAMP


def lookups_may_miss(steps: Sequence[s.Step], may_have_compacted: bool) -> bool:
    """Kafka searches one segment, and can choose it for something that it cannot give.

    That is a record below the start, a bare header, or the time of a file with no timestamp in it.
    """
    batches: list[Sequence[s.Entry]] = []
    for step in steps:
        if isinstance(step, (s.DeleteRecords, s.Skip, s.Stall)):
            return True
        if isinstance(step, s.Append) and not step.error:
            unstamped = any(entry.timestamp == NO_TIMESTAMP for entry in step.entries)
            if unstamped or (may_have_compacted and step.txn is not None):
                return True
            batches += [step.entries] if step.one_batch else zip(step.entries)
    return may_have_compacted and not _each_has_a_survivor(batches)


def _each_has_a_survivor(batches: Sequence[Sequence[s.Entry]]) -> bool:
    later_keys: set[bytes | None] = {None}
    for batch in reversed(batches):
        last = {entry.key: entry.value for entry in batch}
        if all(value is None or key in later_keys for key, value in last.items()):
            return False
        later_keys.update(last)
    return True


def restart_may_lose_producers(steps: Sequence[s.Step], may_have_retained: bool) -> bool:
    """Kafka throws away what it saved of its producers once the start has passed it."""
    return may_have_retained or any(isinstance(step, s.DeleteRecords) for step in steps)
