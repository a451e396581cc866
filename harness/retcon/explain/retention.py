"""Retention's decisions in words. They come from the log's `inspect` reply.

Each function raises KeyError if the reply lacks a figure, or has a code, that it needs to know.
"""

from bisect import bisect_left

from retcon.explain.compaction import UNCLEANABLE
from retcon.explain.inspection import Fate, Plan, Reply, Segment
from retcon_props.wording import show_duration

OTHER_UNITS = {"seconds": 1e-3, "microseconds": 1e3, "nanoseconds": 1e6}


def decision(reply: Reply, plan: Plan) -> str:
    """Why retention stops where it does."""
    if plan["decision"] != "delete":
        reasons = {"not-deleting": "cleanup.policy lacks delete", "uncleanable": UNCLEANABLE}
        return reasons[plan["decision"]]
    if not plan["bytes"]:
        return "the log is empty"
    if reply["segments"] and plan["first_kept"] != reply["segments"][0]["base"]:
        return "only segments without records went"
    if "tiers" in reply and any(
        "copy" in s for s in reply["tiers"]["segments"] if s["base"] == plan["first_kept"]
    ):
        return "the oldest segment has not been copied, and a tiered log removes no other kind"
    ms, size = reply["settings"]["retention.ms"], reply["settings"]["retention.bytes"]
    limits = []
    if ms >= 0:
        age = _age(reply, plan["first_kept"])
        limits.append(f"the oldest segment's {age}, {_within(reply)}")
    if size >= 0:
        limits.append(
            f"the log has {plan['bytes']:,} bytes, and would have less than "
            f"retention.bytes ({size:,}) without its oldest segment"
        )
    return "; ".join(limits) or "retention.ms and retention.bytes are both unlimited"


def removal(reply: Reply, plan: Plan, fate: Fate) -> str:
    """The rule by which retention removes a record."""
    match fate["is"]:
        case "deleted":
            return f"its whole segment is below the start offset ({reply['start']})"
        case "over-size":
            size = reply["settings"]["retention.bytes"]
            rule = f"the log still has retention.bytes ({size:,}) or more without its segment"
        case "expired":
            limit = show_duration(reply["settings"]["retention.ms"])
            age = _age(reply, fate["segment"])
            rule = f"its segment's {age}, past retention.ms ({limit})"
        case unknown:
            raise KeyError(unknown)
    if reply.get("clean", {}).get("decision", "not-compacted") != "not-compacted":
        rule += "; under compact,delete that takes even a key's latest value"
    if fate["segment"] == _last_base(reply):
        rule += "; the active segment is rolled and goes too"
    return rule


def hold(reply: Reply, plan: Plan, fate: Fate) -> str:
    """What keeps a record that is expired, or below the start offset."""
    match fate["held"]:
        case "not-deleting" | "uncleanable":
            return decision(reply, plan)
        case "shared-segment":
            active = fate["segment"] == _last_base(reply)
            why = "is the active one" if active else f"also holds offsets from {reply['start']} on"
            return f"no read returns it, but it stays on disk as its segment {why}"
        case "not-copied":
            return "a tiered log removes a segment only once it has been copied"
        case "newer-record":
            age = _age(reply, fate["segment"])
            return (
                f"a segment goes whole, and the segment's {age}, "
                f"{_within(reply)}{_countdown(reply, fate['segment'])}"
            )
        case "earlier-segment":
            first = plan["first_kept"]
            return (
                f"only a prefix goes, and segment {first} before it stays: its {_age(reply, first)}"
            )
        case unknown:
            raise KeyError(unknown)


def _within(reply: Reply) -> str:
    return f"not past retention.ms ({show_duration(reply['settings']['retention.ms'])})"


def _countdown(reply: Reply, base: int) -> str:
    age = reply["now"] - _segment(reply, base)["largest_timestamp"]
    left = reply["settings"]["retention.ms"] - age
    return f" for another {show_duration(left)}" if age >= 0 and left > 0 else ""


def _age(reply: Reply, base: int) -> str:
    segment = _segment(reply, base)
    now, stamp = reply["now"], segment["largest_timestamp"]
    what = (
        "newest record"
        if segment.get("timestamped", True)
        else "last change (for want of a timestamp)"
    )
    age = (
        f"{what} is {show_duration(abs(now - stamp))} {'old' if stamp <= now else 'in the future'}"
    )
    for unit, per_ms in OTHER_UNITS.items():
        if 0.5 * now * per_ms < stamp < 2 * now * per_ms:
            return f"{age} (its timestamp, {stamp}, looks like {unit}, not milliseconds)"
    return age


def _segment(reply: Reply, base: int) -> Segment:
    segments = reply["segments"]
    at = bisect_left(segments, base, key=lambda segment: segment["base"])
    if at == len(segments) or segments[at]["base"] != base:
        raise KeyError(base)
    return segments[at]


def _last_base(reply: Reply) -> int | None:
    return reply["segments"][-1]["base"] if reply["segments"] else None
