"""`retcon fuzz`: alone on a faulty log, and comparing two."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from retcon.casefile import load
from retcon.cli import main
from retcon_props.steps import Case, Configure

MINE = """
import os
import signal

from logs.faulty import DropsTombstonesAtOnce
from logs.plain import PlainLog
from retcon import Refused

class Hasty(DropsTombstonesAtOnce):
    pass

class TwoFaults(DropsTombstonesAtOnce):
    def append(self, records, txn):
        return super().append([record._replace(headers=()) for record in records], txn)

class DiesOnRestart(PlainLog):
    def restart(self, crash):
        os._exit(3)

class NoLag(PlainLog):
    def open(self, config, now):
        self.configure(config, super().open, now)

    def configure(self, config, act=None, *more):
        if "min.compaction.lag.ms" in config:
            raise Refused("unsupported", "no lag")
        (act or super().configure)(config, *more)

class TakesAnySetting(PlainLog):
    def validated(self, changes):
        return {**self.config, **changes}

class TiresOfOpening(PlainLog):
    written = 0

    def open(self, config, now):
        if self.written > 30:
            raise Refused("unsupported", "no more")
        super().open(config, now)

    def write(self, rows):
        self.written += 1
        super().write(rows)

class StopsTheRun(PlainLog):
    def open(self, config, now):
        os.kill(os.getppid(), signal.SIGTERM)
        super().open(config, now)

class Background(PlainLog):
    capabilities = ("roll",)
