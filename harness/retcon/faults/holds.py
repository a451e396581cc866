"""Holds a begun request at one of its file calls, for as long as other requests get on."""

import contextlib
import threading
from collections.abc import Callable
from pathlib import Path

from retcon.faults.processes import threads
from retcon.faults.supervisor import Call, HeldCall, Supervisor
from retcon_props.wording import printable

LOOK_EVERY = 0.002
IDLE_LOOKS = 6
"""A target that is found asleep this often is waiting for something."""
MOST_LOOKS = 1000
"""After these, a busy target is taken to spin on a lock. A deadline would count a stall too."""


class Hold:
    """Letting go too early only loses an interleaving: no verdict rests on the call being held."""

    def __init__(
        self, supervisor: Supervisor, folder: Path, session: int, call: int | None
    ) -> None:
        """`session` is that of the target's processes. Without `call`, it only lists the calls."""
        self._supervisor = supervisor
        self._folder = folder
        self._session = session
        self._call = call
        self._held: HeldCall | None = None
        self._reached = threading.Event()
        self.calls: list[Call] = []
        """Those of the begun request, up to the one that is held."""

    @property
    def is_holding(self) -> bool:
        return self._held is not None

    def listing(self) -> list[tuple[str, int]]:
        """The name and size of each file as it is now. An image would read them all."""
        files = []
        with contextlib.suppress(OSError):  # Another thread of the log may remove any.
            for path in sorted(self._folder.rglob("*")):
                with contextlib.suppress(OSError):
                    if not path.is_dir():
                        name = printable(str(path.relative_to(self._folder)))
                        files.append((name, path.lstat().st_size))
        return files

    def on_call(self, held: HeldCall) -> None:
        if not self._reached.is_set() and self._counts(held.call):
            self.calls.append(held.call)
            if len(self.calls) == self._call:
                self._held = held
                self._reached.set()
                return
        self._supervisor.release(held)

    def _counts(self, call: Call) -> bool:
        """A close matters only after a read, as the moment when what was read can go stale."""
        return call.verb != "close" or self.calls[-1:] in (
            [Call("read", call.paths)],
            [Call("list", call.paths)],
        )

    def await_reply(self, has_reply: Callable[[float], bool]) -> None:
        """Lets the held call go if a request cannot be answered without that.

        The first request is `begin`, so this also waits until the call is held, or until the
        begun request seems to have ended without making it.
        """
        if self._call and not self._reached.is_set():
            self._wait(self._reached.wait, 5 * IDLE_LOOKS)
            with self._supervisor.between_calls():
                self._reached.set()
        if self._held and not self._wait(has_reply, IDLE_LOOKS):
            self.release()

    def release(self) -> None:
        if self._held:
            self._supervisor.release(self._held)
        self._held = None

    def _wait(self, happens_within: Callable[[float], bool], idle_looks: int) -> bool:
        for _ in range(MOST_LOOKS):
            calls = self._supervisor.calls_so_far()
            if happens_within(LOOK_EVERY):
                return True
            # A thread also sleeps while it waits for us to let one of its other calls go.
            if calls is not None and not self._is_busy():
                idle_looks -= calls == self._supervisor.calls_so_far()
            if not idle_looks:
                break
        return False

    def _is_busy(self) -> bool:
        """Whether any thread but the held one is running, or inside a call that will end."""
        held = self._held.thread if self._held else None
        return any(state in b"RD" for thread, state in threads(self._session) if thread != held)
