"""Why cases were skipped, in words: one sentence for each thing that the log lacks."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from retcon.results.schema import Result
from retcon_props.wording import counted

NEEDS = {
    "folder": "a log that keeps its files in a given folder, to crash it (docs/crashes.md)",
    "replicas": "a cluster of several brokers (docs/clusters.md)",
    "clean": "a log that compacts only when it is told to (docs/targets.md)",
    "retain": "a log that applies retention only when it is told to (docs/targets.md)",
    "clock": "a log whose clock retcon can set (docs/targets.md)",
    "tiers": "tiered storage (docs/tiers.md)",
    "away": "a way to stop a broker, which --control gives (docs/clusters.md)",
    "overlap": "a log that serves two requests at once (docs/crashes.md)",
    "flush": "a call that syncs the log to disk, to cut its power (docs/crashes.md)",
    "restart": "a log that retcon can restart",
    "transactions": "transactions",
    "producers": "idempotent producers",
    "skip": "a call that uses up offsets without writing records",
    "recreate": "a log that can be deleted and created again",
    "lookup": "lookups of offsets by time",
    "delete-records": "DeleteRecords",
    "compression": "compressed batches",
    "max-timestamp": "batches whose header leaves the greatest timestamp unset",
    "timestamps": "a log that stores the producer's timestamps",
    "headers": "record headers",
    "configure": "settings that can change while the log is open",
    "unset": "settings that can be removed again",
    "roll": "a way to close the active segment",
}
"""What each capability is. A case that lacks several is counted under the first of them."""
_LACKING = re.compile(r"needs ([a-z-]+(?:, [a-z-]+)*)( \(.*\))?")


class Skipped(NamedTuple):
    capability: str
    """Empty where the log gave a reason of its own."""
    why: str
    cases: list[str]

    def __str__(self) -> str:
        were, they_need = ("was", "it needs") if len(self.cases) == 1 else ("were", "they need")
        why = f"{they_need} {self.why}" if self.capability else self.why
        return f"{counted(len(self.cases), 'case')} {were} skipped: {why.rstrip('.')}."


def skipped(results: Iterable[Result]) -> list[Skipped]:
    """The largest group comes first."""
    groups: dict[tuple[str, str], list[Result]] = {}
    for result in results:
        if result.verdict == "unsupported":
            capability = _first_lacking(result.reason)
            groups.setdefault((capability, "" if capability else result.reason), []).append(result)
    found = [
        Skipped(capability, _why(capability, same), [result.id for result in same])
        for (capability, _), same in groups.items()
    ]
    return sorted(found, key=lambda group: -len(group.cases))


def _first_lacking(reason: str) -> str:
    match = _LACKING.fullmatch(reason)
    lacking = match[1].split(", ") if match else []
    return next((name for name in NEEDS if name in lacking), "")


def _why(capability: str, results: list[Result]) -> str:
    """The shortest reason lacks the least, so its remark is the one about this capability."""
    reason = min((result.reason for result in results), key=len)
    match = _LACKING.fullmatch(reason)
    if not (capability and match):
        return reason or "the results give no reason"
    return f"{NEEDS[capability]}, but {match[2][2:-1]}" if match[2] else NEEDS[capability]
