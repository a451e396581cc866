"""Filler that any pass of the cleaner must remove, so that its going shows a pass."""

from retcon.driver.session import Session
from retcon.driver.settle.feeder import Feeder
from retcon_props.judge.judge import Judge
from retcon_props.sizes import most_bytes


class Canary:
    def __init__(self, session: Session, judge: Judge, feeder: Feeder) -> None:
        self._session = session
        self._judge = judge
        self._feeder = feeder
        self._offsets: range | None = None
        """From the filler that must go, to past what supersedes it."""
        self._unseen = False
        self._clean_bytes = self._dirty_bytes = 0
        self.laid_at = 0.0

    @property
    def was_laid(self) -> bool:
        return self._offsets is not None

    @property
    def lives(self) -> bool:
        return self._offsets is not None and self._offsets.start in self._judge.leader.live

    def forget(self) -> None:
        self._offsets = None

    def lay(self, effort: int) -> None:
        """Makes the log dirty. A canary that lives stays the one to watch, for a slow pass."""
        live, lives = self._judge.leader.live.values(), self.lives
        clean_bytes = sum(most_bytes(write.record) for write in live if not write.hidden)
        if not lives:
            self._dirty_bytes, self._clean_bytes = (
                0,
                sum(most_bytes(write.record) for write in live),
            )
        self._feeder.lower_ratio()
        offsets, added = self._feeder.dirty(clean_bytes, effort)
        self._dirty_bytes += added
        if not lives:
            self._offsets, self._unseen = offsets, True
            self.laid_at = self._session.timer.monotonic()

    def shows_pass(self, start: int) -> bool:
        """True once, when it has gone and retention cannot be what took it."""
        if self._offsets is None or self.lives or not self._unseen:
            return False
        self._unseen = False
        return start <= self._offsets.start or not self._session.settings.deletes

    def is_cleanable(self, since: int) -> bool:
        return self._offsets is not None and self._offsets.stop <= self._judge.cleanable_end(since)

    def must_trigger_pass(self, since: int) -> bool:
        """Whether it surely lies in a closed segment, with enough dirty bytes for the ratio."""
        ratio = self._feeder.ratio
        dirty = not ratio or self._dirty_bytes > ratio * (self._clean_bytes + self._dirty_bytes)
        return self.lives and dirty and self._feeder.surely_rolls and self.is_cleanable(since)
