"""The events of a log with replicas. These are numbered from 1, which leads at first."""

from collections.abc import Sequence
from typing import NamedTuple

from retcon_props.history import (
    Crashed,
    Event,
    LookedUp,
    MarkersListed,
    OverlappingRead,
    OverlappingShape,
    Restarted,
    Snapshot,
)

OwnEvent = OverlappingRead | OverlappingShape | MarkersListed | LookedUp | Restarted | Crashed


class Replicated(Event, frozen=True):
    """The log has this many replicas, all in sync."""

    count: int
    brokers: Sequence[int] = ()
    """Their numbers, the leader's first, if they go by their brokers' ids as in a soak."""


class LeaderMoved(Event, frozen=True):
    """Snapshots are of this replica from now on."""

    replica: int


class WentAway(Event, frozen=True):
    replica: int


class CameBack(Event, frozen=True):
    replica: int
    missed: Sequence[int] = ()
    """What was written while it was away, and which the leader had cleaned away by now."""


class Stalled(Event, frozen=True):
    """The leader holds records that a follower in sync has not copied, and shows them to nobody."""


class Disturbed(Event, frozen=True):
    """What a soak did to a broker: an action of the control command, or `lead`."""

    action: str
    broker: int


class ReplicaView(NamedTuple):
    replica: int
    stable: int
    """Its last stable offset."""
    snapshot: Snapshot
    events: Sequence[OwnEvent] = ()
    """What happened to this replica alone since it was last read."""


class ReplicasRead(Event, frozen=True):
    """Each replica that is in sync, once it has caught up. The leader is first."""

    views: Sequence[ReplicaView]
