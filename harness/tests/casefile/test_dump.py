"""What `dump` writes reads well, and loads as the same case."""

from dataclasses import replace
from itertools import islice

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec import structs

from casetext import case_of, steps
from logs.examination import quick_cases
from retcon.casefile import dump, show_step
from retcon_props import steps as s
from retcon_props.strategies import Scope, sample

TIDY = """\
title: Each thing in its shortest form
guarantees: [latest-survives]
config:
  cleanup.policy: [compact, delete]
  retention.ms: -1
  segment.bytes: 1KiB
  delete.retention.ms: 1d
steps:
  - append: [k=v, k=null, null=v, k=, "k=a, b", ключ=007]
  - batch:
      - {key: "null", value: {hex: "00ff"}, at: -2d}
      - {key: a=b, value: {text: v, size: 1KiB}, timestamp: none, headers: [h=1, h=null]}
    txn: t
  - commit: t
  - repeat:
      times: 3
      steps:
        - advance: 1d 1ms
        - clean: force
  - roll:
    error: unsupported
  - expect: {from: 2, isolation: committed, state: {k: v}}
"""


def test_a_tidy_case_is_written_back_as_it_stood():
    assert dump(case_of(TIDY)) == TIDY


def refused_if_configure(step):
    """Histories for comparing two logs hold invalid changes, which load only when so marked."""
    return structs.replace(step, error="invalid-config") if isinstance(step, s.Configure) else step


@pytest.mark.parametrize("judgeable", [True, False])
def test_generated_histories_survive_the_round_trip(judgeable):
    for case in islice(sample(Scope.of(judgeable=judgeable), seed=1), 200):
        if not judgeable:
            case = replace(case, steps=tuple(map(refused_if_configure, case.steps)))
        assert case_of(dump(case)) == case


def test_bundled_cases_survive_the_round_trip():
    for case in quick_cases():
        if sum(1 for _ in s.unrolled(case.steps)) < 1000:
            assert case_of(dump(case)) == replace(case, id="", path="")


AWKWARD = ["null", "Null", "~", "{i}", "<<", "=", ": ", " #", "-", "?", '""', "'", "\\", ",", " "]
AWKWARD += [
    "\n",
    "\t",
    "\x85",
    "\u2028",
    "\ufeff",
    "---",
    "." * 30,
    "word " * 30,
    "1e999",
    "&",
    "*",
]
TEXTS = st.lists(st.sampled_from(AWKWARD) | st.text(max_size=3), max_size=3).map("".join)
DATA = TEXTS.map(str.encode) | st.binary(max_size=4)


@settings(
    max_examples=300,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
@given(TEXTS, st.none() | DATA, st.none() | DATA, st.dictionaries(DATA, DATA, max_size=2))
def test_any_text_or_bytes_survive_the_round_trip(text, key, value, state):
    entries = (s.Entry(key, value), s.Entry(key, value, headers=((text, value),)))
    played = (s.Append(entries), s.Check(state=state))
    case = s.Case(title=text, steps=(s.Append(entries, txn=text), s.Repeat(played * 2)))
    assert case_of(dump(case)) == case


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("clean: force", "clean: force"),
        (
            "{batch: [a=1, null=2], error: invalid-record}",
            "batch: [a=1, null=2], error: invalid-record",
        ),
        ('append: ["k=\\e[2J"]', 'append: [{key: k, value: {hex: "1b5b324a"}}]'),
        ("repeat: {times: 9, steps: [roll]}", "repeat: {times: 9, steps: [roll]}"),
        (
            'repeat: {times: 2, steps: [append: ["k={i}"]]}',
            "repeat (2 steps in all): [append: [k=0], append: [k=1]]",
        ),
    ],
)
def test_a_step_is_shown_on_one_line(text, shown):
    assert show_step(case_of(steps(text)).steps[0]) == shown


def test_a_long_step_is_shortened_but_keeps_what_stands_beside_it():
    shown = show_step(s.Append((s.Entry(b"key", b"value"),) * 1000, txn="t"))
    assert len(shown) == 80
    assert shown.endswith("…, txn: t")
