"""Names and values as people write them, and the level that each name stands for."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from retcon.casefile.setting_names import BROKER_NAMES, likely
from retcon.casefile.yaml import Invalid
from retcon.partition.settings_files.model import Given, Level, Section, SettingsFile

_NEXT_IN_LIST = re.compile(r"\s*,\s*(?=(?:[A-Za-z][\w-]*\.[\w.-]+|preallocate)\s*=)")
"""Only before what looks like a setting, since a value such as `CN=a,OU=b` has pairs of its own."""
_NAME = re.compile(r"[\w-]*\.[\w.-]*|[a-z_-]+|[A-Z_]+|[A-Z]?[a-z]+(?:[A-Z][a-z]+)*")
"""Anything else may be a line of a key or a password, and is never printed."""
_BROKERS_OWN = {"node.id", "broker.id", "listeners", "log.dir", "log.dirs", "process.roles"}
_OF_BROKERS = re.compile(r"log\.|offsets\.|transaction\.|producer\.|message\.max\.bytes$")
_TOPICS_OWN = {*BROKER_NAMES.values(), "remote.storage.enable"}
_TOPICS_SHAPE = re.compile(r"(?:num.?)?partitions?(?:.?count)?|replicas|replication.?factor", re.I)
_MISSPELT = 0.88


class Pair(NamedTuple):
    name: str
    text: str
    line: int


def listed(text: str) -> Iterator[tuple[str, str]]:
    """The pairs of `a=1,b=x,y`, as kafka-topics prints them and kafka-configs takes them."""
    for pair in filter(None, _NEXT_IN_LIST.split(text.strip())):
        name, _, value = pair.partition("=")
        yield name.strip(), bare(value)


def bare(value: str) -> str:
    """Without a comment behind it, and the quotes or brackets around it."""
    value = re.sub(r"\s#.*", "", value).strip()
    return value[1:-1].strip() if value[:1] + value[-1:] in ('""', "''", "[]") else value


def from_variables(variables: Iterable[Pair]) -> list[Pair]:
    """The settings among a container's variables, named as Apache's and Bitnami's images do."""
    separators = {"_": ".", "__": "_", "___": "-"}
    return [
        pair._replace(name=re.sub("_{1,3}", lambda run: separators[run[0]], named[1]).lower())
        for pair in variables
        if (named := re.fullmatch(r"KAFKA_(?:CFG_)?(\w+)", pair.name))
    ]


def is_whole_broker(pairs: Iterable[Pair]) -> bool:
    """Whether these are all that a broker starts with, and not a few lines copied from them."""
    return any(pair.name in _BROKERS_OWN for pair in pairs)


def has_every_value(variables: Iterable[Pair], found: SettingsFile) -> bool:
    """A container takes a variable without a value from the shell that starts it."""
    unset = [pair for pair in variables if pair.text == "null" and pair.name.startswith("log.")]
    found.notes += (
        f"{found.at(pair.line)} leaves {pair.name} to the shell that starts the broker"
        for pair in unset
    )
    return not unset


def names_a_broker(pairs: list[Pair]) -> bool:
    return is_whole_broker(pairs) or any(_OF_BROKERS.match(pair.name) for pair in pairs)


def add_typed(pairs: Iterable[Pair], section: Section, found: SettingsFile) -> None:
    """Add settings that may be a topic's or a broker's, which their names then decide."""
    for pair in pairs:
        if not _TOPICS_SHAPE.fullmatch(pair.name):
            level = Level.STATIC if _OF_BROKERS.match(pair.name) else Level.TOPIC
            _add(pair, level, False, section, found)


def add_brokers(pairs: Iterable[Pair], section: Section, found: SettingsFile) -> None:
    """Add the settings that a broker starts with. Plug-ins have names of their own there."""
    for pair in pairs:
        if pair.name in _TOPICS_OWN:
            found.notes.append(
                f"{found.at(pair.line)} has {pair.name}, a topic's setting, which a broker ignores"
            )
        else:
            _add(pair, Level.STATIC, not likely(pair.name, _MISSPELT), section, found)


def _add(pair: Pair, level: Level, vouched: bool, section: Section, found: SettingsFile) -> None:
    where = found.at(pair.line)
    if not _NAME.fullmatch(pair.name):
        if vouched:
            return
        raise Invalid(pair.line, "this line is no setting; is it the rest of the value above?")
    if pair.name in section.given and section.given[pair.name].text != pair.text:
        found.notes.append(f"{where} sets {pair.name} again, and the last one counts")
    if pair.text != "null":
        section.given[pair.name] = Given(pair.name, pair.text, where, level, vouched=vouched)
