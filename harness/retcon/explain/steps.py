"""A played case, step by step."""

from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass

from retcon.driver.outcome import Frame, Outcome
from retcon.explain import reasons, side_effects
from retcon.explain.inspection import Reply, horizons, understood
from retcon.explain.picture import Row, row_before, row_of
from retcon.explain.reasons import Reason, Remark
from retcon.explain.tiers import tier_remarks
from retcon_props import steps as s
from retcon_props.history import Stored


@dataclass(frozen=True)
class ExplainedStep:
    number: int
    frame: Frame
    elapsed: int
    """The case's time after the step, in milliseconds from its start."""
    before: Row
    after: Row
    gone: Sequence[Stored]
    unexplained: Sequence[int]
    """The offsets among those for which there is no reason."""
    remarks: Sequence[Remark]
    deadlines: Mapping[int, int]
    """By offset, the case's time from which a tombstone may go."""
    has_reasons: bool
    """The log gives reasons."""


def explained_steps(
    outcome: Outcome, numbers: Container[int] | None = None
) -> Iterator[ExplainedStep]:
    """Those with these numbers, or else all."""
    frames, elapsed = outcome.frames, 0
    for i, frame in enumerate(frames):
        step = frame.step
        elapsed += time_taken(step)
        if numbers is not None and i + 1 not in numbers:
            continue
        before = row_before(frames[i - 1] if i else None, frame, outcome.filler)
        after = row_of("after", frame, outcome.filler)
        readable = {record.offset for record in after.records}
        gone = [record for record in before.records if record.offset not in readable]

        replies = [(moment, understood(reply)) for moment, reply in frame.inspections]
        calls = [call for call in replies if call[0] not in ("after", "copy")]
        latest = dict(replies).get("after", {})
        has_reasons = "fates" in latest.get("clean", {}) or "fates" in latest.get("retain", {})

        removals = reasons.removals(calls, readable | outcome.filler)
        if _trims(step, has_reasons):
            start = frame.snapshot.shape.start
            text = f"delete-records moved the start offset to {start}"
            for offset in (record.offset for record in gone if record.offset < start):
                removals.setdefault(offset, Reason({"offset": offset, "is": "deleted"}, text))
        if i and frames[i - 1].snapshot.tiers and not frame.snapshot.tiers:
            text = "tiering was turned off, and it had no local copy"
            for record in gone:
                removals.setdefault(
                    record.offset, Reason({"offset": record.offset, "is": ""}, text)
                )
        remarks = [*reasons.decisions(calls), *reasons.grouped("removed", removals.values())]
        earlier = frames[i - 1].inspections[-1:] if i and calls else ()
        was = understood(earlier[0].reply) if earlier else {}
        remarks += side_effects.remarks(frame, was, latest if calls else {}, outcome.filler)
        unexplained = [record.offset for record in gone if record.offset not in removals]
        if isinstance(step, s.Recreate):
            unexplained = []
        lists_kept = _lists_kept_records(step, frames[i + 1].step if i + 1 < len(frames) else None)
        if lists_kept:
            held = (
                one for one in reasons.holds(latest) if one.fate["offset"] not in outcome.filler
            )
            remarks += reasons.grouped("held", held)
        if frame.snapshot.tiers:
            previous = frames[i - 1] if i else None
            remarks += tier_remarks(previous, frame, replies, latest, lists_kept)
        deadlines = _deadlines(latest, after.records, elapsed)
        yield ExplainedStep(
            i + 1, frame, elapsed, before, after, gone, unexplained, remarks, deadlines, has_reasons
        )


def time_taken(step: s.Step) -> int:
    return sum(one.ms for one in s.unrolled([step]) if isinstance(one, s.Advance))


def _trims(step: s.Step, has_reasons: bool) -> bool:
    """Whether a rise of the start that no other rule accounts for is a delete-records' doing."""
    steps = s.unrolled([step]) if has_reasons else [step]
    return any(isinstance(one, s.DeleteRecords) for one in steps)


def _lists_kept_records(step: s.Step, following: s.Step | None) -> bool:
    """A reader asks why a record stays after cleaning, before a check and at the end."""
    if isinstance(step, s.Check):
        return False
    removes = isinstance(step, s.Clean | s.Retain | s.Copy | s.Settle | s.Repeat)
    return removes or following is None or isinstance(following, s.Check)


def _deadlines(reply: Reply, records: Sequence[Stored], elapsed: int) -> dict[int, int]:
    known = horizons(reply) if "now" in reply else {}
    return {
        record.offset: elapsed + known[record.offset] - reply["now"]
        for record in records
        if record.value is None and record.offset in known
    }
