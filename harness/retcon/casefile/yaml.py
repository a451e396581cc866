"""A strict YAML reader: every scalar as it was typed, and every node with its line."""

import re
import unicodedata
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Any

import libfyaml  # type: ignore[import-untyped]
from msgspec import Struct
from msgspec.structs import replace

from retcon.errors import UsageError
from retcon_props.wording import printable

MAX_FILE_BYTES = 16 * 2**20
MAX_DEPTH = 32
MAX_NODES = 2_000_000
"""With every alias counted as what it stands for, and long text as several."""
BYTES_PER_NODE = 64
MAX_ANCHORS = 1000
"""libfyaml searches all of them for each alias."""

_SMALL_FILE_BYTES = 2**14
_CONTROL = re.compile(rb"[\x00-\x08\x0b\x0c\x0e-\x1f]")
_NEXT_ALIAS = re.compile(rb"(?:#[^\r\n]*|&[^\s,\[\]{}]+|[^*#&])*+\*([^\s,\[\]{}]+)")
_ANCHOR = re.compile(rb"&(?<![^\s,\[{:]&)[^\s&]")
_NEXT_DASH = re.compile(rb"(?:#[^\r\n]*|\s)*+-")
_ODD_SPACE = r"[\xa0\u2000-\u200b\u202f\u2060\u3000\ufeff]"
_ODD_EDGE = re.compile(f"^{_ODD_SPACE}|{_ODD_SPACE}$")
_STYLES = {b'"', b"'", b"|", b">"}
"""What a scalar that is not plain begins with."""
_TOO_DEEP = f"nested more than {MAX_DEPTH} deep"
_MERGE = "merge keys (<<) are not supported; write the keys out"
_NOT_A_KEY = "a key must be text; one that starts with { or [ needs quotes"


class Invalid(Exception):
    """What is wrong at a line of the file being read."""

    def __init__(self, line: int, cause: str) -> None:
        super().__init__(cause)
        self.line = line


class Node(Struct):
    value: "str | list[Node] | dict[str, Node]"
    line: int
    start: int
    end: int
    """Where it stands, in bytes past any byte-order mark."""
    plain: bool = False
    """A scalar without quotes."""
    wrapped: bool = False
    """A plain scalar that runs over several lines, which YAML has joined."""
    key: "Node | None" = None
    """The nearest key above it."""

    @property
    def is_null(self) -> bool:
        return self.plain and self.value == "null"

    @property
    def is_blank(self) -> bool:
        return self.plain and self.value == ""

    @property
    def name(self) -> str:
        return quote(self.key.text()) if self.key else "the file"

    def text(self) -> str:
        if not isinstance(self.value, str) or self.is_blank:
            raise self.mismatch("a single value")
        return self.value

    def on_one_line(self) -> "Node":
        """Refuses what is more likely two items, one of them astray, than one."""
        if self.wrapped:
            cause = "runs over several lines: is a comma missing, or a line indented too far?"
            raise Invalid(self.line, f"{quote(self.text())} {cause}")
        return self

    def items(self) -> "list[Node]":
        if not isinstance(self.value, list):
            raise self.mismatch("a list")
        return self.value

    def fields(self, known: Collection[str] | None = None, noun: str = "key") -> "dict[str, Node]":
        """The mapping, whose keys must be among `known` if that is given."""
        if not isinstance(self.value, dict):
            raise self.mismatch("a mapping")
        for name, node in self.value.items():
            if known is not None and name not in known:
                raise Invalid((node.key or node).line, unknown(noun, name, known))
        return self.value

    def mismatch(self, wanted: str) -> Invalid:
        if isinstance(self.value, str):
            found = "nothing" if self.is_blank else quote(self.value)
        else:
            found = "a list" if isinstance(self.value, list) else "a mapping"
        return Invalid(self.line, f"{self.name} needs {wanted}, but has {found}")


def quote(text: str) -> str:
    return f"`{printable(text if len(text) <= 60 else text[:59] + '…')}`"


