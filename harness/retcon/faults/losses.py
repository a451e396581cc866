"""The states in which a loss of power can leave a folder: a few of each kind, of very many."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from retcon.faults.disk import PAGE, Disk, Layout
from retcon.faults.images import Content, Image
from retcon_props.wording import printable

MAX_VARIED = 8
"""How many of the unsynced files, and of the unsynced changes of names, are varied one by one."""
MAX_NAMED = 3

Bounds = Mapping[int, tuple[Content, Content]]
"""By identity, the least and the most that each unsynced file can hold."""


class Loss(NamedTuple):
    image: Image
    words: str
    """What is missing from it, such as "the last 70 bytes of 2.log were never synced"."""
    kind: str
    """Losses of one kind are likely to show the same faults."""


def losses(disk: Disk) -> list[Loss]:
    """The first has lost all that it could, and the last nothing."""
    found: dict[object, Loss] = {}
    whole = disk.image.appearance
    for kind, layout, contents in _choices(disk):
        image = Image(layout.image.files, disk.image.origin).with_contents(contents)
        if (appearance := image.appearance) not in found and appearance != whole:
            found[appearance] = Loss(image, _words(disk, layout, image), kind)
    return [*found.values(), Loss(disk.image, "nothing was lost", "nothing")]


def _choices(disk: Disk) -> Iterator[tuple[str, Layout, dict[int, Content]]]:
    oldest, newest = disk.layouts[0], disk.layouts[-1]
    between = disk.layouts[1:-1][-MAX_VARIED:]
    for names, layout in [("old", oldest), ("new", newest), *(("some", each) for each in between)]:
        bounds = _bounds(disk, layout)
        yield f"{names} names, no bytes", layout, {n: least for n, (least, _) in bounds.items()}
        yield f"{names} names, all bytes", layout, {n: most for n, (_, most) in bounds.items()}
    bounds = _bounds(disk, newest)
    nothing = {identity: least for identity, (least, _) in bounds.items()}
    unsynced = [file for file in newest.image.files if len(set(bounds.get(file.identity, ()))) > 1]
    yield "zeros", newest, {n: least.resized(most.size) for n, (least, most) in bounds.items()}
    for file in sorted(unsynced, key=lambda file: file.identity)[-MAX_VARIED:]:
        pattern = "".join(letter for letter in file.name if not letter.isdigit())
        yield f"only {pattern}", newest, nothing | {file.identity: file.content}
        for kind, content in _parts(*bounds[file.identity]):
            yield f"{kind} of {pattern}", newest, {file.identity: content}
        if len(versions := disk.files[file.identity].unsynced) > 1:
            earlier = versions[-2][1]
            if earlier.size <= file.content.size:  # Otherwise it is from before a truncation.
                yield f"last write of {pattern}", newest, {file.identity: earlier}


def _bounds(disk: Disk, layout: Layout) -> Bounds:
    files = (file.identity for file in layout.image.files if file.is_regular)
    return {identity: disk.files[identity].within(layout.number) for identity in files}


def _parts(least: Content, most: Content) -> Iterator[tuple[str, Content]]:
    """Each page is as it was synced or as it was last written, and so is the size."""
    blank = least.resized(most.size)
    yield "none", least
    yield "zeros", blank
    yield "old size", most.resized(least.size)
    pages = _differing_pages(least, most)
    if len(pages) > 1:
        yield "hole", most.patched(blank, pages[0], pages[0] + PAGE)
        yield "later hole", most.patched(blank, pages[1], pages[1] + PAGE)
        yield "last page", most.patched(blank, pages[-1], pages[-1] + PAGE)
        for end in (pages[1], pages[-1]):
            yield "first pages", least.patched(most, 0, end)


def _differing_pages(one: Content, other: Content) -> list[int]:
    firsts = range(0, max(len(one.data), len(other.data)), PAGE)
    return [at for at in firsts if one.part(at, at + PAGE) != other.part(at, at + PAGE)]


def _words(disk: Disk, layout: Layout, image: Image) -> str:
    undone = [later.change for later in disk.layouts if later.number > layout.number]
    parts = []
    if undone:
        count = len(undone) - 1
        later = f", and {count} later change{'s' * (count > 1)}, were" if count else " was"
        parts.append(f"{undone[0]}{later} never synced")
    bounds = _bounds(disk, layout)
    for file in image.files:
        if file.is_regular and file.content != (written := bounds[file.identity][1]):
            parts.append(_missing(printable(file.name), file.content, written))
    if len(parts) > MAX_NAMED + 1:
        parts[MAX_NAMED:] = [f"nor were parts of {len(parts) - MAX_NAMED} more files"]
    return "; ".join(parts)


def _missing(name: str, left: Content, written: Content) -> str:
    if left == written.resized(left.size):
        if (count := written.size - left.size) == 1:
            return f"the last byte of {name} was never synced"
        return f"{'the last' if left.size else 'all'} {count} bytes of {name} were never synced"
    pages = _differing_pages(left, written)
    first, end = pages[0], min(pages[-1] + PAGE, written.size)
    pairs = zip(left.part(first, end), written.part(first, end), strict=True)
    places = [at for at, (one, other) in enumerate(pairs, first) if one != other]
    zeros = not any(left.part(places[0], places[-1] + 1))
    instead = "read as zeros" if zeros else "kept their old values"
    return f"bytes {places[0]} to {places[-1]} of {name} were never synced, and {instead}"
