"""Settings, batches and segments."""

from dataclasses import dataclass, field

from retcon import Refused

NEVER = 2**63 - 1
DAY = 86_400_000
NUMBERS = {  # name: (default, least)
    "segment.bytes": (2**30, 1),
    "internal.segment.bytes": (0, 1),
    "segment.ms": (7 * DAY, 1),
    "retention.ms": (7 * DAY, -1),
    "retention.bytes": (-1, -NEVER - 1),
    "delete.retention.ms": (DAY, 0),
    "min.compaction.lag.ms": (0, 0),
    "max.compaction.lag.ms": (NEVER, 1),
    "max.message.bytes": (1048588, 0),
    "message.timestamp.before.max.ms": (NEVER, 0),
    "message.timestamp.after.max.ms": (3_600_000, 0),
    "file.delete.delay.ms": (60_000, 0),
    "index.interval.bytes": (4096, 0),
    "local.retention.ms": (-2, -2),
    "local.retention.bytes": (-2, -2),
}
FLAGS = ("remote.storage.enable", "remote.log.copy.disable", "remote.log.delete.on.disable")
OTHERS = ("cleanup.policy", "min.cleanable.dirty.ratio", "message.timestamp.type")


def require(condition):
    if not condition:
        raise Refused("invalid-config")


def parse(config):
    """Check the settings, and fill in the defaults."""
    if unknown := config.keys() - {*NUMBERS, *FLAGS, *OTHERS}:
        raise Refused("unsupported", ", ".join(sorted(unknown)))
    s = {name: config.get(name) == "true" for name in FLAGS}
    try:
        for name, (default, least) in NUMBERS.items():
            s[name] = int(config.get(name, default))
            require(name not in config or least <= s[name] <= NEVER)
        s["ratio"] = float(config.get("min.cleanable.dirty.ratio", 0.5))
    except ValueError as error:
        raise Refused("invalid-config") from error
    policy = {word.strip() for word in config.get("cleanup.policy", "delete").split(",")} - {""}
    s["compact"], s["delete"] = "compact" in policy, "delete" in policy
    s["stamp"] = config.get("message.timestamp.type", "CreateTime")
    s["segment.bytes"] = s["internal.segment.bytes"] or s["segment.bytes"]
    require(policy <= {"compact", "delete"} and 0 <= s["ratio"] <= 1)
    require(s["stamp"] in ("CreateTime", "LogAppendTime"))
    require(s["min.compaction.lag.ms"] <= s["max.compaction.lag.ms"])
    for whole in ("retention.ms", "retention.bytes"):
        local = "local." + whole
        if s[local] == -2:
            s[local] = s[whole]
        if s["remote.storage.enable"]:
            require(not s["compact"] and (s[whole] < 0 or 0 <= s[local] <= s[whole]))
            require(not s["remote.log.copy.disable"] or s[local] == s[whole])
    return s


def weigh(records):
    total = 61
    for r in records:
        total += 7 + len(r.key or b"") + len(r.value or b"")
        total += sum(2 + len(name) + len(value or b"") for name, value in r.headers)
    return total


@dataclass
class Batch:
    base: int
    last: int
    records: list
    max_ts: int
    size: int
    written: int
    producer: tuple | None = None
    txn: tuple | None = None  # its name and first offset
    marker: str | None = None
    horizon: int | None = None


@dataclass
class Seg:
    base: int
    batches: list = field(default_factory=list)
    size: int = 0
    max_ts: int = -1
    written: int = -1
    copied: bool = False
    local: bool = True

    def add(self, batch):
        self.batches.append(batch)
        self.size += batch.size
        self.max_ts = max(self.max_ts, batch.max_ts)
        self.written = max(self.written, batch.written)

    def records(self):
        return [record for batch in self.batches for record in batch.records]


def build(base, batches):
    segment = Seg(base)
    for batch in batches:
        segment.add(batch)
    return segment
