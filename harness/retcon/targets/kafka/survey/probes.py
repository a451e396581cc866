"""Topics of the survey on which the cleaner or retention has something to remove."""

from collections.abc import Mapping
from typing import NamedTuple

from retcon.errors import Refused
from retcon.targets.kafka.refusals import BAD_RECORDS, DECLINED
from retcon.targets.kafka.rolling import rolling
from retcon.targets.kafka.survey.topics import SurveyTopics
from retcon.targets.kafka.topic import Topic
from retcon.targets.kafka.traits import CLEANER, Rolling
from retcon.targets.kafka.wire.errors import Code, WireError
from retcon.targets.kafka.wire.partition import EARLIEST
from retcon.targets.kafka.writer import Writer
from retcon.timing import REAL_TIME
from retcon_props.filler import filler
from retcon_props.settings import Config

HOUR_MS = 3_600_000
YOUNG_MS = 60_000
"""A record that is stamped this far ahead keeps its segment from expiring during the survey."""
FIRST_BYTES = 2**16
LEAST_FILLED_BYTES = 1024


class Filling(NamedTuple):
    """A segment is closed by writing more than its size."""

    segment_bytes: int


Way = Rolling | Filling
"""A way to close a segment."""


def settings_for(way: Way | None) -> Config:
    return {"segment.bytes": str(way.segment_bytes)} if isinstance(way, Filling) else {}


class Probe:
    """All its records have one key. Raises WireError."""

    def __init__(self, topics: SurveyTopics, topic: Topic, backdated_ms: int = 0) -> None:
        self.topic = topic
        (self.partition,) = topic.partitions
        self.writer = Writer(self.partition, topics.traits)
        self._backdated_ms = backdated_ms
        self.written_at: dict[int, float] = {}
        """By offset."""

    def write(self, ahead_ms: int = 0, padding: int = 0) -> None:
        stamp = REAL_TIME.now_ms() - self._backdated_ms + ahead_ms
        offset = self.writer.write([filler(stamp, padding, self.writer.end)]).base
        self.written_at[offset] = REAL_TIME.monotonic()

    def close_segment(self, way: Way) -> bool:
        """Writes two records, and then a young one in the next segment. False if refused."""
        try:
            self.write()
            self.write()
            if isinstance(way, Filling):
                for _ in range(3):  # Some brokers roll only once a segment is too large.
                    self.write(padding=way.segment_bytes * 2 // 5)
                self.write(YOUNG_MS)
            else:
                with rolling(self.topic, way) as gap_ms:
                    self.write(max(gap_ms, YOUNG_MS))
        except (WireError, Refused) as error:
            if error.code not in {*DECLINED, *BAD_RECORDS, "unsupported"}:
                raise
            return False
        return True

    def first_offset(self) -> int:
        """Of the first record that can be read, or the start offset if none can."""
        partition, until = self.partition, self.partition.client.until
        start = until("the start offset", lambda: partition.list_offset(EARLIEST))
        try:
            fetched = until("a read", lambda: partition.fetch(start, max_bytes=FIRST_BYTES))
        except WireError as error:
            if error.code not in (Code.OFFSET_OUT_OF_RANGE, Code.UNKNOWN_SERVER_ERROR):
                raise
            return start
        return min((record.offset for record in fetched.records(start)), default=start)


def probe_for(
    topics: SurveyTopics, worker: str, way: Way | None, limits: Mapping[str, str]
) -> Probe | None:
    """`limits` are for retention. None if the broker refuses such a topic."""
    config = {"cleanup.policy": "compact"} if worker == CLEANER else limits
    if topic := topics.create_if_accepted({**config, **settings_for(way)}):
        return Probe(topics, topic)
    # A broker with a least retention.ms gets records that are old already.
    longer = {"retention.ms": str(HOUR_MS), **settings_for(way)}
    if worker != CLEANER and (topic := topics.create_if_accepted(longer)):
        return Probe(topics, topic, HOUR_MS - int(limits["retention.ms"]))
    return None
