"""`retcon export`: the files that Kafka would hold after a case, made by `ref:kafka`."""

import argparse
from contextlib import closing
from pathlib import Path

from retcon import bundled
from retcon.casefile import load
from retcon.driver.play import play
from retcon.errors import UsageError
from retcon.targets import REFERENCES
from retcon.targets.cabi.log import LibraryLog
from retcon.terminal.text import inert


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("case", type=Path, metavar="CASE", help="the case file to play")
    parser.add_argument(
        "--out", type=Path, required=True, metavar="DIR", help="a new or empty folder"
    )


def main(args: argparse.Namespace) -> int:
    case = load(args.case)
    folder: Path = args.out
    # Old segments among the new would make another log, and they may be somebody's only copy.
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise UsageError(f"{folder} is in the way: --out must be a new or empty folder")
    with closing(LibraryLog(bundled.REFERENCE, REFERENCES["ref:kafka"])) as log:
        outcome = play(case, log)
        if len(outcome.frames) < len(case.steps):
            why = outcome.reason or outcome.violations[-1].message
            raise UsageError(f"the reference cannot play {case.path} to its end: {why}")
        write_partition(log, folder)
        start, end, segments = log.describe()
    count = len(segments or ())
    print(inert(f"{folder}: {count} segment{'s' * (count != 1)}, start {start}, end {end}"))
    for flaw in (*outcome.violations, *outcome.differences):
        print(inert(f"note: {case.path}:{flaw.line}: {flaw.guarantee}: {flaw.message}"))
    return 0


def write_partition(log: LibraryLog, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for segment in log.describe().segments or ():
        for suffix, content in log.export_segment(segment.base).items():
            with (folder / f"{segment.base:020}{suffix}").open("xb") as file:
                file.write(content)
