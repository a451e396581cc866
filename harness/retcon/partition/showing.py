"""An account or a report as lines for a terminal, as JSON, and as a page."""

import json
import re
import textwrap
from collections.abc import Iterator, Sequence
from itertools import accumulate

import msgspec

from retcon.partition import layout
from retcon.partition.account import Account, Report
from retcon.partition.layout import Row, Section
from retcon.partition.words import show_size
from retcon_props.wording import printable

WIDTH = 100
ROWS_IN_TEXT, ROWS_ON_PAGE = 21, 1001
BAR_WIDTH = 16
HEADING_WIDTH = 10
_SHADES = {"live": "█", "keyless": "█", "tombstones": "▒"}


Line = tuple[str, str]
"""A text and its style."""


def lines(told: Account | Report) -> Iterator[Line]:
    for answer in told.answer:
        yield from _wrapped("", f"{answer}.", "bold")
    yield from [("", "")] * bool(told.answer)
    if account := _sole_account(told):
        yield f"{account.partition}: {layout.headline(account)}", "bold"
        yield from _wrapped("", layout.circumstances(account), "dim")
        yield "", ""
        yield from ((line, "") for line in _picture(account))
        yield from _remarks(_sections(told, account), account.warnings)
    elif isinstance(told, Report):
        yield f"{printable(told.name)}: {layout.report_headline(told)}", "bold"
        yield "", ""
        yield from ((line, "") for line in _aligned(layout.report_table(told), range(1, 4)))
        yield from (("", ""), (_details_hint(told), "dim"))
        yield from _remarks(layout.report_sections(told), layout.report_warnings(told))


def _sole_account(told: Account | Report) -> Account | None:
    """A topic with one partition is shown in full."""
    if isinstance(told, Account):
        return told
    return told.partitions[0] if told.topics is None and len(told.partitions) == 1 else None


def _sections(told: Account | Report, account: Account) -> list[Section]:
    if isinstance(told, Report):
        account = msgspec.structs.replace(account, notes=told.notes + account.notes)
    return layout.sections(account)


def _details_hint(report: Report) -> str:
    how = "add --partition N" if report.topics is None else "explain its folder"
    return f"? marks what is unknown. For one partition's segments and reasons, {how}."


def _remarks(sections: Sequence[Section], warnings: Sequence[str]) -> Iterator[Line]:
    for title, remarks in sections:
        yield from (("", ""), (title, "bold"))
        for heading, text in remarks:
            yield from _wrapped(f"  {heading:{HEADING_WIDTH}} " if heading else "  - ", text)
    for warning in warnings:
        yield "", ""
        yield from _wrapped("WARNING: ", warning, "bold red")


def _wrapped(lead: str, text: str, style: str = "") -> Iterator[Line]:
    indent = " " * min(len(lead), HEADING_WIDTH + 3)
    wrapper = textwrap.TextWrapper(WIDTH, lead, indent, break_long_words=False)
    wrapper.break_on_hyphens = False
    return ((line, style) for line in wrapper.wrap(printable(text)))


def _aligned(table: Sequence[Sequence[str]], figures: range) -> Iterator[str]:
    """The columns of figures are set to the right."""
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    for row in table:
        cells = (
            cell.rjust(width) if column in figures else cell.ljust(width)
            for column, (cell, width) in enumerate(zip(row, widths, strict=True))
        )
        yield printable("  ".join(["", *cells]).rstrip())


def _picture(account: Account) -> Iterator[str]:
    rows = layout.rows(account, ROWS_IN_TEXT)
    after = [_after_heading(account)] * _shows_after(account)
    table = [["segment", "size", "newest", *rows[0].counts, *after, "█ live ▒ tombstones ░ rest"]]
    for row, share in zip(rows, _shares(rows), strict=True):
        counts = [f"{count:,}" for count in row.counts.values()]
        left = [f"{row.left:,} left" if row.fate == "shrinks" else row.fate] * len(after)
        table.append([row.label, show_size(row.size), row.age, *counts, *left, _bar(row, share)])
    return _aligned(table, range(1, len(table[0]) - 1))


def _shows_after(account: Account) -> bool:
    return account.change is not None or account.after.records != account.before.records


def _after_heading(account: Account) -> str:
    return "after" if account.left.definite else "after?"


def _shares(rows: Sequence[Row]) -> list[float]:
    """Each row's size beside the largest. A row for several segments has their mean."""
    sizes = [row.size / row.segments for row in rows]
    largest = max(*sizes, 1)
    return [size / largest for size in sizes]


def _bar(row: Row, share: float) -> str:
    records, bar = sum(row.counts.values()), ""
    for kind, reached in zip(row.counts, accumulate(row.counts.values()), strict=True):
        if row.counts[kind]:
            width = round(max(1, BAR_WIDTH * share) * reached / records)
            bar = bar.ljust(width, _SHADES.get(kind, "░"))
    return bar


def as_json(told: Account | Report) -> str:
    """In ASCII, and with nothing on which a terminal or a CI service acts."""
    text = json.dumps(msgspec.to_builtins(told))
    return re.sub("#(?=#)", r"\\u0023", text)


def page(told: Account | Report) -> str:
    # Only here, to keep start-up short.
    from retcon.reports.page import assets
    from retcon.reports.templating import render

    accounts = [told] if isinstance(told, Account) else told.partitions
    account = _sole_account(told)
    most_rows = ROWS_ON_PAGE if account else ROWS_IN_TEXT
    if account:
        name, headline, table = account.partition, layout.headline(account), []
        sections, warnings = [], account.warnings
    elif isinstance(told, Report):
        name, headline, table = told.name, layout.report_headline(told), layout.report_table(told)
        sections, warnings = layout.report_sections(told), layout.report_warnings(told)
    return render(
        "partition.html",
        style=assets()["style"],
        name=name,
        headline=headline,
        answer=told.answer,
        warnings=warnings,
        table=table,
        sections=sections,
        partitions=[_on_page(told, each, most_rows) for each in accounts],
        show_size=show_size,
        printable=printable,
    )


def _on_page(told: Account | Report, account: Account, most_rows: int) -> dict[str, object]:
    rows = layout.rows(account, most_rows)
    return {
        "account": account,
        "headline": layout.headline(account),
        "circumstances": layout.circumstances(account),
        "rows": list(zip(rows, _shares(rows), strict=True)),
        "shows_after": _shows_after(account),
        "sections": _sections(told, account),
    }
