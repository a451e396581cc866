"""Finds out what closes a segment from what is removed, on a broker whose fetches do not show it.

Each worker gets a topic for each way, and one on which nothing is done to close a segment. If
it removes records from that one too while writes go on, the broker has no segments.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from retcon.targets.kafka.survey.probes import Probe, Way, probe_for
from retcon.targets.kafka.survey.topics import SurveyTopics
from retcon.targets.kafka.traits import RETENTION
from retcon.timing import REAL_TIME

RETENTION_SECONDS = 1
LIMITS = {"retention.ms": str(1000 * RETENTION_SECONDS)}
REMOVALS = 3
"""The first may come early by luck. The wait for the others is a whole period of the timer."""
SAME_PASS_SECONDS = 2.0
"""How much longer a worker may take for one topic than for another."""
SHORTEST_POLL, LONGEST_POLL = 0.02, 0.25


class Seen(NamedTuple):
    """What one worker was seen to do."""

    ways: Sequence[Way]
    """Those after which it removed the closed segment's records."""
    unprompted_seconds: float | None
    """If it needs no way at all, the longest that a record stayed after it was due to go."""


class _Stream:
    """A topic that is written to all the time, so that an active segment never expires."""

    def __init__(self, probe: Probe, due_after: float) -> None:
        self._probe = probe
        self._due_after = due_after
        self._first = 0
        self._newest = -1
        """The last offset that was written while `_first` could still be read."""
        self.delays: list[float] = []

    def poll(self) -> bool:
        """False if we were held up for so long that an active segment may have expired whole."""
        probe, oldest = self._probe, self._first
        probe.write()
        first = probe.first_offset()
        is_sound = not self._due_after or first <= max(self._newest, oldest)
        if first > oldest and is_sound:
            written, now = probe.written_at, REAL_TIME.monotonic()
            # The object may have been closed at any time between two writes.
            gap = written.get(first, now) - written.get(first - 1, now)
            self.delays.append(now - written.get(oldest, now) - self._due_after + gap)
        self._first, self._newest = max(first, oldest), probe.writer.end - 1
        return is_sound


class _Watch:
    """One worker's topics."""

    def __init__(self, topics: SurveyTopics, worker: str, ways: Sequence[Way], seconds: float):
        self._seconds, self._longest = seconds, REMOVALS * seconds
        probes = {way: probe_for(topics, worker, way, LIMITS) for way in ways}
        self._closed = {w: probe for w, probe in probes.items() if probe and probe.close_segment(w)}
        plain = probe_for(topics, worker, None, LIMITS)
        self._stream = plain and _Stream(plain, RETENTION_SECONDS * (worker == RETENTION))
        self._working: list[Way] = []
        self._has_worked = False

    def is_done(self, waited: float) -> bool:
        if not self._stream:
            return True
        is_sound, delays = self._stream.poll(), self._stream.delays
        if not delays:
            self._working = [
                way
                for way, probe in self._closed.items()
                if way in self._working or probe.first_offset()
            ]
        if not is_sound:
            again = waited + RETENTION_SECONDS + SAME_PASS_SECONDS
            self._seconds = max(self._seconds, min(again, self._longest))
        if delays:
            self._seconds = max(self._seconds, REMOVALS * (delays[0] + SAME_PASS_SECONDS))
        elif self._working and not self._has_worked:
            self._seconds = 2 * waited + RETENTION_SECONDS + SAME_PASS_SECONDS
        self._has_worked = bool(delays or self._working)
        return len(delays) >= REMOVALS or waited > self._seconds

    @property
    def seen(self) -> Seen | None:
        if self._stream and self._stream.delays:
            return Seen(list(self._closed), max(0, *self._stream.delays))
        return Seen(self._working, None) if self._working else None


def watch_removals(
    topics: SurveyTopics, ways: Sequence[Way], patience: Mapping[str, float]
) -> dict[str, Seen]:
    """By worker, for each that removed anything within the seconds that `patience` gives it."""
    watches = {w: _Watch(topics, w, ways, seconds) for w, seconds in patience.items()}
    began, waiting = REAL_TIME.monotonic(), list(watches.values())
    while waiting:
        waited = REAL_TIME.monotonic() - began
        waiting = [watch for watch in waiting if not watch.is_done(waited)]
        REAL_TIME.sleep(min(SHORTEST_POLL + waited / 30, LONGEST_POLL))
    return {worker: seen for worker, watch in watches.items() if (seen := watch.seen)}
