"""`pytest cases/ --retcon-target T` makes each case a test.

pytest loads this in every project that has retcon installed. It stands outside the package and
imports none of it until asked, so that such a project may have a `retcon.py` of its own.
"""

from importlib.util import find_spec
from pathlib import Path

import pytest


def pytest_addoption(parser: pytest.Parser) -> None:
    add = parser.getgroup("retcon").addoption
    add("--retcon-target", metavar="T", help="play retcon's YAML cases on this target, as tests")
    add("--retcon-strict", action="store_true", help="fail where a log differs from Kafka, too")
    add(
        "--retcon-baseline",
        metavar="FILE",
        action="append",
        help="bugs to xfail; or @kafka",
    )
    add("--retcon-timeout", metavar="SECONDS", help="the longest that one call may take")
    add("--retcon-deadline", metavar="SECONDS", help="how long to wait for background cleaning")
    add("--retcon-client-config", metavar="FILE", type=Path, help="settings for kafka:// targets")
    add("--retcon-without", metavar="CAPABILITY", action="append", help="what a broker is spared")
    add("--retcon-allow-other-topics", action="store_true", help="use a broker that holds records")


def pytest_configure(config: pytest.Config) -> None:
    if not config.getoption("retcon_target"):
        return
    found = find_spec("retcon")
    if found and not found.submodule_search_locations:
        raise pytest.UsageError(
            f"retcon: {found.origin} hides the retcon package, which --retcon-target needs; "
            "rename that file, or run `pytest` in place of `python -m pytest`"
        )
    from retcon.pytest_plugin import CasePlugin

    config.pluginmanager.register(CasePlugin(config), "retcon-cases")
