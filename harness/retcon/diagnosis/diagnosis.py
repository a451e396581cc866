"""Finds the bugs behind a run's failures."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace

from msgspec import structs

from retcon.diagnosis import describing
from retcon.diagnosis.entries import listed_bug, symptoms_of, without_repeats
from retcon.diagnosis.example import Example
from retcon.diagnosis.failure import Failure
from retcon.diagnosis.grouping import group, shrink_enough
from retcon.diagnosis.plays import Plays
from retcon.diagnosis.reference import Reference
from retcon.diagnosis.repeats import replay_alone
from retcon.driver.outcome import Outcome
from retcon.results.baseline import Baseline
from retcon.results.bugs import in_order
from retcon.results.schema import Bug, ListedBug, Symptom
from retcon.results.writing import KAFKAS_BUG
from retcon_props.conditions import sentence, with_included
from retcon_props.steps import Case


@dataclass
class Diagnosis:
    baseline: Baseline
    """The given one, with a symptom for each failure that proved to be a bug which it lists."""
    bugs: list[Bug] = field(default_factory=list)
    outcomes: dict[str, Outcome] = field(default_factory=dict)
    """The play of each bug's example, by the bug's name."""
    entries: dict[str, ListedBug] = field(default_factory=dict)
    """What a baseline must add in order to accept the new bugs."""
    examples: list[Example] = field(default_factory=list)
    unshrunk: list[str] = field(default_factory=list)
    """The names of the bugs for which the time ran out."""


def diagnose(
    failures: Sequence[Failure],
    baseline: Baseline,
    plays: Plays,
    generated: bool = False,
    is_bundled: Callable[[Case], bool] = lambda _: False,
    earlier: Sequence[Example] = (),
) -> Diagnosis:
    """Plays nothing if the baseline accepts every failure. The results are updated in place.

    `generated`: the histories are random, so the baseline cannot have met them before.
    """
    new = [failure for failure in failures if not failure.is_accepted]
    groups: list[list[Example]] = []
    passing = []
    if new:
        # An older baseline was written before the suite had its newest cases.
        older = [each for each in failures if _has_older_entry(each, baseline)]
        older *= any(is_bundled(failure.case) for failure in new)
        with closing(Reference()) as reference:
            examples = shrink_enough([*new, *older], plays, reference, earlier)
            examples, baseline = _not_listed(examples, baseline, generated or plays.real_time)
            groups, baseline = _not_akin_to_older(group(examples), baseline, is_bundled)
            passing = [reference.passes(each[0].smallest.case) for each in groups]
        for failure in new:
            baseline.apply(failure.result)
    if plays.real_time:
        replay_alone([each[0] for each in groups], plays)
    described = [describing.new_bug(each) for each in groups]
    for (bug, _), passes in zip(described, passing, strict=True):
        bug.passes_reference = passes
    accepted = _accepted_bugs([each for each in failures if each.is_accepted], baseline)
    for bug, _ in (*described, *accepted):  # Its example may show other, listed bugs too.
        replace(baseline, known={}).apply(bug.example)
    return _named(baseline, described, groups, accepted)


def _has_older_entry(failure: Failure, baseline: Baseline) -> bool:
    """Whether it is accepted by a file that lists no bugs, as an earlier release wrote them."""
    listed = failure.cause in baseline.causes or failure.case.id in baseline.known
    newer = {baseline.sources.get(bug.reason) for bug in baseline.bugs.values()}
    source = baseline.sources.get(failure.violation.waiver)
    return listed and failure.is_accepted and source not in newer


def _extended(baseline: Baseline, name: str, bug: ListedBug, more: Iterable[Symptom]) -> Baseline:
    symptoms = without_repeats([*baseline.bugs.get(name, bug).symptoms, *more])
    return replace(baseline, bugs={**baseline.bugs, name: structs.replace(bug, symptoms=symptoms)})


def _not_listed(
    examples: Sequence[Example], baseline: Baseline, varies: bool
) -> tuple[list[Example], Baseline]:
    """The examples that are no listed bug, and a baseline that accepts the others."""
    names = [listed_bug(example, baseline, varies) for example in examples]
    for example, name in zip(examples, names, strict=True):
        if name:
            baseline = _extended(baseline, name, baseline.bugs[name], symptoms_of([example]))
    return [example for example, name in zip(examples, names, strict=True) if not name], baseline


def _not_akin_to_older(
    groups: Sequence[list[Example]], baseline: Baseline, is_bundled: Callable[[Case], bool]
) -> tuple[list[list[Example]], Baseline]:
    """An older entry also accepts the bundled cases in which its bug shows in another way."""
    left = []
    for examples in groups:
        older = {
            example: failure.violation
            for example in examples
            for failure in example.members
            if failure.is_accepted and example.finished
        }
        for example in examples:
            example.members = [failure for failure in example.members if not failure.is_accepted]
        new = [example for example in examples if example.members]
        akin = [
            example
            for example in new
            if example.finished and all(is_bundled(failure.case) for failure in example.members)
            if any(example.profile.disturbance <= each.profile.disturbance for each in older)
        ]
        if akin:
            listed = next(iter(older.values()))
            entry = ListedBug("bug" if listed.known_bug else "design", listed.waiver)
            entry.case, entry.intermittent = akin[0].members[0].case.id, True
            name = in_order([describing.new_bug(akin)[0]], baseline.bugs)[0].name
            baseline = _extended(baseline, name, entry, symptoms_of(akin))
        if rest := [example for example in new if example not in akin]:
            left.append(rest)
    return left, baseline


def _accepted_bugs(failures: Sequence[Failure], baseline: Baseline) -> list[tuple[Bug, Outcome]]:
    """One for each listed bug, each other reason given, and each rule that Kafka's bugs break."""
    by_name: dict[str, list[Failure]] = {}
    for failure in failures:
        reason = failure.violation.waiver
        unlisted = failure.rule if reason == KAFKAS_BUG else f"because {reason}"
        name = baseline.bug_for(failure.result, failure.cause) or unlisted
        by_name.setdefault(name, []).append(failure)
    described = [describing.accepted_bug(each) for each in by_name.values()]
    for name, (bug, _) in zip(by_name, described, strict=True):
        bug.listed_in = baseline.sources.get(bug.reason, "")
        if listed := baseline.bugs.get(name):
            needs = frozenset.intersection(*(with_included(x.needs) for x in listed.symptoms))
            bug.name, bug.needs = name, sentence(needs)
    return described


def _named(
    baseline: Baseline,
    new: Sequence[tuple[Bug, Outcome]],
    groups: Sequence[Sequence[Example]],
    accepted: Sequence[tuple[Bug, Outcome]],
) -> Diagnosis:
    """A new bug never takes the name of a listed one."""
    known = in_order(bug for bug, _ in accepted)
    fresh = in_order((bug for bug, _ in new), [*baseline.bugs, *(bug.name for bug in known)])
    diagnosis = Diagnosis(baseline, [*fresh, *known])
    diagnosis.examples = [example for each in groups for example in each]
    names = {id(bug.example): bug.name for bug in diagnosis.bugs}
    diagnosis.outcomes = {names[id(bug.example)]: outcome for bug, outcome in (*new, *accepted)}
    for (bug, _), examples in zip(new, groups, strict=True):
        name, lead = names[id(bug.example)], examples[0]
        diagnosis.unshrunk += [name] * (not (lead.finished or lead.fails_reference))
        diagnosis.entries[name] = ListedBug(
            "bug",
            f"{bug.title} {bug.needs}".strip(),
            lead.members[0].case.id,
            intermittent=bug.repeats < bug.plays,
            symptoms=symptoms_of(examples),
        )
    return diagnosis
