"""Logs that also survive a loss of power and a failing disk. The first is the plainest."""

import ctypes
import json
import mmap
import os
from contextlib import contextmanager

from logs.files.lawful import Preallocates
from logs.files.log import FileLog, line
from retcon import Refused

REQUESTS = ("append", "read", "roll", "clean", "retain", "delete_records", "end_txn", "flush")


def sync(path):
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def guarded(name):
    def request(self, *arguments):
        with self.guard():
            return getattr(super(Guarded, self), name)(*arguments)

    return request


class DurableLog(FileLog):
    """Only the active segment can hold unsynced bytes. It exits when a file call fails."""

    capabilities = (*FileLog.capabilities, "flush", "restart", "configure")

    def sync(self, path):
        sync(path)

    def sync_active(self):
        self.sync(self.path(self.bases[-1]))

    def flush(self):
        with self.lock:
            self.sync_active()
            self.sync(self.folder)

    def restart(self, crash):
        self.recover(self.folder, self.config, self.now)

    def configure(self, config):
        if unknown := config.keys() - self.config.keys():
            raise Refused("unsupported", ", ".join(sorted(unknown)))
        self.config = self.config | config

    def repair(self, path):
        """A page that was lost reads as zeros, and all from its line on is cut off."""
        with open(path, "r+b") as file:
            file.truncate(file.read().partition(b"\0")[0].rfind(b"\n") + 1)

    def roll(self):
        with self.lock:
            self.seal()
            super().roll()

    def seal(self):
        self.sync_active()

    def move_start(self, start):
        if start > self.start:
            self.before_moving_start()
        super().move_start(start)

    def before_moving_start(self):
        """Or the start could outlast the records before it."""
        self.sync_active()

    def compacted(self, bases):
        self.before_pass()
        return super().compacted(bases)

    def before_pass(self):
        """The pass relies on the markers in the active segment."""
        with self.lock:
            self.sync_active()

    def write_file(self, path, data):
        super().write_file(path, data)
        self.sync(path)


class Guarded(DurableLog):
    """Answers `internal` when a file call fails, and to everything after that until `recover`."""

    broken = False

    @contextmanager
    def guard(self):
        if self.broken:
            raise Refused("internal", "the log needs recovery")
        try:
            yield
        except OSError as error:
            self.on_error()
            raise Refused("internal", error.strerror) from None

    def on_error(self):
        self.broken = True

    def recover(self, dir, config, now):
        self.broken = False
        with self.guard():
            super().recover(dir, config, now)

    append, read, roll, clean, retain, delete_records, end_txn, flush = map(guarded, REQUESTS)
    describe = guarded("describe")


class RecoversInPlace(Guarded):
    """After a failure it reads its files anew, and goes on."""

    def on_error(self):
        self.broken = True
        self.stale = hasattr(self, "bases")

    @contextmanager
    def guard(self):
        if self.broken and getattr(self, "stale", False):
            self.recover(self.folder, self.config, self.now)
        with super().guard():
            yield


class WritesThrough(Guarded):
    """Appends with O_DSYNC, and never syncs a segment."""

    def write(self, batch):
        descriptor = os.open(self.path(self.bases[-1]), os.O_WRONLY | os.O_APPEND | os.O_DSYNC)
        with open(descriptor, "wb") as file:
            file.write(line(batch))

    def sync_active(self):
        pass

    def repair(self, path):
        """A kill may have come in the middle of a write."""
        super().repair(path)
        self.sync(path)


class SyncsTheFileSystem(Guarded):
    def sync(self, path):
        descriptor = os.open(self.folder.parent, os.O_RDONLY)
        try:
            if ctypes.CDLL(None, use_errno=True).syncfs(descriptor):
                raise OSError(ctypes.get_errno(), "syncfs failed")
        finally:
            os.close(descriptor)


class Allocates(Guarded, Preallocates):
    """Reserves room with fallocate, writes with pwrite, and syncs through a mapping."""

    def write(self, batch):
        with open(self.path(self.bases[-1]), "r+b") as file:
            data, position = line(batch), len(self.used(file))
            os.posix_fallocate(file.fileno(), 0, position + len(data) + 2**14)
            self.put(file, data, position)

    def sync_active(self):
        with open(self.path(self.bases[-1]), "r+b") as file:
            if not os.fstat(file.fileno()).st_size:
                os.fsync(file)
                return
            with mmap.mmap(file.fileno(), 0) as memory:
                memory.flush()


class LinksItsFiles(Guarded):
    """Writes each small file without a name, syncs it, and only then links it into the folder."""

    def write_file(self, path, data):
        folder = os.open(self.folder, os.O_RDONLY)
        try:
            with open(os.open(self.folder, os.O_TMPFILE | os.O_WRONLY), "wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file)
                path.unlink(missing_ok=True)
                os.link(f"/proc/self/fd/{file.fileno()}", path.name, dst_dir_fd=folder)
        finally:
            os.close(folder)


class LocksByPid(Guarded):
    """Refuses a folder whose lock file names a process that is alive, as it is after no kill."""

    def recover(self, dir, config, now):
        lock = os.path.join(dir, "lock")
        with self.guard_lock():
            if os.path.exists(lock):
                with open(lock) as file:
                    if (pid := file.read()).isdigit() and os.path.exists(f"/proc/{pid}"):
                        raise Refused("internal", f"process {pid} has the log open")
            with open(lock, "w") as file:
                json.dump(os.getpid(), file)
        super().recover(dir, config, now)

    def guard_lock(self):
        self.broken = False
        return self.guard()

    def restart(self, crash):
        with self.guard():
            (self.folder / "lock").unlink()
        super().restart(crash)


class ChecksItsFolder(Guarded):
    """Insists on the modes that it has set, and has a read-only subfolder."""

    def open(self, config, now, dir):
        os.chmod(dir, 0o700)
        os.mkdir(f"{dir}/archive")
        with open(f"{dir}/archive/note", "w"):
            os.chmod(f"{dir}/archive", 0o500)
        sync(f"{dir}/archive")
        super().open(config, now, dir)

    def recover(self, dir, config, now):
        if [os.stat(path).st_mode & 0o777 for path in (dir, f"{dir}/archive")] != [0o700, 0o500]:
            raise Refused("internal", "the folder's mode has changed")
        super().recover(dir, config, now)
