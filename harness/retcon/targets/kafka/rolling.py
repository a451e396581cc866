"""The ways in which a client can make a broker close a segment, for want of a request for that."""

from collections.abc import Iterator
from contextlib import contextmanager

from retcon.targets.kafka.topic import Topic
from retcon.targets.kafka.traits import Rolling
from retcon.timing import REAL_TIME
from retcon_props.settings import INT64_MAX

GAP_MS = 3
"""By how much more than segment.ms the record that begins a segment is stamped later."""
AHEAD_LIMIT = "message.timestamp.after.max.ms"


@contextmanager
def rolling(topic: Topic, how: Rolling, idle_seconds: float = 0.0) -> Iterator[int]:
    """An append within this begins a segment, if stamped the yielded milliseconds after the rest.

    `idle_seconds` have passed since the last append, and count toward a pause.
    """
    if how.segment_ms is None:
        REAL_TIME.sleep(max(how.pause_seconds - idle_seconds, 0))
        yield round(1000 * how.pause_seconds)  # Its timer may go by the timestamps.
        return
    changes = {"segment.ms": str(how.segment_ms)}
    if how.stamps_ahead and topic.can_set(AHEAD_LIMIT):
        changes[AHEAD_LIMIT] = str(INT64_MAX)
    usual = {name: topic.value_of(name) for name in changes}
    topic.change(changes)
    try:
        REAL_TIME.sleep(GAP_MS / 1000)  # for a broker that goes by its own clock
        yield how.segment_ms + GAP_MS
    finally:
        topic.change(usual)
