"""Feeds a folder's segments to the reference, and tells a file's end from a corrupt batch."""

import os
import stat
import struct
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import BinaryIO

from retcon.errors import Refused, UsageError
from retcon.partition.folder import CLEANER_FILE, START_FILE, Folder, SegmentFile, read_folder
from retcon.partition.origin import ChangedWhileRead, Missing, Origin, Unreadable
from retcon.partition.reference import Premises, Reference
from retcon.partition.rules import Rules
from retcon.partition.survey import MAX_ASKED
from retcon_props.settings import INT32_MAX

CHUNK_BYTES = 2**20
_FRAME = struct.Struct(">qi")
"""A batch's base offset, and the length of the rest."""
_AT_MAGIC, _AT_LAST_DELTA, _HEADER_BYTES = 16, 23, 61

Progress = Callable[[int], None]


@contextmanager
def loaded(
    folder: Folder, index_interval: int, key: bytes | None, progress: Progress
) -> Iterator[tuple[Reference, Origin]]:
    """Adds to the folder's notes and gaps. `progress` is told of each stretch of bytes read."""
    paths = dict(folder.segments)
    with closing(
        Reference(lambda base, at, offset: _batch_at(paths[base], at, offset))
    ) as reference:
        try:
            for segment in folder.segments:
                _load(reference, folder, segment, index_interval, progress)
            offsets = folder.offsets
            reference.finish(offsets.get(START_FILE, -1), offsets.get(CLEANER_FILE, -1), key)
            origin = Origin(folder.name, folder.topic, folder.number, folder, notes=folder.notes)
            yield reference, origin
        except Refused as refusal:
            raise Unreadable(f"{folder.path}: {refusal.message}") from None
        except FileNotFoundError as error:
            raise ChangedWhileRead(f"{error.filename} went while it was read") from None


def search_files(paths: Iterable[Path], key: bytes) -> tuple[list[str], list[Missing]]:
    """Of files that no log uses: those with a value of the key, and those that cannot be read."""
    holding, unsearched = [], []
    for path in paths:
        name = f"{path.absolute().parent.name}/{path.name}"
        try:
            if _holds_a_value(path, key):
                holding.append(name)
        except (ChangedWhileRead, FileNotFoundError):
            continue  # The broker has removed it.
        except UsageError:
            fact = f"what {name} holds, which could not be searched, since it is no sound segment"
            unsearched.append(Missing(fact, "unpack it or copy it again, and explain that file"))
    return holding, unsearched


def _holds_a_value(path: Path, key: bytes) -> bool:
    with loaded(read_folder(path), INT32_MAX, key, lambda _: None) as (reference, _):
        reference.begin(Rules({}), Premises(start=-1, checkpoint=-1))
        return any(place["has_value"] for place in reference.survey(None, MAX_ASKED)["asked"])


