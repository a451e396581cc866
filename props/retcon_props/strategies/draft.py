"""A history in the making, which admits only the steps that make sense where they stand."""

from collections.abc import Sequence

from msgspec.structs import replace

from retcon_props import steps as s
from retcon_props.batches import PRODUCER_EXPIRY_MS
from retcon_props.clients import Clients
from retcon_props.history import NO_TIMESTAMP
from retcon_props.placement import Placement
from retcon_props.settings import DEFAULTS, SETTINGS, Config, Settings
from retcon_props.steps import (
    EPOCH,
    Append,
    Case,
    Entry,
    Fetch,
    Interrupt,
    Overlap,
    ReplicaStep,
    Stall,
    Step,
    unrolled,
)
from retcon_props.strategies.scope import Scope
from retcon_props.strategies.sizes import (
    BATCH_HEADER,
    MARKER,
    batch_bytes,
    most_compressed,
    record_bytes,
)
from retcon_props.tiers import tier_conflict

_OPTIONS = {"producers", "compression", "max-timestamp"}


def is_valid(config: Config) -> bool:
    """Whether each number is in its setting's range, and the settings go together."""
    for name, text in config.items():
        setting = SETTINGS[name]
        if setting.is_number and not setting.least <= float(text) <= float(setting.most):
            return False
    if tier_conflict(config):
        return False
    value = {**DEFAULTS, **config}
    return int(value["min.compaction.lag.ms"]) <= int(value["max.compaction.lag.ms"])


def mended(case: Case, scope: Scope) -> Case:
    """The case without the steps that an edit has left senseless, or outside the scope."""
    draft = Draft(scope, case.config)
    draft.add(*case.steps)
    return draft.case()


