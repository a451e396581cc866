"""`retcon report`: reports from results files."""

import argparse
import sys
from pathlib import Path

from retcon import reports
from retcon.cli import options
from retcon.errors import UsageError
from retcon.reports.merging import merge
from retcon.results import out_folder
from retcon.terminal.text import say


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "results",
        nargs="+",
        type=Path,
        metavar="RESULTS.json",
        help="what `retcon run --out` wrote; the shards of a run are merged",
    )
    parser.add_argument(
        "--out", type=Path, required=True, metavar="DIR", help="the folder to write the reports to"
    )
    options.add_floor(parser)
    parser.epilog = (
        "Exit status: 0 whatever the verdicts are; 1 if a shard is missing or a run was "
        "interrupted, which the reports then say, or if a run is below a floor; 2 if a file is "
        "refused, which leaves no report, or if --out holds a file that retcon would have to "
        "replace and did not write."
    )


def main(args: argparse.Namespace) -> int:
    out_folder.require_ours(*(args.out / name for name in reports.FILES))
    earlier = [*(args.out / name for name in reports.FILES), *args.out.glob(out_folder.BADGES)]
    try:
        columns = merge(args.results)
    except UsageError:
        out_folder.remove_ours(earlier)  # An earlier report must not pass for this one.
        raise
    files = reports.files(columns)
    out_folder.require_ours(*(args.out / name for name in files))
    out_folder.require_writable(args.out, f"--out {args.out}")
    out_folder.remove_ours(earlier)
    for name, text in files.items():
        out_folder.write(args.out / name, text)
        say(str(args.out / name))
    shortfalls = []
    for column in columns:
        shortfalls += [f"incomplete: {column.label}: {gap}" for gap in column.gaps]
        below = column.assessment.below(args.min_cases, args.min_guarantees)
        shortfalls += [f"{column.label}: {shortfall}" for shortfall in below]
    for shortfall in shortfalls:
        say(f"retcon: {shortfall}", file=sys.stderr)
    return int(bool(shortfalls))
