"""`retcon fuzz`."""

import argparse
import math
import random
import tempfile
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import partial
from pathlib import Path

from retcon.casefile.generated import generated
from retcon.cli import options
from retcon.cli.bug_folders import write_bug_folders
from retcon.errors import UsageError
from retcon.fuzz.comparing import compare
from retcon.fuzz.enumeration import Enumeration
from retcon.fuzz.finds import Finds
from retcon.fuzz.judged import judge
from retcon.fuzz.playing import Examine, Players
from retcon.fuzz.probing import scope_for
from retcon.fuzz.saving import SavedCases
from retcon.fuzz.search import Budget, Search, Tally
from retcon.fuzz.sources import Guided, Stored
from retcon.fuzz.summary import closing_lines, results_of
from retcon.results import out_folder, writing
from retcon.results.assessment import assess
from retcon.results.baseline_file import load_baselines
from retcon.results.coverage import coverage_of
from retcon.results.schema import Fuzz, Run
from retcon.runner import Runner
from retcon.terminal import summary
from retcon.terminal.bugs import FailureLines, not_yet_shrunk
from retcon.terminal.console import Screen
from retcon.timing import REAL_TIME
from retcon_props.strategies.scope import DRIVEN
from retcon_props.wording import counted, printable

DEFAULT_HISTORIES = 1000
DEFAULT_SECONDS = 60
DEFAULT_MOVES = 4


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_target(parser)
    add = parser.add_argument
    source = parser.add_mutually_exclusive_group()
    add(
        "--against",
        metavar="T",
        help="compare with this log, in place of judging the guarantees; ref then means ref:kafka",
    )
    add(
        "--examples",
        type=options.count,
        metavar="N",
        help=f"histories to play (default {DEFAULT_HISTORIES}, or as many as {DEFAULT_SECONDS} s "
        "allow)",
    )
    add(
        "--time",
        type=options.seconds,
        metavar="SECONDS",
        help="play for this long, or until --examples; shrinking a failure may take longer",
    )
    source.add_argument(
        "--seed", type=int, metavar="N", help="play the same histories again (default: a new one)"
    )
    source.add_argument(
        "--enumerate",
        type=options.count,
        nargs="?",
        const=DEFAULT_MOVES,
        metavar="MOVES",
        help=f"play every history of up to so many moves (default {DEFAULT_MOVES}), in place of "
        "random ones",
    )
    add(
        "--corpus",
        type=Path,
        metavar="DIR",
        help="save the histories that cover something new here, and go on from those already there",
    )
    add(
        "-j",
        "--jobs",
        type=options.count,
        metavar="N",
        help="histories at once, each on a log of its own (default 1)",
    )
    options.add_baseline(parser)
    options.add_diagnose(parser)
    add("--out", type=Path, metavar="DIR", help="write results.json and each failing case here")


def main(args: argparse.Namespace) -> int:
    if args.out:
        out_folder.prepare(args.out)
    if args.corpus and (args.against or args.enumerate):
        flag = "--against" if args.against else "--enumerate"
        raise UsageError(f"{flag} does not choose its histories by coverage: leave out --corpus")
    if args.corpus:
        if args.out and args.out.resolve() == args.corpus.resolve():
            raise UsageError("--corpus and --out need a folder each")
        out_folder.require_writable(args.corpus, f"--corpus {args.corpus}")
    if args.baseline and args.against:
        raise UsageError("--baseline waives guarantees, and --against judges none: give only one")
    baseline = replace(load_baselines(args.baseline), known={})
    if args.against and "ref:kafka" not in (args.target, args.against):
        # To compare a log with the reference is to ask whether it does just what Kafka does.
        sides = args.target, args.against
        args.target, args.against = ("ref:kafka" if side == "ref" else side for side in sides)
    if args.enumerate:
        args.seed, flags, suffix = 0, f"--enumerate {args.enumerate}", "short"
    else:
        args.seed = random.randrange(10**6) if args.seed is None else args.seed
        flags, suffix = f"--seed {args.seed}", str(args.seed)
    playing = baseline.options(args.deadline)
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        runner, control = (
            stack.enter_context(
                closing(Runner(options.target(args, spec), playing, gives_up=False))
            )
            for spec in (args.target, args.against or "ref")
        )
        strict, folder, lasting = bool(args.against), args.out or scratch, bool(args.out)
        saved = SavedCases(runner, control, strict, baseline, folder, lasting, flags, suffix)
        return _fuzz(
            args,
            saved,
            stack.enter_context(Screen(None if args.corpus else args.examples, "histories")),
        )


