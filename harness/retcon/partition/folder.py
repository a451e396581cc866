"""What a partition's folder holds, and what the files beside it say. Nothing is ever written."""

import mmap
import os
import re
import struct
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import crc32c

from retcon.errors import UsageError
from retcon_props.settings import INT64_MAX
from retcon_props.wording import counted

START_FILE = "log-start-offset-checkpoint"
CLEANER_FILE = "cleaner-offset-checkpoint"
WATERMARK_FILE = "replication-offset-checkpoint"
EPOCH_FILE = "leader-epoch-checkpoint"

_NAME = re.compile(r"(.+)-([0-9]{1,10})")
_SET_ASIDE = re.compile(r"\.[0-9a-zA-Z_-]{1,32}-(delete|future|stray)$")
_METADATA = "__cluster_metadata"
_NOT_LOGS = {
    "delete": "belongs to a deleted topic or a moved replica. The broker removes the whole folder "
    "after file.delete.delay.ms, whatever the topic's settings",
    "stray": "is a replica that this broker no longer holds. No retention or compaction runs on "
    "it, and its data stays until someone deletes the folder",
    _METADATA: "is KRaft's metadata log. It is cut at snapshots, by metadata.max.retention.ms and "
    "metadata.max.retention.bytes, and no topic setting applies to it",
}
_FILE = re.compile(r"([0-9]{20})(\.[a-z.]+)")
_SNAPSHOT_HEAD = struct.Struct(">hIi")
_SNAPSHOT_ENTRY = struct.Struct(">qhiqiqiq")


class SegmentFile(NamedTuple):
    base: int
    path: Path


class Snapshot(NamedTuple):
    """What the broker knew of producers when it began the segment with this base."""

    base: int
    entries: list[tuple[int, ...]]
    """An id, an epoch, a timestamp, a last offset, and where an open transaction begins."""


@dataclass
class Folder:
    path: Path
    segments: list[SegmentFile]
    """A swap file comes before the segments that it replaces."""
    topic: str | None = None
    number: int | None = None
    is_one_file: bool = False
    is_future: bool = False
    """The broker is still copying it from another of its disks."""
    has_cleaner_file: bool = False
    leftovers: list[Path] = field(default_factory=list)
    """The files of records that the log no longer uses."""
    offsets: dict[str, int] = field(default_factory=dict)
    """By the name of a checkpoint file, what it has for this partition."""
    snapshot: Snapshot | None = None
    gaps: list[range] = field(default_factory=list)
    """The offsets between one segment's end and the next one's base, once they are loaded."""
    notes: list[str] = field(default_factory=list)

    @property
    def name(self) -> str:
        return Path(os.path.abspath(self.path)).name

    @property
    def log_dir(self) -> Path:
        return Path(os.path.abspath(self.path)).parent


def partition_folders(log_dir: Path) -> list[Path]:
    """Empty if it is no broker's log directory."""
    if any(log_dir.glob("[0-9]*.log")):
        return []
    folders = (path for path in log_dir.iterdir() if topic_of(path))
    return sorted(
        (path for path in folders if any(path.glob("[0-9]*.log*"))),
        key=lambda path: (topic_of(path), path.name),
    )


def topic_of(path: Path) -> tuple[str, int] | None:
    """The topic and the partition's number, from a folder's name."""
    named = _NAME.fullmatch(_SET_ASIDE.sub("", Path(os.path.abspath(path)).name))
    return (named[1], int(named[2])) if named else None


def why_no_log(path: Path) -> str | None:
    """What the folder is, if the broker runs no retention or compaction on it."""
    name = Path(os.path.abspath(path)).name
    set_aside = _SET_ASIDE.search(name)
    why = _NOT_LOGS.get(set_aside[1] if set_aside else name.removesuffix("-0"))
    return f"{name} {why}" if why and topic_of(path) else None


def never_dynamic(log_dir: Path, names: Collection[str]) -> set[str]:
    """Those of a broker's settings that the metadata log shows were never set at run time."""
    paths = sorted((log_dir / f"{_METADATA}-0").glob("[0-9]*.[lc]*"))  # segments and snapshots
    if not any(path.suffix == ".checkpoint" or path.name == f"{0:020}.log" for path in paths):
        return set()  # The log's beginning is not here.
    absent, has_records = set(names), False
    try:
        for path in (path for path in paths if path.stat().st_size):
            with (
                path.open("rb") as file,
                mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data,
            ):
                absent = {name for name in absent if data.find(name.encode()) < 0}
            has_records |= path.suffix == ".log"
    except OSError:
        return set()
    return absent if has_records else set()


