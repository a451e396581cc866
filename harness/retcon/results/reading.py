"""Reads a results file, which any program may have written, and refuses one that is unfit."""

import json
from collections import Counter
from pathlib import Path
from typing import Any

import msgspec

from retcon.errors import UsageError
from retcon.results.schema import FORMAT, Run
from retcon_props.wording import printable


def read(path: Path) -> Run:
    """The file's content, with no unprintable character in any text but line breaks."""
    try:
        return _checked(path.read_bytes())
    except OSError as error:
        cause = error.strerror
    except RecursionError:
        cause = "not a results file: it is nested too deeply"
    except msgspec.ValidationError as error:
        cause = f"not a valid results file: {error}"
    except ValueError as error:
        cause = f"truncated, or not JSON: {error}"
    except UsageError as error:
        cause = str(error)
    raise UsageError(f"{path}: {cause}")


def printable_run(run: Run) -> Run:
    """The run with its text as it would be after writing and reading."""
    return msgspec.convert(_tamed(msgspec.to_builtins(run)), Run)


def _checked(data: bytes) -> Run:
    if not data.strip():
        raise UsageError("the file is empty")
    document = json.loads(data)
    version = document.get("format") if isinstance(document, dict) else None
    if type(version) is not int or version < 1:
        raise UsageError('not a results file: it has no "format" number')
    if version > FORMAT:
        raise UsageError(f"format {version} is newer than this retcon reads ({FORMAT}): upgrade it")
    file = msgspec.convert(_tamed(document), Run)
    if file.shard and file.shard.index > file.shard.count:
        raise UsageError(f"there is no shard {file.shard.index}/{file.shard.count}")
    if not file.results and file.complete and not file.shard:
        raise UsageError("its list of results is empty")
    for case, times in Counter(result.id for result in file.results).items():
        if times > 1:
            raise UsageError(f"it has {times} results for the case {case}")
    if not file.selection and not file.listed_causes:
        _mark_known_bugs(file)
    return file


def _mark_known_bugs(run: Run) -> None:
    """The first release did not mark them: they are what it waived without `not-offered`."""
    for result in run.results:
        for violation in result.violations:
            declared = violation.guarantee in run.not_offered or (
                violation.guarantee == "expect" and violation.waiver in run.not_offered.values()
            )
            violation.known_bug = bool(violation.waiver) and not declared
        is_bug = result.verdict == "error" or any(v.known_bug for v in result.violations)
        result.known_bug = bool(result.waiver) and is_bug


def _tamed(node: Any) -> Any:
    """The JSON with its text made printable, and a null field taken as absent."""
    if isinstance(node, str):
        return node if node.isprintable() else "\n".join(map(printable, node.split("\n")))
    if isinstance(node, list | tuple):
        return [_tamed(item) for item in node]
    if isinstance(node, dict):
        return {printable(name): _tamed(item) for name, item in node.items() if item is not None}
    return node
