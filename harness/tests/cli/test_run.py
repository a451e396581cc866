"""`retcon run`: exit statuses, results.json, shards and baselines."""

import json
import sys
from pathlib import Path

import pytest

from retcon.cli import main

MINE = """
from logs.plain import PlainLog

class NeverCleans(PlainLog):
    def clean(self, force):
        pass

class Lenient(PlainLog):
    def read(self, offset, committed):
        return super().read(max(offset, self.describe().start), committed)

    def delete_records(self, before):
        config, self.config = self.config, {**self.config, "cleanup.policy": "delete"}
        super().delete_records(min(before, self.describe().end))
        self.config = config

class IgnoresRoll(PlainLog):
    def roll(self):
        pass

    def retain(self):
        pass

class Misspelt(PlainLog):
    capabilities = ("clock", "clean", "retain", "delete_records")

class Bare(PlainLog):
    capabilities = ("clock", "clean", "retain")
"""
CASES = {
    "compacts": "config: {cleanup.policy: compact}\n"
    "steps:\n  - append: [a=1, a=2]\n  - settle\n  - expect: {absent: [0]}",
    "rolls": "steps: [{append: [a=1]}, roll]",
}
FAULTY = ["--target", "py:mine:NeverCleans"]
BASELINE = ["--baseline", "baseline.yaml"]


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[1]))
    Path("mine.py").write_text(MINE)
    Path("cases").mkdir()
    for name, text in CASES.items():
        Path(f"cases/{name}.yaml").write_text(text)


def run(*flags):
    status = main(["run", "cases", "--out", "out", *flags])
    return status, json.loads(Path("out/results.json").read_text())


def test_the_bundled_suite_passes_strictly_on_the_reference_and_tests_all_but_replicas():
    assert main(["run", "--strict", "--out", "out"]) == 0
    written = json.loads(Path("out/results.json").read_text())
    # The reference has no files, threads or replicas.
    others = {r["id"].split("/")[0] for r in written["results"] if r["verdict"] != "pass"}
    assert others == {"crashes", "power", "io-errors", "full-disk", "overlaps", "replicas"}
    assert written["guarantees"].pop("replicas-agree") == "unsupported"
    assert set(written["guarantees"].values()) == {"kept"}


def test_a_failure_says_where_what_and_how_to_see_more(capsys):
    status, written = run(*FAULTY)
    shown = capsys.readouterr().out
    assert status == 1
    assert "FAIL compacts  cases/compacts.yaml:4\n  the shrunk case:" in shown
    assert "\n  superseded-removed, step " in shown
    assert "rerun: retcon explain cases/compacts.yaml --target py:mine:NeverCleans" in shown
    assert written["format"] == 1
    violations = written["results"][0]["violations"]
    assert [(v["guarantee"], v["step"]) for v in violations] == [
        ("superseded-removed", 2),
        ("expect", 3),
    ]
    assert written["guarantees"]["superseded-removed"] == "broken"
    assert written["guarantees"]["size-bounded"] == "untested"


def test_a_difference_fails_only_a_strict_run():
    Path("cases/differs.yaml").write_text("steps: [{append: [a=1]}, {exact: {end: 2}}]")
    assert run()[0] == 0
    assert run("--strict")[0] == 1


def test_a_run_in_which_nothing_is_supported_is_no_pass():
    assert run("--target", "py:mine:Bare")[0] == 0
    assert run("--target", "py:mine:Bare", "-k", "rolls")[0] == 2


def test_a_users_text_stays_text(capsys):
    Path("cases/odd.yaml").write_text('steps: [{append: ["[red]\\e[2J=1"]}, {expect: {state: {}}}]')
    assert run()[0] == 1
    shown = capsys.readouterr().out
    assert "[red]\\x1b[2J=1" in shown
    assert "\x1b" not in shown


def test_shards_share_the_cases_out():
    first, second = (run("--shard", share)[1] for share in ("1/2", "2/2"))
    assert [r["id"] for r in first["results"] + second["results"]] == ["compacts", "rolls"]
    assert first["shard"]["suite"] == second["shard"]["suite"]


def test_jobs_change_nothing_but_the_time():
    alone, together = (run(*FAULTY, "--jobs", jobs)[1]["results"] for jobs in ("1", "3"))
    assert [{**r, "seconds": 0} for r in alone] == [{**r, "seconds": 0} for r in together]


def test_a_written_baseline_accepts_the_same_run_and_shows_its_waivers(capsys):
    assert run(*FAULTY, *BASELINE, "--write-baseline")[0] == 0
    status, written = run(*FAULTY, *BASELINE)
    assert status == 0
    assert written["results"][0]["verdict"] == "fail"
    assert "superseded record stays" in written["results"][0]["waiver"]
    assert (
        "known bug: superseded-stays (1 case, such as compacts, listed in baseline.yaml)"
        in capsys.readouterr().out
    )


def test_an_entry_that_no_longer_fails_fails_the_run(capsys):
    run(*FAULTY, *BASELINE, "--write-baseline")
    assert run(*BASELINE)[0] == 1
    assert "stale: compacts does not show superseded-stays" in capsys.readouterr().out
    run(*BASELINE, "--write-baseline")
    assert run(*BASELINE)[0] == 0


