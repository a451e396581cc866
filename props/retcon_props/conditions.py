"""What a history has that a bug may need, such as a backdated record or a restart.

The conditions of a shrunk case are its bug's needs. Baselines hold their names, so a name never
changes its meaning. The shrinker has an edit that takes each of them away.
"""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import accumulate, pairwise

from retcon_props import steps as s
from retcon_props.history import NO_TIMESTAMP
from retcon_props.settings import DEFAULTS, INT32_MAX, INT64_MAX, SETTINGS, TIERING, Config

POLICY = "cleanup.policy"
RETENTION = "retention.ms"
DEFAULT_LIMITS = (RETENTION, "delete.retention.ms")
"""A history that is long enough passes these without setting them."""
MAX_INSTANTS = 200
KEY_BYTES, VALUE_BYTES, RECORDS = (16, 128, 1024), (1024, 65536), (16, 256, 4096)
"""A history has the condition for each of these sizes that it exceeds."""
DISTURBANCES = ("kill", "power", "error", "full-disk", "overlap")
_DISTURBED = (
    *("append", "roll", "clean", "retain", "delete-records"),
    *("end-txn", "fetch", "copy", "flush", "restart", "recover"),
)

PHRASES = {
    "compaction": "compaction on",
    "both-policies": "both `compact` and `delete`",
    "empty-policy": "an empty `cleanup.policy`",
    "limit-without-delete": "a policy without `delete`",
    "unset": "a setting that is unset",
    "tiers": "tiered storage",
    "overwrite": "a key written twice",
    "tombstone": "a tombstone",
    "keyless": "a record with no key",
    "empty-key": "an empty key",
    "zero-byte-key": "a zero byte in a key",
    "non-ascii-key": "a key that is not ASCII",
    "particular-keys": "keys like those in its case",
    "empty-value": "an empty value",
    "particular-value": "a particular value",
    "headers": "headers",
    "several-headers": "several headers on a record",
    "over-16-headers": "over 16 headers on a record",
    "null-header": "a header with a null value",
    "batch": "several records in one batch",
    "old-record": "a timestamp in the past",
    "backdated": "a record older than one before it",
    "future-record": "a timestamp in the future",
    "no-timestamp": "a record with no timestamp",
    "wait": "time passing",
    "over-24-days": "a span of over 2^31 ms (24.8 days)",
    "compression": "compression",
    "no-max-timestamp": "a batch whose header has no largest timestamp",
    "producer": "a named producer",
    "zombie": "a fenced producer's write",
    "transaction": "a transaction",
    "second-transaction": "two transactions",
    "open-transaction": "a transaction that stays open for a while",
    "commit": "a commit",
    "abort": "an abort",
    "delete-records": "a `delete-records`",
    "second-delete-records": "two `delete-records`",
    "second-pass": "two passes of the cleaner",
    "restart": "a restart",
    "second-restart": "two restarts",
    "crash": "a crash",
    "kill": "a kill",
    "power": "a loss of power",
    "error": "a file call that fails",
    "full-disk": "a full disk",
    "disturbed-recovery": "a recovery that is cut short too",
    "overlap": "another request",
    "replicas": "several replicas",
    "away": "a replica that is away",
    "lead": "a change of leader",
    "stall": "a slow follower",
    "soak": "a soak",  # No case has it, so a baseline can accept a cause in soaks alone.
    **{word: f"a `{word}` step" for word in ("retry", "fence", "lookup", "skip", "recreate")},
    **{f"key-over-{size}": f"a key of over {size:,} bytes" for size in KEY_BYTES},
    **{f"value-over-{size}": f"a value of over {size:,} bytes" for size in VALUE_BYTES},
    **{f"over-{count}-records": f"over {count:,} records" for count in RECORDS},
    **{f"during-{word}": f"during `{word}`" for word in _DISTURBED},
    **{name: f"`{name}` set" for name in SETTINGS},
    **{f"changed-{name}": f"a change of `{name}`" for name in SETTINGS},
    **{f"edge-of-{name}": f"an age within 1 ms of `{name}`" for name in SETTINGS},
    **{f"unlimited-{name}": f"`{name}` unlimited" for name in SETTINGS},
}
_INCLUDED = {
    "both-policies": ["compaction"],
    "several-headers": ["headers"],
    "over-16-headers": ["several-headers"],
    "null-header": ["headers"],
    "backdated": ["old-record"],
    "no-timestamp": ["no-max-timestamp"],
    "second-transaction": ["transaction"],
    "open-transaction": ["transaction"],
    "commit": ["transaction"],
    "abort": ["transaction"],
    "second-delete-records": ["delete-records"],
    "second-restart": ["restart"],
    "crash": ["restart"],
    "away": ["replicas"],
    "lead": ["replicas"],
    "stall": ["replicas"],
    **{name: ["particular-keys"] for name in PHRASES if "key" in name.split("-")},
    **{f"key-over-{b}": [f"key-over-{a}", "particular-keys"] for a, b in pairwise(KEY_BYTES)},
    **{name: ["particular-value"] for name in PHRASES if name.startswith(("value-", "empty-v"))},
    **{f"value-over-{b}": [f"value-over-{a}"] for a, b in pairwise(VALUE_BYTES)},
    **{f"over-{b}-records": [f"over-{a}-records"] for a, b in pairwise(RECORDS)},
    **{f"{how}-{name}": [name] for name in SETTINGS for how in ("changed", "edge-of")},
}
"""A sentence that names a condition need not name these too."""


