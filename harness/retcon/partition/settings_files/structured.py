"""JSON and YAML: a Compose file, Strimzi's resources, or settings as an API lists them."""

import re

from retcon.casefile.yaml import Invalid, Node, parse_documents, quote
from retcon.partition.settings_files import pairs
from retcon.partition.settings_files.model import SOURCES, Given, Level, SettingsFile
from retcon.partition.settings_files.pairs import Pair

_HOLDERS = ("config", "configs", "data", "items", "topics", "environment", "env")
"""The keys under which a file has its settings, or the things that have settings."""
_STRUCTURED = re.compile(
    r"\A\s*(?:\{|\[\s*[{\]\"])"
    rf"|^[ \t]*(?:---[ \t]*$|- |KAFKA_\w+:|(?:services|kind|spec|{'|'.join(_HOLDERS)}):)",
    re.MULTILINE,
)
_OVERRIDE = re.compile(r"--override[\s=]+[\"']?([\w.-]+)=([^\s\"']*)")
_MOUNTED_SETTINGS = re.compile(r"\.properties|/config\b|/etc/kafka/?(?:[: ]|$)")


def is_structured(text: str) -> bool:
    return bool(_STRUCTURED.search(text))


def read_structured(text: str, found: SettingsFile) -> None:
    for document in parse_documents(text.encode(), merges=True):
        if not document.is_blank:
            _read(document, None, found)


def _read(node: Node, topic: str | None, found: SettingsFile) -> None:
    if isinstance(node.value, list):
        if all(isinstance(item.value, str) or _at(item, "value") for item in node.value):
            _read_settings(node, topic, found)
        else:
            for item in node.value:
                _read(item, topic, found)
    elif services := _at(node, "services"):
        _read_compose(services, found)
    elif spec := _at(node, "spec"):
        _read_resource(node, spec, found)
    elif holder := _at(node, *_HOLDERS):
        name = _at(_at(node, "summary") or node, "topic", "topic_name", "topicName", "name")
        if not _at(node, "apiVersion") or _at(node, "items"):  # A Secret has `data` too.
            _read(holder, name.text() if name else topic, found)
    elif not _at(node, "apiVersion"):
        _read_settings(node, topic, found)


def _read_settings(node: Node, topic: str | None, found: SettingsFile) -> None:
    settings = _pairs(node)
    if variables := pairs.from_variables(settings):
        pairs.add_brokers(variables, found.begin(), found)
    elif pairs.is_whole_broker(settings):
        pairs.add_brokers(settings, found.begin(complete=Level.STATIC), found)
    elif isinstance(node.value, list) and any(_at(entry, "source") for entry in node.value):
        _read_described(node.value, topic, found)
    else:
        pairs.add_typed(settings, found.begin(topic), found)


def _read_described(entries: list[Node], topic: str | None, found: SettingsFile) -> None:
    """Entries that name their source come from a broker, which gave the values in force."""
    named = _at(entries[0], "topic_name")
    section = found.begin(named.text() if named else topic)
    for entry in entries:
        pair, source = _entry(entry), _at(entry, "source")
        if pair.text != "null":
            level = SOURCES.get(_text(source)) if source else None
            given = Given(pair.name, pair.text, found.at(pair.line), level, True, True)
            section.given[pair.name] = given


def _read_compose(services: Node, found: SettingsFile) -> None:
    brokers, is_complete = {}, True
    for name, service in services.fields().items():
        settings = pairs.from_variables(_pairs(_at(service, "environment")))
        if command := _at(service, "command"):
            overrides = _OVERRIDE.findall(_words(command))
            settings += [Pair(setting, text, command.line) for setting, text in overrides]
        is_controller = any(pair[:2] == ("process.roles", "controller") for pair in settings)
        if not pairs.names_a_broker(settings) or is_controller:
            continue
        brokers[name] = settings
        if more := _other_source(service):
            found.notes.append(
                f"{found.at(more.line)}: {quote(name)} may have more settings in another file, "
                "which counts only if --config names it too"
            )
        has_all = pairs.has_every_value(settings, found) and pairs.is_whole_broker(settings)
        is_complete &= has_all and not more
    for name, settings in brokers.items():
        section = found.begin(broker=name, complete=Level.STATIC if is_complete else None)
        pairs.add_brokers(settings, section, found)


def _other_source(service: Node) -> Node | None:
    """Where a service may get settings that are not among its variables."""
    volumes = _at(service, "volumes")
    mounted = volumes if volumes and _MOUNTED_SETTINGS.search(_words(volumes)) else None
    return _at(service, "env_file", "extends", "command", "entrypoint", "configs") or mounted


def _words(node: Node) -> str:
    if isinstance(node.value, str):
        return node.value
    return " ".join(
        map(_words, node.value.values() if isinstance(node.value, dict) else node.value)
    )


def _read_resource(resource: Node, spec: Node, found: SettingsFile) -> None:
    name = _at(spec, "topicName", "name") or _at(_at(resource, "metadata"), "name")
    kind = _at(resource, "kind")
    if kafka := _at(spec, "kafka"):
        section = found.begin(broker=name.text() if name else None, complete=Level.STATIC)
        pairs.add_brokers(_pairs(_at(kafka, "config")), section, found)
    elif kind is None or kind.value == "KafkaTopic":
        section = found.begin(name.text() if name else None, complete=Level.TOPIC)
        pairs.add_typed(_pairs(_at(spec, "config", "configs")), section, found)


def _at(node: Node | None, *names: str) -> Node | None:
    """The first of these fields that the node has, if it is a mapping."""
    fields = node.value if node and isinstance(node.value, dict) else {}
    return next((fields[name] for name in names if name in fields), None)


def _pairs(node: Node | None) -> list[Pair]:
    if node is None or node.is_blank or node.is_null:
        return []
    if isinstance(node.value, str):
        raise Invalid(node.line, f"{node.name} needs settings, each with a name and a value")
    if isinstance(node.value, list):
        return [_entry(item) for item in node.value]
    return [
        Pair(name, _text(value), (value.key or value).line) for name, value in node.value.items()
    ]


def _entry(item: Node) -> Pair:
    """An item of a list: `NAME=VALUE`, or a mapping with a name and a value."""
    if isinstance(item.value, str):
        name, equals, text = item.value.partition("=")
        return Pair(name.strip(), text.strip() if equals else "null", item.line)
    key, value = _at(item, "name", "key"), _at(item, "value")
    if key is None or value is None:
        raise Invalid(item.line, "this setting needs a `name` and a `value`")
    return Pair(key.text(), _text(value), item.line)


def _text(value: Node) -> str:
    if isinstance(value.value, list):
        return ",".join(map(_text, value.value))
    if isinstance(value.value, dict):
        inner = _at(value, "value")
        if inner is None:
            raise value.mismatch("a single value")
        return _text(inner)
    return "null" if value.is_blank else value.value
