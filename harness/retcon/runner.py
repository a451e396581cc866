"""Plays cases on a target: on several logs at once, and on a new one after an error."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import closing

from retcon.driver.kafka_bugs import rules_broken_by
from retcon.driver.needs import needs
from retcon.driver.options import Options
from retcon.driver.outcome import Outcome
from retcon.driver.play import play
from retcon.log import Log
from retcon.targets import Target, model_of_kafka
from retcon_props.steps import (
    OUTAGES,
    Advance,
    Append,
    Case,
    Interrupt,
    Overlap,
    Recover,
    has_outages,
    unrolled,
)

OUTAGE_CROWD = 8
MAX_EARLY_ERRORS = 3
"""A target is down once this many cases in a row break before their first step is done."""


class TargetDown(Exception):
    pass


class Runner:
    """A pool of logs, each started when it is needed. A failed start raises UsageError.

    A fuzzer passes `gives_up=False`, since to shrink a crash is to crash the target on purpose.
    """

    def __init__(self, target: Target, options: Options, gives_up: bool = True) -> None:
        self.target = target
        self.options = options
        self.gives_up = gives_up
        self._lock = threading.Lock()
        self._discarding = threading.Lock()
        self._closed = False
        self._early_errors: list[str] = []
        self._honoured: set[str] = set()
        self._declines_plain_use: dict[str, bool] = {}
        self._asking = threading.Lock()
        self._logs: list[Log] = []
        self._idle: list[Log] = []

    @property
    def log(self) -> Log:
        """The log on which the next case would be played."""
        log = self._take()
        self._put_back(log)
        return log

    def play(self, case: Case) -> Outcome:
        """May be called from several threads."""
        if self.gives_up and len(errors := self._early_errors) >= MAX_EARLY_ERRORS:
            state = "answers wrongly" if errors[-1].startswith("bad reply") else "is down"
            raise TargetDown(f"the target {state}: {len(errors)} cases in a row broke at once")
        outcome = self._play(case)
        if outcome.verdict == "error" and not outcome.frames:
            self._early_errors.append(outcome.reason)
        elif outcome.verdict != "unsupported":
            self._early_errors = []
        if outcome.verdict == "unsupported" and (
            lacking := [name for name in sorted(outcome.declined) if self._never_honours(name)]
        ):
            outcome.verdict = "error"
            outcome.reason = (
                f"the log declares `{lacking[0]}`, but calls even its plainest use unsupported; "
                "implement it, or take it out of the capabilities"
            )
        return outcome

    def _play(self, case: Case) -> Outcome:
        log = self._take()
        outcome = play(case, log, self.options)
        outcome.declined &= set(log.capabilities)
        self._honoured.update(outcome.honoured)
        if outcome.verdict == "fail" and self.options.like_kafka:
            with closing(model_of_kafka(log)) as model:
                outcome.kafka_rules = rules_broken_by(model, case)
        if outcome.verdict != "error":
            self._put_back(log)
        else:
            self._discard([log])
        return outcome

    def _never_honours(self, capability: str) -> bool:
        """The log is asked, so that the answer does not depend on which cases were selected."""
        from retcon.driver.plain_uses import plain_uses

        with self._asking:
            if capability not in self._declines_plain_use:
                declined = False
                for case in plain_uses(capability):
                    if capability in self._honoured:
                        break
                    declined |= capability in self._play(case).declined
                self._declines_plain_use[capability] = declined
        return self._declines_plain_use[capability] and capability not in self._honoured

    def play_all(self, cases: Sequence[Case], jobs: int) -> Iterator[Outcome]:
        """The outcomes, as they come."""
        # These restart the log under the supervisor, which the others have no need to pay for.
        cases = sorted(cases, key=_needs_supervisor)
        if jobs == 1 or self.target.is_reference:  # threads would not speed the reference up
            yield from map(self.play, cases)
            return
        # Unlike an executor's, this pool's threads do not keep an interrupted run from ending.
        from multiprocessing.pool import ThreadPool

        for group, width in _groups(cases, jobs, bool(self.target.control)):
            with ThreadPool(min(width, len(group))) as pool:
                yield from pool.imap_unordered(self.play, sorted(group, key=_turn))

    def restart(self) -> None:
        """Close every log, so that the next case meets a newly started one."""
        self._discard(list(self._logs))

    def close(self) -> None:
        with self._lock:
            self._closed = True
        if self.target.control:  # first, since a broker that is down deletes no topic
            self.target.control.close()
        self.restart()

    def _take(self) -> Log:
        with self._lock:
            if self._closed:
                raise TargetDown("the run is over")
            if self._idle:
                return self._idle.pop()
        log = self.target.start()
        with self._lock:
            if not self._closed:
                self._logs.append(log)
                return log
        log.close()
        raise TargetDown("the run is over")

    def _put_back(self, log: Log) -> None:
        with self._lock:
            self._idle.append(log)

    def _discard(self, logs: Sequence[Log]) -> None:
        with self._discarding:  # `close` waits for this, or the process might end first
            with self._lock:
                logs = [log for log in logs if log in self._logs]
                self._logs = [log for log in self._logs if log not in logs]
                self._idle = [log for log in self._idle if log not in logs]
            closers = [threading.Thread(target=log.close) for log in logs]
            for closer in closers:
                closer.start()
            for closer in closers:
                closer.join()


def _groups(
    cases: Sequence[Case], jobs: int, controlled: bool
) -> Iterator[tuple[Sequence[Case], int]]:
    """Cases with outages come last, and more at once, since those that meet share each outage."""
    calm = [case for case in cases if not (controlled and has_outages(case))]
    rest = [case for case in cases if controlled and has_outages(case)]
    away = [case for case in rest if "away" in needs(case)]
    restarted = [case for case in rest if "away" not in needs(case)]
    groups = [(calm, jobs), (away, OUTAGE_CROWD * jobs), (restarted, OUTAGE_CROWD * jobs)]
    return (group for group in groups if group[0])


def _needs_supervisor(case: Case) -> bool:
    """It may miss a `recover` inside a repeat, which only costs time."""
    return any(isinstance(step, (Interrupt, Overlap, Recover)) for step in case.steps)


def _turn(case: Case) -> tuple[bool, float]:
    return _needs_supervisor(case), -_waits(case)


def _waits(case: Case) -> float:
    """A guess at how long a case takes in real time, so that the slowest can start first."""
    steps = unrolled(case.steps)
    records = sum(len(step.entries) for step in steps if isinstance(step, Append))
    waits = sum(isinstance(step, Advance) + 10 * isinstance(step, OUTAGES) for step in steps)
    return waits + len(steps) / 20 + records / 10_000
