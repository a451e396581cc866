"""The examples and tables in the pages on targets and guarantees are true."""

import json
import re
import subprocess
import sys
from pathlib import Path

from retcon import bundled
from retcon.cli import main
from retcon_props.promises import PROMISES

DOCS = Path(__file__).parents[2] / "docs"


def block(language):
    text = (DOCS / "targets.md").read_text(encoding="utf-8")
    return re.search(f"```{language}\n(.*?)```", text, re.DOTALL)[1]


def test_the_reference_holds_the_conversation_as_shown():
    lines = block("text").splitlines()
    requests = "".join(f"{line[2:]}\n" for line in lines if line[0] == ">")
    command = [sys.executable, "-m", "retcon.targets.host", f"lib:{bundled.REFERENCE}"]
    replies = subprocess.run(command, input=requests, capture_output=True, text=True).stdout
    shown = [json.loads(line[2:]) for line in lines if line[0] == "<"]
    assert list(map(json.loads, replies.splitlines())) == shown


def test_the_python_log_conforms(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mylog.py").write_text(block("python"))
    assert main(["run", "--target", "py:mylog:MyLog", "--out", "out"]) == 0
    standings = json.loads(Path("out/results.json").read_text())["guarantees"]
    assert standings["expired-removed"] == standings["retention-respected"] == "kept"


def test_the_page_lists_every_guarantee():
    text = (DOCS / "guarantees.md").read_text(encoding="utf-8")
    assert re.findall(r"^\| `(\w+-[\w-]+)` \|", text, re.MULTILINE) == list(PROMISES)
