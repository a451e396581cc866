"""A run passes only for what it tested, and a baseline accepts only what it lists."""

import json
from pathlib import Path

import pytest

from retcon.cli import main

LOGS = """
from logs.plain import PlainLog
from retcon import Log, Refused

class Hollow(PlainLog):
    clean, configure, restart = Log.clean, Log.configure, Log.restart

class Choosy(PlainLog):
    def configure(self, config):
        if "retention.bytes" not in config:
            raise Refused("unsupported", "only the size limit can change")
        super().configure(config)

    def restart(self, crash):
        if crash:
            raise Refused("unsupported", "it cannot crash")
        super().restart(crash)

class Bare(PlainLog):
    capabilities = ("clock", "clean", "retain")

class Idle(PlainLog):
    def clean(self, force):
        pass

class Idler(Idle):
    def retain(self):
        pass

class Greedy(PlainLog):
    def open(self, config, now):
        super().open(config, now)
        self.cleaned = False

    def clean(self, force):
        self.cleaned = True

    def read(self, offset, committed):
        records = super().read(offset, committed)
        return [] if self.cleaned else records

def raising(method, error):
    def fail(*_):
        raise error("at", id(fail))
    return type("Raises", (PlainLog,), {method: fail})

KeyInClean, ValueInClean = raising("clean", KeyError), raising("clean", ValueError)
KeyInRoll = raising("roll", KeyError)
"""
COMPACTS = "config: {cleanup.policy: compact}\nsteps: [append: [%s], settle, expect: {absent: [0]}]"
BASELINE = ["--baseline", "baseline.yaml"]


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[1]))
    Path("mine.py").write_text(LOGS)
    Path("cases").mkdir()


def write(**cases):
    for name, text in cases.items():
        Path(f"cases/{name}.yaml").write_text(text)


def run(log, *flags):
    return main(["run", "cases", "--target", f"py:mine:{log}", "--out", "out", *flags])


def written():
    return json.loads(Path("out/results.json").read_text())


@pytest.mark.parametrize(
    ("log", "step", "verdict"),
    [
        ("Hollow", "settle", "error"),
        ("Hollow", "configure: {retention.ms: 5}", "error"),
        ("Hollow", "restart: crash", "error"),
        ("Choosy", "configure: {retention.ms: 5}", "unsupported"),
        ("Choosy", "restart: crash", "unsupported"),
    ],
)
def test_a_declared_capability_must_be_honoured_in_some_form(log, step, verdict):
    write(a=f"config: {{cleanup.policy: compact}}\nsteps: [append: [a=1], {step}]")
    run(log)
    [result] = written()["results"]
    assert result["verdict"] == verdict
    assert ("the log declares" in result["reason"]) == (verdict == "error")


def test_a_selection_is_recorded_and_is_not_green(capsys):
    assert main(["run", "-k", "*/interview-exercise", "--out", "out"]) == 0
    selection, last = written()["selection"], capsys.readouterr().out.splitlines()[-1]
    assert selection["names"] == ["*/interview-exercise"]
    assert f"1 of {selection['suite']} cases judged" in last
    assert f"{selection['suite'] - 1:,} cases not selected; not green" in last


@pytest.mark.parametrize(
    ("floor", "status"), [("--min-cases=1", 0), ("--min-cases=2", 1), ("--min-guarantees=9", 1)]
)
def test_a_run_below_its_floor_fails(floor, status):
    write(appends="steps: [append: [a=1]]", rolls="steps: [roll]")
    assert run("Bare", floor) == status


def test_a_shard_may_have_only_unsupported_cases():
    write(appends="steps: [append: [a=1]]", rolls="steps: [roll]")
    assert run("Bare", "--shard", "2/2") == 0


def test_many_cases_with_one_bug_are_told_once_by_the_shortest(capsys):
    write(a_long=COMPACTS % "a=1, b=1, c=1, a=2", b_short=COMPACTS % "a=1, a=2")
    assert run("Idle") == 1
    shown = capsys.readouterr().out
    [cause] = written()["causes"]
    assert cause["cases"] == ["b_short", "a_long"]
    assert shown.startswith("fail: a_long: a=1 (offset 0) is still there")
    assert "Bug 1 of 1: superseded-stays (leaves work undone), in 2 cases\n" in shown
    assert "  |   - append: [a=1, a=2]\n  |   - settle\n  superseded-removed, step 2" in shown
    assert f"  causes: {cause['id']}\n" in shown
    assert shown.count("FAIL") == 1


@pytest.mark.parametrize(("kind", "standing"), [("bug", "broken"), ("design", "waived")])
def test_a_listed_cause_is_accepted_in_every_case_and_nothing_else_is(kind, standing):
    write(first=COMPACTS % "a=1, a=2")
    run("Idle", *BASELINE, "--write-baseline")
    baseline = Path("baseline.yaml")
    assert "known:" not in baseline.read_text()
    baseline.write_text(baseline.read_text().replace("kind: bug", f"kind: {kind}"))
    write(second=COMPACTS % "b=1, c=1, b=2", third="steps: [append: [a=1], advance: 8d, settle]")
    assert run("Idle", *BASELINE) == 0
    assert written()["guarantees"]["superseded-removed"] == standing
    assert run("Idler", *BASELINE) == 1
    assert [cause["cases"] for cause in written()["causes"]] == [["third"], ["first", "second"]]


@pytest.mark.parametrize(
    ("log", "status"), [("KeyInClean", 0), ("ValueInClean", 1), ("KeyInRoll", 1)]
)
def test_a_known_error_waives_no_other(log, status):
    write(a="steps: [append: [a=1], roll, clean]")
    run("KeyInClean", *BASELINE, "--write-baseline")
    assert run(log, *BASELINE) == status


def test_a_known_error_as_first_released_waives_none_in_another_call():
    write(a="steps: [append: [a=1], roll, clean]")
    reason = "the target exited with status 1 during `clean`"
    Path("baseline.yaml").write_text(f"known: {{a: {{verdict: error, reason: '{reason}'}}}}")
    assert (run("KeyInClean", *BASELINE), run("KeyInRoll", *BASELINE)) == (0, 1)


def test_an_entry_that_blames_retention_for_a_compaction_bug_is_not_stale():
    write(a="config: {cleanup.policy: compact}\nsteps: [append: [a=1], roll, clean: force]")
    entry = "{verdict: fail, guarantees: [latest-survives, retention-respected], reason: Known.}"
    Path("baseline.yaml").write_text(f"known: {{a: {entry}}}")
    assert run("Greedy", *BASELINE) == 0
    assert written()["guarantees"]["latest-survives"] == "broken"
    assert written()["guarantees"]["retention-respected"] != "broken"
    assert run("Idle", *BASELINE) == 1


def test_a_log_that_offers_no_compaction_is_not_held_to_the_maximum_lag():
    """The first release's baselines cannot have listed max-lag-respected."""
    Path("baseline.yaml").write_text("not-offered: {superseded-removed: It has no cleaner.}")
    command = ["run", "unforced/max-lag-alone", "--target", "py:mine:Idle"]
    assert (main(command), main([*command, *BASELINE])) == (1, 0)


def test_a_cause_whose_case_is_abandoned_is_not_stale_and_keeps_its_entry():
    write(a=COMPACTS % "a=1, a=2")
    run("Idle", *BASELINE, "--write-baseline")
    listed = Path("baseline.yaml").read_text()
    run("KeyInClean", *BASELINE, "--write-baseline")
    assert Path("baseline.yaml").read_text().startswith(listed)
