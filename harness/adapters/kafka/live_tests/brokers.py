"""Starts brokers for these tests, and runs retcon on them."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

KAFKA = Path(__file__).parents[1]
CASES = KAFKA.parents[2] / "cases"
RETCON = [sys.executable, "-m", "retcon"]


@contextmanager
def live_broker(properties, nodes=1):
    """Its address, for as long as the command's input stays open."""
    with subprocess.Popen(
        [KAFKA / "with-broker", "4.4.0", "sh", "-c", "echo {broker}; cat"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        env=os.environ | {"BROKER_PROPERTIES": properties, "BROKER_NODES": str(nodes)},
    ) as lender:
        address = lender.stdout.readline().strip()
        assert address, "the broker did not start"
        yield address


def retcon(*words):
    return subprocess.run([*RETCON, *map(str, words)], capture_output=True, text=True, timeout=600)


def results(folder):
    return json.loads((folder / "results.json").read_text())
