"""What a generated history may hold: which steps, and which values of which settings."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from retcon_props.settings import COMPRESSION_TYPES, INT32_MAX, INT64_MAX, TIMESTAMP_TYPES
from retcon_props.steps import Clean, Retain, Roll, Settle, Step

Menu = Mapping[str, tuple[str, ...]]
"""For each setting, the values from which a history takes one."""

CAPABILITIES = frozenset(
    {"clock", "roll", "clean", "retain", "configure", "delete-records", "restart"}
    | {"transactions", "timestamps", "headers"}
    | {"compression", "producers", "max-timestamp", "lookup", "unset", "skip", "recreate"}
    | {"tiers"}
)
DRIVEN = frozenset({"clock", "clean", "retain"})
"""With these a log does nothing unless it is told to."""

HOUR = 3_600_000
POLICY = "cleanup.policy"


def _menu(values: Mapping[str, tuple[object, ...]]) -> Menu:
    return {name: tuple(map(str, choices)) for name, choices in values.items()}


_SPANS = (1, 10, 1000, 1000, 1500, 10_000, 60_000, HOUR, 2**31, 2**32 + 1000)

# A batch of one plain record takes 70 bytes, so the sizes lie on each side of its multiples.
_JUDGEABLE = _menu(
    {
        POLICY: ("compact",) * 7 + ("delete", "compact,delete") * 4 + ("delete,compact", ""),
        "segment.bytes": (139, 140, 141, 209, 210, 280, 350, 512, 1024, 4096, 2**20, INT32_MAX),
        "segment.ms": (*_SPANS, INT64_MAX),
        "segment.index.bytes": (12, 23, 24, 35, 36, 47, 48, 60, 72, 96, 1024, 65536),
        "index.interval.bytes": (0, 0, 0, 69, 70, 140, 1024),
        "retention.ms": (-1, -1, 0, *_SPANS, INT64_MAX),
        "retention.bytes": (-1, 0, 1, 69, 70, 71, 139, 140, 141, 210, 350, 700, 2048, 2**32 + 70),
        "delete.retention.ms": (0, 0, *_SPANS, INT64_MAX),
        "min.compaction.lag.ms": (0, *_SPANS, INT64_MAX),
        "max.compaction.lag.ms": _SPANS,
        "min.cleanable.dirty.ratio": (0, 0, 0, 0, 0.01, 0.25, 0.5, 0.75, 1),
        "max.message.bytes": (200, 1024, INT32_MAX),
        "message.timestamp.type": (*TIMESTAMP_TYPES, "LogAppendTime"),
        "message.timestamp.before.max.ms": (0, 1000, HOUR, 2**32),
        "message.timestamp.after.max.ms": (0, 1000, 2**32, INT64_MAX, INT64_MAX),
        "file.delete.delay.ms": (0, 1000),
        "retcon.dedupe.keys": (1, 2, 2, 3, 4, 8),
    }
)

# Values at which logs may lawfully part ways.
_EXTREME = _menu(
    {
        "segment.bytes": (69, 70, 77, 78),
        "internal.segment.bytes": (70, 139, 140, 141, 280, 1024),
        "retention.bytes": (-2, INT64_MAX),
        "max.message.bytes": (69, 70, 77, 78),
    }
)

# One limit, which every age stays well clear of, so that a history maps onto real time.
_REAL_TIME = _menu(
    {
        POLICY: ("compact", "compact", "delete", "compact,delete"),
        "segment.bytes": (512, 4096),
        "retention.ms": (-1, HOUR, HOUR, HOUR),
        "retention.bytes": (0, 140, 700),
        "delete.retention.ms": (0, HOUR, HOUR),
        "min.compaction.lag.ms": (HOUR,),
        "min.cleanable.dirty.ratio": (0,),
        "message.timestamp.type": ("LogAppendTime",),
    }
)


@dataclass(frozen=True)
class Scope:
    capabilities: frozenset[str]
    menu: Menu
    judgeable: bool
    """Only steps that every conforming log accepts, or must refuse. Otherwise anything goes but
    `settle`, and the history is only fit for comparing two logs."""

    @classmethod
    def of(cls, capabilities: frozenset[str] = CAPABILITIES, judgeable: bool = True) -> "Scope":
        """The widest scope for a log that takes every setting."""
        menu = dict(_JUDGEABLE if "clock" in capabilities else _REAL_TIME)
        if "roll" not in capabilities:  # `settle` has to fill a segment to close it
            menu["segment.bytes"] = tuple(v for v in menu["segment.bytes"] if int(v) <= 4096)
        if "compression" in capabilities:
            menu["compression.type"] = COMPRESSION_TYPES
        if not judgeable:
            for name, values in _EXTREME.items():
                menu[name] = menu.get(name, ()) + values
        return cls(capabilities, menu, judgeable)

    def allows(self, step: Step) -> bool:
        """A log without a settable clock or calls to clean and retain is given real time."""
        return self._allowed.issuperset(step.capabilities())

    @cached_property
    def _allowed(self) -> frozenset[str]:
        return DRIVEN.union(self.capabilities)

    def settling(self, force: bool) -> tuple[Step, ...]:
        """A `settle`, or one round of it where logs are compared step by step."""
        return (Settle(force),) if self.judgeable else (Roll(), Retain(), Clean(force))

    @property
    def real_time(self) -> bool:
        return "clock" not in self.capabilities

    @property
    def slow(self) -> bool:
        """Whether playing a history means waiting for the log."""
        return not self.capabilities >= DRIVEN
