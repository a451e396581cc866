"""What a tiered topic needs beyond a plain one: its bounds, and patience with the remote tier."""

from contextlib import suppress

from retcon.targets.kafka.wire.errors import TimedOut
from retcon.targets.kafka.wire.partition import EARLIEST, EARLIEST_LOCAL, LAST_TIERED, Partition
from retcon_props.tiers import Tiers

RECALL_SECONDS = 60.0
START_SECONDS = 3.0


def tiers_of(partition: Partition) -> Tiers:
    def offset(name: int) -> int:
        return partition.client.until("an offset", lambda: partition.list_offset(name))

    local_start, last_copied = offset(EARLIEST_LOCAL), offset(LAST_TIERED)
    return Tiers(local_start, None if last_copied < 0 else last_copied)


def await_remote_tier(partition: Partition, start: int, earlier: Tiers) -> None:
    """For a while after a restart, a broker shows a stale start and knows of no copies."""
    until, offset = partition.client.until, partition.list_offset
    if earlier.last_copied is None:
        return
    with suppress(TimedOut):  # The case then judges what the broker shows.
        if earlier.last_copied >= start:
            until("the remote tier", lambda: offset(LAST_TIERED) >= 0 or None, RECALL_SECONDS)
        seconds = START_SECONDS if earlier.last_copied >= start else RECALL_SECONDS
        until("the start", lambda: offset(EARLIEST) >= start or None, seconds)
