"""What a run amounts to: how much ran, what was not tried, and whether it is green."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Literal

from retcon.results.causes import group, stale_entries
from retcon.results.schema import JUDGED, Cause, Result, Run, Selection, Standing
from retcon_props.promises import PROMISES
from retcon_props.steps import GENERATED
from retcon_props.wording import counted

STATUSES = (
    *("fail", "error", "inconclusive", "stale", "known"),
    *("waived", "differs", "pass", "unsupported"),
)
"""A case's verdict in the light of the baseline, the most pressing first."""
FIRST_SUITE = 376
"""A file that records no selection is measured against the suite of the first release."""

Colour = Literal["green", "amber", "red", "grey"]


def is_bad(verdict: str, strict: bool) -> bool:
    return verdict in ("fail", "inconclusive", "error") or (strict and verdict == "differs")


def fails_run(result: Result, strict: bool) -> bool:
    return bool(result.stale) or (is_bad(result.verdict, strict) and not result.waiver)


def status(result: Result, strict: bool) -> str:
    """One of STATUSES: `known` is a bug that the baseline lists, and `waived` a design choice."""
    if result.stale and (result.waiver or not is_bad(result.verdict, strict)):
        return "stale"
    if result.waiver:
        return "known" if result.known_bug else "waived"
    return result.verdict


def standing(results: Sequence[Result], guarantee: str, not_offered: Collection[str]) -> Standing:
    """A known bug leaves a guarantee `broken`. Only design choices make it `waived`."""
    if guarantee in not_offered:
        return "waived"
    violations = [v for r in results for v in r.violations if v.guarantee == guarantee]
    if violations:
        return "broken" if any(v.known_bug or not v.waiver for v in violations) else "waived"
    if any(guarantee in r.exercised for r in results if r.is_evidence):
        return "kept"
    filed = {r.verdict for r in results if guarantee in r.guarantees}
    return "unsupported" if filed == {"unsupported"} else "untested"


@dataclass(frozen=True)
class Assessment:
    colour: Colour
    """Red for any bug, known or not; else grey for too little; else amber for any waiver."""
    failed: bool
    """Something is wrong that the baseline does not accept."""
    causes: list[Cause]
    stale_causes: list[str]
    standings: dict[str, Standing]
    statuses: dict[str, int]
    """How many cases have each status."""
    judged: int
    total: int
    """The cases brought to a verdict, and those of a whole run."""
    tested: int
    """How many guarantees were put to the test."""
    extent: str
    """How much ran, such as `335 of 376 cases judged, 17 of 17 guarantees tested`."""
    not_tried: list[str]
    """Phrases such as `41 cases unsupported`."""
    too_little: str
    """Why the run cannot be green even if nothing is wrong, or nothing if it can."""

    def below(self, min_cases: int | None, min_guarantees: int | None) -> list[str]:
        """How the run falls short of a floor that its user demands."""
        return [
            f"only {count} {what}, and {flag} demands {floor}"
            for count, what, flag, floor in (
                (self.judged, "of the cases were judged", "--min-cases", min_cases),
                (self.tested, "of the guarantees were tested", "--min-guarantees", min_guarantees),
            )
            if floor and count < floor
        ]


def assess(run: Run) -> Assessment:
    """For shards, pass one `Run` with all their results."""
    results = run.results
    asked = run.selection or Selection(len(results), 0, max(0, FIRST_SUITE - len(results)))
    left_out = 0 if run.fuzz or run.soak else asked.left_out
    total = max(asked.cases, len(results)) + left_out
    verdicts = Counter[str](result.verdict for result in results)
    judged = sum(verdicts[verdict] for verdict in JUDGED)
    # Most generated cases need a log that works when told, so they do not decide what is green.
    generated = Counter(r.verdict in JUDGED for r in results if r.id.startswith(GENERATED))
    standings = {name: standing(results, name, run.not_offered) for name in PROMISES}
    untested = [
        name
        for name, word in standings.items()
        if word in ("untested", "unsupported") or name in run.not_offered
    ]
    tested = len(PROMISES) - len(untested)
    unplayed = total - left_out - len(results)
    missing = {
        "not selected": left_out,
        "left to other shards" if run.shard and run.complete else "not played": unplayed,
        "unsupported": verdicts["unsupported"],
        "abandoned": verdicts["error"] + verdicts["inconclusive"],
    }
    reasons = {
        "the run is incomplete": not run.complete or unplayed,
        "fuzzing is not a run of the suite": run.fuzz,
        "a soak is not a run of the suite": run.soak,
        "this is not the whole suite": left_out,
        f"the cases were replayed with {' '.join(asked.replay)}": asked.replay,
        "most cases were not judged": 2 * (judged - generated[True]) <= total - generated.total(),
        "most guarantees were not tested": 2 * tested <= len(PROMISES),
    }
    too_little = next((reason for reason, holds in reasons.items() if holds), "")
    causes, stale = group(results, run.strict), stale_entries(run)
    failed = bool(stale) or any(fails_run(result, run.strict) for result in results)
    counts = Counter(status(result, run.strict) for result in results)
    colour: Colour = "amber" if counts["waived"] or "waived" in standings.values() else "green"
    if failed or counts["known"] or "broken" in standings.values():
        colour = "red"
    elif too_little:
        colour = "grey"
    ran = f"{run.fuzz.histories} histories" if run.fuzz else f"{judged} of {total} cases judged"
    return Assessment(
        colour=colour,
        failed=failed,
        causes=causes,
        stale_causes=stale,
        standings=standings,
        statuses={word: counts[word] for word in STATUSES if counts[word]},
        judged=judged,
        total=total,
        tested=tested,
        extent=f"{ran}, {tested} of {len(PROMISES)} guarantees tested",
        not_tried=[f"{counted(count, 'case')} {why}" for why, count in missing.items() if count],
        too_little=too_little,
    )
