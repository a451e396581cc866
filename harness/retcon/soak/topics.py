"""One topic under load: its writers and readers, and the judging of it when the load pauses."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path
from random import Random
from typing import NamedTuple

from retcon.soak.checker import SUFFIX, Checker
from retcon.soak.journal import Journal, Replica
from retcon.soak.kinds import SHORT_MS, Kind
from retcon.soak.readers import Reader
from retcon.soak.site import Site
from retcon.soak.snapshots import SnapshotReader
from retcon.soak.threads import Worker
from retcon.soak.workload import Workload
from retcon.soak.writers import TransactionalWriter, Writer
from retcon.targets.kafka.wire.partition import EARLIEST, LATEST, Partition
from retcon_props import history as h
from retcon_props.causes import Violation
from retcon_props.filler import filler
from retcon_props.guarantees.agreement import replicas_agree
from retcon_props.replication import ReplicaView
from retcon_props.settings import Settings

BARRIER_KEY = b"pause"


class Found(NamedTuple):
    violation: Violation
    place: str
    history: Path


class LoadedTopic:
    """After a violation it is of no more use: all that followed would be in doubt."""

    def __init__(self, site: Site, kind: Kind, rng: Random, files: Path) -> None:
        """The names of its history files begin as `files` does."""
        self.site, self.kind, self._rng = site, kind, rng
        self.found: list[Found] = []
        self.compared = False
        """Replicas have been held against each other after something had gone."""
        began = site.now()
        self.topic = site.create(kind)
        config = {**site.imposed, **kind.settings(site.segment_bytes)}
        self.settings = Settings.of(config)
        headers = "headers" in site.capabilities
        opened = h.Opened(h.Span(began, site.now()), config, h.Shape(0, 0), True, headers, True)
        self.journals = journals = [self._journal(p, opened, files) for p in self.topic.partitions]
        serials = count(rng.randrange(100) * 10**4)

        def load() -> Workload:
            return Workload(Random(rng.random()), serials, site.segment_bytes, headers)

        safest = "idempotent" if "producers" in site.capabilities else "plain"
        self.writers = [Writer(site, journals, load(), each) for each in ("plain", safest)]
        if "transactions" in site.capabilities:
            self.writers.append(TransactionalWriter(site, journals, load()))
        self.readers = [Reader(site, journals, replays) for replays in (False, True)]
        self._closers = [Writer(site, journals, load(), safest) for _ in range(2)]
        self._waker = Writer(site, journals, load(), "plain")
        self.closer = self._closers[0]
        """The writer of what is written while the load pauses."""

    def _journal(self, partition: Partition, opened: h.Opened, files: Path) -> Journal:
        brokers = self.site.in_sync(partition).replicas
        paths = (Path(f"{files}-p{partition.index}-broker{n}{SUFFIX}") for n in brokers)
        replicas = [
            Replica(broker, len(brokers) == 1, Checker(opened, path))
            for broker, path in zip(brokers, paths, strict=True)
        ]
        return Journal(partition, replicas)

    @property
    def workers(self) -> Sequence[Worker]:
        return [*self.writers, *self.readers]

    @property
    def replicas(self) -> Iterator[Replica]:
        return (replica for journal in self.journals for replica in journal.replicas)

    @property
    def doubt(self) -> str:
        return next((journal.doubt for journal in self.journals if journal.doubt), "")

    @property
    def removed(self) -> Counter[str]:
        """How many records have gone from one replica of each partition, by licence."""
        return sum((j.replicas[0].checker.judge.removed for j in self.journals), Counter())

    def trim(self) -> None:
        """Now and then, a little from the front of each partition."""
        if self.kind.trims and "delete-records" in self.site.capabilities:
            for journal in self.journals:
                if self._rng.random() < 0.4:
                    self._trim(journal, self._rng.random() / 3)

    def _trim(self, journal: Journal, share: float) -> None:
        site, partition, began = self.site, journal.partition, self.site.now()
        start, end = site.until(
            "offsets", lambda: (partition.list_offset(EARLIEST), partition.list_offset(LATEST))
        )
        before = start + int(share * (end - start))
        if before > start:
            site.until("a deletion", lambda: partition.delete_records(before))
            journal.others.append(h.Trimmed(h.Span(began, site.now()), before))
            if len(journal.replicas) == 1:
                journal.replicas[0].start = max(journal.replicas[0].start, before)

    def wake_cleaner(self) -> None:
        """Closes a segment of each partition, so that a kill is likely to meet a pass."""
        for journal in self.journals if self.settings.compacts else ():
            for record in self.overflow():
                self._waker.write(journal, [record], filler=True)

    def overflow(self) -> list[h.Record]:
        """Filler that closes a segment, also in a log that rolls only once one is too large."""
        site = self.site
        padding = site.segment_bytes * 2 // 5
        return [filler(site.now(), padding, self._rng.getrandbits(30)) for _ in range(4)]

    def write(self, journal: Journal, records: list[h.Record], filler: bool = False) -> None:
        self.site.until("an append", lambda: self.closer.write(journal, records, filler=filler))

    def pause(self, began: int, is_last: bool) -> None:
        """Judges the round that began at that time."""
        site = self.site
        for writer in self.writers:
            writer.end_round(is_last)
        earlier, self.closer = self.closer, self._closers[self.closer is self._closers[0]]
        for journal in self.journals:
            if self.settings.compacts:
                self.writers[0].write(journal, [self.closer.load.record(None, site.now())])
            # Once this is acknowledged, no batch with an unknown outcome can still come to light.
            self.write(journal, [self.closer.load.record(BARRIER_KEY, site.now())])
            site.in_sync(journal.partition)
            stay = self.settings.delete_retention_ms
            if len(journal.replicas) > 1 and self.settings.compacts and site.now() - began > stay:
                journal.doubt = "a follower may have been away for longer than delete.retention.ms"
            earlier.retry(journal)
            at = h.Span(began, site.now())
            if not journal.doubt:
                self.judge(journal, [h.Concurrent(at), h.Retained(at)])
            journal.is_calm = True
            for replica in journal.replicas:
                replica.is_readable = True
                replica.checker.end_round()

    def judge(self, journal: Journal, first: Sequence[h.Event] = ()) -> Replica:
        """Reads each replica, and judges all since the last time. Returns the leader."""
        leading = self.site.in_sync(journal.partition).leader
        replicas = sorted(journal.replicas, key=lambda replica: replica.broker != leading)
        replicas[0].events += self._lookups(journal)
        views: list[ReplicaView] = []
        for replica in replicas:
            reader = SnapshotReader(self.site, journal, replica, self._rng, self.settings.tiered)
            if views:
                trims = (e.before for e in journal.others if isinstance(e, h.Trimmed))
                due = max([replica.start, *trims])
                reader.catch_up(views[0], min(due, views[0].snapshot.shape.start))
            view, markers = reader.view()
            views.append(view)
            replica.events += [markers, view.snapshot]
        shared, known = journal.drain(), len(self.found)
        for replica, view in zip(replicas, views, strict=True):
            # A disturbance may have moved the start back over an offset that was out of range.
            moving: list[h.Event] = [
                page
                for page in replica.pages.values()
                if journal.is_calm or page.read.out_of_range is None
            ]
            if replica.start > view.snapshot.shape.start:
                moving.append(h.OverlappingShape(view.snapshot.at, replica.start, 0))
            self.follow(journal, replica, [*first, *shared, *moving, *replica.events])
            replica.events, replica.pages, replica.start = [], {}, view.snapshot.shape.start
        ledger = replicas[0].checker.judge.ledger
        # A follower that began afresh at the leader's start does not know an older transaction.
        if len(self.found) == known and not ledger.open_txns:
            for replica, view in zip(replicas[1:], views[1:], strict=True):
                self._note(journal, replica, list(replicas_agree(ledger, views[0], view)))
                self.compared |= bool(replica.checker.judge.removed)
        return replicas[0]

    def follow(self, journal: Journal, replica: Replica, events: Sequence[h.Event]) -> None:
        self._note(journal, replica, replica.checker.follow(events))

    def _note(self, journal: Journal, replica: Replica, violations: Sequence[Violation]) -> None:
        place = f"partition {journal.partition.index} on broker {replica.broker}"
        self.found += (Found(violation, place, replica.checker.path) for violation in violations)

    def _lookups(self, journal: Journal) -> list[h.Event]:
        site, partition, began = self.site, journal.partition, self.site.now()
        if "lookup" not in site.capabilities:
            return []
        times = [began - self._rng.randrange(SHORT_MS // 2) for _ in range(2)]
        asked = (EARLIEST, LATEST, *times)
        start, end, *found = site.until("offsets", lambda: list(map(partition.list_offset, asked)))
        answers = [(time, None if at < 0 else at) for time, at in zip(times, found, strict=True)]
        return [h.LookedUp(h.Span(began, site.now()), h.Shape(start, end), answers)]
