"""The terminal: lines that stay text, above a sign of progress."""

import os
import sys
import threading
from collections.abc import Iterable
from types import TracebackType
from typing import TYPE_CHECKING

from retcon.terminal.text import inert
from retcon.timing import REAL_TIME

if TYPE_CHECKING:
    from rich.console import Console
    from rich.progress import Progress

QUIET_SECONDS = 10


def plain_console() -> "Console":
    from rich.console import Console  # only when it is needed, to keep start-up short

    return Console(markup=False, highlight=False, emoji=False, soft_wrap=True)


class Screen:
    """A bar on a terminal. Elsewhere, such as in CI, a line on standard error now and then."""

    def __init__(self, total: int | None, noun: str) -> None:
        self._total = total
        self._noun = noun
        self._done = 0
        self._detail = ""
        self._finished = threading.Event()
        coloured = sys.stdout.isatty() or os.environ.get("FORCE_COLOR")
        self._console = plain_console() if coloured else None
        self._bar: Progress | None = None

    def __enter__(self) -> "Screen":
        if sys.stdout.isatty():
            from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

            columns = BarColumn(), MofNCompleteColumn(), TimeElapsedColumn()
            detail = "{task.fields[detail]}"
            self._bar = Progress(*columns, detail, console=self._console, transient=True)
            self._bar.add_task(self._noun, total=self._total, detail="")
            self._bar.start()
        else:
            threading.Thread(target=self._report_progress, daemon=True).start()
        return self

    def __exit__(self, *_: type[BaseException] | BaseException | TracebackType | None) -> None:
        self._finished.set()
        if self._bar:
            self._bar.stop()

    def _report_progress(self) -> None:
        began = REAL_TIME.monotonic()
        while not self._finished.wait(QUIET_SECONDS):
            count = f"{self._done} of {self._total}" if self._total else self._done
            seconds = REAL_TIME.monotonic() - began
            detail = f": {self._detail}" if self._detail else f" in {seconds:.0f} s"
            print(f"{count} {self._noun}{detail}", file=sys.stderr)

    def begin(self, what: str) -> None:
        """Says what comes next. Once all is counted, the lines of progress stop."""
        self.print([what, ""], "dim")
        if self._done == self._total:
            self._finished.set()

    def advance(self) -> None:
        self._done += 1
        if self._bar:
            self._bar.advance(self._bar.task_ids[0])

    def reach(self, done: int, detail: str) -> None:
        self._done, self._detail = min(done, self._total or done), detail
        if self._bar:
            self._bar.update(self._bar.task_ids[0], completed=self._done, detail=detail)

    def print(self, lines: Iterable[str], headline_style: str = "") -> None:
        for line in map(inert, lines):
            if self._console:
                self._console.print(line, style=headline_style or None)
            else:
                print(line, flush=True)
            headline_style = ""
