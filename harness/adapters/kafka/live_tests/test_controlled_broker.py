"""One node under control commands that offer little, fail, or meet a Ctrl-C."""

import subprocess

import pytest
from brokers import CASES, KAFKA, results, retcon
from confluent_kafka.admin import AdminClient

STOPPED, KILLED = (
    CASES / "unforced/after-a-restart.yaml",
    CASES / "smallest/only-record-aborted.yaml",
)
REPLICATED = CASES / "replicas/missed-tombstone.yaml"


@pytest.fixture(scope="module")
def node():
    """Its address, and its control command."""
    command = ["sh", "-c", 'echo "$0"; echo "$1"; cat', "{broker}", "{control}"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([KAFKA / "with-broker", "4.4.0", *command], **pipes) as lender:
        yield lender.stdout.readline().strip(), lender.stdout.readline().strip()


@pytest.fixture
def run(node, tmp_path):
    """Runs cases under a command that has these arms of a `case`, and else does as it is told."""
    address, control = node

    def run_with(arms, *cases):
        script = tmp_path / "control"
        script.write_text(f'#!/bin/sh\ndo_it() {{ {control} "$@"; }}\n')
        with script.open("a") as rest:
            rest.write(f'case $1 in {arms} *) do_it "$@";; esac\n')
        script.chmod(0o755)
        return retcon("run", "--target", address, "--control", script, "--out", tmp_path, *cases)

    yield run_with
    admin = AdminClient({"bootstrap.servers": address.removeprefix("kafka://")})
    assert not [name for name in admin.list_topics(timeout=10).topics if "retcon" in name]


def verdicts(folder):
    return [(each["verdict"], each.get("reason", "")) for each in results(folder)["results"]]


def test_without_the_flag_the_summary_says_what_was_left_out(node):
    done = retcon("run", "--target", node[0], STOPPED, CASES / "keys")
    assert "a log that retcon can restart, but no --control is given" in done.stdout


def test_only_the_cases_that_need_what_is_not_offered_are_unsupported(run, tmp_path):
    assert run("kill) exit 3;;", STOPPED, KILLED, REPLICATED).returncode == 0
    assert sorted(verdicts(tmp_path)) == [
        ("pass", ""),
        ("unsupported", "needs away, replicas (the cluster has one broker)"),
        ("unsupported", "the control command does not offer kill"),
    ]


def test_a_command_that_never_works_ends_the_run_at_once(run):
    done = run("start) echo no such container; exit 1;;", STOPPED)
    assert done.returncode == 2
    assert "no such container" in done.stderr


def test_a_stop_that_fails_after_it_has_acted_is_an_error_and_is_undone(run, tmp_path):
    assert run('stop) do_it "$@"; exit 1;;', STOPPED).returncode == 1
    assert verdicts(tmp_path) == [("error", "the control command exited with status 1 on `stop 1`")]


def test_two_interrupts_while_the_broker_is_down_leave_it_running_and_tidy(run):
    interrupt = "kill -INT $(ps -o ppid= -p $PPID)"  # The guardian's parent is retcon.
    arms = f'kill) do_it "$@"; {interrupt}; sleep 1; {interrupt}; sleep 1;;'
    assert run(arms, KILLED, STOPPED).returncode == 130
