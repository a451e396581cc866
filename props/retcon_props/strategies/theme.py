"""What one history is about: a few settings, a few keys, a few kinds of oddity.

A history that uses every feature at once mostly gets in its own way: retention takes what the
cleaner was about to look at. So each leaves most features out and leans hard on the rest.
"""

from collections.abc import Sequence

from retcon_props.history import Headers
from retcon_props.settings import Config
from retcon_props.strategies.draft import is_valid
from retcon_props.strategies.rng import Rng
from retcon_props.strategies.scope import POLICY, Scope

# How often a history has the setting: (under the policy that uses it, under another).
_COMPACTION = {
    "min.cleanable.dirty.ratio": (0.7, 0.1),
    "delete.retention.ms": (0.75, 0.1),
    "min.compaction.lag.ms": (0.3, 0.05),
    "max.compaction.lag.ms": (0.2, 0.05),
    "retcon.dedupe.keys": (0.25, 0.05),
}
_RETENTION = {"retention.ms": (0.65, 0.3), "retention.bytes": (0.4, 0.15)}
_EITHER = {
    "segment.bytes": 0.45,
    "segment.ms": 0.2,
    "message.timestamp.type": 0.2,
    "segment.index.bytes": 0.12,
    "compression.type": 0.1,
    "message.timestamp.after.max.ms": 0.12,
}
_SELDOM = 0.04

PLAIN_KEYS = (b"a", b"b", b"c", b"d", b"e", b"f")
ODD_KEYS = (b"", None, None, b"a")
LOOKALIKE_KEYS: tuple[tuple[bytes | None, ...], ...] = (
    (b"", None, b"\0"),
    (b"", b"null", b"None"),
    (b"", b"a"),
    (b"a", b"A", b"a ", b" a"),
    (b"a", b"a\0", b"a\0b", b"a\0c"),
    (b"k", b"k1", b"k10", b"k11"),
    (b"7", b"007", b"7.0"),
    (b"ab", b"ba", b"a", b"b"),
    (b"\xff", b"\xfe", b"\x7f", "\ufffd".encode()),
    (b"\xc3\xa9", b"e\xcc\x81", b"\xe9", b"e"),  # one letter: composed, decomposed, Latin-1, bare
    (b"\0\0\0\0", b"\0\0\0\1"),  # the keys of transaction markers
    (b"Aa", b"BB"),  # equal under the multiply-by-31 hash
    (b"plumless", b"buckeroo"),  # equal under CRC-32
    (b"costarring", b"liquid"),  # equal under 32-bit FNV-1a
    (b"a.b", b"a*", b"a/b", b"a=b"),
    *((b"k" * n + b"1", b"k" * n + b"2", b"k" * n) for n in (8, 16, 32, 64, 256, 1024)),
    *(
        (b"1" + b"k" * 2 * n, b"2" + b"k" * 2 * n, b"k" * n + b"1" + b"k" * n, b"k" * (2 * n + 1))
        for n in (20, 150)
    ),
)
ODD_VALUES = (
    *[b""] * 6,
    *(b"same", b"same", b"null", b"\0", b"\xff\xfe\0\x80", b" x\n", "значение".encode()),
    *(b"v" * n for n in (56, 57, 63, 64, 300, 1100, 8192, 70_000)),
)
HEADERS: tuple[Headers, ...] = (
    (("h", b"1"),),
    (("h", b"2"),),
    (("h", None),),
    (("h", b""),),
    (("", b"x"),),
    (("h", b"1"), ("h", b"2")),
    (("z", b"1"), ("a", b"\xff\0"), ("é", None)),
)


class Theme:
    def __init__(self, scope: Scope, rng: Rng) -> None:
        def rate(capability: str | None, chance: float, *rates: float) -> float:
            """Nothing in most histories, and one of the rates in the rest."""
            able = capability is None or capability in scope.capabilities
            return rng.pick(rates) if able and rng.random() < chance else 0.0

        self.config = _config(scope, rng)
        self.length = rng.pick((1, 2, 3, 4) if scope.slow else (3, 5, 8, 8, 12, 12, 18, 45))
        self.keys = _keys(rng)
        self.tombstones = rate(None, 0.75, 0.15, 0.3, 0.5)
        self.keyless = rate(None, 0.25, 0.1, 0.3)
        self.odd_values = rate(None, 0.35, 0.15, 0.5)
        self.batches = rate(None, 0.6, 0.3, 0.9)
        self.headers = rate("headers", 0.3, 0.3, 0.9)
        self.odd_times = rate("timestamps", 0.4, 0.1, 0.3, 0.6)
        self.transactions = rate("transactions", 0.33, 0.3, 0.7)
        self.compression = rate("compression", 0.2, 0.3, 0.9)
        self.producers = rate("producers", 0.3, 0.5, 0.9)
        self.unset_max_timestamps = rate("max-timestamp", 0.08, 0.3, 0.9)
        self.forcing = rng.pick((0.0, 0.3, 0.6, 1.0))
        self.unforced = rate(None, 0.5, 0.5, 1.0)


def _config(scope: Scope, rng: Rng) -> Config:
    config = {POLICY: rng.pick(scope.menu[POLICY])} if POLICY in scope.menu else {}
    policy = config.get(POLICY, "delete")
    for name, values in scope.menu.items():
        if name in _COMPACTION:
            chance = _COMPACTION[name]["compact" not in policy]
        elif name in _RETENTION:
            chance = _RETENTION[name]["delete" not in policy]
        elif name == "segment.bytes" and "roll" not in scope.capabilities:
            chance = 0.8
        elif name == "index.interval.bytes" and "segment.index.bytes" in config:
            chance = 0.85
        else:
            chance = _EITHER.get(name, _SELDOM)
        if name != POLICY and rng.random() < chance:
            config[name] = rng.pick(values)
    if not is_valid(config):
        del config["max.compaction.lag.ms"]
    return config


def _keys(rng: Rng) -> Sequence[bytes | None]:
    kind = rng.random()
    if kind < 0.55:
        return PLAIN_KEYS[: rng.pick((1, 2, 2, 3, 3, 4, 6))]
    if kind < 0.6:
        return [b"k%d" % n for n in range(20)]
    return [key for group in rng.sample(LOOKALIKE_KEYS, rng.pick((1, 2, 3))) for key in group]
