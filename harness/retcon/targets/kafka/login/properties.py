"""Reads `-X` flags and a properties file into one set of settings, under librdkafka's names."""

import difflib
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import javaproperties

from retcon.errors import UsageError
from retcon.targets.kafka.login import jaas, providers
from retcon.targets.kafka.login.names import ALIASES, KNOWN, RESERVED, USED

Settings = Mapping[str, str]

_FLAG = re.compile(r"\s*([A-Za-z][\w.]*)\s*=(.*)", re.DOTALL)
_LINE = re.compile(r"\s*[A-Za-z][\w.-]*\s*[=:]")
_INNER_NAME = re.compile(r"(?:[\s,;&]|\\n)(?:-X)?([a-z]+(?:\.[a-z]+)+)\s*[=:]")
_FIRST_WORDS = {name.partition(".")[0] for name in KNOWN if "." in name}
_SECURITY = ("sasl.", "ssl.", "security.")
_WRAPPED = "a value that goes on in the next line needs a backslash at the end"


class Given(NamedTuple):
    settings: dict[str, str]
    unknown: list[str]
    """What a file has for other programs: by name, or by line where the name may be a secret."""


def read(flags: Sequence[str], file: Path | None) -> Given:
    settings, unknown = _from_file(file) if file else ({}, [])
    given = _from_flags(flags)
    shared = {n: v for n, v in (settings | given).items() if n.startswith(providers.PREFIX)}
    settings, given = (
        jaas.expanded(providers.resolved(each | shared, USED)) for each in (settings, given)
    )
    return Given(settings | given, unknown)


def is_true(settings: Settings, name: str, default: bool = False) -> bool:
    value = settings.get(name, str(default)).strip().lower()
    if value not in ("true", "t", "1", "false", "f", "0"):
        raise UsageError(f"{name} must be true or false")
    return value in ("true", "t", "1")


def file_named_by(settings: Settings, name: str) -> bytes:
    try:
        return Path(settings[name]).read_bytes()
    except OSError as error:
        raise UsageError(f"{name}: cannot read its file: {error.strerror}") from None


def _from_flags(flags: Sequence[str]) -> dict[str, str]:
    settings = {}
    for number, flag in enumerate(flags, 1):
        where = f"-X number {number}"
        if not (match := _FLAG.fullmatch(flag)):
            raise UsageError(f"{where} is not of the form NAME=VALUE")
        name, value = _canonical(match[1]), match[2]
        if _holds_another(value):
            raise UsageError(f"{where} holds several settings: give each its own -X")
        if name in RESERVED:
            raise UsageError(f"-X {name}: retcon has to choose this setting itself")
        if not _is_known(name):
            raise UsageError(f"{where}: {_not_a_setting(name)}")
        settings[name] = value
    return settings


def _from_file(path: Path) -> Given:
    given = Given({}, [])
    for line, name, value in _entries(path):
        if _holds_another(value):
            raise UsageError(f"{path}:{line}: several settings in one line; give each its own")
        if _is_known(name):
            given.settings[name] = value
        elif "." not in name:
            raise UsageError(f"{path}:{line}: not a client setting; {_WRAPPED}")
        elif name.startswith(_SECURITY):  # to skip a misspelt one might weaken the connection
            raise UsageError(f"{path}:{line}: {_not_a_setting(name)}")
        else:
            given.unknown.append(name if _may_be_shown(name) else f"line {line}")
    return given


def _entries(path: Path) -> Iterator[tuple[int, str, str]]:
    line = 1
    try:
        for element in javaproperties.parse(path.read_text(encoding="utf-8-sig")):
            if isinstance(element, javaproperties.KeyValue):
                if not _LINE.match(element.source):
                    raise UsageError(f"{path}:{line}: expected name=value; {_WRAPPED}")
                yield line, _canonical(element.key), element.value.strip()
            line += element.source.count("\n")
    except UnicodeDecodeError:
        raise UsageError(f"{path}: not UTF-8 text") from None
    except OSError as error:
        raise UsageError(f"{path}: {error.strerror}") from None
    except javaproperties.InvalidUEscapeError:
        raise UsageError(f"{path}:{line}: a backslash in a value must be doubled") from None


def _is_known(name: str) -> bool:
    return name in KNOWN or name.startswith(providers.PREFIX)


def _canonical(name: str) -> str:
    if name.removeprefix("topic.") in KNOWN:  # librdkafka's way to name a topic's setting
        name = name.removeprefix("topic.")
    return ALIASES.get(name, name)


def _holds_another(value: str) -> bool:
    return any(name in KNOWN for name in _INNER_NAME.findall(value))


def _may_be_shown(name: str) -> bool:
    """What stands before an equals sign may also be the wrapped half of a secret."""
    first, _, rest = name.partition(".")
    return first in _FIRST_WORDS and re.fullmatch(r"[a-z]+(\.[a-z]+)*", rest) is not None


def _not_a_setting(name: str) -> str:
    close = difflib.get_close_matches(name, KNOWN, 1, 0.8)
    # A setting's name with more behind it may be one whose equals sign was left out.
    shown = _may_be_shown(name) and not any(name.startswith(known) for known in KNOWN)
    hint = f"; did you mean {close[0]}?" if close else ""
    return f"{name if shown else 'that'} is not a client setting{hint}"
