"""Which tier holds what, and why a segment was copied, dropped or kept."""

from collections.abc import Iterator, Sequence

from retcon.driver.outcome import Frame
from retcon.explain.inspection import Reply, TierFate
from retcon.explain.ranges import show_ranges
from retcon.explain.reasons import Call, Remark
from retcon_props.history import Snapshot
from retcon_props.wording import show_duration

NOT_COPIED = {
    "due": "it is due, and goes at the next copy",
    "active-segment": "it is the active segment",
    "open-transaction": "a transaction is open in it or before it",
    "lag": "neither remote.copy.lag.ms nor remote.copy.lag.bytes has passed",
    "disabled": "remote.log.copy.disable is set",
    "earlier-segment": "segments are copied in order, and an earlier one waits",
    "deleted": "it lies below the start offset",
}


def bounds(snapshot: Snapshot) -> tuple[int, int] | None:
    """The first local offset and the first that is not copied, if the log is tiered."""
    return snapshot.tiers.bounds(snapshot.shape.start) if snapshot.tiers else None


def tier_remarks(
    previous: Frame | None, frame: Frame, calls: Sequence[Call], latest: Reply, lists_kept: bool
) -> Iterator[Remark]:
    if (now := bounds(frame.snapshot)) is None:
        return
    yield from _grouped("copied", [each for call in calls for each in _copied(call)])
    yield from _grouped("dropped local", [each for call in calls for each in _dropped(call)])
    if lists_kept or previous is None or now != bounds(previous.snapshot):
        yield from _whereabouts(frame.snapshot, *now)
    if lists_kept:
        waiting = [
            (fate["base"], NOT_COPIED[fate["copy"]])
            for fate in _fates(latest)
            if fate.get("copy") in NOT_COPIED and fate["copy"] != "active-segment"
        ]
        yield from _grouped("not copied", waiting)
        yield from _grouped("kept local", list(_kept(latest)))


def _whereabouts(snapshot: Snapshot, local_start: int, copied_end: int) -> Iterator[Remark]:
    start, end, _ = snapshot.shape
    stretches = {
        "remote only": (start, local_start),
        "both tiers": (local_start, copied_end),
        "local only": (max(local_start, copied_end), end),
    }
    parts = [
        f"{where} {first}" + (f"-{stop - 1}" if stop - first > 1 else "")
        for where, (first, stop) in stretches.items()
        if first < stop
    ]
    if parts:
        yield Remark("tiers", "; ".join(parts))


def _fates(reply: Reply) -> list[TierFate]:
    return reply["tiers"].get("segments", []) if "tiers" in reply else []


def _copied(call: Call) -> Iterator[tuple[int, str]]:
    moment, reply = call
    for fate in _fates(reply) if moment == "copy" else ():
        if fate.get("copy") == "due":
            yield fate["base"], "it is closed, below the last stable offset and past any copy lag"


def _dropped(call: Call) -> Iterator[tuple[int, str]]:
    moment, reply = call
    for fate in _fates(reply) if moment == "retain" else ():
        if why := _why_dropped(reply).get(fate.get("local", "")):
            yield fate["base"], why


def _kept(reply: Reply) -> Iterator[tuple[int, str]]:
    """Only copied segments, since the others have to stay."""
    if not _fates(reply):
        return
    reasons = {name: f"goes at the next retain: {why}" for name, why in _why_dropped(reply).items()}
    reasons["within-limits"] = "it is within {} and {}".format(*_limits(reply))
    reasons["earlier-segment"] = "only a prefix goes, and an earlier one stays"
    for fate in _fates(reply):
        if "copy" not in fate and fate.get("local") in reasons:
            yield fate["base"], reasons[fate["local"]]


def _why_dropped(reply: Reply) -> dict[str, str]:
    ms, size = _limits(reply)
    return {
        "deleted": "it lies below the start offset",
        "over-size": f"the local tier still has {size} or more without it",
        "expired": f"its newest record is past {ms}",
    }


def _limits(reply: Reply) -> tuple[str, str]:
    ms, size = reply["tiers"]["local_ms"], reply["tiers"]["local_bytes"]
    return (
        f"local.retention.ms ({show_duration(ms) if ms >= 0 else 'unlimited'})",
        f"local.retention.bytes ({f'{size:,}' if size >= 0 else 'unlimited'})",
    )


def _grouped(verb: str, reasons: Sequence[tuple[int, str]]) -> Iterator[Remark]:
    groups: dict[str, set[int]] = {}
    for base, why in reasons:
        groups.setdefault(why, set()).add(base)
    for why, bases in groups.items():
        noun = "segments" if len(bases) > 1 else "segment"
        yield Remark(f"{verb} {noun} {show_ranges(sorted(bases))}", why)
