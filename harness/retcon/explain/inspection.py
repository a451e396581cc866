"""The parts of an `inspect` reply (docs/inspect.md) that reasons are taken from."""

from typing import Annotated, Required, TypedDict

import msgspec

from retcon_props.settings import INT64_MAX

Long = Annotated[int, msgspec.Meta(ge=-INT64_MAX - 1, le=INT64_MAX)]

Fate = TypedDict(
    "Fate",
    {
        "offset": Required[Long],
        "is": Required[str],
        "held": str | None,
        "by": Long,
        "at": Long,
        "horizon": Long | None,
        "segment": Long,
    },
    total=False,
)
Limits = TypedDict(
    "Limits",
    {
        "segment.bytes": Long,
        "segment.ms": Long,
        "retention.ms": Long,
        "retention.bytes": Long,
        "delete.retention.ms": Long,
        "min.compaction.lag.ms": Long,
        "max.compaction.lag.ms": Long,
        "min.cleanable.dirty.ratio": float,
    },
    total=False,
)


class Plan(TypedDict, total=False):
    """What the cleaner, or retention, would do now."""

    decision: str
    fates: list[Fate]
    runs: bool
    bound: str
    first_uncleanable: Long
    clean_bytes: Long
    dirty_bytes: Long
    bytes: Long
    first_kept: Long


class InspectedBatch(TypedDict, total=False):
    base: Long
    producer: Long | None
    horizon: Long | None
    offsets: list[Long]


class Segment(TypedDict, total=False):
    base: Long
    largest_timestamp: Long
    timestamped: bool
    batches: list[InspectedBatch]


class TierFate(TypedDict, total=False):
    """What `copy` and `retain` would do with one local segment."""

    base: Required[Long]
    copy: str
    local: str


class TierPlan(TypedDict, total=False):
    local_ms: Required[Long]
    local_bytes: Required[Long]
    segments: list[TierFate]


class Reply(TypedDict, total=False):
    now: Long
    start: Long
    last_stable: Long
    settings: Limits
    segments: list[Segment]
    clean: Plan
    force: Plan
    retain: Plan
    tiers: TierPlan


def understood(reply: object) -> Reply:
    """The reply if it follows the format. A log may answer what it likes; that tells nothing."""
    try:
        return msgspec.convert(reply, Reply)
    except (msgspec.ValidationError, UnicodeError):
        return {}


def horizons(reply: Reply) -> dict[int, int]:
    """By offset, from when the cleaner may drop it if it is a tombstone."""
    return {
        offset: horizon
        for segment in reply.get("segments", ())
        for batch in segment.get("batches", ())
        if (horizon := batch.get("horizon")) is not None
        for offset in batch.get("offsets", ())
    }
