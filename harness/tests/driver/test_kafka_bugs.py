"""A missed lookup that the model does not repeat is Kafka's only where timing can explain it."""

from contextlib import closing
from dataclasses import replace

import pytest
from msgspec import structs

from retcon import bundled
from retcon.casefile import load
from retcon.driver.kafka_bugs import rules_broken_by
from retcon.driver.play import play
from retcon.targets import Target
from retcon_props.steps import Append, Entry


@pytest.mark.parametrize(
    ("background", "producer", "rules"),
    [(True, "p", {"lookup-finds-nothing"}), (True, None, set()), (False, "p", set())],
)
def test_it_needs_a_background_cleaner_and_a_producer(background, producer, rules):
    with closing(Target("ref:kafka").start()) as model:
        failure = play(load(bundled.CASES / "lookup/newest-record-compacted.yaml"), model)
        harmless = Append((Entry(b"a", b"1"),), producer=producer)
        failure.case = replace(failure.case, steps=(harmless,))
        failure.recording.opened = structs.replace(failure.recording.opened, background=background)
        assert rules_broken_by(model, failure) == rules
