"""Checks what `retcon explain` says against what a live broker then does.

Half of the trials change an idle partition's settings, and half time removals under writes. The
broker runs on this machine, so that its folders can be copied.
"""

import argparse
import sys
from collections import Counter
from pathlib import Path

import change_trials
import date_trials
from asking import Broker

from retcon.targets import Target, kafka
from retcon.targets.kafka.wire import admin

AT_ONCE = 50
LEAST_DEFINITE = 0.9
LEAST_SAMPLE = 100
"""Fewer answers than this say too little of the share that is definite."""
KINDS = {
    "changes": (change_trials.ChangeTrial, change_trials.play),
    "dates": (date_trials.DateTrial, date_trials.play),
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("broker")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--trials", type=int, default=200)
    parser.add_argument("--only", choices=KINDS, help="play trials of this kind alone")
    parser.add_argument("--out", type=Path, required=True, help="false answers stay here")
    args = parser.parse_args()
    client, traits = kafka.surveyed(Target(args.broker))
    settings = admin.describe_settings(client, next(iter(client.brokers)))
    broker = Broker(args.broker, client, traits, settings)
    kinds = [args.only] if args.only else list(KINDS)
    counts: Counter[str] = Counter()
    for kind in kinds:
        make, play = KINDS[kind]
        seeds = [f"{kind}-{args.seed}-{number}" for number in range(args.trials // len(kinds))]
        for first in range(0, len(seeds), AT_ONCE):
            trials = [make(broker, seed, args.out) for seed in seeds[first:][:AT_ONCE]]
            play(trials)
            for trial in trials:
                counts.update(trial.counts)
                counts.update({f"trials by {trial.way}": 1, "tiered trials": trial.is_tiered})
                print(*trial.falsehoods, sep="\n", end="\n" * bool(trial.falsehoods), flush=True)
    return report(counts)


def report(counts: Counter[str]) -> int:
    wrong = ("definite and false", "outside its range")
    for name in sorted({*counts, *wrong}):
        print(f"{counts[name]:6} {name}")
    complete, definite = (
        sum(count for name, count in counts.items() if name.startswith(prefix))
        for prefix in ("with complete", "definite with complete")
    )
    share = definite / max(complete, 1)
    print(f"With complete settings, {share:.1%} of the answers are definite")
    saw_work = counts["changes that removed records"] + counts["removals that were watched"] > 0
    is_vague = complete >= LEAST_SAMPLE and share < LEAST_DEFINITE
    return int(any(counts[name] for name in wrong) or is_vague or not saw_work)


if __name__ == "__main__":
    sys.exit(main())
