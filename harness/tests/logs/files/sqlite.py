"""The file log's rules on SQLite with synchronous=FULL, whose durability is well tested."""

import sqlite3
import threading
from contextlib import contextmanager
from pathlib import Path

from logs.files.durable import Guarded, sync
from logs.files.log import DEFAULTS, line
from retcon import Refused

TABLES = """
    BEGIN;
    CREATE TABLE IF NOT EXISTS segments (base INTEGER PRIMARY KEY, data BLOB);
    CREATE TABLE IF NOT EXISTS starts (start INTEGER);
    INSERT INTO segments SELECT 0, x'' WHERE NOT EXISTS (SELECT * FROM segments);
    COMMIT;
"""


class RollbackJournal(Guarded):
    name, journal_mode = "sqlitelog", "DELETE"
    capabilities = tuple(set(Guarded.capabilities) - {"overlap"})
    database = None

    @contextmanager
    def guard(self):
        with super().guard():
            try:
                yield
            except sqlite3.Error as error:
                self.on_error()
                raise Refused("internal", str(error)) from None

    def recover(self, dir, config, now):
        self.folder, self.config, self.now, self.broken = Path(dir), DEFAULTS | config, now, False
        self.lock, self.removing = threading.RLock(), threading.Lock()
        with self.guard():
            if self.database:
                self.database.close()
            self.database = database = sqlite3.connect(self.folder / "log.db")
            database.execute("PRAGMA synchronous = FULL")
            database.execute(f"PRAGMA journal_mode = {self.journal_mode}")
            database.executescript(TABLES)
            self.bases = [base for (base,) in database.execute("SELECT base FROM segments")]
            ((start,),) = database.execute("SELECT coalesce(max(start), 0) FROM starts")
            self.start, self.end = max(start, self.bases[0]), self.bases[-1]
            self.open_txns, self.aborted = {}, set()
            for base in self.bases:
                for batch in self.load(base):
                    self.note(batch)

    def change(self, *statements):
        with self.database:
            for text, *values in statements:
                self.database.execute(text, values)

    def data(self, base):
        ((data,),) = self.database.execute("SELECT data FROM segments WHERE base = ?", [base])
        return data

    def load(self, base):
        return self.parse(self.data(base))

    def size(self, base):
        return len(self.data(base))

    def batches_from(self, offset):
        return lambda: [batch for base in self.bases_from(offset) for batch in self.load(base)]

    def write(self, batch):
        base = self.bases[-1]
        self.change(("REPLACE INTO segments VALUES (?, ?)", base, self.data(base) + line(batch)))

    def begin_segment(self, base):
        self.change(("INSERT INTO segments VALUES (?, x'')", base))

    def move_start(self, start):
        if start > self.start:
            self.change(("INSERT INTO starts VALUES (?)", start))
            self.start = start

    def remove_segment(self, base):
        self.change(("DELETE FROM segments WHERE base = ?", base))

    def replace(self, bases, end, data):
        self.change(
            ("DELETE FROM segments WHERE base < ?", end),
            ("INSERT INTO segments VALUES (?, ?)", bases[0], data),
        )
        self.forget(bases[1:])

    def sync_active(self):
        """Each change is a transaction."""

    def flush(self):
        """A commit is the removal of the journal, which only synchronous=EXTRA syncs."""
        with self.guard():
            sync(self.folder)


class WriteAheadLog(RollbackJournal):
    journal_mode = "WAL"
