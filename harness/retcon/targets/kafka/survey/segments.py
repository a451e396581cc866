"""Finds out whether a broker has segments, and how one can be closed.

A broker may accept a setting, describe it back and not obey it. So a way to close a segment
counts only once it is seen to work.
"""

from collections.abc import Collection, Mapping

from retcon.targets.kafka.survey.boundaries import shows_boundaries
from retcon.targets.kafka.survey.probes import LEAST_FILLED_BYTES, Filling, Way
from retcon.targets.kafka.survey.removals import watch_removals
from retcon.targets.kafka.survey.topics import SurveyTopics
from retcon.targets.kafka.survey.workers import note_unseen
from retcon.targets.kafka.topic import SEGMENT_SETTINGS
from retcon.targets.kafka.traits import BY_SEGMENT_MS, Rolling, Traits
from retcon_props.settings import DEFAULTS, KAFKA_LEAST_SEGMENT_BYTES
from retcon_props.wording import show_duration

SMALL, LARGE = Filling(LEAST_FILLED_BYTES), Filling(KAFKA_LEAST_SEGMENT_BYTES)
AHEAD = (Rolling(segment_ms=600_000), Rolling(segment_ms=14_400_000))
"""For hosted brokers, which have a least segment.ms."""
SHORT_SEGMENT_MS = 3_600_000
"""A case's segment.ms is below this only if real time is meant to pass it."""
PAUSE_MARGIN = 1.5
SHORTEST_PAUSE = 0.05


def try_segments(topics: SurveyTopics, patience: Mapping[str, float]) -> Way:
    """Returns the way that cases will use. `patience` is how long to wait for each worker."""
    traits = topics.traits
    accepted = {} if "segments" in traits.without else _try_boundaries(topics)
    if working := [way for way, shows in accepted.items() if shows]:
        return _use_segments(traits, accepted, working)
    seen = watch_removals(topics, list(accepted), patience)
    for worker in sorted(patience.keys() - seen.keys()):
        note_unseen(traits, worker, patience[worker])
    delays = [each.unprompted_seconds for each in seen.values()]
    if None not in delays:
        return _use_pauses(traits, [delay for delay in delays if delay is not None])
    working = [way for way in accepted if all(way in each.ways for each in seen.values())]
    if working:
        return _use_segments(traits, accepted, working)
    for worker in seen:
        note_unseen(traits, worker, patience[worker])
    return _use_pauses(traits, [])


def _try_boundaries(topics: SurveyTopics) -> dict[Way, bool]:
    """The ways that the broker accepts, and whether its fetches show each to work."""
    traits, tried = topics.traits, dict[Way, bool | None]()
    rolls = "configure" in traits.capabilities and "segment.ms" not in traits.unknown
    if rolls:
        tried[BY_SEGMENT_MS] = shows_boundaries(topics, BY_SEGMENT_MS)
    if "segment.bytes" not in traits.unknown:
        for name in ("segment.bytes", "internal.segment.bytes"):
            traits.small_segments = name
            if (shows := shows_boundaries(topics, SMALL)) is not None:
                tried[SMALL] = shows
                break
        if not tried.get(SMALL):
            tried[LARGE] = shows_boundaries(topics, LARGE)
    if rolls and not any(tried.values()):
        for way in AHEAD:
            if (shows := shows_boundaries(topics, way)) is not None:
                tried[way] = shows
                break
    if rolls and tried[BY_SEGMENT_MS] is None:
        ahead = (way.segment_ms for way in AHEAD if way in tried)
        traits.least_segment_ms = next(filter(None, ahead), SHORT_SEGMENT_MS)
    return {way: shows for way, shows in tried.items() if shows is not None}


def _use_segments(traits: Traits, accepted: Collection[Way], working: list[Way]) -> Way:
    """The first of the ways that work is the cheapest."""
    if SMALL not in working:
        usual = int(DEFAULTS["segment.bytes"])
        traits.small_segments = "segment.bytes"
        traits.least_segment_bytes = KAFKA_LEAST_SEGMENT_BYTES if LARGE in working else usual
        size = "below 1 MiB" if LARGE in working else "of 1 MiB or less"
        traits.notes.append(f"Skipping cases that need small segments: it makes none {size}.")
    way = working[0]
    cause = "it takes no short segment.ms"
    if BY_SEGMENT_MS in accepted:
        cause = "it accepts segment.ms=1 and does not roll"
    if isinstance(way, Filling):
        traits.notes.append(f"Closing segments by filling them, since {cause}.")
        return way
    traits.rolling = way
    traits.capabilities.add("roll")
    if way.stamps_ahead:
        traits.notes.append(
            f"Closing segments with filler stamped {show_duration(way.segment_ms or 0)} ahead, "
            f"since {cause}. Cases in which that filler holds a removal back are skipped."
        )
    return way


def _use_pauses(traits: Traits, delays: Collection[float]) -> Way:
    """Each delay is at least as long as the broker takes to write an object."""
    seconds = max(PAUSE_MARGIN * min(delays), SHORTEST_PAUSE) if delays else 0.0
    traits.has_segments, traits.rolling = False, Rolling(pause_seconds=seconds)
    traits.capabilities.add("roll")
    for name in SEGMENT_SETTINGS:
        traits.imposed.pop(name, None)
    found = "It removes records without being made to close a segment, so it has no segments"
    if "segments" in traits.without:
        found = "--without says that it has no segments"
    elif not delays:
        found = "It was not seen to close a segment"
    pause = f" A pause of {seconds:.2g} s stands in for a roll." if delays else ""
    traits.notes.append(
        f"{found}.{pause} active-untouched is not on offer, and cases that depend on segments "
        "are skipped."
    )
    return traits.rolling
