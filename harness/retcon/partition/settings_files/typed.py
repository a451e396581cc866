"""Files of `name=value` lines: Java properties, and a container's variables."""

import io
import re

import javaproperties
from dotenv.parser import parse_stream

from retcon.casefile.yaml import Invalid
from retcon.partition.settings_files import pairs
from retcon.partition.settings_files.model import Level, SettingsFile
from retcon.partition.settings_files.pairs import Pair

_VARIABLE = re.compile(r"^[ \t]*(?:export )?KAFKA_\w+[ \t]*=", re.MULTILINE)
_PEM = re.compile(r"-----BEGIN [A-Z0-9 ]+-----(?:[^-]|-(?!----))*+-----END [A-Z0-9 ]+-----")
_BROKER_FILES = ("server", "broker", "controller")


def is_variables(text: str) -> bool:
    return bool(_VARIABLE.search(text))


def read_variables(text: str, found: SettingsFile) -> None:
    variables = []
    for binding in parse_stream(io.StringIO(_without_keys(text))):
        source = binding.original.string
        line = binding.original.line + source[: -len(source.lstrip())].count("\n")
        if binding.error:
            raise Invalid(line, "this line is not NAME=VALUE")
        if binding.key and "." in binding.key:
            raise Invalid(line, "a setting among KAFKA_ variables; put it in a file of its own")
        if binding.key:
            value = "null" if binding.value is None else binding.value.strip()
            variables.append(Pair(binding.key, value, line))
    settings = pairs.from_variables(variables)
    has_all = pairs.has_every_value(settings, found) and pairs.is_whole_broker(settings)
    complete = Level.STATIC if has_all else None
    pairs.add_brokers(settings, found.begin(complete=complete), found)


def read_properties(text: str, found: SettingsFile) -> None:
    settings, line = [], 1
    try:
        for element in javaproperties.parse(_without_keys(text)):
            if isinstance(element, javaproperties.KeyValue) and element.key.strip():
                listed = pairs.listed(f"{element.key.strip()}={element.value}")
                settings += [Pair(name, value, line) for name, value in listed]
            line += element.source.count("\n")
    except javaproperties.InvalidUEscapeError:
        raise Invalid(line, "a backslash in a value must be doubled") from None
    if pairs.is_whole_broker(settings):
        pairs.add_brokers(settings, found.begin(complete=Level.STATIC), found)
    elif found.path.stem in _BROKER_FILES:
        pairs.add_brokers(settings, found.begin(), found)
    else:
        pairs.add_typed(settings, found.begin(), found)


def _without_keys(text: str) -> str:
    """A pasted PEM key runs over several lines, which would each be taken for a setting."""
    return _PEM.sub(lambda key: "\n" * key[0].count("\n"), text)
