"""The cleaner's decisions in words. They come from the log's `inspect` reply.

Each function raises KeyError if the reply lacks a figure, or has a code, that it needs to know.
"""

from retcon.explain.inspection import Fate, Plan, Reply
from retcon_props.settings import INT64_MAX
from retcon_props.wording import show_duration

UNCLEANABLE = "an earlier pass failed, and nothing runs on this log until a restart"


def decision(reply: Reply, plan: Plan) -> str:
    """Why a pass runs, or does not."""
    match plan["decision"]:
        case "not-compacted":
            return "cleanup.policy lacks compact"
        case "uncleanable":
            return UNCLEANABLE
        case "nothing-dirty":
            return f"there is nothing new to clean before {_bound(reply, plan)}"
        case "dirty-ratio" if plan is reply.get("force"):
            return f"it was forced, over all before {_bound(reply, plan)}"
        case "dirty-ratio" | "ratio-too-low":
            dirty, total = plan["dirty_bytes"], plan["clean_bytes"] + plan["dirty_bytes"]
            return (
                f"{_ratio(reply, plan)} (min.cleanable.dirty.ratio); "
                f"{dirty:,} of {total:,} bytes are not yet cleaned"
            )
        case "max-lag":
            lag = show_duration(reply["settings"]["max.compaction.lag.ms"])
            return f"a dirty segment is older than max.compaction.lag.ms ({lag})"
        case unknown:
            raise KeyError(unknown)


def removal(reply: Reply, plan: Plan, fate: Fate) -> str:
    """The rule by which a pass removes a record."""
    if fate["is"] in ("tombstone", "marker"):
        return _deadline(reply, fate)
    return {
        "superseded": "a later record of its key takes its place",
        "aborted": "the cleaner drops what an aborted transaction wrote",
        "keyless": "a compacted log has no place for a record without a key",
    }[fate["is"]]


def hold(reply: Reply, plan: Plan, fate: Fate) -> str:
    """What keeps a record that compaction could remove."""
    who = "it" if fate.get("at") == fate["offset"] else "its successor"
    match fate["held"]:
        case "not-compacted" | "uncleanable":
            return decision(reply, plan)
        case "active-segment":
            return f"{who} is in the active segment, which is never cleaned; {_rolling(reply)}"
        case "open-transaction" | "min-lag" as bound:
            return f"{who} is in or after {_bound(reply, {'bound': bound})}"
        case "map-full":
            return f"the cleaner's map (retcon.dedupe.keys) fills before it reaches {who}"
        case "not-due":
            why = _ratio(reply, plan) if plan["decision"] == "ratio-too-low" else None
            idle = f"no pass is due: {why or decision(reply, plan)}"
            waits = fate["is"] in ("tombstone", "marker")
            return f"{_deadline(reply, fate)}; it takes a pass, and {idle}" if waits else idle
        case "horizon" | "no-horizon":
            return _deadline(reply, fate)
        case "transaction-data":
            return "a batch of its transaction is still in the log"
        case unknown:
            raise KeyError(unknown)


def _deadline(reply: Reply, fate: Fate) -> str:
    horizon = fate["horizon"]
    if horizon is None:
        limit = show_duration(reply["settings"]["delete.retention.ms"])
        return f"its delete.retention.ms ({limit}) has not begun, as it counts from the first pass"
    left = horizon - reply["now"]
    if left > 0:
        when = f"is {show_duration(left)} away"
    else:
        when = f"passed {show_duration(-left)} ago" if left else "has just come"
    return f"its deadline, delete.retention.ms after the first pass, {when}"


def _bound(reply: Reply, plan: Plan) -> str:
    if plan["bound"] == "min-lag":
        lag = show_duration(reply["settings"]["min.compaction.lag.ms"])
        return f"a segment younger than min.compaction.lag.ms ({lag})"
    if plan["bound"] == "open-transaction":
        return f"the segment of an open transaction (from offset {reply['last_stable']})"
    return {"active-segment": "the active segment"}[plan["bound"]]


def _ratio(reply: Reply, plan: Plan) -> str:
    ratio = plan["dirty_bytes"] / max(plan["clean_bytes"] + plan["dirty_bytes"], 1)
    least = reply["settings"]["min.cleanable.dirty.ratio"]
    digits = 2 if abs(ratio - least) > 0.01 else 6  # rounding must not reach the threshold
    relation = "above" if plan["decision"] == "dirty-ratio" else "not above"
    return f"dirty ratio {ratio:.{digits}g} is {relation} {least:g}"


def _rolling(reply: Reply) -> str:
    settings = reply["settings"]
    limits = [
        f"segment.bytes ({settings['segment.bytes']:,})",
        f"segment.ms ({show_duration(settings['segment.ms'])})",
    ]
    if (lag := settings["max.compaction.lag.ms"]) < INT64_MAX:
        limits.append(f"max.compaction.lag.ms ({show_duration(lag)})")
    return f"it closes only on an append past {' or '.join(limits)}"
