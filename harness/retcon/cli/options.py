"""Flags that several commands share."""

import argparse
import math
from dataclasses import replace
from pathlib import Path

from retcon.errors import UsageError
from retcon.targets import OPTIONAL, TIMEOUT, Target
from retcon.timing import DEADLINE
from retcon_props.batches import CODECS
from retcon_props.replay import PRODUCER_KINDS, replayed
from retcon_props.steps import Case

DIAGNOSE_SECONDS = 55.0
DIAGNOSIS_BROKER_JOBS = 32
"""Shrunk cases are small, and spend most of their time waiting."""


def seconds(text: str) -> float:
    value = float(text)
    if not (value > 0 and math.isfinite(value)):
        raise argparse.ArgumentTypeError(f"{text} is not a positive number of seconds")
    return value


def seconds_or_zero(text: str) -> float:
    return 0.0 if float(text) == 0 else seconds(text)


def count(text: str) -> int:
    value = int(text)
    if value < 1:
        raise argparse.ArgumentTypeError(f"{text} is not at least 1")
    return value


def add_target(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--target",
        default="ref",
        metavar="T",
        help="ref (default), ref:kafka (the reference with Kafka's bugs), lib:PATH.so, "
        "exec:COMMAND, py:MODULE:CLASS or kafka://HOST:PORT",
    )
    parser.add_argument(
        "--timeout",
        type=seconds,
        default=TIMEOUT,
        metavar="SECONDS",
        help="the longest that one call to the target may take (default %(default)g)",
    )
    parser.add_argument(
        "--deadline",
        type=seconds,
        default=DEADLINE,
        metavar="SECONDS",
        help="how long to wait for a log that cleans in the background (default %(default)g)",
    )
    parser.add_argument(
        "-X",
        dest="client_settings",
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="a kafka:// target's client setting, by its librdkafka or Java name; may be repeated",
    )
    parser.add_argument(
        "--client-config",
        type=Path,
        metavar="FILE",
        help="a properties file of client settings; -X wins over it",
    )
    parser.add_argument(
        "--control",
        metavar="COMMAND",
        help="lets retcon disturb a kafka:// target's brokers: it runs `COMMAND ACTION BROKER_ID`, "
        "with stop, kill, start, pause or resume",
    )
    parser.add_argument(
        "--without",
        action="append",
        default=[],
        choices=OPTIONAL,
        metavar="CAPABILITY",
        help="never ask a kafka:// target for this, and skip the cases that need it: "
        "%(choices)s; may be repeated",
    )
    parser.add_argument(
        "--allow-other-topics",
        action="store_true",
        help="use a kafka:// target even if it has records in topics that are not retcon's",
    )


def add_baseline(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--baseline",
        action="append",
        default=[],
        metavar="FILE",
        help="known bugs and declared differences; @kafka is Kafka's own; may be repeated",
    )


def add_diagnose(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--diagnose",
        type=seconds_or_zero,
        default=DIAGNOSE_SECONDS,
        metavar="SECONDS",
        help="the most time to spend on playing failures again, to shrink them and group them "
        "into bugs; 0 plays nothing again (default %(default)g)",
    )


def diagnosis_jobs(args: argparse.Namespace, target: Target) -> int:
    return args.jobs or (DIAGNOSIS_BROKER_JOBS if target.is_broker else 1)


def add_replay(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--codec", choices=CODECS[1:], help="compress every batch; `exact` steps are left out")
    add("--producer", choices=PRODUCER_KINDS, help="likewise, send them from this kind of producer")


def replay_flags(args: argparse.Namespace) -> list[str]:
    given = {"--codec": args.codec, "--producer": args.producer}
    return [word for flag, value in given.items() if value for word in (flag, value)]


def as_flagged(case: Case, args: argparse.Namespace) -> Case:
    """The case as --codec and --producer have it sent."""
    return replayed(case, args.codec or "none", args.producer) if replay_flags(args) else case


def add_floor(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--min-cases", type=count, metavar="N", help="fail if fewer cases than this are judged")
    add("--min-guarantees", type=count, metavar="N", help="fail if fewer guarantees are tested")


def target(args: argparse.Namespace, spec: str | None = None) -> Target:
    """The target that the flags name, or another with the same flags."""
    spec = spec or args.target
    target = Target(spec, args.timeout, tuple(args.client_settings), args.client_config)
    if spec != args.target:
        return target
    if not target.is_broker and (args.without or args.control is not None):
        flag = "--without" if args.without else "--control"
        raise UsageError(f"{flag} is for the brokers of a kafka:// target")
    target = replace(
        target,
        without=frozenset(args.without),
        allow_other_topics=args.allow_other_topics,
        deadline=args.deadline,
    )
    if args.control is None:
        return target
    from retcon.faults.control import Control  # only here, to keep start-up short

    return replace(target, control=Control(args.control))
