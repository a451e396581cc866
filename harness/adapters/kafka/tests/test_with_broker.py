"""`with-broker` lends a command a live node, and leaves nothing running."""

import os
import socket
import subprocess
import sys
from pathlib import Path

import pytest

WITH_BROKER = [Path(__file__).parents[1] / "with-broker", "4.4.0"]
CLIENT = """
import sys
from confluent_kafka.admin import AdminClient
client = AdminClient({"bootstrap.servers": sys.argv[1].removeprefix("kafka://")})
print(client.list_topics(timeout=60).brokers[1].port)
sys.exit(3)
"""


def test_the_command_reaches_the_node_which_is_gone_afterwards():
    command = [*WITH_BROKER, sys.executable, "-c", CLIENT, "{broker}"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 3, done.stderr
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", int(done.stdout)))


def test_a_bad_property_is_named_and_the_command_never_runs():
    environment = os.environ | {"BROKER_PROPERTIES": "log.cleaner.backoff.ms=soon"}
    command = [*WITH_BROKER, "echo", "ran"]
    done = subprocess.run(command, capture_output=True, text=True, env=environment)
    assert (done.returncode, done.stdout) == (2, "")
    assert "log.cleaner.backoff.ms" in done.stderr
