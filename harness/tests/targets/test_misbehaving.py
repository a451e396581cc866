"""Adapters that misbehave give `error` with the cause, and leave nothing behind."""

import json
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from retcon.cli import main

ADAPTER = Path(__file__).with_name("misbehaving_adapter.py")
CLEANS = "steps: [{append: [a=1, b=1]}, clean]"
APPENDS = "steps: [{append: [a=1]}]"


class Bench:
    def __init__(self, folder):
        self.cases, self.out, self.pids = folder / "cases", folder / "out", folder / "pids"
        self.cases.mkdir()

    def arguments(self, how, when, *cases):
        for number, text in enumerate(cases):
            (self.cases / f"{number}.yaml").write_text(text)
        command = shlex.join([sys.executable, "-S", str(ADAPTER), how, when, str(self.pids)])
        return ["run", str(self.cases), "--target", f"exec:{command}", "--out", str(self.out)]

    def results(self):
        return json.loads((self.out / "results.json").read_text())["results"]

    def started(self):
        return self.pids.read_text().split() if self.pids.exists() else []

    def survivors(self):
        """A killed process takes a moment to go on a busy machine."""
        listing = ["ps", "-o", "stat=", "-p", ",".join(self.started())]
        for _ in range(50):
            states = subprocess.run(listing, capture_output=True, text=True).stdout.split()
            if not (alive := [state for state in states if not state.startswith("Z")]):
                break
            time.sleep(0.1)
        return alive


@pytest.fixture
def bench(tmp_path):
    return Bench(tmp_path)


@pytest.mark.parametrize(
    "how, cause",
    [
        ("die", "exited with status 3 during `clean`"),
        ("abort", "died during `clean`: Abort"),
        ("orphan", "exited with status 3"),
        ("hang", "no reply to `clean` within 2 s"),
        ("flood-and-hang", "no reply to `clean`"),
        ("chatter", "cleaning..."),
        ("[]", "Expected `object`"),
        ('{"error": "oops"}', "error code is none of"),
    ],
)
def test_the_case_is_an_error_and_the_next_gets_a_new_target(bench, how, cause):
    timeout = "2" if "hang" in how else "30"
    assert main([*bench.arguments(how, "clean", CLEANS, APPENDS), "--timeout", timeout]) == 1
    broken, following = bench.results()
    assert broken["verdict"] == "error"
    assert cause in broken["reason"]
    assert "last words" in broken["stderr"]
    assert following["verdict"] == "pass"
    assert bench.survivors() == []


@pytest.mark.parametrize(
    "how, when, cause",
    [
        ('{"offsets": ["0"]}', "append", "Expected `int`, got `str`"),
        ('{"offsets": [true]}', "append", "Expected `int`, got `bool`"),
        ('{"offsets": []}', "append", "0 offsets for 1 records"),
        ('{"records": [{"offset": 0, "key": "!", "value": null}]}', "read", "base64"),
        ("{}", "read", "missing required field `records`"),
        ("same-page", "read", "repeats the page"),
        ("endless", "read", "never ends"),
    ],
)
def test_a_malformed_reply_is_an_error(bench, how, when, cause):
    assert main(bench.arguments(how, when, APPENDS)) == 1
    assert bench.results()[0]["verdict"] == "error"
    assert cause in bench.results()[0]["reason"]


def test_a_well_formed_but_wrong_read_is_a_violation(bench):
    assert main(bench.arguments("one-early", "read", APPENDS)) == 1
    assert bench.results()[0]["verdict"] == "fail"
    assert {v["guarantee"] for v in bench.results()[0]["violations"]} == {"reads-consistent"}


def test_a_flood_of_standard_error_alone_does_no_harm(bench):
    assert main(bench.arguments("flood", "clean", CLEANS)) == 0


@pytest.mark.parametrize("how", ["die", "chatter", '{"error": "internal"}'])
def test_a_target_that_fails_its_greeting_cannot_be_started(bench, capsys, how):
    assert main(bench.arguments(how, "hello", APPENDS)) == 2
    assert capsys.readouterr().err.count("cannot start") == 1
    assert bench.survivors() == []


def test_a_target_that_is_down_is_diagnosed_once(bench, capsys):
    assert main(bench.arguments("die", "open", *[APPENDS] * 9)) == 1
    shown = capsys.readouterr().out
    assert shown.count("error: ") == shown.count("ERROR ") == 1
    assert "6 cases left: the target is down" in shown
    assert len(bench.results()) == 3


@pytest.mark.parametrize(
    "jobs, stop, times", [(1, signal.SIGINT, 3), (2, signal.SIGINT, 3), (1, signal.SIGTERM, 1)]
)
def test_an_interrupted_run_keeps_its_results_and_ends_its_processes(bench, jobs, stop, times):
    waits = "steps: [advance: 1s]"  # A case that may take long is started first.
    arguments = bench.arguments("hang", "clean", waits, CLEANS, CLEANS)
    run = subprocess.Popen(
        [sys.executable, "-m", "retcon", *arguments, "--jobs", str(jobs)],
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    while len(bench.started()) < 2 * jobs and run.poll() is None:
        time.sleep(0.02)
    time.sleep(1.5)  # The case that has ended may still be on its way to the results.
    for _ in range(times):
        run.send_signal(stop)
        time.sleep(0.02)
    assert run.communicate()[1] == "retcon: interrupted\n"
    assert run.returncode == 130
    assert [result["id"] for result in bench.results()] == ["0"]
    assert bench.survivors() == []


def test_an_exception_in_a_python_log_is_an_error_with_its_traceback(bench, monkeypatch):
    monkeypatch.chdir(bench.cases)
    monkeypatch.setenv("PYTHONPATH", str(ADAPTER.parents[1]))
    Path("0.yaml").write_text(CLEANS)
    Path("mine.py").write_text(
        "from logs.plain import PlainLog\n"
        "class Mine(PlainLog):\n"
        "    def clean(self, force):\n"
        "        print('printing is harmless')\n"
        "        raise KeyError('no such segment')\n"
    )
    assert main(["run", ".", "--target", "py:mine:Mine", "--out", str(bench.out)]) == 1
    assert bench.results()[0]["verdict"] == "error"
    assert "KeyError: 'no such segment'" in bench.results()[0]["stderr"]


@pytest.mark.parametrize(
    "spec, cause",
    [
        ("exec:./no-such-log", "No such file"),
        ("exec:'unclosed", "cannot split"),
        ("exec:", "unknown target"),
        ("reference", "unknown target"),
        ("py:no_such_module:Log", "No module named 'no_such_module'"),
        ("py:json", "py:MODULE:CLASS"),
        ("py:json:JSONDecoder", "not a subclass of retcon.Log"),
    ],
)
def test_a_wrong_target_is_status_2(capsys, spec, cause):
    assert main(["run", "-k", "classics", "--target", spec]) == 2
    assert cause in capsys.readouterr().err


def test_a_password_in_a_mistyped_address_is_not_repeated(capsys):
    assert main(["run", "--target", "kafka+ssl://me:hunter2@127.0.0.1:1"]) == 2
    assert "hunter2" not in capsys.readouterr().err
