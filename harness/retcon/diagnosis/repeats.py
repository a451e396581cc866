"""Plays failures again on a log in real time, where a case may not go the same way twice."""

from collections.abc import Iterator, Sequence

from retcon.diagnosis.example import Example
from retcon.diagnosis.failure import Failure
from retcon.diagnosis.plays import Plays
from retcon.driver.expectations import LINGERING
from retcon.driver.outcome import Outcome
from retcon_props.promises import PROGRESS

REPLAYS = 2


def is_slowness(failure: Failure) -> bool:
    """It says only that work was not done in time, which the other cases' load can explain."""
    guarantee, rule = [*failure.rule.split("/"), ""][:2]
    return guarantee in PROGRESS or (guarantee == "expect" and rule in LINGERING)


def not_repeated(failures: Sequence[Failure], plays: Plays) -> Iterator[tuple[Failure, Outcome]]:
    """The failures of slowness that do not repeat alone, each with a play that lacks it.

    Once a rule is broken again, its other failures stand untried. So do those left at half time.
    """
    half_time, confirmed = plays.seconds_left / 2, set()
    unsafe = {failure.case.id for failure in failures if not is_slowness(failure)}
    for failure in sorted(failures, key=lambda each: each.outcome.seconds):
        if failure.case.id in unsafe or failure.rule in confirmed:
            continue
        unsafe.add(failure.case.id)
        for _ in range(REPLAYS):
            outcome = plays.alone(failure.case) if plays.seconds_left > half_time else None
            if not outcome or outcome.verdict not in ("pass", "differs", "fail"):
                break
            if failure.again_in(outcome):
                confirmed.add(failure.rule)
                break
        else:
            assert outcome
            yield failure, outcome


def replay_alone(examples: Sequence[Example], plays: Plays) -> None:
    """They take turns, so that each is played once before any is played twice."""
    for turn in range(REPLAYS):
        for example in examples:
            failure = example.smallest
            is_due = len(example.replays) <= turn and failure.outcome.seconds < plays.seconds_left
            if is_due and (outcome := plays.alone(failure.case)):
                example.replays.append(bool(failure.again_in(outcome)))
