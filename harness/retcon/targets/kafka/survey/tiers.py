"""Tries whether a topic can be tiered, and whether its segments then move in good time."""

import threading

from retcon.errors import Refused
from retcon.targets.kafka.refusals import NOT_OFFERED, REFUSALS
from retcon.targets.kafka.survey.topics import SurveyTopics
from retcon.targets.kafka.topic import Topic
from retcon.targets.kafka.traits import Traits
from retcon.targets.kafka.wire.client import Client
from retcon.targets.kafka.wire.errors import TimedOut, WireError
from retcon.targets.kafka.wire.partition import EARLIEST_LOCAL, LAST_TIERED
from retcon.targets.kafka.writer import Writer
from retcon.timing import REAL_TIME
from retcon_props.history import Record
from retcon_props.settings import DEFAULTS, TIER_SETTINGS, TIERING

SECONDS = (30.0, 5.0)
"""For each of two segments. The first copy after a broker's start is slow."""
TIERED = {TIERING: "true", "cleanup.policy": "delete", "local.retention.bytes": "0"}
PERIOD = "remote.log.manager.task.interval.ms"
_TRYING = threading.Lock()


def try_tiers(topics: SurveyTopics) -> None:
    """Most brokers have no remote tier, so its lack is told only to the cases that need one."""
    traits = topics.traits
    try:
        topic = topics.create(TIERED)
        if topic.settings().get(TIERING) != "true":
            traits.lacks["tiers"] = f"the broker does not keep {TIERING}"
            return
        if topics.create_if_accepted({TIERING: "neither"}):
            traits.lacks["tiers"] = f"the broker takes any value of {TIERING}, so does not read it"
            return
        (partition,) = topic.partitions
        if topics.client.until("an offset", lambda: partition.list_offset(LAST_TIERED)) != -1:
            traits.lacks["tiers"] = "the broker does not show its tiers"
            return
    except WireError as error:
        traits.lacks["tiers"] = _why_not(error)
        return
    traits.capabilities.add("tiers")
    usual = topics.create({}).settings()
    for name in TIER_SETTINGS.keys() - {TIERING}:
        if name not in usual:
            traits.unknown.add(name)
        elif usual[name] != DEFAULTS[name]:
            traits.overrides[name] = DEFAULTS[name]


def require_prompt_tier(client: Client, traits: Traits) -> None:
    """It is tried once, for the first case that needs it, since it may take a while."""
    with _TRYING:
        if traits.tier_is_prompt is None:
            with SurveyTopics(client, traits) as topics:
                traits.tier_is_prompt = _offloads(topics, topics.create(TIERED))
    if not traits.tier_is_prompt:
        advice = f"; shorten {PERIOD}" if PERIOD in traits.broker_settings else ""
        raise Refused("unsupported", f"the remote tier is too slow{advice}")


def _why_not(error: WireError) -> str:
    if error.code in REFUSALS:
        return f"the broker has no remote tier: {error}"
    if error.code in NOT_OFFERED:
        return f"the broker does not show its tiers: {error}"
    return f"a tiered topic could not be tried: {error}"


def _offloads(topics: SurveyTopics, topic: Topic) -> bool:
    (partition,) = topic.partitions
    writer = Writer(partition, topics.traits)
    try:
        for seconds in SECONDS:
            writer.write([Record(b"k", b"v", REAL_TIME.now_ms())])
            topics.client.until(
                "a copy",
                lambda: partition.list_offset(EARLIEST_LOCAL) >= writer.end or None,
                seconds,
            )
    except TimedOut:
        return False
    return True
