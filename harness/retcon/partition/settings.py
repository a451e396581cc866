"""A topic's settings by Kafka's precedence: which are known, and what `--set` changes."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field

from retcon.casefile.config import conflict, read_setting
from retcon.casefile.setting_names import BROKER_NAMES, name_unknown, notes_on, sort_names
from retcon.casefile.yaml import Invalid, quote
from retcon.errors import UsageError
from retcon.partition.rules import BROKERS_OWN, OF_COMPACTION, OF_RETENTION, TOPICS_OWN, Rules
from retcon.partition.settings_files import Given, Level, SettingsFile, listed
from retcon_props.settings import TIER_SETTINGS, Config

INTERNAL_TOPICS = {
    "__consumer_offsets": {"cleanup.policy": "compact"},
    "__transaction_state": {"cleanup.policy": "compact"},
    "__share_group_state": {"cleanup.policy": "delete", "retention.ms": "-1"},
    "__remote_log_metadata": {"cleanup.policy": "delete", "retention.ms": "-1"},
}
"""The overrides with which Kafka creates its own topics."""
_INTERNAL_SEGMENT_BYTES = {
    "__consumer_offsets": "offsets.topic.segment.bytes",
    "__transaction_state": "transaction.state.log.segment.bytes",
    "__share_group_state": "share.coordinator.state.topic.segment.bytes",
}
_WANTED = (*TOPICS_OWN, *BROKERS_OWN, *_INTERNAL_SEGMENT_BYTES.values())
_IN_EVERY_FULL_LIST = {"cleanup.policy", "segment.ms", *OF_RETENTION, *OF_COMPACTION}
_SYNONYMS = {
    own: [name for name, topics in BROKER_NAMES.items() if topics == own] for own in TOPICS_OWN
}


@dataclass
class Sources:
    """All that was given about one topic, in order. Of two equal claims, the later counts."""

    given: list[Given] = field(default_factory=list)
    complete: set[Level] = field(default_factory=set)
    notes: list[str] = field(default_factory=list)
    looks_compacted: bool = False
    set_dynamically: Collection[str] = ()
    """Brokers' names that the cluster is known to have set at run time, to unknown values."""

    @classmethod
    def of(cls, files: Iterable[SettingsFile], topic: str | None, one_of_many: bool) -> "Sources":
        """With `one_of_many`, a file may be about other topics alone."""
        sources = cls()
        for file in files:
            is_about_others = one_of_many and topic not in file.topics
            given = file.of_brokers() if is_about_others else file.given(topic)
            sources.given += given
            sources.complete |= file.complete(topic)
            sources.notes += file.notes
            if not (given or file.topics or file.complete(topic)):
                sources.notes.append(f"{file.path} holds no setting")
        return sources


@dataclass(frozen=True)
class TopicSettings:
    present: Config
    """What is known or most likely, under a topic's names. Kafka's defaults are left out."""
    unknown: frozenset[str]
    """The topic settings whose present value was not shown."""
    changes: Config
    doubtful: Config
    """Changes to the broker's defaults that reach the topic only if it has no override."""
    notes: list[str]
    assumed: list[str]

    @property
    def rules(self) -> Rules:
        """With the changes made."""
        return Rules({**self.present, **self.changes})


def read_changes(texts: Sequence[str]) -> list[Given]:
    if bad := [f"--set {quote(text)} is not NAME=VALUE" for text in texts if "=" not in text]:
        raise UsageError("\n".join(bad))
    pairs = dict(pair for text in texts for pair in listed(text))
    return [
        Given(name, text, "--set", Level.BROKER if name in BROKER_NAMES else Level.TOPIC)
        for name, text in pairs.items()
    ]


def resolve(sources: Sources, changes: Sequence[Given], topic: str | None) -> TopicSettings:
    """One UsageError names every mistake."""
    notes, problems = list(sources.notes), list[str]()
    given = _highest(_checked(sources.given, notes, problems))
    changed = _highest(_checked(changes, notes, problems))
    if problems:
        raise UsageError("\n".join(problems))
    given = _internal_overrides(topic, given) | given
    chosen = {own: each for own in (*TOPICS_OWN, *BROKERS_OWN) if (each := _winner(own, given))}
    notes += (
        f"{name} gives way to {chosen[own].name}, as in Kafka"
        for own, names in _SYNONYMS.items()
        for name in names
        if name in given and name != chosen[own].name and not chosen[own].in_force
    )
    present = {own: each.text for own, each in chosen.items()}
    unknown = frozenset(own for own in TOPICS_OWN if not _is_known(own, given, sources))
    if sources.looks_compacted and "cleanup.policy" in unknown and not Rules(present).is_tiered:
        present["cleanup.policy"] = "compact"
    reaching, doubtful = _sort_changes(changed, given, notes)
    if cause := conflict(present) or conflict(present | reaching, present):
        raise UsageError(f"Kafka would refuse these settings: {cause}")
    assumed = []
    from_file = [own for own in Rules(present).bearing if own not in unknown and own not in given]
    if from_file and Level.CLUSTER not in sources.complete and not _lists_a_broker(given):
        assumed.append(
            f"the broker runs with its file's values of {', '.join(from_file)}, and no default "
            "was changed at run time (kafka-configs.sh --describe --all --topic shows both)"
        )
    return TopicSettings(present, unknown, reaching, doubtful, notes, assumed)


