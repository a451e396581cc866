"""What a settings file says: each value, whom it is for, and the level at which it is set."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from retcon.casefile.setting_names import BROKER_NAMES
from retcon.casefile.yaml import Invalid, quote
from retcon.errors import UsageError


class Level(IntEnum):
    """Where a setting is set. Kafka takes the highest level that has it."""

    DEFAULT = 0
    STATIC = 1
    """A broker's file or environment."""
    CLUSTER = 2
    """The dynamic default for all brokers."""
    BROKER = 3
    """A dynamic setting of one broker."""
    TOPIC = 4


SOURCES = {
    "DEFAULT_CONFIG": Level.DEFAULT,
    "STATIC_BROKER_CONFIG": Level.STATIC,
    "DYNAMIC_DEFAULT_BROKER_CONFIG": Level.CLUSTER,
    "DYNAMIC_BROKER_CONFIG": Level.BROKER,
    "DYNAMIC_TOPIC_CONFIG": Level.TOPIC,
}
"""The levels, as Kafka's tools name them."""


class Given(NamedTuple):
    name: str
    text: str
    where: str
    """A file and line, or a flag."""
    level: Level | None
    """None if a tool printed the value in force, and not where it is set."""
    in_force: bool = False
    """A tool printed this as the value that applies, whatever else is set."""
    vouched: bool = False
    """A name that retcon does not know is no mistake here, since a broker has it."""


@dataclass
class Section:
    """The part of a file that is about one topic, about one broker, or names neither."""

    topic: str | None = None
    broker: str | None = None
    complete: Level | None = None
    """The level whose settings it lists in full, so that a missing name is not set there."""
    given: dict[str, Given] = field(default_factory=dict)


@dataclass
class SettingsFile:
    path: Path
    sections: list[Section] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    def topics(self) -> list[str]:
        return list(dict.fromkeys(each.topic for each in self.sections if each.topic))

    def given(self, topic: str | None) -> list[Given]:
        """The settings that bear on this topic. A file that is about other topics is refused."""
        return _given(self._sections_for(topic))

    def of_brokers(self) -> list[Given]:
        """The settings that name no topic."""
        return _given(each for each in self.sections if not each.topic)

    def complete(self, topic: str | None) -> set[Level]:
        """The levels that the file lists in full for this topic."""
        mine = (each for each in self.sections if each.topic in (None, topic) or topic is None)
        return {each.complete for each in mine if each.complete is not None}

    def begin(
        self, topic: str | None = None, broker: str | None = None, complete: Level | None = None
    ) -> Section:
        self.sections.append(Section(topic, broker, complete))
        return self.sections[-1]

    def at(self, line: int) -> str:
        return f"{self.path}:{line}"

    def check_brokers_agree(self) -> None:
        """A file does not say which broker holds the partition, so its brokers must not differ."""
        brokers: dict[str, dict[str, str]] = {}
        for section in self.sections:
            if section.broker:
                brokers.setdefault(section.broker, {}).update(
                    (name, given.text) for name, given in section.given.items() if _bears(name)
                )
        for one, other in combinations(brokers, 2):
            if differing := brokers[one].items() ^ brokers[other].items():
                raise Invalid(
                    1,
                    f"the brokers {quote(one)} and {quote(other)} differ in {min(differing)[0]}; "
                    "keep only the one that holds the partition",
                )

    def _sections_for(self, topic: str | None) -> list[Section]:
        topics = self.topics
        if topic is None and len(topics) > 1:
            raise UsageError(
                f"{self.path} describes {len(topics)} topics, so name the folder TOPIC-0"
            )
        if topic and topics and topic not in topics:
            raise UsageError(
                f"{self.path} describes the topic {quote(topics[0])}, not {quote(topic)}"
                if len(topics) == 1
                else f"{self.path} describes {len(topics)} topics, "
                f"and {quote(topic)} is not among them"
            )
        return [each for each in self.sections if topic is None or each.topic in (None, topic)]


def _given(sections: Iterable[Section]) -> list[Given]:
    return [given for section in sections for given in section.given.values()]


def _bears(name: str) -> bool:
    return name in BROKER_NAMES or name.startswith("log.cleaner.")
