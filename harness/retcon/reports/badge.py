"""A log's standing, and how much of the suite that rests on, in a few words."""

from collections import Counter
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size

from retcon.reports.column import Column
from retcon.reports.words import headline, not_tried
from retcon_props.promises import PROMISES
from retcon_props.wording import counted

COLOURS = {"green": "#1a7f37", "amber": "#9a6700", "red": "#c4302b", "grey": "#59636e"}
MAX_LABEL = 48


class Badge(NamedTuple):
    label: str
    message: str
    colour: str
    details: str
    """What a pointer on the badge shows."""

    @staticmethod
    def width(text: str) -> int:
        """In pixels, as a monospaced font of 11 px sets it."""
        return round(6.6 * cell_len(text))


def of(column: Column) -> Badge:
    label = " ".join(f"retcon: {column.label}".split())
    if cell_len(label) > MAX_LABEL:
        label = set_cell_size(label, MAX_LABEL - 1) + "…"
    found, fuzz = column.assessment, column.run.fuzz
    ran = f"{fuzz.histories} histories" if fuzz else f"{found.judged}/{found.total} cases"
    if column.gaps:
        ran += ", incomplete"
    details = "; ".join([headline(column), found.extent, *not_tried(column)])
    return Badge(label, f"{_standing(column)} · {ran}", COLOURS[column.colour], details)


def _standing(column: Column) -> str:
    found = column.assessment
    standings = Counter[str](found.standings.values())
    word = "broken" if standings["broken"] else "kept"
    parts = [f"{standings[word]}/{len(PROMISES)} {word}"]
    if bugs := sum(report.kind.endswith("bug") for report in column.bugs):
        parts = [counted(bugs, "bug"), *parts * bool(standings["broken"])]
    elif column.losses_outside_cases:
        parts = ["data loss"]
    elif found.colour == "red" and not standings["broken"]:
        wrong = sum(column.fails(result) or result.known_bug for result in column.results)
        parts = [f"{wrong} failing" if wrong else "stale baseline"]
    others = {"waived": standings["waived"], "untested": len(column.untested)}
    return ", ".join(parts + [f"{count} {word}" for word, count in others.items() if count])