"""


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[1]))
    Path("mine.py").write_text(MINE)


def fuzz(log, *flags, out="out", examples=20):
    target = f"py:mine:{log}" if log != "ref" else log
    length = ["--examples", str(examples), "--seed", "1"]
    status = main(["fuzz", "--target", target, *length, "--out", out, *flags])
    return status, sorted(Path(out).glob("*.yaml"))


def test_the_reference_keeps_every_guarantee_on_random_histories():
    assert fuzz("ref", examples=300) == (0, [])
    written = json.loads(Path("out/results.json").read_text())
    assert written["guarantees"].pop("replicas-agree") == "untested"  # It has no replicas.
    assert set(written["guarantees"].values()) == {"kept"}
    assert sorted(path.name for path in Path().iterdir()) == ["mine.py", "out"]


def test_a_failure_becomes_a_short_case_that_fails_there_and_passes_on_the_reference():
    assert fuzz("Hasty")[0] == 1
    found = Path("out/tombstone-visible-1.yaml")
    assert len(load(found).steps) <= 4
    assert main(["run", str(found), "--target", "py:mine:Hasty"]) == 1
    assert main(["run", str(found), "--strict"]) == 0
    assert main(["report", "out/results.json", "--out", "report"]) == 0


def test_a_seed_reproduces_a_run_that_goes_on_past_its_first_failure():
    first, second = (fuzz("TwoFaults", out=out)[1] for out in ("first", "second"))
    assert {"records-intact-1", "tombstone-visible-1"} <= {path.stem for path in first}
    assert [path.read_text() for path in first] == [path.read_text() for path in second]


def test_a_baseline_that_a_run_wrote_serves_fuzzing_and_hides_no_other_bug():
    flags = ["--baseline", "baseline.yaml"]
    main(["run", "-k", "tombstones/stay", "--target", "py:mine:Hasty", *flags, "--write-baseline"])
    assert fuzz("TwoFaults", *flags) == (1, [Path("out/records-intact-1.yaml")])
    bugs = {bug["status"]: bug for bug in written()["bugs"]}
    assert (len(written()["bugs"]), bugs["new"]["needs"]) == (2, "Only with headers.")
    assert Path("out/bugs", bugs["new"]["name"], "case.yaml").exists()


def test_a_crash_is_shrunk_like_any_other_failure():
    status, (found,) = fuzz("DiesOnRestart", examples=5)
    assert status == 1
    assert "steps:\n  - restart\n# From history" in found.read_text()


def test_settings_that_the_log_lacks_are_left_out(capsys):
    assert fuzz("NoLag") == (0, [])
    assert "skipped" not in capsys.readouterr().out


def test_a_guarantee_that_is_not_offered_is_not_hunted():
    Path("baseline.yaml").write_text("not-offered: {tombstone-visible: It drops them.}")
    found = fuzz("TwoFaults", "--baseline", "baseline.yaml")[1]
    assert "records-intact-1" in {path.stem for path in found}
    assert "tombstone-visible-1" not in {path.stem for path in found}


def test_a_difference_is_saved_with_what_the_other_log_showed():
    status, (found, *_) = fuzz("Hasty", "--against", "py:logs.plain:PlainLog")
    assert status == 1
    assert main(["run", str(found), "--strict", "--target", "py:mine:Hasty"]) == 1
    assert main(["run", str(found), "--strict", "--target", "py:logs.plain:PlainLog"]) == 0


def test_a_log_does_not_differ_from_itself():
    assert fuzz("ref", "--against", "ref") == (0, [])


def test_a_log_that_acts_in_its_own_time_cannot_be_compared(capsys):
    assert fuzz("Background", "--against", "ref") == (2, [])
    assert "Fuzz it alone" in capsys.readouterr().err


def written():
    return json.loads(Path("out/results.json").read_text())


def test_a_cause_in_the_baseline_is_left_out_but_still_reads_as_a_bug():
    fuzz("Hasty")
    listed = {cause["id"]: {"kind": "bug", "reason": "Known."} for cause in written()["causes"]}
    Path("baseline.yaml").write_text(json.dumps({"causes": listed}))
    assert fuzz("Hasty", "--baseline", "baseline.yaml", out="again") == (0, [])
    again = json.loads(Path("again/results.json").read_text())
    assert {cause["status"] for cause in again["causes"]} == {"known"}
    assert again["guarantees"]["tombstone-visible"] != "kept"
    assert fuzz("TwoFaults", "--baseline", "baseline.yaml", out="other")[0] == 1


def test_a_run_that_stops_early_fails(capsys):
    assert fuzz("TiresOfOpening", examples=1000) == (1, [])
    assert "stopped early" in capsys.readouterr().out.splitlines()[-1]
    assert not written()["complete"]


def test_a_run_that_is_ended_while_it_probes_writes_its_results():
    command = ["fuzz", "--target", "py:mine:StopsTheRun", "--out", "out"]
    assert subprocess.run([sys.executable, "-m", "retcon", *command]).returncode == 130
    assert not written()["complete"]


@pytest.mark.parametrize("changes", [{"segment.bytes": "0"}, {"min.compaction.lag.ms": "9"}])
def test_a_difference_over_invalid_settings_is_saved_as_a_valid_case(monkeypatch, changes):
    history = Case(config={"max.compaction.lag.ms": "5"}, steps=(Configure(changes),))
    monkeypatch.setattr("retcon.fuzz.sources.random_history", lambda *_, seed: history)
    status, (found,) = fuzz("ref", "--against", "py:mine:TakesAnySetting")
    assert status == 1
    assert main(["run", str(found), "--strict"]) == 0
    assert main(["run", str(found), "--strict", "--target", "py:mine:TakesAnySetting"]) == 1


def test_short_histories_are_enumerated_and_a_failure_is_saved(capsys):
    target = "py:logs.faulty:NotesEndFromSecondRecord"
    assert main(["fuzz", "--target", target, "--enumerate", "3", "--out", "out"]) == 1
    steps = load(Path("out/offsets-preserved-short.yaml")).steps
    assert [type(step).__name__ for step in steps] == ["Append", "Advance", "Retain", "Restart"]
    assert "all of up to 3 moves" in capsys.readouterr().out
    assert written()["fuzz"]["moves"] == 3


def test_an_enumeration_that_runs_out_of_histories_says_how_far_it_came(capsys):
    assert main(["fuzz", "--enumerate", "9", "--examples", "30"]) == 0
    assert "all of up to 1 move)" in capsys.readouterr().out


def test_a_corpus_is_played_again_and_grows():
    assert fuzz("ref", "--corpus", "corpus") == (0, [])
    first, pairs = set(Path("corpus").iterdir()), written()["coverage"]["pairs"]
    assert fuzz("ref", "--corpus", "corpus", "--seed", "2") == (0, [])
    assert written()["fuzz"]["histories"] == len(first) + 20
    assert first < set(Path("corpus").iterdir())
    assert pairs < written()["coverage"]["pairs"]


def test_a_seed_gives_the_same_histories_with_any_number_of_jobs():
    for jobs in "12":
        assert fuzz("ref", "--jobs", jobs, "--corpus", jobs, examples=90) == (0, [])
    alone, shared = (sorted(path.name for path in Path(jobs).iterdir()) for jobs in "12")
    assert alone == shared != []


def test_a_worker_reports_a_failure_and_examples_end_a_run_before_its_time():
    status, (found, *_) = fuzz("Hasty", "--jobs", "2", "--time", "600")
    assert (status, written()["fuzz"]["histories"]) == (1, 20)
    assert len(load(found).steps) <= 4


def test_a_failure_after_the_time_has_run_out_is_shrunk():
    Path("corpus").mkdir()
    Path("corpus/long.yaml").write_text(json.dumps({"steps": [*["roll"] * 30, "restart"]}))
    status, (found,) = fuzz("DiesOnRestart", "--corpus", "corpus", "--time", "0.001")
    assert status == 1
    assert len(load(found).steps) == 1
