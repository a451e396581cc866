"""Tries how a segment can be closed: by segment.ms, or by filling a small or a 1 MiB one.

A broker may accept a setting, describe it back and not obey it. So each way is tried on a
compacted topic that begins with two values of one key, and counts only once it is seen to work.
"""

from collections.abc import Mapping

from retcon.errors import Refused
from retcon.targets.kafka.refusals import REFUSALS
from retcon.targets.kafka.survey.trials import Trials
from retcon.targets.kafka.topic import Topic
from retcon.targets.kafka.wire.errors import Code, WireError
from retcon.targets.kafka.writer import Writer
from retcon.timing import REAL_TIME
from retcon_props.filler import filler
from retcon_props.history import Record
from retcon_props.settings import DEFAULTS, KAFKA_LEAST_SEGMENT_BYTES, Config

BY_TIME, SMALL, LARGE = "by time", "small", "large"
SMALL_BYTES = 1024
WAIT_MS = 50
SAME_PASS_SECONDS = 2.0
"""How much longer a cleaner may take for one topic than for another."""
COMPACT = {"cleanup.policy": "compact"}


class RollProbe:
    """A topic on which one way has been tried."""

    def __init__(self, trials: Trials, topic: Topic) -> None:
        self.topic = topic
        self.writer = Writer(topic.partitions[0], trials.traits)
        self.stamp = REAL_TIME.now_ms()
        for value in (b"1", b"2"):
            self.writer.write([Record(b"k", value, self.stamp)])
        self.shows_boundary = self.was_cleaned = False

    def look(self) -> bool:
        """Whether the segment is closed: Kafka ends a fetch there, and any cleaner goes there."""
        (partition,) = self.topic.partitions
        try:
            fetched = partition.client.until("a read", lambda: partition.fetch(0, wait_ms=WAIT_MS))
            offsets = [record.offset for record in fetched.records(0)]
            # Some brokers answer with nothing, where Kafka calls the offset out of range.
            self.was_cleaned |= fetched.high_watermark > 0 and 0 not in offsets
        except WireError as error:
            if error.code != Code.OFFSET_OUT_OF_RANGE:
                raise
            offsets, self.was_cleaned = [], True
        self.shows_boundary |= offsets[:2] == [0, 1] and offsets[-1] + 1 < self.writer.end
        return self.was_cleaned or self.shows_boundary


def try_segments(trials: Trials) -> None:
    traits = trials.traits
    tried = {BY_TIME: _by_time(trials), SMALL: _small(trials)}
    if not all(trial and trial.look() for trial in tried.values()):
        tried[LARGE] = _overflowed(trials, KAFKA_LEAST_SEGMENT_BYTES)
    accepted = {way: trial for way, trial in tried.items() if trial}
    working = _seen_to_work(accepted, trials.client.timeout)
    if accepted and not working:
        working = set(accepted)
        traits.notes.append(
            "No segment was seen to close and nothing was cleaned, so its settings are trusted."
        )
    if SMALL not in working:
        usual = int(DEFAULTS["segment.bytes"])
        traits.least_segment_bytes = KAFKA_LEAST_SEGMENT_BYTES if LARGE in working else usual
        size = "below 1 MiB" if LARGE in working else "of 1 MiB or less"
        verb = "ignores" if SMALL in accepted else "refuses"
        traits.notes.append(f"Skipping cases that need small segments: it {verb} a size {size}.")
    if BY_TIME in working:
        traits.capabilities.add("roll")
        return
    cause = "it takes no short segment.ms"
    if BY_TIME in accepted:
        cause = "it accepts segment.ms=1 and does not roll"
    if working:
        traits.notes.append(f"Closing segments by filling them, since {cause}.")
    else:
        traits.lack(f"{cause}, and its segments are too large to fill", "roll")


def _seen_to_work(tried: Mapping[str, RollProbe], timeout: float) -> set[str]:
    began = REAL_TIME.monotonic()
    working: set[str] = set()
    while True:
        seen = {way for way, trial in tried.items() if trial.look()}
        waited = REAL_TIME.monotonic() - began
        if seen and not working:
            timeout = 2 * waited + SAME_PASS_SECONDS
        working = seen
        # Where fetches end at boundaries, there is no need to wait for a cleaner.
        told = any(trial.shows_boundary for trial in tried.values())
        if told or working == set(tried) or waited > timeout:
            return {way for way, trial in tried.items() if trial.look()}
        REAL_TIME.sleep(0.05)


def closed_segment(trials: Trials, config: Config) -> RollProbe | None:
    """A new trial, in the way that has been found to work."""
    if "roll" in trials.traits.capabilities:
        return _by_time(trials, config)
    size = max(SMALL_BYTES, trials.traits.least_segment_bytes)
    return _overflowed(trials, size, config) if size <= KAFKA_LEAST_SEGMENT_BYTES else None


def _by_time(trials: Trials, config: Config = COMPACT) -> RollProbe | None:
    if "configure" not in trials.traits.capabilities:
        return None
    if not (topic := trials.topic_if_accepted(config)):
        return None
    trial = RollProbe(trials, topic)
    try:
        topic.change({"segment.ms": "1"})
    except (WireError, Refused) as error:
        if error.code not in {*REFUSALS, "unsupported"}:
            raise
        trials.traits.refuses_short_segment_ms = True
        return None
    REAL_TIME.sleep(0.005)
    trial.writer.write([filler(REAL_TIME.now_ms())])
    return trial


def _small(trials: Trials) -> RollProbe | None:
    for name in ("segment.bytes", "internal.segment.bytes"):
        trials.traits.small_segments = name
        if trial := _overflowed(trials, SMALL_BYTES):
            return trial
    trials.traits.small_segments = "segment.bytes"
    return None


def _overflowed(trials: Trials, size: int, config: Config = COMPACT) -> RollProbe | None:
    if "segment.bytes" in trials.traits.unknown:
        return None
    if not (topic := trials.topic_if_accepted({**config, "segment.bytes": str(size)})):
        return None
    trial = RollProbe(trials, topic)
    for padding in (*3 * [size * 2 // 5], 0):  # some roll only once a segment is too large
        trial.writer.write([filler(trial.stamp, padding)])
    return trial
