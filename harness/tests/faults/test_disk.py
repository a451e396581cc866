"""What real system calls leave on the model of the disk, after a kill or a loss of power."""

import subprocess
import sys
import textwrap

import pytest

from retcon.faults.disk import Disk
from retcon.faults.images import Image
from retcon.faults.losses import losses
from retcon.faults.recording import Recording
from retcon.faults.supervisor import Supervisor, obstacle
from retcon.faults.tracker import Tracker

pytestmark = pytest.mark.skipif(bool(obstacle()), reason=obstacle() or "")

PREAMBLE = """
import mmap, os
def new(name, flags=0): return os.open(name, os.O_RDWR | os.O_CREAT | flags)
def sync_folder(): os.fsync(os.open(".", os.O_RDONLY))
"""


def record(program, folder):
    supervisor, recording = Supervisor(), Recording()
    tracker = Tracker(Disk.holding(Image.of(folder)))

    def on_call(held):
        recording.disks.append(tracker.look(held))
        recording.held.append(held)
        supervisor.release(held)

    command = [sys.executable, "-S", "-c", PREAMBLE + textwrap.dedent(program)]
    supervisor.follow(folder, tracker.note)
    with supervisor.watching(on_call), supervisor.starting(command) as (line, descriptor):
        subprocess.run(line, pass_fds=[descriptor], cwd=folder, check=True)
    recording.disks.append(tracker.look())
    return recording


def contents(image):
    return {f.name: f.content.part(0, f.content.size) for f in image.files if f.is_regular}


@pytest.mark.parametrize(
    ("program", "states"),
    [
        ('os.write(new("a"), b"1")', [{}, {"a": b""}, {"a": b"\0"}, {"a": b"1"}]),
        ('a = new("a"); os.write(a, b"1"); os.fdatasync(a)', [{"a": b"1"}]),
        ('os.write(new("a", os.O_DSYNC), b"1")', [{"a": b"1"}]),
        ('os.write(new("a"), b"1"); os.sync()', [{"a": b"1"}]),
        ('os.write(new("a"), b"1"); sync_folder()', [{"a": b""}, {"a": b"\0"}, {"a": b"1"}]),
        ('new("a"); new("b")', [{}, {"a": b""}, {"a": b"", "b": b""}]),
        (
            'new("a"); b = new("b"); new("c"); os.fsync(b)',
            [*(dict.fromkeys(n, b"") for n in ("ab", "abc"))],
        ),
        (
            'a = new("a", os.O_SYNC); os.write(a, b"1"); os.rename("a", "b")',
            [{"a": b"1"}, {"b": b"1"}],
        ),
        (
            'a = new("a"); os.write(a, b"1"); os.fsync(a); os.pwrite(a, b"2", 0)',
            [{"a": b"1"}, {"a": b"2"}],
        ),
        (
            'a = new("a"); os.write(a, b"1"); os.fsync(a); os.ftruncate(a, 0); os.fsync(new("b"))',
            [{"a": b"", "b": b""}],
        ),
    ],
)
def test_the_states_that_a_loss_of_power_can_leave(program, states, tmp_path):
    found = [contents(loss.image) for loss in losses(record(program, tmp_path).disks[-1])]
    assert sorted(map(str, found)) == sorted(map(str, states))


def test_msync_covers_only_its_pages(tmp_path):
    program = """
        a = new("a"); os.ftruncate(a, 8192); memory = mmap.mmap(a, 8192)
        memory[0] = memory[4096] = 1; memory.flush(4096, 1)
    """
    found = losses(record(program, tmp_path).disks[-1])
    assert [contents(loss.image)["a"][::4096] for loss in found] == [b"\0\1", b"\1\1"]


def test_a_loss_says_what_was_never_synced(tmp_path):
    program = 'a = new("a"); os.write(a, b"1"); os.fsync(a); os.write(a, 9000 * b"2"); new("b")'
    words = [loss.words for loss in losses(record(program, tmp_path).disks[-1])]
    assert words[0] == (
        "the creation of b was never synced; the last 9000 bytes of a were never synced"
    )
    assert "bytes 4096 to 8191 of a were never synced, and read as zeros" in words


@pytest.mark.parametrize(
    ("held", "offset", "size", "tears"),
    [
        (0, 0, 8, []),
        (0, 0, 5000, [4096]),
        (71, 71, 9, [1, 4, 8]),
        (32, 32, 16, []),
        (24, 24, 24, [8, 16]),
        (5000, 100, 200, []),
        (5000, 4000, 200, [96]),
    ],
    ids=["header", "two pages", "record", "slot", "aligned", "overwrite", "across pages"],
)
def test_a_kill_tears_a_write_only_where_a_page_could_end(held, offset, size, tears, tmp_path):
    (tmp_path / "a").write_bytes(held * b"o")
    recording = record(f'os.pwrite(new("a"), {size} * b"n", {offset})', tmp_path)
    points = [point for point in recording.kills() if point.torn]
    assert [point.torn for point in points] == tears
    for point in points:
        left = contents(recording.after_kill(point).image)["a"]
        assert left == (offset * b"o" + point.torn * b"n").ljust(held, b"o")