def _fuzz(args: argparse.Namespace, saved: SavedCases, screen: Screen) -> int:
    began = REAL_TIME.monotonic()
    budget, baseline = _budget(args, began), saved.baseline
    runners = [saved.runner]
    examine: Examine = partial(judge, baseline=baseline)
    if args.against:
        runners.append(saved.control)
        examine = compare
        for runner in runners:
            _require_driven(runner)
    logs = [writing.describe_target(runner.log) for runner in runners]
    diagnosis = None
    search, failures = None, FailureLines(strict=False)
    finds = Finds(
        saved.runner, baseline, args.diagnose, options.diagnosis_jobs(args, saved.runner.target)
    )
    tally, about = Tally(), Fuzz(args.seed, against=logs[1] if args.against else None)
    run = Run(target=logs[0], strict=saved.strict, complete=False, fuzz=about, results=[])
    run.not_offered, run.listed_causes = dict(baseline.not_offered), dict(baseline.causes)
    run.listed_bugs = dict(baseline.bugs)
    try:
        names = " against ".join(f"{log.name} {log.version}".strip() for log in logs)
        screen.print([f"Fuzzing {printable(names)} with {saved.flags}"])
        screen.print(summary.target_notes(logs[0]))
        scope = scope_for([r.log for r in runners], [r.play for r in runners], not args.against)
        search = Search(
            Players(examine, runners, scope, args.jobs or 1), tally, finds, saved.strict
        )
        play = partial(
            search.run,
            played=screen.advance,
            failed=lambda result: screen.print(failures.of(result), "red"),
            found=lambda failure: screen.print(saved.save(failure), "bold red"),
        )
        if args.enumerate:
            play(enumeration := Enumeration(scope, args.enumerate), budget)
            about.moves = enumeration.covered
        else:
            guide = Guided(scope, args.seed, args.corpus)
            if args.corpus:  # Half of the time is kept for new histories.
                play(Stored(args.corpus, guide, args.seed), Budget(ends=(began + budget.ends) / 2))
            replayed, kept = tally.played, guide.corpus.size
            if not tally.stopped_early:
                play(guide, budget)
            if not args.against:
                run.coverage = coverage_of(guide.corpus.covered, generated().reachable)
            if args.corpus:
                added = f"added {guide.corpus.size - kept}"
                screen.print([printable(f"corpus {args.corpus}: played {replayed} again, {added}")])
        run.complete = not tally.stopped_early
        diagnosis = finds.diagnosis(tally.accepted.values())
    finally:
        if search and search.shrinking:
            screen.print(saved.save(search.shrinking, may_play=False), "bold red")
        may_play = bool(diagnosis and finds.seconds_left) and not finds.real_time
        if not diagnosis:  # The run was interrupted, and should end at once.
            finds.seconds_left = 0
            diagnosis = finds.diagnosis(tally.accepted.values())
        for bug in diagnosis.bugs:
            screen.print(saved.save_bug(bug, diagnosis.outcomes[bug.name], may_play), "bold red")
        screen.print(not_yet_shrunk(diagnosis.unshrunk))
        run.bugs = saved.bugs
        about.histories, run.results = tally.played, results_of(tally, saved)
        if args.out:
            writing.write(args.out, run)
            write_bug_folders(args.out, run)
    if not tally.played:
        raise UsageError(f"the target supports no history: {tally.skipped.most_common(1)[0][0]}")
    if not args.against:
        screen.print(summary.details(run, assess(run)))
    extent = f"all of up to {counted(about.moves, 'move')}" if args.enumerate else saved.flags
    *lines, last = closing_lines(tally, saved, REAL_TIME.monotonic() - began, extent)
    failed = bool(saved.results or saved.new_bugs) or not run.complete
    screen.print(map(printable, lines))
    screen.print([last], "bold red" if failed else "bold green")
    return int(failed)


def _budget(args: argparse.Namespace, began: float) -> Budget:
    if args.examples or args.time or args.enumerate:
        return Budget(args.examples or math.inf, began + (args.time or math.inf))
    return Budget(DEFAULT_HISTORIES, began + DEFAULT_SECONDS)


def _require_driven(runner: Runner) -> None:
    if lacking := DRIVEN - set(runner.log.capabilities):
        raise UsageError(
            f"--against compares logs after every step, so neither may act in its own time; "
            f"{runner.log.name} lacks {', '.join(sorted(lacking))}. Fuzz it alone."
        )
