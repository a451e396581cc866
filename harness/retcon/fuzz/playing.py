"""Plays a source's histories, on several logs at once, and gives their verdicts in order."""

import multiprocessing
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from multiprocessing.pool import ThreadPool

from retcon.fuzz.judged import JudgedHistory
from retcon.fuzz.sources import Recipe, Source
from retcon.runner import Runner, without_history
from retcon.workers import forked
from retcon_props.steps import Case
from retcon_props.strategies import Scope

AHEAD = 64
"""Each history is chosen when the one so many before it has been judged. So a seed gives the same
histories however many jobs play them, and however long each takes."""
MOST_IN_A_TASK = 8

Examine = Callable[..., JudgedHistory]
"""Given a case, and a runner for each log."""
Played = tuple[Case, JudgedHistory]
Start = Callable[[Sequence[Recipe]], Callable[[], list[Played]]]
"""Starts to play these, and gives a function that waits for the results."""


class Players:
    def __init__(
        self, examine: Examine, runners: Sequence[Runner], scope: Scope, jobs: int
    ) -> None:
        self._examine = examine
        self._runners = runners
        self.scope = scope
        self._jobs = jobs

    def examine(self, case: Case) -> JudgedHistory:
        return self._examine(case, *self._runners)

    def play(self, source: Source, wanted: Callable[[], float]) -> Generator[Played, None, None]:
        """Goes on while the source has histories, and more are `wanted` than have been started."""
        alone = self._jobs == 1 or self.scope.slow
        task_size = 1 if alone else max(1, min(MOST_IN_A_TASK, AHEAD // (4 * self._jobs)))
        waiting: list[Recipe] = []
        tasks: deque[Callable[[], list[Played]]] = deque()
        done: deque[Played] = deque()
        ahead = 0
        with self._started() as start:
            while True:
                while ahead < min(AHEAD, wanted()) and (recipe := source.take()):
                    ahead += 1
                    waiting.append(recipe)
                    if len(waiting) == task_size:
                        tasks.append(start(waiting))
                        waiting = []
                if not ahead:
                    return
                if not done:
                    if not tasks:
                        tasks.append(start(waiting))
                        waiting = []
                    done += tasks.popleft()()
                case, judged = done.popleft()
                ahead -= 1
                source.note(judged)
                yield case, judged

    @contextmanager
    def _started(self) -> Iterator[Start]:
        """A log in real time is mostly waited for, so threads do. Any other needs processes."""
        runners, jobs = self._runners, self._jobs
        if jobs == 1:
            yield lambda recipes: partial(self._play_task, lambda: False, recipes)
            return
        over = multiprocessing.get_context("fork").Event()
        if self.scope.slow:
            with ThreadPool(jobs) as pool:
                try:
                    task = partial(self._play_task, over.is_set)
                    yield lambda recipes: pool.apply_async(task, [recipes]).get
                finally:
                    over.set()
            return
        for runner in runners:  # A worker must not inherit the pipes to an adapter.
            runner.restart()

        def close() -> None:
            for runner in runners:
                runner.close()

        with forked(jobs, partial(self._play_task, over.is_set), close) as submit:
            try:
                yield lambda recipes: submit(recipes).result
            finally:
                over.set()

    def _play_task(self, is_over: Callable[[], bool], recipes: Sequence[Recipe]) -> list[Played]:
        played = []
        for recipe in recipes:
            if is_over():
                break
            case = recipe(self.scope)
            judged = self.examine(case)
            if not (judged.causes or judged.accepted):
                judged = judged._replace(outcome=without_history(judged.outcome, case))
            played.append((case, judged))
        return played
