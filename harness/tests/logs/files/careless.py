"""Logs that are right until a file call fails. `caught_by` names a case that shows it."""

import os
from contextlib import suppress

from logs.files.durable import DurableLog, Guarded
from logs.files.log import line


class IgnoresShortWrites(Guarded):
    caught_by = "full-disk/append"

    def write(self, batch):
        with open(self.path(self.bases[-1]), "ab", buffering=0) as file:
            os.write(file.fileno(), line(batch))


class AppendsBehindHalfABatch(Guarded):
    caught_by = "full-disk/append"

    def on_error(self):
        pass


class SwapsInAShortCopy(Guarded):
    caught_by = "full-disk/pass"

    def write_file(self, path, data):
        with suppress(OSError):
            super().write_file(path, data)


class TakesUnreadableForEmpty(Guarded):
    caught_by = "io-errors/retention"

    def load(self, base):
        with suppress(OSError):
            return super().load(base)
        return []


class TakesUnreadableForMissing(Guarded):
    caught_by = "io-errors/recovery-of-the-start"

    def saved_start(self):
        with suppress(OSError):
            return super().saved_start()
        return 0


class EndsAReadAtAnError(Guarded):
    caught_by = "io-errors/read"

    def read(self, offset, committed):
        with suppress(OSError):
            return DurableLog.read(self, offset, committed)
        return []


class IgnoresFailedSyncs(Guarded):
    caught_by = "io-errors/flush"

    def sync(self, path):
        with suppress(OSError):
            super().sync(path)


class RemembersAStartThatItDidNotStore(Guarded):
    caught_by = "io-errors/delete-records"

    def on_error(self):
        pass

    def move_start(self, start):
        try:
            super().move_start(start)
        finally:
            self.start = max(self.start, start)


class RemovesTheSwapAfterAnError(Guarded):
    """By then the segments that it replaces may have gone."""

    caught_by = "io-errors/pass"

    def finish_swap(self, swap):
        try:
            super().finish_swap(swap)
        except OSError:
            swap.unlink()
            raise
