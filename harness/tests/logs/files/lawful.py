"""Other designs that are right, and that no kill or overlap may accuse."""

import json
import mmap
import os
import threading
from contextlib import suppress

from logs.files.log import FileLog, line
from retcon.timing import REAL_TIME

ROOM = 2**23


class OneBigLock(FileLog):
    def recover(self, dir, config, now):
        super().recover(dir, config, now)
        self.removing = self.lock

    def read(self, offset, committed):
        with self.lock:
            return super().read(offset, committed)


class WritesAhead(FileLog):
    """A batch counts once it is in the journal, and goes into its segment bit by bit."""

    def write(self, batch):
        journal = self.folder / "journal"
        journal.write_bytes(line(batch))
        text = line(batch)
        with open(self.path(self.bases[-1]), "ab") as file:
            file.write(text[:9])
            file.flush()
            file.write(text[9:])
        journal.unlink()

    def recover(self, dir, config, now):
        super().recover(dir, config, now)
        journal = self.folder / "journal"
        for batch in self.parse(journal.read_bytes()) if journal.exists() else ():
            if batch["rows"][0][0] >= self.end:
                super().write(batch)
                self.note(batch)
        journal.unlink(missing_ok=True)


class Preallocates(FileLog):
    def size(self, base):
        with open(self.path(base), "rb") as file:
            return len(self.used(file))

    def used(self, file):
        data = b""
        while (chunk := file.read(4096)) and chunk[0]:
            data += chunk
        return data.rstrip(b"\0")

    def write(self, batch):
        with open(self.path(self.bases[-1]), "r+b") as file:
            position = len(self.used(file))
            file.truncate(ROOM)
            self.put(file, line(batch), position)

    def put(self, file, data, position):
        while data:
            count = os.pwrite(file.fileno(), data, position)
            data, position = data[count:], position + count

    def parse(self, data):
        return super().parse(data[: data.find(0)] if 0 in data else data)


class MapsFiles(Preallocates):
    def put(self, file, data, position):
        with mmap.mmap(file.fileno(), ROOM) as memory:
            memory[position : position + len(data)] = data
            memory.flush()


class FlushesInBackground(FileLog):
    """A thread syncs the active segment, and notes how far it has got."""

    def __init__(self):
        threading.Thread(target=self.flush_for_ever, daemon=True).start()

    def flush_for_ever(self):
        while True:
            REAL_TIME.sleep(0.002)
            with suppress(AttributeError, OSError):  # No log is open, or another one is by now.
                folder = self.folder
                with open(self.path(self.bases[-1]), "rb") as file:
                    os.fsync(file)
                (folder / "flushed.new").write_text(str(self.end))
                (folder / "flushed.new").replace(folder / "flushed")


class KeepsAbsolutePaths(FileLog):
    """The start offset is found through a link and a note that both name the folder."""

    def move_start(self, start):
        if start > self.start:
            note = self.folder / f"start-{start}"
            note.write_text(json.dumps([str(self.folder), start]))
            (self.folder / "start.tmp").symlink_to(note)
            (self.folder / "start.tmp").replace(self.folder / "start")
            self.start = start

    def saved_start(self):
        link = self.folder / "start"
        folder, start = json.loads(link.read_text()) if link.is_symlink() else (self.folder, 0)
        assert str(folder) == str(self.folder)
        return start


class WorksInBackground(FileLog):
    """It has no calls to clean or retain, but does both whenever it is asked its shape."""

    capabilities = tuple(set(FileLog.capabilities) - {"clean", "retain", "segments"})

    def describe(self):
        if not self.removing.locked():
            self.retain()
            self.clean(False)
        return super().describe()


class KeepsCheckpoint(FileLog):
    """As in Kafka, a pass takes keys only from beyond where the last one ended."""

    def clean(self, force):
        path = self.folder / "checkpoint"
        self.first_dirty = int(path.read_text()) if path.exists() and not force else 0
        super().clean(force)

    def latest_offsets(self, rows):
        return super().latest_offsets(row for row in rows if row[0] >= self.first_dirty)

    def replace(self, bases, end, data):
        super().replace(bases, end, data)
        self.save_checkpoint(end)

    def save_checkpoint(self, offset):
        (self.folder / "checkpoint.tmp").write_text(str(offset))
        (self.folder / "checkpoint.tmp").replace(self.folder / "checkpoint")