def _checked(given: Sequence[Given], notes: list[str], problems: list[str]) -> list[Given]:
    """Those that have a bearing, with their values as the reference takes them."""
    names = sort_names(dict.fromkeys(each.name for each in given), _WANTED)
    if unknown := [each for each in given if each.name in names.unknown and not each.vouched]:
        problems.append(f"{unknown[0].where}: {name_unknown([each.name for each in unknown])}")
    ignored = {*names.skipped, *names.unknown}
    typed = [each.name for each in given if each.name in ignored and not each.in_force]
    notes += notes_on(dict.fromkeys(typed), {})
    found = []
    for each in given:
        try:
            if each.name not in ignored:
                found.append(each._replace(text=_value(each.name, each.text)))
        except (Invalid, ValueError) as error:
            problems.append(f"{each.where}: {error}")
    return found


def _value(name: str, text: str) -> str:
    if name in _INTERNAL_SEGMENT_BYTES.values():
        return read_setting(name, text, "segment.bytes")
    if name not in BROKERS_OWN:
        return read_setting(name, text)
    value = read_setting(name, text, BROKERS_OWN[name].read_as)
    if BROKERS_OWN[name].is_positive and float(value) <= 0:
        raise ValueError(f"{quote(name)}: {quote(text)} is not above 0")
    return value


def _highest(given: Iterable[Given]) -> dict[str, Given]:
    """For each name, the value at the highest level. A value in force is above all others."""

    def rank(each: Given) -> int:
        return Level.TOPIC if each.in_force or each.level is None else each.level

    return {each.name: each for each in sorted(given, key=rank)}


def _winner(own: str, given: dict[str, Given]) -> Given | None:
    """The topic's name beats the broker's, and milliseconds beat minutes and hours."""
    return next((given[name] for name in (own, *_SYNONYMS.get(own, ())) if name in given), None)


def _internal_overrides(topic: str | None, given: dict[str, Given]) -> dict[str, Given]:
    overrides = dict(INTERNAL_TOPICS.get(topic or "", {}))
    if name := _INTERNAL_SEGMENT_BYTES.get(topic or ""):
        overrides["segment.bytes"] = given[name].text if name in given else str(100 * 2**20)
    return {own: Given(own, text, str(topic), Level.TOPIC) for own, text in overrides.items()}


def _lists_a_broker(given: dict[str, Given]) -> bool:
    return any(each.in_force and each.name in BROKER_NAMES for each in given.values())


def _is_known(own: str, given: dict[str, Given], sources: Sources) -> bool:
    if own in given:
        return True
    names = _SYNONYMS[own]
    if given.keys() >= _IN_EVERY_FULL_LIST or own == "internal.segment.bytes":
        return True  # A full list lacks only what that broker does not have.
    if Level.TOPIC not in sources.complete:
        return False
    if own in TIER_SETTINGS or _lists_a_broker(given):
        return True
    if Level.CLUSTER not in sources.complete and any(n in sources.set_dynamically for n in names):
        return False
    return Level.STATIC in sources.complete or any(name in given for name in names)


def _sort_changes(
    changed: dict[str, Given], given: dict[str, Given], notes: list[str]
) -> tuple[dict[str, str], dict[str, str]]:
    """Those that reach the topic, and those that may."""
    reaching, doubtful = {}, {}
    for own in (*TOPICS_OWN, *BROKERS_OWN):
        if (change := _winner(own, changed)) is None:
            continue
        topics = given.get(own)
        is_inherited = topics is None or (topics.in_force and topics.level != Level.TOPIC)
        others = {name: each for name, each in given.items() if name != own or not is_inherited}
        winner = _winner(own, others | changed)
        if winner and winner != change:
            notes.append(f"--set {change.name} changes nothing here, since {winner.name} wins")
        elif change.name == own or topics is None or _takes_over(change, topics):
            reaching[own] = change.text
        else:
            doubtful[own] = change.text
    return reaching, doubtful


def _takes_over(change: Given, inherited: Given) -> bool:
    """Hours lose to milliseconds, and a tool does not say in which unit the broker has a value."""
    is_first_name = change.name == _SYNONYMS[inherited.name][0]
    return inherited.level == Level.DEFAULT or (inherited.level is not None and is_first_name)
