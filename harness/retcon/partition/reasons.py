"""The survey in words: what runs next, what holds data back, and what holds one record."""

from collections import Counter
from typing import cast

from retcon.explain import compaction, retention
from retcon.explain.inspection import Fate, Reply
from retcon.partition.account import Hold, Outlook
from retcon.partition.survey import Fates, Place, Segment, Survey, Task, Total
from retcon.partition.words import roughly, show_size
from retcon_props.wording import counted, show_duration

TASKS: tuple[Task, Task] = ("clean", "retain")
FUTURE = "future-timestamp"
PASSED_OVER = "passed-over"
_NO_CLEANER = "the broker has no cleaner (log.cleaner.enable=false), so nothing runs on this log"
_NOT_THE_POLICY = ("not-compacted", "not-deleting")
_TITLES = {
    "active-segment": "the active segment",
    "ratio-too-low": "the dirty ratio",
    "nothing-dirty": "nothing new to clean",
    "min-lag": "min.compaction.lag.ms",
    "open-transaction": "an open transaction",
    "map-full": "the cleaner's full map",
    "horizon": "delete.retention.ms",
    "no-horizon": "delete.retention.ms",
    "uncleanable": "a cleaner that does not run",
    "shared-segment": "the segment of the start offset",
    "newer-record": "newer records in their segment",
    "earlier-segment": "an earlier segment",
    PASSED_OVER: "the cleaner's checkpoint",
    FUTURE: "a record stamped in the future",
}
_NOUNS = {"tombstone": "tombstone", "keyless": "keyless record", "over-size": "record"}
_LATEST = {
    "live": "it is its key's latest value",
    "keyless": "it has no key",
    "tombstones": "it is its key's latest record",
}


