"""From results files to columns: the shards of one log are joined, all else stands side by side."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path

import msgspec

from retcon.errors import UsageError
from retcon.explain.ranges import show_ranges
from retcon.reports.column import Column
from retcon.results.bugs import bugs_of
from retcon.results.coverage import joined
from retcon.results.reading import read
from retcon.results.schema import Run
from retcon_props.wording import printable

Part = tuple[Path, Run]


def merge(paths: Iterable[Path]) -> list[Column]:
    """The runs in the order in which they were named, each with a label and slug of its own."""
    groups: dict[object, list[Part]] = {}
    for path in paths:
        file = read(path)
        log = (file.target.name, file.target.version)
        groups.setdefault(log if file.shard else path.resolve(), []).append((path, file))
    columns = [_joined(parts) for parts in groups.values()]
    return _told_apart(columns, [parts[0][0] for parts in groups.values()])


def _joined(parts: Sequence[Part]) -> Column:
    first = parts[0][1]
    if not first.shard:
        parts = parts[:1]  # any others are the same file, named again
    gaps = _missing_shards(parts)
    for _, file in parts:
        if not file.complete:
            which = f"shard {file.shard.index}" if file.shard else "the run"
            gaps.append(f"{which} was interrupted")
    source: dict[str, Path] = {}
    for path, file in parts:
        for result in file.results:
            if source.setdefault(result.id, path) != path:
                raise UsageError(f"{source[result.id]} and {path} both hold {result.id}")
    if not source and not gaps:
        raise UsageError(f"{parts[0][0]}: no shard of this run holds a result")
    results = sorted((r for _, file in parts for r in file.results), key=lambda r: r.id)
    bugs = [bug for _, file in parts for bug in bugs_of(file)] if len(parts) > 1 else first.bugs
    coverage = joined([file.coverage for _, file in parts])
    whole = msgspec.structs.replace(
        first, results=results, bugs=bugs, coverage=coverage, shard=None, complete=not gaps
    )
    return Column(whole, first.target.version, gaps)


def _missing_shards(parts: Sequence[Part]) -> list[str]:
    """Says which shards are missing, and refuses those that do not belong together."""
    first_path, first = parts[0]
    if not first.shard:
        return []
    total = first.shard.count
    seen: dict[int, Path] = {}
    for path, file in parts:
        assert file.shard
        for what, same in {
            "the target": _identity(file) == _identity(first),
            "the number of shards": file.shard.count == total,
            "the cases selected": file.shard.suite == first.shard.suite,
            "the selection": file.selection == first.selection,
            "--strict": file.strict == first.strict,
            "the baseline": file.not_offered == first.not_offered,
            "the baseline's causes": file.listed_causes == first.listed_causes,
            "the baseline's bugs": file.listed_bugs == first.listed_bugs,
        }.items():
            if not same:
                raise UsageError(
                    f"{first_path} and {path} are not shards of one run: they differ in {what}"
                )
        index = file.shard.index
        if index in seen:
            raise UsageError(f"{seen[index]} and {path} are both shard {index}/{total}")
        seen[index] = path
    missing = [index for index in range(1, total + 1) if index not in seen]
    if len(missing) == 1:
        return [f"shard {missing[0]}/{total} is missing"]
    return [f"shards {show_ranges(missing)} of {total} are missing"] if missing else []


def _identity(run: Run) -> tuple[str, list[str]]:
    """What tells apart two targets of one name and version."""
    return run.target.digest, run.target.capabilities


def _told_apart(columns: Sequence[Column], paths: Sequence[Path]) -> list[Column]:
    """A slug is the bare name where that will do, so that links outlast a new version."""
    names = Counter(column.name for column in columns)
    labels = Counter(column.label for column in columns)
    slugs: set[str] = set()
    told = []
    for column, path in zip(columns, paths, strict=True):
        if labels[column.label] > 1:
            source = path.absolute().parent.name if path.stem == "results" else path.stem
            column = replace(column, version=f"{column.version} ({printable(source)})".strip())
        words = column.name if names[column.name] == 1 else column.label
        stem = re.sub(r"[^\w.]+", "-", words.casefold())[:48].strip("-.") or "log"
        slug = next(s for n in count(1) if (s := f"{stem}-{n}" if n > 1 else stem) not in slugs)
        slugs.add(slug)
        told.append(replace(column, slug=slug))
    return told
