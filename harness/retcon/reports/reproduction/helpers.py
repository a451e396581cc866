"""Picks from templates/reproduce/ the helpers that a script uses, so that it has nothing else."""

import ast
import re
import textwrap
from functools import cache
from importlib.resources import files
from typing import NamedTuple

MODULES = ("client.py", "checks.py")
WIDTH = 96
IF_NOT_INSTALLED = """\
except ImportError as missing:
    print(f"Cannot tell: {missing}. Run: pip install --upgrade confluent-kafka")
    sys.exit(2)"""


class Definition(NamedTuple):
    name: str
    source: str
    uses: frozenset[str]
    owner: str = ""
    """For a method, its class."""


def helpers_for(body: str) -> tuple[str, str]:
    """The imports, and the definitions, that this Python source needs."""
    definitions, imports = _library()
    used = {*_names_in(ast.parse(body)), "__init__", "__str__", "close"}
    while True:
        chosen = [d for d in definitions if d.name in used and (not d.owner or d.owner in used)]
        if not (more := {name for d in chosen for name in d.uses} - used):
            break
        used |= more
    standard: list[str] = []
    client: list[str] = []
    for module, names in imports.items():
        if wanted := [name for name in sorted(names) if name in used]:
            (client if module.startswith("confluent") else standard).append(_import(module, wanted))
    guarded = f"try:\n{textwrap.indent(''.join(client), '    ')}{IF_NOT_INSTALLED}"
    spaced = ("\n" * (1 if d.owner else 0 if d.name.isupper() else 2) + d.source for d in chosen)
    return f"{''.join(standard)}\n{guarded}", "".join(spaced)


def _import(module: str, names: list[str]) -> str:
    if not module:
        return "".join(f"import {name}\n" for name in names)
    line = f"from {module} import {', '.join(names)}\n"
    rows = "".join(f"    {name},\n" for name in names)
    return line if len(line) <= WIDTH else f"from {module} import (\n{rows})\n"


@cache
def _library() -> tuple[list[Definition], dict[str, set[str]]]:
    definitions: list[Definition] = []
    imports = {"": {"os"}}
    for module in MODULES:
        text = (files("retcon.reports") / "templates" / "reproduce" / module).read_text("utf-8")
        lines = text.splitlines(keepends=True)
        for node in ast.parse(text).body:
            if isinstance(node, ast.Import | ast.ImportFrom):
                if not getattr(node, "level", 0):
                    source = getattr(node, "module", "")
                    imports.setdefault(source, set()).update(alias.name for alias in node.names)
            elif not isinstance(node, ast.Expr):
                definitions += _definitions_in(node, lines)
    # The constants come first, and then the check, which is what a reader wants to see.
    definitions.sort(key=lambda d: (not d.name.isupper(), not d.name.startswith("expect_")))
    return definitions, dict(sorted(imports.items()))


def _definitions_in(node: ast.stmt, lines: list[str], owner: str = "") -> list[Definition]:
    """A class's methods are definitions of their own, which follow it."""
    methods = []
    if isinstance(node, ast.ClassDef):
        methods = [each for each in node.body if isinstance(each, ast.FunctionDef)]
        node.body = node.body[: len(node.body) - len(methods)]
        node.end_lineno = node.body[-1].end_lineno
    first = min(each.lineno for each in (node, *getattr(node, "decorator_list", ())))
    name = getattr(node, "name", None) or re.split(r"\W", lines[first - 1])[0]
    whole = Definition(name, "".join(lines[first - 1 : node.end_lineno]), _names_in(node), owner)
    return [whole, *(each for method in methods for each in _definitions_in(method, lines, name))]


def _names_in(tree: ast.AST) -> frozenset[str]:
    nodes = (node for node in ast.walk(tree) if isinstance(node, ast.Name | ast.Attribute))
    return frozenset(node.id if isinstance(node, ast.Name) else node.attr for node in nodes)
