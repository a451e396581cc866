"""The moves of which a history is made: single steps, and motifs that lead up to a removal."""

from collections.abc import Callable, Sequence
from random import Random
from string import ascii_uppercase

from retcon_props.history import NO_TIMESTAMP
from retcon_props.settings import SETTINGS
from retcon_props.steps import (
    EPOCH,
    Advance,
    Append,
    Clean,
    Configure,
    DeleteRecords,
    EndTxn,
    Entry,
    Restart,
    Retain,
    Roll,
    Settle,
)
from retcon_props.strategies.draft import Draft
from retcon_props.strategies.scope import HOUR, POLICY, Scope
from retcon_props.strategies.sizes import padded
from retcon_props.strategies.theme import HEADERS, ODD_KEYS, ODD_VALUES, Theme

NEAR = (-1, 0, 1)
LONGEST_WAIT = 2**33
LARGEST_PADDING = 5000
REAL_TIME_WAITS = 2

_COMPACTION_LIMITS = ("delete.retention.ms", "min.compaction.lag.ms", "max.compaction.lag.ms")
_TIME_LIMITS = (*_COMPACTION_LIMITS, "retention.ms", "segment.ms")
_TIMESTAMP_LIMITS = ("message.timestamp.before.max.ms", "message.timestamp.after.max.ms")


