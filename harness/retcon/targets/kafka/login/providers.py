"""The Java client's `${PROVIDER:PATH:KEY}`, which keeps a secret out of the settings file."""

import os
import re
from pathlib import Path

import javaproperties

from retcon.errors import UsageError

PREFIX = "config.providers"
_REFERENCE = re.compile(r"\$\{(?P<provider>[\w.-]+):(?:(?P<path>[^}]*?):)?(?P<key>[^}]*)\}")
_PACKAGE = "org.apache.kafka.common.config.provider."
_CLASSES = ("EnvVarConfigProvider", "FileConfigProvider", "DirectoryConfigProvider")


def resolved(settings: dict[str, str], used: frozenset[str]) -> dict[str, str]:
    """The settings less those of providers, with each reference in a `used` one replaced."""
    return {
        name: _resolved(name, settings) if name in used else value
        for name, value in settings.items()
        if not name.startswith(PREFIX)
    }


def _resolved(name: str, settings: dict[str, str]) -> str:
    return _REFERENCE.sub(lambda found: _look_up(found, name, settings), settings[name])


def _look_up(reference: re.Match[str], name: str, settings: dict[str, str]) -> str:
    provider, path, key = reference["provider"], reference["path"] or "", reference["key"]
    if provider not in map(str.strip, settings.get(PREFIX, "").split(",")):
        raise UsageError(f"{name} has a ${{...}} reference whose provider {PREFIX} does not list")
    kind = settings.get(f"{PREFIX}.{provider}.class", "").removeprefix(_PACKAGE)
    if kind not in _CLASSES:
        raise UsageError(f"{PREFIX}.{provider}.class must be Kafka's {', '.join(_CLASSES)}")
    if limits := [each for each in settings if each.startswith(f"{PREFIX}.{provider}.param.")]:
        raise UsageError(f"{limits[0]} is not supported")
    try:
        if kind == "EnvVarConfigProvider":
            return os.environ[key]
        if kind == "FileConfigProvider":
            return javaproperties.loads(Path(path).read_text(encoding="utf-8-sig"))[key]
        return Path(path, key).read_text(encoding="utf-8")
    except (KeyError, OSError, ValueError):
        raise UsageError(f"{name}: the provider {provider} does not have that value") from None
