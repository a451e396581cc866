"""The states and actions of the coverage model, and sets of their pairs and triples.

A pair is a state and an action that met it. A triple is a state, an action that disturbed it,
and an action soon afterwards that depended on the result.
"""

from collections.abc import Iterator, Mapping
from enum import IntEnum, auto


class State(IntEnum):
    """Something true of a log that it has to keep track of, and so may get wrong."""

    # Keys
    SUPERSEDED_WITHIN_SEGMENT = 0
    SUPERSEDED_ACROSS_SEGMENTS = auto()
    SUPERSEDED_AFTER_A_PASS = auto()
    TOMBSTONE_BESIDE_VALUE = auto()
    TOMBSTONE_AFTER_VALUES_SEGMENT = auto()
    VALUE_AFTER_TOMBSTONE = auto()
    TOMBSTONE_SURVIVED_PASS = auto()
    TIME_PASSED_SINCE_TOMBSTONES_PASS = auto()
    WAITING_TOMBSTONE_REWRITTEN = auto()
    PASS_HELD_BACK = auto()
    COMPACTED_TWICE = auto()
    # Ages
    SEGMENT_SPANS_TIME = auto()
    SEGMENTS_DIFFER_IN_AGE = auto()
    BACKDATED_WITHIN_SEGMENT = auto()
    BACKDATED_ACROSS_SEGMENTS = auto()
    BACKDATED_WITHIN_BATCH = auto()
    SEGMENT_ENDS_BACKDATED = auto()
    NEWEST_INSIDE_BATCH = auto()
    NEWEST_INSIDE_COMPRESSED_BATCH = auto()
    NEWEST_INSIDE_BATCH_WITHOUT_MAX = auto()
    SEGMENT_WITHOUT_TIMESTAMPS = auto()
    FUTURE_TIMESTAMP = auto()
    CLIENTS_TIMESTAMP_REPLACED = auto()
    TIMESTAMP_TYPE_CHANGED_IN_SEGMENT = auto()
    TIME_PASSED_SINCE_WRITE = auto()
    # Segments and the start offset
    BATCH_OF_SEVERAL = auto()
    WRITTEN_SINCE_RESTART = auto()
    ROLLED_BY_WRITE = auto()
    EMPTIED = auto()
    ACTIVE_SEGMENT_EMPTY = auto()
    SEVERAL_CLOSED_SEGMENTS = auto()
    START_INSIDE_BATCH = auto()
    START_INSIDE_CLOSED_SEGMENT = auto()
    START_INSIDE_ACTIVE_SEGMENT = auto()
    SEGMENT_BELOW_START = auto()
    TRIMMED_TWICE = auto()
    TRIMMED_TWICE_IN_ONE_SEGMENT = auto()
    EXPIRED_BEFORE = auto()
    # What compaction leaves
    GAP_AT_START = auto()
    GAP_AT_SEGMENT_EDGE = auto()
    GAP_AT_END = auto()
    BATCH_PARTLY_CLEANED = auto()
    MERGED = auto()
    # Transactions
    OPEN_IN_CLOSED_SEGMENT = auto()
    OPEN_ACROSS_SEGMENTS = auto()
    OPEN_BELOW_START = auto()
    OPEN_OVER_COMMITTED_VALUE = auto()
    TWO_OPEN = auto()
    WRITE_INSIDE_TRANSACTION = auto()
    ABORTED = auto()
    ABORTED_TWICE = auto()
    ABORTED_ACROSS_SEGMENTS = auto()
    ABORTED_OVER_COMMITTED_VALUE = auto()
    COMMITTED_ACROSS_SEGMENTS = auto()
    ENDED_WHILE_ANOTHER_OPEN = auto()
    MARKER_WITHOUT_RECORDS = auto()
    MARKER_PAST_RETENTION = auto()
    PRODUCER_COMMITTED_AND_ABORTED = auto()
    # Producers
    PRODUCERS_SECOND_BATCH = auto()
    PRODUCERS_BATCH_IN_CLOSED_SEGMENT = auto()
    PRODUCERS_BATCHES_ACROSS_SEGMENTS = auto()
    PRODUCERS_BATCH_IN_NEW_EPOCH = auto()
    PRODUCERS_BATCH_IN_TRANSACTION = auto()
    PRODUCERS_BATCH_PARTLY_CLEANED = auto()
    PRODUCERS_BATCHES_DIFFER_IN_AGE = auto()
    TWO_PRODUCERS = auto()
    PRODUCERS_BATCH_ROLLED = auto()
    PRODUCERS_BATCH_REMOVED = auto()
    PRODUCER_FENCED = auto()
    # Tiers
    AWAITING_COPY = auto()
    IN_BOTH_TIERS = auto()
    REMOTE_ONLY = auto()
    SEVERAL_REMOTE_ONLY = auto()
    START_INSIDE_REMOTE_SEGMENT = auto()
    ABORTED_IN_REMOTE_TIER = auto()
    COPIED_TWICE = auto()
    COPYING_SWITCHED = auto()
    TIERING_SWITCHED = auto()
    # Settings. A limit counts as raised or lowered only if the log has used its old value.
    RETENTION_MS_RAISED = auto()
    RETENTION_MS_LOWERED = auto()
    RETENTION_MS_UNSET = auto()
    RETENTION_BYTES_RAISED = auto()
    RETENTION_BYTES_LOWERED = auto()
    RETENTION_BYTES_UNSET = auto()
    MIN_LAG_RAISED = auto()
    MIN_LAG_LOWERED = auto()
    MIN_LAG_UNSET = auto()
    TOMBSTONE_RETENTION_RAISED = auto()
    TOMBSTONE_RETENTION_LOWERED = auto()
    TOMBSTONE_RETENTION_UNSET = auto()
    LOCAL_MS_RAISED = auto()
    LOCAL_MS_LOWERED = auto()
    INHERITED_LOCAL_MS_RAISED = auto()
    INHERITED_LOCAL_MS_LOWERED = auto()
    LOCAL_BYTES_RAISED = auto()
    LOCAL_BYTES_LOWERED = auto()
    INHERITED_LOCAL_BYTES_RAISED = auto()
    INHERITED_LOCAL_BYTES_LOWERED = auto()
    MAX_LAG_LOWERED = auto()
    DIRTY_RATIO_LOWERED = auto()
    COMPACTION_TURNED_ON = auto()
    COMPACTION_TURNED_OFF = auto()
    DELETION_TURNED_ON = auto()
    DELETION_TURNED_OFF = auto()
    POLICY_UNSET = auto()
    CONFIGURED_TWICE = auto()
    # Rarer things, and what a record may hold
    SEGMENT_LIMIT_CHANGED = auto()
    MESSAGE_LIMIT_CHANGED = auto()
    RECREATED = auto()
    OFFSETS_SKIPPED = auto()
    OFFSETS_PAST_31_BITS = auto()
    OFFSETS_PAST_32_BITS = auto()
    HEADERS = auto()
    HEADERS_ON_TOMBSTONE = auto()
    HEADERS_IN_TRANSACTION = auto()
    EMPTY_KEY = auto()
    EMPTY_VALUE = auto()
    NO_KEY = auto()
    LONG_KEY = auto()
    BINARY_KEY = auto()
    LONG_VALUE = auto()
    NO_TIMESTAMP = auto()
    GZIP = auto()
    SNAPPY = auto()
    LZ4 = auto()
    ZSTD = auto()
    COMPRESSED_IN_TRANSACTION = auto()
    NO_MAX_TIMESTAMP = auto()
    # Large logs
    OVER_100_RECORDS = auto()
    OVER_1000_RECORDS = auto()
    OVER_1000_KEYS = auto()
    OVER_1000_BATCHES = auto()
    OVER_100_IN_A_BATCH = auto()
    OVER_100_IN_A_GAP = auto()
    OVER_1000_IN_A_GAP = auto()
    OVER_100_TOMBSTONES = auto()
    OVER_100_ABORTED_RECORDS = auto()
    OVER_1000_ABORTED_BATCHES = auto()
    OVER_1000_ABORTED_RECORDS = auto()
    OVER_32_SEGMENTS = auto()
    OVER_100_SEGMENTS = auto()
    OVER_32_REMOTE_SEGMENTS = auto()
    OVER_100_REMOTE_SEGMENTS = auto()
    OVER_32_ABORTS = auto()
    OVER_100_ABORTS = auto()
    OVER_32_OPEN = auto()
    OVER_32_PRODUCERS = auto()
    OVER_4_RESTARTS = auto()
    OVER_4_PASSES = auto()
    OVER_64_PASSES = auto()


