"""Only a whole run that put most things to the test is green."""

import pytest

from retcon.results.assessment import assess
from retcon.results.schema import Fuzz, ListedCause, Result, Run, Selection, Target, Violation
from retcon_props.promises import PROMISES

WHOLE = Selection(cases=10, suite=10, left_out=0)


def cases(count, verdict="pass", exercised=PROMISES):
    return [Result(f"{verdict}-{n}", verdict, exercised=list(exercised)) for n in range(count)]


def failing(name="bad", guarantee="latest-survives", waiver="", known_bug=False, **more):
    violation = Violation(guarantee, waiver=waiver, known_bug=known_bug, **more)
    return Result(name, "fail", [violation], waiver=waiver, known_bug=known_bug)


def assessed(results, selection=WHOLE, **more):
    return assess(Run(target=Target("log"), results=results, selection=selection, **more))


def test_a_whole_run_is_green_and_still_says_what_was_unsupported():
    seen = assessed(cases(9) + cases(1, "unsupported"))
    assert (seen.colour, seen.not_tried) == ("green", ["1 case unsupported"])
    assert seen.extent.startswith("9 of 10 cases judged")


@pytest.mark.parametrize(
    ("results", "about", "why"),
    [
        (cases(1), {"selection": Selection(1, 10, 9)}, "not the whole suite"),
        (cases(1), {"selection": None}, "not the whole suite"),
        (cases(9), {}, "incomplete"),
        (cases(10), {"complete": False}, "incomplete"),
        (cases(5) + cases(5, "unsupported"), {}, "most cases"),
        (cases(10, exercised=["latest-survives"]), {}, "most guarantees"),
        (cases(1), {"selection": None, "fuzz": Fuzz(1, 1000)}, "fuzzing"),
    ],
)
def test_too_little_is_grey(results, about, why):
    seen = assessed(results, **about)
    assert (seen.colour, seen.failed) == ("grey", False)
    assert why in seen.too_little


@pytest.mark.parametrize("verdict", ["unsupported", "inconclusive", "error"])
def test_an_abandoned_case_is_no_evidence(verdict):
    seen = assessed(cases(9, exercised=[]) + cases(1, verdict))
    assert (seen.tested, seen.judged) == (0, 9)


@pytest.mark.parametrize(
    ("known_bug", "colour", "status", "standing"),
    [(True, "red", "known", "broken"), (False, "amber", "waived", "waived")],
)
def test_a_known_bug_is_a_bug_and_a_design_choice_is_not(known_bug, colour, status, standing):
    seen = assessed([*cases(9), failing(waiver="So it is.", known_bug=known_bug)])
    assert (seen.colour, seen.failed, seen.causes[0].status) == (colour, False, status)
    assert (seen.statuses[status], seen.standings["latest-survives"]) == (1, standing)


def test_causes_come_new_first_then_worst_first_each_with_its_shortest_case():
    results = [
        failing("slow", "size-bounded"),
        failing("old", "records-intact", "Known.", True),
        failing("long", length=9),
        failing("short", length=3),
        Result("crash", "error", reason="the target died during `clean`: Aborted"),
    ]
    causes = assessed(results).causes
    assert [cause.cases for cause in causes] == [["short", "long"], ["crash"], ["slow"], ["old"]]


@pytest.mark.parametrize(
    ("listed", "selection", "stale"),
    [
        ({}, WHOLE, True),
        ({"intermittent": True}, WHOLE, False),
        ({"case": "elsewhere"}, WHOLE, False),
        ({}, Selection(10, 20, 20), False),
        ({"case": "pass-0"}, Selection(10, 20, 20), True),
        ({"case": "pass-0"}, Selection(10, 20, 10, names=["pass"]), False),
        ({"case": "pass-0"}, Selection(20, 20, 0), False),
    ],
)
def test_a_cause_is_stale_only_if_the_run_should_have_shown_it(listed, selection, stale):
    causes = {"prefix-only/x": ListedCause("bug", "Why.", **listed)}
    seen = assessed(cases(10), selection, listed_causes=causes)
    assert (seen.stale_causes, seen.failed) == (list(causes) * stale, stale)


@pytest.mark.parametrize(
    ("accepted", "standing"),
    [
        ({}, "untested"),
        ({"waiver": "Known.", "known_bug": True}, "untested"),
        ({"waiver": "By design."}, "kept"),
    ],
)
def test_a_case_that_shows_a_bug_is_no_evidence_for_other_guarantees(accepted, standing):
    result = failing(guarantee="retention-respected", **accepted)
    result.exercised = ["superseded-removed"]
    assert assessed([result]).standings["superseded-removed"] == standing
