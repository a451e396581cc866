"""Asks the reference whether a case is fair: one that a correct log passes."""

import threading
from dataclasses import replace

from retcon.driver.outcome import Verdict
from retcon.driver.play import play
from retcon.targets import Target
from retcon_props import steps as s

_BEYOND_THE_REFERENCE = (s.ReplicaStep, s.Fetch, s.Recover, s.Flush)


class Reference:
    def __init__(self) -> None:
        self._log = Target("ref").start()
        self._lock = threading.Lock()
        self._closed = False

    def passes(self, case: s.Case) -> bool:
        return self._verdict(case) == "pass"

    def objects(self, case: s.Case) -> bool:
        """It has no files or replicas, so it plays a case that needs them without those steps."""
        steps = (x for x in s.unrolled(case.steps) if not isinstance(x, _BEYOND_THE_REFERENCE))
        plain = case if _is_plain(case) else replace(case, steps=tuple(steps))
        return self._verdict(plain) not in ("pass", "unsupported")

    def _verdict(self, case: s.Case) -> Verdict:
        with self._lock:
            return "error" if self._closed else play(case, self._log).verdict

    def close(self) -> None:
        with self._lock:
            self._closed = True
            self._log.close()


def _is_plain(case: s.Case) -> bool:
    beyond = (*_BEYOND_THE_REFERENCE, s.Interrupt, s.Overlap)
    return not any(isinstance(step, beyond) for step in (*case.steps, *s.unrolled(case.steps)))
