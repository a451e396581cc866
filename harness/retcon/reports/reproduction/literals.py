"""A case's records as Python source."""

import re
import zlib

from retcon_props.steps import EPOCH, Entry

LONG = 200
NEAR_EPOCH = 10 * 365 * 86_400_000
"""A fixed timestamp this close to a case's own time stands for an age."""
COMPRESSIBLE = ("pad", bytes(512))
"""librdkafka sends a batch uncompressed unless compression shrinks it, which this ensures."""
_RUN = re.compile(rb"(?s)(.)\1{23,}")


def source_of(value: object) -> str:
    """Whatever a text holds, this is one line that evaluates to it."""
    match value:
        case bytes():
            return " + ".join(_pieces(value))
        case str():
            return _double_quoted(ascii(value))
        case dict():
            return f"{{{', '.join(f'{source_of(k)}: {source_of(v)}' for k, v in value.items())}}}"
        case list():
            return f"[{', '.join(map(source_of, value))}]"
        case tuple():
            return f"({', '.join(map(source_of, value))})"
    return repr(value)


def _pieces(data: bytes) -> list[str]:
    pieces, done = [], 0
    for run in _RUN.finditer(data):
        if run.start() > done:
            pieces.append(_double_quoted(repr(data[done : run.start()])))
        pieces.append(f"{_double_quoted(repr(run[1]))} * {len(run[0])}")
        done = run.end()
    return pieces + [_double_quoted(repr(data[done:]))] * (done < len(data) or not pieces)


def _double_quoted(literal: str) -> str:
    return literal if '"' in literal else literal.replace("'", '"')


def timestamp_offset(entry: Entry, elapsed: int) -> int | None:
    """How long after its write the record is stamped. None if its timestamp is a fixed number."""
    if entry.timestamp is None:
        return entry.at
    return entry.timestamp - EPOCH - elapsed if abs(entry.timestamp - EPOCH) < NEAR_EPOCH else None


def record_source(entry: Entry, elapsed: int, compressible: bool = False) -> str:
    arguments = [source_of(entry.key), _value_source(entry.value)]
    if (offset := timestamp_offset(entry, elapsed)) is None:
        arguments.append(f"timestamp={entry.timestamp}")
    elif offset:
        arguments.append(f"timestamp=now() {'-' if offset < 0 else '+'} {abs(offset):_}")
    if headers := [*entry.headers, *[COMPRESSIBLE] * compressible]:
        arguments.append(f"headers={source_of(headers)}")
    return f"Record({', '.join(arguments)})"


def _value_source(value: bytes | None) -> str:
    """All that matters of a long, random value is its size."""
    if value and len(value) > LONG and len(zlib.compress(value, 1)) > len(value) * 0.7:
        return f"os.urandom({len(value):_})"
    return source_of(value)
