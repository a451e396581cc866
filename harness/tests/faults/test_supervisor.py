"""The supervisor sees a call however it names its file, and leaves nothing behind."""

import os
import signal
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

from retcon import bundled
from retcon.faults.supervisor import Supervisor, obstacle

pytestmark = pytest.mark.skipif(bool(obstacle()), reason=obstacle() or "")

TESTS = Path(__file__).parents[1]
RUN = [sys.executable, "-m", "retcon", "run", "--target", "py:logs.files.log:FileLog"]


def calls_of(program, folder, reads=False):
    """Runs the program with `logs` as the watched folder."""
    (watched := folder / "logs").mkdir()
    supervisor, seen = Supervisor(), []

    def note(held):
        seen.append(str(held.call))
        supervisor.release(held)

    command = [sys.executable, "-S", "-c", "import os\n" + textwrap.dedent(program)]
    supervisor.follow(watched, None)
    with supervisor.watching(note, reads=reads), supervisor.starting(command) as started:
        subprocess.run(started[0], pass_fds=[started[1]], cwd=folder, check=True)
    return seen


def test_each_kind_of_change_is_seen(tmp_path):
    program = """
        import mmap
        file = os.open("logs/a", os.O_RDWR | os.O_CREAT)
        os.write(file, b"1"), os.pwrite(file, b"2", 1), os.writev(file, [b"3"])
        os.ftruncate(file, 9), os.posix_fallocate(file, 0, 99), os.fsync(file)
        mmap.mmap(file, 9).flush()
        os.sendfile(os.open("logs/b", os.O_WRONLY | os.O_CREAT), file, 0, 1)
        os.open("logs/b", os.O_WRONLY | os.O_TRUNC), os.open("logs/b", os.O_WRONLY | os.O_CREAT)
        os.link("logs/a", "logs/c"), os.symlink("a", "logs/d"), os.rename("logs/d", "logs/e")
        os.unlink("logs/e"), os.mkdir("logs/f"), os.rmdir("logs/f/"), os.pread(file, 1, 0)
    """
    assert calls_of(program, tmp_path) == [
        *("create a", "write a", "write a", "write a", "truncate a", "allocate a", "sync a"),
        *("sync a", "create b", "copy a to b", "truncate b", "link a to c", "symlink d"),
        *("rename d to e", "unlink e", "mkdir f", "unlink f"),
    ]


def test_a_file_is_found_through_folders_links_threads_and_children(tmp_path):
    program = """
        import threading
        os.symlink("logs", "alias"), os.mkdir("logs-too"), os.mkdir("logs/../outside")
        os.mkdir("alias/a"), os.mkdir("b", dir_fd=os.open("logs", os.O_RDONLY))
        os.mkdir(f"/proc/self/fd/{os.open('logs', os.O_RDONLY)}/c")
        os.chdir("logs/a"), os.mkdir("../d")
        thread = threading.Thread(target=os.mkdir, args=["e"])
        thread.start(), thread.join(), os.system("mkdir f")
    """
    assert calls_of(program, tmp_path) == [f"mkdir {name}" for name in (*"abcd", "a/e", "a/f")]


def test_no_signal_makes_a_call_fail(tmp_path):
    program = """
        import ctypes, signal
        file, write = os.open("other", os.O_WRONLY | os.O_CREAT), ctypes.CDLL(None).write
        signal.signal(signal.SIGALRM, lambda *_: None)
        signal.setitimer(signal.ITIMER_REAL, 1e-4, 1e-4)
        results = {write(file, b"1", 1) for _ in range(5000)}
        signal.setitimer(signal.ITIMER_REAL, 0)
        assert results == {1}
    """
    assert calls_of(program, tmp_path) == []


def test_opens_and_reads_are_seen_when_they_are_asked_for(tmp_path):
    program = 'os.open("logs/a", os.O_CREAT), os.read(os.open("logs/a", os.O_RDONLY), 1)'
    assert calls_of(program, tmp_path, reads=True) == ["create a", "open a", "read a"]


@pytest.mark.parametrize(("ending", "status"), [("exit 3", 3), ("kill -ABRT $$", -signal.SIGABRT)])
def test_it_ends_as_its_command_does(ending, status, tmp_path):
    with Supervisor().starting(["sh", "-c", ending]) as (command, descriptor):
        assert subprocess.run(command, pass_fds=[descriptor], cwd=tmp_path).returncode == status


def test_where_the_kernel_refuses_those_cases_are_unsupported_and_the_rest_run():
    """A process can have only one listener, so a retcon that is itself supervised gets none."""
    selection = ["-k", "crashes/roll", "-k", "active/duplicates-stay"]
    with Supervisor().starting([*RUN, *selection]) as (command, descriptor):
        run = subprocess.run(command, pass_fds=[descriptor], cwd=TESTS, capture_output=True)
    assert b"cannot be held here: seccomp with a listener is not allowed" in run.stdout
    assert b"1 of 2 cases judged" in run.stdout or b"1 pass, 1 unsupported" in run.stdout


def test_ctrl_c_leaves_no_folder_and_no_process(tmp_path):
    """The log interrupts the run itself, while one of its calls is held."""
    (scratch := tmp_path / "scratch").mkdir()
    (tmp_path / "stopping.py").write_text(
        textwrap.dedent("""
            import os, signal
            from logs.files.log import FileLog

            class Stopping(FileLog):
                def roll(self):
                    if self.removing.locked():
                        with open("pids", "w") as out:
                            print(os.getpid(), os.getppid(), file=out)
                        with open(f"/proc/{os.getppid()}/stat") as supervisor:
                            os.kill(int(supervisor.read().split()[3]), signal.SIGINT)
                        signal.pause()
                    super().roll()
        """)
    )
    case = bundled.CASES / "overlaps" / "pass-while-rolling.yaml"
    environment = {**os.environ, "TMPDIR": str(scratch), "PYTHONPATH": str(TESTS)}
    run = subprocess.run(
        [*RUN[:-1], "py:stopping:Stopping", case],
        cwd=tmp_path,
        env=environment,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    assert run.returncode == 130
    assert list(scratch.iterdir()) == []
    for pid in (tmp_path / "pids").read_text().split():
        stat = Path(f"/proc/{pid}/stat")
        assert not stat.exists() or stat.read_text().split()[2] == "Z"
