"""Stands between the driver and the log, to cut a request short and to replay earlier answers."""

from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar

from retcon.errors import Refused, TargetDied
from retcon.faults.disk import Disk
from retcon.faults.supervised import Request, Supervised

T = TypeVar("T")


class CutShort(Exception):
    """A request that was not acknowledged, and may have been carried out in part."""

    def __init__(self, left: Disk | None = None, power: bool = False, down: bool = True) -> None:
        self.left = left
        """What a crash left. None if the folder is simply as it is."""
        self.power = power
        self.down = down
        """The log must recover before it is used again."""
        self.request = ""
        self.arguments: tuple[Any, ...] = ()


class DisturbedLog:
    """It gives the answers that it was handed, and after them the log's.

    So the steps before a crash cost the log nothing, and still bring the driver and the judge to
    the same state in each play.
    """

    def __init__(self, log: Supervised, answers: Sequence[object] = ()) -> None:
        self.log = log
        # An overlap has no room for `inspect`, and one play of many is pictured.
        self.capabilities = set(log.capabilities) - {"inspect"}
        self.answers: list[object] = []
        self.may_fail = False
        """A file call has failed, so the log may refuse or exit until it has recovered."""
        self._ahead = deque(answers)
        self._next: tuple[Sequence[str], Callable[[Request], object]] | None = None

    def disturb_next(self, names: Sequence[str], disturb: Callable[[Request], object]) -> None:
        """`disturb` makes the next of these requests, and returns its reply or raises CutShort."""
        self._next = names, disturb

    def leave_alone(self) -> None:
        self._next = None

    def answer(self, request: Callable[[], T]) -> T:
        try:
            answer: Any = self._ahead.popleft() if self._ahead else request()
        except Refused as refusal:
            answer = refusal
        self.answers.append(answer)
        if isinstance(answer, Refused):
            raise answer
        return answer  # type: ignore[no-any-return]

    def __getattr__(self, name: str) -> Any:
        member = getattr(self.log, name)
        return partial(self._call, name, member) if callable(member) else member

    def _call(self, name: str, method: Callable[..., object], *arguments: object) -> object:
        try:
            return self._attempt(name, partial(method, *arguments))
        except CutShort as cut:
            cut.request, cut.arguments = name, arguments
            raise

    def _attempt(self, name: str, request: Request) -> object:
        if self._next and name in self._next[0]:
            (_, disturb), self._next = self._next, None
            return disturb(request)
        try:
            return self.answer(request)
        except (Refused, TargetDied) as failure:
            if self.may_fail and is_failure(failure):
                raise CutShort from None
            raise


def is_failure(reply: object) -> bool:
    """Whether it is one of the ways in which a log may react to a failing disk."""
    is_internal = isinstance(reply, Refused) and reply.code == "internal"
    return is_internal or isinstance(reply, TargetDied)
