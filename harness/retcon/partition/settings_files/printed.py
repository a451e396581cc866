"""What tools print: kafka-configs, kafka-topics, `rpk topic describe`, and a starting broker."""

import re
from collections.abc import Iterator

from retcon.casefile.yaml import Invalid
from retcon.partition.settings_files import pairs
from retcon.partition.settings_files.model import SOURCES, Given, Level, Section, SettingsFile

_HEADING = re.compile(
    r"(?:(?P<extent>Dynamic|All|Default) c|C)onfigs for (?P<kind>[\w-]+)"
    r"(?: '?(?P<name>[\w.<>-]+)'?)?.*? are\b:?(?P<list>.*)"
)
_TOPIC = re.compile(r"Topic: ?(?P<name>[\w.-]+)\s.*?(?:Configs:(?P<list>.*))?")
_DESCRIBED = re.compile(
    r"(?P<name>[\w.-]+)=(?P<value>.*?)\s+sensitive=(?:true|false)\b"
    r"(?: synonyms=\{(?P<source>\w*))?.*"
)
_NOISE = re.compile(
    r"(?:SLF4J\b|Picked up |\[.*\] (?:INFO|WARN|DEBUG) |.*\bkafka-(?:configs|topics)\b"
    r"|Default(?:ed|ing) container |Use 'kubectl describe |Unable to use a TTY).*"
)
"""The command itself, its logging, and what kubectl adds."""
_RPK_HEADING = "KEY VALUE SOURCE"
_RPK_ROW = re.compile(r"(?P<name>[\w.-]+) (?:(?P<value>.*) )?(?P<source>[A-Z_]+)")
_BROKER_LOG = "KafkaConfig values:"
_LOGGED = re.compile(r"(?:\S+ \| )?(?P<name>[\w.-]+) =(?P<value>.*)")
"""`docker compose logs` puts the service's name before each line."""


def _lines(text: str) -> Iterator[tuple[int, str]]:
    return enumerate((" ".join(line.split()) for line in text.split("\n")), 1)


def is_kafkas(text: str) -> bool:
    forms = (_HEADING, _TOPIC, _DESCRIBED)
    has_line = any(form.fullmatch(line) for _, line in _lines(text) for form in forms)
    return has_line or "synonyms={" in text.replace("\n", "")  # Every line may be wrapped.


def read_kafkas(text: str, found: SettingsFile) -> None:
    section, in_force, is_clients = found.begin(), True, False
    for number, line in _lines(text):
        # The tool may log its own client's settings, each as `name = value`.
        is_clients = line.endswith("Config values:") or (is_clients and " =" in line)
        source = None
        if heading := _HEADING.fullmatch(line):
            section, in_force = _begin(heading, found), heading["extent"] == "All"
            settings = list(pairs.listed(heading["list"]))
        elif topic := _TOPIC.fullmatch(line):
            # It lists every override, and some of the broker's values among them.
            complete = None if topic["list"] is None else Level.TOPIC
            section, in_force = found.begin(topic["name"], complete=complete), True
            settings = list(pairs.listed((topic["list"] or "").split(" MarkedForDeletion:")[0]))
        elif described := _DESCRIBED.fullmatch(line):
            settings, source = [(described["name"], described["value"])], described["source"]
        elif is_clients or not line or line[0] in "#!" or _NOISE.fullmatch(line):
            continue
        elif re.match(r"[\w.-]+\s*=", line) and not line.startswith(("sensitive=", "synonyms=")):
            typed = (pairs.Pair(name, value, number) for name, value in pairs.listed(line))
            pairs.add_typed(typed, section, found)
            continue
        else:
            raise Invalid(
                number, "not a line that kafka-configs or kafka-topics prints; was it wrapped?"
            )
        level = SOURCES.get(source or "") if in_force else section.complete
        for name, value in settings:
            if value != "null":
                section.given[name] = Given(name, value, found.at(number), level, in_force, True)


def _begin(heading: re.Match[str], found: SettingsFile) -> Section:
    kind, name, lists_all = heading["kind"], heading["name"], heading["extent"] == "All"
    if kind == "topic":
        return found.begin(topic=name, complete=None if lists_all else Level.TOPIC)
    if kind == "brokers" or (kind == "broker" and name == "<default>"):
        return found.begin(complete=None if lists_all else Level.CLUSTER)
    if kind == "broker":
        return found.begin(broker=name, complete=None if lists_all else Level.BROKER)
    return Section()  # A user's, a client's or a group's settings have no bearing.


def is_rpks(text: str) -> bool:
    return any(line == _RPK_HEADING for _, line in _lines(text))


def read_rpks(text: str, found: SettingsFile) -> None:
    topic, section = None, None
    for number, line in _lines(text):
        if line == _RPK_HEADING:
            section = found.begin(topic)
        elif line in ("SUMMARY", "PARTITIONS"):
            section = None
        elif section is None:
            topic = line.removeprefix("NAME ") if line.startswith("NAME ") else topic
        elif row := _RPK_ROW.fullmatch(line):
            name, level = row["name"], SOURCES.get(row["source"])
            section.given[name] = Given(
                name, row["value"] or "", found.at(number), level, True, True
            )
        elif line and line[0] not in "#$":
            raise Invalid(number, "not a row that `rpk topic describe` prints; was it wrapped?")
    if "redpanda." in text:
        found.notes.append(f"{found.path} is from Redpanda, and the forecast follows Kafka's rules")


def is_broker_log(text: str) -> bool:
    return _BROKER_LOG in text


def read_broker_log(text: str, found: SettingsFile) -> None:
    """A broker logs its settings at each start and each change, so the last list counts."""
    settings: list[pairs.Pair] = []
    in_list = False
    for number, line in _lines(text):
        if line.endswith(_BROKER_LOG):
            settings, in_list = [], True
        elif in_list and (logged := _LOGGED.fullmatch(line)):
            settings.append(pairs.Pair(logged["name"], pairs.bare(logged["value"]), number))
        elif line:
            in_list = False
    complete = Level.STATIC if pairs.is_whole_broker(settings) else None
    pairs.add_brokers(settings, found.begin(complete=complete), found)
