"""`pytest cases/ --retcon-target T` makes each case a test.

pytest loads this in every project that has retcon installed, so it imports little until asked.
"""

from pathlib import Path

import pytest


def pytest_addoption(parser: pytest.Parser) -> None:
    add = parser.getgroup("retcon").addoption
    add("--retcon-target", metavar="T", help="play retcon's YAML cases on this target, as tests")
    add("--retcon-strict", action="store_true", help="fail where a log differs from Kafka, too")
    add("--retcon-baseline", metavar="FILE", type=Path, help="known failures, which become xfails")
    add("--retcon-timeout", metavar="SECONDS", help="the longest that one call may take")
    add("--retcon-deadline", metavar="SECONDS", help="how long to wait for background cleaning")
    add("--retcon-client-config", metavar="FILE", type=Path, help="settings for kafka:// targets")
    add("--retcon-without", metavar="CAPABILITY", action="append", help="what a broker is spared")


def pytest_configure(config: pytest.Config) -> None:
    if config.getoption("retcon_target"):
        from retcon.pytest_plugin.cases import CasePlugin

        config.pluginmanager.register(CasePlugin(config), "retcon-cases")
