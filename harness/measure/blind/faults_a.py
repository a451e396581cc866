"""Logs with one fault each."""

from correct import Correct
from model import NEVER


class MergeTakesLastAge(Correct):
    """A merged segment takes the greatest timestamp of its last part."""

    def merge(self, group, latest, live):
        merged = super().merge(group, latest, live)
        merged.max_ts = group[-1].max_ts
        return merged


class LagRaiseNeedsRoll(Correct):
    """A raised minimum lag takes effect only after the segment that was then active."""

    def apply(self, config):
        old = self.s["min.compaction.lag.ms"]
        super().apply(config)
        if self.s["min.compaction.lag.ms"] > old:
            self.active.lag = old

    def young(self, segment):
        lag = min(getattr(segment, "lag", NEVER), self.s["min.compaction.lag.ms"])
        return lag > 0 and segment.max_ts > self.now - lag


class RecreateKeepsSavedStart(Correct):
    """The start offset's checkpoint outlives the log's deletion, and a crash applies it."""

    def recreate(self, config):
        saved = self.saved_start
        super().recreate(config)
        self.saved_start = saved

    def recover_end(self):
        end = super().recover_end()
        self.saved_start = min(self.saved_start, end)
        return end

    def restart(self, crash):
        self.recover_end()
        super().restart(crash)


class HorizonOneEarly(Correct):
    """A tombstone goes one millisecond before its horizon."""

    def expired(self, batch):
        return batch.horizon is not None and self.now >= batch.horizon - 1


class LiveTxnsPerGroup(Correct):
    """The cleaner forgets live transactions between groups of segments, and drops their markers."""

    def merge(self, group, latest, live):
        return super().merge(group, latest, set())


class RemoteReadBelowTrim(Correct):
    """A read below the start is served if it falls in a segment that is only remote."""

    def check_range(self, offset):
        first = self.segments[self.seek(offset)]
        if first.local or offset < first.base:
            super().check_range(offset)


class UntierDropsCopied(Correct):
    """Turning tiering off deletes copied segments even if they are still local."""

    def untier(self):
        self.drop(sum(g.copied for g in self.segments))


class DuplicateIgnoresEpoch(Correct):
    """A new epoch's batch is taken for a retry if the old epoch ended at the same sequence."""

    def duplicate(self, producer):
        known = self.producers.get(producer.name)
        return super().duplicate(producer._replace(epoch=known[0].epoch)) if known else None


class RewriteFoldsHeaders(Correct):
    """A rewritten batch keeps one header of each name."""

    def rewrite(self, batch, kept):
        kept = [r._replace(headers=tuple(dict(r.headers).items())) for r in kept]
        return super().rewrite(batch, kept)


class TrimInActiveUnsaved(Correct):
    """A trim into the active segment is not checkpointed, so a crash undoes it."""

    def move_start(self, offset):
        self.start = max(self.start, offset)
        if offset <= self.active.base:
            self.saved_start = self.start


class RecreateKeepsCheckpoint(Correct):
    """The cleaner's checkpoint outlives the log's deletion."""

    def recreate(self, config):
        cleaned = self.cleaned
        super().recreate(config)
        self.cleaned = cleaned


class HorizonRebuiltFromWrite(Correct):
    """A restart works horizons out again from the time of the append."""

    def reindex(self, segment):
        super().reindex(segment)
        for batch in segment.batches:
            if batch.horizon is not None:
                batch.horizon = batch.written + self.s["delete.retention.ms"]


class SnapshotKeepsOneTxn(Correct):
    """A snapshot holds only the oldest of several open transactions."""

    def save(self):
        super().save()
        end, producers, txns, aborted = self.snapshot
        self.snapshot = (end, producers, dict(list(txns.items())[:1]), aborted)


class MaxLagFirstDirtyOnly(Correct):
    """The maximum lag looks only at the first dirty segment."""

    def overdue(self, dirty):
        return super().overdue(dirty[:1])


class RewriteShiftsTimes(Correct):
    """When a batch loses its first record, the others' time deltas count from the new first."""

    def rewrite(self, batch, kept):
        shift = kept[0].timestamp - batch.records[0].timestamp
        kept = [r._replace(timestamp=r.timestamp - shift) for r in kept]
        return super().rewrite(batch, kept)
