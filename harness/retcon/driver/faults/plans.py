"""Chooses where a case is disturbed. The plays grow linearly with its step's file calls."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from typing import TypeVar

from msgspec.structs import replace

from retcon.driver.faults.attempt import Attempt, Observed, Plan
from retcon.faults.failures import FailingDisk
from retcon.faults.recording import Recording
from retcon.faults.supervisor import Call
from retcon_props import steps as s

T = TypeVar("T")

SPARE_PLAYS = 50
PLAYS_FOR_EACH_CALL = 2
"""Beyond the spare plays. To try every loss, or every point of every recovery, is quadratic."""
MAX_MISSED = 3


def attempts(step: s.Interrupt | s.Overlap | None, survey: Attempt) -> Iterator[Attempt]:
    """Each attempt has been played by the time that the next is asked for."""
    for loss in range(1, min(survey.idle_losses, SPARE_PLAYS + 1)):  # The last loses nothing.
        yield Attempt(Plan(idle_loss=loss, replay=survey.idle_answers))
    if isinstance(step, s.Overlap):
        yield from _holds(step, survey)
    elif step and survey.observed:  # Otherwise the log refused the step, or one before it.
        yield from _interruptions(step, survey)


def _holds(step: s.Overlap, survey: Attempt) -> Iterator[Attempt]:
    """The last calls that the survey saw may have been made by `join`, and cannot be held."""
    missed, was_held = 0, True
    for call in [step.call] if step.call else _worth_holding(survey.calls, step.held):
        plan = Plan(replace(step, call=call), held_calls=survey.calls)
        yield (attempt := Attempt(plan))
        # A machine that stalls looks like a lock, but a lock is there the second time too.
        if was_held and not attempt.stayed_held:
            yield (attempt := Attempt(plan))
        was_held = attempt.stayed_held
        missed = 0 if attempt.faults else missed + 1
        if missed == MAX_MISSED:
            return


def _worth_holding(calls: Sequence[Call], held: s.Step) -> Iterator[int]:
    """A run of reads of one file is held at its first, unless reading is all the request does."""
    for number, call in enumerate(calls, 1):
        repeats = call.verb == "read" and number > 1 and calls[number - 2] == call
        if not repeats or isinstance(held, s.Fetch):
            yield number


def _interruptions(step: s.Interrupt, survey: Attempt) -> Iterator[Attempt]:
    observed = survey.observed[0]
    seen: set[object] = set()
    points = list(_points(observed, step.by, step.at, seen))
    if step.by == "power":
        points = _varied(points, SPARE_PLAYS + PLAYS_FOR_EACH_CALL * len(observed.calls))
    played = []
    for _, point in points:
        pinned = replace(step, at=point)
        played.append(attempt := Attempt(Plan(pinned, known=[observed], replay=_replay(survey))))
        yield attempt
        if attempt.tidied_up and attempt.went_on:  # Doing the step again may hide the damage.
            yield Attempt(Plan(pinned, known=[observed], kills_at_once=True))
    if step.recovery == "each":
        again = [each for attempt in played for each in _of_recovery(attempt, observed, seen)]
        more = PLAYS_FOR_EACH_CALL * len(played) if step.by == "kill" else 0
        for _, plan in _varied(again, SPARE_PLAYS + more):
            yield Attempt(plan)


def _of_recovery(
    attempt: Attempt, of_step: Observed, seen: set[object]
) -> Iterator[tuple[Hashable, Plan]]:
    step = attempt.plan.pinned
    assert isinstance(step, s.Interrupt)
    for observed in attempt.observed[1:]:  # There is none if the recovery was refused.
        verbs, known = frozenset(call.verb for call in observed.calls), [of_step, observed]
        for kind, point in _points(observed, step.by, None, seen):
            pinned = replace(step, recovery=point)
            yield (kind, verbs), Plan(pinned, known=known, replay=_replay(attempt))


def _replay(attempt: Attempt) -> Sequence[object]:
    """A disk that fails cannot be replayed, since what the log then does is the point."""
    return attempt.answers if isinstance(attempt.observed[0], Recording) else ()


def _points(
    observed: Observed, by: s.Disturbance, pin: s.Point | None, seen: set[object]
) -> Iterator[tuple[Hashable, s.Point]]:
    """Each with its kind. Of those that leave the same folder, only the first."""
    calls = observed.calls
    if isinstance(observed, FailingDisk):
        for point in [pin] if pin else observed.points():
            yield tuple(calls[max(point.call - 2, 0) : point.call]), point
        return
    for point in _crashes(observed, by, pin and observed.nearest(pin)):
        if by == "power":
            loss = observed.losses(point.call)[point.loss - 1]
            image, kind = loss.image, loss.kind
        else:
            image = observed.after_kill(point).image
            kind = str((calls[max(point.call - 2, 0) : point.call], point.torn > 0))
        if image.appearance not in seen:
            seen.add(image.appearance)
            yield kind, point


def _crashes(recording: Recording, by: s.Disturbance, pin: s.Point | None) -> Iterator[s.Point]:
    if pin and (pin.loss or by == "kill"):
        yield pin
    elif by == "kill":
        yield from recording.kills()
    else:
        for call in [pin.call] if pin else range(1, len(recording.disks) + 1):
            yield from (s.Point(call, loss=n + 1) for n in range(len(recording.losses(call))))


def _varied(choices: list[tuple[Hashable, T]], count: int) -> list[tuple[Hashable, T]]:
    """So many of them, in their order. Every kind is taken once before any is taken twice."""
    times: Counter[Hashable] = Counter()
    ranks = []
    for index, (kind, _) in enumerate(choices):
        times[kind] += 1
        ranks.append((times[kind], index))
    return [choices[index] for index in sorted(index for _, index in sorted(ranks)[:count])]
