"""`retcon explain` on real data: a partition's folder, a log directory, or a topic's address."""

import argparse
import os
import re
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from functools import partial
from pathlib import Path

from retcon.casefile.quantities import DURATION, NUMBER, SIZE_UNITS, Quantity
from retcon.cli import options
from retcon.errors import UsageError
from retcon.partition import showing
from retcon.partition.account import Account, Report
from retcon.partition.folder import partition_folders
from retcon.partition.folders import FolderReader, size_of
from retcon.partition.loading import Progress
from retcon.partition.question import Question
from retcon.partition.settings import read_changes
from retcon.partition.settings_files import read_settings
from retcon.partition.words import show_size
from retcon.results import out_folder
from retcon.terminal.console import Screen
from retcon.terminal.text import inert, say
from retcon_props.settings import INT64_MAX
from retcon_props.wording import counted

MIB = 2**20
PAGE = "index.html"
_FLAGS = (
    *("config", "set", "in", "rate", "now", "key", "key_hex", "offset", "group", "partition"),
    *("values", "json", "out"),
)
_BYTES = Quantity("a size", {"GB": 10**9, "MB": 10**6, "KB": 1000, "kB": 1000, **SIZE_UNITS})
_UNIX_SECONDS = range(1_300_000_000, 4_100_000_000)
"""The years 2011 to 2099 in seconds. As milliseconds, they are early in 1970."""


class _Once(argparse.Action):
    """Refuses a second question, which would silently replace the first."""

    def __call__(
        self,
        parser: object,
        namespace: argparse.Namespace,
        values: object,
        option_string: object = None,
    ) -> None:
        if getattr(namespace, self.dest) is not None:
            raise argparse.ArgumentError(self, "give it once, and run explain again for the next")
        setattr(namespace, self.dest, values)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("for a partition, a log directory or a topic")
    add, once = group.add_argument, partial(group.add_argument, action=_Once)
    one_of = partial(group.add_mutually_exclusive_group().add_argument, action=_Once)
    add(
        "--config",
        type=Path,
        action="append",
        metavar="FILE",
        help="a folder's settings, best as `kafka-configs.sh --describe --all` prints them; "
        "may be repeated",
    )
    add("--set", nargs="+", action="extend", metavar="NAME=VALUE", help="changes to forecast")
    add("--in", type=_duration, metavar="DURATION", help="forecast this far ahead, such as 7d")
    add(
        "--rate",
        type=_rate,
        metavar="BYTES/TIME",
        help="the writes to expect in each partition, such as 2MiB/s; by default its recent ones",
    )
    add("--now", type=_time, metavar="TIME", help="in place of the clock: ISO 8601 or Unix ms")
    one_of("--key", type=os.fsencode, help="say if this key still has a value, and when it goes")
    one_of("--key-hex", type=bytes.fromhex, metavar="HEX", help="likewise, for a binary key")
    one_of("--offset", type=_number, metavar="N", help="say when this record goes")
    once("--group", metavar="NAME", help="say what this consumer group has lost, or will lose")
    once("--partition", type=_number, metavar="N", help="read only the partition with this number")
    add("--values", action="store_true", default=None, help="show the values of --key or --offset")
    add("--json", action="store_true", default=None, help="print JSON in place of text")
    add("--out", type=Path, metavar="DIR", help=f"write a page, {PAGE}, here too")


def flags_given(args: argparse.Namespace) -> list[str]:
    return [f"--{name.replace('_', '-')}" for name in _FLAGS if vars(args)[name] is not None]


def is_real_data(name: str) -> bool:
    """Whether it names a topic, a folder or a segment, and not a case."""
    if name.startswith("kafka://"):
        return True
    path = Path(name)
    is_brokers = re.search(r"\.log(\.swap)?$|^[0-9]{20}\.(?!ya?ml$)", path.name)
    return path.is_dir() or bool(is_brokers and path.is_file())


