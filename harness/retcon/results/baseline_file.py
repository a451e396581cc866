"""Reads a baseline, and rewrites it in place so that its comments stay where they were."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import get_args

from msgspec import structs

from retcon import bundled
from retcon.casefile.schema import BOOLEAN, Scope
from retcon.casefile.yaml import Invalid, Node, blaming, contents, parse, unknown
from retcon.driver.outcome import Verdict
from retcon.errors import UsageError
from retcon.results.baseline import Baseline, KnownCase
from retcon.results.schema import ListedCause
from retcon.results.writing import replace_file
from retcon_props.promises import PROMISES
from retcon_props.wording import printable

FORMAT = "1"
GUARANTEES = (*PROMISES, "expect")
_PLAIN = re.compile(r"[a-z][a-z0-9-]*/[a-z0-9/+-]*")
_COMMENT = re.compile(r"""(?:"(?:\\.|[^"\\])*"|(?<!\w)'[^']*'|[^#]|(?<=\S)#)*+(#.*)""")


def load_baseline(path: Path) -> Baseline:
    with blaming(path):
        return _read(contents(path))


def load_baselines(names: Sequence[str]) -> Baseline:
    """Joins files and bundled baselines, such as `@kafka`. A file's own entries win."""
    joined = Baseline()
    for name in sorted(names, key=lambda name: not is_bundled(name)):
        joined |= _load_bundled(name) if is_bundled(name) else load_baseline(Path(name))
    return joined


def is_bundled(name: str) -> bool:
    """A file that the user has under such a name is still a file."""
    return name.startswith("@") and (name in bundled.BASELINES or not Path(name).exists())


def _load_bundled(name: str) -> Baseline:
    """A release or fork may lack any of the bugs, so no entry is ever stale."""
    if name not in bundled.BASELINES:
        raise UsageError(unknown("bundled baseline", name, bundled.BASELINES))
    listed = load_baseline(bundled.BASELINES[name])
    return replace(
        listed,
        known={case: entry._replace(intermittent=True) for case, entry in listed.known.items()},
        causes={n: structs.replace(entry, intermittent=True) for n, entry in listed.causes.items()},
        text="",
        like_kafka=name == "@kafka",
    )


def _read(data: bytes) -> Baseline:
    text = data.decode("utf-8-sig", errors="replace")
    if all(line.strip()[:1] in ("", "#") for line in text.splitlines()):
        return Baseline(text=text)
    document = parse(data)
    top = document.fields()
    if "format" in top and top["format"].text() != FORMAT:
        raise Invalid(
            top["format"].line,
            f"this retcon reads baselines of format {FORMAT}; upgrade it to read this one",
        )
    document.fields(("format", "not-offered", "causes", "known"))
    declared = _section(top, "not-offered", PROMISES)
    not_offered = {name: _reason(node) for name, node in declared.items()}
    if reason := not_offered.get("superseded-removed"):
        # The maximum lag only says by when a superseded record must go.
        not_offered.setdefault("max-lag-respected", reason)
    return Baseline(
        not_offered,
        {case: _known_case(node) for case, node in _section(top, "known").items()},
        {name: _cause(name, node) for name, node in _section(top, "causes").items()},
        text,
    )


def _section(
    top: Mapping[str, Node], name: str, keys: Mapping[str, str] | None = None
) -> Mapping[str, Node]:
    return {} if name not in top or top[name].is_blank else top[name].fields(keys, "guarantee")


def _fields(node: Node, required: Sequence[str], optional: Sequence[str]) -> dict[str, Node]:
    fields = node.fields((*required, *optional))
    for name in required:
        if name not in fields:
            raise Invalid((node.key or node).line, f"{node.name} needs a {name}")
    return fields


def _reason(node: Node) -> str:
    if node.is_blank or not node.text().strip():
        raise Invalid((node.key or node).line, f"{node.name} needs a reason")
    return node.text().strip()


def _word(node: Node, noun: str, words: Sequence[str]) -> str:
    if node.text() not in words:
        raise Invalid(node.line, unknown(noun, node.text(), words))
    return node.text()


def _cause(name: str, node: Node) -> ListedCause:
    if (guarantee := name.split("/")[0]) not in GUARANTEES:
        problem = unknown("guarantee", guarantee, GUARANTEES)
        raise Invalid((node.key or node).line, f"a cause starts with its guarantee: {problem}")
    fields = _fields(node, ("kind", "reason"), ("case", "intermittent"))
    sometimes = fields.get("intermittent")
    return ListedCause(
        "bug" if _word(fields["kind"], "kind", ("bug", "design")) == "bug" else "design",
        _reason(fields["reason"]),
        fields["case"].text() if "case" in fields else "",
        sometimes is not None and BOOLEAN.read(sometimes, Scope()),
    )


