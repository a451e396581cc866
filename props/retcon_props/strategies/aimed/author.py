"""What the moves of an aimed history share: a small log whose limits are all within reach."""

from collections.abc import Mapping
from string import ascii_lowercase, ascii_uppercase

from retcon_props.history import NO_TIMESTAMP
from retcon_props.settings import TIERING, Config
from retcon_props.steps import Advance, Append, Case, Clean, Entry, Settle
from retcon_props.strategies.author import Author
from retcon_props.strategies.draft import Draft, is_valid
from retcon_props.strategies.rng import Rng
from retcon_props.strategies.scope import HOUR, POLICY, Scope
from retcon_props.strategies.theme import HEADERS, PLAIN_KEYS

MINUTE = 60_000
WHILE = 4 * MINUTE + 7
"""A wait that gives records different ages. Its odd milliseconds show up any rounding."""

# A batch of one plain record takes 70 bytes in Kafka. An opening takes the first value of a time
# limit, so that the others raise or lower it.
VALUES: Mapping[str, tuple[object, ...]] = {
    "retention.ms": (2 * HOUR, HOUR, 4 * HOUR, -1),
    "retention.bytes": (140, 210, 350, 1, -1),
    "delete.retention.ms": (30 * MINUTE, 10 * MINUTE, 50 * MINUTE, 0),
    "min.compaction.lag.ms": (25 * MINUTE, 9 * MINUTE, 45 * MINUTE, 0),
    "max.compaction.lag.ms": (55 * MINUTE, 47 * MINUTE, 3 * HOUR),
    "min.cleanable.dirty.ratio": (0, 0.5, 1),
    "segment.bytes": (139, 210, 280, 512, 4096),
    "max.message.bytes": (200, 1024),
    "segment.ms": (3 * MINUTE, 5 * HOUR),
    "index.interval.bytes": (0, 140),
    "message.timestamp.type": ("LogAppendTime", "CreateTime"),
    "compression.type": ("gzip", "lz4", "uncompressed", "producer"),
    "local.retention.ms": (40 * MINUTE, 15 * MINUTE, 58 * MINUTE, -2),
    "local.retention.bytes": (1, 140, 210, -2),
    "remote.copy.lag.ms": (10 * MINUTE, 0),
}
_RATIO = "min.cleanable.dirty.ratio"
_TIME_LIMITS = frozenset(name for name in VALUES if name.endswith(".ms"))
# The share of histories that open with each setting, among those that it has a bearing on.
_COMPACTION = {
    "delete.retention.ms": 0.85,
    "min.compaction.lag.ms": 0.25,
    "max.compaction.lag.ms": 0.15,
    "min.cleanable.dirty.ratio": 0.55,
}
_RETENTION = {"retention.ms": 0.85, "retention.bytes": 0.1}
_TIERS = {"local.retention.ms": 0.65, "local.retention.bytes": 0.35, "remote.copy.lag.ms": 0.05}
_ALWAYS = {
    "segment.bytes": 0.25,
    "segment.ms": 0.2,
    "index.interval.bytes": 0.1,
    "message.timestamp.type": 0.07,
    "compression.type": 0.2,
}
PADDING = 930
"""With a value this long, a record takes about 1,000 bytes however a log counts them.

A padded history has such records, some twice as long, and some short.
"""
_SIZES_WHEN_PADDED = {
    "retention.bytes": (2000, 3000, 5000, 1, -1),
    "local.retention.bytes": (1, 2000, 3000, -2),
    "segment.bytes": (4096,),
}
MOST_UNFORCED_SETTLES = 4
_FRESH_KEYS = ascii_lowercase[3:].encode()
_ODD_VALUES = (b"", b"", b"\0", b"\xff\xfe", b"v" * 70)


