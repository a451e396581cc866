"""Logs with one fault each."""

from dataclasses import replace

from correct import Correct
from model import NEVER, build


class RemoteLosesAborts(Correct):
    """After a restart, aborts are known only if their marker has a local copy."""

    def load(self):
        offset = super().load()
        self.aborted = {t: m for t, m in self.aborted.items() if m >= self.locals()[0].base}
        return offset


class RewriteResetsHorizon(Correct):
    """A batch that loses a record also loses its horizon."""

    def rewrite(self, batch, kept):
        return replace(super().rewrite(batch, kept), horizon=None)


class CleanedProducerLostAtRestart(Correct):
    """A restart forgets a producer whose last batch the cleaner has removed."""

    def load(self):
        offset = super().load()
        held = {b.base for b in self.all_batches()}
        self.producers = {
            n: p for n, p in self.producers.items() if p[1] in held or p[1] < self.start
        }
        return offset


class MarkerClockStartsEarly(Correct):
    """A marker's horizon is set while its transaction still has records."""

    def filter_marker(self, batch, live):
        if batch.txn in live and batch.horizon is None:
            return replace(batch, horizon=self.horizon(batch))
        return super().filter_marker(batch, live)


class AbortsWithinOnePage(Correct):
    """A committed read collects only aborts whose marker lies within a page of the batch."""

    def hidden(self, batch, offset):
        return self.aborted.get(batch.txn, NEVER) - batch.last <= self.page


class RewriteRestamps(Correct):
    """A rewritten batch is stamped anew if the topic has since changed to LogAppendTime."""

    def rewrite(self, batch, kept):
        return super().rewrite(batch, [r._replace(timestamp=self.stamp(r)) for r in kept])


class EndForgetsSkip(Correct):
    """Recovery takes the end from the last batch with content, and misses a trailing empty one."""

    def recover_end(self):
        full = [b for b in self.active.batches if b.records or b.marker]
        return full[-1].last + 1 if full else self.active.base


class ReadStopsAtEmptySegment(Correct):
    """A read that begins in a gap gives up if the next segment is empty too."""

    def read(self, offset, committed):
        found = super().read(offset, committed)
        pair = self.segments[self.seek(offset) :][:2]
        return found if any(g.batches for g in pair) else []


class ReindexTakesLastTime(Correct):
    """A restart takes a closed segment's greatest timestamp from its last batch."""

    def reindex(self, segment):
        super().reindex(segment)
        if segment.batches and segment is not self.active:
            segment.max_ts = segment.batches[-1].max_ts


class TrimmedSegmentNeverCopied(Correct):
    """A segment that a trim has cut into is never copied."""

    def upload(self, segment):
        if segment.base >= self.start:
            super().upload(segment)

    def evictable(self, segment):
        return segment.copied


class MapTrustsLateAbort(Correct):
    """The map leaves out only aborts whose marker is in the part being cleaned."""

    def mappable(self, batch):
        return self.aborted.get(batch.txn, NEVER) >= self.cleaned_to

    def run_pass(self, count, since):
        self.cleaned_to = self.segments[count].base
        super().run_pass(count, since)


class KeylessMapsAsEmpty(Correct):
    """A keyless record from before compaction was turned on supersedes the empty key."""

    def key(self, record):
        return record.key or b""


class RecreateKeepsAborts(Correct):
    """The index of aborted transactions outlives the log's deletion."""

    def recreate(self, config):
        aborted = self.aborted
        super().recreate(config)
        self.aborted = aborted


class CheckpointJumpsAtCrash(Correct):
    """After a crash, a log that was ever cleaned takes all its closed segments for clean."""

    def restart(self, crash):
        super().restart(crash)
        if crash and self.cleaned:
            self.cleaned = self.active.base


class LagByLastBatch(Correct):
    """The minimum lag looks at a segment's last batch alone."""

    def young(self, segment):
        return super().young(build(segment.base, segment.batches[-1:]))
