"""Between a case's offsets, which count its own records and markers from 0, and the log's."""

from bisect import bisect_left, insort
from math import ceil


class Numbering:
    def __init__(self, end: int) -> None:
        self.end = end
        """The log's end, as last seen."""
        # The log's offset of each of the case's. A marker that took no offset stands half way
        # between its neighbours.
        self._places: list[float] = []

    def __len__(self) -> int:
        return len(self._places)

    def add(self, offset: int) -> None:
        if offset >= self.end:
            self._places.append(offset)
            self.end = offset + 1
        else:  # A held append is answered after later ones.
            insort(self._places, offset)

    def add_unnumbered_marker(self) -> None:
        self._places.append(self.end - 0.5)

    def lose_from(self, end: int) -> None:
        """The log has lost these offsets and may use them again. The case does not."""
        self.end = min(self.end, end)
        self._places = [min(place, end - 0.5) for place in self._places]

    def is_unnumbered(self, offset: int) -> bool:
        return 0 <= offset < len(self._places) and self._places[offset] % 1 != 0

    def to_log(self, offset: int) -> int:
        if offset < 0:
            return offset
        if offset >= len(self._places):
            return self.end + offset - len(self._places)
        return ceil(self._places[offset])

    def to_case(self, offset: int) -> int:
        """The first of the case's offsets that is at or after this one of the log's."""
        return bisect_left(self._places, offset)

    def of_written(self, offset: int) -> int | None:
        """The case's offset for one of the log's, if the case wrote anything there."""
        place = self.to_case(offset)
        return place if self._places[place : place + 1] == [offset] else None

    def as_shown(self, offset: int) -> int:
        """How this log would show one of the case's offsets as a start, end or segment base."""
        in_range = 0 <= offset < len(self._places)
        return self.to_case(self.to_log(offset)) if in_range else offset
