"""Puts the user's question to one loaded partition, and gathers the answers into an account."""

from collections.abc import Iterator, Sequence

from retcon.partition import answers, changes, traffic, unread
from retcon.partition.account import Account, InUse, Outlook, Range, State
from retcon.partition.assumptions import assumptions, not_given
from retcon.partition.forecast import Forecaster, Pace, paces_of
from retcon.partition.groups import Position, group_answer
from retcon.partition.origin import Origin
from retcon.partition.question import Question
from retcon.partition.reasons import Reasons
from retcon.partition.records import AskedRecords
from retcon.partition.reference import Extent, Premises, Reference, offsets_from
from retcon.partition.remedies import remedies
from retcon.partition.rules import OF_ROLLING
from retcon.partition.scenarios import Doubts, Scenario, checkpoint_range
from retcon.partition.settings import TopicSettings
from retcon.partition.survey import MAX_ASKED, History, Segment, Survey
from retcon.partition.words import show_rate, show_size, show_span
from retcon.timing import REAL_TIME
from retcon_props.settings import INT64_MAX

CLOCK_SKEW_MS = traffic.MINUTE
"""A batch that is stamped further ahead than this says nothing of when it was written."""


def explain(
    reference: Reference,
    origin: Origin,
    settings: TopicSettings,
    question: Question,
    position: Position | None = None,
    tries_remedies: bool = False,
) -> Account:
    # The clock is read only now, so that what was written during the read is not in the future.
    now = min(REAL_TIME.now_ms() if question.now is None else question.now, INT64_MAX - 1)
    history = reference.history(traffic.SPANS, min(now + CLOCK_SKEW_MS, INT64_MAX))
    forecaster, before, survey = _begin(reference, origin, settings, question, now, history)
    reasons = Reasons(survey, settings.rules.has_cleaner)
    after, left = _after(forecaster, question.wait)
    is_change = bool(question.changes)
    comparison = changes.Comparison(forecaster, question.wait, is_change)
    change = comparison.change() if is_change or question.wait else None
    asks = question.key is not None or question.offset is not None
    asked = AskedRecords(forecaster, question, survey, reasons) if asks else None
    holds, is_sure = reasons.holds(), left.definite
    account = Account(
        before=State(before.start, before.end, before.records, before.size),
        after=State(after.start, after.end, after.records, after.size),
        unknown=[],
        answer=[],
        partition=origin.name,
        topic=origin.topic,
        number=origin.number,
        now=now,
        in_ms=question.wait,
        settings=dict(settings.rules.bearing),
        settings_not_given=[name for name in not_given(forecaster) if name not in settings.changes],
        segments=_with_survivors(survey["segments"], after),
        retention=_hedged(reasons.next_check(), is_sure),
        cleaner=_hedged(reasons.next_look(), is_sure),
        holds=holds,
        held_bytes=reasons.held_bytes(),
        remedies=remedies(forecaster, survey, holds) if tries_remedies else [],
        left=left,
        goes=changes.as_loss(reference, changes.difference(reference, before, after)),
        in_use=_in_use(forecaster, question.wait, survey, history),
        change=change,
        asked=asked.listed(exact=True) if asked else None,
        containing=asked.listed(exact=False) if asked and question.key is not None else None,
        asked_note=asked.note() if asked else None,
        key=asked.key_answer(question.key) if asked and question.key is not None else None,
        group=group_answer(forecaster, position, survey, before) if position else None,
        warnings=[
            *(changes.of_loss(change) if change else ()),
            *changes.of_timing(forecaster, question.wait, after),
            *changes.of_policy(forecaster, survey),
            *changes.of_settings(forecaster, before),
        ],
        assumed=list(assumptions(forecaster, survey, after)),
        notes=[*origin.notes, *settings.notes, *_of_gaps(origin, settings, survey)],
    )
    account.after.offsets = after.ranges() if question.lists_offsets else None
    account.unknown = forecaster.unknown()
    account.answer = answers.of([account], answers.scope_of(origin), question)
    return account


def _begin(
    reference: Reference,
    origin: Origin,
    settings: TopicSettings,
    question: Question,
    now: int,
    history: History,
) -> tuple[Forecaster, Extent, Survey]:
    """Surveys the log as it is, and from that works out what is missing."""
    rules = settings.rules

    def surveyed(checkpoint: int) -> Survey:
        lacks_cleaner = not rules.has_cleaner
        premises = Premises(now=now, start=-1, checkpoint=checkpoint, lacks_cleaner=lacks_cleaner)
        reference.begin(rules, premises)
        return reference.survey(question.offset, MAX_ASKED)

    # A checkpoint at the end spares a pass, in a survey that is made only to find the real one.
    survey = surveyed(-1 if origin.folder else reference.end())
    origin.checkpoints = checkpoint_range(origin, survey, history)
    likeliest = Scenario(checkpoint=origin.checkpoints[0] if origin.checkpoints else None)
    if origin.folder:
        origin.remote = unread.remote_offsets(origin.folder, settings)
        origin.just_deleted = unread.just_deleted(origin.folder, settings, survey)
        origin.unread += unread.unread_parts(origin.folder, settings, survey)
    elif likeliest.checkpoint is not None and rules.settings.compacts:
        survey = surveyed(likeliest.checkpoint)
    writes = traffic.estimate(history, now, question.rate)
    asks = (question.key, question.offset, question.group) != (None, None, None)
    with_writes = writes is not None and bool(asks or question.changes or question.wait)
    doubts = Doubts(origin, settings, survey, history).all(question.wait, with_writes)
    forecaster = Forecaster(reference, origin, settings, now, writes, likeliest, doubts)
    live = sum(segment["live"] for segment in survey["segments"])
    span = survey["end"] - survey["segments"][0]["base"]
    forecaster.has_only_latest_values = live == span and survey["last_stable"] == survey["end"]
    return forecaster, reference.extent(), survey