class Draft:
    """Follows what was written and when, but not what was removed: that is up to the log."""

    def __init__(self, scope: Scope, config: Config) -> None:
        self.scope = scope
        self.steps: list[Step] = []
        self.opening = self.config = config
        self.settings = Settings.of(config)
        self.now = EPOCH
        self.cleanings: list[int] = []
        """When the cleaner had a look."""
        self.placement = Placement()
        self._begin()

    def _begin(self) -> None:
        self.end = 0
        self.clients = Clients()
        self.stamps: list[int] = []
        """Each batch's greatest timestamp."""
        self.segments = [0]
        """Their sizes, had nothing been removed and nothing rolled by time."""
        self.bases = [0]
        self.newest_stamps: list[int] = []
        """Likewise where each begins, and the greatest timestamp in each that holds anything."""
        self.inside_batches: list[int] = []
        """The second offset of each batch of several records."""
        self.tombstones: list[int] = []
        """When each was written."""
        self.trimmed = self.ended_txns = 0
        self.last_stamps: dict[str, Sequence[int]] = {}
        """Those of each producer's last batch."""

    @property
    def open_txns(self) -> list[str]:
        return list(self.clients.open_txns)

    def case(self) -> Case:
        return Case(config=self.opening, steps=tuple(self.steps))

    def number(self, setting: str) -> int:
        return int(self.config.get(setting, DEFAULTS[setting]))

    def add(self, *steps: Step) -> None:
        for step in steps:
            if isinstance(step, Append):
                if step.producer is None and step.txn is None:
                    self._append(step)
                elif self.scope.allows(step) and not self.clients.objection(step):
                    self._append_by_client(step)
            elif isinstance(step, (Interrupt, Overlap)):
                self._add_disturbed(step)
            elif isinstance(step, s.Repeat):
                first = len(self.steps)
                self.add(*step.steps)
                if added := tuple(self.steps[first:]):
                    self.steps[first:] = [replace(step, steps=added)]
            elif isinstance(step, ReplicaStep):
                self._add_replica_step(step)
            elif self.scope.allows(step) and self._follow(step):
                self.steps.append(step)

    def _add_replica_step(self, step: ReplicaStep) -> None:
        if step.capability not in self.scope.capabilities or self.placement.objection(step):
            return
        if isinstance(step, Stall):
            sizes = list(map(record_bytes, step.entries))
            cleanable = self.settings.compacts and not self.open_txns
            if not (cleanable and all(map(self._fits, sizes))):
                return
            for size in sizes:
                self._store(1, size, self.now)
        self.placement.follow(step)
        self.steps.append(step)

    def _add_disturbed(self, step: Interrupt | Overlap) -> None:
        """If a step inside it makes no sense here, those that do are played one by one."""
        first, inner = len(self.steps), unrolled([step])
        self.add(*inner)
        added, self.steps[first:] = self.steps[first:], []
        plain = (each for each in added if not isinstance(each, Fetch))
        # A log that is opened from its files has lost the producers' names.
        special = any(_OPTIONS & {*each.capabilities()} for each in inner) or self.clients.named
        self.steps += [step] if added == inner and not special else plain

    def _follow(self, step: Step) -> bool:
        """Take note of the step's effect, and say whether it belongs in the history."""
        judgeable = self.scope.judgeable
        match step:
            case s.Advance():
                self.now += step.ms
            case s.Roll():
                self._roll()
            case s.Clean() | s.Retain() | s.Settle():
                self._note_upkeep(step)
            case s.Configure() if step.error == "invalid-config":
                return not is_valid({**self.config, **step.config})
            case s.Configure():
                return self._configure({**self.config, **step.config})
            case s.Unset():
                return self._configure(
                    {n: v for n, v in self.config.items() if n not in step.names}
                )
            case s.DeleteRecords(before):
                if not (self.settings.deletes and -1 <= before <= self.end):
                    return not judgeable
                self.trimmed = max(self.trimmed, self.end if before == -1 else before)
            case s.Recover():
                return not self.clients.named
            case s.Skip() if self.settings.segment_bytes < BATCH_HEADER:
                return not judgeable
            case s.Skip():
                self._store(0, BATCH_HEADER, self.now)
            case s.Recreate() if any(isinstance(each, ReplicaStep) for each in self.steps):
                return False
            case s.Recreate():
                self._begin()
            case s.EndTxn() | s.Fence() | s.Retry():
                return self._follow_client(step)
        return True

    def _note_upkeep(self, step: Step) -> None:
        if isinstance(step, s.Settle):
            self._roll()
        if not isinstance(step, s.Retain):
            self.cleanings.append(self.now)

    def _configure(self, config: Config) -> bool:
        if not is_valid(config) or tier_conflict(config, self.config):
            return not self.scope.judgeable
        changed = {name for name, _ in config.items() ^ self.config.items()}
        self.config, self.settings = config, Settings.of(config)
        if self.scope.judgeable and not all("retention" in n or "lag" in n for n in changed):
            for client in self.clients.named.values():
                client.can_retry = False  # The new settings may refuse the batch.
        return True

    def _follow_client(self, step: s.EndTxn | s.Fence | s.Retry) -> bool:
        clients = self.clients
        unopened = isinstance(step, s.EndTxn) and step.txn not in clients.open_txns
        if unopened or clients.objection(step):
            return False
        if isinstance(step, s.Retry):
            return self._retry(step.producer)
        if isinstance(step, s.EndTxn) or clients.named[step.producer].txn is not None:
            if not self._fits(MARKER):
                return False
            self._store(1, MARKER, self.now)
            self.ended_txns += 1
        clients.follow(replace(step, error=None))
        return True

    def _retry(self, name: str) -> bool:
        stamps = self.last_stamps[name]
        if self.scope.judgeable and not all(map(self._timely, stamps)):
            return False
        # A batch that may be stored again is retried only once: Kafka can recall either copy.
        aged = self.now - min(stamps) >= PRODUCER_EXPIRY_MS
        restarted = any(isinstance(step, s.Restart) for step in self.steps)
        self.clients.named[name].can_retry = not (aged or (restarted and not self.scope.judgeable))
        return True

    def _append_by_client(self, step: Append) -> None:
        if step.zombie:
            self._emit(step, step.entries, "fenced" if self.scope.judgeable else None)
        else:
            self._append(step)

    def _append(self, step: Append) -> None:
        now, settings = self.now, self.settings
        compressed = step.codec != "none" or "compression.type" in self.config
        kept: list[Entry] = []
        for batch in [step.entries] if step.one_batch else zip(step.entries):
            stamps = [now + e.at if e.timestamp is None else e.timestamp for e in batch]
            if len(batch) == 1:
                size, keyless = record_bytes(batch[0]), batch[0].key is None
                timely = stamps[0] == now or self._timely(stamps[0])
            else:
                size, keyless = batch_bytes(batch, stamps), any(e.key is None for e in batch)
                timely = all(map(self._timely, set(stamps)))
            fits = self._fits(most_compressed(size) if compressed else size)
            # Whether a compressed batch is refused is unknown, and a producer has to know.
            if min(stamps) < NO_TIMESTAMP or (compressed and not fits and step.producer):
                continue
            if timely and fits and not (keyless and settings.compacts):
                kept += batch
                self.tombstones += (now for entry in batch if entry.value is None)
                self._store(len(batch), size, now if settings.log_append_time else max(stamps))
                if step.producer is not None:
                    self.last_stamps[step.producer] = [*stamps, now]
                if step.producer is not None or step.txn is not None:
                    self.clients.follow(replace(step, error=None))
            elif (timely and fits) or not self.scope.judgeable:
                # A refused batch is a step of its own, so that an `error` can stand beside it.
                self._emit(step, kept)
                is_known = self.scope.judgeable or step.producer is not None
                self._emit(step, batch, "invalid-record" if is_known else None)
                kept = []
        self._emit(step, kept)

    def _emit(self, step: Append, entries: Sequence[Entry], error: str | None = None) -> None:
        if not entries:
            return
        if len(entries) < len(step.entries) or error != step.error:
            step = replace(step, entries=tuple(entries), error=error)
        self.steps.append(step)

    def _fits(self, size: int) -> bool:
        return size <= self.settings.segment_bytes and size <= self.settings.max_message_bytes

    def _timely(self, stamp: int) -> bool:
        if stamp == NO_TIMESTAMP or self.settings.log_append_time:
            return True
        limit = "after" if stamp > self.now else "before"
        return abs(stamp - self.now) <= self.number(f"message.timestamp.{limit}.max.ms")

    def _store(self, records: int, size: int, stamp: int) -> None:
        if self.segments[-1] + size > self.settings.segment_bytes:
            self._roll()
        stamp = self.now if stamp == NO_TIMESTAMP else stamp
        self.stamps.append(stamp)
        if self.segments[-1] and self.newest_stamps:
            stamp = max(stamp, self.newest_stamps.pop())
        self.newest_stamps.append(stamp)
        self.segments[-1] += size
        self.inside_batches += [self.end + 1] * (records > 1)
        self.end += records

    def _roll(self) -> None:
        if self.segments[-1]:
            self.segments.append(0)
            self.bases.append(self.end)
