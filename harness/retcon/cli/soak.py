"""`retcon soak`."""

import argparse
import random
import shlex
import shutil
import tempfile
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from retcon.cli import options
from retcon.errors import UsageError
from retcon.results import out_folder, writing
from retcon.results.baseline_file import load_baselines
from retcon.results.schema import Run
from retcon.soak.checker import SUFFIX
from retcon.soak.cluster import LiveCluster
from retcon.soak.rounds import Rounds
from retcon.targets import Target, kafka
from retcon.terminal.console import Screen
from retcon.terminal.recorder import Recorder
from retcon.terminal.timeline import figures
from retcon.timing import DEADLINE

SECONDS = 60.0


@dataclass
class _Progress:
    rounds: Rounds
    screen: Screen
    rest: float = 0.5

    def step(self) -> None:
        self.screen.reach(round(self.rounds.seconds), figures(self.rounds.summary()))


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_target(parser)
    add = parser.add_argument
    add(
        "--time",
        type=options.seconds,
        default=SECONDS,
        metavar="SECONDS",
        help="how long the load runs (default %(default)g)",
    )
    add("--seed", type=int, metavar="N", help="decides the records and the disturbances")
    options.add_baseline(parser)
    add("--out", type=Path, metavar="DIR", help="write results.json and the history here")


def main(args: argparse.Namespace) -> int:
    if args.out:
        out_folder.prepare(args.out)
    target = options.target(args)
    if not target.is_broker:
        raise UsageError("soak needs a live cluster: --target kafka://HOST:PORT")
    baseline = load_baselines(args.baseline)
    seed = random.randrange(10**6) if args.seed is None else args.seed
    with closing(LiveCluster(kafka.cluster_of(target))) as cluster:
        if "batches" not in cluster.capabilities:
            raise UsageError("soak needs record batches, which came with Kafka 0.11")
        log = target.start()
        run = Run(target=writing.describe_target(log, target.digest(log)), results=[])
        run.target.notes = [note for note in log.notes if not note.startswith("Skipping cases")]
        histories = _history_folder(args.out)
        recorder, rerun = Recorder(run, baseline, args.out), _rerun(args, target, seed)
        failed = soak(Rounds(cluster, seed, histories), args, recorder, rerun, histories)
    if not (failed or args.out):
        shutil.rmtree(histories)
    return int(failed)


def soak(
    rounds: Rounds, args: argparse.Namespace, recorder: Recorder, rerun: str, histories: Path
) -> bool:
    """Plays, writes the results and tells them. Returns whether the soak failed."""
    run = recorder.run
    with Screen(round(args.time), "seconds of load") as screen:
        recorder.tell_notes(screen)
        screen.print([f"Soaking for {args.time:g} s with seed {rounds.summary().seed}."], "dim")
        rounds.observers.append(_Progress(rounds, screen))
        rounds.on_cause = lambda result, violation: screen.print(
            [f"round {violation.step}: {result.outcome.case.id} shows {violation.cause.id}"], "dim"
        )
        run.complete = False
        try:
            rounds.play(args.time, args.deadline, frozenset(run.not_offered))
            run.complete = True
        finally:
            run.soak = rounds.summary()
            run.target.notes += rounds.notes
            for result in rounds.results:
                outcome, shortfall = result.outcome, result.shortfall()
                outcome.seconds = run.soak.seconds
                if shortfall and outcome.verdict == "fail" and recorder.accepts(outcome):
                    # A listed cause must not let a log pass that was never put to the test.
                    outcome.verdict, outcome.reason = "inconclusive", shortfall
                recorder.add(outcome, rerun).timelines = list(result.timelines.values())
            if disturbances := rounds.disturbances():
                recorder.add(disturbances, rerun)
            recorder.write()
            screen.print([f"{figures(run.soak)}."])
            failed = recorder.tell(screen)
            if failed or args.out:
                screen.print([f"The history is in {histories}."], "dim")
    if all(result.outcome.verdict == "unsupported" for result in rounds.results):
        raise UsageError("nothing was soaked: the cluster supports no kind of topic")
    return failed


def _history_folder(out: Path | None) -> Path:
    if out is None:
        return Path(tempfile.mkdtemp(prefix="retcon-soak-"))
    folder = out / "history"
    out_folder.require_writable(folder, f"--out {out}")
    for earlier in folder.glob(f"*-p[0-9]-broker*{SUFFIX}"):
        earlier.unlink()
    return folder


def _rerun(args: argparse.Namespace, target: Target, seed: int) -> str:
    words = ["retcon", "soak", *target.flags(), "--time", f"{args.time:g}", "--seed", str(seed)]
    if args.deadline != DEADLINE:
        words += ["--deadline", f"{args.deadline:g}"]
    return shlex.join(words) + "  # with your -X settings" * bool(target.client_settings)
