"""Searches the reference for histories, and bundles few that cover all that the search reached.

Usage: generate_cases.py [anew]

The bundled cases stay, and so do their ids, unless `anew` is given.
"""

import gc
import hashlib
import heapq
import sys
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import count
from random import Random
from typing import NamedTuple

from retcon import bundled
from retcon.casefile import dump
from retcon.casefile.generated import Generated, encode, generated
from retcon.coverage.corpus import Corpus
from retcon.coverage.measuring import Measured, measure
from retcon.coverage.model import (
    CHANGED_SETTINGS,
    LARGE,
    PAIRS,
    SMALL,
    Action,
    Covered,
    covering,
    members,
    of_states,
    pairs_and_triples,
)
from retcon.driver.needs import needs
from retcon.driver.play import play
from retcon.targets import Target
from retcon_props import steps as s
from retcon_props.settings import TIERING, Config
from retcon_props.strategies.aimed import aimed_history, continued
from retcon_props.strategies.aimed.limits import byte_by_byte
from retcon_props.strategies.scope import CAPABILITIES, DRIVEN, POLICY, Scope

REFERENCE = Target("ref").start()
FAILED: list[s.Case] = []
"""The histories that the reference did not pass."""
LONGEST_IN_REAL_TIME = 14


class Family(NamedTuple):
    """It covers what its capabilities can reach, and no earlier case with as few has reached."""

    name: str
    histories: int
    """How many the search plays."""
    new: set[str]
    """The capabilities that each of them may use."""
    others: set[str]
    """Those that only some may use."""
    both_policies: bool = True
    wanted: Covered = of_states(SMALL)
    opening: Config | None = None
    """Settings that all its cases have. It then covers what it wants by itself."""


_COMMON = {"roll", "delete-records", "restart", "configure", "timestamps"}
_CLIENTS = {"transactions", "producers", "lookup"}
_CONTENTS = {"headers", "compression", "max-timestamp"}
_LIFECYCLE = {"unset", "skip", "recreate"}
_PLAIN = {"roll", "delete-records", "restart"}
_ALL_PAIRS = PAIRS & of_states(SMALL)
_CHANGED_LIMITS = of_states(CHANGED_SETTINGS)
_SMALL_MAP = {"retcon.dedupe.keys": "2"}
_PASSES = covering(
    {(first, Action.COMPACTION): SMALL for first in (Action.COMPACTION, Action.CRASH)}
)
# A name comes twice where a log may well lack some capability that the second has.
FAMILIES = (
    Family("real-time", 60, set(), set(), False, _ALL_PAIRS),
    Family("real-time", 100, set(), _PLAIN - {"restart"}, False, _ALL_PAIRS),
    Family("real-time", 300, {"roll"}, _COMMON - {"restart"} | _CLIENTS, True, _ALL_PAIRS),
    Family("plain", 200, set(), set(), both_policies=False),
    Family("plain", 400, set(), _COMMON - {"roll"} | {"transactions"}, False, _ALL_PAIRS),
    Family("rolls", 300, {"roll"}, set(), both_policies=False),
    Family("trims", 300, {"roll", "delete-records"}, set(), both_policies=False),
    Family("restarts", 1000, {"roll", "restart"}, _PLAIN, both_policies=False),
    Family("timestamps", 700, {"roll", "timestamps"}, _PLAIN, both_policies=False),
    Family("both-policies", 900, {"roll"}, _COMMON - {"configure"}),
    Family("settings", 500, {"roll", "configure"}, _PLAIN, both_policies=False),
    Family("settings", 1400, {"roll", "configure"}, _COMMON),
    Family("lookups", 600, {"roll", "lookup"}, _COMMON),
    Family("transactions", 800, {"roll", "transactions"}, _PLAIN, both_policies=False),
    Family("transactions", 1600, {"roll", "transactions"}, _COMMON),
    Family("producers", 1400, {"roll", "producers"}, _COMMON | {"transactions"}),
    Family("tiers", 700, {"roll", "tiers"}, _PLAIN),
    Family("tiers", 1600, {"roll", "tiers"}, _COMMON | {"transactions"}),
    Family("tiers", 900, {"roll", "tiers", "configure"}, {"restart"}, True, _CHANGED_LIMITS),
    Family("mixed", 1000, {"roll"}, _COMMON | _CLIENTS | {"tiers"}),
    Family("contents", 900, {"roll"}, _COMMON | _CONTENTS | {"transactions", "lookup", "tiers"}),
    Family("lifecycle", 1200, {"roll"}, _COMMON | _LIFECYCLE | {"transactions", "producers"}),
    Family("lifecycle", 700, {"roll", "unset"}, {"configure", "restart"}, True, _CHANGED_LIMITS),
    Family("small-map", 400, {"roll"}, _PLAIN | {"transactions"}, False, _PASSES, _SMALL_MAP),
    Family("counts", 80, {"roll"}, _PLAIN, False, of_states(LARGE)),
    Family("counts", 60, {"roll", "tiers"}, _PLAIN | {"lookup"}, True, of_states(LARGE)),
    Family("counts", 260, {"roll"}, _COMMON | _CLIENTS | {"tiers"}, True, of_states(LARGE)),
)
_TIERED = {TIERING: "true"}
BYTE_LIMITS = (
    byte_by_byte({}, "retention.bytes"),
    byte_by_byte(_TIERED, "local.retention.bytes"),
    byte_by_byte({**_TIERED, "local.retention.bytes": "0"}, "retention.bytes"),
)


class Played(NamedTuple):
    case: s.Case
    measured: Measured
    cost: float
    """About how many reads of a small log it takes."""


