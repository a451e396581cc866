"""Histories in which the log crashes, its disk fails, or it has two requests at once.

One is played again for each file call, so they are short, and have one such step.
"""

from retcon_props import steps as s
from retcon_props.strategies.author import Author
from retcon_props.strategies.moves import basic, removals

SHARE = 0.04
PAGE_SPANNING = 5000
"""A loss of power takes whole pages, so only a value this long can lose just a part."""


def is_possible(author: Author) -> bool:
    return author.can("folder") and author.scope.judgeable and not author.scope.slow


def disturbed_history(author: Author) -> None:
    draft = author.draft
    basic.fill_segment(author)
    for _ in range(author.pick((0, 1, 2, 3, 4))):
        author.pick(_BEFORE)(author)
    if draft.settings.deletes and author.chance(0.5):
        author.advance_past("retention.ms")
        if author.chance(0.6):
            basic.write(author)
    if author.can("overlap") and author.chance(0.25):
        _overlap(author)
    elif author.can("flush") and author.chance(0.2):
        draft.add(s.Recover(power=True))
    else:
        _interrupt(author)
    basic.write(author)
    _flush(author)
    draft.add(s.Recover(power=author.can("flush") and author.chance(0.5)))
    basic.end_txn(author)
    basic.settle(author)


def _flush(author: Author) -> None:
    if author.can("flush"):
        author.draft.add(s.Flush())


def _write_pages(author: Author) -> None:
    author.append([author.entry()._replace(value=b"." * PAGE_SPANNING)])


_BEFORE = (
    *3 * [basic.fill_segment],
    *(basic.write, basic.remove, basic.wait, removals.delete_key, _flush, _flush, _write_pages),
)


def _overlap(author: Author) -> None:
    held, *others = (_request(author, reads=True) for _ in range(author.pick((2, 3, 4))))
    author.draft.add(s.Overlap(held, tuple(others)))


def _interrupt(author: Author) -> None:
    draft = author.draft
    ways: list[s.Disturbance] = ["kill", "error", "full-disk"]
    if author.can("flush"):
        ways += ["power", "power"]
    by = author.pick(ways)
    step = _request(author, reads=by == "error")
    if draft.open_txns and author.chance(0.5):
        step = s.EndTxn(author.pick(draft.open_txns), author.chance(0.5))
    elif author.chance(0.25):
        rarer = (s.Recover(), s.Restart(), s.Flush(), *[s.Copy()] * draft.settings.tiered)
        step = author.pick([each for each in rarer if all(map(author.can, each.capabilities()))])
    again = not isinstance(step, s.Recover) and author.chance(0.15)
    draft.add(s.Interrupt(step, recovery="each" if again else None, by=by))


def _request(author: Author, reads: bool) -> s.Step:
    draft = author.draft
    offset = author.rng.randint(0, draft.end)
    if reads and author.chance(0.3):
        committed = bool(author.theme.transactions) and author.chance(0.6)
        return s.Fetch(author.pick((0, offset)), committed)
    entries = tuple(author.entry() for _ in range(author.pick((1, 1, 3))))
    requests: list[s.Step] = [s.Append(entries, one_batch=len(entries) > 1)] * 2 + [s.Roll()]
    if draft.settings.compacts:
        requests += [s.Clean(force=True)] * 3
    if draft.settings.deletes:
        requests += [s.Retain(), s.Retain(), s.DeleteRecords(offset)]
    return author.pick(requests)
