"""A kill undoes an acknowledged DeleteRecords, and brings a deleted key back. It uses broker 1."""

import sys

from plain import EAGER, alter, control, create, keep_cleaning, replay, trim, wait_for, write


def shows() -> bool:
    trimmed = create([1], {"cleanup.policy": "delete"})
    compacted = create([1], {"cleanup.policy": "compact,delete", **EAGER})
    write(trimmed, "gone", "1")
    write(trimmed, "kept", "1")
    for key, value in [("k", "old"), ("k", None), ("kept", "1")]:
        write(compacted, key, value)
    trim(trimmed, 1)
    trim(compacted, 2)
    alter(compacted, {"segment.ms": "1"})
    keep_cleaning([compacted], seconds=3)

    before = [replay(trimmed), replay(compacted)]
    control("kill", 1)
    control("start", 1)
    wait_for(compacted, lambda partition: partition.leader == 1)
    after = [replay(trimmed), replay(compacted)]

    for name, old, new in zip(("delete", "compact,delete"), before, after, strict=True):
        print(f"{name:15} before the kill: {old}   after: {new}")
    return "gone" in after[0].keys() - before[0] and "k" in after[1].keys() - before[1]


# Once a minute the broker saves its start offsets, which may fall between the trim and the kill.
sys.exit(not (shows() or shows()))