class Action(IntEnum):
    """What a step was seen to do. One step may do several of these, or none."""

    WRITE = 0
    WRITE_THAT_ROLLS = auto()
    REFUSAL = auto()
    ROLL = auto()
    COMMIT = auto()
    ABORT = auto()
    FENCE = auto()
    TRIM = auto()
    TRIM_BELOW_START = auto()
    RESTART = auto()
    CRASH = auto()
    # The same, while the records that the state is about are in the active segment.
    RESTART_WHILE_ACTIVE = auto()
    CRASH_WHILE_ACTIVE = auto()
    CONFIGURE = auto()
    RECREATE = auto()
    LOOKUP = auto()
    RETRY = auto()
    RETRY_AT_PRODUCERS_EXPIRY = auto()
    PROBE = auto()
    COMPACTION = auto()
    UNFORCED_COMPACTION = auto()
    BATCH_REWRITE = auto()
    MERGE = auto()
    IDLE_PASS = auto()
    RETENTION = auto()
    IDLE_RETENTION = auto()
    COPY = auto()
    LOCAL_RETENTION = auto()
    # A check at the last millisecond or byte at which a limit protects, or a settle at the first
    # at which it does not.
    KEPT_AT_RETENTION_MS = auto()
    GONE_PAST_RETENTION_MS = auto()
    KEPT_AT_RETENTION_BYTES = auto()
    GONE_PAST_RETENTION_BYTES = auto()
    KEPT_AT_LOCAL_MS = auto()
    GONE_PAST_LOCAL_MS = auto()
    KEPT_AT_LOCAL_BYTES = auto()
    GONE_PAST_LOCAL_BYTES = auto()
    KEPT_UNTIL_COPIED = auto()
    KEPT_AT_MIN_LAG = auto()
    GONE_PAST_MIN_LAG = auto()
    GONE_PAST_MAX_LAG = auto()
    TOMBSTONE_KEPT_AT_LIMIT = auto()
    TOMBSTONE_GONE = auto()