def conditions_of(case: s.Case, steps: int | None = None) -> frozenset[str]:
    """The conditions of the case, or of so many of its first steps."""
    top = case.steps[:steps]
    played = s.unrolled(top)
    entries = [entry for step in played for entry in getattr(step, "entries", ())]
    return frozenset(
        {
            *_of_settings(case.config, played),
            *_of_records(entries),
            *_of_times(case.config, played),
            *_of_steps(played),
            *(name for step in top for name in _of_disturbance(step)),
        }
    )


def fewest(needs: Collection[str]) -> list[str]:
    """The needs in a fixed order, without those that another of them includes."""
    included = {name for need in needs for name in _INCLUDED.get(need, ())}
    return [name for name in PHRASES if name in needs and name not in included]


def with_included(needs: Iterable[str]) -> frozenset[str]:
    """The opposite of `fewest`."""
    return frozenset().union(*({need, *with_included(_INCLUDED.get(need, ()))} for need in needs))


def sentence(needs: Collection[str]) -> str:
    """Such as "Only with a record older than one before it, and `retention.ms` set"."""
    when = "".join(f" {PHRASES[name]}" for name in fewest(needs) if name.startswith("during-"))
    named = (name for name in fewest(needs) if not name.startswith("during-"))
    *others, last = [PHRASES[name] + when * (name in DISTURBANCES) for name in named] or [""]
    if not last:
        return "It needs nothing special."
    return f"Only with {', '.join([*others, f'and {last}']) if others else last}."


def _timeline(played: Iterable[s.Step]) -> tuple[list[int], list[int]]:
    """The times at which steps are played, and each record's timestamp, on the case's clock."""
    instants, stamps = [s.EPOCH], []
    for step in played:
        if isinstance(step, s.Advance):
            instants.append(instants[-1] + step.ms)
        for entry in getattr(step, "entries", ()):
            stamps.append(instants[-1] + entry.at if entry.timestamp is None else entry.timestamp)
    return instants, [stamp for stamp in stamps if stamp != NO_TIMESTAMP]


def outlives_retention(played: Sequence[s.Step]) -> bool:
    """Whether a record passes the default retention. A log may take no timestamp for an old one."""
    unstamped = any(_lacks_timestamp(step) for step in played if isinstance(step, s.Append))
    return unstamped or _greatest_age(played) >= int(DEFAULTS[RETENTION])


def _lacks_timestamp(step: s.Append) -> bool:
    return step.unset_max_timestamp or any(e.timestamp == NO_TIMESTAMP for e in step.entries)


def _greatest_age(played: Iterable[s.Step]) -> int:
    instants, stamps = _timeline(played)
    return max(instants[-1], *stamps, 0) - min([s.EPOCH, *stamps])


def _values(config: Config, played: Iterable[s.Step]) -> list[tuple[str, str]]:
    changes = (step.config.items() for step in played if isinstance(step, s.Configure))
    return [*config.items(), *(pair for change in changes for pair in change)]


def _of_settings(config: Config, played: Sequence[s.Step]) -> set[str]:
    passed, values = {RETENTION} if outlives_retention(played) else set(), _values(config, played)
    found = passed - config.keys()
    for name, value in values:
        if name == POLICY:
            found.update(["compaction"] * ("compact" in value), ["both-policies"] * ("," in value))
            found.update(["empty-policy"] * (not value))
        elif name == TIERING:
            found.add("tiers")
        elif value not in ("-1", str(INT64_MAX)):
            found.add(name)
        elif name not in passed:  # Otherwise it only keeps the default out of the way.
            found.add(f"unlimited-{name}")
    for step in played:
        if isinstance(step, s.Configure):
            found.update(f"changed-{name}" for name in step.config)
    deletes = POLICY not in config or any("delete" in v for name, v in values if name == POLICY)
    if not deletes and found & {"retention.ms", "retention.bytes"}:
        found.add("limit-without-delete")
    return found


