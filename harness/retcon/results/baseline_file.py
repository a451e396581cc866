"""Reads baselines: files, and those that are bundled, such as `@kafka`."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import get_args

from msgspec import structs

from retcon import bundled
from retcon.casefile.quantities import NUMBER
from retcon.casefile.schema import BOOLEAN, Scope, number
from retcon.casefile.yaml import Invalid, Node, blaming, contents, parse, unknown
from retcon.driver.outcome import Verdict
from retcon.errors import UsageError
from retcon.results.baseline import Baseline, KnownCase
from retcon.results.schema import ListedBug, ListedCause, Symptom
from retcon.results.writing import KAFKAS_BUG
from retcon_props.conditions import PHRASES
from retcon_props.promises import PROMISES

FORMAT = "1"
UNJUDGED = "max-unjudged"
GUARANTEES = (*PROMISES, "expect")


def load_baseline(path: Path) -> Baseline:
    with blaming(path):
        return read_baseline(contents(path))


def load_baselines(names: Sequence[str]) -> Baseline:
    """Joins files and bundled baselines, such as `@kafka`. A file's own entries win."""
    joined = Baseline()
    for name in sorted(names, key=lambda name: not is_bundled(name)):
        one = _load_bundled(name) if is_bundled(name) else load_baseline(Path(name))
        reasons = [*one.not_offered.values(), *(entry.reason for entry in one.known.values())]
        reasons += [entry.reason for entry in (*one.causes.values(), *one.bugs.values())]
        reasons += [KAFKAS_BUG] * one.like_kafka
        joined |= replace(one, sources=dict.fromkeys(reasons, Path(name).name))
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
        bugs={n: structs.replace(entry, intermittent=True) for n, entry in listed.bugs.items()},
        text="",
        like_kafka=name == "@kafka",
    )


def read_baseline(data: bytes) -> Baseline:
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
    document.fields(("format", "not-offered", "bugs", "causes", "known", UNJUDGED))
    declared = _section(top, "not-offered", PROMISES)
    not_offered = {name: _reason(node) for name, node in declared.items()}
    if reason := not_offered.get("superseded-removed"):
        # The maximum lag only says by when a superseded record must go.
        not_offered.setdefault("max-lag-respected", reason)
    return Baseline(
        not_offered,
        {case: _known_case(node) for case, node in _section(top, "known").items()},
        {name: _cause(name, node) for name, node in _section(top, "causes").items()},
        {name: _bug(node) for name, node in _section(top, "bugs").items()},
        number(NUMBER, 0).read(top[UNJUDGED], Scope()) if UNJUDGED in top else 0,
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


def _check_cause(name: str, line: int) -> None:
    if (guarantee := name.split("/")[0]) not in (*GUARANTEES, "error"):
        problem = unknown("guarantee", guarantee, GUARANTEES)
        raise Invalid(line, f"a cause starts with its guarantee: {problem}")


def _cause(name: str, node: Node) -> ListedCause:
    _check_cause(name, (node.key or node).line)
    return _listed(_fields(node, ("kind", "reason"), ("case", "intermittent")))


def _listed(fields: Mapping[str, Node]) -> ListedCause:
    sometimes = fields.get("intermittent")
    return ListedCause(
        "bug" if _word(fields["kind"], "kind", ("bug", "design")) == "bug" else "design",
        _reason(fields["reason"]),
        fields["case"].text() if "case" in fields else "",
        sometimes is not None and BOOLEAN.read(sometimes, Scope()),
    )


def _bug(node: Node) -> ListedBug:
    fields = _fields(node, ("kind", "reason", "symptoms"), ("case", "intermittent", "not-in"))
    if fields["symptoms"].is_blank or not fields["symptoms"].items():
        raise Invalid((node.key or node).line, f"{node.name} needs at least one symptom")
    symptoms = tuple(map(_symptom, fields["symptoms"].items()))
    spared = fields["not-in"].items() if "not-in" in fields else []
    not_in = tuple(case.text() for case in spared)
    return ListedBug(**structs.asdict(_listed(fields)), symptoms=symptoms, not_in=not_in)


def _symptom(node: Node) -> Symptom:
    fields = _fields(node, ("cause",), ("needs",))
    _check_cause(fields["cause"].text(), fields["cause"].line)
    needs = fields["needs"].items() if "needs" in fields else []
    return Symptom(fields["cause"].text(), tuple(_word(x, "need", list(PHRASES)) for x in needs))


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