def _known_case(node: Node) -> KnownCase:
    fields = _fields(node, ("verdict", "reason"), ("guarantees", "error"))
    verdict = _word(fields["verdict"], "verdict", get_args(Verdict))
    listed = fields["guarantees"].items() if "guarantees" in fields else []
    if verdict == "fail" and not listed:
        raise Invalid(fields["verdict"].line, "list the `guarantees` that this case breaks")
    return KnownCase(
        verdict,
        frozenset(_word(item, "guarantee", GUARANTEES) for item in listed),
        _reason(fields["reason"]),
        fields["error"].text() if "error" in fields else "",
    )


def save_baseline(baseline: Baseline, path: Path) -> None:
    """Only the lines of entries that have changed are touched."""
    ending = next((each for each in ("\r\n", "\r") if each in baseline.text), "\n")
    original = re.sub("\r\n?", "\n", baseline.text)
    text = _edited(original, baseline)
    if text is None:
        # Its layout does not allow that, as when it is JSON, so its comments go to the top.
        lines = [*_comments(original.split("\n")), f"format: {FORMAT}"]
        if baseline.not_offered:
            lines.append("not-offered:")
            lines += (f"  {name}: {_quoted(why)}" for name, why in baseline.not_offered.items())
        text = _edited("\n".join(lines) + "\n", baseline)
        assert text is not None
    replace_file(path, text.replace("\n", ending))


def _edited(text: str, wanted: Baseline) -> str | None:
    """The text with the wanted entries, or None if it would not read back as them."""
    try:
        _top(text).fields()
        old = _read(text.encode())
        text = _rewrite(text, "causes", _texts(old.causes), _texts(wanted.causes))
        text = _rewrite(text, "known", _texts(old.known), _texts(wanted.known))
        return text if _read(text.encode()) == replace(wanted, text=text) else None
    except Invalid:
        return None


def _top(text: str) -> Node:
    return parse(text.encode())


def _in_braces(node: Node, text: str) -> bool:
    return text.encode()[node.start :].startswith(b"{")


def _rewrite(
    text: str, section: str, old: Mapping[str, list[str]], new: Mapping[str, list[str]]
) -> str:
    if old == new:
        return text
    lines = text.removesuffix("\n").split("\n")
    top = _top(text).fields()
    if section not in top:
        lines.append(f"{section}:")
        return _rewrite("\n".join(lines), section, old, new)
    start, end = _spans(top, lines, len(lines))[section]
    entries = _section(top, section)
    if not entries or _in_braces(top[section], text):
        # A section in braces has no lines of its own for each entry.
        opening = [f"{section}:", *(f"  {line}" for line in _comments(lines[start:end]))]
        lines[start:end] = opening
        end, entries = start + len(opening), {}
    spans = _spans(entries, lines, end)
    first = lines[min(spans.values())[0]] if spans else "  "
    indent = first[: len(first) - len(first.lstrip())]
    lines[end:end] = [indent + line for name in sorted(new.keys() - spans) for line in new[name]]
    for name, (start, end) in reversed(spans.items()):
        if old[name] != new.get(name):
            kept = _comments(lines[start:end])
            lines[start:end] = [indent + line for line in (*kept, *new.get(name, ()))]
    return "\n".join(lines) + "\n"


def _spans(
    entries: Mapping[str, Node], lines: Sequence[str], end: int
) -> dict[str, tuple[int, int]]:
    """Each entry's lines, without the comments and blank lines that lead to the next."""
    starts = [(node.key or node).line - 1 for node in entries.values()]
    spans = {}
    for name, start, stop in zip(entries, starts, [*starts[1:], end], strict=False):
        while stop > start + 1 and lines[stop - 1].strip()[:1] in ("", "#"):
            stop -= 1
        spans[name] = start, stop
    return spans


def _comments(lines: Sequence[str]) -> list[str]:
    return [found[1] for line in lines if (found := _COMMENT.fullmatch(line))]


def _texts(entries: Mapping[str, KnownCase] | Mapping[str, ListedCause]) -> dict[str, list[str]]:
    return {
        name: [f"{_quoted(name)}:", *(f"  {line}" for line in _lines(entry))]
        for name, entry in entries.items()
    }


def _lines(entry: KnownCase | ListedCause) -> Iterator[str]:
    if isinstance(entry, ListedCause):
        yield f"kind: {entry.kind}"
        if entry.case:
            yield f"case: {_quoted(entry.case)}"
        if entry.intermittent:
            yield "intermittent: true"
    else:
        yield f"verdict: {entry.verdict}"
        if entry.guarantees:
            yield f"guarantees: [{', '.join(sorted(entry.guarantees))}]"
        if entry.error:
            yield f"error: {_quoted(entry.error)}"
    yield f"reason: {_quoted(entry.reason)}"


def _quoted(text: str) -> str:
    if _PLAIN.fullmatch(text):
        return text
    return json.dumps(text, ensure_ascii=printable(text) != text)  # JSON's strings are YAML's
