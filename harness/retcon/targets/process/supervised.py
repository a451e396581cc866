"""The process protocol's `folder` and `overlap`, and the supervisor that puts them to use."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import msgspec

from retcon.errors import Refused, TargetError
from retcon.faults.folders import Folders
from retcon.faults.holds import Hold
from retcon.faults.images import Image
from retcon.faults.kills import Recording
from retcon.faults.supervised import Supervised
from retcon.faults.supervisor import Supervisor, obstacle
from retcon.targets.process import protocol
from retcon.targets.process.child import Child
from retcon.targets.process.log import ProcessLog
from retcon_props.settings import Config

MAY_BEGIN = ("append", "read", "roll", "clean", "retain", "delete_records")


class SupervisedLog(ProcessLog, Supervised):
    """Starts its process anew, under the supervisor, for the first case that needs that.

    So a log without these capabilities never runs under it.
    """

    def __init__(self, command: Sequence[str], timeout: float, label: str = "") -> None:
        self._command, self._timeout = command, timeout
        self._folders: Folders | None = None
        self._supervisor: Supervisor | None = None
        self._next_overlap: tuple[Hold, Callable[[], None]] | None = None
        self._hold: Hold | None = None
        super().__init__(command, timeout, label)
        if "folder" in self.capabilities:
            self._folders = Folders()

    def open(self, config: Config, now: int) -> None:
        self._next_overlap = None
        if not self._folders:
            super().open(config, now)
            return
        folder = str(self._folders.new())
        self._call(protocol.Empty, "open", config=dict(config), now=now, dir=folder)
        self._folders.remove_earlier()

    def recover(self, dir: str, config: Config, now: int) -> None:
        self._call(protocol.Empty, "recover", dir=dir, config=dict(config), now=now)

    def supervise(self) -> None:
        if self._supervisor:
            return
        if reason := obstacle():
            raise Refused("unsupported", f"file calls cannot be held here: {reason}")
        self._child.close()
        self._supervisor = Supervisor()
        with self._supervisor.starting(self._command) as (command, descriptor):
            self._child = Child(command, self._timeout, inherited=[descriptor])
        self._greet()

    def record(self, request: Callable[[], object]) -> Recording:
        assert self._supervisor and self._folders
        return Recording(self._supervisor, self._folders.current, request)

    def recover_from(self, image: Image, config: Config, now: int) -> None:
        self._recover(self._restore(image, config, now), config, now)

    def record_recovery(self, image: Image, config: Config, now: int) -> Recording:
        folder = self._restore(image, config, now)
        return self.record(lambda: self._recover(folder, config, now))

    def _restore(self, image: Image, config: Config, now: int) -> Path:
        assert self._folders
        if image.names_its_origin:
            self.open(config, now)  # The log must let go of that folder before we refill it.
        folder = self._folders.new(image.origin if image.names_its_origin else None)
        image.restore(folder)
        return folder

    def _recover(self, folder: Path, config: Config, now: int) -> None:
        assert self._folders
        self.recover(str(folder), config, now)
        self._folders.remove_earlier()

    def overlap_next(self, call: int | None, meanwhile: Callable[[], None]) -> Hold:
        assert self._supervisor and self._folders
        hold = Hold(self._supervisor, self._folders.current, self._child.session, call)
        self._next_overlap = hold, meanwhile
        return hold

    def _exchange(self, request: dict[str, Any]) -> bytes:
        if self._next_overlap and request["op"] in MAY_BEGIN:
            (hold, meanwhile), self._next_overlap = self._next_overlap, None
            return self._overlap(request, hold, meanwhile)
        if self._hold:
            if request["op"] not in (*MAY_BEGIN, "describe", "configure", "begin"):
                raise Refused("unsupported", f"`{request['op']}` cannot overlap another request")
            line, what = msgspec.json.encode(request), f"`{request['op']}`"
            return self._child.exchange(line, what, self._hold.await_reply)
        return super()._exchange(request)

    def _overlap(self, request: dict[str, Any], hold: Hold, meanwhile: Callable[[], None]) -> bytes:
        assert self._supervisor and self._folders
        with self._supervisor.watching(self._folders.current, hold.on_call, reads=True):
            self._hold = hold
            try:
                self._call(protocol.Empty, "begin", request=request)
                try:
                    if hold.is_holding:
                        meanwhile()
                except TargetError:
                    raise
                except Exception:
                    self._join(hold)  # The log goes on to other cases.
                    raise
                return self._join(hold)
            finally:
                self._hold = None
                hold.release()

    def _join(self, hold: Hold) -> bytes:
        self._hold = None
        hold.release()
        return self._exchange({"op": "join"})

    def close(self) -> None:
        try:
            super().close()
        finally:
            if self._folders:
                self._folders.close()
