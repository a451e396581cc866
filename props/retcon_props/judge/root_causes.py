"""Files each violation under its own cause, or under that of one from which it follows."""

from collections.abc import Sequence

from retcon_props.causes import RULES, Cause, Violation

PRECEDENCE = {rule: place for place, rule in enumerate(RULES)}
TIMING = frozenset({"tombstone-removed-early", "active-compacted", "lag-ignored"})
"""Each is a reason of its own for compaction to wait, so none follows from another."""
UNDONE = frozenset({"trim-undone", "deleted-key-untrimmed"})
"""The second is far worse than the first, and so has a cause of its own."""
TOO_FEW = frozenset({"record-missing", "start-too-high"})
"""A record that is wrongly removed no longer shields those behind it from retention."""
LASTING = {
    "wrong-end": ("end-too-low", "end-moved-back", "offset-reused"),
    "record-missing": ("out-of-order",),
}
"""A guarantee tells once of a wrong end or of repeated offsets, which later checks meet too."""


def _may_follow(rule: str, root: str) -> bool:
    if root in UNDONE and rule in LASTING["wrong-end"]:  # An undone trim moves only the start.
        return False
    rules = {root, rule}
    return len(rules) > 1 and not (rules <= TIMING or rules <= UNDONE)


class RootCauses:
    def __init__(self) -> None:
        self._damaged: dict[int, Cause] = {}
        """The records with which all later trouble is a consequence."""
        self._blamed: dict[int, Cause] = {}
        self._filed_under: dict[str, Cause] = {}
        """The cause under which each rule's last violation went."""

    def file(self, violations: Sequence[Violation]) -> list[Violation]:
        """One snapshot's violations of the guarantees, each cause before its consequences."""
        filed = []
        roots: dict[int, Cause] = {}
        for violation in sorted(violations, key=lambda each: PRECEDENCE[each.cause.rule]):
            own, offsets = violation.cause, (*violation.offsets, *violation.related)
            earlier = (self._damaged.get(offset) or roots.get(offset) for offset in offsets)
            root = next(filter(None, earlier), own)
            if _may_follow(own.rule, root.rule):
                violation = violation._replace(cause=root, follows=True)
            for offset in offsets:
                roots.setdefault(offset, violation.cause)
                if RULES[own.rule].spreads:
                    self._damaged.setdefault(offset, violation.cause)
            self._filed_under[own.rule] = violation.cause
            filed.append(violation)
        self._blamed |= roots
        return filed

    def file_check(self, check: Violation, earlier: Sequence[Violation]) -> Violation:
        """A case's own `expect`, which often says again what a guarantee has said."""
        if check.restates:
            causes = [each.cause for each in earlier if each.guarantee == check.restates]
        elif check.cause.rule.startswith("step-"):
            causes = []
        elif self.explains(check.related):
            causes = [self._blamed[check.related[0]]]
        elif check.cause.rule in TOO_FEW and self.explains(check.offsets[:1]):
            causes = [self._blamed[check.offsets[0]]]
        elif not check.offsets:
            causes = [e.cause for e in earlier if e.step == check.step and e.guarantee != "expect"]
            lasting = map(self._filed_under.get, LASTING.get(check.cause.rule, ()))
            causes = causes or list(filter(None, lasting))
        else:
            causes = [self._blamed[check.offsets[0]]] if self.explains(check.offsets) else []
        return check._replace(cause=causes[-1], follows=True) if causes else check

    def explains(self, offsets: Sequence[int]) -> bool:
        """Whether a violation has been reported for each of these records."""
        return bool(offsets) and all(offset in self._blamed for offset in offsets)
