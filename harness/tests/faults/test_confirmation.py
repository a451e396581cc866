"""A crash verdict rests on a test that took place, and a failure on a real kill."""

import os
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from retcon import bundled
from retcon.casefile import load
from retcon.driver.play import play
from retcon.faults.supervisor import obstacle
from retcon.targets import Target

pytestmark = pytest.mark.skipif(bool(obstacle()), reason=obstacle() or "")


@pytest.fixture(autouse=True)
def importable(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[1]))


def verdict(spec, name):
    with closing(Target(spec).start()) as log:
        outcome = play(load(bundled.CASES / f"{name}.yaml"), log)
        return outcome.verdict, outcome.reason, log.needs_real_kills


def test_a_log_that_only_a_copy_fails_gets_real_kills():
    spec = "py:logs.files.durable:LocksByPid"
    assert verdict(spec, "power/flush-after-a-kill") == ("pass", "", True)


def test_a_fault_that_a_real_kill_shows_too_keeps_the_fast_path():
    spec = "py:logs.files.crashing:RefusesTornTail"
    assert verdict(spec, "crashes/append") == ("fail", "", False)


def test_records_that_are_stored_through_a_mapping_are_not_called_tested():
    result, reason, _ = verdict("py:logs.files.lawful:MapsFiles", "crashes/first-append")
    assert result == "unsupported" and "no file call explains it" in reason


def test_a_log_that_a_daemon_starts_is_not_called_tested(tmp_path):
    os.mkfifo(requests := tmp_path / "requests"), os.mkfifo(replies := tmp_path / "replies")
    host = f"{sys.executable} -m retcon.targets.process.host py:logs.files.crashing:CleansInPlace"
    # retcon starts its target twice: the second time under the supervisor.
    serve = f"for n in 1 2; do {host} <{requests} >{replies}; done"
    with subprocess.Popen(["sh", "-c", serve]):
        client = f"exec:sh -c 'cat {replies} & cat >{requests}; wait'"
        result, reason, _ = verdict(client, "crashes/pass-over-one-segment")
    assert result == "unsupported" and "daemon" in reason
