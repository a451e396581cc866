"""What is sure to be on the disk, and so what a loss of power can leave of a folder.

The model is that of docs/crashes.md. Changes of names reach the disk in order, as a journal keeps
them, and so do truncations. A sync of a file or folder persists them up to the last that touched
it. Of a file's bytes and size, only what was synced is sure.
"""

from collections.abc import Iterator, Mapping
from posixpath import dirname
from typing import NamedTuple

from msgspec import Struct

from retcon.faults.images import ROOT, Content, Image
from retcon_props.wording import printable

PAGE = 4096


class Layout(NamedTuple):
    """The folder's names after one entry of the journal."""

    number: int
    image: Image
    touched: frozenset[int] = frozenset()
    """The identities of the files and folders that the entry is about."""
    change: str = ""
    """Such as "the rename of a to b"."""


class Versions(NamedTuple):
    """What one file has held since it was last synced."""

    synced: Content
    unsynced: tuple[tuple[int, Content], ...] = ()
    """Each with the number of the layout in which it was first seen."""

    @property
    def latest(self) -> Content:
        return self.unsynced[-1][1] if self.unsynced else self.synced

    def within(self, layout: int) -> tuple[Content, Content]:
        """The least and the most that the disk can hold, if the journal ends with that layout."""
        least = most = self.synced
        for seen_in, content in self.unsynced:
            if content.size < most.size:
                if seen_in > layout:
                    break
                least = least.resized(min(least.size, content.size))
            most = content
        return least, most


class Disk(Struct, frozen=True):
    image: Image
    """The folder as its log sees it, which is also what a kill leaves."""
    layouts: tuple[Layout, ...]
    """The first is sure. A loss of power may leave any."""
    files: Mapping[int, Versions]
    """By identity, the regular files of all those layouts."""

    @classmethod
    def holding(cls, image: Image) -> "Disk":
        """One on which the whole image is sure."""
        files = {file.identity: Versions(file.content) for file in image.files if file.is_regular}
        return cls(image, (Layout(0, image),), files)

    def changed_to(self, image: Image) -> "Disk":
        number, files = self.layouts[-1].number + 1, dict(self.files)
        touched, changes = _changes_of_names(self.image, image)
        for file in image.files:
            if not file.is_regular:
                continue
            # A file that has bytes when it is first seen was made elsewhere, maybe synced too.
            old = files.setdefault(file.identity, Versions(file.content))
            if file.content != old.latest:
                files[file.identity] = Versions(old.synced, (*old.unsynced, (number, file.content)))
                if file.content.size < old.latest.size:
                    touched.add(file.identity)
                    changes.append(f"the truncation of {file.name}")
        if not touched:
            return Disk(image, (*self.layouts[:-1], self.layouts[-1]._replace(image=image)), files)
        layout = Layout(number, image, frozenset(touched), printable(changes[0]))
        return Disk(image, (*self.layouts, layout), files)

    def synced(self, identity: int, first: int = 0, length: int = 0) -> "Disk":
        """After a sync of a file or folder. With a `length`, of only those pages of a file."""
        touching = (n for n, layout in enumerate(self.layouts) if identity in layout.touched)
        layouts, files = self.layouts[max(touching, default=0) :], dict(self.files)
        if versions := files.get(identity):
            sure = latest = versions.latest
            if length:
                sure = versions.within(layouts[0].number)[0].resized(latest.size)
                sure = sure.patched(latest, first, -(-(first + length) // PAGE) * PAGE)
            rest = () if sure == latest else ((layouts[0].number, latest),)
            files[identity] = Versions(sure, rest)
        return Disk(self.image, layouts, files)


def _changes_of_names(before: Image, after: Image) -> tuple[set[int], list[str]]:
    """The identities that are touched, and what happened in words."""
    old, new = ({(f.name, f.identity) for f in image.files} for image in (before, after))
    touched: set[int] = set()
    for names, image in ((old - new, before), (new - old, after)):
        folders = {file.name: file.identity for file in image.files} if names else {}
        for name, identity in names:
            touched |= {identity, folders[dirname(name) or ROOT]}
    return touched, list(_in_words(sorted(old - new), sorted(new - old)))


def _in_words(gone: list[tuple[str, int]], come: list[tuple[str, int]]) -> Iterator[str]:
    for name, identity in come:
        source = next((old for old, same in gone if same == identity), None)
        yield f"the rename of {source} to {name}" if source else f"the creation of {name}"
    yield from (f"the removal of {name}" for name, _ in gone)
