"""A topic's settings by Kafka's precedence: which are known, and what `--set` changes."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field

from retcon.casefile.config import conflict, read_setting
from retcon.casefile.setting_names import BROKER_NAMES, name_unknown, notes_on, sort_names
from retcon.casefile.yaml import Invalid, quote
from retcon.errors import UsageError
from retcon.partition.rules import BROKERS_OWN, OF_COMPACTION, OF_RETENTION, TOPICS_OWN, Rules
from retcon.partition.settings_files import Given, Level, SettingsFile, listed
from retcon_props.settings import TIER_SETTINGS, TIERING, Config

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
_VENDORS_TIERS = ("confluent.tier.enable", "redpanda.remote.write", "redpanda.remote.read")
_SYNONYMS = {
    own: [name for name, topics in BROKER_NAMES.items() if topics == own] for own in TOPICS_OWN
}


@dataclass
class Sources:
    """All that was given about one topic, in order."""

    given: list[Given] = field(default_factory=list)
    complete: set[Level] = field(default_factory=set)
    notes: list[str] = field(default_factory=list)
    looks_compacted: bool = False
    never_dynamic: Collection[str] = ()
    """Brokers' names that the metadata log shows were never set at run time."""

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
    has_vendors_tier: bool
    """A setting other than Kafka's turns a remote tier on."""

    @property
    def rules(self) -> Rules:
        """With the changes made."""
        return Rules({**self.present, **self.changes})

    @property
    def may_delete(self) -> bool:
        """Whether the policy may include `delete`, before the change or after it."""
        both = (Rules(self.present), self.rules)
        return "cleanup.policy" in self.unknown or any(each.settings.deletes for each in both)

    @property
    def ends_tiering(self) -> bool:
        """Whether the change turns off a remote tier, or may do so. That deletes the tier."""
        may_be_tiered = Rules(self.present).is_tiered or TIERING in self.unknown
        return may_be_tiered and self.changes.get(TIERING) == "false"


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
    claims = _checked(sources.given, notes, problems)
    given = _highest(claims)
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
    disputed = _disputed(claims, chosen, notes)
    unknown = frozenset(
        own for own in TOPICS_OWN if own in disputed or not _is_known(own, given, sources)
    )
    if sources.looks_compacted and "cleanup.policy" in unknown and not Rules(present).is_tiered:
        present["cleanup.policy"] = "compact"
    reaching, doubtful = _sort_changes(changed, given, notes)
    if cause := conflict(present) or conflict(present | reaching, present):
        raise UsageError(f"Kafka would refuse these settings: {cause}")
    has_vendors_tier = any(
        each.name in _VENDORS_TIERS and each.text.lower() == "true" for each in sources.given
    )
    return TopicSettings(present, unknown, reaching, doubtful, notes, has_vendors_tier)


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


def _rank(given: Given) -> Level:
    """A value in force is above all others."""
    return Level.TOPIC if given.in_force or given.level is None else given.level


def _highest(given: Iterable[Given]) -> dict[str, Given]:
    """For each name, the last value at the highest level."""
    return {each.name: each for each in sorted(given, key=_rank)}


def _disputed(claims: Sequence[Given], chosen: dict[str, Given], notes: list[str]) -> set[str]:
    """The settings for which two files have different values at the same level."""
    found = set()
    for own, last in chosen.items():
        for each in claims:
            if each.name == last.name and _rank(each) == _rank(last) and each.text != last.text:
                notes.append(f"{each.where} and {last.where} disagree on {each.name}")
                found.add(own)
    return found


def _winner(own: str, given: dict[str, Given]) -> Given | None:
    """The topic's name beats the broker's, and milliseconds beat minutes and hours."""
    return next((given[name] for name in (own, *_SYNONYMS.get(own, ())) if name in given), None)


def _internal_overrides(topic: str | None, given: dict[str, Given]) -> dict[str, Given]:
    overrides = dict(INTERNAL_TOPICS.get(topic or "", {}))
    if name := _INTERNAL_SEGMENT_BYTES.get(topic or ""):
        overrides["segment.bytes"] = given[name].text if name in given else str(100 * 2**20)
    return {own: Given(own, text, str(topic), Level.TOPIC) for own, text in overrides.items()}


def _lists_a_broker(given: dict[str, Given]) -> bool:
    """Whether these have all of a broker's values in force, and not a few lines of them."""
    in_force = {BROKER_NAMES.get(name) for name, each in given.items() if each.in_force}
    return in_force >= _IN_EVERY_FULL_LIST


def _is_known(own: str, given: dict[str, Given], sources: Sources) -> bool:
    """A value is known once every level that could override it has been seen."""
    if own in given or own == "internal.segment.bytes":
        return True
    if given.keys() >= _IN_EVERY_FULL_LIST and own != TIERING:
        return True  # A full list lacks only what that broker does not have.
    if Level.TOPIC not in sources.complete:
        return False
    if own in TIER_SETTINGS or _lists_a_broker(given):
        return True
    names = _SYNONYMS[own]
    unseen = {Level.STATIC, Level.CLUSTER, Level.BROKER} - sources.complete
    if all(name in sources.never_dynamic for name in names):
        unseen -= {Level.CLUSTER, Level.BROKER}
    # Only the first name settles its own level, since milliseconds beat hours at any level.
    settled = _rank(given[names[0]]) if names[0] in given else Level.DEFAULT
    return all(level <= settled for level in unseen)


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
        elif topics and _loses_to_dynamic(change, topics):
            notes.append(
                f"--set {change.name} changes nothing here, since {_SYNONYMS[own][0]} wins"
            )
        elif change.name == own or topics is None or _takes_over(change, topics, given):
            reaching[own] = change.text
        else:
            doubtful[own] = change.text
    return reaching, doubtful


def _loses_to_dynamic(change: Given, inherited: Given) -> bool:
    """At run time, a broker takes a setting only in milliseconds."""
    is_lesser_name = change.name in _SYNONYMS.get(inherited.name, [])[1:]
    return is_lesser_name and inherited.level in (Level.CLUSTER, Level.BROKER)


def _takes_over(change: Given, inherited: Given, given: dict[str, Given]) -> bool:
    """Hours lose to milliseconds, and only a broker's own list says in which unit its value is."""
    wins = change.name == _SYNONYMS[inherited.name][0] or _lists_a_broker(given)
    return inherited.level == Level.DEFAULT or (inherited.level is not None and wins)
