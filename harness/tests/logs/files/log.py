"""A small file-backed log that survives every kill and every overlap. It stands alone.

00000005.log            a segment, named by its base offset, with a line for each batch
00000000.tmp            a cleaned copy that is being written
00000000-00000009.swap  a whole copy, which replaces the segments from offset 0 up to 9
start                   the start offset
"""

import json
import threading
from base64 import b64decode, b64encode
from contextlib import ExitStack
from itertools import takewhile
from pathlib import Path

from retcon import Log, Refused, Segment, Shape, Stored

DEFAULTS = {
    "cleanup.policy": "delete",
    "segment.bytes": "1073741824",
    "retention.ms": "604800000",
    "delete.retention.ms": "86400000",
}
MAX_BATCH_BYTES = 1_048_588
MAX_FUTURE_MS = 3_600_000


def encode(data):
    return None if data is None else b64encode(data).decode()


def decode(text):
    return None if text is None else b64decode(text)


def line(batch):
    return json.dumps(batch, separators=(",", ":")).encode() + b"\n"


class FileLog(Log):
    """A batch is {"at": time, "rows": [[offset, key, value, timestamp]]}, and perhaps "txn":
    [name, first offset]. A marker has "commit" too, and a cleaned batch its tombstones' "until".
    """

    name = "filelog"
    capabilities = (
        *("clock", "roll", "clean", "retain", "delete-records", "transactions", "segments"),
        *("timestamps", "folder", "overlap"),
    )

    def open(self, config, now, dir):
        if unknown := config.keys() - DEFAULTS.keys():
            raise Refused("unsupported", ", ".join(sorted(unknown)))
        self.recover(dir, config, now)

    def recover(self, dir, config, now):
        """Each step here can itself be cut short, and done again."""
        self.folder, self.config, self.now = Path(dir), DEFAULTS | config, now
        self.lock = threading.RLock()  # for the fields below, the active segment and file names
        self.removing = threading.Lock()  # one pass or retention check at a time
        self.tidy_up()
        self.bases = self.listed_bases() or [0]
        self.path(self.bases[-1]).touch()
        self.repair(self.path(self.bases[-1]))
        self.start, self.end = max(self.saved_start(), self.bases[0]), self.bases[-1]
        self.open_txns, self.aborted = {}, set()
        for base in self.bases:
            for batch in self.load(base):
                self.note(batch)

    def listed_bases(self):
        return sorted(int(path.stem) for path in self.folder.glob("*.log"))

    def tidy_up(self):
        for path in self.folder.glob("*.tmp"):
            path.unlink()
        for path in self.folder.glob("*.swap"):
            self.finish_swap(path)

    def repair(self, path):
        """A last line without its end is a torn write, which was never acknowledged."""
        with open(path, "r+b") as file:
            file.truncate(file.read().rfind(b"\n") + 1)

    def saved_start(self):
        path = self.folder / "start"
        return int(path.read_text()) if path.exists() else 0

    def path(self, base):
        return self.folder / f"{base:08}.log"

    def parse(self, data):
        try:
            return [json.loads(text) for text in data.split(b"\n")[:-1]]
        except ValueError:
            raise Refused("internal", "a segment is corrupt") from None

    def load(self, base):
        return self.parse(self.path(base).read_bytes())

    def size(self, base):
        return self.path(base).stat().st_size

    def policy(self, word):
        return word in self.config["cleanup.policy"]

    def set_time(self, now):
        self.now = now

    def describe(self):
        with self.lock:
            segments = tuple(Segment(base, self.size(base)) for base in self.bases)
            return Shape(self.start, self.end, segments)

    def append(self, records, txn):
        size = sum(len(record.key or b"") + len(record.value or b"") for record in records)
        if size > min(MAX_BATCH_BYTES, int(self.config["segment.bytes"])):
            raise Refused("invalid-record", "the batch is too large")
        if any(record.timestamp > self.now + MAX_FUTURE_MS for record in records):
            raise Refused("invalid-record", "a timestamp is too far ahead")
        if self.policy("compact") and any(record.key is None for record in records):
            raise Refused("invalid-record", "a compacted log needs keys")
        return self.store([[encode(r.key), encode(r.value), r.timestamp] for r in records], txn)

    def end_txn(self, txn, commit):
        self.store([[None, None, self.now]], txn, commit=commit)

    def store(self, rows, txn, **marker):
        with self.lock:
            batch = self.numbered(rows, txn) | marker
            if self.size(self.bases[-1]) + len(line(batch)) > int(self.config["segment.bytes"]):
                self.roll()
            self.write(batch)
            self.note(batch)
        return [row[0] for row in batch["rows"]]

    def numbered(self, rows, txn):
        batch = {"at": self.now, "rows": [[self.end + n, *row] for n, row in enumerate(rows)]}
        return batch if txn is None else batch | {"txn": [txn, self.open_txns.get(txn, self.end)]}

    def write(self, batch):
        with open(self.path(self.bases[-1]), "ab") as file:
            file.write(line(batch))

    def note(self, batch):
        self.end = max(self.end, batch["rows"][-1][0] + 1)
        if "txn" in batch:
            name, first = batch["txn"]
            self.open_txns[name] = first
            if "commit" in batch:
                del self.open_txns[name]
                if not batch["commit"]:
                    self.aborted.add(first)

    def roll(self):
        with self.lock:
            if self.end > self.bases[-1]:
                self.begin_segment(self.end)
                self.bases = [*self.bases, self.end]

    def begin_segment(self, base):
        self.path(base).touch()

    def remove_segment(self, base):
        self.path(base).unlink()

    def write_file(self, path, data):
        path.write_bytes(data)

    def read(self, offset, committed):
        with self.lock:
            if not self.start <= offset <= self.end:
                raise Refused("out-of-range")
            end = self.stable_end() if committed else self.end
            batches = self.batches_from(offset)
        return [
            Stored(at, decode(key), decode(value), timestamp)
            for batch in batches()
            if "commit" not in batch and not (committed and self.is_aborted(batch))
            for at, key, value, timestamp in batch["rows"]
            if offset <= at < end
        ]

    def batches_from(self, offset):
        """Opens the files now, since an open file outlives its name, and reads them later."""
        files = ExitStack()
        opened = [files.enter_context(self.path(b).open("rb")) for b in self.bases_from(offset)]

        def batches():
            with files:
                return [batch for file in opened for batch in self.parse(file.read())]

        return batches

    def bases_from(self, offset):
        return self.bases[max(0, sum(base <= offset for base in self.bases) - 1) :]

    def stable_end(self):
        return min(self.open_txns.values(), default=self.end)

    def is_aborted(self, batch):
        return "txn" in batch and batch["txn"][1] in self.aborted

    def delete_records(self, before):
        with self.lock:
            if not -1 <= before <= self.end:
                raise Refused("out-of-range")
            self.move_start(self.end if before == -1 else before)

    def move_start(self, start):
        if start > self.start:
            self.write_file(self.folder / "start.tmp", b"%d" % start)
            (self.folder / "start.tmp").replace(self.folder / "start")
            self.start = start

    def retain(self):
        with self.removing:
            self.remove_expired()

    def remove_expired(self):
        count = len(list(takewhile(self.expired, self.bases[:-1])))
        with self.lock:  # An append may make the active segment young at any moment.
            if count == len(self.bases) - 1 and self.expired(self.bases[-1]):
                self.roll()
                count += 1
            self.drop(self.bases[count])

    def expired(self, base):
        limit = int(self.config["retention.ms"])
        stamps = [b["at"] if r[3] < 0 else r[3] for b in self.load(base) for r in b["rows"]]
        if not self.policy("delete") or limit < 0:
            return False
        return self.now - max(stamps) > limit if stamps else base != self.bases[-1]

    def drop(self, start):
        """The start moves first, so that a kill leaves no hole."""
        self.move_start(start)
        kept = self.bases_from(self.start)
        for base in self.bases[: -len(kept)]:
            self.remove_segment(base)
        self.bases = kept

    def clean(self, force):
        with self.removing:
            with self.lock:
                bases = [base for base in self.bases if base <= self.stable_end()]
            if self.policy("compact") and len(bases) > 1:
                self.replace(bases[:-1], bases[-1], self.compacted(bases[:-1]))

    def compacted(self, bases):
        batches = [batch for base in bases for batch in self.load(base)]
        batches = [batch for batch in batches if "commit" in batch or not self.is_aborted(batch)]
        latest = self.latest_offsets(row for batch in batches for row in batch["rows"])
        for batch in batches:
            if "commit" not in batch:
                expired = batch.get("until", self.now + 1) <= self.now
                rows = (row for row in batch["rows"] if row[0] >= latest.get(row[1], 0))
                batch["rows"] = [row for row in rows if not (expired and row[2] is None)]
                batch.setdefault("until", self.now + int(self.config["delete.retention.ms"]))
        return b"".join(line(batch) for batch in batches if batch["rows"])

    def latest_offsets(self, rows):
        return {key: offset for offset, key, _, _ in rows}

    def replace(self, bases, end, data):
        """One rename decides whether a kill leaves the old segments or the new one."""
        copy = self.path(bases[0]).with_suffix(".tmp")
        self.write_file(copy, data)
        with self.lock:
            self.finish_swap(copy.rename(self.folder / f"{bases[0]:08}-{end:08}.swap"))
            self.forget(bases[1:])

    def finish_swap(self, swap):
        first, end = map(int, swap.stem.split("-"))
        for path in sorted(self.folder.glob("*.log")):
            if first <= int(path.stem) < end:
                path.unlink()
        swap.rename(self.path(first))

    def forget(self, bases):
        self.bases = [base for base in self.bases if base not in bases]
