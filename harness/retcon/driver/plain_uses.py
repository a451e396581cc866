"""The plainest uses of each capability. A log that declines them all does not have it.

One `unsupported` proves nothing, since a log may decline an unusual setting, codec or policy.
"""

from collections.abc import Iterator, Mapping, Sequence

from retcon_props import steps as s
from retcon_props.settings import DEFAULTS, Config

_ENTRY = s.Entry(b"k", b"v")
_WRITE = s.Append((_ENTRY,))
_POLICIES: Sequence[Config] = ({}, {"cleanup.policy": "compact"}, {"cleanup.policy": "delete"})
_CODECS = ("gzip", "snappy", "lz4", "zstd")
_TRANSACTION = s.Append((_ENTRY,), txn="t")

_USES: Mapping[str, Sequence[Sequence[s.Step]]] = {
    "clock": [[s.Advance(1)]],
    "timestamps": [[s.Append((_ENTRY._replace(at=-1),))]],
    "headers": [[s.Append((_ENTRY._replace(headers=(("h", b"v"),)),))]],
    "roll": [[s.Roll()]],
    "clean": [[s.Clean()], [s.Clean(force=True)]],
    "retain": [[s.Retain()]],
    "configure": [[s.Configure({name: value})] for name, value in DEFAULTS.items()],
    "delete-records": [[s.DeleteRecords(1)], [s.DeleteRecords(-1)]],
    "restart": [[s.Restart()], [s.Restart(crash=True)]],
    "transactions": [[_TRANSACTION, s.EndTxn("t", commit)] for commit in (True, False)],
    "compression": [[s.Append((_ENTRY,), codec=codec)] for codec in _CODECS],
    "producers": [[s.Append((_ENTRY,), producer="p")]],
    "max-timestamp": [[s.Append((_ENTRY,), unset_max_timestamp=True)]],
    "lookup": [[s.Lookup()]],
    "unset": [[s.Unset((name,))] for name in DEFAULTS],
    "skip": [[s.Skip(1)]],
    "recreate": [[s.Recreate()]],
    "flush": [[s.Flush()]],
}


def plain_uses(capability: str) -> Iterator[s.Case]:
    """There are none for a capability that no step uses, such as `inspect`."""
    for config in _POLICIES:
        for steps in _USES.get(capability, ()):
            yield s.Case(id=f"use-of-{capability}", config=config, steps=(_WRITE, *steps))
