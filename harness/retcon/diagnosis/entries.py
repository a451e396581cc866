"""How a diagnosed bug is listed in a baseline, and whether a baseline lists it already."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from msgspec import structs

from retcon.diagnosis.example import Example
from retcon.diagnosis.failure import rule_of
from retcon.diagnosis.likeness import Profile, likeness
from retcon.results.baseline import Baseline
from retcon.results.schema import ListedBug, Symptom
from retcon_props.conditions import conditions_of, fewest, with_included
from retcon_props.steps import Case


def symptoms_of(examples: Sequence[Example]) -> tuple[Symptom, ...]:
    """The narrowest symptoms that cover all the failures of these examples.

    What an unfinished example needs is not known, so it gets what all the examples have in common.
    """
    common = frozenset.intersection(*(example.profile.needs for example in examples))
    return without_repeats(
        Symptom(failure.cause, tuple(fewest(needs & failure.conditions)))
        for example in examples
        for needs in [example.profile.needs if example.finished else common]
        for failure in example.members
    )


def without_repeats(symptoms: Iterable[Symptom]) -> tuple[Symptom, ...]:
    """Leaves out each symptom that another covers."""
    needs = {symptom: set(symptom.needs) for symptom in symptoms}
    return tuple(
        symptom
        for symptom in needs
        if not any(x.cause == symptom.cause and needs[x] < needs[symptom] for x in needs)
    )


def with_spared_cases(
    entries: Mapping[str, ListedBug], passed: Iterable[Case]
) -> dict[str, ListedBug]:
    """Has each entry list the cases that passed although it would accept their failure.

    Needs cannot tell all bugs apart, but a further bug shows in one of these cases.
    """
    conditions = {case.id: conditions_of(case) for case in passed} if entries else {}

    def spared(bug: ListedBug) -> Iterator[str]:
        for case, has in sorted(conditions.items()):
            # Requests that overlap may not go the same way twice.
            if "overlap" not in has and any(has.issuperset(x.needs) for x in bug.symptoms):
                yield case

    return {name: structs.replace(bug, not_in=tuple(spared(bug))) for name, bug in entries.items()}


def listed_bug(example: Example, baseline: Baseline, varies: bool) -> str | None:
    """The name of the listed bug to which a failure comes down, once it is shrunk.

    `varies`: each run has other histories or other timing, so a bug shows in ever new ways. Then
    it is enough for the example to be like one of the bug's symptoms.
    """
    smallest, profile = example.smallest, replace(example.profile, intricate=False)
    cases = [failure.case.id for failure in example.members]
    baseline = baseline.without([n for n, x in baseline.bugs.items() if any(map(x.spares, cases))])
    if name := baseline.bug_for(smallest.result, smallest.cause):
        return name
    for name, bug in baseline.bugs.items() if varies and example.finished else ():
        if baseline.sources.get(bug.reason, "").startswith("@"):
            continue  # A fork must not get away with a bug that only resembles one of Kafka's.
        for symptom in (each for each in bug.symptoms if "soak" not in each.needs):
            listed = Profile(rule_of(symptom.cause), with_included(symptom.needs))
            alike = listed.effects & profile.effects or listed.rule in profile.other_rules
            close = listed.rule == profile.rule or (alike and listed.core <= profile.needs)
            if close and likeness(listed, profile):
                return name
    return None