class Aimer(Author):
    """Begins a history, or goes on with the one given."""

    def __init__(self, scope: Scope, rng: Rng, beginning: Case | None = None) -> None:
        super().__init__(scope, rng)
        theme = self.theme

        def rate(capability: str, chance: float, *rates: float) -> float:
            return self.pick(rates) if self.can(capability) and self.chance(chance) else 0.0

        self.is_thorough = False
        """The history is at its end, where a move goes to a limit for everything in the log."""
        self.padding = 0
        if beginning:
            self.draft = Draft(scope, beginning.config)
            self.draft.add(*beginning.steps)
            appends = [step for step in beginning.steps if isinstance(step, Append)]
            entries = [entry for step in appends for entry in step.entries[:3]]
            self.padding = PADDING * any(
                len(entry.value or b"") in (PADDING, 2 * PADDING) for entry in entries
            )
        else:
            self.draft = Draft(scope, self._opening())
        if self.chance(0.85) or len(theme.keys) > 8:
            theme.keys = PLAIN_KEYS[: self.pick((1, 2, 2, 3))]
        theme.tombstones = self.pick((0.0, 0.2, 0.35)) if self.draft.settings.compacts else 0.05
        theme.keyless = 0.0 if self.draft.settings.compacts else theme.keyless
        theme.odd_values = self.pick((0.0, 0.0, 0.0, 0.25))
        theme.batches = 0.7
        theme.compression = rate("compression", 0.4, 0.5, 0.9)
        theme.unforced = self.pick((0.0, 0.0, 0.4, 1.0))
        theme.odd_times = rate("timestamps", 0.6, 0.2, 0.4)
        theme.transactions = rate("transactions", 0.7, 0.35, 0.6)
        theme.producers = rate("producers", 0.7, 0.6, 0.9)
        if beginning:
            theme.keys = list(dict.fromkeys(entry.key for entry in entries))[:3] or theme.keys

    def values(self, name: str) -> list[str]:
        """Those that a history may give the setting. There are none if the log lacks it."""
        menu = self.scope.menu
        if name not in menu and not (name in _TIERS and self.can("tiers")):
            return []
        values = list(map(str, (self.padding and _SIZES_WHEN_PADDED.get(name)) or VALUES[name]))
        if self.scope.real_time:
            return list(menu.get(name, [str(HOUR)] if name == "local.retention.ms" else ()))
        if name.endswith((".ms", "retention.bytes")):
            return values
        return [value for value in values if value in menu[name]]

    def _opening(self) -> Config:
        offered = self.scope.menu.get(POLICY, ())
        weighted = ("compact",) * 4 + ("delete",) * 3 + ("compact,delete",) * 2
        config = {}
        if policies := tuple(policy for policy in weighted if policy in offered):
            config[POLICY] = self.pick(policies)
        shares = dict(_ALWAYS)
        if self.can("tiers") and "delete" in offered and self.chance(0.3):
            config = {POLICY: "delete", TIERING: "true"}
            shares |= _TIERS
        policy = config.get(POLICY, "delete")
        if "delete" in policy and not self.scope.real_time and self.chance(0.4):
            self.padding = PADDING
        shares |= _COMPACTION if "compact" in policy else {}
        shares |= _RETENTION if "delete" in policy else {"retention.ms": 0.1}
        if self.padding:
            shares["retention.bytes"] = 0.2 if self.can("configure") else 0.6
        if not self.can("roll"):
            shares["segment.bytes"] = 0.8
        for name, share in shares.items():
            if self.chance(share) and (values := self.values(name)):
                first = name in _TIME_LIMITS or name == _RATIO
                value = values[0] if first and self.chance(0.85) else self.pick(values)
                if is_valid({**config, name: value}):
                    config[name] = value
        if "max.compaction.lag.ms" in config and "1" in self.scope.menu.get(_RATIO, ()):
            config[_RATIO] = "1"  # Only the lag can then bring about a pass that is not forced.
        return config

    def entry(self) -> Entry:
        """A third have a key of their own, so that compaction leaves something in a segment."""
        theme, random = self.theme, self.rng.random
        value: bytes | None = self.pick(ascii_uppercase[:6]).encode()
        key = self.pick(theme.keys)
        if random() < 0.33:
            key, value = bytes([self.pick(_FRESH_KEYS)]), b"V"
        elif random() < theme.tombstones:
            value = None
        if value and random() < theme.odd_values:
            value = self.pick(_ODD_VALUES)
        elif value:
            value = value.ljust(self.padding * self.pick((0, 1, 1, 2)), b".")
        entry = Entry(None if random() < theme.keyless else key, value)
        if random() < theme.headers:
            entry = entry._replace(headers=self.pick(HEADERS))
        # A log that stamps records itself has to ignore the client's timestamp everywhere.
        is_ignored = self.draft.settings.log_append_time and self.can("timestamps")
        return (
            self._restamped(entry) if random() < (0.7 if is_ignored else theme.odd_times) else entry
        )

    def _restamped(self, entry: Entry) -> Entry:
        if self.scope.real_time:
            return super()._restamped(entry)
        if self.chance(0.06):
            return entry._replace(timestamp=NO_TIMESTAMP)
        return entry._replace(at=self.pick((-3, -14, -14, -14, -300, -300, 7)) * MINUTE)

    def settling(self) -> Settle:
        """A forced pass forgets the cleaner's checkpoint, so some histories never force one."""
        unforced = self.draft.settings.compacts and self.chance(self.theme.unforced)
        # Each may write more filler than all that came before it.
        return Settle(
            not unforced or self.draft.steps.count(Settle(False)) >= MOST_UNFORCED_SETTLES
        )

    def cleaning(self) -> Clean:
        return Clean(force=not self.chance(self.theme.unforced))

    def new_txn(self) -> str:
        return f"t{self.draft.end}"

    def wait_until(self, moment: int) -> None:
        if moment > self.draft.now:
            self.draft.add(Advance(moment - self.draft.now))
