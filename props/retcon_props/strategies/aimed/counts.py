"""Moves that make more of something than a page, a table or a cache of a usual size holds.

Each is one step, so that the log is read once afterwards and not after every round.
"""

from collections.abc import Callable, Sequence

from retcon_props import steps as s
from retcon_props.strategies.aimed.author import Aimer
from retcon_props.strategies.aimed.writes import end_all

FEW, MANY, MOST = 40, 130, 1100
"""Past 16 and 32; past 64, 100 and 128; and past 256, 500, 1,000 and 1,024."""
_SECOND = s.Advance(1000)


def _entries(count: int, keys: int, value: bytes | None = b"V") -> tuple[s.Entry, ...]:
    return tuple(s.Entry(b"k%d" % (n % keys), value) for n in range(count))


def _one(number: int) -> tuple[s.Entry]:
    return (s.Entry(b"k%d" % number, b"V"),)


def _repeat(author: Aimer, times: int, steps: Callable[[int], Sequence[s.Step]]) -> None:
    author.draft.add(s.Repeat(tuple(step for number in range(times) for step in steps(number))))


def records(author: Aimer) -> None:
    """Keys that all stay, that mostly go, or that are each written twice or deleted."""
    count = author.pick((MANY, MANY, MOST))
    keys, one_batch = author.pick((count, count, 2)), author.chance(0.5)
    author.draft.add(s.Append(_entries(count, keys), one_batch))
    if keys == count and author.chance(0.6):
        author.draft.add(s.Append(_entries(count, keys, author.pick((b"W", None))), one_batch))


def timestamps(author: Aimer) -> None:
    _repeat(author, MANY, lambda n: (s.Append(_one(n)), _SECOND))


def segments(author: Aimer) -> None:
    keys = author.pick((MANY, MANY, 3))
    times = author.pick((FEW, MANY))
    _repeat(author, times, lambda n: (s.Append(_one(n % keys)), s.Roll(), _SECOND))


def aborted_records(author: Aimer) -> None:
    end_all(author)
    count, txn = author.pick((MANY, MOST)), author.new_txn()
    step = s.Append(_entries(count, 2), author.chance(0.5), txn)
    author.draft.add(s.Append(_one(0)), step, s.EndTxn(txn, commit=False), s.Append(_one(2)))


def aborts(author: Aimer) -> None:
    def one(number: int) -> Sequence[s.Step]:
        return s.Append(_one(0), txn=f"a{number}"), s.EndTxn(f"a{number}", commit=False)

    author.draft.add(s.Append(_one(0)))
    _repeat(author, author.pick((FEW, MANY)), one)


def open_transactions(author: Aimer) -> None:
    _repeat(author, FEW, lambda n: (s.Append(_one(n), txn=f"o{n}"),))


def producers(author: Aimer) -> None:
    _repeat(author, author.pick((FEW, MANY)), lambda n: (s.Append(_one(n), producer=f"p{n}"),))


def restarts(author: Aimer) -> None:
    crash = author.chance(0.5)
    _repeat(author, 5, lambda n: (s.Append(_one(n % 3)), s.Restart(crash)))


def passes(author: Aimer) -> None:
    """The last five are judged one by one, since a later pass could hide what one did."""
    force = author.chance(0.5)
    if author.chance(0.4):
        _repeat(author, 70, lambda _: (s.Append(_one(0) * 2), s.Roll(), s.Clean(force)))
    for number in range(5):
        entries = (*_one(0), *_one(0), *_one(number + 1))
        author.draft.add(s.Append(entries), s.Roll(), s.Clean(force))


def any_count(author: Aimer) -> None:
    moves = [records, records, records, timestamps]
    moves += [segments, segments] * author.can("roll")
    moves += [passes] * (author.can("roll") and author.draft.settings.compacts)
    moves += [restarts] * author.can("restart")
    moves += [aborted_records, aborts, open_transactions] * author.can("transactions")
    moves += [producers] * author.can("producers")
    author.pick(moves)(author)
