"""Settings in the files that operators have. The form of a file is told from its text."""

import re
from pathlib import Path

from retcon.casefile.yaml import Invalid, blaming, contents
from retcon.partition.settings_files import printed, structured, typed
from retcon.partition.settings_files.model import Given, Level, SettingsFile
from retcon.partition.settings_files.pairs import listed

__all__ = ["Given", "Level", "SettingsFile", "listed", "read_settings"]

_COLOUR = re.compile(r"\x1b\[[0-9;]*[mK]")
_TERRAFORM = re.compile(
    r'^[ \t]*(?:(?:resource|module|variable|provider) ".*|locals *|\w+ *= *)\{', re.MULTILINE
)


def read_settings(path: Path) -> SettingsFile:
    found = SettingsFile(path)
    with blaming(path):
        # Only comments hold anything but ASCII, and Java saves those as Latin-1.
        text = contents(path).decode("utf-8-sig", errors="replace")
        if "\0" in text:
            raise Invalid(1, "this is not UTF-8 text; save the file as UTF-8")
        text = re.sub("\r\n?", "\n", _COLOUR.sub("", text))
        is_terraform = _TERRAFORM.search(text) and not printed.is_kafkas(text)
        if is_terraform or path.suffix in (".tf", ".tfvars"):
            raise Invalid(
                1,
                "this is Terraform, which retcon does not read, since its values may be computed; "
                "save what `kafka-configs.sh --describe --all --topic TOPIC` prints",
            )
        for is_form, read in (
            (printed.is_kafkas, printed.read_kafkas),
            (printed.is_rpks, printed.read_rpks),
            (printed.is_broker_log, printed.read_broker_log),
            (structured.is_structured, structured.read_structured),
            (typed.is_variables, typed.read_variables),
        ):
            if is_form(text):
                read(text, found)
                break
        else:
            typed.read_properties(text, found)
        found.check_brokers_agree()
    return found
