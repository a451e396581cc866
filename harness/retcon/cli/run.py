"""`retcon run`."""

import argparse
import re
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from retcon.casefile.generated import generated
from retcon.cli import options
from retcon.cli.bug_folders import write_bug_folders
from retcon.cli.playing import BROKER_JOBS, Playing
from retcon.cli.selection import add_selection, describe_selection, selected
from retcon.errors import UsageError
from retcon.results import out_folder, writing
from retcon.results.assessment import assess
from retcon.results.baseline import Baseline
from retcon.results.baseline_file import is_bundled, load_baselines
from retcon.results.baseline_writing import save_baseline
from retcon.results.coverage import coverage_of
from retcon.results.schema import Run, Shard
from retcon.runner import Runner
from retcon.terminal.console import Screen
from retcon.terminal.recorder import Recorder
from retcon_props.steps import Case

INSPECTED_RECORDS = 20_000
"""A case's budget for the reasons in its story."""


def shard(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{1,6})/(\d{1,6})", text)
    if not match or not 1 <= int(match[1]) <= int(match[2]):
        raise argparse.ArgumentTypeError(f"{text} is not I/N with I from 1 to N, such as 2/4")
    return int(match[1]), int(match[2])


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_selection(parser)
    options.add_target(parser)
    options.add_replay(parser)
    add = parser.add_argument
    add("--strict", action="store_true", help="fail where a log differs from Kafka, too")
    options.add_baseline(parser)
    add("--write-baseline", action="store_true", help="make the --baseline file accept this run")
    options.add_diagnose(parser)
    add("--out", type=Path, metavar="DIR", help="write results.json and a folder for each bug here")
    add(
        "-j",
        "--jobs",
        type=options.count,
        metavar="N",
        help=f"cases at once, each on a log of its own (default 1; {BROKER_JOBS} on a broker, and "
        "one for each core on the reference)",
    )
    add("--shard", type=shard, metavar="I/N", help="play only the Ith of N shares of the cases")
    add("--log-name", metavar="TEXT", help="the log's name in the results, in place of its own")
    add("--log-version", metavar="TEXT", help="likewise its version")
    options.add_floor(parser)


def main(args: argparse.Namespace) -> int:
    if args.out:
        out_folder.prepare(args.out)
    chosen = [options.as_flagged(case, args) for case in selected(args)]
    cases, shard = _share(chosen, args.shard)
    baseline = _baseline(args)
    inspect = INSPECTED_RECORDS if args.out else 0
    playing = baseline.options(args.deadline, inspect)
    target = options.target(args)
    with closing(Runner(target, playing)) as runner, Screen(len(cases), "cases") as screen:
        log = runner.log
        described = writing.describe_target(log, target.digest(log))
        described.name = args.log_name or log.name
        described.version = args.log_version or log.version
        selection = describe_selection(args, chosen)
        selection.replay = options.replay_flags(args)
        run = Run(
            target=described, strict=args.strict, selection=selection, shard=shard, results=[]
        )
        recorder = Recorder(run, baseline, args.out)
        work = Playing(args, cases, runner, recorder, screen)
        try:
            work.play()
        finally:
            places = {case.id: place for place, case in enumerate(cases)}
            run.results.sort(key=lambda result: places[result.id])
            run.complete = len(run.results) == len(cases)
            run.coverage = coverage_of(runner.covered, generated().reachable, bool(shard))
            described.notes = list(log.notes)
            baseline.allow_unjudged(run.results)
            recorder.write()
            write_bug_folders(args.out, run)
            screen.print(_unplayed(args, baseline, cases))
            failed = recorder.tell(screen, args.min_cases, args.min_guarantees)
        # Another shard may well have cases that the target supports.
        alone = not shard or shard.count == 1
        if alone and all(result.verdict == "unsupported" for result in run.results):
            raise UsageError("no case ran: the target supports none of them")
        if args.write_baseline and run.complete:
            path, shared = _file_to_write(args), list(filter(is_bundled, args.baseline))
            updated = baseline.updated(run, work.entries, work.real_time)
            save_baseline(updated - load_baselines(shared), path)
            screen.print([f"Wrote {path}. Read it, and give true reasons."])
            return int(bool(assess(run).below(args.min_cases, args.min_guarantees)))
    return int(failed)


def _unplayed(args: argparse.Namespace, baseline: Baseline, cases: Sequence[Case]) -> list[str]:
    """A note and no failure, since one baseline may serve runs of different cases."""
    listed = {case for case, entry in baseline.known.items() if not entry.intermittent}
    lacking = sorted(listed - {case.id for case in cases})
    if not lacking or args.names or args.guarantees or args.shard:
        return []
    more = f" and {len(lacking) - 1} more" * (len(lacking) > 1)
    return [f"note: the baseline lists {lacking[0]}{more}, which this run lacks"]


def _share(cases: list[Case], shard: tuple[int, int] | None) -> tuple[list[Case], Shard | None]:
    if not shard:
        return cases, None
    import hashlib  # only here, to keep start-up short

    index, count = shard
    cases = sorted(cases, key=lambda case: case.id)
    if index > len(cases):
        raise UsageError(f"shard {index}/{count} is empty: there are only {len(cases)} cases")
    suite = hashlib.sha256(repr([case.id for case in cases]).encode()).hexdigest()[:16]
    return cases[index - 1 :: count], Shard(index, count, suite)


def _baseline(args: argparse.Namespace) -> Baseline:
    if args.write_baseline:
        path = _file_to_write(args)
        out_folder.require_writable(path.parent, str(path))
        if not path.exists():
            return load_baselines(list(filter(is_bundled, args.baseline)))
    return load_baselines(args.baseline)


def _file_to_write(args: argparse.Namespace) -> Path:
    files = [name for name in args.baseline if not is_bundled(name)]
    if len(files) != 1:
        raise UsageError("--write-baseline needs --baseline FILE, the one file to write")
    return Path(files[0])
