"""One partition's history: judged as it comes, streamed to disk, and then forgotten."""

import gzip
from collections.abc import Iterator, Sequence
from pathlib import Path

import msgspec

from retcon_props import history as h
from retcon_props.causes import Violation
from retcon_props.judge.judge import Judge
from retcon_props.recording import Recording, events_in

SUFFIX = ".jsonl.gz"


class Checker:
    def __init__(self, opened: h.Opened, path: Path) -> None:
        self.judge = Judge(opened)
        self.path = path
        self._encode = msgspec.json.Encoder().encode_lines
        self._end = opened.shape.end
        path.write_bytes(gzip.compress(b"".join(Recording(opened).dump())))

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
    """From `Opened` on, one at a time."""
    with gzip.open(path) as lines:
        yield from events_in(lines)
