"""Cases as pytest items, played by the same runner as `retcon run`."""

import argparse
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

from retcon.casefile import load
from retcon.casefile.recognition import looks_like_case
from retcon.casefile.suite import SUFFIXES, shorten
from retcon.cli import options
from retcon.errors import UsageError
from retcon.results.assessment import fails_run
from retcon.results.baseline_file import load_baseline, load_baselines
from retcon.results.writing import result_of
from retcon.runner import Runner, TargetDown
from retcon.targets import OPTIONAL, TIMEOUT, Target
from retcon.terminal.text import inert, inert_text
from retcon.terminal.verdicts import rerun_command, tell
from retcon.timing import DEADLINE
from retcon_props.steps import Case

WRONG_CALL = 2


class CasePlugin:
    def __init__(self, config: pytest.Config) -> None:
        option = config.option
        try:
            timeout = options.seconds(option.retcon_timeout or str(TIMEOUT))
            deadline = options.seconds(option.retcon_deadline or str(DEADLINE))
            self._baseline = load_baselines(option.retcon_baseline or ())
        except (UsageError, ValueError, argparse.ArgumentTypeError) as error:
            raise pytest.UsageError(f"retcon: {error}") from None
        without = frozenset(option.retcon_without or ())
        if not without.issubset(OPTIONAL):
            raise pytest.UsageError(f"retcon: --retcon-without takes {', '.join(OPTIONAL)}")
        self._target = Target(
            option.retcon_target,
            timeout,
            client_config=option.retcon_client_config,
            without=without,
            allow_other_topics=option.retcon_allow_other_topics,
            deadline=deadline,
        )
        self._options = self._baseline.options(deadline)
        self._strict: bool = option.retcon_strict
        self._runner: Runner | None = None
        self._supported: set[bool] = set()
        self.paths: dict[str, str] = {}
        """The file of each case collected so far."""

    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> pytest.File | None:
        if file_path.suffix.lower() not in SUFFIXES or file_path.name.startswith("."):
            return None
        named = parent.session.isinitpath(file_path)
        if named or looks_like_case(file_path) or _is_among_cases(file_path):
            return CaseFile.from_parent(parent, path=file_path)
        return None

    def play(self, case: Case, session: pytest.Session) -> None:
        try:
            self._runner = self._runner or Runner(self._target, self._options)
            outcome = self._runner.play(case)
        except (UsageError, TargetDown) as error:
            session.shouldstop = "retcon: the target cannot be used"
            raise pytest.fail.Exception(inert_text(str(error)), pytrace=False) from None
        result = result_of(outcome)
        result.rerun = rerun_command(case, self._runner)
        self._baseline.apply(result)
        if fails_run(result, self._strict):
            pytest.fail("\n".join(tell(outcome, result)), pytrace=False)
        if outcome.verdict == "unsupported":
            pytest.skip(inert(f"unsupported: {outcome.reason}"))
        if result.waiver:
            pytest.xfail(inert(f"{'known bug' if result.known_bug else 'waived'}: {result.waiver}"))

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if report.when == "call" and "retcon-case" in report.keywords:
            self._supported.add(not report.skipped or hasattr(report, "wasxfail"))

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if self._supported == {False} and session.exitstatus == pytest.ExitCode.OK:
            print("\nretcon: no case ran: the target supports none of them")
            session.exitstatus = WRONG_CALL

    def pytest_unconfigure(self) -> None:
        if self._runner:
            self._runner.close()


def _is_among_cases(path: Path) -> bool:
    """Below a folder called `cases`, a file beside a case is one too, as for `retcon run`."""
    in_suite = "cases" in shorten(path).parts[:-1]
    return in_suite and any(map(looks_like_case, path.parent.iterdir())) and not _is_baseline(path)


def _is_baseline(path: Path) -> bool:
    try:
        load_baseline(path)
    except UsageError:
        return False
    return True


def _plugin(node: pytest.Item | pytest.Collector) -> CasePlugin:
    plugin = node.config.pluginmanager.get_plugin("retcon-cases")
    assert isinstance(plugin, CasePlugin)
    return plugin


class CaseFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        try:
            case = load(self.path)
        except UsageError as error:
            raise self.CollectError(inert_text(str(error))) from None
        if (first := _plugin(self).paths.setdefault(case.id, case.path)) != case.path:
            raise self.CollectError(f"{case.path} and {first} have the same id, {case.id}")
        yield CaseItem.from_parent(self, name=case.id, case=case)


class CaseItem(pytest.Item):
    def __init__(self, *, case: Case, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._case = case
        self.keywords["retcon-case"] = True
        # A project that makes warnings errors cannot mend those of retcon's libraries.
        self.add_marker(pytest.mark.filterwarnings("ignore"))
        self.extra_keyword_matches.update(case.guarantees)

    def runtest(self) -> None:
        _plugin(self).play(self._case, self.session)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name
