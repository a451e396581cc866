"""Which of our topics are in use, for a broker that deletes others along with the one named."""

import threading
from collections.abc import Callable


class DeferredDeletions:
    """Safe from any thread."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._in_use: set[str] = set()
        self._deletions: list[Callable[[], bool]] = []

    def enter(self, name: str) -> None:
        with self._lock:
            self._in_use.add(name)

    def leave(self, name: str) -> None:
        with self._lock:
            self._in_use.discard(name)

    def once_idle(self, deletion: Callable[[], bool]) -> bool:
        """Puts it off while any topic is in use. Returns False if a deletion was tried in vain."""
        with self._lock:
            self._deletions.append(deletion)
            if self._in_use:
                return True
            due, self._deletions = self._deletions, []
            outcomes = [delete() for delete in due]
            return all(outcomes)
