"""The tutorial, followed from top to bottom, does what it says."""

import os
import re
import subprocess
import sys
from pathlib import Path

TUTORIAL = Path(__file__).parents[2] / "docs/tutorial.md"
FILES = {"python": "keylog.py", "yaml": "baseline.yaml"}


def test_each_command_ends_as_told_and_prints_what_is_shown(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    printed = ""
    for language, block in re.findall(
        r"```(\w+)\n(.*?)```", TUTORIAL.read_text("utf-8"), re.DOTALL
    ):
        if language in FILES:
            Path(FILES[language]).write_text(block)
        elif language == "text":
            assert set(block.splitlines()) <= set(printed.splitlines()), printed
        else:
            for command in block.splitlines():
                done = subprocess.run(command, shell=True, capture_output=True, text=True)
                printed = done.stdout + done.stderr
                assert done.returncode == int(command.endswith("# exits with 1")), printed
    assert Path("report/index.html").exists()
