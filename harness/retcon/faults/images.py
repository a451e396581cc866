"""Crash images: copies of a log's folder, kept in memory."""

import contextlib
import os
import stat
from collections.abc import Iterator, Mapping
from itertools import count
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct, structs

from retcon.errors import Refused
from retcon.faults.folders import remove
from retcon_props.wording import printable

MAX_BYTES = 64 * 2**20
"""Of one image, not counting the zeros at the end of each file."""
MAX_ATTEMPTS = 100
ZEROS = bytes(2**16)
ROOT = "."
_IDENTITIES = count(1)


class Content(NamedTuple):
    size: int = 0
    data: bytes = b""
    """Without the zeros at its end, which may be megabytes. For a symbolic link, its target."""

    def part(self, first: int, end: int) -> bytes:
        return self.data[first:end].ljust(end - first, b"\0")

    def resized(self, size: int) -> "Content":
        return Content(size, self.data[:size].rstrip(b"\0"))

    def patched(self, other: "Content", first: int, end: int) -> "Content":
        """With the other's bytes from `first` up to `end`, and grown to hold them."""
        size = max(self.size, min(end, other.size))
        end = min(end, max(len(self.data), len(other.data)))
        if first >= end:
            return Content(size, self.data)
        data = self.part(0, first) + other.part(first, end) + self.data[end:]
        return Content(size, data.rstrip(b"\0"))


class File(Struct, frozen=True, gc=False):
    """One name of a file, folder or symbolic link."""

    name: str
    mode: int
    content: Content
    attributes: tuple[tuple[str, bytes], ...]
    modified_ns: int
    inode: int
    identity: int = 0
    """Stays the same from image to image, and is not used again as an inode's number is."""

    @property
    def is_folder(self) -> bool:
        return stat.S_ISDIR(self.mode)

    @property
    def is_regular(self) -> bool:
        return stat.S_ISREG(self.mode)

    @property
    def appearance(self) -> tuple[object, ...]:
        return self.name, self.mode, self.content, self.attributes


class Image(Struct, frozen=True, gc=False):
    files: tuple[File, ...]
    """The folder itself comes first, and each folder before what it holds."""
    origin: Path

    @classmethod
    def of(cls, folder: Path, earlier: "Image | None" = None, still: bool = False) -> "Image":
        """Unless the folder is known to be `still`, it is read until no change is seen."""
        last = None
        for _ in range(MAX_ATTEMPTS):
            with contextlib.suppress(FileNotFoundError):
                files = list(_walk(str(folder), ROOT)) if folder.exists() else []
                if sum(len(file.content.data) for file in files) > MAX_BYTES:
                    raise _too_large()
                if still or files == last:
                    return cls(tuple(_identified(files, earlier)), folder)
                last = files
        raise Refused("unsupported", "the log's files keep changing while its calls are held")

    @property
    def appearance(self) -> tuple[object, ...]:
        """Equal for two images that a log could tell apart only by times and inode numbers."""
        return tuple(file.appearance for file in self.files)

    @property
    def names_its_origin(self) -> bool:
        """Whether the log has stored its folder's path, and so cannot be opened elsewhere."""
        return any(bytes(self.origin) in file.content.data for file in self.files)

    def listing(self) -> list[tuple[str, int]]:
        return [(printable(f.name), f.content.size) for f in self.files if not f.is_folder]

    def with_contents(self, contents: Mapping[int, Content]) -> "Image":
        """The same names, with other bytes in the files of these identities."""
        files = (
            structs.replace(file, content=contents[file.identity])
            if file.identity in contents
            else file
            for file in self.files
        )
        return Image(tuple(files), self.origin)

    def restore(self, folder: Path, present: "Image | None" = None) -> "Image":
        """Makes the folder hold this image, and returns the image of that.

        The folder is empty, or else holds `present`. Then only what differs is touched.
        """
        wanted = {(file.name, file.identity) for file in self.files}
        kept = {}
        for file in present.files if present else ():
            if (file.name, file.identity) not in wanted:
                remove(folder / file.name)
            elif os.path.lexists(folder / file.name):
                kept[file.name] = file
                if file.is_folder:
                    os.chmod(folder / file.name, file.mode | stat.S_IRWXU)
        paths = {file.identity: f"{folder}/{name}" for name, file in kept.items()}
        for file in self.files:
            path = f"{folder}/{file.name}"
            if file.name not in kept and paths.setdefault(file.identity, path) != path:
                os.link(paths[file.identity], path, follow_symlinks=False)
            elif file.name not in kept or kept[file.name].content != file.content:
                _write(file, path)
        files = [_finished(file, f"{folder}/{file.name}") for file in reversed(self.files)]
        return Image(tuple(reversed(files)), folder)


