"""What the user asks of each partition."""

from collections.abc import Sequence
from dataclasses import dataclass

from retcon.partition.settings_files import Given, SettingsFile


@dataclass(frozen=True)
class Question:
    files: Sequence[SettingsFile] = ()
    changes: Sequence[Given] = ()
    now: int | None = None
    """None is the clock's time once the partition has been read."""
    wait: int = 0
    rate: float | None = None
    """In bytes a millisecond, in place of the partition's own."""
    key: bytes | None = None
    offset: int | None = None
    group: str | None = None
    partition: int | None = None
    shows_values: bool = False
    lists_offsets: bool = True