def _load(
    reference: Reference, folder: Folder, segment: SegmentFile, interval: int, progress: Progress
) -> None:
    base, path = segment
    status, is_last = path.stat(), segment == folder.segments[-1]
    if not stat.S_ISREG(status.st_mode):
        raise Unreadable(f"{path} is not a plain file")
    if base < (end := reference.end()):
        if not _was_merged(folder, end):
            raise ChangedWhileRead(
                f"{path} begins at offset {base}, but the segment before it reaches {end - 1}: "
                "that one is corrupt, or the two were copied at different times"
            )
        folder.notes.append(f"ignored {path.name}, which the cleaner merged into the one before")
        folder.leftovers.append(path)
        progress(status.st_size)
        return
    if base > end and segment != folder.segments[0]:
        folder.gaps.append(range(end, base))
    reference.add_segment(base, status.st_mtime_ns // 10**6, interval)
    if folder.snapshot and folder.snapshot.base == base:
        reference.restore(folder.snapshot.entries)
    with path.open("rb", buffering=0) as file:
        if os.fstat(file.fileno()).st_ino != status.st_ino:
            raise ChangedWhileRead(f"{path} was replaced while it was read")
        position, refusal = _feed(reference, file, status.st_size, progress)
        if position < status.st_size:
            _judge_rest(folder, path, file, range(position, status.st_size), refusal, is_last)
            progress(status.st_size - position)


def _was_merged(folder: Folder, end: int) -> bool:
    """Whether the cleaner made the segment that reaches `end` from those that it overlaps.

    A pass keeps each batch's offsets, so the last of them has a batch with the same end. If it has
    none, the cause may be a wrong base offset, which no checksum guards.
    """
    if end > folder.segments[-1].base:
        return False
    if any(path.suffix == ".swap" for _, path in folder.segments):
        return True
    path = max(segment for segment in folder.segments if segment.base < end).path
    with path.open("rb", buffering=0) as file:
        position = 0
        while (size := _size_of(header := _header(file, position))) >= len(header) > 0:
            if _end_of(header) == end:
                return True
            position += size
    return False


def _feed(
    reference: Reference, file: BinaryIO, size: int, progress: Progress
) -> tuple[int, Refused | None]:
    """How far the file's batches are whole and sound, and what is wrong with the next."""
    position, wanted = 0, CHUNK_BYTES
    while position < size:
        data = os.pread(file.fileno(), min(wanted, size - position), position)
        taken, refusal = reference.feed(data)
        position += taken
        progress(taken)
        following = _size_of(data[taken : taken + _FRAME.size])
        if refusal or position + following > size or (not taken and following <= wanted):
            return position, refusal
        wanted = max(CHUNK_BYTES, following)
    return position, None


def _judge_rest(
    folder: Folder, path: Path, file: BinaryIO, rest: range, refusal: Refused | None, is_last: bool
) -> None:
    """Zeros were preallocated, and the last batch may be half written. All else is corrupt."""
    written = _without_zeros(file, rest)
    if not written:
        return
    header = _header(file, rest.start)
    if len(written) <= _AT_MAGIC:
        is_torn = True
    else:  # a whole batch ends in one zero byte more often than not
        is_cut = not refusal or (len(written) < _size_of(header) - 1 < len(rest) - 1)
        is_torn = header[_AT_MAGIC] == 2 and is_cut and not _has_successor(file, header, written)
    if is_torn and is_last:
        folder.notes.append(
            f"ignored the last {len(written):,} bytes of {path.name}, from position {rest.start}: "
            "a batch that was not written or copied to its end"
        )
        return
    place = f"{path}: the batch at position {rest.start}"
    if refusal and refusal.code == "unsupported":
        raise Unreadable(f"{place} cannot be read: {refusal.message}, and retcon reads only v2")
    if refusal and refusal.code != "invalid-record":
        raise Unreadable(f"{place} cannot be loaded: {refusal.message}")
    why = refusal.message if refusal else "it reaches past the end of the file"
    raise Unreadable(f"{place} is corrupt: {why}")


def _without_zeros(file: BinaryIO, rest: range) -> range:
    for start in reversed(rest[::CHUNK_BYTES]):
        data = os.pread(file.fileno(), min(CHUNK_BYTES, rest.stop - start), start)
        if data != bytes(len(data)):
            return range(rest.start, start + len(data.rstrip(b"\0")))
    return range(0)


def _has_successor(file: BinaryIO, header: bytes, written: range) -> bool:
    """Then it is the batch's length that is wrong, which no checksum guards."""
    mark = _end_of(header).to_bytes(9)[1:]
    for start in written[_HEADER_BYTES::CHUNK_BYTES]:
        data = os.pread(file.fileno(), CHUNK_BYTES + _HEADER_BYTES, start)
        at = -1
        while 0 <= (at := data.find(mark, at + 1)) < len(data) - _AT_MAGIC:
            size = _size_of(data[at : at + _FRAME.size])
            if data[at + _AT_MAGIC] == 2 and _HEADER_BYTES <= size <= len(written):
                return True
    return False


def _header(file: BinaryIO, position: int) -> bytes:
    return os.pread(file.fileno(), _HEADER_BYTES, position)


def _end_of(header: bytes) -> int:
    return int.from_bytes(header[:8]) + int.from_bytes(header[_AT_LAST_DELTA:][:4]) + 1


def _size_of(frame: bytes) -> int:
    if len(frame) < _FRAME.size:
        return _HEADER_BYTES
    return int(_FRAME.size + _FRAME.unpack_from(frame)[1])


def _batch_at(path: Path, position: int, offset: int) -> bytes:
    with path.open("rb", buffering=0) as file:
        header = _header(file, position)
        if not int.from_bytes(header[:8]) <= offset < _end_of(header):
            raise ChangedWhileRead(f"{path} was replaced while it was read")
        return os.pread(file.fileno(), max(_size_of(header), 0), position)
