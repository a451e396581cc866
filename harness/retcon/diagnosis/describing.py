"""Puts a bug into the form that results.json holds: its name, its title and its example."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import get_args

from msgspec import structs

from retcon.casefile import dump
from retcon.diagnosis.example import Example, reloaded
from retcon.diagnosis.failure import Failure
from retcon.diagnosis.likeness import COMMON
from retcon.driver.outcome import Outcome
from retcon.explain.real_time import as_really_played
from retcon.explain.story import story
from retcon.results.bugs import severity_of
from retcon.results.causes import cause_id
from retcon.results.schema import Bug, Result, Severity
from retcon.results.writing import result_of, yaml_of
from retcon_props.causes import RULES
from retcon_props.conditions import fewest, sentence
from retcon_props.promises import PROMISES
from retcon_props.steps import Case

MAX_DUMPED = 2000
"""A case with more steps and records than this is shown as its author wrote it, if at all."""
NAME_WORDS = 7


def new_bug(examples: Sequence[Example]) -> tuple[Bug, Outcome]:
    """The bug that the first example shows best, and the play of its example."""
    lead = examples[0]
    certain = [x.profile.needs for x in examples if x.profile.exact and not x.profile.is_check]
    needs = frozenset.intersection(*certain or [lead.profile.needs]) if lead.finished else None
    shown = lead.smallest if lead.smallest.size <= MAX_DUMPED else lead.origin
    bug, outcome = _bug(shown, [failure for each in examples for failure in each.members])
    bug.shrunk = lead.finished and shown is lead.smallest
    severities = (severity_of(x.origin.cause) for x in examples if not x.profile.intricate)
    bug.severity = min([bug.severity, *severities], key=get_args(Severity).index)
    bug.plays, bug.repeats = 1 + len(lead.replays), 1 + sum(lead.replays)
    if lead.fails_reference:
        bug.needs = "The reference fails this case too, so the case itself may be wrong."
    elif needs is not None:
        special = [need for need in fewest(needs & lead.profile.special) if need not in bug.name]
        special.sort(key=COMMON.__contains__)
        bug.name, bug.needs = "-with-".join([bug.name, *special[:1]]), sentence(needs)
    return bug, outcome


def accepted_bug(failures: Sequence[Failure]) -> tuple[Bug, Outcome]:
    """Nothing is played for a bug that the baseline accepts: its shortest case is its example."""
    shortest = min(failures, key=lambda each: (each.violation.follows, each.size, each.case.id))
    bug, outcome = _bug(shortest, failures)
    bug.status = "known" if any(each.violation.known_bug for each in failures) else "waived"
    bug.reason = shortest.violation.waiver
    for violation in bug.example.violations:
        if cause_id(violation) == shortest.cause:
            violation.waiver, violation.known_bug = bug.reason, bug.status == "known"
    return bug, outcome


def _bug(shown: Failure, failures: Sequence[Failure]) -> tuple[Bug, Outcome]:
    guarantee, rule = [*shown.rule.split("/"), ""][:2]
    title = f"{RULES[rule].summary}." if guarantee in PROMISES else shown.violation.summary
    by_size = sorted(failures, key=lambda each: (each.size, each.case.id))
    outcome, example = _example(shown, title)
    real = as_really_played(outcome).case
    bug = Bug(
        name=_name(shown.rule),
        title=title,
        guarantee=guarantee,
        severity=severity_of(shown.cause),
        status="new",
        causes=list(dict.fromkeys([shown.cause, *(each.cause for each in by_size)])),
        cases=list(dict.fromkeys(each.case.id for each in by_size)),
        example=example,
    )
    if real != outcome.case and shown.size <= MAX_DUMPED:
        bug.real_yaml = dump(real)
        bug.example.yaml += _real_values(bug.example.yaml, bug.real_yaml)
    return bug, outcome


def _name(rule: str) -> str:
    """Such as `latest-removed`, or for a wrong answer to a step, `append-refused`."""
    name = rule.partition("/")[2]
    if answer := re.match(r"step-(\w+)/at-([^/]+)", name):
        return f"{answer[2]}-{answer[1]}"
    return "-".join(re.split("[/-]", name)[:NAME_WORDS])


def _example(shown: Failure, title: str) -> tuple[Outcome, Result]:
    outcome = shown.outcome
    pictured = outcome.showing(shown.cause)
    if shown.size > MAX_DUMPED or not shown.case.steps:
        result = structs.replace(shown.result, yaml=yaml_of(outcome))
        result.violations = [structs.replace(each) for each in result.violations]
        if pictured is not outcome:
            result.violations = result_of(pictured).violations
            result.story = story(as_really_played(pictured))
    else:
        guarantees = (shown.violation.guarantee,) * (shown.violation.guarantee in PROMISES)
        case = replace(
            shown.case, title=title.rstrip("."), about="", guarantees=guarantees, requires=()
        )
        outcome = _at_lines_of(reloaded(case) or case, pictured)
        result = result_of(outcome)
        result.yaml = dump(case)
        result.story = story(as_really_played(outcome)) if outcome.numbering is not None else None
    result.violations.sort(key=lambda each: (cause_id(each) != shown.cause, each.follows))
    return outcome, result


def _at_lines_of(case: Case, outcome: Outcome) -> Outcome:
    """The outcome, with each violation at its line of this case."""
    violations = [
        each._replace(line=case.steps[each.step - 1].line) if each.step else each
        for each in outcome.violations
    ]
    return replace(outcome, case=case, violations=violations, differences=[])


def _real_values(text: str, real_text: str) -> str:
    """A comment, since the case that was seen to fail is the one with the unscaled values."""
    lines = set(text.splitlines())
    real = [f"#   {line.strip()}\n" for line in real_text.splitlines() if line not in lines]
    return "".join(["# This log runs in real time, so the case was played with:\n", *real])
