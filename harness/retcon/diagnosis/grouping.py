"""Shrinks as few failures as will explain them all, and groups those into bugs."""

from collections.abc import Sequence
from multiprocessing.pool import ThreadPool
from typing import get_args

from retcon.diagnosis.example import LARGE, Example
from retcon.diagnosis.failure import Failure
from retcon.diagnosis.likeness import likeness
from retcon.diagnosis.plays import Plays
from retcon.diagnosis.reference import Reference
from retcon.results.bugs import severity_of
from retcon.results.schema import Severity

REPEATS_SHARE = 0.2
"""Of the time, on a log in real time. It is left for playing each bug's example again."""


def shrink_enough(
    failures: Sequence[Failure], plays: Plays, reference: Reference, earlier: Sequence[Example]
) -> list[Example]:
    """Each failure ends as a member of one example, which is unfinished if the time ran out.

    A round shrinks the smallest unexplained failure of each rule, and shares the time among them.
    The examples of an `earlier` diagnosis of the same run are not shrunk again.
    """
    spare = plays.seconds_left * REPEATS_SHARE * plays.real_time
    by_key = {(failure.case.id, failure.cause): failure for failure in failures}
    examples = []
    for example in earlier:
        if origin := by_key.pop((example.origin.case.id, example.origin.cause), None):
            example.members = [origin]
            examples.append(example)
    waiting = sorted(by_key.values(), key=lambda failure: (failure.size, failure.case.id))
    waiting = [failure for failure in waiting if not _join(failure, examples)]
    while plays.seconds_left > spare:
        busy = [each for each in examples if not (each.finished or each.hopeless)]
        for failure in list(waiting):
            is_first_of_its_rule = all(failure.rule != each.origin.rule for each in busy)
            if is_first_of_its_rule and not _is_aftermath(failure, busy):
                waiting.remove(failure)
                busy.append(Example(failure))
                examples.append(busy[-1])
        if not busy:
            break
        _shrink_all(sorted(busy, key=_severity), plays, reference, spare)
        waiting = [failure for failure in waiting if not _join(failure, examples)]
    unfinished = {each.origin.rule: each for each in examples if not each.finished}
    for failure in waiting:
        if failure.rule in unfinished:
            unfinished[failure.rule].members.append(failure)
        else:
            unfinished[failure.rule] = Example(failure)
            examples.append(unfinished[failure.rule])
    return examples


def _shrink_all(
    examples: Sequence[Example], plays: Plays, reference: Reference, spare: float
) -> None:
    def shrink(place: int) -> None:
        turns_left = -((place - len(examples)) // plays.jobs)
        examples[place].shrink(plays, reference, (plays.seconds_left - spare) / turns_left, width)

    width = max(plays.jobs // len(examples), 1) if plays.real_time else 1
    with ThreadPool(min(plays.jobs, len(examples))) as pool:
        pool.map(shrink, range(len(examples)), chunksize=1)


def _join(failure: Failure, examples: Sequence[Example]) -> bool:
    """Adds the failure to the example that explains it and needs the most."""
    fitting = [example for example in examples if example.explains(failure)]
    if not fitting:
        finished = [example for example in examples if example.finished]
        fitting = [example for example in finished if _is_aftermath(failure, [example])]
    if fitting:
        max(fitting, key=lambda example: len(example.profile.core)).members.append(failure)
    return bool(fitting)


def _is_aftermath(failure: Failure, examples: Sequence[Example]) -> bool:
    """A large case is slow to shrink, and goes on to break many rules once it has broken one."""
    return failure.size > LARGE and any(
        member.result is failure.result and member.violation.step <= failure.violation.step
        for example in examples
        for member in example.members
    )


def _severity(example: Example) -> int:
    return get_args(Severity).index(severity_of(example.origin.cause))


def _simplest_first(example: Example) -> tuple[bool, int, int, int]:
    profile = example.profile
    return profile.intricate, len(profile.core), _severity(example), example.smallest.size


def group(examples: Sequence[Example]) -> list[list[Example]]:
    """One list for each bug, with the example that shows it best first.

    A failure that is like two bugs may need both. It joins one, and draws no others after it.
    """
    groups: list[list[Example]] = []
    ambiguous = set()
    for example in sorted(examples, key=lambda each: (_doubt(each), *_simplest_first(each))):
        scores = [
            max(likeness(x.profile, example.profile) for x in each if x not in ambiguous)
            for each in groups
        ]
        if not any(scores):
            groups.append([example])
            continue
        groups[scores.index(max(scores))].append(example)
        if sum(map(bool, scores)) > 1:
            ambiguous.add(example)
    return [
        sorted(each, key=lambda x: (x in ambiguous, _doubt(x), _simplest_first(x)))
        for each in groups
    ]


def _doubt(example: Example) -> tuple[bool, bool, bool]:
    return example.profile.is_check, not example.finished, not example.profile.exact
