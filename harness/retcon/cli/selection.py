"""The arguments that choose cases."""

import argparse
import sys
from pathlib import Path

from retcon.casefile import select
from retcon.casefile.generated import generated
from retcon.casefile.suite import case_id, files, find_with_generated
from retcon.results.schema import Selection
from retcon.terminal.text import say
from retcon_props.steps import Case


def add_selection(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "cases",
        nargs="*",
        type=Path,
        metavar="CASE_OR_FOLDER",
        help="case files, folders of them, or bundled cases' ids (default: the bundled suite)",
    )
    parser.add_argument(
        "-k",
        "--name",
        dest="names",
        action="append",
        default=[],
        metavar="TEXT",
        help="only cases whose id contains TEXT, or matches it as a glob; may be repeated",
    )
    parser.add_argument(
        "--guarantee",
        dest="guarantees",
        action="append",
        default=[],
        metavar="ID",
        help="only cases filed under this guarantee; may be repeated",
    )


def selected(args: argparse.Namespace) -> list[Case]:
    cases = select(find_with_generated(args.cases), args.names, args.guarantees)
    for case in cases:
        say_notes(case)
    return cases


def say_notes(case: Case) -> None:
    for note in case.notes:
        say(f"note: {case.path}: {note}", sys.stderr)


def describe_selection(args: argparse.Namespace, cases: list[Case]) -> Selection:
    if not (args.cases or args.names or args.guarantees):
        return Selection(len(cases), len(cases), 0)
    suite = {case_id(path) for path in files([])} | {case.id for case in generated().cases}
    left_out = suite - {case.id for case in cases}
    return Selection(len(cases), len(suite), len(left_out), args.names, args.guarantees)
