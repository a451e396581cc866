"""Every short history is played or is like one that was, and faults in hidden state are found."""

from itertools import islice

import pytest

from logs.examination import InProcess, convicts
from logs.faulty import FAULTY
from logs.plain import PlainLog
from retcon.fuzz.enumeration import Enumeration
from retcon.fuzz.judged import judge
from retcon.results.baseline import Baseline
from retcon_props.steps import Append, Entry, Restart
from retcon_props.strategies import Scope

WRITE, CRASH = Append((Entry(b"a", b"A"),)), Restart(crash=True)


def outcomes(log, moves, capabilities=frozenset(PlainLog.capabilities)):
    scope = Scope.of(capabilities)
    enumeration = Enumeration(scope, moves)
    while recipe := enumeration.take():
        trial = judge(recipe(scope), InProcess(log), Baseline())
        enumeration.note(trial)
        yield trial.outcome


def test_a_step_that_shows_nothing_is_followed_up_once():
    few = frozenset({"clock", "roll", "clean", "retain", "restart"})
    played = [outcome.case.steps[:-1] for outcome in outcomes(PlainLog, 3, few)]
    assert {(WRITE, CRASH, WRITE), (CRASH, WRITE), (CRASH, CRASH)} <= set(played)
    assert (CRASH, CRASH, WRITE) not in played
    assert len(set(played)) > 200


@pytest.mark.parametrize(
    "name", ["NotesEndFromSecondRecord", "TrimNeedsNextRecord", "ForgetsTrimOfOnlyBatch"]
)
def test_a_fault_at_an_edge_is_found_among_the_first_histories(name):
    log = FAULTY[name]
    assert any(convicts(outcome, log) for outcome in islice(outcomes(log, 4), 2000))
