"""What all moves share: the history so far, and ways to make a record or reach a time limit."""

from collections.abc import Sequence
from string import ascii_uppercase

from retcon_props.batches import CODECS
from retcon_props.history import NO_TIMESTAMP
from retcon_props.steps import EPOCH, Advance, Append, Entry
from retcon_props.strategies.draft import Draft
from retcon_props.strategies.rng import Rng
from retcon_props.strategies.scope import HOUR, Scope
from retcon_props.strategies.theme import HEADERS, ODD_VALUES, Theme

NEAR = (-1, 0, 1)
LONGEST_WAIT = 2**33
REAL_TIME_WAITS = 2

TIME_LIMITS = (
    "delete.retention.ms",
    "min.compaction.lag.ms",
    "max.compaction.lag.ms",
    "retention.ms",
    "segment.ms",
)
_TIMESTAMP_LIMITS = ("message.timestamp.before.max.ms", "message.timestamp.after.max.ms")
_PLAIN_VALUES = tuple(letter.encode() for letter in ascii_uppercase)


class Author:
    def __init__(self, scope: Scope, rng: Rng) -> None:
        self.scope = scope
        self.rng = rng
        self.chance, self.pick = rng.chance, rng.pick
        self.theme = Theme(scope, rng)
        self.draft = Draft(scope, self.theme.config)

    def can(self, capability: str) -> bool:
        return capability in self.scope.capabilities

    def entry(self) -> Entry:
        theme, pick, random = self.theme, self.pick, self.rng.random
        value: bytes | None = None
        if random() >= theme.tombstones:
            value = pick(ODD_VALUES if random() < theme.odd_values else _PLAIN_VALUES)
        key = None if random() < theme.keyless else pick(theme.keys)
        entry = Entry(key, value, headers=pick(HEADERS) if random() < theme.headers else ())
        return self._restamped(entry) if random() < theme.odd_times else entry

    def _restamped(self, entry: Entry) -> Entry:
        if self.scope.real_time:
            return entry._replace(at=-2 * HOUR)
        if self.chance(0.15):
            return entry._replace(timestamp=self.pick((NO_TIMESTAMP, NO_TIMESTAMP, 0, 1)))
        limit = self.pick_limit((*TIME_LIMITS, *_TIMESTAMP_LIMITS))
        span = min(self.draft.number(limit), LONGEST_WAIT) + self.pick(NEAR)
        span = self.pick((span, span, span, 2 * span, span // 2, 1, 64, 8192))
        return entry._replace(at=span if self.chance(0.3) else -span)

    def append(self, entries: Sequence[Entry]) -> None:
        """Append them in one batch or several, and in a transaction or not, as the theme has it."""
        theme, clients = self.theme, self.draft.clients
        txn = producer = None
        if self.chance(theme.transactions):
            txn = self.pick([*clients.open_txns, self.new_txn()][:3])
        if txn in clients.open_txns:
            producer = clients.open_txns[txn]
        elif theme.producers and self.chance(theme.producers):
            producer = self.pick(("p", "q") if txn is None else ("x", "x", "y"))
            if txn and producer in clients.named:
                txn = clients.named[producer].txn or txn
        one_batch = len(entries) > 1 and self.chance(theme.batches)
        unset = bool(theme.unset_max_timestamps) and self.chance(theme.unset_max_timestamps)
        self.draft.add(Append(tuple(entries), one_batch, txn, producer, self.codec(), unset))

    def codec(self) -> str:
        rate = self.theme.compression
        return self.pick(CODECS[1:]) if rate and self.chance(rate) else "none"

    def new_txn(self) -> str:
        return f"t{len(self.draft.steps)}"

    def pick_limit(self, names: Sequence[str]) -> str:
        """Pick a limit that is within reach, if any is, and favour those that the history sets."""
        draft = self.draft
        near = [name for name in names if 0 <= draft.number(name) <= LONGEST_WAIT]
        return self.pick(near + 2 * [name for name in near if name in draft.config] or names)

    def advance_to(self, limit: str, off_by: int) -> None:
        """Move the clock to when a record, or a look by the cleaner, is as old as the limit."""
        draft = self.draft
        if self.scope.real_time:
            if draft.now < EPOCH + REAL_TIME_WAITS * 2 * HOUR:
                draft.add(Advance(2 * HOUR))
            return
        moments = draft.stamps[-8:]
        if limit == "delete.retention.ms" and draft.cleanings and self.chance(0.8):
            moments = draft.cleanings[-3:]
        shift = draft.number(limit) + off_by - draft.now
        if waits := [
            moment + shift for moment in moments if 0 < moment + shift <= 2 * LONGEST_WAIT
        ]:
            draft.add(Advance(self.pick(waits)))

    def advance_past(self, limit: str) -> None:
        """Move the clock on by more than the limit, if that is within reach."""
        if self.scope.real_time:
            self.advance_to(limit, 1)
        elif 0 <= (span := self.draft.number(limit)) <= LONGEST_WAIT:
            self.draft.add(Advance(span + 1))
