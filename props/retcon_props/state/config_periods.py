"""The settings over time. A period is a stretch of time under one set of them."""

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass
from operator import attrgetter

from retcon_props.settings import Settings


@dataclass(slots=True)
class ConfigPeriod:
    settings: Settings
    until: int


class ConfigPeriods(list[ConfigPeriod]):
    """It tells a setting's extremes since any period without going through them all each time."""

    def __init__(self) -> None:
        super().__init__()
        self._minima: dict[tuple[str, int], _TailMinima] = {}

    def least(self, setting: str, since: int = 0) -> int:
        """`setting` names a field of Settings."""
        return self._extreme(setting, since, 1)

    def least_protection(self, since: int) -> tuple[int, int]:
        """The least min.compaction.lag.ms and the least delete.retention.ms."""
        if since == len(self) - 1:
            settings = self[since].settings
            return settings.min_lag_ms, settings.delete_retention_ms
        return self.least("min_lag_ms", since), self.least("delete_retention_ms", since)

    def greatest(self, setting: str, since: int = 0) -> int:
        return self._extreme(setting, since, -1)

    def _extreme(self, setting: str, since: int, sign: int) -> int:
        value: Callable[[ConfigPeriod], int] = _VALUES[setting]
        if since == len(self) - 1:
            return value(self[since])
        minima = self._minima.setdefault((setting, sign), _TailMinima())
        for period in self[minima.count :]:
            minima.add(sign * value(period))
        return sign * minima.since(since)


_VALUES = {name: attrgetter(f"settings.{name}") for name in Settings.__annotations__}


class _TailMinima:
    """Only a value that is below all later ones can be the least of a tail."""

    def __init__(self) -> None:
        self.count = 0
        self._places: list[int] = []
        self._values: list[int] = []

    def add(self, value: int) -> None:
        kept = bisect_left(self._values, value)
        self._places[kept:], self._values[kept:] = [self.count], [value]
        self.count += 1

    def since(self, place: int) -> int:
        return self._values[bisect_left(self._places, place)]
