"""A file log with a remote tier in a subfolder, and its faults."""

from logs.files.durable import Guarded
from logs.files.log import DEFAULTS, FileLog
from retcon import Tiers

TIERING = {"remote.storage.enable": "false", "local.retention.ms": "-2"}


class TieredFiles(Guarded):
    """A segment is copied when remote/ has it, and local when the folder itself has it."""

    capabilities = ("clock", "roll", "clean", "retain", "timestamps", "folder", "flush", "tiers")

    def open(self, config, now, dir):
        own = {name: value for name, value in config.items() if name not in TIERING}
        FileLog.open(self, own, now, dir)
        self.config = DEFAULTS | config

    def tidy_up(self):
        (self.folder / "remote").mkdir(exist_ok=True)
        super().tidy_up()

    def listed_bases(self):
        return sorted({int(path.stem) for path in self.folder.glob("**/*.log")})

    def remote(self, base):
        return self.folder / "remote" / super().path(base).name

    def path(self, base):
        local = super().path(base)
        return local if local.exists() or not self.remote(base).exists() else self.remote(base)

    def tiers(self):
        local = (base for base in self.bases if self.path(base) != self.remote(base))
        uncopied = next(base for base in self.bases if not self.remote(base).exists())
        return Tiers(next(local), uncopied - 1 if uncopied else None)

    def copy(self):
        with self.guard():
            for base in self.bases[:-1]:
                if not self.remote(base).exists():
                    self.upload(base)

    def upload(self, base):
        self.write_file(self.folder / "upload.tmp", self.path(base).read_bytes())
        (self.folder / "upload.tmp").rename(self.remote(base))

    def remove_expired(self):
        limit = int(self.config.get("local.retention.ms", -2))
        for base in self.bases[:-1]:
            newest = max(row[3] for batch in self.load(base) for row in batch["rows"])
            if not (0 <= limit < self.now - newest and self.remote(base).exists()):
                break
            super().path(base).unlink(missing_ok=True)
        super().remove_expired()

    def remove_segment(self, base):
        for path in (super().path(base), self.remote(base)):
            path.unlink(missing_ok=True)


class UploadsUnderTheFinalName(TieredFiles):
    caught_by = "crashes/copy"

    def upload(self, base):
        data = self.path(base).read_bytes()
        self.write_file(self.remote(base), data)


class DropsLocalCopiesOfUnsyncedUploads(TieredFiles):
    caught_by = "power/copy"
    write_file = FileLog.write_file
