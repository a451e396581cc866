"""The process protocol's `folder` and `overlap`, and the supervisor that puts them to use."""

from collections.abc import Callable, Sequence
from typing import Any

import msgspec

from retcon.errors import Refused, TargetDied, TargetError
from retcon.faults.disk import Disk
from retcon.faults.failures import FailingDisk
from retcon.faults.folders import Folders
from retcon.faults.holds import Hold
from retcon.faults.images import Image
from retcon.faults.processes import uses_asynchronous_io
from retcon.faults.recording import Recording
from retcon.faults.supervised import Request, Supervised
from retcon.faults.supervisor import HeldCall, Supervisor, obstacle
from retcon.faults.tracker import Tracker
from retcon.targets.process import protocol
from retcon.targets.process.child import Child
from retcon.targets.process.log import ProcessLog
from retcon_props.settings import Config
from retcon_props.steps import Disturbance, Point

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
        self._follows_syncs = False
        self._tracker: Tracker | None = None
        self._remains: Image | None = None
        """What the folder holds, while the log's process is dead."""
        super().__init__(command, timeout, label)
        if "folder" in self.capabilities:
            self._folders = Folders()

    def open(self, config: Config, now: int) -> None:
        self._next_overlap = None
        if not self._folders:
            super().open(config, now)
            return
        folder = self._folders.new()
        if self._supervisor:
            self._revive()
            self._begin_with(Disk.holding(Image.of(folder)))
        self._call(protocol.Empty, "open", config=dict(config), now=now, dir=str(folder))
        self._folders.remove_earlier()

    def recover(self, dir: str, config: Config, now: int) -> None:
        assert self._folders
        self._call(protocol.Empty, "recover", dir=dir, config=dict(config), now=now)
        self._folders.remove_earlier()

    def supervise(self) -> None:
        if self._supervisor:
            return
        if reason := obstacle():
            raise Refused("unsupported", f"file calls cannot be held here: {reason}")
        self._child.close()
        self._revive()

    def _revive(self) -> None:
        self._remains = None
        if self._child.is_closed:
            self._supervisor = Supervisor()
            with self._supervisor.starting(self._command) as (command, descriptor):
                self._child = Child(command, self._timeout, inherited=[descriptor])
            self._greet()

    def follow_syncs(self, follow: bool) -> None:
        self._follows_syncs = follow

    def _begin_with(self, disk: Disk) -> None:
        assert self._supervisor
        self._tracker = tracker = Tracker(disk) if self._follows_syncs else None
        self._supervisor.follow(disk.image.origin, tracker.note if tracker else None)

    def record(self, request: Request, kill_at: int | None = None) -> Recording:
        assert self._supervisor and self._folders
        supervisor, folder, recording = self._supervisor, self._folders.current, Recording()
        tracker = self._tracker or Tracker(Disk.holding(Image((), folder)), from_the_start=False)

        def on_call(held: HeldCall) -> None:
            if len(recording.held) == kill_at:
                return  # The log is being killed.
            if len(recording.disks) == len(recording.held):  # Otherwise the request is over.
                recording.disks.append(tracker.look(held))
                recording.held.append(held)
            if len(recording.held) == kill_at:
                supervisor.kill()
            else:
                supervisor.release(held)

        with supervisor.watching(on_call):
            try:
                recording.reply = request()
            except TargetDied:
                if len(recording.held) != kill_at:
                    raise
            with supervisor.between_calls():
                if kill_at is not None:
                    supervisor.kill()
                    self._child.await_death()
                if len(recording.held) == kill_at:  # Other threads' calls may have ended since.
                    recording.disks.pop()
                recording.disks.append(tracker.look())
        tracker.check()
        self._remains = recording.disks[-1].image if self._child.is_closed else None
        return recording

    def look(self, kill: bool = False) -> Disk:
        return self.record(lambda: None, 1 if kill else None).disks[-1]

    def fail_calls(self, request: Request, by: Disturbance, point: Point | None) -> FailingDisk:
        assert self._supervisor
        failing = FailingDisk(self._supervisor, by, point)
        with self._supervisor.watching(failing.on_call, reads=by == "error"):
            try:
                failing.reply = request()
            except (Refused, TargetDied) as failure:
                failing.reply = failure
        return failing

    def load(self, disk: Disk, config: Config, now: int) -> str:
        assert self._folders
        image, remains, folder = disk.image, self._remains, self._folders.current
        self._revive()
        if not (remains and image.origin == folder):
            if image.names_its_origin:
                self.open(config, now)  # The log must let go of that folder before we refill it.
            folder = self._folders.new(image.origin if image.names_its_origin else None)
            image = image.restore(folder)
        elif image is not remains:
            image = image.restore(folder, remains)
        self._begin_with(Disk(image, disk.layouts, disk.files))
        return str(folder)

    def may_sync_unseen(self) -> bool:
        return uses_asynchronous_io(self._child.session)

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
        with self._supervisor.watching(hold.on_call, reads=True):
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
