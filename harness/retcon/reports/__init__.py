"""The HTML page, JUnit XML, a Markdown summary and badges, made from results files alone."""

from collections.abc import Sequence

from retcon.reports import badge, junit, page
from retcon.reports.column import Column, matrix_rows
from retcon.reports.templating import render

FILES = ("index.html", "junit.xml", "summary.md")
"""Beside these, each log has a badge."""


def files(columns: Sequence[Column]) -> dict[str, str]:
    """Each report by its file name."""
    rows = matrix_rows(columns)
    return {
        "index.html": render(
            "page.html", columns=columns, rows=rows, **page.assets(), **page.data(columns, rows)
        ),
        "junit.xml": render("junit.xml", suites=[junit.suite(column) for column in columns]),
        "summary.md": render("summary.md", columns=columns, rows=rows),
        **{f"badge-{one.slug}.svg": render("badge.svg", badge=badge.of(one)) for one in columns},
    }
