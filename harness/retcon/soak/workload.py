"""The records that writers send. All partitions of all topics share one set of keys."""

from collections.abc import Iterator
from random import Random

from retcon_props.history import Record
from retcon_props.sizes import random_padded

HOT = [key.encode() for key in "abcdef"]
WARM = [b"warm-%d" % n for n in range(40)]
ODD = [b"", b"\0", b"\xff\xfe", *(letter.encode() for letter in "ghijklmnopqrstuvwxyz")]
COLD = [*ODD, *(b"cold-%d" % n for n in range(140))]
"""Written so seldom that old segments keep some records, whose loss then shows."""
LONG = [b"long-" * 16 + b"%d" % n for n in range(4)]
_POOLS, _SHARES = (HOT, WARM, COLD, LONG), (45, 35, 17, 3)
MAX_BATCH = 7
READABLE_BYTES = 100
RECORDS_PER_SEGMENT = 300
"""Where segments are large, values are padded so that it takes no more to fill one."""


class Workload:
    """No two values are alike, so that a batch with an unknown outcome can be found by them."""

    def __init__(
        self, rng: Random, serials: Iterator[int], segment_bytes: int, headers: bool
    ) -> None:
        self.rng = rng
        self._serials = serials
        self._value_bytes = segment_bytes // RECORDS_PER_SEGMENT
        self._headers = headers

    def record(self, key: bytes | None, now: int) -> Record:
        serial = next(self._serials)
        value = b"v%d" % serial
        if self._value_bytes > READABLE_BYTES:
            value = random_padded(value + b" ", self._value_bytes)
        headers = (("serial", b"%d" % serial),) if self._headers and serial % 5 == 0 else ()
        return Record(key, value, now, headers)

    def batch(self, now: int, deletes: bool) -> list[Record]:
        """With `deletes`, some batches have a tombstone or an empty value, which are not unique."""
        rng = self.rng
        pools = rng.choices(_POOLS, _SHARES, k=rng.randint(1, MAX_BATCH))
        records = [self.record(rng.choice(pool), now) for pool in pools]
        if deletes and rng.random() < 0.4:
            place = rng.randrange(len(records))
            records[place] = records[place]._replace(value=rng.choice((None, None, None, b"")))
        return records
