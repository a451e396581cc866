"""Our end of the supervisor (harness/supervisor/main.c), which holds a process's file calls."""

import contextlib
import os
import select
import socket
import subprocess
import threading
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from retcon import bundled
from retcon.faults.images import File, Image
from retcon_props.wording import printable

LONGEST_MESSAGE = 2**14
ID_BYTES = 80
"""The size of the kernel's struct seccomp_notif, by which the supervisor knows a call."""


class Call(NamedTuple):
    """A file call, with its paths relative to the log's folder."""

    verb: str
    paths: tuple[str, ...]

    @property
    def changes(self) -> bool:
        return self.verb not in ("open", "read", "list", "map", "close")

    def __str__(self) -> str:
        files = " to ".join("the folder" if path == "." else path for path in self.paths)
        return printable(f"{self.verb} {files or 'the file system'}")


class HeldCall(NamedTuple):
    """The fields after `thread` are those of a file_call (harness/supervisor/calls.h)."""

    call: Call
    id: bytes
    thread: int
    inode: int
    offset: int
    length: int
    syncs: int
    needs_space: int

    def file_in(self, image: Image) -> File | None:
        """What the call changes. On overlayfs, a mapping shows another inode than its file."""
        by_inode = (file for file in image.files if file.inode == self.inode)
        by_name = (file for file in image.files if file.name in self.call.paths[-1:])
        return next(by_inode, None) or next(by_name, None)


@cache
def obstacle() -> str | None:
    """Why file calls cannot be held on this system, if they cannot."""
    if not bundled.SUPERVISOR.is_file():
        return "the supervisor is not built; it needs Linux 5.5 or later, on x86-64 or ARM64"
    try:
        trial = subprocess.run([bundled.SUPERVISOR], capture_output=True, text=True, check=False)
    except OSError as error:
        return f"the supervisor cannot be started: {error.strerror}"
    if trial.returncode == 0:
        return None
    return trial.stderr.strip() or f"the supervisor ended with status {trial.returncode}"


class Supervisor:
    def __init__(self) -> None:
        self._socket, self._theirs = socket.socketpair(socket.AF_UNIX, socket.SOCK_SEQPACKET)
        self._unread = select.poll()
        self._unread.register(self._socket, select.POLLIN)
        self._lock = threading.RLock()
        self._folder = Path()
        self._on_call: Callable[[HeldCall], None] = self.release
        self._on_release: Callable[[HeldCall], None] | None = None
        self._calls_taken = 0
        threading.Thread(target=self._listen, daemon=True).start()

    @contextlib.contextmanager
    def starting(self, command: Sequence[str]) -> Iterator[tuple[list[str], int]]:
        """The command to start in place of this one, and a descriptor that it must inherit."""
        with self._theirs:
            descriptor = self._theirs.fileno()
            yield [str(bundled.SUPERVISOR), str(descriptor), *command], descriptor

    def follow(self, folder: Path, on_release: Callable[[HeldCall], None] | None) -> None:
        """From now on, `on_release` is shown each change to the folder just before it is made."""
        with self._lock:
            self._folder, self._on_release = folder, on_release
        self._send(b"c" + bytes(folder) if on_release else b"n")

    @contextlib.contextmanager
    def watching(
        self, on_call: Callable[[HeldCall], None], *, reads: bool = False
    ) -> Iterator[None]:
        """Hold each call under the followed folder until it is released.

        `on_call` is given one call at a time, on another thread.
        """
        with self._lock:
            self._on_call = on_call
        self._send((b"a" if reads else b"c") + bytes(self._folder))
        try:
            yield
        finally:
            self.follow(self._folder, self._on_release)
            with self._lock:
                self._on_call = self.release

    def between_calls(self) -> contextlib.AbstractContextManager[object]:
        """A context in which `on_call` does not run, so that all new calls stay held."""
        return self._lock

    def calls_so_far(self) -> int | None:
        """How many calls `on_call` has dealt with, or None while another waits for it."""
        with self._lock:
            return None if self._unread.poll(0) else self._calls_taken

    def release(self, held: HeldCall) -> None:
        with self._lock:
            if self._on_release:
                self._on_release(held)
            self._send(b"g" + held.id)

    def fail(self, held: HeldCall, error: int) -> None:
        self._send(b"e%b%d" % (held.id, error))

    def cut_short(self, held: HeldCall, count: int) -> None:
        """Have a write store only its first bytes, and say so. Other calls fail with ENOSPC."""
        with self._lock:
            if self._on_release:
                self._on_release(held)
            self._send(b"s%b%d" % (held.id, count))

    def kill(self) -> None:
        """Send SIGKILL to the command and all that it has started. The supervisor ends last."""
        self._send(b"k")

    def _send(self, order: bytes) -> None:
        with contextlib.suppress(OSError):  # The next request finds out that the target has died.
            self._socket.send(order)

    def _listen(self) -> None:
        with self._socket, contextlib.suppress(ConnectionError):
            # A message stays in the socket until we have the lock, so it is never out of sight.
            while self._socket.recv(1, socket.MSG_PEEK):
                with self._lock:
                    message = self._socket.recv(LONGEST_MESSAGE)
                    numbers, verb, *paths = message[ID_BYTES:].split(b"\0")
                    self._calls_taken += 1
                    names = tuple(self._relative(os.fsdecode(path)) for path in paths if path)
                    call = Call(verb.decode(), names)
                    self._on_call(HeldCall(call, message[:ID_BYTES], *map(int, numbers.split())))

    def _relative(self, path: str) -> str:
        return "." if path == str(self._folder) else path.removeprefix(f"{self._folder}/")