def read_folder(path: Path) -> Folder:
    if not path.is_dir():
        return _one_file(path)
    files = sorted(_numbered(path))
    folder = Folder(path, [])
    _choose_segments(folder, files)
    if not folder.segments:
        raise UsageError(
            f"{path} is a folder with no segment (a file such as {0:020}.log); "
            "explain takes a case, a partition's folder, or a broker's log directory"
        )
    if named := topic_of(path):
        folder.topic, folder.number = named
        folder.is_future = folder.name.endswith("-future")
        folder.has_cleaner_file = (folder.log_dir / CLEANER_FILE).exists()
        for name in (START_FILE, CLEANER_FILE, WATERMARK_FILE):
            _read_checkpoint(folder, folder.log_dir / name)
    with suppress(OSError, ValueError, IndexError):  # The file is only a hint.
        folder.offsets[EPOCH_FILE] = int((path / EPOCH_FILE).read_bytes().split()[3])
    bases = {segment.base for segment in folder.segments}
    for base, suffix, file in reversed(files):
        if suffix == ".snapshot" and base in bases and not folder.snapshot:
            _read_snapshot(folder, base, file)
    return folder


def _numbered(path: Path) -> Iterator[tuple[int, str, Path]]:
    for file in path.iterdir():
        if (named := _FILE.fullmatch(file.name)) and int(named[1]) <= INT64_MAX:
            yield int(named[1]), named[2], file


def _choose_segments(folder: Folder, files: list[tuple[int, str, Path]]) -> None:
    """As a broker does when it starts: a swap counts unless the cleaner had not finished it."""
    unfinished = min((base for base, end, _ in files if end.endswith(".cleaned")), default=None)
    chosen: dict[int, Path] = {}
    for base, suffix, file in files:
        is_swap = suffix == ".log.swap" and (unfinished is None or base < unfinished)
        if suffix == ".log" or is_swap:
            chosen[base] = file
    folder.segments = [SegmentFile(*each) for each in chosen.items()]
    used = set(chosen.values())
    left = [file for _, end, file in files if end.startswith(".log") and file not in used]
    folder.leftovers = left
    if left:
        kinds = ", ".join(sorted({file.suffix for file in left}))
        folder.notes.append(f"ignored {counted(len(left), 'leftover segment file')} ({kinds})")
    for file in sorted(used):
        if file.suffix == ".swap":
            folder.notes.append(f"{file.name} replaces the segments that it was cleaned from")


def _one_file(path: Path) -> Folder:
    named = _FILE.fullmatch(path.name)
    if named and not named[2].startswith(".log"):
        raise UsageError(f"{path} holds no records: give its folder, or a .log file")
    if named:
        base = int(named[1])
    else:
        with path.open("rb") as file:
            base = int.from_bytes(file.read(8))
    topic, number = topic_of(Path(os.path.abspath(path)).parent) or (None, None)
    segment = SegmentFile(base if base <= INT64_MAX else 0, path)
    return Folder(path, [segment], topic, number, is_one_file=True)


def _read_checkpoint(folder: Folder, path: Path) -> None:
    """A version, a count, and then a topic, a partition and an offset on each line."""
    try:
        lines = path.read_text("utf-8-sig", "replace").splitlines()
    except FileNotFoundError:
        return
    for number, words in enumerate(map(str.split, lines), 1):
        if words[:2] == [folder.topic, str(folder.number)]:
            if len(words) != 3 or not re.fullmatch("-?[0-9]{1,19}", words[2]):
                raise UsageError(f"{path}:{number}: expected a topic, a partition and an offset")
            folder.offsets[path.name] = max(-1, min(int(words[2]), INT64_MAX))


def _read_snapshot(folder: Folder, base: int, path: Path) -> None:
    data = path.read_bytes()
    entries = data[_SNAPSHOT_HEAD.size :]
    expected = (1, crc32c.crc32c(data[6:]), len(entries) / _SNAPSHOT_ENTRY.size)
    if len(data) < _SNAPSHOT_HEAD.size or _SNAPSHOT_HEAD.unpack_from(data) != expected:
        folder.notes.append(f"ignored {path.name}, which is not a whole snapshot of producers")
        return
    states = [
        (producer, epoch, timestamp, last, first)
        for producer, epoch, _, last, _, timestamp, _, first in _SNAPSHOT_ENTRY.iter_unpack(entries)
    ]
    folder.snapshot = Snapshot(base, sorted(states, key=lambda state: state[-1]))