def unknown(noun: str, word: str, known: Collection[str]) -> str:
    """That `word` is none of `known`, and what may have been meant."""
    import difflib  # only here, to keep start-up short

    lowered = {name.lower(): name for name in known}
    near = difflib.get_close_matches(word[:100].lower(), lowered, n=1)
    if near:
        return f"unknown {noun} {quote(word)}; did you mean {quote(lowered[near[0]])}?"
    return f"unknown {noun} {quote(word)}; use one of {', '.join(known)}"


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Turns `Invalid` into a `UsageError` that reads `file:line: cause`."""
    try:
        yield
    except Invalid as error:
        raise UsageError(f"{path}:{error.line}: {error}") from None
    except OSError as error:
        raise UsageError(f"{path}: {error.strerror}") from None


def contents(path: Path) -> bytes:
    with path.open("rb") as file:
        data = file.read(_SMALL_FILE_BYTES)  # asking for the most would allocate that much
        if len(data) == _SMALL_FILE_BYTES:
            data += file.read(MAX_FILE_BYTES)
    if len(data) > MAX_FILE_BYTES:
        raise Invalid(1, f"the file is larger than {MAX_FILE_BYTES // 2**20} MiB")
    return data


def parse(data: bytes) -> Node:
    first, *others = parse_documents(data)
    for other in others:
        if not other.is_blank:
            raise Invalid(other.line, "a second YAML document; a file holds only one")
    return first


def parse_documents(data: bytes, merges: bool = False) -> list[Node]:
    """With `merges`, `<<` is followed, as the files of other tools need."""
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = _line_at(error.object, error.start)
        raise Invalid(line, "this is not UTF-8 text; save the file as UTF-8") from None
    source = text.encode()
    if control := _CONTROL.search(source):  # libfyaml would stop at a NUL without a word
        raise Invalid(
            _line_at(source, control.start()),
            f"control character {quote(control[0].decode())}; save the file as UTF-8 text, "
            "and write such a character as an escape in double quotes",
        )
    if excess := next(islice(_ANCHOR.finditer(source), MAX_ANCHORS, None), None):
        raise Invalid(_line_at(source, excess.start()), f"more than {MAX_ANCHORS:,} anchors")
    try:
        documents = libfyaml.loads_all(
            text, dedup=False, trim=False, collect_diag=True, create_markers=True, keep_anchors=True
        )
    except (ValueError, SystemError):  # the latter is its answer to a file with no document
        raise _syntax_error(text, source) from None
    walk = _Walk(source, merges)
    return [walk.node(document, None, 0) for document in documents]


def _line_at(source: bytes, position: int) -> int:
    return len((source[:position] + b".").splitlines())


def _odd_space(character: str) -> str:
    return f"this line has a {unicodedata.name(character).lower()}: type a plain space instead"


def _syntax_error(text: str, source: bytes) -> Invalid:
    try:
        problem = libfyaml.loads(text, dedup=False, collect_diag=True)[0].to_python()
    except ValueError:
        return Invalid(1, "the file is empty")
    lines = source.splitlines()
    line = min(problem["line"], len(lines))
    cause = printable(problem["message"])
    if "depth" in cause:
        return Invalid(line, _TOO_DEEP)
    if "flow" in cause and b"{i}" in lines[line - 1]:
        cause += '; inside [...] or {...}, text with {i} needs quotes, as in "k{i}=v"'
    if odd := re.search(_ODD_SPACE, lines[line - 1].decode()):
        cause += f"; {_odd_space(odd[0])}"
    return Invalid(line, f"not valid YAML: {cause}")


class _Walk:
    """Copies libfyaml's tree, in which scalars have types and aliases have no position."""

    def __init__(self, source: bytes, merges: bool) -> None:
        self.source, self.merges = source, merges
        self.may_have_tags, self.may_have_anchors = b"!" in source, b"&" in source
        self.position = 0
        self.line = 1
        self.count = 0
        self.anchors: dict[str, tuple[Node, int]] = {}

    def node(self, raw: Any, key: Node | None, depth: int) -> Node:
        marker = raw.get_marker()
        if marker is None:
            return self._alias(key)
        start, line, _, end, last_line, _ = marker
        node = Node("", line + 1, start, end, False, False, key)
        if self.may_have_tags and raw.get_tag() is not None:
            raise Invalid(node.line, "YAML tags are not supported; for bytes, write {hex: ...}")
        if depth > MAX_DEPTH:
            raise Invalid(node.line, _TOO_DEEP)
        before = self.count
        if raw.is_mapping():
            self._count(2 * len(raw), node.line)
            node.value = self._mapping(raw, node.line, depth + 1)
        elif raw.is_sequence():
            self._count(len(raw), node.line)
            node.value = [self.node(item, key, depth + 1) for item in raw]
            self._place_blanks(node.value)
        else:
            typed = self.source[start:end]
            if start < self.position and typed:  # under %YAML 1.1, libfyaml has done the merge
                raise Invalid(self.line, _MERGE)
            self.count += (end - start) // BYTES_PER_NODE
            self.position, self.line = end, last_line + 1
            if line == last_line and typed[:1] not in _STYLES and typed.isascii():
                node.value, node.plain = typed.decode(), True  # as nine scalars in ten are
            else:
                self._scalar(raw, node, typed)
        if self.may_have_anchors and (anchor := raw.get_anchor()) is not None:
            self.anchors[str(anchor)] = node, self.count - before
        return node

    def _scalar(self, raw: Any, node: Node, typed: bytes) -> None:
        node.value = raw.to_python() if raw.is_string() else typed.decode()
        node.plain = typed[:1] not in _STYLES
        node.wrapped = node.plain and self.line > node.line
        if node.plain and (odd := _ODD_EDGE.search(typed.decode())):
            raise Invalid(node.line, f"{_odd_space(odd[0])}, or put the text in quotes")

    def _mapping(self, raw: Any, line: int, depth: int) -> dict[str, Node]:
        try:
            pairs = raw.items()
        except TypeError:  # its answer to a key that is a list or a mapping
            raise Invalid(line, _NOT_A_KEY) from None
        fields: dict[str, Node] = {}
        for raw_key, raw_value in pairs:
            key = self.node(raw_key, None, depth)
            if not isinstance(key.value, str) or (not key.value and key.plain):
                raise Invalid(key.line, _NOT_A_KEY)
            if key.value == "<<" and key.plain and not self.merges:
                raise Invalid(key.line, _MERGE)
            if first := fields.get(key.value):
                was = (first.key or first).line
                raise Invalid(key.line, f"duplicate key {quote(key.value)}, first on line {was}")
            fields[key.value] = self.node(raw_value, key, depth)
        if self.merges and (merged := fields.pop("<<", None)):
            for other in merged.value if isinstance(merged.value, list) else [merged]:
                fields = other.fields() | fields
        return fields

    def _place_blanks(self, items: list[Node]) -> None:
        """libfyaml puts an empty item at the end of whatever came before its dash."""
        for item in items:
            if (
                item.value == ""
                and item.plain
                and (dash := _NEXT_DASH.match(self.source, item.end))
            ):
                item.line += len(dash[0].splitlines()) - 1

    def _alias(self, key: Node | None) -> Node:
        found = _NEXT_ALIAS.match(self.source, self.position)
        if not found or found[1].decode() not in self.anchors:
            raise Invalid(self.line, "this alias cannot be followed; write its value out")
        self.position = found.end()
        self.line += len(found[0].splitlines()) - 1
        node, size = self.anchors[found[1].decode()]
        self._count(size, self.line)
        return replace(node, line=self.line, start=found.start(1) - 1, end=found.end(), key=key)

    def _count(self, nodes: int, line: int) -> None:
        self.count += nodes
        if self.count > MAX_NODES:
            raise Invalid(line, f"more than {MAX_NODES:,} YAML nodes, with aliases expanded")
