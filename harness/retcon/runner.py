"""Plays cases on a target: on several logs at once, and on a new one after an error."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import replace

from retcon.coverage.measuring import measure
from retcon.coverage.model import Covered
from retcon.driver.kafka_bugs import rules_broken_by
from retcon.driver.needs import needs
from retcon.driver.options import Options
from retcon.driver.outcome import Outcome
from retcon.driver.play import play
from retcon.log import Log
from retcon.targets import Target, model_of_kafka
from retcon_props.settings import DEFAULTS
from retcon_props.steps import (
    GENERATED,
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
FEWEST_FOR_WORKERS = 50
"""For fewer cases than this, starting other processes costs more than it saves."""
SHARES_TO_A_WORKER = 12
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
        self.covered: Covered = 0
        """The pairs and triples that `play_all` has reached in cases that came to a verdict."""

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
                outcome.kafka_rules = rules_broken_by(model, outcome)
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
        if self.target.is_reference and jobs > 1 and len(cases) >= FEWEST_FOR_WORKERS:
            yield from self._play_in_workers(cases, jobs)
            return
        if jobs == 1 or self.target.is_reference:
            yield from map(self._play_and_measure, cases)
            return
        # Unlike an executor's, this pool's threads do not keep an interrupted run from ending.
        from multiprocessing.pool import ThreadPool

        for group, width in _groups(cases, jobs, bool(self.target.control)):
            with ThreadPool(min(width, len(group))) as pool:
                yield from pool.imap_unordered(self._play_and_measure, sorted(group, key=_turn))

    def _play_and_measure(self, case: Case) -> Outcome:
        outcome = self.play(case)
        if outcome.verdict in ("pass", "differs", "fail"):
            covered = measure(outcome).covered
            with self._lock:
                self.covered |= covered
        return outcome

    def _play_in_workers(self, cases: Sequence[Case], jobs: int) -> Iterator[Outcome]:
        """A history is slower to send than to play, so a worker sends back only its verdict.

        A case whose history is wanted, for a story or to tell a failure, is played here.
        """
        from concurrent.futures import as_completed

        from retcon.workers import forked

        def is_told(case: Case) -> bool:
            return bool(self.options.inspect) and not case.id.startswith(GENERATED)

        def play_share(share: range) -> tuple[list[Outcome], Covered]:
            self.options = replace(self.options, inspect=0)
            outcomes = (self._play_and_measure(sent[place]) for place in share)
            return [without_history(each, Case(steps=())) for each in outcomes], self.covered

        sent = sorted((case for case in cases if not is_told(case)), key=_waits, reverse=True)
        count = SHARES_TO_A_WORKER * jobs  # The longest cases open different shares.
        with forked(jobs, play_share) as submit:
            shares = [range(first, len(sent), count) for first in range(count)]
            futures = {submit(share): share for share in shares}
            yield from map(self._play_and_measure, filter(is_told, cases))
            for future in as_completed(futures):
                outcomes, covered = future.result()
                self.covered |= covered
                for place, outcome in zip(futures[future], outcomes, strict=True):
                    outcome.case = sent[place]
                    is_plain = outcome.verdict in ("pass", "unsupported")
                    yield outcome if is_plain else self.play(outcome.case)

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


def without_history(outcome: Outcome, case: Case) -> Outcome:
    """What is worth sending to another process, of an outcome in which nothing is wrong."""
    bare = Outcome(case, outcome.verdict, outcome.reason)
    return replace(bare, exercised=outcome.exercised, seconds=outcome.seconds)


def may_break_a_broker(case: Case) -> bool:
    """It allows batches above Kafka's default limit, on which brokers are apt to crash or hang."""
    name = "max.message.bytes"
    return int(case.config.get(name, 0)) > int(DEFAULTS[name])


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
    """A guess at how long a case takes, so that the slowest can start first."""
    steps = unrolled(case.steps)
    records = sum(len(step.entries) for step in steps if isinstance(step, Append))
    waits = sum(isinstance(step, Advance) + 10 * isinstance(step, OUTAGES) for step in steps)
    return waits + len(steps) / 20 + records / 10_000
