"""Tries how topics are made, described and altered, and which of Kafka's defaults they can have."""

from contextlib import suppress

from kafka.protocol.admin import CreateTopicsRequest, IncrementalAlterConfigsRequest
from kafka.protocol.producer import ProduceRequest

from retcon.targets.kafka.refusals import REFUSALS
from retcon.targets.kafka.survey.topics import SurveyTopics
from retcon.targets.kafka.topic import Topic
from retcon.targets.kafka.wire import admin
from retcon.targets.kafka.wire.errors import BrokerError, Code, TimedOut, WireError
from retcon_props.settings import DEFAULTS, INT64_MAX, TIER_SETTINGS, Config

IMMATERIAL = (
    "file.delete.delay.ms",
    "internal.segment.bytes",
    "retcon.dedupe.keys",
    *TIER_SETTINGS,
)
EXPECTED: Config = {
    **{name: value for name, value in DEFAULTS.items() if name not in IMMATERIAL},
    "compression.type": "producer",
}
WITHOUT_THE_SETTING = {"message.timestamp.after.max.ms": str(INT64_MAX)}
"""How a broker that lacks a setting behaves, where that is not as Kafka's default."""
A_CHANGE = {"retention.ms": "172800000"}
TRIAL_SEGMENT_MS = "604800001"
SHOW_SECONDS = 3.0
LEADER_AND_ISR = 4
"""The key of a request that only a controller in ZooKeeper mode sends."""


def try_settings(topics: SurveyTopics) -> None:
    client, traits = topics.client, topics.traits
    traits.has_batches = client.version(ProduceRequest) >= 3
    topic, describes = _first_topic(topics), True
    try:
        theirs = topic.settings()  # Some brokers describe only what a topic has set.
    except BrokerError as error:
        theirs, describes = {}, False
        traits.imposed |= WITHOUT_THE_SETTING
        traits.notes.append(f"Taking its topic defaults to be Kafka's, unseen: {error}.")
    _try_altering(topics, topic)
    if theirs and "configure" in traits.capabilities:
        _try_creating_with_settings(topics, topic)
    if theirs:
        _try_defaults(topics, theirs)
    if describes and "configure" in traits.capabilities and "segment.ms" not in traits.unknown:
        _try_seeing_a_change(topics, topic)
    with suppress(WireError):  # It needs rights on the cluster.
        leader = topic.partitions[0].placement.leader
        traits.broker_settings = admin.describe_settings(client, leader)
    traits.version = traits.broker_settings.get("inter.broker.protocol.version", "")


def _first_topic(topics: SurveyTopics) -> Topic:
    traits, stated = topics.traits, min(3, len(topics.client.brokers))
    if topics.client.version(CreateTopicsRequest) >= 4:
        try:
            return topics.create({})
        except BrokerError as error:
            if error.code not in {*REFUSALS, Code.INVALID_REPLICATION_FACTOR}:
                raise
    traits.replication_factor = stated
    traits.notes.append(f"Topics need a stated replication factor, and get {stated}.")
    return topics.create({})


def _try_defaults(topics: SurveyTopics, theirs: Config) -> None:
    """Ask for Kafka's default wherever the broker shows another, or does not show the setting."""
    traits = topics.traits
    wanted = {name: value for name, value in EXPECTED.items() if not _same(theirs.get(name), value)}
    if not wanted:
        return
    shown = _shown(topics, wanted)
    if shown is None:  # one refused setting must not cost us the others
        shown = {n: v for n in wanted if (v := (_shown(topics, {n: wanted[n]}) or {}).get(n))}
    for name, value in wanted.items():
        if _same(shown.get(name), value):
            traits.overrides |= {name: value} if name in theirs else {}
        elif name in theirs:
            traits.imposed[name] = shown.get(name, theirs[name])
        else:
            traits.unknown.add(name)
            traits.imposed |= {n: v for n, v in WITHOUT_THE_SETTING.items() if n == name}
    if traits.overrides:
        changes = (f"{name} (from {theirs[name]})" for name in traits.overrides)
        traits.notes.append(f"Overriding with Kafka's defaults: {', '.join(changes)}.")
    if kept := [f"{n}={v}" for n, v in traits.imposed.items() if n not in traits.unknown]:
        traits.notes.append(f"Skipping cases that would notice what it imposes: {', '.join(kept)}.")
    if unknown := ", ".join(sorted(traits.unknown)):
        traits.notes.append(f"Skipping cases that need settings which it lacks: {unknown}.")


def _shown(topics: SurveyTopics, config: Config) -> Config | None:
    topic = topics.create_if_accepted(config)
    return topic.settings() if topic else None


def _same(theirs: str | None, ours: str) -> bool:
    if theirs is not None and "." in ours:  # a ratio may be written with more zeros
        return theirs.rstrip("0") == ours
    return theirs == ours


def _try_altering(topics: SurveyTopics, topic: Topic) -> None:
    client, traits = topics.client, topics.traits
    traits.alters_incrementally = client.version(IncrementalAlterConfigsRequest) >= 0
    refusal = _refusal_of_any_change(topic)
    if refusal and traits.alters_incrementally:
        traits.alters_incrementally = False
        refusal = _refusal_of_any_change(topic) and refusal
    if refusal:
        traits.lack(f"it does not alter topics: {refusal}", "configure", "unset")
        return
    traits.capabilities |= {"configure", "unset"}
    if not traits.alters_incrementally:
        traits.notes.append("Changing settings with AlterConfigs: it lacks the incremental one.")
    traits.uses_zookeeper = client.offers(LEADER_AND_ISR)


def _try_creating_with_settings(topics: SurveyTopics, altered: Topic) -> None:
    def shows(config: Config | None) -> bool:
        return config is None or A_CHANGE.items() <= config.items()

    if not shows(_shown(topics, A_CHANGE)) and shows(altered.settings()):
        topics.traits.sets_after_creation = True
        topics.traits.notes.append(
            "It drops the settings that a topic is created with, without an error. retcon alters "
            "each new topic to set them."
        )


def _try_seeing_a_change(topics: SurveyTopics, topic: Topic) -> None:
    if not _refusal(topic, {"segment.ms": TRIAL_SEGMENT_MS}):
        with suppress(TimedOut):
            topics.traits.shows_changes = topics.client.until(
                "",
                lambda: topic.settings().get("segment.ms") == TRIAL_SEGMENT_MS or None,
                SHOW_SECONDS,
            )


def _refusal_of_any_change(topic: Topic) -> BrokerError | None:
    return _refusal(topic, A_CHANGE) and _refusal(topic, {"cleanup.policy": "delete"})


def _refusal(topic: Topic, config: Config) -> BrokerError | None:
    try:
        topic.alter(config)
    except BrokerError as error:
        return error
    return None
