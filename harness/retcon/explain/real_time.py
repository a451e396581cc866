"""A case as it was really played on a log in real time, with its limits and waits scaled."""

from collections.abc import Iterator
from dataclasses import replace

from msgspec import structs

from retcon.driver.outcome import Frame, Outcome
from retcon_props import history as h
from retcon_props import steps as s

GRAIN = 100
"""Real times are rounded to so many milliseconds."""
_WRITES = (h.Appended, h.Rejected, h.Unacknowledged)


def as_really_played(outcome: Outcome) -> Outcome:
    """The outcome with the settings, timestamps and waits that were really used in its case."""
    if not outcome.recording or outcome.recording.opened.at == h.Span(s.EPOCH, s.EPOCH):
        return outcome
    case, opened = outcome.case, outcome.recording.opened
    frames, before = [], opened.at
    for frame in outcome.frames:
        frames.append(structs.replace(frame, step=_real_step(frame, before)))
        before = frame.snapshot.at
    steps = (*(frame.step for frame in frames), *case.steps[len(frames) :])
    return replace(outcome, case=replace(case, config=opened.config, steps=steps), frames=frames)


def _real_step(frame: Frame, before: h.Span) -> s.Step:
    step = frame.step
    match step:
        case s.Advance() if step.ms:
            waited = frame.snapshot.at.latest - before.latest
            return structs.replace(step, ms=waited + -waited % GRAIN or GRAIN)
        case s.Configure():
            sent = (event.config for event in frame.events if isinstance(event, h.Configured))
            return structs.replace(step, config=next(sent, step.config))
        case s.Append() if len(stamps := list(_stamps(frame))) == len(step.entries):
            entries = tuple(map(_real_entry, step.entries, stamps))
            return structs.replace(step, entries=entries)
    return step


def _stamps(frame: Frame) -> Iterator[tuple[int, int]]:
    """The timestamp of each record that the step sent, and the time at which it was sent."""
    for event in frame.events:
        if isinstance(event, _WRITES) and not getattr(event, "filler", False):
            yield from ((record.timestamp, sum(event.at) // 2) for record in event.records)


def _real_entry(entry: s.Entry, sent: tuple[int, int]) -> s.Entry:
    timestamp, now = sent
    as_written = entry.timestamp is None and abs(timestamp - now - entry.at) < 3 * GRAIN
    if as_written or timestamp == entry.timestamp or (entry.timestamp is None and not entry.at):
        return entry
    return entry._replace(at=round((timestamp - now) / GRAIN) * GRAIN, timestamp=None)
