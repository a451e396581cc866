"""The suite convicts each crash and race fault, and no lawful design."""

from contextlib import closing
from dataclasses import replace
from itertools import count, islice
from pathlib import Path

import pytest
from msgspec import structs

from logs.examination import accusation
from logs.files.chosen import FAULTY
from logs.files.log import FileLog
from retcon import bundled
from retcon.casefile import dump, find, load
from retcon.cli import main
from retcon.driver.options import Options
from retcon.driver.play import play
from retcon.explain.story import story
from retcon.faults.holds import Hold
from retcon.faults.supervisor import obstacle
from retcon.runner import Runner
from retcon.targets import Target
from retcon_props.steps import Append, Clean, Interrupt, Overlap, Point, Roll
from retcon_props.strategies import Scope, sample
from retcon_props.strategies.shrinking import shrink

pytestmark = pytest.mark.skipif(bool(obstacle()), reason=obstacle() or "")

TOPICS = ("crashes", "overlaps", "power", "io-errors", "full-disk")
CASES = {case.id: case for case in find([bundled.CASES / topic for topic in TOPICS])}
# `make catch-files` plays every case on each.
LAWFUL = {
    "log:FileLog": ["crashes/batch", "crashes/commit", "overlaps/pass-while-rolling"],
    "lawful:OneBigLock": ["overlaps/read-while-cleaning"],
    "lawful:WritesAhead": ["crashes/batch"],
    "lawful:Preallocates": ["crashes/first-append"],
    "lawful:FlushesInBackground": ["crashes/pass-over-one-segment"],
    "lawful:KeepsAbsolutePaths": ["crashes/delete-records"],
    "lawful:KeepsCheckpoint": [
        "crashes/pass-that-moves-a-checkpoint",
        "overlaps/checkpoint-while-rolling",
    ],
    "lawful:WorksInBackground": ["crashes/roll"],
    "durable:DurableLog": ["full-disk/append", "power/flushed-markers"],
    "durable:Guarded": ["power/pass-that-drops-a-tombstone", "io-errors/commit"],
    "durable:WritesThrough": ["power/append-that-rolls"],
    "durable:SyncsTheFileSystem": ["power/flush-after-rolls"],
    "durable:Allocates": ["power/flushed-appends"],
    "durable:LinksItsFiles": ["power/flushed-delete-records"],
    "durable:ChecksItsFolder": ["crashes/roll"],
    "tiered:TieredFiles": ["crashes/copy"],
    "sqlite:RollbackJournal": ["power/flush-after-a-kill"],
    "sqlite:WriteAheadLog": ["power/flushed-delete-records"],
}


@pytest.fixture(scope="module", autouse=True)
def choice(tmp_path_factory):
    path = tmp_path_factory.mktemp("faults") / "choice"
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(Path(__file__).parents[1]), prepend=":")
        patch.setenv("CHOICE", str(path))
        yield path


def start(name):
    return closing(Target(f"py:logs.files.{name}").start())


@pytest.fixture(scope="module")
def play_on(choice):
    def play_on(name, case):
        choice.write_text(name)
        return runner.play(case)

    options = Options(confirms_crashes=False)
    with closing(Runner(Target("py:logs.files.chosen:Chosen"), options)) as runner:
        yield play_on


@pytest.mark.parametrize("name", FAULTY)
def test_a_fault_is_caught_with_the_call_and_the_folder(play_on, name):
    outcome = play_on(name, CASES[FAULTY[name].caught_by])
    assert outcome.verdict in ("fail", "error") and outcome.violations
    for violation in outcome.violations:
        shown = outcome.showing(violation.cause.id)
        if not violation.follows and shown.fault and shown.fault.pin:
            assert shown.fault.what in violation.message
            assert violation.message in [each.message for each in shown.violations]
    if name not in ("WritesOnlyWhenAsked", "KeepsStartInMemory"):  # Any recovery shows these.
        assert any(" The folder held " in v.message for v in outcome.violations)


@pytest.mark.parametrize("name", LAWFUL)
def test_a_lawful_design_passes(name):
    with start(name) as log:
        outcomes = [play(CASES[case], log) for case in LAWFUL[name]]
    assert [(accusation(each), each.verdict) for each in outcomes] == [(None, "pass")] * len(
        outcomes
    )


