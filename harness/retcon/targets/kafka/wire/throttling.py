"""Holds requests back for as long as a broker's quotas ask, as KIP-219 and KIP-599 describe."""

import threading
from typing import Any

from kafka.protocol.admin import CreateTopicsRequest, DeleteTopicsRequest

from retcon.targets.kafka.wire.connection import Address
from retcon.timing import REAL_TIME, Timer

MUTATIONS = (CreateTopicsRequest.API_KEY, DeleteTopicsRequest.API_KEY)
"""These requests share one quota."""
LONGEST_SECONDS = 900.0
"""A call that a quota has held back for this long times out."""


class _ThreadTotal(threading.local):
    seconds = 0.0


class Throttles:
    """A quota covers all of a client's connections to a broker, so all threads share this."""

    def __init__(self, timer: Timer = REAL_TIME) -> None:
        self._timer = timer
        self._lock = threading.Lock()
        self._until: dict[tuple[Address, int], float] = {}
        self._waited = _ThreadTotal()
        self._mutations = 0
        self._mutation_seconds = 0.0

    @property
    def waited(self) -> float:
        """Seconds for which the calling thread has been held back so far."""
        return self._waited.seconds

    @property
    def seconds_a_mutation(self) -> float:
        """What each creation or deletion of a topic has cost since the quota first held one."""
        return self._mutation_seconds / max(self._mutations, 1)

    def wait(self, address: Address, request: Any) -> None:
        quota = _quota(address, request)
        while (left := self._until.get(quota, 0.0) - self._timer.monotonic()) > 0:
            self._timer.sleep(left)
            self._waited.seconds += left

    def note(self, address: Address, request: Any, throttle_ms: int) -> None:
        if throttle_ms <= 0:
            return
        quota, now = _quota(address, request), self._timer.monotonic()
        with self._lock:
            earlier = max(self._until.get(quota, 0.0), now)
            self._until[quota] = max(earlier, now + min(throttle_ms / 1000, LONGEST_SECONDS))
            if request.API_KEY in MUTATIONS:
                self._mutation_seconds += self._until[quota] - earlier

    def count_mutation(self) -> None:
        with self._lock:
            self._mutations += self._mutation_seconds > 0


def _quota(address: Address, request: Any) -> tuple[Address, int]:
    return address, MUTATIONS[0] if request.API_KEY in MUTATIONS else request.API_KEY
