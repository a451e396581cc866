"""A played case as the small JSON from which the report draws it. See docs/reports.md."""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from itertools import chain, groupby, pairwise
from typing import Any, cast

from retcon.casefile import show_settings, show_step
from retcon.driver.numbering import Numbering
from retcon.driver.outcome import Frame, Outcome
from retcon.explain.faults import add_fault
from retcon.explain.ranges import ranges
from retcon.explain.replicas import replica_rows, views_of
from retcon.explain.steps import ExplainedStep, explained_steps, time_taken
from retcon.explain.tiers import bounds
from retcon.results.story import Ranges, Scene, Story
from retcon_props.history import NO_TIMESTAMP, Segment, Snapshot, Stored
from retcon_props.steps import EPOCH, Check, Step, unrolled
from retcon_props.wording import TIME_UNITS, show_bytes, show_duration

MAX_RECORDS = 120
MAX_STEPS = 60
MAX_REMARKS = 8
MAX_FILLER_RUNS = 24
FAR = 3650 * TIME_UNITS["d"]


def story(outcome: Outcome) -> Story:
    """Every step that was begun, the one in which the case ended included."""
    told = _with_last_step(outcome)
    add_fault(told, outcome)
    return told


def _with_last_step(outcome: Outcome) -> Story:
    unfinished = _unfinished_step(outcome)
    if unfinished is None:
        return _told(outcome)
    if outcome.last_snapshot:
        last = Frame(unfinished, outcome.last_snapshot)
        told = _told(replace(outcome, frames=[*outcome.frames, last]))
    else:
        told = _told(outcome)
        told["steps"].append({"do": show_step(unfinished)})
    told["steps"][-1]["unfinished"] = True
    told["steps"][-1].pop("unjudged", None)
    return told


def _unfinished_step(outcome: Outcome) -> Step | None:
    done, steps = len(outcome.frames), outcome.case.steps
    return steps[done] if outcome.numbering is not None and done < len(steps) else None


def _told(outcome: Outcome) -> Story:
    everything = _records(outcome)
    shown = _chosen(outcome, everything)
    places = {record[:3]: place for place, record in enumerate(shown)}
    numbers = _chosen_steps(outcome)
    offsets = [record.offset for record in shown]
    stamped = _should_show_timestamps(outcome, everything)
    told: Story = {
        "config": list(show_settings(outcome.case.config)),
        "records": [
            (r.offset, show_bytes(r.key), show_bytes(r.value), _stamp(r) if stamped else "")
            for r in shown
        ],
        "steps": [],
    }
    if outcome.numbering is not None:
        numbering = list(map(outcome.numbering.of_written, offsets))
        if any(ours not in (None, logs) for ours, logs in zip(numbering, offsets, strict=True)):
            told["numbering"] = numbering
    judged = {id(check) for check, _ in outcome.seen}
    state: dict[str, Any] = {"n": 1, "now": "0ms"}
    state |= {"log": [], "uncommitted": [], "deadlines": [], "filler": [], "tiers": []}
    for explained in explained_steps(outcome, numbers):
        now = _state(explained, places, offsets)
        now["filler"] = _filler_runs(explained.frame.snapshot, outcome.filler)
        if rows := replica_rows(explained.frame, outcome.filler, lambda r: _placed(r, places)):
            now["replicas"] = rows
        if len(shown) < len(everything):
            now["count"] = len(explained.after.records)
        changes = {name: value for name, value in now.items() if state.get(name) != value}
        if outcome.numbering is not None and "start" in changes:
            changes |= _case_start(changes["start"], outcome.numbering)
        told["steps"].append(cast(Scene, _events(explained, places, judged) | changes))
        state = now | {"n": explained.number + 1}

    if len(shown) < len(everything):
        told["skips"] = [
            places[left[:3]]
            for left, right in pairwise(everything)
            if left[:3] in places and right[:3] not in places
        ]
    cuts = {
        f"{len(shown)} of {len(everything):,} records are shown.": len(shown) < len(everything),
        f"{len(numbers)} of {len(outcome.frames):,} steps are shown.": len(numbers)
        < len(outcome.frames),
        "For the reasons that are left out, use retcon explain.": outcome.inspections_cut,
    }
    if any(cuts.values()):
        told["cut"] = " ".join(text for text, applies in cuts.items() if applies)
    return told


Places = dict[tuple[int, bytes | None, bytes | None], int]


def _placed(records: Iterable[Stored], places: Places) -> Ranges:
    found = [places[record[:3]] for record in records if record[:3] in places]
    return ranges(found[: 2 * MAX_RECORDS])  # a broken log may repeat itself


def _events(explained: ExplainedStep, places: Places, judged: Collection[int]) -> dict[str, Any]:
    why: list[tuple[str, str]] = list(explained.remarks[:MAX_REMARKS])
    if len(explained.remarks) > MAX_REMARKS:
        why.append(("…", f"and {len(explained.remarks) - MAX_REMARKS} more; see retcon explain"))
    events = {
        "do": show_step(explained.frame.step),
        "gone": _placed(explained.gone, places),
        "why": why,
        "unjudged": any(
            isinstance(step, Check) and id(step) not in judged
            for step in unrolled([explained.frame.step])
        ),
    }
    return {name: value for name, value in events.items() if value}