def test_a_known_failure_does_not_hide_a_new_one_in_the_same_case():
    Path("baseline.yaml").write_text(
        "known: {compacts: {verdict: fail, guarantees: [expect], reason: known}}"
    )
    assert run(*FAULTY, *BASELINE)[0] == 1


def test_a_guarantee_that_is_not_offered_takes_its_consequences_with_it():
    Path("baseline.yaml").write_text("not-offered: {superseded-removed: It has no cleaner.}")
    status, written = run(*FAULTY, *BASELINE)
    assert status == 0
    assert written["guarantees"]["superseded-removed"] == "waived"
    Path("cases/wrong.yaml").write_text("steps: [{append: [a=1]}, {expect: {absent: [0]}}]")
    assert run(*FAULTY, *BASELINE)[0] == 1


@pytest.mark.parametrize(
    ("steps", "status"),
    [
        ("delete-records: 1, retain, expect: {from: 0, error: out-of-range}", 0),
        ("{delete-records: 1, error: out-of-range}", 1),
    ],
)
def test_a_missing_refusal_is_waived_only_by_the_guarantee_that_demands_it(steps, status):
    Path("baseline.yaml").write_text("not-offered: {reads-consistent: A read skips ahead.}")
    Path("cases/trims.yaml").write_text(f"steps: [append: [a=1, b=1], {steps}]")
    assert run("--target", "py:mine:Lenient", *BASELINE)[0] == status


@pytest.mark.parametrize(
    ("policy", "step", "verdict"),
    [
        ("compact", "{delete-records: 0, error: policy-violation}", "differs"),
        ("delete", "{delete-records: 0, error: policy-violation}", "fail"),
        ("delete", "{delete-records: 1, error: out-of-range}", "differs"),
        ("delete", "{delete-records: 0, error: out-of-range}", "fail"),
    ],
)
def test_lacking_one_of_kafkas_guards_on_delete_records_is_a_difference(policy, step, verdict):
    Path("cases/a.yaml").write_text(f"config: {{cleanup.policy: {policy}}}\nsteps: [{step}]")
    assert run("--target", "py:mine:Lenient")[1]["results"][0]["verdict"] == verdict


def test_a_roll_that_closes_nothing_does_not_excuse_expired_records():
    Path("cases/a.yaml").write_text("steps: [append: [a=1], advance: 8d, settle]")
    assert run("--target", "py:mine:IgnoresRoll")[1]["guarantees"]["expired-removed"] == "broken"


def test_an_early_tombstone_is_not_blamed_on_retention_that_never_ran():
    Path("cases/a.yaml").write_text(
        "config: {cleanup.policy: [compact, delete]}\n"
        "steps: [append: [a=null], advance: 8d, roll, clean]"
    )
    written = run("--target", "py:logs.faulty:DropsTombstonesAtOnce")[1]
    assert written["guarantees"]["prefix-only"] != "broken"


def test_a_misspelt_capability_and_an_entry_without_a_case_are_noted(capsys):
    Path("baseline.yaml").write_text("known: {renamed: {verdict: error, reason: It hangs.}}")
    assert run("--target", "py:mine:Misspelt", *BASELINE)[0] == 0
    output = capsys.readouterr().out
    assert "unknown capability `delete_records`; did you mean `delete-records`?" in output
    assert "the baseline lists renamed, which this run lacks" in output


def test_a_bundled_case_can_be_named_by_its_id():
    assert main(["run", "classics/interview-exercise"]) == 0


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_file_whose_name_is_not_text_is_refused(capsys):
    Path("cases/caf\udce9.yaml").write_text("steps: [roll]")
    assert main(["run", "cases"]) == 2
    assert "is not UTF-8; rename it" in capsys.readouterr().err


def test_rewriting_a_baseline_keeps_reasons_comments_and_other_cases():
    Path("baseline.yaml").write_text(
        "# Reviewed.\nnot-offered: {size-bounded: No size limit.}\nknown:\n"
        "  compacts: {verdict: fail, guarantees: [expect], reason: 'Ticket: «7»'}\n"
        "  elsewhere: {verdict: error, reason: Crashes.}\n"
    )
    run(*FAULTY, *BASELINE, "--write-baseline")
    text = Path("baseline.yaml").read_text()
    assert all(part in text for part in ("# Reviewed.", "No size", "Ticket: «7»", "Crashes."))
    assert run(*FAULTY, *BASELINE)[0] == 0


@pytest.mark.parametrize(
    "text, cause",
    [
        ("not-offered: {size-bound: x}", "did you mean `size-bounded`?"),
        ("not-offered:\n  size-bounded:", ":2: `size-bounded` needs a reason"),
        ("known: {a: {verdict: failed, reason: x}}", "did you mean `fail`?"),
        ("known: {a: {verdict: error}}", "`a` needs a reason"),
        ("format: 2\nnovel: 1", "upgrade"),
    ],
)
def test_a_bad_baseline_is_refused_and_left_alone(capsys, text, cause):
    Path("baseline.yaml").write_text(text)
    assert main(["run", "cases", *BASELINE, "--write-baseline"]) == 2
    assert cause in capsys.readouterr().err
    assert Path("baseline.yaml").read_text() == text
