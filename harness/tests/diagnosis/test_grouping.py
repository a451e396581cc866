"""One fault is one bug whatever rules it breaks, and a baseline accepts that bug and no other."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from logs.diagnosed import diagnosed, played
from logs.faulty import FAULTY
from retcon.casefile.case import read_case
from retcon.casefile.yaml import parse
from retcon.cli import main
from retcon.results.baseline import Baseline, KnownCase
from retcon.results.baseline_file import load_baseline
from retcon.results.baseline_writing import save_baseline
from retcon.results.schema import ListedCause
from retcon.terminal.recorder import Recorder
from retcon_props.strategies.shrinking import shrink

COMPACT = "cleanup.policy: compact"
BRIEF = f"{COMPACT}, delete.retention.ms: 1h"
LONG = "x" * 40
TEXTS = {
    "nul": (COMPACT, r'append: ["a\0b=1", c=1, "a\0c=2"], restart, settle'),
    "long": (COMPACT, f"append: [{LONG}a=1, c=1, {LONG}b=2], settle"),
    "old": (f"{COMPACT}, retention.ms: 1h", "append: [a=1, b=1], advance: 2h, settle"),
    "lag": (
        f"{COMPACT}, retention.ms: 1h, min.compaction.lag.ms: 1d",
        "append: [a=1, a=2], advance: 2h, settle",
    ),
    "deleted": (f"{COMPACT}, retention.ms: 1h", "append: [a=1, a=null], advance: 2h, settle"),
    "large": (f"{COMPACT}, retention.bytes: 0", "append: [a=1, b=1], settle"),
    "edge": (BRIEF, "append: [a=1, a=null], settle, advance: 3599999ms, settle"),
    "fresh": (BRIEF, "append: [a=1, a=null], settle, settle"),
}


def case_of(text, name=""):
    return read_case(parse(text.encode()), name)


CASES = {n: case_of(f"config: {{{c}}}\nsteps: [{s}]", n) for n, (c, s) in TEXTS.items()}
SUITE = list(CASES.values())
NUL, PREFIX = FAULTY["EndsKeysAtNul"], FAULTY["ComparesKeyPrefixes"]
IGNORES_POLICY = FAULTY["ExpiresCompactOnlyLog"]
EARLY, AT_ONCE = FAULTY["TombstoneGoesEarly"], FAULTY["DropsTombstonesAtOnce"]


class CutsKeysBothWays(NUL):
    def identity(self, key):
        return super().identity(key)[:32]


def test_retention_that_ignores_the_policy_is_one_bug_under_all_its_causes():
    [bug] = diagnosed(IGNORES_POLICY, SUITE).new_bugs
    assert sorted(bug.cases) == ["deleted", "lag", "large", "old"]
    assert {cause.split("/")[1] for cause in bug.causes} >= {"policy-ignored", "lag-ignored"}
    assert bug.needs == "Only with compaction on, and a policy without `delete`."


def test_two_bugs_of_one_cause_each_get_a_shrunk_case_that_fails_by_that_bug_alone():
    bugs = {bug.cases[0]: bug for bug in diagnosed(CutsKeysBothWays, SUITE).new_bugs}
    assert bugs["nul"].causes == bugs["long"].causes
    assert bugs["nul"].needs == "Only with compaction on, and a zero byte in a key."
    for name, verdicts in {"nul": ["fail", "pass"], "long": ["pass", "fail"]}.items():
        case = case_of(bugs[name].example.yaml)
        assert (bugs[name].shrunk, bugs[name].passes_reference, len(case.steps)) == (True, True, 2)
        assert [played(log, case).verdict for log in (NUL, PREFIX)] == verdicts


def test_with_no_time_a_bug_is_told_unshrunk_and_its_baseline_still_holds():
    found = diagnosed(IGNORES_POLICY, SUITE, seconds=0)
    assert found.new_bugs
    assert not any(bug.shrunk or bug.needs for bug in found.new_bugs)
    assert diagnosed(IGNORES_POLICY, SUITE, found.baseline, seconds=0).passed


def test_an_interrupted_run_still_groups_its_failures(tmp_path, monkeypatch):
    def add_and_stop(*arguments):
        add(*arguments)
        raise KeyboardInterrupt

    add = Recorder.add
    monkeypatch.setattr(Recorder, "add", add_and_stop)
    monkeypatch.chdir(Path(__file__).parents[1])
    target = "py:logs.faulty:EndsKeysAtNul"
    assert main(["run", "keys/zero-bytes", "--target", target, "--out", str(tmp_path)]) == 130
    [bug] = json.loads((tmp_path / "results.json").read_text())["bugs"]
    assert bug["name"] == "latest-removed"


def test_a_case_that_the_reference_fails_too_is_not_shrunk_into_a_bug_report():
    wrong = case_of("steps: [append: [a=1, b=1], roll, expect: {absent: [0]}]", "wrong")
    [bug] = diagnosed(NUL, [wrong]).new_bugs
    assert (bug.shrunk, bug.passes_reference) == (False, False)
    assert "the case itself may be wrong" in bug.needs


@pytest.mark.parametrize(("listed", "worse"), [(NUL, CutsKeysBothWays), (EARLY, AT_ONCE)])
def test_a_baseline_accepts_its_bug_and_no_other_of_the_same_cause(listed, worse):
    baseline = diagnosed(listed, SUITE).baseline
    assert diagnosed(listed, SUITE, baseline).passed
    found = diagnosed(worse, SUITE, baseline)
    assert not found.passed
    assert len(found.new_bugs) == 1


class IgnoresCase(NUL):
    def identity(self, key):
        return key.lower()


class IgnoresCaseAndSpaces(NUL):
    def identity(self, key):
        return key.lower().strip()


def test_a_saved_baseline_accepts_no_other_bug_of_the_same_cause_and_needs(tmp_path):
    text = f"config: {{{{{COMPACT}}}}}\nsteps: [append: [key=1, {{}}], settle]"
    cases = [case_of(text.format("Key=2"), "case"), case_of(text.format('"key =2"'), "a, b")]
    save_baseline(diagnosed(IgnoresCase, cases).baseline, tmp_path / "baseline.yaml")
    baseline = load_baseline(tmp_path / "baseline.yaml")
    assert [bug.not_in for bug in baseline.bugs.values()] == [("a, b",)]
    assert diagnosed(IgnoresCase, cases, baseline).passed
    found = diagnosed(IgnoresCaseAndSpaces, cases, baseline)
    assert (found.passed, [bug.cases for bug in found.new_bugs]) == (False, [["a, b"]])
    assert diagnosed(IgnoresCaseAndSpaces, cases, found.baseline).passed


@pytest.mark.parametrize("kept", [1, 64])
def test_headers_and_odd_durations_are_shrunk(kept):
    headers = ", ".join(f"h={number}" for number in range(70))
    steps = f"steps: [append: [{{key: a, value: 1, headers: [{headers}]}}]]"

    def fails(case):
        entries = [entry for step in case.steps for entry in step.entries]
        return case.config and any(entry.headers[kept:] for entry in entries)

    case = case_of(f"config: {{min.compaction.lag.ms: 4294968}}\n{steps}")
    case = shrink(case, None, fails, lambda: True)
    assert len(case.steps[0].entries[0].headers) == kept + 1
    assert case.config == {"min.compaction.lag.ms": "3600000"}


def test_a_baseline_accepts_its_bug_in_cases_that_it_never_met_and_plays_nothing_for_that():
    baseline = diagnosed(NUL, SUITE).baseline
    other = case_of(f'config: {{{BRIEF}}}\nsteps: [batch: ["\\0x=1", "\\0y=2"], settle]', "other")
    found = diagnosed(NUL, [*SUITE, other], baseline, seconds=0)
    assert found.passed
    assert [sorted(bug.cases) for bug in found.run.bugs] == [["nul", "other"]]


def test_a_listed_cause_whose_case_passes_is_stale_and_accepts_nothing():
    [cause] = diagnosed(NUL, SUITE).new_bugs[0].causes
    baseline = Baseline(causes={cause: ListedCause("bug", "Keys end at a zero byte.", "nul")})
    assert diagnosed(NUL, SUITE, baseline).passed
    found = diagnosed(PREFIX, SUITE, baseline)
    assert [bug.cases for bug in found.new_bugs] == [["long"]]
    assert not found.baseline.causes


@pytest.mark.parametrize(("path", "passes"), [("", True), ("mine.yaml", False)])
@pytest.mark.parametrize("by_case", [False, True])
def test_an_older_entry_accepts_its_bug_in_newer_bundled_cases_only(path, passes, by_case):
    [cause] = diagnosed(IGNORES_POLICY, [CASES["old"]]).new_bugs[0].causes
    baseline = Baseline(causes={cause: ListedCause("bug", "Known.", "old")})
    if by_case:
        entry = KnownCase("fail", frozenset(["retention-respected", "latest-survives"]), "Known.")
        baseline = Baseline(known={"old": entry})
    grown = [CASES["old"], replace(CASES["lag"], path=path)]
    assert diagnosed(IGNORES_POLICY, grown, baseline).passed == passes
