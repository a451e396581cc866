"""What retcon prints and writes: nothing that CI obeys, no secret, and no stale or half file."""

import errno
import os
import shlex
from pathlib import Path

import pytest

from retcon.cli import main
from retcon.errors import UsageError
from retcon.results.out_folder import replace_file

COMMANDS = "::error file=x::boo\n  ::stop-commands::t\nsay ##[error]boo ##vso[task.complete]"
NOISY = f"""
import sys
from logs.plain import PlainLog

def shout(*_):
    sys.exit({COMMANDS!r})

class Dies(PlainLog):
    name = {COMMANDS!r}
    clean = shout

class NeverStarts(PlainLog):
    __init__ = shout
"""


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[1]))
    Path("noisy.py").write_text(NOISY)
    Path("::a.yaml").write_text("title: '::error::boo'\nabout: '##[error]boo'\nsteps: [clean]")


@pytest.mark.parametrize(
    "command",
    [
        "run --target py:noisy:Dies",
        "run --target py:noisy:NeverStarts",
        "explain --target py:noisy:Dies",
        "fill --target py:noisy:Dies",
        "list",
    ],
)
def test_nobodys_text_acts_as_a_command_to_ci(capsys, command):
    main([*command.split(), "::a.yaml"])
    shown = "".join(capsys.readouterr())
    assert ":a" in shown or "boo" in shown
    assert not [line for line in shown.splitlines() if line.strip().startswith("::")]
    assert "##[" not in shown
    assert "##vso[" not in shown


@pytest.mark.parametrize(
    "line",
    [
        "run -X sasl.username=me sasl.password=hunter2",
        "run ::a.yaml -X sasl.username=me sasl.password=hunter2",
        "run -X sasl.password=correct hunter2",
        "run -X sasl.password= -hunter2",
        "run sasl.password=hunter2",
        "run --sasl.password=hunter2",
        "fuzz --password hunter2",
        "run --client-config sasl.password=hunter2",
        "fuzz -X sasl.password hunter2",
        "explain -X sasl.username=me sasl.password=hunter2",
        "-X sasl.password=hunter2 run",
    ],
)
def test_a_stray_word_that_may_be_a_password_is_not_repeated(capsys, line):
    with pytest.raises(SystemExit, match="2"):
        main(line.split())
    assert "unter2" not in "".join(capsys.readouterr())


def test_the_rerun_line_has_the_runs_flags_and_gives_the_same_verdict(capsys):
    Path("::a.yaml").rename("my case.yaml")
    flags = ["--target", "py:noisy:Dies", "--timeout", "7", "--deadline", "2.5"]
    assert main(["run", ".", *flags, "-X", "sasl.password=hunter2"]) == 1
    [line] = [line for line in capsys.readouterr().out.splitlines() if "rerun:" in line]
    words = shlex.split(line, comments=True)[2:]
    assert words == ["explain", "my case.yaml", *flags]
    assert "hunter2" not in line
    assert main(words) == 1


@pytest.mark.parametrize("mistake", [["--target", "exec:./missing"], ["-k", "nothing"]])
def test_no_old_result_or_badge_outlives_a_run_that_fails(mistake):
    assert main(["run", ".", "--out", "out"]) == 0
    main(["report", "out/results.json", "--out", "out"])
    old = Path("out/results.json").read_text()
    assert list(Path("out").glob("badge*"))
    assert main(["run", ".", "--out", "out", *mistake]) == 2
    assert not [*Path("out").glob("*.json"), *Path("out").glob("badge*")]
    assert Path("out/results.json.previous").read_text() == old
    assert main(["run", ".", "--out", "out"]) == 0
    assert not Path("out/results.json.previous").exists()


def test_a_run_leaves_other_programs_badges_alone():
    Path("badge-coverage.svg").write_text("<svg><title>coverage: 91%</title></svg>")
    assert main(["run", ".", "--out", "."]) == 0
    assert Path("badge-coverage.svg").exists()


@pytest.mark.parametrize("flags", ["--out closed", "--baseline closed/b.yaml --write-baseline"])
def test_a_folder_that_cannot_be_written_is_refused_before_the_run(capsys, monkeypatch, flags):
    Path("closed").mkdir()
    real_open = os.open

    def refusing(path, *arguments, **named):  # permissions would not stop root
        if "closed" in str(path):
            raise OSError(errno.EROFS, "Read-only file system")
        return real_open(path, *arguments, **named)

    monkeypatch.setattr(os, "open", refusing)
    assert main(["run", "::a.yaml", *flags.split()]) == 2
    shown = capsys.readouterr()
    assert (shown.out, "Read-only file system" in shown.err) == ("", True)


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    path = tmp_path / "out" / "file"
    path.parent.mkdir()
    path.write_text("old")

    def half(self, data):
        self.write_text("ne")
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", half)
    with pytest.raises(UsageError, match="No space left"):
        replace_file(path, "new")
    assert {file.name: file.read_text() for file in path.parent.iterdir()} == {"file": "old"}
