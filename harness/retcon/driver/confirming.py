"""Reads again before a log that works in the background is accused of losing a record."""

from collections.abc import Container, Sequence

from retcon.driver.reading import Reader
from retcon.timing import Timer
from retcon_props.causes import Cause, Violation
from retcon_props.history import OFFSET, Snapshot

SECONDS = 1.0
"""For how long a missing record is looked for, if the case's time limits leave that long."""
POLL = 0.1


def misread(
    found: Sequence[Violation],
    snapshot: Snapshot,
    writes: Container[int],
    reader: Reader,
    timer: Timer,
) -> Violation | None:
    """The read's own fault, if a record that these violations take for lost is still there."""
    blamed = {
        offset
        for violation in found
        if violation.guarantee != "reads-consistent" and not violation.follows
        for offset in violation.offsets
        if offset >= snapshot.shape.start and offset in writes
    }
    if not (missing := blamed.difference(map(OFFSET, snapshot.full.records))):
        return None
    offset = min(missing)
    give_up = timer.monotonic() + min(SECONDS, reader.clock.spare() / 2)
    while offset not in map(OFFSET, reader.page(offset, False).records):
        if timer.monotonic() >= give_up:
            return None
        timer.sleep(POLL)
    message = (
        f"a read from offset {snapshot.shape.start} skipped offset {offset}, which a later read "
        "returned. The record is not lost, but a consumer would have missed it."
    )
    return Violation.of(Cause.of("read-skips"), message, (offset,))
