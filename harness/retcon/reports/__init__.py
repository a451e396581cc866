"""The HTML page, JUnit XML, a Markdown summary and badges, made from results files alone."""

from collections.abc import Sequence

from retcon.reports import badge, junit, page
from retcon.reports.run import Run, matrix_rows
from retcon.reports.templating import render


def files(runs: Sequence[Run]) -> dict[str, str]:
    """Each report by its file name."""
    rows = matrix_rows(runs)
    return {
        "index.html": render(
            "page.html", runs=runs, rows=rows, **page.assets(), **page.data(runs, rows)
        ),
        "junit.xml": render("junit.xml", suites=[junit.suite(run) for run in runs]),
        "summary.md": render("summary.md", runs=runs, rows=rows),
        **{f"badge-{run.slug}.svg": render("badge.svg", badge=badge.of(run)) for run in runs},
    }
