"""Shrinks a failing history, until each of its steps, records and settings is needed.

Hypothesis's own shrinker can only take whole moves out, and takes no time limit. Each try here
is one play on a log that may be slow, so the boldest edits come first.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from msgspec import structs

from retcon_props import steps as s
from retcon_props.clients import Clients
from retcon_props.placement import Placement
from retcon_props.strategies.draft import is_valid, mended
from retcon_props.strategies.edits import EDITS
from retcon_props.strategies.scope import Scope


def shrink(
    case: s.Case,
    scope: Scope | None,
    fails: Callable[[s.Case], bool],
    may_go_on: Callable[[], bool],
    look_ahead: Callable[[Iterable[s.Case]], None] = lambda _: None,
) -> s.Case:
    """The simplest case found that still fails, and stays within the scope if there is one.

    `look_ahead` is shown the cases that will be tried next unless one fails, so that a slow log
    can play several at once.
    """
    tried = {hash(repr(case))}

    def candidates(first_kind: int, first_place: int) -> Iterator[tuple[int, int, s.Case]]:
        """Every edit once, beginning at the one after the last that worked."""
        for turn in range(len(EDITS) + 1):
            kind = (first_kind + turn) % len(EDITS)
            for place, edited in enumerate(EDITS[kind](case)):
                if (turn or place >= first_place) and is_valid(edited.config):
                    candidate = mended(edited, scope) if scope else _sensible(edited)
                    if candidate.steps and hash(repr(candidate)) not in tried:
                        yield kind, place, candidate

    waiting = candidates(0, 0)
    while may_go_on() and (found := next(waiting, None)):
        kind, place, candidate = found
        look_ahead(each for *_, each in candidates(kind, place))
        tried.add(hash(repr(candidate)))
        if fails(candidate):
            case = candidate
            waiting = candidates(kind, place)  # The same place now holds the next edit.
    return case


def _sensible(case: s.Case) -> s.Case:
    """The case without the steps that an edit has left senseless, such as a lone `commit`."""
    clients, placement, end = Clients(), Placement(), 0

    def kept(step: s.Step) -> Iterator[s.Step]:
        nonlocal end
        if inner := step.inner():
            left = tuple(each for one in inner for each in kept(one))
            if isinstance(step, s.Repeat) and left:
                yield s.Repeat(left)
            elif len(left) == len(inner):
                yield step
            else:
                yield from (each for each in left if not isinstance(each, s.Fetch))
            return
        unopened = isinstance(step, s.EndTxn) and step.txn not in clients.open_txns
        if unopened or clients.objection(step) or placement.objection(step):
            return
        clients.follow(step)
        placement.follow(step)
        if isinstance(step, s.DeleteRecords) and step.before > end and not step.error:
            step = structs.replace(step, before=end)
        end += len(getattr(step, "entries", ())) + isinstance(step, s.EndTxn | s.Fence)
        end += step.count if isinstance(step, s.Skip) else 0
        yield step

    return replace(case, steps=tuple(each for step in case.steps for each in kept(step)))
