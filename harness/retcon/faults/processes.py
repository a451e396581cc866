"""What /proc shows of a target's processes, which share a session."""

import contextlib
import os
from collections.abc import Iterator
from pathlib import Path


def threads(session: int) -> Iterator[tuple[int, bytes]]:
    """Each thread, with the letter of its state."""
    for process in _processes(session):
        with contextlib.suppress(OSError):  # It has ended meanwhile.
            for thread in os.listdir(f"{process}/task"):
                status = Path(f"{process}/task/{thread}/stat").read_bytes()
                yield int(thread), status.rpartition(b") ")[2][:1]


def uses_asynchronous_io(session: int) -> bool:
    """The rings of io_uring and of Linux AIO are mapped into the process."""
    for process in _processes(session):
        with contextlib.suppress(OSError):
            mappings = Path(f"{process}/maps").read_bytes()
            if b"[io_uring]" in mappings or b"[aio]" in mappings:
                return True
    return False


def _processes(session: int) -> Iterator[str]:
    for process in filter(str.isdigit, os.listdir("/proc")):
        with contextlib.suppress(OSError):
            if os.getsid(int(process)) == session:
                yield f"/proc/{process}"
