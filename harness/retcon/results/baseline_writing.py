"""Rewrites a baseline in place, so that its comments stay with their entries."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from retcon.casefile.yaml import Invalid, Node, parse
from retcon.results.baseline import Baseline, KnownCase
from retcon.results.baseline_file import FORMAT, UNJUDGED, read_baseline
from retcon.results.out_folder import replace_file
from retcon.results.schema import ListedBug, ListedCause
from retcon_props.wording import printable

ROW_WIDTH = 114
_PLAIN = re.compile(r"[a-z][a-z0-9]*[/-][a-z0-9/+.-]*")
_COMMENT = re.compile(r"""(?:"(?:\\.|[^"\\])*"|(?<!\w)'[^']*'|[^#]|(?<=\S)#)*+(#.*)""")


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
        old = read_baseline(text.encode())
        text = _with_unjudged(text, old.max_unjudged, wanted.max_unjudged)
        text = _rewrite(text, "bugs", _texts(old.bugs), _texts(wanted.bugs))
        text = _rewrite(text, "causes", _texts(old.causes), _texts(wanted.causes))
        text = _rewrite(text, "known", _texts(old.known), _texts(wanted.known))
        return text if read_baseline(text.encode()) == replace(wanted, text=text) else None
    except Invalid:
        return None


def _with_unjudged(text: str, old: int, new: int) -> str:
    if old == new:
        return text
    text, count = re.subn(rf"(?m)^({UNJUDGED}: *)\d+", rf"\g<1>{new}", text)
    return text if count else f"{text.removesuffix(chr(10))}\n{UNJUDGED}: {new}\n"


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
    entries = {} if top[section].is_blank else top[section].fields()
    if not entries or _in_braces(top[section], text):
        # A section in braces has no lines of its own for each entry.
        opening = [f"{section}:", *(f"  {line}" for line in _comments(lines[start:end]))]
        lines[start:end] = opening
        end, entries = start + len(opening), {}
    spans = _spans(entries, lines, end)
    first = lines[min(spans.values())[0]] if spans else "  "
    indent = first[: len(first) - len(first.lstrip())]
    lines[end:end] = [indent + line for name in new if name not in spans for line in new[name]]
    for name, (start, end) in reversed(spans.items()):
        if name not in new:  # The comment above an entry is about that entry, and goes with it.
            while lines[start - 1].lstrip().startswith("#"):
                start -= 1
            del lines[start:end]
        elif old[name] != new[name]:
            kept = _comments(lines[start:end])
            lines[start:end] = [indent + line for line in (*kept, *new[name])]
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
    if isinstance(entry, ListedBug):
        yield "symptoms:"
        for symptom in entry.symptoms:
            yield f"  - cause: {_quoted(symptom.cause)}"
            yield f"    needs: [{', '.join(symptom.needs)}]"
        if entry.not_in:
            yield "not-in: ["
            yield from (f"  {row.rstrip()}" for row in _rows(entry.not_in))
            yield "  ]"


def _rows(names: Sequence[str]) -> list[str]:
    rows = [""]
    for item in (f"{_quoted(name)}, " for name in names):
        rows += [""] * (bool(rows[-1]) and len(rows[-1] + item) > ROW_WIDTH)
        rows[-1] += item
    return rows


def _quoted(text: str) -> str:
    if _PLAIN.fullmatch(text):
        return text
    return json.dumps(text, ensure_ascii=printable(text) != text)  # JSON's strings are YAML's
