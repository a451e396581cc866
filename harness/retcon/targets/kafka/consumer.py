"""Reads a partition as a consumer does: an empty fetch below the end is a reason to fetch again."""

import math
from collections.abc import Callable
from typing import TypeVar

from retcon.errors import Stalled
from retcon.targets.kafka.wire.errors import Code, WireError
from retcon.targets.kafka.wire.partition import EARLIEST, Fetched, Partition
from retcon.timing import REAL_TIME, Timer

T = TypeVar("T")
PAGE_BYTES = 2**20
"""What a consumer asks for by default. A broker must still send a first batch that is larger."""
WAIT_MS = 50
"""How long a broker may take over a fetch, once it has given nothing from below its end."""


class Patience:
    """How long a run waits for records that a broker has acknowledged and does not serve yet."""

    def __init__(self) -> None:
        self._has_run_out = False
        self._longest_delay = 0.0

    def seconds(self, timeout: float) -> float:
        """Half the timeout. Once that has been waited in vain, little more than delays need."""
        if not self._has_run_out:
            return timeout / 2
        return min(timeout / 2, max(timeout / 20, 4 * self._longest_delay))

    def note_delay(self, seconds: float) -> None:
        self._longest_delay = max(self._longest_delay, seconds)

    def run_out(self) -> None:
        self._has_run_out = True


class Consumer:
    """Calls raise WireError, and Stalled if a broker keeps giving nothing from below its end."""

    def __init__(self, partition: Partition, patience: Patience, timer: Timer = REAL_TIME) -> None:
        self.partition = partition
        self._patience = patience
        self._timer = timer
        self._stalled_from: dict[int | None, float] = {}
        """By broker, the lowest offset that was waited for in vain. That is not done twice."""
        self.high_watermark = 0
        """As the latest fetch told it."""

    def page(
        self,
        offset: int,
        committed: bool,
        take: Callable[[Fetched], list[T]],
        node: int | None = None,
        known_end: int = 0,
    ) -> list[T]:
        """Fetches on, past markers and the like, until there is something to take or no more.

        `known_end` is an offset that the high watermark is known to have reached.
        """
        while fetched := self._progress(offset, committed, node, known_end):
            if page := take(fetched):
                return page
            offset = _following(fetched, offset)
            if _is_at_end(fetched, offset, committed, known_end):
                break
        return []

    def _progress(
        self, offset: int, committed: bool, node: int | None, known_end: int
    ) -> Fetched | None:
        """The first fetch that gets past the offset. None if there is nothing to read there."""
        client, timer = self.partition.client, self._timer
        began, looks, stalled_from = self._now(), 0, self._stalled_from.get(node, math.inf)
        allowed = 0 if offset >= stalled_from else self._patience.seconds(client.timeout)
        while True:
            fetched = self._fetch(offset, committed, node, WAIT_MS if looks else 0)
            if fetched and _following(fetched, offset) > offset:
                self._patience.note_delay(self._now() - began if looks else 0)
                return fetched
            if fetched and _is_at_end(fetched, offset, committed, known_end):
                return None
            if fetched and committed and self._is_empty_up_to(fetched.end(True), offset, node):
                return None
            # Some brokers answer with nothing, where Kafka calls the offset out of range.
            if fetched and looks and offset < self._start(node):
                return None
            if looks and self._now() - began >= allowed:
                self._patience.run_out()
                self._stalled_from[node] = min(offset, stalled_from)
                raise Stalled(offset)
            timer.sleep(min(0.005 * looks, 0.2))
            looks += 1

    def _is_empty_up_to(self, stable: int, offset: int, node: int | None) -> bool:
        """Whether all that lay before an open transaction has been cleaned away."""
        fetched = self._fetch(offset, False, node, 0)
        later = [batch.base for batch in fetched.batches if batch.last >= offset] if fetched else []
        return bool(later) and offset < stable <= later[0]

    def _fetch(
        self, offset: int, committed: bool, node: int | None, wait_ms: int
    ) -> Fetched | None:
        """None after an error that consumers ignore, as when a remote segment has just gone."""
        partition = self.partition
        try:
            fetched = partition.client.until(
                "a read", lambda: partition.fetch(offset, committed, node, wait_ms, PAGE_BYTES)
            )
        except WireError as error:
            if error.code != Code.UNKNOWN_SERVER_ERROR:
                raise
            return None
        self.high_watermark = fetched.high_watermark
        return fetched

    def _start(self, node: int | None) -> int:
        partition = self.partition
        return partition.client.until(
            "the start offset", lambda: partition.list_offset(EARLIEST, node=node)
        )

    def _now(self) -> float:
        """A clock that stands still while a quota holds this thread back."""
        return self._timer.monotonic() - self.partition.client.throttles.waited


def _following(fetched: Fetched, offset: int) -> int:
    return max([offset, *(batch.last + 1 for batch in fetched.batches)])


def _is_at_end(fetched: Fetched, offset: int, committed: bool, known_end: int) -> bool:
    if fetched.high_watermark < known_end:
        return offset >= known_end
    return offset >= fetched.end(committed)
