"""Lets many plays of a case share what the log answered before it was killed."""

from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from retcon.errors import Refused
from retcon.faults.kills import Recording
from retcon.faults.supervised import Supervised

CHANGES = ("append", "produce", "roll", "clean", "retain", "delete_records", "end_txn")


class Killed(Exception):
    """A request to which no reply came, with the arguments that it had."""


class ReplayingLog:
    """Stands in for a log. It gives the answers that it was handed, and after them the log's.

    Playing them again costs the log nothing, and brings the driver and the judge to the same state.
    """

    def __init__(self, log: Supervised, answers: Sequence[object] = ()) -> None:
        self._log = log
        # An overlap has no room for `inspect`, and one play of many is pictured.
        self.capabilities = set(log.capabilities) - {"inspect"}
        self._ahead = deque(answers)
        self.answers: list[object] = []
        self._on_change: Callable[[Recording], bool] | None = None

    def record_next_change(self, kills: Callable[[Recording], bool]) -> None:
        """The request raises Killed if `kills` says so once it has its recording."""
        self._on_change = kills

    def __getattr__(self, name: str) -> Any:
        member = getattr(self._log, name)
        return partial(self._call, name, member) if callable(member) else member

    def _call(self, name: str, method: Callable[..., object], *arguments: object) -> object:
        request = partial(method, *arguments)
        if name not in CHANGES or not self._on_change:
            return self._answer(request)
        kills, self._on_change = self._on_change, None
        recording = self._answer(partial(self._log.record, request))
        if kills(recording):
            raise Killed(*arguments)
        return recording.reply

    def _answer(self, request: Callable[[], object]) -> Any:
        try:
            answer = self._ahead.popleft() if self._ahead else request()
        except Refused as refusal:
            answer = refusal
        self.answers.append(answer)
        if isinstance(answer, Refused):
            raise answer
        return answer
