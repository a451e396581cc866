"""On a log in real time, failures are played again, and the real settings and waits are shown."""

from contextlib import closing
from itertools import chain, repeat
from threading import Event

import pytest

from logs.diagnosed import diagnosed, played
from logs.faulty import FAULTY
from logs.plain import PlainLog
from retcon.casefile.case import read_case
from retcon.casefile.yaml import parse
from retcon.diagnosis.plays import Plays
from retcon.driver.outcome import Outcome
from retcon.results.assessment import assess
from retcon.results.baseline import Baseline, KnownCase
from retcon.results.baseline_file import load_baseline
from retcon.results.baseline_writing import save_baseline
from retcon.results.schema import Result, Run, Selection, Target
from retcon.terminal.console import Screen
from retcon.terminal.diagnosing import RunDiagnosis
from retcon.terminal.recorder import Recorder


def case_of(text):
    return read_case(parse(text.encode()), "a")


COMPACTS = case_of("config: {cleanup.policy: compact}\nsteps: [append: [a=1, a=2], settle]")
SLOW, UNSAFE = FAULTY["SkipsLastClosedSegment"], FAULTY["KeepsFirstValue"]


def run_of(*behaviours, baseline=None):
    """Each play of the case meets the next of these logs, and the last of them from then on."""
    logs = chain(behaviours, repeat(behaviours[-1]))

    def play(case):
        log = next(logs)
        return Outcome(case, "inconclusive", "Too slow.") if log is None else played(log, case)

    run = Run(target=Target("log"), selection=Selection(1, 1, 0), results=[])
    recorder = Recorder(run, baseline or Baseline(), None)
    recorder.add(play(COMPACTS))
    with closing(Plays(play, 30, real_time=True)) as plays:
        diagnosis = RunDiagnosis(recorder, [COMPACTS], plays, lambda case: "")
        diagnosis.find_bugs(Screen(1, "cases"))
        diagnosis.mark_intermittent(plays)
    recorder.baseline.allow_unjudged(run.results)
    return run, recorder.baseline.updated(run, diagnosis.entries, real_time=True)


@pytest.mark.parametrize(
    ("logs", "verdict", "repeats"),
    [
        ([SLOW], "fail", [(3, 3)]),
        ([SLOW, PlainLog], "pass", []),
        ([SLOW, PlainLog, SLOW], "fail", [(3, 3)]),
        ([UNSAFE, PlainLog], "fail", [(1, 3)]),
        ([None, PlainLog], "pass", []),
    ],
)
def test_slowness_counts_only_if_it_repeats_and_harm_counts_once_seen(logs, verdict, repeats):
    run, _ = run_of(*logs)
    assert [result.verdict for result in run.results] == [verdict]
    assert [(bug.repeats, bug.plays) for bug in run.bugs] == repeats


@pytest.mark.parametrize(
    ("first", "later", "fails"),
    [
        ([UNSAFE, PlainLog], [PlainLog], False),
        ([UNSAFE], [PlainLog, PlainLog, UNSAFE], False),
        ([UNSAFE], [PlainLog], True),
    ],
)
def test_an_entry_is_stale_only_if_a_reliable_bug_has_gone_for_good(first, later, fails):
    _, baseline = run_of(*first)
    assert assess(run_of(*later, baseline=baseline)[0]).failed == fails


def test_a_baseline_pins_no_inconclusive_case_and_allows_only_a_few(tmp_path):
    pinned = Baseline(known={"a": KnownCase("inconclusive", frozenset(), "Too slow.")})
    assert not assess(run_of(PlainLog, baseline=pinned)[0]).failed
    _, written = run_of(None, baseline=pinned)
    save_baseline(written, tmp_path / "baseline.yaml")
    assert (tmp_path / "baseline.yaml").read_text() == "format: 1\nmax-unjudged: 2\n"
    baseline = load_baseline(tmp_path / "baseline.yaml")
    assert not assess(run_of(None, baseline=baseline)[0]).failed
    many = [Result(name, "inconclusive") for name in "abc"]
    baseline.allow_unjudged(many)
    assert not any(result.waiver for result in many)


def test_a_play_that_hangs_does_not_outlast_the_time():
    release = Event()
    with closing(Plays(lambda case: release.wait(), 0.05)) as plays:
        assert plays.alone(COMPACTS) is None
    release.set()


def test_the_example_fails_as_saved_and_says_what_was_really_used():
    log = FAULTY["BareExpiresCompactOnlyLog"]
    config = "config: {cleanup.policy: compact, retention.ms: 1h}"
    case = case_of(f"{config}\nsteps: [append: [a=1, b=1], advance: 2h, settle]")
    [bug] = diagnosed(log, [case]).new_bugs
    saved, real = case_of(bug.example.yaml), case_of(bug.real_yaml)
    assert played(log, saved).verdict == "fail"
    assert int(real.config["retention.ms"]) < real.steps[1].ms < 5000
    shown = next(line for line in bug.example.story["config"] if "retention.ms" in line)
    assert shown != "retention.ms: 1h"
    assert f"#   {shown}\n" in bug.example.yaml