def _state(explained: ExplainedStep, places: Places, offsets: Sequence[int]) -> dict[str, Any]:
    snapshot, records = explained.frame.snapshot, explained.after.records
    committed = {record.offset for record in (snapshot.committed or snapshot.full).records}
    state = {
        "n": explained.number,
        "now": show_duration(explained.elapsed),
        "log": _placed(records, places),
        "uncommitted": _placed((r for r in records if r.offset not in committed), places),
        "start": snapshot.shape.start,
        "deadlines": [
            (offset, show_duration(explained.deadlines[offset]))
            for offset in offsets
            if offset in explained.deadlines
        ],
    }
    state["tiers"] = list(bounds(snapshot) or ())
    if snapshot.shape.segments:
        state["segments"] = _chosen_segments(snapshot.shape.segments, offsets)
    return state


def _case_start(start: int, numbering: Numbering) -> dict[str, int]:
    counted = numbering.to_case(start)
    return {} if counted == start else {"case_start": counted}


def _filler_runs(snapshot: Snapshot, filler: Collection[int]) -> list[tuple[int, int, int]]:
    """Neighbours in one segment make a run. Of too many runs, the last ones are joined."""
    if not filler:
        return []
    bases = sorted(segment.base for segment in snapshot.shape.segments or ())
    offsets = (record.offset for record in snapshot.full.records)
    stretches = groupby(offsets, lambda offset: (offset in filler, bisect_right(bases, offset)))
    runs = [list(run) for (is_filler, _), run in stretches if is_filler]
    if rest := runs[MAX_FILLER_RUNS:]:
        runs[MAX_FILLER_RUNS - 1 :] = [list(chain(runs[MAX_FILLER_RUNS - 1], *rest))]
    return [(run[0], run[-1], len(run)) for run in runs]


def _records(outcome: Outcome) -> list[Stored]:
    """Every record that was written or read, by offset. One that changed is there twice."""
    found: dict[object, Stored] = {}
    known = 0
    for frame in outcome.frames:
        records = frame.snapshot.full.records
        snapshots = [event for event in frame.events if isinstance(event, Snapshot)]
        grown = bool(snapshots) and all(snapshot.extends for snapshot in snapshots)
        copies = (view.snapshot.full.records for view in views_of(frame)[1:])
        for record in chain(frame.appended, records[known if grown else 0 :], *copies):
            found.setdefault(record[:3], record)
        known = len(records)
    return sorted((r for r in found.values() if r.offset not in outcome.filler), key=lambda r: r[0])


def _chosen(outcome: Outcome, records: Sequence[Stored]) -> list[Stored]:
    """Of a long log: the offenders and their neighbours, then both ends."""
    offenders = [
        bisect_left(records, offset, key=lambda record: record.offset)
        for finding in (*outcome.violations, *outcome.differences)
        for offset in finding.offsets[:8]
    ]
    return [records[i] for i in _first_choices(len(records), offenders, MAX_RECORDS)]


def _chosen_steps(outcome: Outcome) -> set[int]:
    faulty = [finding.step - 1 for finding in (*outcome.violations, *outcome.differences)]
    last = len(outcome.frames) - 1
    return {i + 1 for i in _first_choices(len(outcome.frames), [last, *faulty], MAX_STEPS)}


def _chosen_segments(segments: Sequence[Segment], offsets: Sequence[int]) -> list[Segment]:
    """Of many segments, the first, the active one and those that hold a record that is shown."""
    if len(segments) <= MAX_RECORDS // 4:
        return list(segments)
    bases = [segment.base for segment in segments]
    holding = {max(bisect_left(bases, offset + 1) - 1, 0) for offset in offsets}
    return [segments[i] for i in sorted({0, *holding, len(segments) - 1})]


def _first_choices(length: int, wanted: Iterable[int], most: int) -> list[int]:
    """At most `most` places below `length`: the wanted, their neighbours, then from both ends."""
    wanted = list(wanted)
    near = (place + by for by in (0, -1, 1, -2, 2) for place in wanted)
    ends = chain.from_iterable((i, length - 1 - i) for i in range(most))
    places = dict.fromkeys(place for place in chain(near, ends) if 0 <= place < length)
    return sorted(list(places)[:most])


def _should_show_timestamps(outcome: Outcome, records: Sequence[Stored]) -> bool:
    """Not when all are alike, nor when they are real time or the log replaces them."""
    return (
        any(record.timestamp != EPOCH for record in records)
        and outcome.frames[0].snapshot.at.latest == EPOCH + time_taken(outcome.frames[0].step)
        and outcome.case.config.get("message.timestamp.type") != "LogAppendTime"
    )


def _stamp(record: Stored) -> str:
    if record.timestamp == NO_TIMESTAMP:
        return "no timestamp"
    since = record.timestamp - EPOCH
    return f"at {show_duration(since)}" if abs(since) < FAR else f"stamp {record.timestamp}"