class Reasons:
    def __init__(self, survey: Survey, has_cleaner: bool) -> None:
        self._survey = survey
        self._reply = cast(Reply, survey)
        self._has_cleaner = has_cleaner

    def next_check(self) -> Outlook:
        plan, due = self._survey["retain"], self._due("retain")
        gone = [each for each in self._survey["segments"] if each["base"] < plan["first_kept"]]
        records = sum(t["records"] for t in due if t["retain"]["offset"] >= self._survey["start"])
        if not gone:
            text = f"removes nothing: {retention.decision(self._reply, plan)}"
            return Outlook(plan["decision"], 0, self._true(text))
        size = show_size(sum(segment["bytes"] for segment in gone))
        text = f"removes {counted(len(gone), 'segment')} ({size})"
        firsts: dict[str, Fate] = {}
        for fate in sorted((total["retain"] for total in due), key=lambda fate: fate["offset"]):
            firsts.setdefault(fate["is"], fate)
        for fate in firsts.values():
            text += f". From offset {fate['offset']}: {self._reason('retain', fate)}"
        return Outlook(plan["decision"], records, text)

    def next_look(self) -> Outlook:
        plan, due = self._survey["clean"], self._due("clean")
        why = self._true(compaction.decision(self._reply, plan))
        if not plan["runs"]:
            return Outlook(plan["decision"], 0, f"does not run: {why}")
        records, size = (sum(t["records"] for t in due), sum(t["bytes"] for t in due))
        what = f"{_kinds(due, 'clean')} (about {show_size(size)})" if records else "no record"
        text = f"runs up to offset {plan['first_uncleanable']}: {why}. It removes {what}"
        return Outlook(plan["decision"], records, text)

    def holds(self) -> list[Hold]:
        """The largest first. A record that both hold counts for both."""
        groups: dict[tuple[Task, str], list[Total]] = {}
        for total in self._survey["totals"]:
            if _is_held(total):
                for task, fate in _fates(total).items():
                    groups.setdefault((task, self._cause(fate)), []).append(total)
        found = [self._hold(task, cause, totals) for (task, cause), totals in groups.items()]
        return sorted(found, key=lambda hold: -hold.bytes)

    def held_bytes(self) -> int:
        return sum(total["bytes"] for total in self._survey["totals"] if _is_held(total))

    def of_record(self, place: Place) -> str:
        fates = _fates(place)
        if due := [(task, fate) for task, fate in fates.items() if "held" not in fate]:
            return f"nothing holds it: {self._reason(*due[0])}"
        reasons = [self._reason(task, fate) for task, fate in fates.items()]
        compacts = self._survey["clean"]["decision"] != "not-compacted"
        if "clean" not in fates and place["offset"] >= self._survey["start"]:
            latest = _LATEST.get(place["kind"], "") + ", which compaction keeps"
            reasons.insert(0, latest if compacts else "cleanup.policy lacks compact")
        if "retain" not in fates:
            limit = self._survey["settings"]["retention.ms"]
            if self._survey["retain"]["decision"] == "not-deleting":
                reasons.append("cleanup.policy lacks delete")
            elif limit < 0:
                reasons.append("retention.ms is unlimited")
            else:
                reasons.append(f"it is not older than retention.ms ({show_duration(limit)})")
        if place["open"]:
            reasons.append("its transaction is still open")
        return "; ".join(reasons)

    def _due(self, task: Task) -> list[Total]:
        return [t for t in self._survey["totals"] if task in t and "held" not in t[task]]

    def _cause(self, fate: Fate) -> str:
        held = fate["held"] or ""
        if _is_passed_over(fate):
            return PASSED_OVER
        if (blocker := self._blocker(fate)) and blocker["future"]:
            return FUTURE
        if held == "newer-record" and fate["segment"] == self._survey["segments"][-1]["base"]:
            return "active-segment"
        if held == "not-due":
            return self._survey["clean"]["decision"]
        return "horizon" if held == "no-horizon" else held

    def _blocker(self, fate: Fate) -> Segment | None:
        """The segment whose age holds the record, if one does."""
        if fate["held"] in ("newer-record", "earlier-segment"):
            base = self._survey["retain"]["first_kept"]
        elif fate["held"] == "min-lag":
            base = self._survey["clean"]["first_uncleanable"]
        else:
            return None
        return next((each for each in self._survey["segments"] if each["base"] == base), None)

    def _hold(self, task: Task, cause: str, totals: list[Total]) -> Hold:
        fate = max(totals, key=lambda total: total["bytes"])[task]
        text = f"{_kinds(totals, task)}, such as offset {fate['offset']}: "
        text += self._reason(task, fate)
        records, size = sum(t["records"] for t in totals), sum(t["bytes"] for t in totals)
        return Hold(cause, _TITLES.get(cause, cause), records, size, text)

    def _reason(self, task: Task, fate: Fate) -> str:
        if _is_passed_over(fate):
            return "the cleaner's checkpoint is past its successor, so no pass looks at that again"
        rules = compaction if task == "clean" else retention
        say = rules.hold if "held" in fate else rules.removal
        text = self._true(say(self._reply, self._survey[task], fate))
        if "held" in fate and (blocker := self._blocker(fate)) and blocker["future"]:
            ahead = roughly(blocker["largest_timestamp"] - self._survey["now"])
            text += f". Offset {blocker['newest']} is stamped {ahead} ahead"
            if blocker["future"] > 1:
                text += f", and {blocker['future'] - 1:,} more of its segment are in the future"
        return text

    def _true(self, text: str) -> str:
        """The reference stands in for a missing cleaner with one that has given up."""
        return text if self._has_cleaner else text.replace(compaction.UNCLEANABLE, _NO_CLEANER)


def _fates(fates: Fates) -> dict[Task, Fate]:
    """Only from those of the two that the policy has at work."""
    return {
        task: fates[task]
        for task in TASKS
        if task in fates and fates[task].get("held") not in _NOT_THE_POLICY
    }


def _is_passed_over(fate: Fate) -> bool:
    """The reference gives this code to whatever a pass covers and still keeps."""
    return fate.get("held") == "no-horizon" and fate["is"] not in ("tombstone", "marker")


def _is_held(total: Total) -> bool:
    fates = _fates(total).values()
    return bool(total["records"] and fates) and all("held" in fate for fate in fates)


def _kinds(totals: list[Total], task: Task) -> str:
    counts: Counter[str] = Counter()
    for total in totals:
        counts[total[task]["is"]] += total["records"]
    return ", ".join(
        counted(count, _NOUNS.get(kind, f"{kind} record"))
        for kind, count in counts.most_common()
        if count
    )