def _after(forecaster: Forecaster, wait: int) -> tuple[Extent, Range]:
    extents, blamed = forecaster.in_each_scenario(
        lambda scenario: forecaster.settled(scenario, wait), lambda a, b: a.offsets == b.offsets
    )
    least, most = (choose(each.records for each in extents) for choose in (min, max))
    left = f"between {least:,} and {most:,} records" if least < most else "other records"
    forecaster.blame(blamed, f"{left} are left", is_general=True)
    if forecaster.origin.lacks_local_records:
        least, most = 0, forecaster.reference.compare(offsets_from(0), b"")["records"]
    forecaster.blame(forecaster.origin.unread, "the counts and sizes are too low", is_general=True)
    return extents[0], Range(least, most, not blamed and not forecaster.origin.unread)


def _hedged(outlook: Outlook, is_definite: bool) -> Outlook:
    if not is_definite:
        outlook.text = f"unknown. Going by what was read and assumed, it {outlook.text}"
    return outlook


def _with_survivors(segments: Sequence[Segment], after: Extent) -> list[Segment]:
    stops = [*(segment["base"] for segment in segments[1:]), after.end]
    return [
        segment | {"left": after.records_between(segment["base"], stop)}
        for segment, stop in zip(segments, stops, strict=True)
    ]


def _in_use(forecaster: Forecaster, wait: int, survey: Survey, history: History) -> InUse | None:
    if (writes := forecaster.traffic) is None:
        return None
    rules = forecaster.settings.rules
    bounds = traffic.level(writes, rules, survey["live_bytes"])
    if bounds:
        text = f"levels off at {show_span(*map(show_size, bounds))}"
    elif rules.settings.compacts and writes.new_keys:
        growth = show_rate(1000 * writes.usual * writes.new_keys)
        text = f"grows by {growth}, while {writes.new_keys:.0%} of its records have a new key"
        if steady := traffic.level(writes._replace(new_keys=0), rules, survey["live_bytes"]):
            text += f". Without new keys it levels off at {show_span(*map(show_size, steady))}"
    else:
        text = "grows without limit"
    guessed = [
        name
        for name in dict.fromkeys((*rules.bearing, *OF_ROLLING))
        if name in forecaster.settings.unknown and name not in forecaster.settings.changes
    ]
    if guessed:
        text = f"unknown without {', '.join(guessed)}. With their likeliest values it {text}"
    records, size = _left_in_use(forecaster, wait, writes) if wait else (None, None)
    rates = (1000 * writes.usual, 1000 * writes.slowest, 1000 * writes.fastest)
    level = Range(*bounds, definite=not guessed) if bounds else None
    return InUse(*rates, writes.is_measured, history["newest"], level, text, records, size)


def _left_in_use(
    forecaster: Forecaster, wait: int, writes: traffic.Traffic
) -> tuple[Range, Range] | tuple[None, None]:
    """How many of today's records are left after the wait, and how large the log then is."""
    paces = paces_of(writes, forecaster.settings.rules)
    paced = [forecaster.extent(forecaster.likeliest, wait, pace) for pace in paces]
    counts = [extent.records for extent in paced if extent]

    def agrees(likeliest: Extent | None, other: Extent | None) -> bool:
        if likeliest is None or other is None:
            return True
        return min(likeliest.records, *counts) <= other.records <= max(likeliest.records, *counts)

    if len(counts) < len(paces):
        return None, None
    others, blamed = forecaster.in_each_scenario(
        lambda scenario: forecaster.extent(scenario, wait, Pace(writes.usual)), agrees
    )
    extents = [extent for extent in paced + others if extent]
    records, sizes = [each.records for each in extents], [each.size for each in extents]
    left = show_span(f"{min(records):,}", f"{max(records):,}")
    forecaster.blame(blamed, f"with writes, {left} of today's records are left")
    is_definite = not blamed and not forecaster.origin.unread and all(others)
    count, size = (Range(min(each), max(each), is_definite) for each in (records, sizes))
    return count, size


def _of_gaps(origin: Origin, settings: TopicSettings, survey: Survey) -> Iterator[str]:
    compacts = "compact" in settings.present.get("cleanup.policy", "")
    if origin.folder and (gap := unread.missing_segment(origin.folder, compacts, survey)):
        yield gap