States = int
"""A set of states, in which bit N stands for state N."""
Covered = int
"""A set of pairs and triples: a row of bits for each of the ROWS, and in it a bit for each state.

So `|` joins two sets, `& ~` gives what is new, and `bit_count` counts.
"""


def _states(first: State, last: State) -> States:
    return (2 << last) - (1 << first)


_KEYS = _states(State.SUPERSEDED_WITHIN_SEGMENT, State.COMPACTED_TWICE)
_AGES = _states(State.SEGMENT_SPANS_TIME, State.TIME_PASSED_SINCE_WRITE)
_SEGMENTS = _states(State.BATCH_OF_SEVERAL, State.MERGED)
_TRANSACTIONS = _states(State.OPEN_IN_CLOSED_SEGMENT, State.PRODUCER_COMMITTED_AND_ABORTED)
_PRODUCERS = _states(State.PRODUCERS_SECOND_BATCH, State.PRODUCER_FENCED)
_TIERS = _states(State.AWAITING_COPY, State.TIERING_SWITCHED)
_RETENTION_MS = _states(State.RETENTION_MS_RAISED, State.RETENTION_MS_UNSET)
_RETENTION_BYTES = _states(State.RETENTION_BYTES_RAISED, State.RETENTION_BYTES_UNSET)
_MIN_LAG = _states(State.MIN_LAG_RAISED, State.MIN_LAG_UNSET)
_TOMBSTONES = _states(State.TOMBSTONE_RETENTION_RAISED, State.TOMBSTONE_RETENTION_UNSET)
_LOCAL_MS = _states(State.LOCAL_MS_RAISED, State.INHERITED_LOCAL_MS_LOWERED)
_LOCAL_BYTES = _states(State.LOCAL_BYTES_RAISED, State.INHERITED_LOCAL_BYTES_LOWERED)
_SCHEDULE = _states(State.MAX_LAG_LOWERED, State.DIRTY_RATIO_LOWERED)
_SETTINGS = _states(State.COMPACTION_TURNED_ON, State.CONFIGURED_TWICE)
CHANGED_SETTINGS = _states(State.RETENTION_MS_RAISED, State.CONFIGURED_TWICE)
LARGE = _states(State.OVER_100_RECORDS, State.OVER_64_PASSES)
SMALL: States = (1 << State.OVER_100_RECORDS) - 1
IN_TRIPLES: States = (1 << State.SEGMENT_LIMIT_CHANGED) - 1

