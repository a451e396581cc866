"""Finds out what closes a segment from where fetches end, since Kafka's end at a segment's end.

A broker that writes objects on a timer may end a fetch anywhere, so only a pattern that the
setting explains counts, and only if it is gone without the setting.
"""

from retcon.errors import Refused
from retcon.targets.kafka.refusals import BAD_RECORDS, DECLINED
from retcon.targets.kafka.rolling import rolling
from retcon.targets.kafka.survey.probes import Filling, Probe, Way, settings_for
from retcon.targets.kafka.survey.topics import SurveyTopics
from retcon.targets.kafka.traits import Rolling
from retcon.targets.kafka.wire.errors import WireError
from retcon.timing import REAL_TIME

ROLLS = 3
APART_MS = 30_000
"""Two records this far apart share a segment, unless the broker rolls whatever it is told."""


def shows_boundaries(topics: SurveyTopics, way: Way) -> bool | None:
    """Whether fetches end where this way should have closed segments. None if it is refused."""
    if not (topic := topics.create_if_accepted(settings_for(way))):
        return None
    probe = Probe(topics, topic)
    try:
        if isinstance(way, Rolling):
            fits = _fetches_after_rolls(probe, way) == [2, *ROLLS * [1]]
        else:
            *full, _ = _fetches_after_filling(probe, way) or [0]
            fits = len(full) >= 2 and set(full) in ({2}, {3})
        return fits and _comes_whole_without(topics, way, probe)
    except (WireError, Refused) as error:
        if error.code not in {*DECLINED, *BAD_RECORDS, "unsupported"}:
            raise
        return None


def _comes_whole_without(topics: SurveyTopics, way: Way, tried: Probe) -> bool:
    """Whether as many bytes, written more slowly and without the setting, come in one fetch.

    A timer that happened to cut the first topic in the right places must cut this one too.
    """
    times = list(tried.written_at.values())
    control = Probe(topics, topics.create({}))
    control.write(-APART_MS)
    REAL_TIME.sleep(2 * (times[-1] - times[-ROLLS]))
    if isinstance(way, Filling):
        return len(_fetches_after_filling(control, way)) == 1
    control.write()
    return len(_fetches(control)) == 1


def _fetches_after_rolls(probe: Probe, way: Rolling) -> list[int]:
    probe.write(-APART_MS)
    probe.write()
    with rolling(probe.topic, way) as gap_ms:
        for roll in range(1, ROLLS + 1):
            REAL_TIME.sleep(0.003)
            probe.write(roll * gap_ms)
    return _fetches(probe)


def _fetches_after_filling(probe: Probe, way: Filling) -> list[int]:
    for _ in range(2 * ROLLS + 1):
        probe.write(padding=way.segment_bytes * 2 // 5)
    return _fetches(probe)


def _fetches(probe: Probe) -> list[int]:
    """How many records each fetch gives, from the start to the end."""
    partition, end = probe.partition, probe.writer.visible_end()
    counts: list[int] = []

    def count() -> int:
        return len(partition.fetch(sum(counts)).records(sum(counts)))

    while sum(counts) < end and (more := partition.client.until("a read", count)):
        counts.append(more)
    return counts
