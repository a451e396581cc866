"""One partition's history: judged as it comes, streamed to disk, and then forgotten."""

import gzip
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Union

import msgspec

from retcon_props import history as h
from retcon_props.causes import Violation
from retcon_props.judge.judge import Judge

SUFFIX = ".jsonl.gz"
HEADER = {"format": 1}


class Checker:
    def __init__(self, opened: h.Opened, path: Path) -> None:
        self.judge = Judge(opened)
        self.path = path
        self._encode = msgspec.json.Encoder().encode_lines
        self._end = opened.shape.end
        path.write_bytes(gzip.compress(self._encode([HEADER, opened])))

    def follow(self, events: Sequence[h.Event]) -> list[Violation]:
        """Each call adds a gzip member, so the file is whole whenever the soak ends."""
        with self.path.open("ab") as file:
            file.write(gzip.compress(self._encode(events), compresslevel=1))
        return self.judge.follow(events)

    def end_round(self) -> None:
        """The writes of this round stay known for one more, since a retry may name them."""
        self.judge.forget(self._end)
        self._end = self.judge.ledger.end


def saved_events(path: Path) -> Iterator[h.Event]:
    """From `Opened` on, one at a time. Raises ValueError if the file holds no history."""
    decoder = msgspec.json.Decoder(Union[*_subclasses(h.Event)])
    with gzip.open(path) as lines:
        if msgspec.json.decode(next(lines, b"")) != HEADER:
            raise ValueError(f"{path} is not a history of format {HEADER['format']}")
        yield from map(decoder.decode, lines)


def _subclasses(kind: type[h.Event]) -> Iterator[type[h.Event]]:
    for each in kind.__subclasses__():
        yield each
        yield from _subclasses(each)
