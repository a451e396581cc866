"""Names the states in which a change of settings leaves a log."""

from collections.abc import Iterator

from retcon.coverage.model import Action, State
from retcon.coverage.states import LogStates
from retcon_props.settings import DEFAULTS, TIERING, Config

CLEANERS_LIMITS = ("min.compaction.lag.ms", "delete.retention.ms")
_CHANGED = {
    TIERING: State.TIERING_SWITCHED,
    "remote.log.copy.disable": State.COPYING_SWITCHED,
    "segment.bytes": State.SEGMENT_LIMIT_CHANGED,
    "segment.ms": State.SEGMENT_LIMIT_CHANGED,
    "max.message.bytes": State.MESSAGE_LIMIT_CHANGED,
}
_LOWERED = {
    "max.compaction.lag.ms": State.MAX_LAG_LOWERED,
    "min.cleanable.dirty.ratio": State.DIRTY_RATIO_LOWERED,
}
_LOWERED_OR_RAISED = {
    "retention.ms": (State.RETENTION_MS_LOWERED, State.RETENTION_MS_RAISED),
    "retention.bytes": (State.RETENTION_BYTES_LOWERED, State.RETENTION_BYTES_RAISED),
    "min.compaction.lag.ms": (State.MIN_LAG_LOWERED, State.MIN_LAG_RAISED),
    "delete.retention.ms": (State.TOMBSTONE_RETENTION_LOWERED, State.TOMBSTONE_RETENTION_RAISED),
    "local.retention.ms": (State.LOCAL_MS_LOWERED, State.LOCAL_MS_RAISED),
    "local.retention.bytes": (State.LOCAL_BYTES_LOWERED, State.LOCAL_BYTES_RAISED),
}
_INHERITED = {
    "retention.ms": (State.INHERITED_LOCAL_MS_LOWERED, State.INHERITED_LOCAL_MS_RAISED),
    "retention.bytes": (State.INHERITED_LOCAL_BYTES_LOWERED, State.INHERITED_LOCAL_BYTES_RAISED),
}
UNSET = {
    "retention.ms": State.RETENTION_MS_UNSET,
    "retention.bytes": State.RETENTION_BYTES_UNSET,
    "min.compaction.lag.ms": State.MIN_LAG_UNSET,
    "delete.retention.ms": State.TOMBSTONE_RETENTION_UNSET,
    "cleanup.policy": State.POLICY_UNSET,
}
_POLICIES = {
    "compact": (State.COMPACTION_TURNED_OFF, State.COMPACTION_TURNED_ON),
    "delete": (State.DELETION_TURNED_OFF, State.DELETION_TURNED_ON),
}


def changed_settings(given: Config, changes: Config, log: LogStates) -> Iterator[State]:
    old = {**DEFAULTS, **given}
    for name, new in changes.items():
        if new == old[name]:
            continue
        # What an earlier change of this limit left wrong, this one may well put right.
        log.drop(
            *_LOWERED_OR_RAISED.get(name, ()), *_INHERITED.get(name.removeprefix("local."), ())
        )
        if name == "cleanup.policy":
            for word, states in _POLICIES.items():
                if (word in new) != (word in old[name]):
                    yield states[word in new]
        elif name in _CHANGED:
            yield _CHANGED[name]
        elif name in _LOWERED and float(new) < float(old[name]):
            yield _LOWERED[name]
        elif name in _LOWERED_OR_RAISED and _has_used(log, name):
            raised = int(new) < 0 or 0 <= int(old[name]) < int(new)  # Negative is unlimited.
            yield _LOWERED_OR_RAISED[name][raised]
            if old[TIERING] == "true" and name in _INHERITED and f"local.{name}" not in given:
                yield _INHERITED[name][raised]


def _has_used(log: LogStates, name: str) -> bool:
    if name in CLEANERS_LIMITS:
        return log.has_done(Action.COMPACTION, Action.IDLE_PASS)
    return log.has_done(Action.RETENTION, Action.IDLE_RETENTION)