def played(cases: Iterable[s.Case]) -> Iterator[Played]:
    for case in cases:
        outcome = play(case, REFERENCE)
        if outcome.verdict == "pass":
            records = sum(len(frame.snapshot.full.records) for frame in outcome.frames)
            steps = s.unrolled(case.steps)
            cost = len(steps) + 3 * sum(type(step) is s.Settle for step in steps) + records / 30
            yield Played(case, measure(outcome), cost)
        elif outcome.verdict != "unsupported":
            FAILED.append(case)


def scope_of(family: Family, capabilities: set[str]) -> Scope:
    driven = set() if family.name == "real-time" else DRIVEN
    scope = Scope.of(CAPABILITIES & {*capabilities, *driven})
    if family.both_policies:
        return scope
    return replace(scope, menu={**scope.menu, POLICY: ("compact", "delete")})


def search(family: Family, covered: Covered) -> Iterator[Played]:
    """Half of the histories are new, and half go on from one that covered something new."""
    rng, corpus = Random(f"{family.name} {family.histories}"), Corpus(covered)
    for _ in range(family.histories):
        capabilities = family.new | {name for name in sorted(family.others) if rng.random() < 0.7}
        beginning = corpus.beginning(rng) if rng.random() < 0.5 else None
        seed = rng.getrandbits(48)
        if beginning and family.name != "real-time":
            case = continued(
                scope_of(family, capabilities | needs(beginning.case)), seed, *beginning
            )
        else:
            scope, is_large = scope_of(family, capabilities), family.name == "counts"
            fresh = (aimed_history(scope, seed + number, is_large) for number in count())
            case = next(case for case in fresh if family.new - {"roll"} <= needs(case))
        case = replace(case, config={**case.config, **(family.opening or {})})
        if family.name != "real-time" or len(case.steps) <= LONGEST_IN_REAL_TIME:
            for each in played([case]):
                corpus.add(each.case, each.measured)
                yield each


def fewest(candidates: list[Played], wanted: Covered) -> Iterator[tuple[Played, Covered]]:
    """Greedy set cover: each next case covers the most for its cost. Gives what each one adds."""
    queue = [(-float("inf"), place) for place in range(len(candidates))]
    while queue:
        _, place = heapq.heappop(queue)
        each = candidates[place]
        if added := each.measured.covered & wanted:
            # A case that needs less is played on more logs.
            worth = added.bit_count() / each.cost / (4 + len(needs(each.case)))
            if queue and -worth > queue[0][0]:
                heapq.heappush(queue, (-worth, place))
            else:
                wanted &= ~added
                yield each, added


def named(case: s.Case, family: str, title: str) -> s.Case:
    digest = hashlib.sha256(dump(case).encode()).hexdigest()[:6]
    waits = any(type(step) is s.Advance for step in s.unrolled(case.steps))
    requires = () if family == "real-time" else ("clean", "retain", *["clock"] * waits)
    return replace(case, id=f"{s.GENERATED}{family}/{digest}", title=title, requires=requires)


def title_of(added: Covered) -> str:
    """One of the triples, or else pairs, for which the case was chosen."""
    state, *actions = (part.name.lower().replace("_", " ") for part in max(members(added), key=len))
    return f"{state.capitalize()}: {', then '.join(actions)}"


def covered_within(suite: Iterable[Played], capabilities: set[str]) -> Covered:
    covered = 0
    for each in suite:
        if needs(each.case) <= capabilities | DRIVEN:
            covered |= each.measured.covered
    return covered


def without_redundant(suite: list[Played]) -> list[Played]:
    """Leaves out each case that covers nothing more than the others which need no more than it."""

    def demands(case: s.Case) -> set[str]:
        changes = (step.config for step in case.steps if isinstance(step, s.Configure))
        policies = {config.get(POLICY, "") for config in (case.config, *changes)}
        return needs(case) | policies & {"compact,delete"}

    kept = {each.case.id: (each, demands(each.case)) for each in suite}
    for each, its_demands in sorted(kept.values(), key=lambda pair: -pair[0].cost):
        left = each.measured.covered
        for other, demanded in kept.values():
            if left and other is not each and demanded <= its_demands:
                left ^= left & other.measured.covered
        if not left and each.case.id.split("/")[1] not in ("bytes", "small-map"):
            del kept[each.case.id]
    return [each for each, _ in kept.values()]


def main(anew: bool) -> None:
    sweeps = (named(case, "bytes", "A size limit falls byte by byte") for case in BYTE_LIMITS)
    suite = list(played(sweeps if anew else generated().cases))
    for family in FAMILIES:
        is_apart = family.name == "real-time" or family.opening
        rivals = [each for each in suite if not is_apart or f"/{family.name}/" in each.case.id]
        covered = covered_within(rivals, family.new | family.others)
        found = list(search(family, covered))
        chosen = [
            each._replace(case=named(each.case, family.name, title_of(added)))
            for each, added in fewest(found, family.wanted & ~covered)
        ]
        steps = sum(len(each.case.steps) for each in chosen)
        print(f"{family.name}: {len(chosen)} more cases, of {steps} steps", flush=True)
        suite += chosen
    if anew:
        suite = without_redundant(suite)
    reachable = covered_within(suite, set(CAPABILITIES))
    cases = sorted((each.case for each in suite), key=lambda case: case.id)
    bundled.GENERATED.write_bytes(encode(Generated(cases, reachable)))
    print(
        "{} cases cover {} pairs and {} triples.".format(len(cases), *pairs_and_triples(reachable))
    )


if __name__ == "__main__":
    gc.disable()  # The search keeps many objects, and makes few cycles.
    main(anew=sys.argv[1:] == ["anew"])
    if FAILED:
        shortest = min(FAILED, key=lambda case: len(case.steps))
        sys.exit(f"The reference fails {len(FAILED)} histories, such as:\n{dump(shortest)}")
