"""`--baseline @kafka` accepts Kafka's known bugs, and nothing else."""

from pathlib import Path

import pytest

from retcon.cli import main
from retcon.results.baseline_file import load_baseline

KAFKAS_BUGS = ["-k", "bounded-map/", "-k", "lookup/newest-record", "-k", "tiers/empty-policy"]
AS_KAFKA = ["--target", "ref:kafka"]
FAULTY = ["--target", "py:logs.faulty:DropsTombstonesAtOnce", "-k", "tombstones/stay-then-go"]


@pytest.fixture(autouse=True)
def in_the_checkout(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[1]))
    monkeypatch.chdir(Path(__file__).parents[3])


def test_it_accepts_the_reference_with_kafkas_bugs():
    assert main(["run", *KAFKAS_BUGS, *AS_KAFKA]) == 1
    assert main(["run", *KAFKAS_BUGS, *AS_KAFKA, "--baseline", "@kafka"]) == 0


def test_it_is_not_stale_on_a_log_without_those_bugs(capsys):
    cases = ["cases/bounded-map", "cases/lookup"]
    assert main(["run", *cases, "--baseline", "@kafka"]) == 0
    assert "baseline lists" not in capsys.readouterr().out
    assert main(["run", *cases, "--baseline", "reports/kafka/baseline.yaml"]) == 1


def test_it_accepts_no_other_bug():
    assert main(["run", *FAULTY, "--baseline", "@kafka"]) == 1


def test_it_accepts_a_trim_that_a_kill_undoes_and_none_that_a_clean_restart_does():
    flags = ["--target", "py:logs.faulty:ForgetsARemoteTrim", "--baseline", "@kafka"]
    assert main(["run", "tiers/trim-then-kill", *flags]) == 0
    assert main(["run", "tiers/remote-trim-outlasts-a-restart", *flags]) == 1


def test_a_file_written_beside_it_gets_only_the_logs_own_bugs(tmp_path):
    mine = tmp_path / "mine.yaml"
    both = ["--baseline", str(mine), "--baseline", "@kafka"]
    assert main(["run", *KAFKAS_BUGS, *AS_KAFKA, *both, "--write-baseline"]) == 0
    assert load_baseline(mine).bugs == load_baseline(mine).known == {}
    assert main(["run", *FAULTY, *both, "--write-baseline"]) == 0
    assert main(["run", *FAULTY, *both]) == 0
    assert "lookup" not in mine.read_text()


@pytest.mark.parametrize(
    ("flags", "message"),
    [(["@kafak"], "did you mean `@kafka`"), (["@kafka", "--write-baseline"], "one file to write")],
)
def test_a_wrong_use_is_refused(capsys, flags, message):
    assert main(["run", "-k", "lookup/in-order", "--baseline", *flags]) == 2
    assert message in capsys.readouterr().err


def test_it_accepts_kafkas_bugs_in_a_case_that_it_does_not_list(tmp_path):
    case = tmp_path / "mine.yaml"
    case.write_text(Path("cases/tiers/whole-size-after-a-trim.yaml").read_text())
    assert main(["run", str(case), *AS_KAFKA]) == 1
    both = ["--baseline", "@kafka", "--baseline", str(tmp_path / "baseline.yaml")]
    assert main(["run", str(case), *AS_KAFKA, *both[:2]]) == 0
    assert main(["run", str(case), *AS_KAFKA, *both, "--write-baseline"]) == 0
    assert load_baseline(tmp_path / "baseline.yaml").causes == {}


def test_it_accepts_kafkas_bugs_in_random_histories(capsys):
    assert main(["fuzz", *AS_KAFKA, "--seed", "1", "--examples", "60", "--baseline", "@kafka"]) == 0
    assert "lookup-consistent" in capsys.readouterr().out