ACTIONS_ON_LARGE_LOGS = frozenset(
    {Action.RESTART, Action.CRASH, Action.TRIM, Action.LOOKUP, Action.RETRY, Action.PROBE}
    | {Action.COMPACTION, Action.TOMBSTONE_GONE, Action.GONE_PAST_RETENTION_MS}
)
"""A large log is slow to read, so it is paired with these only."""
ACTIONS_ON_RARE_STATES = ACTIONS_ON_LARGE_LOGS | {
    *(Action.WRITE, Action.RESTART_WHILE_ACTIVE, Action.CRASH_WHILE_ACTIVE),
    *(Action.UNFORCED_COMPACTION, Action.BATCH_REWRITE, Action.MERGE, Action.LOCAL_RETENTION),
    *(Action.KEPT_AT_RETENTION_MS, Action.KEPT_AT_MIN_LAG, Action.TOMBSTONE_KEPT_AT_LIMIT),
}
DISTURBANCES: Mapping[Action, States] = {
    Action.RESTART: IN_TRIPLES,
    Action.CRASH: IN_TRIPLES,
    Action.RESTART_WHILE_ACTIVE: _AGES | _TRANSACTIONS | _PRODUCERS,
    Action.CRASH_WHILE_ACTIVE: _KEYS | _AGES | _SEGMENTS | _TRANSACTIONS | _PRODUCERS,
    Action.COMPACTION: IN_TRIPLES,
    Action.TRIM: _KEYS | _AGES | _SEGMENTS | _TRANSACTIONS | _PRODUCERS | _TIERS,
    Action.RETENTION: _KEYS | _SEGMENTS | _TRANSACTIONS | _PRODUCERS | _TIERS,
    Action.ROLL: _AGES | _SEGMENTS | _TRANSACTIONS | _PRODUCERS | _TIERS,
    Action.WRITE_THAT_ROLLS: _AGES | _TRANSACTIONS | _PRODUCERS | _TIERS,
    Action.LOCAL_RETENTION: _AGES | _TRANSACTIONS | _PRODUCERS | _TIERS,
    Action.COPY: _AGES | _TRANSACTIONS | _TIERS,
    Action.IDLE_PASS: _KEYS | _AGES | _TRANSACTIONS,
    Action.COMMIT: _TRANSACTIONS,
    Action.ABORT: _TRANSACTIONS,
    Action.CONFIGURE: _KEYS | _TIERS | CHANGED_SETTINGS,
    Action.RECREATE: _KEYS | _SEGMENTS | _PRODUCERS,
}
"""The actions that come second in a triple, each with the states that it may disturb."""
USES: Mapping[Action, States] = {
    Action.WRITE: _SEGMENTS | _PRODUCERS | _TIERS | _SETTINGS,
    Action.REFUSAL: _SETTINGS,
    Action.RESTART: _KEYS | _SEGMENTS | _TRANSACTIONS | _TIERS,
    Action.CRASH: _KEYS | _SEGMENTS | _TRANSACTIONS | _TIERS,
    Action.ABORT: _TRANSACTIONS,
    Action.LOOKUP: _AGES | _SEGMENTS | _TIERS,
    Action.RETRY: _PRODUCERS,
    Action.RETRY_AT_PRODUCERS_EXPIRY: _PRODUCERS,
    Action.COMPACTION: _KEYS | _SEGMENTS | _TRANSACTIONS | _PRODUCERS | _SETTINGS,
    Action.UNFORCED_COMPACTION: _KEYS | _SEGMENTS | _TRANSACTIONS | _SCHEDULE | _SETTINGS,
    Action.KEPT_AT_MIN_LAG: _AGES | _MIN_LAG | _SETTINGS,
    Action.GONE_PAST_MIN_LAG: _AGES | _MIN_LAG,
    Action.GONE_PAST_MAX_LAG: _AGES | _SCHEDULE,
    Action.TOMBSTONE_KEPT_AT_LIMIT: _KEYS | _AGES | _TRANSACTIONS | _TOMBSTONES,
    Action.TOMBSTONE_GONE: _KEYS | _TRANSACTIONS | _TOMBSTONES,
    Action.KEPT_AT_RETENTION_MS: _AGES | _SEGMENTS | _TIERS | _RETENTION_MS | _SETTINGS,
    Action.GONE_PAST_RETENTION_MS: _AGES | _SEGMENTS | _TIERS | _RETENTION_MS | _SETTINGS,
    Action.KEPT_AT_RETENTION_BYTES: _SEGMENTS | _TIERS | _RETENTION_BYTES,
    Action.GONE_PAST_RETENTION_BYTES: _SEGMENTS | _TIERS | _RETENTION_BYTES,
    Action.KEPT_AT_LOCAL_MS: _AGES | _TIERS | _LOCAL_MS,
    Action.KEPT_AT_LOCAL_BYTES: _TIERS | _LOCAL_BYTES,
    Action.GONE_PAST_LOCAL_BYTES: _TIERS | _LOCAL_BYTES,
    Action.KEPT_UNTIL_COPIED: _TIERS,
    Action.GONE_PAST_LOCAL_MS: _AGES | _TRANSACTIONS | _TIERS | _LOCAL_MS,
}
"""The actions that come last in a triple, each with the states on which it may depend."""

