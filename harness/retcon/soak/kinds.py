"""The kinds of topic that a soak keeps under load. Each is one case in its results."""

from typing import NamedTuple

from retcon_props.settings import TIERING, Config

PARTITIONS = 2
SHORT_MS = 2_000
"""A limit that passes about once a round."""
LONG_MS = 40_000
"""The delete.retention.ms of replicated topics. It outlasts a follower's absence."""


class Kind(NamedTuple):
    name: str
    title: str
    config: Config
    segments_kept: int = 0
    """Its retention.bytes, in segments, whose size depends on the broker."""
    trims: bool = False
    replicated: bool = True
    needs: str = ""
    """A capability without which the kind is not drawn."""
    survives_outages: bool = True
    """If not, it is drawn only where no broker will be disturbed."""

    def settings(self, segment_bytes: int) -> dict[str, str]:
        settings = {"segment.bytes": str(segment_bytes), **self.config}
        if self.segments_kept:
            settings["retention.bytes"] = str(self.segments_kept * segment_bytes)
        return settings


def _compacted(delete_retention_ms: int, more: Config | None = None) -> Config:
    usual = {"cleanup.policy": "compact", "min.cleanable.dirty.ratio": "0"}
    return {**usual, "delete.retention.ms": str(delete_retention_ms), **(more or {})}


_LAGS = {
    "min.compaction.lag.ms": str(SHORT_MS),
    "max.compaction.lag.ms": str(SHORT_MS + 500),
    "min.cleanable.dirty.ratio": "1",
}
KINDS = (
    Kind("compact", "Compacted as often as the cleaner can", _compacted(LONG_MS)),
    Kind(
        "short-stay",
        "Compacted, with tombstones and markers that soon expire",
        _compacted(SHORT_MS),
        replicated=False,
    ),
    Kind("lagged", "Compacted between a minimum and a maximum lag", _compacted(LONG_MS, _LAGS)),
    Kind(
        "compact-delete",
        "Compacted, trimmed and retained by age",
        _compacted(SHORT_MS, {"cleanup.policy": "compact,delete", "retention.ms": "15000"}),
        trims=True,
        replicated=False,
    ),
    Kind("by-age", "Retained by age", {"cleanup.policy": "delete", "retention.ms": str(SHORT_MS)}),
    Kind(
        "by-size",
        "Retained by size, and trimmed",
        {"cleanup.policy": "delete"},
        segments_kept=2,
        trims=True,
    ),
    Kind(
        "tiered",
        "Copied to a remote tier, and retained by age in both",
        {TIERING: "true", "local.retention.ms": str(SHORT_MS // 2), "retention.ms": "8000"},
        replicated=False,
        needs="tiers",
        survives_outages=False,  # For a while after a restart, a broker refuses remote reads.
    ),
)
