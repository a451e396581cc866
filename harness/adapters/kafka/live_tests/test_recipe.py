"""The CI recipe starts a broker, passes its flags on, reports, and leaves nothing running."""

import os
import shlex
import socket
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest
from brokers import KAFKA, results

RECIPE = KAFKA.parents[2] / "docs/recipes/broker.sh"


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)


@pytest.fixture
def ports():
    with ExitStack() as stack:
        servers = [stack.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(3)]
        return [server.getsockname()[1] for server in servers]


def test_it_judges_the_broker_that_it_starts(monkeypatch, ports):
    clients, brokers, controller = (f"127.0.0.1:{port}" for port in ports)
    monkeypatch.setenv("EXAMPLES", "1")
    monkeypatch.setenv(
        "BROKER_PROPERTIES",
        f"listeners=CLIENTS://{clients},BROKERS://{brokers},CONTROLLER://{controller}\n"
        f"controller.quorum.voters=1@{controller}\n",
    )
    start = shlex.join([str(KAFKA / "with-broker"), "4.4.0", "sleep", "600"])
    flags = ["-k", "retention/oldest-goes-first", "--baseline", "@kafka", "-Xclient.id=ci"]
    assert subprocess.run([RECIPE, clients, start, *flags]).returncode == 0
    assert [each["verdict"] for each in results(Path("retcon-out/suite"))["results"]] == ["pass"]
    assert Path("retcon-out/report/index.html").exists()
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", ports[0]))


def test_a_broker_that_does_not_start_is_quoted(ports):
    command = [RECIPE, f"127.0.0.1:{ports[0]}", "echo no such setting"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stderr.splitlines()[-1]) == (2, "no such setting")
