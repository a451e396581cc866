"""All sleeping and reading of real time. A test passes a simulated `Timer` in place of this one."""

import time

DEADLINE = 20.0
"""Seconds to wait for a log that works in the background, unless the user says otherwise."""


class Timer:
    def now_ms(self) -> int:
        """The wall clock, in Unix milliseconds."""
        return time.time_ns() // 1_000_000

    def monotonic(self) -> float:
        """Seconds since some fixed moment, for measuring how long something takes."""
        return time.monotonic()

    def sleep(self, seconds: float) -> None:
        time.sleep(seconds)


REAL_TIME = Timer()