class Author:
    """Writes one history. Each move has its own seed, so leaving one out disturbs no other."""

    def __init__(self, scope: Scope, seed: bytes) -> None:
        self.scope = scope
        self.dice = Random(seed)
        self.theme = Theme(scope, self.dice)
        self.draft = Draft(scope, self.theme.config)
        able = scope.capabilities
        # Each move's weight, and the share of histories that have it at all.
        moves: list[tuple[Callable[[], None], float, float]] = [
            (self.write, 5, 1),
            (self.fill_segment, 4, 0.9),
            (self.remove, 4, 1),
            (self.roll, 1, 0.5),
            (self.clean, 1, 0.5),
            (self.retain, 1, 0.4),
            (self.wait, 2, 0.7),
            (self.cross_limit, 2, 0.7),
            (self.delete_key, 1.5, 0.5 * bool(self.theme.tombstones)),
            (self.write_to_limit, 2, 0.2),
            (self.write_many, 0.7, 0.12),
            (self.end_txn, 4, bool(self.theme.transactions)),
            (self.configure, 2, 0.35 * ("configure" in able)),
            (self.switch_policy, 2, 0.15 * ("configure" in able and POLICY in scope.menu)),
            (self.lower_size_limit, 2, 0.08 * ("configure" in able)),
            (self.delete_records, 1.5, 0.3 * ("delete-records" in able)),
            (self.restart, 2, 0.35 * ("restart" in able)),
        ]
        self.moves = [move for move, _, _ in moves]
        self.weights = [weight * self.chance(share) for _, weight, share in moves]
        self.fill_segment()

    def move(self, seed: bytes) -> None:
        self.dice.seed(seed)
        self.dice.choices(self.moves, self.weights)[0]()

    def finish(self, seed: bytes) -> None:
        """Leave nothing untried: end the transactions, and give the log its chance."""
        self.dice.seed(seed)
        for _ in range(self.dice.choice((0, 1, 3, 3))):
            self.end_txn()
        self.settle()
        if self.chance(0.5):
            self.wait()
            self.settle()
        if self.weights[self.moves.index(self.restart)] and self.chance(0.7):
            self.restart()
            self.write()

    def chance(self, share: float) -> bool:
        return self.dice.random() < share

    # Writing

    def entry(self) -> Entry:
        theme, dice = self.theme, self.dice
        value: bytes | None = dice.choice(ascii_uppercase).encode()
        if self.chance(theme.tombstones):
            value = None
        elif self.chance(theme.odd_values):
            value = dice.choice(ODD_VALUES)
        entry = Entry(
            None if self.chance(theme.keyless) else dice.choice(theme.keys),
            value,
            headers=dice.choice(HEADERS) if self.chance(theme.headers) else (),
        )
        return self.restamped(entry) if self.chance(theme.odd_times) else entry

    def restamped(self, entry: Entry) -> Entry:
        dice = self.dice
        if self.scope.real_time:
            return entry._replace(at=-2 * HOUR)
        if self.chance(0.15):
            return entry._replace(timestamp=dice.choice((NO_TIMESTAMP, NO_TIMESTAMP, 0, 1)))
        limits = self.limits((*_TIME_LIMITS, *_TIMESTAMP_LIMITS))
        span = min(self.draft.number(dice.choice(limits)), LONGEST_WAIT) + dice.choice(NEAR)
        span = dice.choice((span, span, span, 2 * span, span // 2, 1, 64, 8192))
        return entry._replace(at=span if self.chance(0.3) else -span)

    def append(self, entries: Sequence[Entry]) -> None:
        txn = None
        if self.chance(self.theme.transactions):
            txn = self.dice.choice([*self.draft.open_txns, f"t{len(self.draft.steps)}"][:3])
        one_batch = len(entries) > 1 and self.chance(self.theme.batches)
        self.draft.add(Append(tuple(entries), one_batch, txn))

    def write(self) -> None:
        self.append([self.entry() for _ in range(self.dice.choice((1, 1, 2, 2, 3, 4, 6)))])

    def fill_segment(self) -> None:
        self.write()
        if self.draft.open_txns and self.chance(0.5):
            self.end_txn()
        self.roll()

    def write_many(self) -> None:
        """More keys, and more records, than a small table or a narrow counter holds."""
        count = 20 if self.scope.slow else self.dice.choice((20, 20, 40, 70, 70, 140, 300))
        keys = self.dice.choice((5, count // 2, count - 3))
        entries = [self.entry()._replace(key=b"k%d" % (n % keys)) for n in range(count)]
        self.append([entry for entry in entries if len(entry.value or b"") < 100] or entries[:1])

    def write_to_limit(self) -> None:
        """A record that leaves a segment, a batch or the log within a byte of its limit."""
        settings, segments = self.draft.settings, self.draft.segments
        sizes = [
            settings.segment_bytes - segments[-1],
            settings.segment_bytes,
            settings.max_message_bytes,
            settings.retention_bytes - segments[-1],
        ]
        size = self.dice.choice([size for size in sizes if 70 <= size <= LARGEST_PADDING] or [140])
        self.append([padded(self.entry(), size + self.dice.choice(NEAR))])

    def end_txn(self) -> None:
        if self.draft.open_txns:
            self.draft.add(EndTxn(self.dice.choice(self.draft.open_txns), self.chance(0.5)))

    # Removing

    def roll(self) -> None:
        self.draft.add(Roll())

    def clean(self) -> None:
        self.draft.add(Clean(self.chance(self.theme.forcing)))

    def retain(self) -> None:
        self.draft.add(Retain())

    def settle(self) -> None:
        if self.scope.portable:
            self.draft.add(Settle())
        else:
            self.draft.add(Roll(), Retain(), Clean(force=True))

    def remove(self) -> None:
        """Whatever may remove something under the policy in force."""
        settings = self.draft.settings
        if self.chance(0.2):
            self.settle()
        elif settings.compacts and not (settings.deletes and self.chance(0.4)):
            self.clean()
        else:
            self.retain()

    def delete_key(self) -> None:
        """A value, its tombstone, and the cleaner's looks before and after that may expire."""
        entry = self.entry()
        self.append([entry._replace(value=b"V")])
        if self.chance(0.4):
            self.roll()
        self.append([entry._replace(value=None)])
        self.end_txn()
        if self.chance(0.4):
            self.advance_to("delete.retention.ms", 1)
        self.roll()
        self.remove()
        if self.chance(0.3):  # the deadline has to outlive a restart part of the way there
            self.advance_to("delete.retention.ms", -self.draft.number("delete.retention.ms") // 2)
            self.restart()
        self.advance_to("delete.retention.ms", self.dice.choice(NEAR))
        if self.chance(0.5):
            self.fill_segment()
        self.remove()

    def delete_records(self) -> None:
        if self.chance(0.3):  # into a batch, and then below the new start
            self.draft.add(Append(tuple(self.entry() for _ in range(3)), one_batch=True))
            self.draft.add(*(DeleteRecords(max(0, self.draft.end - back)) for back in (1, 2)))
            return
        end = self.draft.end
        inside = self.dice.randint(0, end)
        self.draft.add(DeleteRecords(self.dice.choice([inside] * 8 + [end, end, -1, end + 1])))

    # Time

    def limits(self, names: Sequence[str]) -> list[str]:
        """Those within reach, if any is; thrice as often if the history sets them."""
        near = [
            name
            for name in names
            if 0 <= self.draft.number(name) <= LONGEST_WAIT
            for _ in range(3 if name in self.draft.config else 1)
        ]
        return near or list(names)

    def advance_to(self, limit: str, off_by: int) -> None:
        """To when a record, or a look by the cleaner, is as old as the limit."""
        draft = self.draft
        if self.scope.real_time:
            if draft.now < EPOCH + REAL_TIME_WAITS * 2 * HOUR:
                draft.add(Advance(2 * HOUR))
            return
        moments = draft.stamps[-8:]
        if limit == "delete.retention.ms" and draft.cleanings and self.chance(0.8):
            moments = draft.cleanings[-3:]
        waits = [moment + draft.number(limit) + off_by - draft.now for moment in moments]
        waits = [ms for ms in waits if 0 < ms <= 2 * LONGEST_WAIT]
        if waits:
            draft.add(Advance(self.dice.choice(waits)))

    def wait(self) -> None:
        limit = self.dice.choice(self.limits(_TIME_LIMITS))
        span = self.draft.number(limit)
        self.advance_to(limit, self.dice.choice((*NEAR, -span // 2, -span // 2, span, 1 - span)))

    def cross_limit(self) -> None:
        """Act a millisecond before a limit, at it, and a millisecond after."""
        names = _TIME_LIMITS if self.draft.settings.compacts else ("retention.ms", "segment.ms")
        limit = self.dice.choice(self.limits(names))
        act = self.write if limit == "segment.ms" else self.remove
        first = self.dice.choice(NEAR)
        self.advance_to(limit, first)
        act()
        for _ in range(0 if self.scope.real_time else 1 - first):
            self.draft.add(Advance(1))
            act()

    # The rest

    def configure(self) -> None:
        menu, dice = self.scope.menu, self.dice
        likely = [*self.draft.config, POLICY, *_TIME_LIMITS, "retention.bytes"] * 3
        names = [name for name in (*likely, *menu) if name in menu and name != "retcon.dedupe.keys"]
        chosen = dice.sample(names, min(len(names), dice.choice((1, 1, 1, 2))))
        if chosen:
            self.draft.add(Configure({name: self.new_value(name) for name in chosen}))

    def switch_policy(self) -> None:
        """Leave one policy's records, keyless ones too, to another."""
        self.append([self.entry()._replace(key=key) for key in self.dice.sample(ODD_KEYS, 3)])
        self.fill_segment()
        if self.chance(0.5):
            self.remove()
        compacts = self.draft.settings.compacts
        others = [policy for policy in self.scope.menu[POLICY] if ("compact" in policy) != compacts]
        self.draft.add(Configure({POLICY: self.dice.choice(others or self.scope.menu[POLICY])}))
        self.write()
        self.settle()

    def lower_size_limit(self) -> None:
        """What is stored already has to survive a limit that would now refuse it."""
        name = self.dice.choice(("max.message.bytes", "segment.bytes"))
        if name in self.scope.menu:
            limit = min(map(int, self.scope.menu[name]))
            self.append([self.entry(), padded(self.entry(), limit + 100)])
            self.draft.add(Configure({name: str(limit)}))
            self.settle()

    def new_value(self, name: str) -> str:
        setting = SETTINGS[name]
        if name == "retention.bytes":
            if self.chance(0.5):
                newest = self.draft.segments[-self.dice.randint(1, 4) :]
                return str(sum(newest) + self.dice.choice(NEAR))
        elif setting.kind in ("duration", "size", "ratio") and self.chance(0.05):
            return str(setting.least - 1)  # the draft admits this only where anything goes
        return self.dice.choice(self.scope.menu[name])

    def restart(self) -> None:
        self.draft.add(Restart(crash=self.chance(0.5)))
