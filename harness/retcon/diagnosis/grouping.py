"""Shrinks as few failures as will explain them all, and groups those into bugs."""

import math
from collections.abc import Sequence
from multiprocessing.pool import ThreadPool
from typing import get_args

from retcon.diagnosis.example import LARGE, Example
from retcon.diagnosis.failure import Failure
from retcon.diagnosis.likeness import likeness, with_constant_company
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

    The rules share the time, and are worked on side by side where the log allows that. The
    examples of an `earlier` diagnosis of the same run are not shrunk again.
    """
    by_size = sorted(failures, key=lambda failure: (failure.size, failure.case.id))
    firsts: dict[str, Failure] = {}
    for failure in sorted(failures, key=lambda failure: failure.violation.step):
        firsts.setdefault(failure.case.id, failure)
    # A large case is slow to shrink, and goes on to break many rules once it has broken one.
    later = {each for each in failures if each.size > LARGE and firsts[each.case.id] is not each}
    rules: dict[str, _Rule] = {}
    for failure in (each for each in by_size if each not in later):
        rules.setdefault(failure.rule, _Rule()).waiting.append(failure)
    for example in earlier:
        rules.get(example.origin.rule, _Rule()).resume(example)
    spare = plays.seconds_left * REPEATS_SHARE * plays.real_time
    while plays.seconds_left > spare and (busy := [x for x in rules.values() if x.has_work]):
        _share_time(busy, plays, reference, spare)
    examples = [example for rule in rules.values() for example in rule.all_examples()]
    homes = {failure: example for example in examples for failure in example.members}
    for failure in (each for each in by_size if each in later):
        home = _explaining(failure, examples) or homes[firsts[failure.case.id]]
        home.members.append(failure)
    return examples


class _Rule:
    """The failures of one rule. The smallest that no example explains is shrunk next."""

    def __init__(self) -> None:
        self.waiting: list[Failure] = []
        self._examples: list[Example] = []

    @property
    def has_work(self) -> bool:
        return bool(self.waiting or self._unfinished)

    @property
    def _unfinished(self) -> Example | None:
        return next((x for x in self._examples if not (x.finished or x.fails_reference)), None)

    def resume(self, example: Example) -> None:
        key = example.origin.case.id, example.origin.cause
        example.members = [each for each in self.waiting if (each.case.id, each.cause) == key]
        if example.members:
            self.waiting.remove(example.members[0])
            self._examples.append(example)

    def work(self, plays: Plays, reference: Reference, seconds: float, width: int) -> None:
        left_at_the_end = plays.seconds_left - seconds
        while self._hand_out() and plays.seconds_left > left_at_the_end:
            example = self._unfinished or self._begin()
            example.shrink(plays, reference, plays.seconds_left - left_at_the_end, width)

    def all_examples(self) -> list[Example]:
        """The failures for which there was no time share one unfinished example."""
        if self._hand_out():
            example = self._unfinished or self._begin()
            example.members += self.waiting
        return self._examples

    def _begin(self) -> Example:
        self._examples.append(Example(self.waiting.pop(0)))
        return self._examples[-1]

    def _hand_out(self) -> bool:
        """Gives each failure that an example explains to that one. Returns whether work is left."""
        waiting, self.waiting = self.waiting, []
        for failure in waiting:
            example = _explaining(failure, self._examples)
            (example.members if example else self.waiting).append(failure)
        return self.has_work


def _share_time(rules: Sequence[_Rule], plays: Plays, reference: Reference, spare: float) -> None:
    def work(place: int) -> None:
        turns_left = math.ceil((len(rules) - place) / plays.jobs)
        rules[place].work(plays, reference, (plays.seconds_left - spare) / turns_left, width)

    width = max(plays.jobs // len(rules), 1) if plays.real_time else 1
    with ThreadPool(min(plays.jobs, len(rules))) as pool:
        pool.map(work, range(len(rules)), chunksize=1)


def _explaining(failure: Failure, examples: Sequence[Example]) -> Example | None:
    """Of several examples that explain the failure, the one that needs the most."""
    fitting = (example for example in examples if example.explains(failure))
    return max(fitting, key=lambda example: len(example.profile.core), default=None)


def _severity(example: Example) -> int:
    return get_args(Severity).index(severity_of(example.origin.cause))


def _simplest_first(example: Example) -> tuple[int, ...]:
    profile, members = example.profile, len(example.members)
    company = len(profile.other_rules)
    return profile.intricate, len(profile.core), company, _severity(example), -members


def group(examples: Sequence[Example]) -> list[list[Example]]:
    """One list for each bug, with the example that shows it best first.

    A failure that is like two bugs may need both. It joins one, and draws no others after it.
    """
    groups: list[list[Example]] = []
    ambiguous = set()
    profiles = dict(
        zip(examples, with_constant_company([x.profile for x in examples]), strict=True)
    )
    for example in sorted(examples, key=lambda each: (_doubt(each), *_simplest_first(each))):
        scores = [
            max(likeness(profiles[x], profiles[example]) for x in each if x not in ambiguous)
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
