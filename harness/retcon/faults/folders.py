"""The folders that a log is given."""

import atexit
import contextlib
import os
import shutil
import stat
import tempfile
from pathlib import Path

MEMORY = Path("/dev/shm")
LEAST_ROOM = 2**30
"""A container's memory folder is often 64 MiB, which a log that preallocates would fill."""


class Folders:
    """A new folder for each log, all under one that `close` removes."""

    def __init__(self) -> None:
        root = tempfile.mkdtemp(prefix="retcon-", dir=MEMORY if _memory_will_do() else None)
        atexit.register(self.close)
        self._root = self.current = Path(root).resolve()
        self._made = 0

    def new(self, path: Path | None = None) -> Path:
        self._made += 1
        self.current = path or self._root / f"{self._made:06}"
        self.current.mkdir()
        return self.current

    def remove_earlier(self) -> None:
        """For when the log has let go of them."""
        for folder in self._root.iterdir():
            if folder != self.current:
                remove(folder)

    def close(self) -> None:
        remove(self._root)
        atexit.unregister(self.close)


def remove(path: Path) -> None:
    """Removes a file, or a folder with all that it holds, read-only subfolders included."""
    with contextlib.suppress(OSError):  # It may have gone, or belong to another user.
        if path.is_symlink() or not path.is_dir():
            path.unlink()
            return
        shutil.rmtree(path, ignore_errors=True)
        path.chmod(stat.S_IRWXU)
        for entry in path.iterdir():
            remove(entry)
        path.rmdir()


def _memory_will_do() -> bool:
    """Syncs cost nothing in memory. A user who sets TMPDIR has chosen otherwise."""
    if "TMPDIR" in os.environ or not os.access(MEMORY, os.W_OK):
        return False
    return shutil.disk_usage(MEMORY).free >= LEAST_ROOM
