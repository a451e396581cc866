"""The edits with which a history is shrunk. Each kind gives its simpler cases, boldest first."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import combinations, count, pairwise
from string import ascii_lowercase
from typing import Any, TypeVar

from msgspec import structs

from retcon_props import steps as s
from retcon_props.conditions import (
    DEFAULT_LIMITS,
    POLICY,
    RETENTION,
    conditions_of,
    is_plain_key,
    is_plain_value,
    outlives_retention,
)
from retcon_props.history import Headers
from retcon_props.settings import DEFAULTS, INT64_MAX, SETTINGS, Config
from retcon_props.steps import Append, Case, Entry, Step

T = TypeVar("T")

FEW = 12
MANY = 48
"""Of more steps or records than this, none is edited alone: each play of them is too slow."""
_ROUND_MS = (3_600_000, 60_000, 86_400_000)
_PLAINER_APPEND: tuple[dict[str, Any], ...] = (
    {"txn": None, "producer": None, "zombie": False, "autocommit": False},
    {"producer": None, "zombie": False, "autocommit": False},
    {"codec": "none"},
    {"unset_max_timestamp": False},
    {"one_batch": False},
)
_PLAINER_ENTRY: tuple[Callable[[Entry], Entry], ...] = (
    lambda e: e if e.value is None or is_plain_value(e.value) else e._replace(value=b"V"),
    lambda e: e._replace(headers=()),
    lambda e: e._replace(at=0, timestamp=None),
    lambda e: e._replace(value=b"V") if e.value is None else e,
)


def _without_runs(items: Sequence[T]) -> Iterator[tuple[T, ...]]:
    """The items without each half, then each quarter, and so on down to each one."""
    size, least = len(items), len(items) // 4 + 1 if len(items) > MANY else 1
    while size > least:
        size = (size + 1) // 2
        for start in reversed(range(0, len(items), size)):
            yield (*items[:start], *items[start + size :])


def _with(case: Case, place: int, *steps: Step) -> Case:
    return replace(case, steps=(*case.steps[:place], *steps, *case.steps[place + 1 :]))


def _places(case: Case, kind: type[T]) -> list[tuple[int, T]]:
    return [(place, step) for place, step in enumerate(case.steps) if isinstance(step, kind)]


def _everywhere(case: Case, kind: type[T], edit: Callable[[T], Step]) -> Case:
    """Edits each step of that kind, those inside other steps too."""

    def edited(step: Step) -> Step:
        if isinstance(step, s.Repeat | s.Overlap):
            step = structs.replace(step, steps=tuple(map(edited, step.steps)))
        if isinstance(step, s.Overlap):
            return structs.replace(step, held=edited(step.held))
        if isinstance(step, s.Interrupt):
            return structs.replace(step, step=edited(step.step))
        return edit(step) if isinstance(step, kind) else step

    return replace(case, steps=tuple(map(edited, case.steps)))


def _with_entries(case: Case, edit: Callable[[Entry], Entry]) -> Case:
    def edited(step: Append | s.Stall) -> Step:
        return structs.replace(step, entries=tuple(map(edit, step.entries)))

    return _everywhere(_everywhere(case, Append, edited), s.Stall, edited)


def _plainer_throughout(case: Case) -> Iterator[Case]:
    """Most failures need no check, and no particular key or value."""
    plain = _with_entries(_with_plain_keys(case), _PLAINER_ENTRY[0])
    for each in (plain, case):
        steps = (inner for step in each.steps for inner in _opened(step))
        yield replace(each, steps=tuple(step for step in steps if not isinstance(step, s.Check)))
    for place, step in _places(case, s.Repeat):
        yield _with(case, place, *_opened(step))


def _opened(step: Step) -> Sequence[Step]:
    return step.steps if isinstance(step, s.Repeat) and len(step.steps) <= MANY else [step]


def _fewer_steps(case: Case) -> Iterator[Case]:
    for steps in _without_runs(case.steps):
        yield replace(case, steps=steps)
    for place, step in _places(case, s.Repeat):
        yield from (_with(case, place, s.Repeat(steps)) for steps in _without_runs(step.steps))


def _fewer_settings(case: Case) -> Iterator[Case]:
    """Retention is switched off, and not left to its default, if the case would pass that."""
    off = {RETENTION: "-1"} if outlives_retention(s.unrolled(case.steps)) else {}
    for name in {**case.config, **off}:
        others = {other: value for other, value in case.config.items() if other != name}
        fewer = replace(case, config={**case.config, name: off[name]} if name in off else others)
        edge = f"edge-of-{name}"  # The default may be just as long as one of the case's waits.
        if edge not in conditions_of(fewer) or edge in conditions_of(case):
            yield fewer
    if "," in case.config.get(POLICY, ""):
        yield replace(case, config={**case.config, POLICY: "compact"})
    for place, step in _places(case, s.Configure):
        yield replace(_with(case, place), config={**case.config, **step.config})
        for changes in _without_runs(list(step.config.items())):
            yield _with(case, place, structs.replace(step, config=dict(changes)))


def _fewer_records(case: Case) -> Iterator[Case]:
    for place, step in _places(case, Append):
        for entries in _without_runs(step.entries):
            yield _with(case, place, structs.replace(step, entries=entries))


def _plainer_appends(case: Case) -> Iterator[Case]:
    """All at once, since a transaction cannot change hands."""
    for change in _PLAINER_APPEND:
        yield _everywhere(case, Append, partial(structs.replace, **change))
    for edit in _PLAINER_ENTRY:
        yield _with_entries(case, edit)


def _plainer_steps(case: Case) -> Iterator[Case]:
    for place, step in enumerate(case.steps[:MANY]):
        yield from (_with(case, place, *steps) for steps in _in_place_of(step))


def _in_place_of(step: Step) -> Iterator[Sequence[Step]]:
    match step:
        case Append():
            yield from ([structs.replace(step, **change)] for change in _PLAINER_APPEND)
            for index, entry in enumerate(step.entries[:FEW]):
                for edit in _PLAINER_ENTRY:
                    entries = (*step.entries[:index], edit(entry), *step.entries[index + 1 :])
                    yield [structs.replace(step, entries=entries)]
        case s.Clean(force=False) | s.Settle(force=False):
            yield [type(step)(force=True)]
        case s.Interrupt() | s.Overlap():
            yield from _plainer_faults(step)
        case s.Unset(names):
            yield [s.Configure({name: DEFAULTS[name] for name in names})]
        case s.Restart() | s.Recover():
            yield [type(step)()]
            yield [s.Restart()]
        case s.EndTxn(commit=False):
            yield [structs.replace(step, commit=True)]
        case s.DeleteRecords(before) if before > 1:
            yield from ([s.DeleteRecords(offset)] for offset in (1, before // 2, before - 1))
        case s.Check():
            for name in ("offsets", "present", "absent", "state", "start", "end", "segments"):
                if (fewer := structs.replace(step, **{name: None})) != s.Check(exact=step.exact):
                    yield [fewer]


def _plainer_faults(step: s.Interrupt | s.Overlap) -> Iterator[Sequence[Step]]:
    yield [each for each in step.inner() if not isinstance(each, s.Fetch)]
    inner = step.inner()[0]
    entries = inner.entries if isinstance(inner, Append) else ()
    shorter = [structs.replace(inner, entries=fewer) for fewer in _without_runs(entries)]
    if isinstance(step, s.Interrupt):
        yield [structs.replace(step, recovery=None)]
        yield [structs.replace(step, by="kill", at=None)] if step.by != "kill" else [step]
        yield from ([structs.replace(step, step=other)] for other in shorter)
    else:
        yield from ([structs.replace(step, steps=fewer)] for fewer in _without_runs(step.steps))
        yield from ([structs.replace(step, held=other)] for other in shorter)


def _plainer_keys(case: Case) -> Iterator[Case]:
    yield _with_plain_keys(case)
    keys, fresh = _keys(case), _plain_keys()
    yield _with_entries(case, lambda entry: entry._replace(key=entry.key and next(fresh)))
    if len(keys) <= FEW:
        spare = next(key for key in _plain_keys() if key not in keys)
        yield from (_renamed(case, {k: spare}) for k in keys if k is None or not is_plain_key(k))
    long = [key for key in keys if key and len(key) > FEW]
    if cut := min(map(len, long), default=0) // 4:
        yield _renamed(case, {key: key[2 * cut :] for key in long})
        yield _renamed(case, {key: key[cut:] for key in long})


def _plainer_headers(case: Case) -> Iterator[Case]:
    """Records that have the same headers change together."""
    entries = (e for step in s.unrolled(case.steps) for e in getattr(step, "entries", ()))
    for old in list(dict.fromkeys(entry.headers for entry in entries if entry.headers))[:FEW]:
        for new in _in_place_of_headers(old):
            yield _with_entries(case, partial(_with_headers, old, new))


def _in_place_of_headers(headers: Headers) -> Iterator[Headers]:
    yield from _without_runs(headers)
    # Many headers lose no short run, but their number may still be just over a limit.
    yield from (headers[:-cut] for cut in (8, 4, 2, 1) if len(headers) > MANY)
    yield tuple((name, b"V") for name, _ in headers)
    yield tuple((f"h{place}", value) for place, (_, value) in enumerate(headers))


def _with_headers(old: Headers, new: Headers, entry: Entry) -> Entry:
    return entry._replace(headers=new) if entry.headers == old else entry


def _keys(case: Case) -> list[bytes | None]:
    steps = s.unrolled(case.steps)
    return list(dict.fromkeys(e.key for step in steps for e in getattr(step, "entries", ())))


def _plain_keys() -> Iterator[bytes]:
    yield from (letter.encode() for letter in ascii_lowercase)
    yield from (b"k%d" % number for number in count(1))


def _with_plain_keys(case: Case) -> Case:
    keys = [key for key in _keys(case) if key is not None]
    return _renamed(case, dict(zip(keys, _plain_keys(), strict=False)))


def _renamed(case: Case, names: dict[Any, bytes]) -> Case:
    return _with_entries(case, lambda entry: entry._replace(key=names.get(entry.key, entry.key)))


def _plainer_times(case: Case) -> Iterator[Case]:
    """Makes very long spans short, and moves each limit away from an age that is just at it."""
    conditions = conditions_of(case)
    if "over-24-days" in conditions:
        yield _scaled(case, 1000)
    for name in sorted(SETTINGS.keys() & {need.removeprefix("edge-of-") for need in conditions}):
        if f"edge-of-{name}" in conditions:
            ms = int(case.config.get(name, DEFAULTS[name]))
            for moved in (ms * 9 // 10, ms * 11 // 10, max(ms - 5, 1), ms + 5):
                edited = replace(case, config={**case.config, name: str(moved)})
                if f"edge-of-{name}" not in conditions_of(edited):
                    yield edited


def _rounder_limits(case: Case) -> Iterator[Case]:
    """An odd duration, such as 4294968 ms, would send the reader looking for an overflow."""
    for name, value in case.config.items():
        ms = int(value) if SETTINGS[name].kind == "duration" and value.isdecimal() else 0
        if ms % 1000 and 1000 < ms < INT64_MAX:
            for rounder in _ROUND_MS:
                edited = replace(case, config={**case.config, name: str(rounder)})
                if conditions_of(edited) <= conditions_of(case):
                    yield edited


def _scaled(case: Case, by: int) -> Case:
    def settings(config: Config) -> Config:
        return {
            name: str(int(value) // by)
            if SETTINGS[name].kind == "duration"
            and value.isdecimal()
            and by < int(value) < INT64_MAX
            else value
            for name, value in config.items()
        }

    case = _with_entries(case, lambda entry: entry._replace(at=int(entry.at / by)))
    case = _everywhere(case, s.Advance, lambda step: s.Advance(max(step.ms // by, 1)))
    case = _everywhere(case, s.Configure, lambda step: s.Configure(settings(step.config)))
    limits = {name: DEFAULTS[name] for name in DEFAULT_LIMITS}
    return replace(case, config=settings({**limits, **case.config}))


def _merged_steps(case: Case) -> Iterator[Case]:
    for (here, first), (there, second) in pairwise(_places(case, s.Advance)[:FEW]):
        both = s.Advance(first.ms + second.ms)
        yield _with(_with(case, there, both), here)
        yield _with(_with(case, there), here, both)
    for (here, one), (there, other) in pairwise(_places(case, Append)[:FEW]):
        if structs.replace(one, entries=()) == structs.replace(other, entries=()):
            joined = structs.replace(one, entries=one.entries + other.entries)
            yield _with(_with(case, there), here, joined)
            yield _with(_with(case, there, joined), here)


def _fewer_pairs(case: Case) -> Iterator[Case]:
    """Two steps may be of no use together though neither can go alone."""
    if len(case.steps) <= FEW:
        for here, there in combinations(range(len(case.steps)), 2):
            yield _with(_with(case, there), here)


EDITS = (
    _plainer_throughout,
    _fewer_steps,
    _fewer_settings,
    _plainer_appends,
    _fewer_records,
    _plainer_steps,
    _plainer_keys,
    _plainer_headers,
    _plainer_times,
    _rounder_limits,
    _merged_steps,
    _fewer_pairs,
)
