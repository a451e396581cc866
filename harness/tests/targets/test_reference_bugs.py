"""`ref:kafka` has the bugs that Kafka's report lists, and `ref` has none of them."""

import re
from contextlib import closing
from pathlib import Path

import pytest

from retcon import bundled
from retcon.casefile import load
from retcon.driver.play import play
from retcon.targets import Target

ROOT = Path(__file__).parents[3]
REPORT = (ROOT / "reports/kafka/README.md").read_text(encoding="utf-8")
FIXED = REPORT.partition("## Bugs with a proposed fix")[2].partition("\n## ")[0]


def test_the_report_names_each_switch():
    header = (ROOT / "ref/src/kafka_bugs.h").read_text()
    assert set(re.findall(r"\bBUG_\w+", header)) == set(re.findall(r"\bBUG_\w+", FIXED))


@pytest.mark.parametrize("name", re.findall(r"\.\./cases/(\S+?\.yaml)", FIXED))
def test_only_the_reference_with_kafkas_bugs_fails_the_case(name):
    for spec, verdict in (("ref", "pass"), ("ref:kafka", "fail")):
        with closing(Target(spec).start()) as log:
            assert play(load(bundled.CASES / name), log).verdict == verdict
