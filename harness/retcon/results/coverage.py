"""How much of the coverage model a run reached."""

from collections.abc import Sequence

from msgspec.structs import replace

from retcon.coverage.model import Covered, pairs_and_triples
from retcon.results.schema import Coverage


def coverage_of(covered: Covered, reachable: Covered, is_shard: bool = False) -> Coverage:
    reached = covered & reachable
    counts = *pairs_and_triples(reached), *pairs_and_triples(reachable)
    return Coverage(*counts, members=f"{reached:x}" if is_shard else "")


def joined(shards: Sequence[Coverage | None]) -> Coverage | None:
    """What the shards of one run reached together."""
    known = [shard for shard in shards if shard and shard.members]
    if not known:
        return shards[0]
    reached = 0
    for shard in known:
        reached |= int(shard.members, 16)
    pairs, triples = pairs_and_triples(reached)
    return replace(known[0], pairs=pairs, triples=triples, members="")


def in_words(coverage: Coverage) -> str:
    return (
        f"{coverage.pairs:,} of {coverage.of_pairs:,} pairs and {coverage.triples:,} of "
        f"{coverage.of_triples:,} triples of states and steps"
    )