def _too_large() -> Refused:
    return Refused("unsupported", f"the log's folder holds more than {MAX_BYTES // 2**20} MiB")


def _identified(files: list[File], earlier: Image | None) -> Iterator[File]:
    """Unchanged bytes are shared with the earlier image, to save memory."""
    known = {file.inode: file for file in earlier.files} if earlier else {}
    for file in files:
        if not (old := known.get(file.inode)):
            old = known[file.inode] = structs.replace(file, identity=next(_IDENTITIES))
        content = old.content if old.content == file.content else file.content
        yield structs.replace(file, identity=old.identity, content=content)


def _walk(folder: str, name: str) -> Iterator[File]:
    """Sockets and pipes are left out."""
    path = f"{folder}/{name}"
    status = os.lstat(path)
    mode, size = status.st_mode, status.st_size
    if stat.S_ISLNK(mode):
        content = Content(size, os.fsencode(os.readlink(path)))
    elif stat.S_ISREG(mode):
        content = Content(size, _data(path, size))
    elif stat.S_ISDIR(mode):
        content = Content()
    else:
        return
    yield File(name, mode, content, _attributes(path), status.st_mtime_ns, status.st_ino)
    if stat.S_ISDIR(mode):
        for entry in sorted(os.listdir(path)):
            yield from _walk(folder, entry if name == ROOT else f"{name}/{entry}")


def _attributes(path: str) -> tuple[tuple[str, bytes], ...]:
    try:
        names = os.listxattr(path, follow_symlinks=False)
        return tuple((name, os.getxattr(path, name)) for name in names if name.startswith("user."))
    except OSError:  # Not every file system has them.
        return ()


def _data(path: str, size: int) -> bytes:
    """Skips holes, since logs preallocate their indexes and segments."""
    if size == 0:
        return b""
    data, position = bytearray(), 0
    descriptor = os.open(path, os.O_RDONLY)
    try:
        if size <= len(ZEROS):
            return os.read(descriptor, size).rstrip(b"\0")
        while position < size:
            try:
                position = os.lseek(descriptor, position, os.SEEK_DATA)
                hole = os.lseek(descriptor, position, os.SEEK_HOLE)
            except OSError:  # Only a hole is left.
                break
            chunk = os.pread(descriptor, min(len(ZEROS), hole - position), position)
            if not ZEROS.startswith(chunk):
                if position > MAX_BYTES:
                    raise _too_large()
                data += bytes(position - len(data)) + chunk
            position += len(chunk) or size
    finally:
        os.close(descriptor)
    return bytes(data[:size].rstrip(b"\0"))


def _write(file: File, path: str) -> None:
    if file.is_folder:
        os.makedirs(path, exist_ok=True)
    elif file.is_regular:
        with contextlib.suppress(FileNotFoundError):
            os.chmod(path, stat.S_IRUSR | stat.S_IWUSR)
        with open(path, "wb") as out:
            out.write(file.content.data)
            out.truncate(file.content.size)
    else:
        os.symlink(file.content.data, path)
    for name, value in file.attributes:
        os.setxattr(path, name, value)


def _finished(file: File, path: str) -> File:
    """Modes and times are set last, since filling a folder needs the one and changes the other."""
    if file.is_folder or file.is_regular:
        os.chmod(path, stat.S_IMODE(file.mode))
        os.utime(path, ns=(file.modified_ns, file.modified_ns))
    return structs.replace(file, inode=os.lstat(path).st_ino)
