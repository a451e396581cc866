"""What goes into the HTML page: its style, its script and its data."""

import base64
import json
import re
from collections.abc import Mapping, Sequence
from graphlib import TopologicalSorter
from importlib.resources import files
from typing import Any

import msgspec

from retcon.reports import bug_folders
from retcon.reports.bug_report import BugReport
from retcon.reports.column import Column
from retcon.reports.pictures import is_pictured
from retcon.reports.words import SIGNS, VERDICTS
from retcon.results.causes import cause_id, faults
from retcon.results.schema import Bug, Result, Run

_IMPORT = re.compile(r'^import [^;]* from "\./(.+)";\n', re.MULTILINE)
_NOT_IN_A_ROW = (
    "title",
    "about",
    "story",
    "guarantees",
    "exercised",
    "seconds",
    "path",
    "conditions",
)


def assets() -> dict[str, str]:
    """The style sheets as one, and the scripts as one module.

    The scripts then share one scope, so no two may declare the same name.
    """
    styles, scripts = _texts("style", ".css"), _texts("script", ".js")
    imports = {name: _IMPORT.findall(text) for name, text in scripts.items()}
    script = "\n".join(scripts[name] for name in TopologicalSorter(imports).static_order())
    return {"style": "\n".join(styles.values()), "script": _IMPORT.sub("", script)}


def _texts(folder: str, suffix: str) -> dict[str, str]:
    paths = sorted((files(__package__) / "templates" / folder).iterdir(), key=str)
    return {path.name: path.read_text("utf-8") for path in paths if path.name.endswith(suffix)}


def download(bug: Bug, run: Run) -> dict[str, Any]:
    """The names of the files in the bug's folder, and an address that holds them as a zip file."""
    texts = bug_folders.files(bug, run)
    encoded = base64.b64encode(bug_folders.archive(bug, texts)).decode()
    return {"names": list(texts), "address": f"data:application/zip;base64,{encoded}"}


def data(columns: Sequence[Column], rows: Mapping[str, Mapping[str, str]]) -> dict[str, Any]:
    """An index that the page reads at once, and stories that it reads later.

    A case's title is stored once for all logs, and so is a story that several logs tell alike.
    """
    promises = [promise for row in rows.values() for promise in row.items()]
    stories: dict[str, int] = {}
    titled = (result for column in reversed(columns) for result in column.results if result.title)
    index = {
        "logs": [_log(column, [name for name, _ in promises], stories) for column in columns],
        "cases": {result.id: {"title": result.title, "about": result.about} for result in titled},
        "promises": promises,
        "verdicts": VERDICTS,
        "signs": SIGNS,
    }
    told = [json.loads(story) for story in stories]
    return {"index": index, "stories": told, "download": download}


def _log(column: Column, guarantees: Sequence[str], stories: dict[str, int]) -> dict[str, Any]:
    results = {result.id: _result(column, result, stories) for result in column.results}
    for guarantee, cell in column.cells.items():
        for case in cell.cases:
            results[case]["under"].append(guarantees.index(guarantee))
    for group in column.skipped:
        for case in group.cases:
            results[case]["skipped"] = group.capability or group.why
    return {
        "slug": column.slug,
        "label": column.label,
        "live": column.live,
        "explains": "inspect" in column.run.target.capabilities,
        "notOffered": list(column.run.not_offered.items()),
        "needs": [(group.capability, group.why) for group in column.skipped if group.capability],
        "bugs": [_bug(column, report, stories) for report in column.bugs],
        "results": list(results.values()),
    }


def _bug(column: Column, report: BugReport, stories: dict[str, int]) -> dict[str, Any]:
    bug = report.bug
    story = bug.example.story if report.is_pictured else None
    example = msgspec.structs.replace(bug.example, story=story, yaml="", rerun="", stderr="")
    return {
        "name": bug.name,
        "sentence": report.sentence,
        "cause": cause_id(report.violation) if report.violation else "",
        "causes": bug.causes,
        "cases": bug.cases,
        "step": report.step,
        "example": _result(column, example, stories),
    }


def _result(column: Column, result: Result, stories: dict[str, int]) -> dict[str, Any]:
    fields = {name: getattr(result, name) for name in result.__struct_fields__}
    fields["failing"] = column.fails(result)
    fields["causes"] = sorted({cause_id(each) for each in faults(result, column.run.strict)})
    for name in ("violations", "differences"):
        fields[name] = [
            msgspec.to_builtins(violation)
            | {"cause": cause_id(violation), "summary": ""}
            | ({"otherPlay": True} if result.story and not is_pictured(result, violation) else {})
            for violation in fields[name]
        ]
    shown = {name: value for name, value in fields.items() if value and name not in _NOT_IN_A_ROW}
    if result.story:
        story = json.dumps(result.story, separators=(",", ":"), ensure_ascii=False)
        shown["story"] = stories.setdefault(story, len(stories))
    return {
        **msgspec.to_builtins(shown),
        "id": result.id,
        "status": column.status(result),
        "under": [],
    }
