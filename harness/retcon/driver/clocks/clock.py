"""How a case's time reaches a log."""

import math

from retcon.log import Log
from retcon_props.history import Span
from retcon_props.settings import Config
from retcon_props.steps import EPOCH, Entry, Step


class Clock:
    """Unless a subclass says otherwise, the case's times and settings are sent as they are."""

    def now(self) -> Span:
        """Bounds on what the log's own clock shows."""
        raise NotImplementedError

    def advance(self, ms: int) -> None:
        """Lets that much of the case's time pass."""
        raise NotImplementedError

    def timestamp(self, entry: Entry) -> int:
        """The timestamp with which to append the entry now."""
        if entry.timestamp is not None:
            return entry.timestamp
        return self.now().latest + entry.at if entry.at else self.now().latest

    def settings(self, config: Config, *, opening: bool) -> Config:
        """What to send for the case's settings; on opening, defaults that must change too."""
        return config

    def played(self, step: Step) -> None:
        """Told after each step, those inside a repeat too. May raise TooSlow."""

    def spare(self) -> float:
        """Real seconds that may pass before that."""
        return math.inf


class SettableClock(Clock):
    """For a log with the `clock` capability: the case's time is the log's."""

    def __init__(self, log: Log) -> None:
        self._log = log
        self._now = Span(EPOCH, EPOCH)

    def now(self) -> Span:
        return self._now

    def advance(self, ms: int) -> None:
        now = self._now.latest + ms
        self._now = Span(now, now)
        self._log.set_time(now)
