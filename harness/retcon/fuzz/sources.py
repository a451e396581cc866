"""Where the fuzzer's histories come from: new ones, and ones grown from those that it has kept."""

import hashlib
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from random import Random
from typing import Protocol

from retcon.casefile import dump, load
from retcon.casefile.suite import SUFFIXES
from retcon.coverage.corpus import Corpus
from retcon.fuzz.judged import JudgedHistory
from retcon.results.out_folder import replace_file
from retcon_props.steps import Case
from retcon_props.strategies import Scope, random_history
from retcon_props.strategies.aimed import aimed_history, continued

Recipe = Callable[[Scope], Case]
"""Writes a history. It is small to send to the process that will play it."""

# The share of each kind among the histories. The rest are aimed ones that begin afresh.
RANDOM_SHARE = 0.25
GROWN_SHARE = 0.3
LARGE_SHARE = 0.01
SLOW_RANDOM_SHARE = 0.5
"""Aimed histories gain less on a log in real time, where no limit is met to the millisecond."""


class Source(Protocol):
    def take(self) -> Recipe | None:
        """None if there is no history to give until more have been noted, or none left."""

    def note(self, judged: JudgedHistory) -> None:
        """Called for each history, in the order in which they were taken."""


def given(case: Case) -> Recipe:
    return partial(_as_it_is, case)


def _as_it_is(case: Case, _: Scope) -> Case:
    return case


class Guided:
    """With a folder, each history that is kept is also saved there as a case."""

    def __init__(self, scope: Scope, seed: int, folder: Path | None = None) -> None:
        self._scope = scope
        self._rng = Random(seed)
        self._folder = folder
        self.corpus = Corpus()

    def take(self) -> Recipe:
        scope, seed, share = self._scope, self._rng.getrandbits(64), self._rng.random()
        # Aimed histories settle, and so cannot be compared with another log's step by step.
        if not scope.judgeable or share >= 1 - (SLOW_RANDOM_SHARE if scope.slow else RANDOM_SHARE):
            return partial(random_history, seed=seed)
        if share < GROWN_SHARE and (beginning := self.corpus.beginning(self._rng)):
            return partial(continued, seed=seed, beginning=beginning.case, sizes=beginning.sizes)
        is_large = not scope.slow and GROWN_SHARE <= share < GROWN_SHARE + LARGE_SHARE
        return partial(aimed_history, seed=seed, with_counts=is_large)

    def note(self, judged: JudgedHistory) -> None:
        case = judged.outcome.case
        # What grew from a failure would only fail again.
        is_kept = judged.measured and not judged.causes and self.corpus.add(case, judged.measured)
        if is_kept and self._folder and not case.path:
            text = dump(case)
            name = hashlib.sha256(text.encode()).hexdigest()[:16]
            replace_file(self._folder / f"{name}.yaml", text)


class Stored:
    """The cases that earlier runs saved, played again so that the guide learns what they cover."""

    def __init__(self, folder: Path, guide: Guided, seed: int) -> None:
        paths = sorted(filter(_is_case_file, folder.iterdir()))
        Random(seed).shuffle(paths)  # A run that has no time for them all takes others each time.
        self._cases: Iterable[Case] = map(load, paths)
        self.note = guide.note

    def take(self) -> Recipe | None:
        return next(map(given, self._cases), None)


def _is_case_file(path: Path) -> bool:
    return path.suffix.lower() in SUFFIXES and not path.name.startswith(".")
