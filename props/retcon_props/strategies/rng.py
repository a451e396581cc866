"""The random choices of one move."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Rng(Random):
    def chance(self, share: float) -> bool:
        return self.random() < share

    def pick(self, items: Sequence[T]) -> T:
        """This is `choice` at a third of the cost, with a bias too small to matter here."""
        return items[int(self.random() * len(items))]
