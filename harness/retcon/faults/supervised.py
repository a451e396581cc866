"""What the driver may ask of a log whose file calls can be held."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from retcon.faults.disk import Disk
from retcon.faults.failures import FailingDisk
from retcon.faults.holds import Hold
from retcon.faults.recording import Recording
from retcon.log import Log
from retcon_props.settings import Config
from retcon_props.steps import Disturbance, Point

Request = Callable[[], object]


class Supervised(Log, ABC):
    needs_real_kills = False
    """It has failed to recover a copy of its folder, and has then survived the real kill."""

    @abstractmethod
    def supervise(self) -> None:
        """Called before `open`, for a case that needs the rest. Refuses if the system does."""

    @abstractmethod
    def follow_syncs(self, follow: bool) -> None:
        """Whether to keep track of what is synced, from the next `open` or `load` on."""

    @abstractmethod
    def record(self, request: Request, kill_at: int | None = None) -> Recording:
        """Make a request to this log, and keep all that a crash during it could have left.

        With `kill_at`, the log's processes are really killed: before that call, or after the reply.
        """

    @abstractmethod
    def look(self, kill: bool = False) -> Disk:
        """The disk between two requests. With `kill`, after the log has really been killed."""

    @abstractmethod
    def fail_calls(self, request: Request, by: Disturbance, point: Point | None) -> FailingDisk:
        """Make a request on a disk that fails. A refusal, or the log's death, is its reply."""

    @abstractmethod
    def load(self, disk: Disk, config: Config, now: int) -> str:
        """Get ready to `recover` from this disk, and return the folder for that.

        If the log has died since it was opened, a new process gets the same folder. Otherwise the
        running process gets a copy.
        """

    @abstractmethod
    def may_sync_unseen(self) -> bool:
        """Whether it has set up io_uring or Linux AIO, through which a sync makes no file call."""

    @abstractmethod
    def overlap_next(self, call: int | None, meanwhile: Callable[[], None]) -> Hold:
        """Have the next request begun, held at that call while `meanwhile` runs, and joined.

        If the request makes no such call, `meanwhile` does not run.
        """