def main(name: str, args: argparse.Namespace) -> int:
    question, is_address = _question(args), name.startswith("kafka://")
    page = _page_path(args.out, None if is_address else Path(name)) if args.out else None
    told = _by_address(name, args, question) if is_address else _from_disk(Path(name), question)
    if page:
        out_folder.write(page, showing.page(told))
    if args.json:
        print(showing.as_json(told))
        return 0
    screen = Screen(None, "")
    for line, style in showing.lines(told):
        screen.print([line], style)
    if page:
        print("\n" + inert(f"Wrote {page}"))
    return 0


def _question(args: argparse.Namespace) -> Question:
    key = args.key if args.key_hex is None else args.key_hex
    if args.values and key is None and args.offset is None:
        raise UsageError("--values shows the values of --key or --offset: give one of those")
    return Question(
        files=[read_settings(path) for path in args.config or ()],
        changes=read_changes(args.set or ()),
        now=args.now,
        wait=vars(args)["in"] or 0,
        rate=args.rate,
        key=key,
        offset=args.offset,
        group=args.group,
        partition=args.partition,
        shows_values=bool(args.values),
        lists_offsets=bool(args.json),
    )


def _from_disk(path: Path, question: Question) -> Account | Report:
    folders = partition_folders(path) if path.is_dir() else []
    if question.partition is not None and not folders:
        raise UsageError("--partition chooses among those of a topic's address or a log directory")
    size = size_of(folders or [path])
    if folders:
        say(f"Reading {counted(len(folders), 'folder')}: {show_size(size)}", sys.stderr)
    with _progress(size) as progress:
        reader = FolderReader(question, progress)
        return reader.log_dir(path, folders) if folders else reader.partition(path)


def _by_address(address: str, args: argparse.Namespace, question: Question) -> Report:
    # Only here, to keep start-up short.
    from retcon.partition.address import TopicReader
    from retcon.targets.kafka.wire.errors import WireError

    try:
        with closing(TopicReader(options.target(args, address), question)) as reader:
            announcement, size = reader.extent()
            say(announcement, sys.stderr)
            with _progress(size) as progress:
                return reader.report(progress)
    except WireError as error:
        raise UsageError(f"cannot read the topic: {error}") from None


@contextmanager
def _progress(size: int | None) -> Iterator[Progress]:
    read = 0

    def advance(count: int) -> None:
        nonlocal read
        read += count
        screen.reach(read // MIB, "")

    with Screen(None if size is None else size // MIB, "MiB") as screen:
        yield advance


def _page_path(out: Path, data: Path | None) -> Path:
    page = out if out.suffix == ".html" and not out.is_dir() else out / PAGE
    if data and (data.is_dir() or data.with_suffix(".index").exists()):
        home = data if data.is_dir() else data.parent
        if page.resolve().is_relative_to(home.resolve()):
            raise UsageError(
                f"--out {out} is inside the broker's folder, which is never written to"
            )
    out_folder.require_ours(page)
    out_folder.require_writable(page.parent, str(page))
    return page


def _rate(text: str) -> float:
    """In bytes a millisecond."""
    size, _, time = ("0/s" if text == "0" else text).partition("/")
    try:
        count, ms = _BYTES.parse(size), DURATION.parse(time if time[:1].isdigit() else f"1{time}")
        if 0 <= count <= INT64_MAX and 0 < ms <= INT64_MAX and not time[-1:].isdigit() and time:
            return count / ms
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{text} is not a rate such as 2MiB/s, 500B/10s or 1GiB/d")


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


def _number(text: str) -> int:
    return _whole(NUMBER, text)


def _time(text: str) -> int:
    if text.isdecimal():
        if (time := _whole(NUMBER, text)) in _UNIX_SECONDS:
            raise argparse.ArgumentTypeError(f"{text} looks like seconds; give {text}000")
        return time
    try:
        return _whole(NUMBER, str(round(datetime.fromisoformat(text).timestamp() * 1000)))
    except ValueError:
        raise argparse.ArgumentTypeError(
            f"{text} is not a time such as 2026-01-31T12:00Z"
        ) from None
