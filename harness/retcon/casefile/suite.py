"""Finding case files, naming them, and choosing among them."""

import gc
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from fnmatch import fnmatchcase
from pathlib import Path

from retcon import bundled
from retcon.casefile.case import read_case
from retcon.casefile.generated import generated
from retcon.casefile.yaml import (
    Invalid,
    blaming,
    contents,
    parse,
    quote,
    unknown,
)
from retcon.errors import UsageError
from retcon_props.promises import PROMISES
from retcon_props.steps import GENERATED, Case

SUFFIXES = (".yaml", ".yml")


def load(path: Path) -> Case:
    """The case in a file. Raises UsageError, as `file:line: cause`."""
    shown, name = shorten(path), case_id(path)
    with blaming(shown), _collector_paused():
        if re.search("[\ud800-\udfff]", name):
            raise Invalid(1, "its name, which is the case's id, is not UTF-8; rename it")
        return read_case(parse(contents(path)), name, str(shown))


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Loading makes no cycles, and looking for them would double the time for a large case."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def shorten(path: Path) -> Path:
    """Relative to the working folder when below it, else absolute."""
    return Path(os.path.abspath(path).removeprefix(os.path.join(os.getcwd(), "")))


def case_id(path: Path) -> str:
    *folders, _ = os.path.abspath(path).split(os.sep)
    if "cases" in folders:
        below = folders[len(folders) - folders[::-1].index("cases") :]
    else:
        short = shorten(path)
        below = [] if short.is_absolute() else list(short.parts[:-1])
    return "/".join([*below, path.stem])


def located(path: Path) -> Path:
    """The path itself or, if there is nothing there, the bundled case that has it as its id."""
    shipped = bundled.CASES / f"{path}.yaml"
    return shipped if not (path.is_absolute() or path.exists()) and shipped.is_file() else path


def files(paths: Sequence[Path]) -> list[Path]:
    """Each file named and the YAML files below each folder, once; by default the bundled suite."""
    found: dict[str, Path] = {}
    for path in map(located, paths or [bundled.CASES]):
        below = list(_yaml_files(path)) if path.is_dir() else [path]
        if not below:
            raise UsageError(f"{path}: no .yaml or .yml file in this folder")
        for file in below:
            found.setdefault(os.path.abspath(file), file)
    return list(found.values())


def _yaml_files(folder: Path) -> Iterator[Path]:
    for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
        if entry.name.startswith("."):
            continue
        path = folder / entry.name
        if os.path.isdir(entry):  # `entry.is_dir` raises at a link that leads to itself.
            if not (entry.is_symlink() and folder.resolve().is_relative_to(path.resolve())):
                yield from _yaml_files(path)
        elif path.suffix.lower() in SUFFIXES:
            yield path


def find(paths: Sequence[Path]) -> list[Case]:
    """The cases in these files and folders. One UsageError names every bad file."""
    cases: dict[str, Case] = {}
    problems = []
    for file in files(paths):
        try:
            case = load(file)
        except UsageError as error:
            problems.append(str(error))
            continue
        if (other := cases.setdefault(case.id, case)) is not case:
            problems.append(f"{case.path}:1: its id, {case.id}, is also that of {other.path}")
    if problems:
        raise UsageError("\n".join(problems))
    return list(cases.values())


def is_generated(path: Path) -> bool:
    """Whether it stands for a generated case, or for a family of them, and not for a file."""
    return f"{path}/".startswith(GENERATED) and not path.exists()


def find_with_generated(paths: Sequence[Path]) -> list[Case]:
    """As `find`, and then the generated cases that are named; by default, all of them."""
    written = [path for path in paths if not is_generated(path)]
    found = {case.id: case for case in (find(written) if written or not paths else ())}
    for name in map(str, filter(is_generated, paths) if paths else [Path(GENERATED)]):
        named = [case for case in generated().cases if f"{case.id}/".startswith(f"{name}/")]
        if not named:
            raise UsageError(f"{name} is neither a file nor a bundled case; see `retcon list`")
        found.update((case.id, case) for case in named)
    return list(found.values())


def select(cases: Sequence[Case], names: Sequence[str], guarantees: Sequence[str]) -> list[Case]:
    """The cases that match any of the names, and are filed under any of the guarantees."""
    for name in names:
        if not any(_matches(case, name) for case in cases):
            raise UsageError(f"no case's id matches {quote(name)}; `retcon list` shows the ids")
    for guarantee in guarantees:
        if guarantee not in PROMISES:
            raise UsageError(unknown("guarantee", guarantee, PROMISES))
        if not any(guarantee in case.guarantees for case in cases):
            raise UsageError(f"no case is filed under {guarantee}")
    chosen = [
        case
        for case in cases
        if (not names or any(_matches(case, name) for name in names))
        and (not guarantees or any(guarantee in case.guarantees for guarantee in guarantees))
    ]
    if not chosen:
        raise UsageError("no case matches both the names and the guarantees")
    return chosen


def _matches(case: Case, name: str) -> bool:
    return name in case.id or fnmatchcase(case.id, name)
