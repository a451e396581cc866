"""`retcon explain`: a case step by step, or a real partition, with why records go or stay."""

import argparse
import difflib
from contextlib import closing
from pathlib import Path

from retcon.casefile import find, load
from retcon.casefile.suite import find_with_generated, is_generated, located
from retcon.cli import explain_partition, options
from retcon.cli.selection import say_notes
from retcon.driver.options import Options
from retcon.errors import UsageError
from retcon.explain.real_time import as_really_played
from retcon.runner import Runner
from retcon.terminal.explanation import tell
from retcon_props.steps import Case

INSPECTED_RECORDS = 2_000_000
STATUS = {"pass": 0, "differs": 0, "fail": 1, "inconclusive": 1, "error": 1, "unsupported": 2}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "case",
        nargs="?",  # `--set` takes all the words that follow it
        metavar="CASE|FOLDER|ADDRESS",
        help="a case file or a bundled case's id; a partition's folder, one .log file or a "
        "broker's log directory; or kafka://HOST:PORT/TOPIC",
    )
    options.add_target(parser)
    options.add_replay(parser)
    explain_partition.add_arguments(parser)


def main(args: argparse.Namespace) -> int:
    if args.case is None and args.set and "=" not in args.set[-1]:
        args.case = args.set.pop()
    if args.case is None:
        raise UsageError("explain needs a case, a folder, or kafka://HOST:PORT/TOPIC")
    if explain_partition.is_real_data(args.case):
        if args.target not in ("ref", "ref:kafka"):
            raise UsageError("real data is explained by the reference: leave out --target")
        return explain_partition.main(args.case, args)
    if flags := explain_partition.flags_given(args):
        raise UsageError(
            f"{flags[0]} is for a partition, and {args.case} is no folder, .log file or address"
        )
    case = options.as_flagged(_named(args.case), args)
    say_notes(case)
    playing = Options(deadline=args.deadline, inspect=INSPECTED_RECORDS)
    with closing(Runner(options.target(args), playing)) as runner:
        log = runner.log
        outcome = runner.play(case)
    tell(as_really_played(outcome), f"{log.name} {log.version}".strip())
    return STATUS[outcome.verdict]


def _named(name: str) -> Case:
    path = located(Path(name))
    if path.exists():
        return load(path)
    if is_generated(path) and len(named := find_with_generated([path])) == 1:
        return named[0]
    near = difflib.get_close_matches(name, [case.id for case in find([])], n=1)
    hint = f"did you mean `{near[0]}`?" if near else "`retcon list` shows them"
    raise UsageError(f"{name} is neither a file nor a bundled case; {hint}")
