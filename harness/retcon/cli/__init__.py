"""The `retcon` command. Each subcommand is a module of `retcon.cli`."""

import argparse
import atexit
import gc
import importlib
import io
import math
import os
import re
import signal
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from retcon.errors import UsageError
from retcon.terminal.text import inert, say
from retcon.timing import REAL_TIME

COMMANDS = {
    "run": "judge cases on a log",
    "fuzz": "play random histories on a log, and shrink each failure to a case",
    "soak": "keep a live cluster under load and disturb it, and judge all that it shows",
    "explain": "say why each record goes or stays: in a case, or in a real topic or its folders",
    "report": "write HTML, JUnit XML, Markdown and badges from results files",
    "list": "list the cases or the guarantees",
    "fill": "fill in a case's `exact` steps from a log",
    "schema": "print the JSON Schema of case files",
    "export": "write the reference's final log as a Kafka partition folder",
}
STOPS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
TIDYING_SECONDS = 5
OBJECTS_BETWEEN_COLLECTIONS = 100_000
"""Histories are many small objects and few cycles, so looking for cycles often is wasted."""


def _stop_on_signals() -> None:
    """Each is a Ctrl-C, but not while the run tidies up after the last.

    People press it twice, and a supervisor and make may each send a signal.
    """
    heeded = -math.inf

    def interrupt(*_: object) -> None:
        nonlocal heeded
        if (now := REAL_TIME.monotonic()) > heeded + TIDYING_SECONDS:
            heeded = now
            for stop in STOPS:  # or one that comes as Python exits would change the status
                atexit.register(signal.signal, stop, signal.SIG_IGN)
            raise KeyboardInterrupt

    for stop in STOPS:
        if signal.getsignal(stop) != signal.SIG_IGN:  # as under nohup
            signal.signal(stop, interrupt)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """A stray NAME=VALUE may be a password that was meant for -X."""
        super().error(inert(re.sub(r"(?s)(\w=|explicit argument ).+", r"\1…", message)))


def _refuse_strays(parser: _Parser, args: argparse.Namespace, extra: list[str]) -> None:
    """Words that follow a -X may be the rest of a secret, so none of them is repeated."""
    named = [*getattr(args, "cases", ()), *filter(None, [getattr(args, "case", None)])]
    if getattr(args, "client_settings", None):
        from retcon.casefile.suite import is_generated, located

        paths = [Path(name) for name in named if not str(name).startswith("kafka://")]
        if extra or not all(os.path.exists(located(path)) or is_generated(path) for path in paths):
            parser.error(
                "an argument is neither a flag nor a case, and is not shown as it may be secret. "
                "Give each setting a -X of its own, and quote a value that has spaces"
            )
    if extra:
        shown = re.sub(r"(?s)(?<!\S)(-\S+) [^-].*", r"\1 …", " ".join(extra))  # nor a flag's value
        parser.error(f"unrecognized arguments: {shown}")
    if (file := getattr(args, "client_config", None)) and "=" in str(file) and not file.exists():
        parser.error("--client-config names no file, and a setting needs -X")
    for name in map(str, named):
        if re.match(r"[\w.]+=", name) and not os.path.exists(name):
            parser.error(f"there is no such case, and a setting needs -X: {name}")


def main(argv: Sequence[str] | None = None) -> int:
    if argv is None:  # This is the whole process, and not a call from someone's program.
        argv = sys.argv[1:]
        gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
        atexit.register(gc.freeze)  # Python then skips its last, slow collection.
    parser = _Parser(
        prog="retcon", description="Does a log keep Kafka's retention and compaction promises?"
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if name in argv[:1]:  # importing only the one asked for keeps start-up short
            module = importlib.import_module(f"retcon.cli.{name}")
            module.add_arguments(command)
            command.set_defaults(main=module.main)
    args, extra = parser.parse_known_args(argv)
    _refuse_strays(parser, args, extra)
    _stop_on_signals()
    if isinstance(sys.stdout, io.TextIOWrapper):  # a terminal may lack the pictures' symbols
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        status = int(args.main(args))
        sys.stdout.flush()
        return status
    except BrokenPipeError:  # as after `retcon list | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 128 + signal.SIGPIPE
    except (UsageError, OSError) as error:
        say(f"retcon: {error}", sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("retcon: interrupted", file=sys.stderr)
        return 130
