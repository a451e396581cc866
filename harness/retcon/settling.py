"""Gets a log to finish its work: by calls where it has them, or else by filler and patience."""

import time
from collections.abc import Callable, Sequence

from retcon.errors import Inconclusive, Refused
from retcon.session import Session
from retcon_props import history as h
from retcon_props import steps as s
from retcon_props.judge import Finding
from retcon_props.settings import Config, Settings
from retcon_props.sizes import FRAMING, most_bytes

FILLER_KEY = b"~retcon"
MOMENT = 0.1
POLL = 0.02
MOST_OVERFLOW_BYTES = 8 * 2**20


def overflow_settings(case: s.Case) -> Config:
    """For a log with no roll call: segments that filler can fill, and the case's records cannot."""
    steps = list(s.unrolled(case.steps))
    if not any(isinstance(step, s.Settle) for step in steps) or "segment.bytes" in case.config:
        return {}
    entries = (entry for step in steps if isinstance(step, s.Append) for entry in step.entries)
    size = sum(most_bytes(h.Record(e.key, e.value, 0, e.headers)) for e in entries)
    return {"segment.bytes": str(max(4096, 4 * size))}


class Settler:
    def __init__(
        self,
        session: Session,
        observe: Callable[[], h.Snapshot],
        owed: Callable[[int], Sequence[Finding]],
        deadline: float,
    ) -> None:
        """`observe` takes and judges a snapshot; `owed` is what progress it still lacks."""
        self._session = session
        self._observe = observe
        self._owed = owed
        self._deadline = deadline
        self.overflowed = False
        """Filler may have made a closed segment younger or larger than the case meant it."""

    def settle(self) -> None:
        session = self._session
        began = session.clock.now()
        self._roll()
        if session.background:
            self.give_a_moment()
            self.wait(lambda: next((f.breach.message for f in self._owed(began.earliest)), None))
        else:
            self._repeat_until_quiet()
        session.events.append(h.Settled(session.since(began)))

    def give_a_moment(self) -> None:
        time.sleep(MOMENT)

    def wait(self, outstanding: Callable[[], str | None]) -> None:
        """Feed a background log until nothing is outstanding, or raise Inconclusive."""
        give_up, pause = time.monotonic() + self._deadline, POLL
        while True:
            self._one_round()
            self._observe()
            if (what := outstanding()) is None:
                return
            if time.monotonic() > give_up:
                raise Inconclusive(
                    f"after {self._deadline:g} s, {what} Shorten the broker's "
                    "log.cleaner.backoff.ms and log.retention.check.interval.ms, "
                    "or allow more time with --deadline."
                )
            if Settings.of(self._session.config).compacts:
                self._feed(0)
                self._roll()
            time.sleep(pause)
            pause = min(2 * pause, 1)

    def _one_round(self) -> None:
        for step in (s.Retain(), s.Clean(force=True)):
            for refusal in self._session.perform(step):
                raise refusal

    def _repeat_until_quiet(self) -> None:
        most_rounds = 2 * len(self._session.reader.written) + 100
        quiet, last = 0, self._observe()
        for _ in range(most_rounds):
            self._one_round()
            now = self._observe()
            quiet = quiet + 1 if (now.shape, now.full) == (last.shape, last.full) else 0
            if quiet == 2:
                return
            last = now
        raise Inconclusive(f"the log was still changing after {most_rounds} rounds of settling.")

    def _feed(self, size: int) -> None:
        timestamp = self._session.clock.now().latest
        self._session.append([h.Record(FILLER_KEY, b"." * size, timestamp)], None, filler=True)

    def _roll(self) -> None:
        session = self._session
        if "roll" in session.log.capabilities:
            session.roll()
            return
        session.events.append(h.Rolled(session.clock.now(), by_overflow=True))
        if "segment.bytes" not in session.config:  # it was refused: the log has no segments
            return
        self.overflowed = True
        settings = Settings.of(session.config)
        limit = settings.segment_bytes
        if limit > MOST_OVERFLOW_BYTES or (settings.deletes and settings.retention_bytes >= 0):
            raise Refused("unsupported", "needs roll, since filler would upset its sizes")
        size = max(1, min(limit * 3 // 5, min(limit, settings.max_message_bytes) - FRAMING))
        try:
            for _ in range(limit // (size + len(FILLER_KEY)) + 1):
                self._feed(size)
            self._feed(1)  # some logs roll only once a segment is already too large
        except Refused as refusal:
            raise Refused("unsupported", f"needs roll, since filler got {refusal}") from None
