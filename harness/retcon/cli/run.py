"""`retcon run`."""

import argparse
import os
import re
from collections.abc import Mapping, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path

from retcon.casefile.generated import generated
from retcon.cli import options
from retcon.cli.bug_folders import write_bug_folders
from retcon.cli.selection import add_selection, describe_selection, selected
from retcon.errors import UsageError
from retcon.results import out_folder, writing
from retcon.results.assessment import assess
from retcon.results.baseline import Baseline
from retcon.results.baseline_file import is_bundled, load_baselines
from retcon.results.baseline_writing import save_baseline
from retcon.results.coverage import coverage_of
from retcon.results.schema import ListedBug, Run, Shard
from retcon.runner import Runner, TargetDown
from retcon.terminal.bugs import FailureLines
from retcon.terminal.console import Screen
from retcon.terminal.recorder import Recorder
from retcon.terminal.verdicts import rerun_command
from retcon_props.steps import Case
from retcon_props.wording import counted

BROKER_JOBS = 16
DIAGNOSIS_BROKER_JOBS = 32
"""Shrunk cases are small, and spend most of their time waiting."""
MOST_REFERENCE_JOBS = 8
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
        real_time = not {"clock", "clean", "retain"} <= set(log.capabilities)
        entries: Mapping[str, ListedBug] = {}
        try:
            _play(cases, runner, args.jobs, recorder, screen)
            run.complete = len(run.results) == len(cases)
            if recorder.failing or baseline.bugs or baseline.causes:
                entries = _diagnose(args, cases, runner, recorder, screen, real_time)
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
            save_baseline(baseline.updated(run, entries, real_time) - load_baselines(shared), path)
            screen.print([f"Wrote {path}. Read it, and give true reasons."])
            return int(bool(assess(run).below(args.min_cases, args.min_guarantees)))
    return int(failed)


def _play(
    cases: Sequence[Case], runner: Runner, jobs: int | None, recorder: Recorder, screen: Screen
) -> None:
    flags = recorder.run.selection.replay if recorder.run.selection else []
    if not jobs and runner.target.is_reference:
        jobs = min(os.cpu_count() or 1, MOST_REFERENCE_JOBS)
    if not jobs:
        jobs = BROKER_JOBS if runner.target.is_broker else 1
        if jobs == 1 and len(cases) > 1 and "clock" not in runner.log.capabilities:
            advice = f"This log runs in real time; --jobs {BROKER_JOBS} would be quicker."
            screen.print([advice], "dim")
    failures = FailureLines(recorder.run.strict)
    try:
        for outcome in runner.play_all(cases, jobs):
            result = recorder.add(outcome, rerun_command(outcome.case, runner, flags))
            screen.print(failures.of(result), "red")
            screen.advance()
    except TargetDown as down:
        left = counted(len(cases) - len(recorder.run.results), "case")
        screen.print([f"Stopped with {left} left: {down}."], "red")


def _diagnose(
    args: argparse.Namespace,
    cases: Sequence[Case],
    runner: Runner,
    recorder: Recorder,
    screen: Screen,
    real_time: bool,
) -> Mapping[str, ListedBug]:
    """Fills in the run's bugs, and returns the entries that a baseline needs for them."""
    from retcon.diagnosis.plays import Plays  # only here, to keep start-up short
    from retcon.terminal.diagnosing import Aftermath

    runner.gives_up = False  # To shrink a crash is to crash the target on purpose.
    seconds = args.diagnose * recorder.run.complete
    jobs = args.jobs or (DIAGNOSIS_BROKER_JOBS if runner.target.is_broker else 1)
    rerun = partial(rerun_command, runner=runner, flags=options.replay_flags(args))
    with closing(Plays(runner.play, seconds, jobs, real_time)) as plays:
        aftermath = Aftermath(recorder, cases, plays, rerun)
        aftermath.find_bugs(screen)
    if args.write_baseline and real_time:
        with closing(Plays(runner.play, seconds, jobs, real_time)) as plays:
            aftermath.mark_intermittent(plays)
    return aftermath.entries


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