def _of_records(entries: Sequence[s.Entry]) -> Iterator[str]:
    keys = {entry.key for entry in entries if entry.key is not None}
    values = {entry.value for entry in entries if entry.value is not None}
    keyless = sum(entry.key is None for entry in entries)
    holds = {
        "overwrite": len(keys) + keyless < len(entries),
        "tombstone": any(entry.value is None for entry in entries),
        "keyless": keyless,
        "empty-key": b"" in keys,
        "zero-byte-key": any(0 in key for key in keys),
        "non-ascii-key": not all(map(bytes.isascii, keys)),
        "particular-keys": not all(map(is_plain_key, keys)),
        "empty-value": b"" in values,
        "particular-value": not all(map(is_plain_value, values)),
        "headers": any(entry.headers for entry in entries),
        "several-headers": any(len(entry.headers) > 1 for entry in entries),
        "over-16-headers": any(len(entry.headers) > 16 for entry in entries),
        "null-header": any(value is None for entry in entries for _, value in entry.headers),
        "no-timestamp": any(entry.timestamp == NO_TIMESTAMP for entry in entries),
        **{f"key-over-{n}": any(len(key) > n for key in keys) for n in KEY_BYTES},
        **{f"value-over-{n}": any(len(value) > n for value in values) for n in VALUE_BYTES},
        **{f"over-{n}-records": len(entries) > n for n in RECORDS},
    }
    return (name for name, held in holds.items() if held)


def is_plain_key(key: bytes) -> bool:
    return bool(re.fullmatch(rb"[a-z]|k[1-9]\d{0,6}", key))


def is_plain_value(value: bytes) -> bool:
    return len(value) == 1 and value.isalnum()


def _of_times(config: Config, played: Sequence[s.Step]) -> Iterator[str]:
    instants, stamps = _timeline(played)
    entries = [entry for step in played for entry in getattr(step, "entries", ())]
    shifts = {e.at if e.timestamp is None else e.timestamp - s.EPOCH for e in entries}
    shifts -= {NO_TIMESTAMP - s.EPOCH}
    holds = {
        "wait": instants[-1] > s.EPOCH,
        "old-record": min(shifts, default=0) < 0,
        "future-record": max(shifts, default=0) > 0,
        "backdated": stamps != list(accumulate(stamps, max)),
    }
    yield from (name for name, held in holds.items() if held)
    limits = [*_values(config, played), *((n, DEFAULTS[n]) for n in DEFAULT_LIMITS)]
    durations = [(n, int(v)) for n, v in limits if SETTINGS[n].kind == "duration" and v.isdecimal()]
    if _greatest_age(played) > INT32_MAX or any(INT32_MAX < ms < INT64_MAX for _, ms in durations):
        yield "over-24-days"
    points = list(dict.fromkeys([*instants, *stamps]))[:MAX_INSTANTS]
    ages = {abs(one - other) for one in points for other in points}
    for name, ms in durations:
        if ms > 1 and not ages.isdisjoint((ms - 1, ms, ms + 1)):
            yield f"edge-of-{name}"


def _of_steps(played: Sequence[s.Step]) -> Iterator[str]:
    kinds = Counter(map(type, played))
    appends = [step for step in played if isinstance(step, s.Append)]
    ends = {step.commit for step in played if isinstance(step, s.EndTxn)}
    autocommits = sum(step.autocommit for step in appends)
    open_txns: set[str] = set()
    begun, stays_open = autocommits, False
    for step in played:
        if isinstance(step, s.Append) and step.txn:
            begun += step.txn not in open_txns
            open_txns.add(step.txn)
        elif isinstance(step, s.EndTxn):
            open_txns.discard(step.txn)
        else:
            stays_open |= bool(open_txns)
    restarts = kinds[s.Restart] + kinds[s.Recover]
    holds = {
        "batch": any(step.one_batch and step.entries[1:] for step in appends),
        "compression": any(step.codec != "none" for step in appends),
        "no-max-timestamp": any(map(_lacks_timestamp, appends)),
        "producer": any(step.producer is not None for step in appends),
        "zombie": any(step.zombie for step in appends),
        "transaction": begun,
        "second-transaction": begun > 1,
        "open-transaction": stays_open or open_txns,
        "commit": True in ends or autocommits,
        "abort": False in ends,
        "second-delete-records": kinds[s.DeleteRecords] > 1,
        "second-pass": kinds[s.Clean] + kinds[s.Settle] > 1,
        "restart": restarts,
        "second-restart": restarts > 1,
        "crash": kinds[s.Recover] or any(map(_may_kill, played)),
        "power": any(isinstance(step, s.Recover) and step.power for step in played),
    }
    yield from (name for name, held in holds.items() if held)
    yield from (word for word in map(_word, kinds) if word in PHRASES)


def _may_kill(step: s.Step) -> bool:
    if isinstance(step, s.Away):
        return step.by in (None, "kill")
    return isinstance(step, s.Restart) and step.crash


def _of_disturbance(step: s.Step) -> Iterator[str]:
    if isinstance(step, s.Interrupt):
        yield from (step.by, f"during-{_word(type(step.step))}")
        yield from ["disturbed-recovery"] * bool(step.recovery)
    elif isinstance(step, s.Overlap):
        yield from ("overlap", f"during-{_word(type(step.held))}")


def _word(kind: type[s.Step]) -> str:
    return re.sub("(?<=.)(?=[A-Z])", "-", kind.__name__).lower()
