"""Logs that survive every kill, and not a loss of power. `caught_by` names a case that shows it."""

import mmap
import os

from logs.files.durable import Allocates, Guarded
from logs.files.log import FileLog


class FlushesNothing(Guarded):
    caught_by = "power/flushed-appends"

    def flush(self):
        pass


class FlushesOnePage(Allocates):
    """Its msync covers only the first page."""

    caught_by = "power/flushed-appends"

    def sync_active(self):
        with open(self.path(self.bases[-1]), "r+b") as file:
            if os.fstat(file.fileno()).st_size:
                with mmap.mmap(file.fileno(), 0) as memory:
                    memory.flush(0, 1)


class LeavesClosedSegmentsUnsynced(Guarded):
    caught_by = "power/flush-after-rolls"

    def seal(self):
        pass


class FlushesOnlyItsOwnWrites(Guarded):
    caught_by = "power/flush-after-a-kill"

    def recover(self, dir, config, now):
        super().recover(dir, config, now)
        self.synced_end = self.end

    def sync_active(self):
        if self.synced_end < self.end:
            super().sync_active()


class NeverSyncsItsFolder(Guarded):
    caught_by = "power/flushed-delete-records"

    def flush(self):
        self.sync_active()


class RenamesUnsyncedFiles(Guarded):
    caught_by = "power/pass"
    write_file = FileLog.write_file


class RepairsOnlyTheLastLine(Guarded):
    """It is enough after a kill, which leaves no hole."""

    caught_by = "power/batch"
    repair = FileLog.repair


class CleansBeforeSyncing(Guarded):
    """As Kafka does, it syncs a closed segment later, and cleans one segment at a time."""

    caught_by = "power/pass-over-unflushed-segments"

    def seal(self):
        pass

    def flush(self):
        for base in self.bases:
            self.sync(self.path(base))
        super().flush()

    def replace(self, bases, end, data):
        lines = data.splitlines(keepends=True)
        for base, following in zip(bases, [*bases[1:], end], strict=True):
            own = (x for x in lines if base <= self.parse(x)[0]["rows"][0][0] < following)
            super().replace([base], following, b"".join(own))


class TrustsUnsyncedMarkers(Guarded):
    caught_by = "power/pass-after-an-unflushed-commit"

    def before_pass(self):
        pass


class MovesStartPastUnsyncedRecords(Guarded):
    caught_by = "power/delete-records-of-unflushed-appends"

    def before_moving_start(self):
        pass
