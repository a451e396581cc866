"""The names that people have for settings: a broker's for a topic's, and those with no bearing."""

import difflib
import re
from collections.abc import Collection, Iterable
from typing import NamedTuple

from retcon.casefile.yaml import quote
from retcon_props.settings import SETTINGS, TIER_SETTINGS

# Where several name one setting, Kafka takes the first. The topic's own name comes before all.
BROKER_NAMES = {
    "log.retention.ms": "retention.ms",
    "log.retention.minutes": "retention.ms",
    "log.retention.hours": "retention.ms",
    "log.retention.bytes": "retention.bytes",
    "log.roll.ms": "segment.ms",
    "log.roll.hours": "segment.ms",
    "log.roll.jitter.ms": "segment.jitter.ms",
    "log.roll.jitter.hours": "segment.jitter.ms",
    "log.segment.bytes": "segment.bytes",
    "log.segment.delete.delay.ms": "file.delete.delay.ms",
    "log.index.size.max.bytes": "segment.index.bytes",
    "log.index.interval.bytes": "index.interval.bytes",
    "log.cleanup.policy": "cleanup.policy",
    "log.cleaner.delete.retention.ms": "delete.retention.ms",
    "log.cleaner.min.compaction.lag.ms": "min.compaction.lag.ms",
    "log.cleaner.max.compaction.lag.ms": "max.compaction.lag.ms",
    "log.cleaner.min.cleanable.ratio": "min.cleanable.dirty.ratio",
    "log.message.timestamp.type": "message.timestamp.type",
    "log.message.timestamp.before.max.ms": "message.timestamp.before.max.ms",
    "log.message.timestamp.after.max.ms": "message.timestamp.after.max.ms",
    "log.local.retention.ms": "local.retention.ms",
    "log.local.retention.bytes": "local.retention.bytes",
    "message.max.bytes": "max.message.bytes",
}
_UNITS = {"hours": "h", "minutes": "m"}

# Kafka's and its vendors' other settings. A `*` stands for the rest of a family of names.
_OTHERS = """
    compression.gzip.level compression.lz4.level compression.zstd.level
    flush.messages flush.ms preallocate min.insync.replicas
    unclean.leader.election.* follower.replication.* leader.replication.* leader.imbalance.*
    message.downconversion.enable message.format.version message.timestamp.difference.max.ms
    remote.* log.remote.*
    errors.deadletterqueue.* max.decompressed.message.bytes
    log.dir log.dirs log.dir.failure.timeout.ms log.flush.* log.preallocate
    log.initial.task.delay.ms log.retention.check.interval.ms log.cleaner.enable
    log.cleaner.threads log.cleaner.backoff.ms log.cleaner.io.* log.cleaner.dedupe.buffer.size
    log.message.downconversion.enable log.message.format.version
    log.message.timestamp.difference.max.ms
    listeners listener.* advertised.* node.id broker.* process.roles controller.* controlled.*
    inter.broker.* zookeeper.* num.* socket.* offsets.* offset.metadata.* transaction.*
    transactional.* group.* share.* producer.* replica.* fetch.* metadata.* metric.* metrics.*
    ssl.* sasl.* security.* authorizer.* super.users auto.* background.threads connections.*
    max.connections* queued.* quota.* request.timeout.ms delegation.* default.*
    delete.topic.enable confluent.* redpanda.*
""".split()  # noqa: SIM905
OTHERS_PATTERN = "^(?:{})$".format("|".join(_OTHERS).replace(".", "[.]").replace("*", ".*"))
MAX_NAMED = 12


class Sorted(NamedTuple):
    chosen: dict[str, str]
    """For each topic setting, the name that gives it."""
    overridden: dict[str, str]
    """For a name that lost, the one that won."""
    skipped: list[str]
    unknown: list[str]


def sort_names(names: Collection[str], wanted: Collection[str]) -> Sorted:
    """`wanted` are the topic settings that have a bearing."""
    found = Sorted({name: name for name in names if name in wanted}, {}, [], [])
    for name, own in BROKER_NAMES.items():
        if name in names and own in wanted and found.chosen.setdefault(own, name) != name:
            found.overridden[name] = found.chosen[own]
    for name in names:
        if name not in wanted and BROKER_NAMES.get(name) not in wanted:
            is_kafkas = name in SETTINGS or name in BROKER_NAMES or re.match(OTHERS_PATTERN, name)
            (found.skipped if is_kafkas else found.unknown).append(name)
    return found


def with_unit(name: str, text: str) -> str:
    """A value under a broker's name, as its topic setting takes it: 168 hours is `168h`."""
    if name not in BROKER_NAMES or not re.fullmatch(r"[-+]?[0-9][0-9_.]*", text):
        return text
    if BROKER_NAMES[name] == "retention.ms" and re.fullmatch("-[1-9][0-9]*", text):
        return "-1"
    return text + _UNITS.get(name.rpartition(".")[2], "")


def likely(name: str, cutoff: float = 0.75) -> str | None:
    """The setting that a misspelt name may stand for."""
    spelt = re.sub("[_-]", ".", name[:100].lower()).removeprefix("kafka.")
    names = [*SETTINGS, *BROKER_NAMES, *(other for other in _OTHERS if "*" not in other)]
    return next(iter(difflib.get_close_matches(spelt, names, 1, cutoff)), None)


def name_unknown(names: Collection[str]) -> str:
    """All of them in one message, each with what may have been meant."""
    if len(names) == 1:
        (name,) = names
        near = likely(name)
        usual = ", ".join(each for each in SETTINGS if each not in TIER_SETTINGS)
        hint = f"did you mean {quote(near)}?" if near else f"use one of {usual}, or a tier setting"
        return f"unknown setting {quote(name)}; {hint}"
    hinted = ((quote(name), likely(name) if n < 50 else None) for n, name in enumerate(names))
    return "unknown settings " + ", ".join(
        f"{name} (did you mean {quote(near)}?)" if near else name for name, near in hinted
    )


def notes_on(skipped: Collection[str], overridden: dict[str, str]) -> list[str]:
    notes = [f"{loser} gives way to {winner}, as in Kafka" for loser, winner in overridden.items()]
    if skipped:
        # A line that is no setting may be the wrapped half of a secret.
        named = [name for name in skipped if re.fullmatch(r"[a-z]+(\.[a-z0-9]+)*", name)]
        notes.append(f"skipped settings that have no bearing here: {_some(named, len(skipped))}")
    return notes


def _some(names: Iterable[str], count: int) -> str:
    shown = list(names)[:MAX_NAMED]
    rest = count - len(shown)
    return ", ".join(shown + [f"{rest} more"] * (rest > 0))
