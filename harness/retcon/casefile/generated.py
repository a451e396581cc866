"""The bundled suite's generated cases, which `make generated-cases` writes to one file.

They are not YAML, since reading so many steps that way would take longer than playing them.
"""

import gzip
from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

import msgspec

from retcon import bundled
from retcon_props import steps as s
from retcon_props.settings import Config


class Generated(NamedTuple):
    cases: Sequence[s.Case]
    reachable: int
    """The pairs and triples that they cover on the reference, as `retcon.coverage` has sets."""


class _Case(msgspec.Struct):
    id: str
    title: str
    requires: tuple[str, ...]
    config: Config
    steps: list[int]


class _File(msgspec.Struct):
    reachable: str
    steps: list[tuple[str, Any]]
    """The kind and fields of each distinct step. Cases and repeats give places in this list."""
    cases: list[_Case]


@cache
def generated() -> Generated:
    file = msgspec.json.decode(gzip.decompress(bundled.GENERATED.read_bytes()), type=_File)
    steps: list[s.Step] = []

    def at(places: list[int]) -> tuple[s.Step, ...]:
        return tuple(map(steps.__getitem__, places))

    for kind, fields in file.steps:
        is_repeat = kind == s.Repeat.__name__
        steps.append(
            s.Repeat(at(fields)) if is_repeat else msgspec.convert(fields, getattr(s, kind))
        )
    cases = [
        s.Case(id=c.id, title=c.title, requires=c.requires, config=c.config, steps=at(c.steps))
        for c in file.cases
    ]
    return Generated(cases, int(file.reachable, 16))


def encode(suite: Generated) -> bytes:
    """The same bytes for the same cases."""
    file = _File(f"{suite.reachable:x}", [], [])
    places: dict[str, int] = {}

    def place(step: s.Step) -> int:
        if (text := repr(step)) not in places:
            fields = list(map(place, step.inner())) or msgspec.to_builtins(step)
            places[text] = len(file.steps)
            file.steps.append((type(step).__name__, fields))
        return places[text]

    for case in suite.cases:
        steps = list(map(place, case.steps))
        file.cases.append(_Case(case.id, case.title, case.requires, case.config, steps))
    return gzip.compress(msgspec.json.encode(file), mtime=0)
