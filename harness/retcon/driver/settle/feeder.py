"""Writes filler: to close a segment where there is no roll call, and to wake a cleaner."""

from contextlib import suppress

from retcon.driver.session import Session
from retcon.driver.settle.pace import CLEANER, RETENTION
from retcon.errors import Refused
from retcon.log import NO_SEGMENTS, Log
from retcon_props import history as h
from retcon_props import steps as s
from retcon_props.filler import filler
from retcon_props.settings import Config
from retcon_props.sizes import FRAMING, most_bytes

RATIO = "min.cleanable.dirty.ratio"
HIGHEST_RATIO = 0.99
"""The highest dirty ratio that filler can exceed."""
MAX_BYTES = 8 * 2**20
MAX_PIECES = 200
YOUNG_FILLER = "This case needs `roll`, since filler would keep its segments young."
FILLER_AHEAD = "the filler that closes a segment is stamped ahead, and holds a removal back"


def can_be_filled(log: Log) -> bool:
    """Whether filler is known to do for this log what a roll call does."""
    return log.least_segment_bytes is not None and log.least_segment_bytes <= MAX_BYTES


def overflow_settings(case: s.Case, log: Log) -> Config:
    """For a log with no roll call: segments that filler can fill, and the case's records cannot."""
    steps = s.unrolled(case.steps)
    if "segment.bytes" in case.config or not {s.Settle, s.Roll} & set(map(type, steps)):
        return {}
    entries = (entry for step in steps if isinstance(step, s.Append) for entry in step.entries)
    size = sum(most_bytes(h.Record(e.key, e.value, 0, e.headers)) for e in entries)
    roomy = max(size, min(4 * size, MAX_BYTES))
    return {"segment.bytes": str(max(4096, roomy, log.least_segment_bytes or 0))}


class Feeder:
    """Raises Refused("unsupported") if the log will not take the filler that it needs."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self.overflowed = False
        """Filler has gone into a segment with the case's records, to close it."""
        self.refreshed = False
        """That filler is younger than they are, because the log stamped it."""

    @property
    def ratio(self) -> float:
        return self._session.settings.dirty_ratio

    @property
    def surely_rolls(self) -> bool:
        return "roll" in self._session.log.capabilities or can_be_filled(self._session.log)

    def excuse(self, check: s.Check, lingering: bool) -> str | None:
        """How the harness's filler, not the log, may be why a check does not hold."""
        if lingering:
            return YOUNG_FILLER if self.overflowed and not check.exact else None
        if self._session.filler and self._session.was_size_limited:
            return "This case needs filler, whose bytes would count toward retention.bytes."
        return None

    def why_a_record_may_stay(self) -> str | None:
        """What the log lacks that an `expect` of a removal may count on, and no guarantee does."""
        session = self._session
        log, settings, rolls_by_time = session.log, session.settings, "segment.ms" in session.config
        for worker, applies in ((CLEANER, settings.compacts), (RETENTION, settings.deletes)):
            if applies and worker in log.unseen_workers:
                return log.unseen_workers[worker]
        if not log.has_segments and (session.was_size_limited or rolls_by_time):
            return NO_SEGMENTS
        if log.rolls_ahead and (settings.deletes or settings.min_lag_ms or rolls_by_time):
            return FILLER_AHEAD
        return None

    def roll(self) -> None:
        session = self._session
        if "roll" in session.log.capabilities:
            session.roll()
            return
        session.record(h.Rolled(session.clock.now(), by_overflow=True))
        if "segment.bytes" not in session.config and session.log.least_segment_bytes is None:
            return  # The setting was refused, so the log has no segments.
        limit = session.settings.segment_bytes
        if limit > MAX_BYTES:
            raise Refused(
                "unsupported", "This case needs `roll`, since its segments are too large to fill."
            )
        self.overflowed = True
        self.refreshed |= self._stamped_by_log()
        size = self._largest_padding(limit * 3 // 5)
        for _ in range(limit // (size + 2) + 1):
            self._feed(size)
        self._feed(0)  # some logs roll only once a segment is already too large

    def lower_ratio(self) -> None:
        """It is never put back, since a log that works in the background may clean at any time."""
        if self.ratio and "configure" in self._session.log.capabilities:
            with suppress(Refused):
                self._session.configure({RATIO: "0"})

    def dirty(self, clean_bytes: int, effort: int) -> tuple[range, int]:
        """Closes a segment of new data, and enough of it to exceed the dirty ratio.

        Each step of `effort` doubles it, for a log that goes by some measure of its own.
        Returns the filler's offsets, of which the last supersedes the rest, and its least size.
        """
        session = self._session
        ratio = min(self.ratio, HIGHEST_RATIO)
        wanted = int(clean_bytes * ratio / (1 - ratio))
        if effort and not session.settings.size_limited:
            wanted = max(wanted, clean_bytes) << min(effort, 10)
        size = self._largest_padding(wanted)
        pieces = min(wanted // (size + 1) + 1, MAX_PIECES, MAX_BYTES // (size + 1))
        first, *_ = (self._feed(size) for _ in range(pieces))
        last = self._feed(0)  # This leaves little for the next filler to exceed.
        self.roll()
        return range(first, last + 1), pieces * size

    def _largest_padding(self, wanted: int) -> int:
        settings = self._session.settings
        room = min(settings.segment_bytes, settings.max_message_bytes, MAX_BYTES // 16) - FRAMING
        return max(0, min(wanted, room * 2 // 3))  # the rest is for an encoding such as base64

    def _stamped_by_log(self) -> bool:
        session = self._session
        return session.settings.log_append_time or not session.opened.stores_timestamps

    def _feed(self, padding: int) -> int:
        """As old as the newest record, so that it neither holds a segment back nor expires one."""
        session = self._session
        now, serial = session.clock.now().latest, len(session.filler)
        if 0 < session.newest < now and not self._stamped_by_log():
            with suppress(Refused):  # it may be too old to be accepted
                return session.append([filler(session.newest, padding, serial)], None, filler=True)[
                    0
                ]
        try:
            return session.append([filler(now, padding, serial)], None, filler=True)[0]
        except Refused as refusal:
            raise Refused("unsupported", f"This case needs filler, which got {refusal}") from None
