"""The size of a version 2 record batch, for aiming at limits. No verdict rests on it."""

from collections.abc import Sequence

from retcon_props.steps import Entry

BATCH_HEADER = 61
MARKER = 78


def batch_bytes(entries: Sequence[Entry], timestamps: Sequence[int]) -> int:
    total = BATCH_HEADER
    for place, (entry, timestamp) in enumerate(zip(entries, timestamps, strict=True)):
        body = 1 + _varint(timestamp - timestamps[0]) + _varint(place)
        body += _field(entry.key) + _field(entry.value) + _varint(len(entry.headers))
        for name, value in entry.headers:
            body += _field(name.encode()) + _field(value)
        total += _varint(body) + body
    return total


def padded(entry: Entry, size: int) -> Entry:
    """The entry with the longest value that leaves it a batch of at most `size` bytes, if any."""
    length = size - batch_bytes([entry._replace(value=b"")], [0])
    while length > 0 and batch_bytes([entry._replace(value=bytes(length))], [0]) > size:
        length -= 1  # a longer value can need longer length fields too
    return entry._replace(value=b"x" * max(length, 0))


def _varint(number: int) -> int:
    return max(number, ~number).bit_length() // 7 + 1


def _field(data: bytes | None) -> int:
    return 1 if data is None else _varint(len(data)) + len(data)
