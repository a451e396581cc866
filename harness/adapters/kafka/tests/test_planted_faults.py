"""The fault agent changes what Kafka's code does, and the score names cases that exist."""

import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from retcon.casefile import find, select

KAFKA = Path(__file__).parents[1]
BUILD = KAFKA.parents[2] / "build/kafka"
sys.path.insert(0, str(KAFKA))

from nodes.faults import agent_options  # noqa: E402
from score_faults import FAULTS, RUN  # noqa: E402

AGENT = BUILD / "agent/agent.jar"


def compact_long_keys(options, folder):
    """Plays two keys that share 64 bytes on Kafka's storage code, in a JVM with these options."""
    case = folder / "long-keys.yaml"
    case.write_text(
        "title: Long keys\nguarantees: [latest-survives]\nconfig: {cleanup.policy: compact}\n"
        f"steps: [{{append: [{'k' * 64}a=1, {'k' * 64}b=1]}}, settle]\n"
    )
    adapter = ["java", *options, "-cp", f"{BUILD}/classes:{BUILD}/4.4.0/*", "retcon.kafka.Adapter"]
    command = [
        sys.executable,
        "-m",
        "retcon",
        "run",
        case,
        "--target",
        f"exec:{shlex.join(adapter)}",
    ]
    return subprocess.run(command, capture_output=True, text=True)


def test_a_planted_fault_takes_effect(tmp_path):
    assert compact_long_keys([], tmp_path).returncode == 0
    done = compact_long_keys(agent_options(AGENT, "long-keys-collide"), tmp_path)
    assert done.returncode == 1
    assert "latest-survives/latest-removed" in done.stdout


def test_a_fault_that_changes_nothing_stops_the_start(tmp_path):
    options = [*agent_options(AGENT, "long-keys-collide"), "-Dretcon.fault.in=Cleaner.missing"]
    done = compact_long_keys(options, tmp_path)
    assert done.returncode == 2
    assert "nothing to change in Cleaner.missing" in done.stderr


def test_an_unknown_fault_is_named():
    with pytest.raises(RuntimeError, match="no-such-fault"):
        agent_options(AGENT, "no-such-fault")


def test_each_fault_and_bug_names_bundled_cases():
    suite = find([])
    for command in (fault.commands[0] for fault in FAULTS.values()):
        if command[0] == "run" and command != RUN:
            assert select(suite, [command[-1]], [])
