"""An account or a report as headings, tables and remarks, for both the terminal and the page."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from retcon.explain.ranges import show_ranges
from retcon.explain.reasons import Remark
from retcon.partition.account import Account, Asked, InUse, Loss, Range, Remedy, Report, State
from retcon.partition.survey import Segment
from retcon.partition.words import (
    quoted,
    roughly,
    show_age,
    show_rate,
    show_setting,
    show_size,
    show_span,
    show_time,
)
from retcon_props.wording import counted

KINDS = ("live", "superseded", "tombstones", "aborted", "keyless", "deleted")
_ALWAYS_SHOWN = KINDS[:3]
MAX_ASKED_SHOWN = 30
MAX_REMARKS_SHOWN = 10


class Row(NamedTuple):
    label: str
    size: int
    age: str
    counts: dict[str, int]
    left: int
    """How many of its records the forecast leaves."""
    segments: int = 1

    @property
    def readable(self) -> int:
        return sum(self.counts.values()) - self.counts.get("deleted", 0)

    @property
    def fate(self) -> str:
        if self.left == self.readable:
            return "stays"
        return "shrinks" if self.left else "goes"


class Section(NamedTuple):
    title: str
    remarks: list[Remark]


def headline(account: Account) -> str:
    return f"{_state(account.before)}, {counted(len(account.segments), 'segment')}"


def circumstances(account: Account) -> str:
    settings = " ".join(
        show_setting(name, value) + "?" * (name in account.settings_not_given)
        for name, value in account.settings.items()
    )
    legend = " (? marks a guess)" * bool(account.settings_not_given)
    return f"at {show_time(account.now)}, under {settings}{legend}"


def rows(account: Account, most: int) -> list[Row]:
    """A row for each segment, but that one stands for the middle of a long log."""
    segments = account.segments
    counts = [{kind: segment.get(kind) for kind in KINDS} for segment in segments]
    kinds = [kind for kind in KINDS if kind in _ALWAYS_SHOWN or any(c[kind] for c in counts)]
    groups = [[segment] for segment in segments]
    if len(groups) > most:
        groups[most // 2 : -(most // 2)] = [segments[most // 2 : -(most // 2)]]
    found = [_row(group, kinds, account.now) for group in groups]
    found[-1] = found[-1]._replace(label=f"{found[-1].label} (active)")
    return found


def _row(group: Sequence[Segment], kinds: Sequence[str], now: int) -> Row:
    label = str(group[0]["base"]) + f" and {len(group) - 1:,} more" * (len(group) > 1)
    size = sum(segment["bytes"] for segment in group)
    age = show_age(now, max(segment["largest_timestamp"] for segment in group)) if size else "-"
    counts = {kind: sum(int(str(segment.get(kind))) for segment in group) for kind in kinds}
    return Row(label, size, age, counts, sum(segment["left"] for segment in group), len(group))


def sections(account: Account) -> list[Section]:
    holds = [Remark(show_size(h.bytes), f"{h.title}: {h.text}") for h in account.holds]
    nothing = [Remark("", "nothing that the policy could remove is being kept")]
    later = f"In {roughly(account.in_ms)}" if account.in_ms else "Once both are done"
    likely = ", going by what was read and assumed" * (not account.left.definite)
    notes = [note for note in account.notes if not any(note in text for text in account.unknown)]
    found = [
        Section("Unknown", _bullets(account.unknown)),
        Section("The records asked for", list(_asked(account))),
        Section(
            "What happens next",
            [Remark("retention", account.retention.text), Remark("cleaner", account.cleaner.text)],
        ),
        Section(f"What holds data back{likely}", holds or nothing),
        Section(f"{later}, with no further writes", list(_idle(account))),
        Section("With further writes", list(_in_use(account, account.in_use))),
        Section("Assumed", _bullets(account.assumed)),
        Section("Notes", _bullets(notes)),
    ]
    return [section for section in found if section.remarks]


def _bullets(texts: Sequence[str]) -> list[Remark]:
    return [Remark("", text) for text in texts]


def _state(state: State) -> str:
    size = show_size(state.bytes)
    return f"{counted(state.records, 'record')} in {size}, start {state.start}, end {state.end}"


def _amount(loss: Loss) -> str:
    if not loss.records:
        return "no record"
    text = f"{counted(loss.records, 'record')} (about {show_size(loss.bytes)})"
    return f"{text}, with the latest value of {counted(loss.live, 'key')}" if loss.live else text


def _count(count: Range) -> str:
    return show_span(f"{count.least:,}", f"{count.most:,}")


def _idle(account: Account) -> Iterator[Remark]:
    if account.left.definite:
        yield Remark("left", _state(account.after))
        yield Remark("gone", _amount(account.goes))
    else:
        yield Remark("left", f"unknown: {_count(account.left)} of the records that were read")
        yield Remark("likeliest", _state(account.after))


def _in_use(account: Account, in_use: InUse | None) -> Iterator[Remark]:
    if in_use is None:
        yield Remark("rate", "no writes are expected; --rate forecasts some")
        return
    rate = f"{show_rate(in_use.rate)} into this partition"
    if in_use.measured and in_use.last_write is not None:
        rate += (
            f", by its own timestamps (the newest is {show_age(account.now, in_use.last_write)})"
        )
    yield Remark(
        "rate",
        f"{rate}; ranges allow {show_span(*map(show_rate, (in_use.slowest, in_use.fastest)))}",
    )
    yield Remark("size", in_use.level_text)
    if in_use.records and in_use.bytes:
        size = show_span(show_size(in_use.bytes.least), show_size(in_use.bytes.most))
        text = f"{_count(in_use.records)} of today's records are left, in a log of {size}"
        yield Remark(
            f"in {roughly(account.in_ms)}", "unknown: " * (not in_use.records.definite) + text
        )
    elif account.in_ms:
        yield Remark(f"in {roughly(account.in_ms)}", "unknown: that is too many segments to play")


def _asked(account: Account) -> Iterator[Remark]:
    """Neighbours of which the same is true share a remark."""

    def said(record: Asked) -> str:
        key = "" if record.key is None else f", key {quoted(record.key)}"
        value = "" if record.value is None else f", value {quoted(record.value)}"
        return f"({record.kind}{key}{value}) {record.held}. So {record.goes}"

    remarks = [
        Remark(f"offset {show_ranges(record.offset for record in records)}", text)
        for text, records in groupby(account.asked or account.containing or (), said)
    ]
    if len(remarks) > MAX_ASKED_SHOWN:
        yield Remark("", "older records are left out here; --json lists them")
    yield from remarks[-MAX_ASKED_SHOWN:]
    if account.asked_note:
        yield Remark("", account.asked_note)


def report_headline(report: Report) -> str:
    records = sum(account.before.records for account in report.partitions)
    size = show_size(sum(account.before.bytes for account in report.partitions))
    return f"{counted(records, 'record')} in {size}, {counted(len(report.partitions), 'partition')}"


def report_table(report: Report) -> list[list[str]]:
    """Its first row has the headings. A `?` marks a figure that a missing fact could change."""
    if report.topics is not None:
        return [
            ["topic", "partitions", "size", "held back", "mostly by", "what frees the most"]
        ] + [
            [
                topic.topic,
                f"{topic.partitions:,}",
                show_size(topic.bytes),
                show_size(topic.held_bytes) + "?" * (not topic.definite),
                topic.title or "-",
                _remedy(topic.remedy) if topic.held_bytes else "-",
            ]
            for topic in report.topics
        ]
    return [
        ["partition", "records", "size", "left if idle", "held back", "writes", "with those, it"]
    ] + [
        [
            account.partition,
            f"{account.before.records:,}",
            show_size(account.before.bytes),
            _count(account.left) + "?" * (not account.left.definite),
            show_size(account.held_bytes)
            + (f" by {account.holds[0].title}" if account.holds else ""),
            show_rate(account.in_use.rate) if account.in_use else "-",
            account.in_use.level_text if account.in_use else "-",
        ]
        for account in report.partitions
    ]


def _remedy(remedy: Remedy | None) -> str:
    if remedy is None:
        return "no single setting"
    what = show_setting(remedy.setting, remedy.value) if remedy.value else remedy.setting
    return f"{what}: {show_size(remedy.frees)} within {roughly(remedy.within)}"


def report_sections(report: Report) -> list[Section]:
    asked = [
        Remark(f"{account.partition} {remark.heading}".strip(), remark.text)
        for account in report.partitions
        for remark in _asked(account)
    ]
    assumed = [text for account in report.partitions for text in account.assumed]
    notes = [*report.notes, *(note for account in report.partitions for note in account.notes)]
    found = [
        Section("Unknown", _bullets(report.unknown)),
        Section("The records asked for", asked),
        Section("Assumed", _bullets(list(dict.fromkeys(assumed)))),
        Section("Notes", _bullets(list(dict.fromkeys(notes)))),
    ]
    return [Section(title, _first_few(remarks)) for title, remarks in found if remarks]


def _first_few(remarks: list[Remark]) -> list[Remark]:
    rest = len(remarks) - MAX_REMARKS_SHOWN
    return remarks[:MAX_REMARKS_SHOWN] + [Remark("", f"{rest:,} more are in --json")] * (rest > 0)


def report_warnings(report: Report) -> list[str]:
    return [f"{a.partition}: {text}" for a in report.partitions for text in a.warnings]
