"""`retcon fill`: sets each `exact` step to what a log shows."""

import argparse
import difflib
import sys
from contextlib import closing
from pathlib import Path

from retcon.casefile.fill import read_draft, with_results
from retcon.casefile.suite import files, shorten
from retcon.casefile.yaml import blaming, contents
from retcon.cli import options
from retcon.driver.options import Options
from retcon.driver.outcome import Outcome
from retcon.errors import UsageError
from retcon.results.out_folder import replace_file
from retcon.runner import Runner, TargetDown
from retcon.terminal.text import inert


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("cases", nargs="+", type=Path, metavar="CASE_OR_FOLDER")
    options.add_target(parser)
    parser.add_argument(
        "--write", action="store_true", help="change the files; without it, only show how"
    )


def main(args: argparse.Namespace) -> int:
    drafts = [_Draft(shorten(path)) for path in files(args.cases)]
    changed = refused = 0
    with closing(Runner(options.target(args), Options(deadline=args.deadline))) as runner:
        if not {"clean", "retain"} <= set(runner.log.capabilities):
            raise UsageError("the target cleans in the background, so `exact` is not judged on it")
        for draft in drafts:
            try:
                changed += draft.fill(runner.play(draft.case), args.write)
            except (UsageError, TargetDown) as error:
                refused += 1
                print(inert(str(error)), file=sys.stderr)
                if isinstance(error, TargetDown):
                    break
    summary = f"{changed} of {len(drafts)} files {'changed' if args.write else 'would change'}"
    summary += f", {refused} refused" if refused else ""
    print(summary + ("; --write changes them" if changed and not args.write else ""))
    return 1 if refused else 0


class _Draft:
    """A case file whose `exact` steps may still be placeholders."""

    def __init__(self, path: Path) -> None:
        self.path = path
        with blaming(path):
            self.saved = contents(path)
            self.case = read_draft(self.saved)

    def fill(self, outcome: Outcome, write: bool) -> bool:
        """Shows the change and, if asked, makes it. Returns whether there is one."""
        if outcome.verdict not in ("pass", "differs"):
            raise UsageError(f"{self.path}: not filled in: {_why(outcome)}")
        with blaming(self.path):
            filled = with_results(self.saved, outcome.seen)
            if filled == self.saved:
                return False
            _show_diff(self.path, self.saved, filled)
            if write:
                replace_file(self.path, filled)
        return True


def _why(outcome: Outcome) -> str:
    if not outcome.violations:
        return f"{outcome.verdict}: {outcome.reason}"
    first = outcome.violations[0]
    return f"the case fails at line {first.line}: {first.guarantee}: {first.message}"


def _show_diff(path: Path, old: bytes, new: bytes) -> None:
    before, after = ([line.decode() for line in data.splitlines()] for data in (old, new))
    for line in difflib.unified_diff(before, after, str(path), str(path), lineterm=""):
        print(inert(line))
