"""The bug folders that `run` and `fuzz` leave under --out."""

from pathlib import Path

from retcon.results.bugs import bugs_of
from retcon.results.schema import Run


def write_bug_folders(out: Path | None, run: Run) -> None:
    if out and any(bug.status == "new" for bug in bugs_of(run)):
        from retcon.reports import bug_folders  # only here, to keep a green run short

        bug_folders.write(out, run)
