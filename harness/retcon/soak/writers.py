"""Plain, idempotent and transactional writers. Each notes what became of all that it sent."""

from collections.abc import Sequence

from retcon.soak.cluster import LiveCluster
from retcon.soak.journal import Ending, Journal
from retcon.soak.workload import Workload
from retcon.targets.kafka.wire.errors import Code, Unreachable, WireError
from retcon.targets.kafka.wire.partition import EARLIEST, LATEST
from retcon.targets.kafka.wire.producer import Prepared
from retcon_props import history as h
from retcon_props.batches import CODECS

BATCHES_PER_ROUND = 200
"""A round lasts as long as a broker takes to restart, and all of it is held in memory."""


class Writer:
    rest = 0.04

    def __init__(
        self, cluster: LiveCluster, journals: Sequence[Journal], load: Workload, kind: str
    ) -> None:
        self.load = load
        self.written = 0
        self._cluster = cluster
        self._journals = journals
        self._kind = kind
        self._producer = cluster.producer(kind)
        self._codecs = list(CODECS) if "compression" in cluster.capabilities else ["none"]
        self._steps = 0
        self._txn: str | None = None
        self._last: dict[Journal, tuple[Prepared, h.Appended]] = {}

    def step(self) -> None:
        if self._steps < BATCHES_PER_ROUND:
            self._steps += 1
            self._step()

    def _step(self) -> None:
        rng = self.load.rng
        records = self.load.batch(self._cluster.now(), deletes=self._kind != "plain")
        codec = rng.choice(("none", rng.choice(self._codecs)))
        self.write(rng.choice(self._journals), records, codec)

    def end_round(self, is_last: bool) -> None:
        self._steps = 0

    def write(
        self, journal: Journal, records: list[h.Record], codec: str = "none", filler: bool = False
    ) -> h.Appended | None:
        """None unless it was acknowledged."""
        cluster, began = self._cluster, self._cluster.now()
        batch = self._producer.prepare(journal.partition, records, codec)
        try:
            base = self._producer.send(batch, cluster.patience).base
        except Unreachable:
            return None
        except WireError as error:
            at = h.Span(began, cluster.now())
            if error.code == Code.UNSUPPORTED_COMPRESSION_TYPE and codec != "none":
                self._codecs.remove(codec)
            elif records[0].key is None and not error.may_have_acted:
                journal.others.append(h.Rejected(at, records))
            else:
                journal.others.append(h.Unacknowledged(at, records, self._txn, filler))
                self._recover(journal, records, error)
            return None
        stored = h.placed(records, range(base, base + len(records)))
        event = h.Appended(h.Span(began, cluster.now()), stored, self._txn, filler)
        journal.appends.append(event)
        self._last[journal] = batch, event
        self.written += len(records)
        return event

    def _recover(self, journal: Journal, records: list[h.Record], error: WireError) -> None:
        if not all(record.value for record in records):
            journal.not_judged = f"a tombstone's outcome is unknown ({error})"
        self._last.clear()
        self._producer.start(self._cluster.patience)

    def retry(self, journal: Journal) -> None:
        """Sends its last batch again, into a log that nobody else is writing."""
        cluster, partition = self._cluster, journal.partition

        def offset(which: int) -> int:
            return cluster.until("an offset", lambda: partition.list_offset(which))

        if self._kind == "plain" or journal not in self._last:
            return
        (batch, first), began, end = self._last.pop(journal), cluster.now(), offset(LATEST)
        # A follower that fell behind the start began afresh, and lawfully knows no older producer.
        if first.records[0].offset < offset(EARLIEST):
            return
        records = [h.Record(*record[1:]) for record in first.records]
        try:
            base = self._producer.send(batch, cluster.patience).base
        except WireError as error:
            if error.code not in (Code.OUT_OF_ORDER_SEQUENCE_NUMBER, Code.UNKNOWN_PRODUCER_ID):
                journal.not_judged = f"a retry failed ({error})"
                return
            base = -1  # The log has forgotten the producer, and the answer has no offset.
        offsets, at = list(range(base, base + len(records))), h.Span(began, cluster.now())
        shape = h.Shape(offset(EARLIEST), offset(LATEST))
        journal.others.append(h.Retried(at, "a producer", first.offsets, offsets, end, shape))
        if base >= end:
            journal.appends.append(h.Appended(at, h.placed(records, offsets)))


class TransactionalWriter(Writer):
    """Its transactions span the topic's partitions, and some stay open while the load pauses."""

    def __init__(self, cluster: LiveCluster, journals: Sequence[Journal], load: Workload) -> None:
        super().__init__(cluster, journals, load, "transactional")
        self._count = 0
        self._offsets: dict[Journal, list[int]] = {}

    def _step(self) -> None:
        if self._offsets and self.load.rng.random() < 0.15:
            self._end(commit=self.load.rng.random() < 0.55)
            return
        if self._txn is None:
            self._count += 1
            self._txn = f"t{self._count}"
        super()._step()

    def end_round(self, is_last: bool) -> None:
        """Returns once all markers are written, as only then may the producer write or start."""
        super().end_round(is_last)
        if self._offsets and not is_last and self.load.rng.random() < 0.5:
            return
        if self._offsets:
            self._end(commit=True)
        self._producer.start(self._cluster.patience)

    def write(
        self, journal: Journal, records: list[h.Record], codec: str = "none", filler: bool = False
    ) -> h.Appended | None:
        if event := super().write(journal, records, codec, filler):
            self._offsets.setdefault(journal, []).extend(event.offsets)
        return event

    def _end(self, commit: bool) -> None:
        began, producer = self._cluster.now(), self._producer.id
        try:
            self._producer.end_transaction(commit, self._cluster.patience)
        except WireError as error:
            for journal in self._offsets:
                journal.not_judged = f"a transaction's outcome is unknown ({error})"
            self._producer.start(self._cluster.patience)
        self._note_end(began, producer, commit)

    def _recover(self, journal: Journal, records: list[h.Record], error: WireError) -> None:
        """Starting again aborts the transaction."""
        began, producer = self._cluster.now(), self._producer.id
        self._producer.start(self._cluster.patience)
        if journal not in self._offsets:
            assert self._txn
            journal.others.append(
                h.Ended(h.Span(began, self._cluster.now()), self._txn, False, None)
            )
        self._note_end(began, producer, commit=False)

    def _note_end(self, began: int, producer: int, commit: bool) -> None:
        assert self._txn
        event = h.Ended(h.Span(began, self._cluster.now()), self._txn, commit, None)
        for journal, offsets in self._offsets.items():
            journal.endings.append(Ending(event, producer, offsets[0], offsets[-1]))
        self._txn, self._offsets = None, {}
