"""Chooses the plays of such a case, and makes one outcome of them."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import cast

from msgspec.structs import replace

from retcon.driver.faults.attempt import Attempt
from retcon.driver.faults.findings import Findings
from retcon.driver.faults.player import FaultPlayer
from retcon.driver.faults.replaying_log import ReplayingLog
from retcon.driver.needs import disturbed_step, needs
from retcon.driver.options import Options
from retcon.driver.outcome import Outcome
from retcon.driver.player import MakePlayer
from retcon.errors import Refused, TargetError
from retcon.faults.images import Image
from retcon.faults.supervised import Supervised
from retcon.faults.supervisor import Call
from retcon.log import Log
from retcon_props import steps as s

Play = Callable[[s.Case, Log, Options, MakePlayer], Outcome]

KILLED_RECOVERIES = 2
"""For each image of the step itself. Trying them all would take quadratic time."""
SPARE_RECOVERIES = 50
MAX_MISSED = 3


def explore(case: s.Case, log: Log, options: Options, play: Play) -> Outcome:
    """Plays the case undisturbed, and then with each kill or hold that its step allows."""
    step = disturbed_step(case)
    try:
        supervised = _supervised(case, step, log)
    except Refused as refusal:
        return Outcome(case, "unsupported", refusal.message)
    except TargetError as error:
        return Outcome(case, "error", f"under the supervisor, {error}", error.stderr)
    # Otherwise time passes, or the driver's requests depend on it, and each play begins anew.
    replays = {"clock", "clean", "retain"} <= set(log.capabilities)

    def play_attempt(attempt: Attempt) -> Outcome:
        replaying = cast(Log, ReplayingLog(supervised, attempt.replay if replays else ()))
        return play(case, replaying, options, partial(FaultPlayer, attempt=attempt))

    survey = Attempt()
    plain = play_attempt(survey)
    if step is None or plain.verdict not in ("pass", "differs", "fail"):
        return plain
    findings = Findings(plain, step, survey, options)
    raced = []  # These may not repeat, so they speak only for causes that no other play shows.
    for attempt in _kills(step, survey) if isinstance(step, s.Interrupt) else _holds(step, survey):
        outcome = play_attempt(attempt)
        if attempt.raced and outcome.verdict == "fail":
            raced.append((attempt, outcome))
        elif not findings.add(attempt, outcome):
            break
    for attempt, outcome in raced:
        findings.add(attempt, outcome)
    return findings.outcome()


def _supervised(case: s.Case, step: s.Interrupt | s.Overlap | None, log: Log) -> Supervised:
    needed = needs(case)
    if step:  # Work that a log does in the background is no request to kill or hold.
        needed.update((step.step if isinstance(step, s.Interrupt) else step.held).capabilities())
    if lacking := needed - set(log.capabilities):
        raise Refused("unsupported", f"needs {', '.join(sorted(lacking))}")
    if step and any(getattr(each, "producer", None) for each in s.unrolled([step])):
        raise Refused(
            "unsupported", "a named producer's append cannot be interrupted or overlapped"
        )
    if any(
        getattr(each, "by", "kill") != "kill" or getattr(each, "power", 0) for each in case.steps
    ):
        raise Refused("unsupported", "only kills are played so far")
    if not isinstance(log, Supervised):
        raise Refused("unsupported", "needs a log in a process of its own")
    log.supervise()
    return log


def _holds(step: s.Overlap, survey: Attempt) -> Iterator[Attempt]:
    """The last calls that the survey saw may have been made by `join`, and cannot be held."""
    missed, was_held = 0, True
    for call in [step.call] if step.call else _worth_holding(survey.calls, step.held):
        yield (attempt := Attempt(replace(step, call=call)))
        # A machine that stalls looks like a lock, but a lock is there the second time too.
        if was_held and not attempt.stayed_held:
            yield (attempt := Attempt(attempt.pinned))
        was_held = attempt.stayed_held
        missed = 0 if attempt.fault else missed + 1
        if missed == MAX_MISSED:
            return


def _worth_holding(calls: Sequence[Call], held: s.Step) -> Iterator[int]:
    """A run of reads of one file is held at its first, unless reading is all the request does."""
    for number, call in enumerate(calls, 1):
        repeats = call.verb == "read" and number > 1 and calls[number - 2] == call
        if not repeats or isinstance(held, s.Fetch):
            yield number


def _kills(step: s.Interrupt, survey: Attempt) -> Iterator[Attempt]:
    """Each attempt has been played by the time that the next is asked for."""
    if survey.recording is None:  # The log refused the step, or one before it.
        return
    seen: set[Image] = set()
    attempts = []
    for point in [step.at] if step.at else survey.recording.points():
        if _is_new(survey.recording.image(survey.recording.nearest(point)), seen):
            attempts.append(Attempt(replace(step, at=point), survey.answers))
            yield attempts[-1]
    if step.recovery == "each":
        yield from _recovery_kills(attempts, seen)[
            : SPARE_RECOVERIES + KILLED_RECOVERIES * len(attempts)
        ]


def _recovery_kills(attempts: list[Attempt], seen: set[Image]) -> list[Attempt]:
    """Every kind of moment comes once before any comes twice."""
    ranked = []
    times: Counter[object] = Counter()
    for attempt in attempts:
        recording = attempt.recording
        if not recording or attempt.answers == attempt.replay:  # The recovery was refused.
            continue
        for point in recording.points():
            if _is_new(recording.image(point), seen):
                around = recording.calls[max(point.call - 2, 0) : point.call]
                moment = *around, point.torn > 0, frozenset(call.verb for call in recording.calls)
                times[moment] += 1
                assert isinstance(attempt.pinned, s.Interrupt)
                again = Attempt(replace(attempt.pinned, recovery=point), attempt.answers)
                ranked.append((times[moment], again))
    return [attempt for _, attempt in sorted(ranked, key=lambda pair: pair[0])]


def _is_new(image: Image, seen: set[Image]) -> bool:
    known = len(seen)
    seen.add(image)
    return len(seen) > known
