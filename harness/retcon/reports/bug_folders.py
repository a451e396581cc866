"""The folder of one bug: a report for a tracker, the shrunk case, and a script for a broker."""

import io
import zipfile
from pathlib import Path

from msgspec.structs import replace

from retcon.reports import reproduction
from retcon.reports.bug_report import BugReport
from retcon.reports.templating import render
from retcon.results import out_folder
from retcon.results.bugs import bugs_of
from retcon.results.reading import printable_run
from retcon.results.schema import Bug, Run


def files(bug: Bug, run: Run) -> dict[str, str]:
    """Each file's text, by its name."""
    found, no_script = {}, ""
    if text := bug.example.yaml:
        found["case.yaml"] = text.removesuffix("\n") + "\n"
        try:
            if reproduction.is_on_a_broker(bug):
                found["reproduce.py"] = reproduction.script(bug, run.target)
        except reproduction.NoScript as lacking:
            no_script = str(lacking)
    readme = render("bug.md", report=BugReport(bug), run=run, files=found, no_script=no_script)
    found = {"README.md": readme, **found}
    return {name: out_folder.stamped(name, text) for name, text in found.items()}


def write(out: Path, run: Run) -> None:
    """Writes a folder for each bug that the baseline does not accept."""
    run = printable_run(replace(run, bugs=bugs_of(run), results=[]))
    new = {out / out_folder.BUGS / bug.name: bug for bug in run.bugs if bug.status == "new"}
    texts = {
        folder / name: text for folder, bug in new.items() for name, text in files(bug, run).items()
    }
    out_folder.require_ours(*texts)
    for path, text in texts.items():
        out_folder.write(path, text)


def archive(bug: Bug, texts: dict[str, str]) -> bytes:
    """The folder as a zip file. It holds no time, so the same bug gives the same bytes."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as zipped:
        for name, text in texts.items():
            zipped.writestr(zipfile.ZipInfo(f"{bug.name}/{name}"), text, zipfile.ZIP_DEFLATED)
    return data.getvalue()
