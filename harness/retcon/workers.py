"""Forked processes that share out work which threads would not speed up."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing.util import Finalize
from typing import Any, TypeVar

Task = TypeVar("Task")
Done = TypeVar("Done")

_work: Callable[[Any], Any]
"""In a worker, what it does with each task."""


@contextmanager
def forked(
    count: int, work: Callable[[Task], Done], close: Callable[[], None] = lambda: None
) -> Iterator[Callable[[Task], Future[Done]]]:
    """Gives a function that hands a task to a worker. Each worker calls `close` as it ends.

    Only tasks and results are pickled. The workers inherit all else, as it is at the first task.
    """
    context = multiprocessing.get_context("fork")
    pool = ProcessPoolExecutor(count, context, _begin, (work, close))
    try:
        yield lambda task: pool.submit(_do, task)
    finally:
        pool.shutdown(cancel_futures=True)


def _begin(work: Callable[[Any], Any], close: Callable[[], None]) -> None:
    global _work
    _work = work
    for stop in (signal.SIGINT, signal.SIGHUP):  # The parent hears these too, and ends the pool.
        signal.signal(stop, lambda *_: None)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    Finalize(None, close, exitpriority=0)
    threading.Thread(target=_end_with_parent, args=(close,), daemon=True).start()


def _end_with_parent(close: Callable[[], None]) -> None:
    """A parent that is killed cannot end its workers."""
    if parent := multiprocessing.parent_process():
        parent.join()
        close()
        os._exit(1)


def _do(task: object) -> Any:
    return _work(task)