def test_a_failure_lists_the_folder_and_repeats_from_its_pinned_case(play_on, tmp_path):
    case = CASES["crashes/pass"]
    outcome = play_on("UnlinksBeforeRenaming", case)
    first = outcome.violations[0]
    assert first.message.startswith("killed before call 4 of 6: unlink 00000003.log. Then ")
    assert "The folder held 00000000.tmp (" in first.message
    assert first.message.endswith("give the step `call: 4`.")
    assert first.cause.id.endswith("/at-crash-in-clean")
    drawn = story(outcome)["steps"][first.step - 1]["fault"]
    assert drawn["calls"][drawn["call"] - 1] == "unlink 00000003.log"

    for call, verdict in ((3, "pass"), (4, "fail")):
        steps = [
            structs.replace(s, at=Point(call)) if isinstance(s, Interrupt) else s
            for s in case.steps
        ]
        (path := tmp_path / "pinned.yaml").write_text(dump(replace(case, steps=tuple(steps))))
        assert play_on("UnlinksBeforeRenaming", load(path)).verdict == verdict


def test_images_that_are_alike_are_recovered_once_and_the_steps_before_are_played_once():
    with start("log:FileLog") as log:
        log.supervise()
        sent, exchange = [], log._exchange
        log._exchange = lambda request: sent.append(request["op"]) or exchange(request)
        outcome = play(CASES["crashes/recovery-of-a-torn-append"], log)
    # Before the write, after it, and torn in three places. Each repair leads back to the first.
    assert outcome.fault.what == "killed in 5 ways"
    assert (sent.count("open"), sent.count("recover")) == (1, 5 + 6)  # The case has one too.


@pytest.mark.parametrize("lost_wait", [1, 2, 3], ids=["for the call", "for begin", "for a step"])
def test_a_hold_that_is_lost_to_a_stall_is_tried_again(lost_wait, monkeypatch):
    case = CASES["overlaps/read-while-retaining"]
    waits, wait = count(1), Hold._wait

    def stalled_wait(hold, happens_within, idle_looks):
        if next(waits) == lost_wait:
            hold.release()
            return False
        return wait(hold, happens_within, idle_looks)

    with start("racing:OpensSegmentsLate") as log:
        call = play(case, log).fault.call
        steps = [structs.replace(s, call=call) if isinstance(s, Overlap) else s for s in case.steps]
        monkeypatch.setattr(Hold, "_wait", stalled_wait)
        outcome = play(replace(case, steps=tuple(steps)), log)
    assert outcome.verdict == "fail"
    assert "let go" not in outcome.fault.what


def test_a_random_history_shows_a_fault_at_a_kill_and_shrinks(play_on):
    def fails(case):
        return play_on("UnlinksBeforeRenaming", case).verdict == "fail"

    def kills_a_pass(case):
        return any(isinstance(s, Interrupt) and isinstance(s.step, Clean) for s in case.steps)

    scope = Scope(frozenset(FileLog.capabilities), {"cleanup.policy": ("compact",)}, judgeable=True)
    found = next(filter(fails, filter(kills_a_pass, islice(sample(scope, 1), 5000))))
    shrunk = shrink(found, scope, fails, lambda: True)
    assert [type(step) for step in shrunk.steps] == [Append, Roll, Interrupt]


def test_a_log_without_the_capabilities_is_told_what_it_lacks():
    with closing(Target("ref").start()) as log:
        assert play(CASES["crashes/pass"], log).reason == "needs folder"
        assert play(CASES["overlaps/pass-while-reading"], log).reason == "needs folder, overlap"


def test_the_results_of_a_crash_case_that_passes_can_be_reported(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[1]))
    target = "py:logs.files.log:FileLog"
    assert main(["run", "crashes/roll", "--target", target, "--out", str(tmp_path)]) == 0
    assert main(["report", str(tmp_path / "results.json"), "--out", str(tmp_path / "page")]) == 0
    assert "killed in " in (tmp_path / "page/index.html").read_text()
