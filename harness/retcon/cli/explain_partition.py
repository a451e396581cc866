"""`retcon explain FOLDER`: what a real partition keeps, why, and for how long."""

import argparse
import os
import re
from datetime import datetime
from pathlib import Path

from retcon.casefile.quantities import DURATION, NUMBER, Quantity
from retcon.errors import UsageError
from retcon.partition import showing
from retcon.partition.explaining import Question, explain
from retcon.partition.folder import Folder, read_folder
from retcon.partition.loading import loaded
from retcon.partition.settings import read_rules
from retcon.results import out_folder
from retcon.terminal.console import Screen
from retcon.terminal.text import inert
from retcon.timing import REAL_TIME
from retcon_props.settings import DEFAULTS, INT64_MAX

MIB = 2**20
PAGE = "index.html"
_FLAGS = ("config", "set", "in", "now", "key", "key_hex", "offset", "values", "json", "out")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("for a partition")
    add, one_of = group.add_argument, group.add_mutually_exclusive_group().add_argument
    add(
        "--config",
        type=Path,
        action="append",
        metavar="FILE",
        help="its settings: name=value lines, a server.properties, or what kafka-configs or "
        "kafka-topics --describe prints; may be repeated",
    )
    add("--set", nargs="+", action="extend", metavar="NAME=VALUE", help="changes to forecast")
    add("--in", type=_duration, metavar="DURATION", help="forecast this far ahead, such as 7d")
    add("--now", type=_time, metavar="TIME", help="in place of the clock: ISO 8601 or Unix ms")
    one_of("--key", type=os.fsencode, help="say when each record of this key goes")
    one_of("--key-hex", type=bytes.fromhex, metavar="HEX", help="likewise, for a binary key")
    one_of("--offset", type=_offset, metavar="N", help="likewise, for one record")
    add("--values", action="store_true", default=None, help="show those records' values")
    add("--json", action="store_true", default=None, help="print JSON in place of text")
    add("--out", type=Path, metavar="DIR", help=f"write a page, {PAGE}, here too")


def flags_given(args: argparse.Namespace) -> list[str]:
    return [f"--{name.replace('_', '-')}" for name in _FLAGS if vars(args)[name] is not None]


def is_partition(path: Path) -> bool:
    is_brokers = re.search(r"\.log(\.swap)?$|^[0-9]{20}\.(?!ya?ml$)", path.name)
    return path.is_dir() or bool(is_brokers and path.is_file())


def main(path: Path, args: argparse.Namespace) -> int:
    key = args.key if args.key_hex is None else args.key_hex
    if args.values and key is None and args.offset is None:
        raise UsageError("--values shows the values of --key or --offset: give one of those")
    folder = read_folder(path)
    rules, changes = read_rules(args.config or (), args.set or (), folder.topic, folder.notes)
    page = _page_path(args.out, folder) if args.out else None
    interval = int({**DEFAULTS, **rules.given}["index.interval.bytes"])
    size = sum(segment.path.stat().st_size for segment in folder.segments)
    read = 0

    def progress(count: int) -> None:
        nonlocal read
        for _ in range(read // MIB, (read + count) // MIB):
            screen.advance()
        read += count

    with Screen(size // MIB, "MiB") as screen, loaded(folder, interval, key, progress) as reference:
        # Only now, so that what a broker has written meanwhile is not in the future.
        now = REAL_TIME.now_ms() if args.now is None else args.now
        wait, values, offsets = vars(args)["in"] or 0, bool(args.values), bool(args.json)
        question = Question(rules, changes, now, wait, key, args.offset, values, offsets)
        account = explain(reference, folder, question)
    if page:
        out_folder.write(page, showing.page(account))
    if args.json:
        print(showing.as_json(account))
        return 0
    for line, style in showing.lines(account):
        screen.print([line], style)
    if page:
        print("\n" + inert(f"Wrote {page}"))
    return 0


def _page_path(out: Path, folder: Folder) -> Path:
    page = out if out.suffix == ".html" and not out.is_dir() else out / PAGE
    home = folder.path.parent if folder.is_one_file else folder.path
    is_brokers = not folder.is_one_file or folder.path.with_suffix(".index").exists()
    if is_brokers and page.resolve().is_relative_to(home.resolve()):
        raise UsageError(f"--out {out} is inside the partition's folder, which is never written to")
    out_folder.require_ours(page)
    out_folder.require_writable(page.parent, f"--out {out}")
    return page


def _whole(quantity: Quantity, text: str) -> int:
    try:
        value = quantity.parse(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None
    if not 0 <= value <= INT64_MAX:
        raise argparse.ArgumentTypeError(f"{text} is not from 0 to {INT64_MAX}")
    return value


def _duration(text: str) -> int:
    return _whole(DURATION, text)


def _offset(text: str) -> int:
    return _whole(NUMBER, text)


def _time(text: str) -> int:
    if text.isdecimal():
        return _whole(NUMBER, text)
    try:
        return _whole(NUMBER, str(round(datetime.fromisoformat(text).timestamp() * 1000)))
    except ValueError:
        raise argparse.ArgumentTypeError(
            f"{text} is not a time such as 2026-01-31T12:00Z"
        ) from None