ROWS: dict[tuple[Action, ...], States] = {
    **{(action,): IN_TRIPLES for action in Action},
    **{(action,): SMALL for action in ACTIONS_ON_RARE_STATES},
    **{(action,): SMALL | LARGE for action in ACTIONS_ON_LARGE_LOGS},
    **{(first, then): DISTURBANCES[first] & USES[then] for first in DISTURBANCES for then in USES},
}
"""The actions of each pair and triple, with the states that they go with."""
_ROW_STARTS = {row: number * len(State) for number, row in enumerate(ROWS)}
PAIRS: Covered = (1 << len(Action) * len(State)) - 1


def covering(met: Mapping[tuple[Action, ...], States]) -> Covered:
    """The pairs and triples of the model among these actions and the states that they met."""
    return sum((states & ROWS[row]) << _ROW_STARTS[row] for row, states in met.items())


def of_states(states: States) -> Covered:
    """Every pair and triple that has one of these states."""
    return covering(dict.fromkeys(ROWS, states))


def pairs_and_triples(covered: Covered) -> tuple[int, int]:
    pairs = (covered & PAIRS).bit_count()
    return pairs, covered.bit_count() - pairs


def members(covered: Covered) -> Iterator[tuple[IntEnum, ...]]:
    """Each pair and triple in the set, its state first."""
    for row, start in _ROW_STARTS.items():
        states = covered >> start & (1 << len(State)) - 1
        yield from ((state, *row) for state in State if states >> state & 1)
