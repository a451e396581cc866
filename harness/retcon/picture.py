"""Plain-text pictures of a log: rows of records, one column an offset."""

from bisect import bisect_right
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size

from retcon.outcome import Frame, Outcome, Violation
from retcon_props.history import Stored
from retcon_props.promises import PROGRESS
from retcon_props.steps import Check
from retcon_props.wording import show_record

WIDTH = 84
"""The most terminal cells that the records of a row take."""

Column = tuple[Stored | None, Stored | None]


class Row(NamedTuple):
    label: str
    records: Sequence[Stored]
    bases: Sequence[int]
    """Where each segment begins, the active one last; empty if the log does not show them."""


def row_of(label: str, frame: Frame, filler: Collection[int]) -> Row:
    """The log after a step, as the case sees it."""
    records = [record for record in frame.snapshot.full.records if record.offset not in filler]
    return Row(label, records, sorted(s.base for s in frame.snapshot.shape.segments or ()))


def before_after(outcome: Outcome, violation: Violation) -> list[str]:
    """The log on both sides of the step that broke a promise, with the offenders marked."""
    if not 1 <= violation.step <= len(outcome.frames):
        return []
    *earlier, frame = outcome.frames[: violation.step]
    after = row_of("after", frame, outcome.filler)
    if isinstance(frame.step, Check):  # it changes nothing, so compare with all that was written
        before = Row("written", [record for past in earlier for record in past.appended], ())
        after = after._replace(label="read")
    else:
        before = row_before(earlier[-1] if earlier else None, frame, outcome.filler)
    was = {record.offset: record for record in before.records}
    now = {record.offset: record for record in after.records}
    marks = {
        offset: _complaint(violation, was.get(offset), now.get(offset))
        for offset in violation.offsets
    }
    return draw(before, after, marks) if was or now else []


def row_before(previous: Frame | None, frame: Frame, filler: Collection[int]) -> Row:
    """What a step had to work on: the log before it, and what the step itself wrote."""
    row = row_of("before", previous, filler) if previous else Row("before", (), ())
    if not frame.appended:
        return row
    first = frame.appended[0].offset
    rolled = {s.base for s in frame.snapshot.shape.segments or () if s.base >= first}
    return Row("written", [*row.records, *frame.appended], sorted({*row.bases, *rolled}))


def _complaint(violation: Violation, was: Stored | None, now: Stored | None) -> str:
    if now is None:
        return "missing"
    if was is None:
        return "unexpected"
    if (was.key, was.value) != (now.key, now.value):
        return "changed"
    return "still here" if violation.guarantee in PROGRESS else "here"


def draw(upper: Row, lower: Row, marks: Mapping[int, str]) -> list[str]:
    """Two aligned rows and a line of carets for each word in `marks`, cut to fit a terminal."""
    columns = _aligned(upper.records, lower.records)
    offsets = [next(filter(None, column)).offset for column in columns]
    first, widths = _window(columns, _focus(columns, offsets, marks))
    shown = slice(first, first + len(widths))
    margin = max(len(upper.label), len(lower.label)) + 2

    rows = (upper, lower)
    lines = [row.label.ljust(margin) + ("…" if first else "│") for row in rows]
    carets: dict[str, str] = {}
    previous = None
    for column, offset, width in zip(columns[shown], offsets[shown], widths, strict=True):
        bars = [previous is not None and _parted(row, previous, offset) for row in rows]
        for i, record in enumerate(column):
            gap = " │ " if bars[i] else "   " if any(bars) else " " if previous is None else "  "
            lines[i] += gap + set_cell_size(_cell(record), width)
        if offset in marks:
            word = marks[offset]
            carets[word] = carets.get(word, "").ljust(cell_len(lines[0]) - width) + "^"
        previous = offset
    for i, row in enumerate(rows):
        if shown.stop < len(columns):
            lines[i] += " …"
        elif row.bases:
            lines[i] += " │ ▸" if previous is not None and previous < row.bases[-1] else " ▸"
    return [line.rstrip() for line in lines] + [f"{at} {word}" for word, at in carets.items()]


def _aligned(upper: Sequence[Stored], lower: Sequence[Stored]) -> list[Column]:
    """Pairs up equal offsets, and keeps each row's order even where that is wrong."""
    columns: list[Column] = []
    i = 0
    for record in lower:
        while i < len(upper) and upper[i].offset < record.offset:
            columns.append((upper[i], None))
            i += 1
        same = i < len(upper) and upper[i].offset == record.offset
        columns.append((upper[i] if same else None, record))
        i += same
    return columns + [(record, None) for record in upper[i:]]


def _focus(columns: Sequence[Column], offsets: Sequence[int], marks: Collection[int]) -> int:
    """The first marked column, else the first that differs, else the last."""
    marked = (i for i, offset in enumerate(offsets) if offset in marks)
    changed = (i for i, (upper, lower) in enumerate(columns) if upper != lower)
    return next(marked, next(changed, max(len(columns) - 1, 0)))


def _window(columns: Sequence[Column], focus: int) -> tuple[int, list[int]]:
    """The first of the columns around `focus` that fit, and the width of each."""
    first, widths, room = focus, list[int](), WIDTH
    while len(widths) < len(columns):
        end = first + len(widths)
        leftward = end == len(columns) or (first > 0 and focus - first < end - focus)
        width = max(cell_len(_cell(record)) for record in columns[first - 1 if leftward else end])
        room -= width + 2
        if room < 0 and widths:
            break
        widths.insert(0 if leftward else len(widths), width)
        first -= leftward
    return first, widths


def _cell(record: Stored | None) -> str:
    return f"{record.offset} {show_record(record)}" if record else ""


def _parted(row: Row, left: int, right: int) -> bool:
    return bisect_right(row.bases, left) != bisect_right(row.bases, right)
