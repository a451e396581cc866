"""Histories on a log with a remote tier, which may have been compacted before it got one."""

from retcon_props import steps as s
from retcon_props.settings import TIERING, Config
from retcon_props.strategies.author import NEAR, Author
from retcon_props.strategies.draft import Draft, is_valid
from retcon_props.strategies.moves import basic, removals
from retcon_props.strategies.scope import HOUR, POLICY

ONE_IN = 8
_SPANS = (0, 1, 1000, 1500, 60_000, HOUR)
_SIZES = (0, 1, 69, 70, 71, 140, 141, 210, 350, 700)
_LIMITS = {
    "retention.ms": (-1, -1, *_SPANS),
    "retention.bytes": (-1, *_SIZES),
    "local.retention.ms": (-2, -1, *_SPANS),
    "local.retention.bytes": (-2, -1, 0, 1, *_SIZES),
    "remote.copy.lag.ms": (-1, *_SPANS),
    "remote.copy.lag.bytes": (-1, 0, 70, 140),
}
_REAL_TIME_LIMITS = {
    "retention.ms": (-1, HOUR),
    "local.retention.ms": (HOUR,),
    "local.retention.bytes": (0, 0, 140),
}
_TIME_LIMITS = ("local.retention.ms", "retention.ms", "remote.copy.lag.ms")
_OFF = {TIERING: "false", "remote.log.delete.on.disable": "true"}
_COPYING_DISABLED = {
    "remote.log.copy.disable": "true",
    "local.retention.ms": "-2",
    "local.retention.bytes": "-2",
}


def is_possible(author: Author) -> bool:
    menu = author.scope.menu
    retains = (
        "delete" in menu.get(POLICY, ()) and {"retention.ms", "retention.bytes"} <= menu.keys()
    )
    return author.can("tiers") and author.can("roll") and retains


def tiered_history(author: Author) -> None:
    config = {
        name: value
        for name, value in author.theme.config.items()
        if name != POLICY and not name.startswith("retention.")
    }
    may_be_empty = "" in author.scope.menu[POLICY]
    tiering = {TIERING: "true", POLICY: "" if may_be_empty and author.chance(0.1) else "delete"}
    moves = [basic.write, basic.fill_segment, basic.fill_segment, basic.end_txn, basic.retain]
    moves += [_copy, _offload, _offload, _cross_limit, _look_up]
    moves += [basic.restart] * author.chance(0.4)
    trims = author.chance(0.4) and author.can("delete-records")
    moves += [removals.delete_records, removals.delete_records, _trim_all] * trims

    if author.can("configure") and author.chance(0.2):
        author.draft = Draft(author.scope, config | {POLICY: "compact"})
        for _ in range(author.pick((1, 2, 3))):
            basic.fill_segment(author)
        basic.settle(author)
        author.draft.add(s.Configure(_with_limits(author, tiering, 4)))
    else:
        author.draft = Draft(author.scope, _with_limits(author, config | tiering, 4))

    basic.fill_segment(author)
    for _ in range(author.theme.length + 2):
        author.pick(moves)(author)
        if author.chance(0.1):
            _change_limit(author)
    _end(author)


def _with_limits(author: Author, config: Config, most: int) -> Config:
    """Only where anything goes is a limit now and then one that Kafka refuses."""
    limits = _REAL_TIME_LIMITS if author.scope.real_time else _LIMITS
    for name in author.rng.sample(list(limits), min(most, len(limits))):
        wider = {**config, name: str(author.pick(limits[name]))}
        if is_valid(wider if TIERING in wider else {**author.draft.config, **wider}) or (
            TIERING not in wider and author.chance(0.3)
        ):
            config = wider
    return config


def _change_limit(author: Author) -> None:
    if changes := _with_limits(author, {}, author.pick((1, 1, 2))):
        author.draft.add(s.Configure(changes))


def _copy(author: Author) -> None:
    author.draft.add(s.Copy())


def _offload(author: Author) -> None:
    author.draft.add(*((s.Settle(),) if author.scope.slow else (s.Copy(), s.Retain())))


def _trim_all(author: Author) -> None:
    author.draft.add(s.DeleteRecords(-1), s.Retain())


def _look_up(author: Author) -> None:
    if author.can("lookup"):
        author.draft.add(s.Lookup())


def _cross_limit(author: Author) -> None:
    author.advance_to(author.pick_limit(_TIME_LIMITS), author.pick(NEAR))
    _offload(author)


def _end(author: Author) -> None:
    for _ in range(author.pick((0, 3))):
        basic.end_txn(author)
    author.draft.add(*((s.Settle(),) if author.scope.judgeable else (s.Copy(), s.Retain())))
    if author.chance(0.3):
        _turn_off(author)


def _turn_off(author: Author) -> None:
    """Turn off copying alone, or the whole remote tier."""
    disables = author.chance(0.6)
    author.draft.add(s.Configure(_COPYING_DISABLED if disables else _OFF))
    basic.fill_segment(author)
    basic.write(author)
    if disables:
        author.draft.add(s.Configure({"retention.bytes": str(author.pick(_SIZES))}))
    _cross_limit(author)
