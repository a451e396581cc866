"""Writes histories by hand, with no log behind them."""

from retcon_props import history as h
from retcon_props.judge.judge import Judge

NOW = 1_000_000_000


def record(text, timestamp):
    key, value = (None if part == "null" else part.encode() for part in text.split("=", 1))
    return h.Record(key, value, timestamp)


class History:
    """Settings are given with `_` for `.`. Each snapshot returns the guarantees newly broken."""

    def __init__(self, policy="compact", background=False, **settings):
        self.now = NOW
        self.end = 0
        self.stored = {}
        self.violations = []
        config = {"cleanup.policy": policy, **self._config(settings)}
        self.judge = Judge(h.Opened(self.at, config, h.Shape(0, 0), background=background))

    @staticmethod
    def _config(settings):
        return {name.replace("_", "."): str(value) for name, value in settings.items()}

    @property
    def at(self):
        return h.Span(self.now, self.now)

    def add(self, *events):
        found = self.judge.follow(events)
        self.violations += found
        return {violation.guarantee for violation in found}

    def append(self, *texts, age=0, txn=None, offset=None):
        self.end = self.end if offset is None else offset
        for text in texts:
            sent = record(text, self.now - age)
            self.stored[self.end] = h.Stored(self.end, *sent)
            self.add(h.Appended(self.at, [self.stored[self.end]], txn))
            self.end += 1
        return self

    def end_txn(self, txn, commit):
        self.add(h.Ended(self.at, txn, commit, self.end))
        self.end += 1
        return self

    def roll(self):
        self.add(h.Rolled(self.at))
        return self

    def advance(self, ms):
        self.now += ms
        return self

    def configure(self, **settings):
        self.add(h.Configured(self.at, self._config(settings)))
        return self

    def trim(self, before):
        self.add(h.Trimmed(self.at, before))
        return self

    def read(self, first, *items, committed=False):
        """Each item is an offset, or a record that the log made up."""
        records = [self.stored[item] if isinstance(item, int) else item for item in items]
        return h.Read(first, records, None, committed)

    def shows(self, *items, start=0, end=None, segments=None, committed=None, probes=()):
        segments = segments and tuple(h.Segment(*segment) for segment in segments)
        shape = h.Shape(start, self.end if end is None else end, segments)
        stable = None if committed is None else self.read(start, *committed, committed=True)
        return self.add(h.Snapshot(self.at, shape, self.read(start, *items), stable, probes))

    def settles_to(self, *items, **shape):
        return self.roll().shows(*items, **shape) | self.add(h.Settled(self.at))
