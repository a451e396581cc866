"""Tries whether a topic can be deleted while others are in use, as cases played at once need."""

from contextlib import suppress

from retcon.errors import TargetError
from retcon.targets.kafka.survey.topics import SurveyTopics
from retcon.targets.kafka.wire.client import Client
from retcon.targets.kafka.wire.errors import TimedOut

MISSING_SECONDS = 3.0


def try_deletion(topics: SurveyTopics) -> None:
    client, traits = topics.client, topics.traits
    bystander, deleted = topics.create({}), topics.create({})
    if not deleted.delete():
        raise TargetError("its topics cannot be deleted")
    if _has_gone(client, bystander.name):
        traits.deletes_others = True
        traits.notes.append(
            "DATA LOSS: deleting one topic deleted another. No case shows that, since from now on "
            "a topic is deleted only once none is in use."
        )
        traits.lack("that would delete the other cases' topics", "recreate")


def _has_gone(client: Client, topic: str) -> bool:
    """A broker that is slow, or does not answer at all, has not shown that."""
    with suppress(TimedOut):
        return not client.until("", lambda: topic in client.topics() or None, MISSING_SECONDS)
    return topic not in client.until("the list of topics", client.topics)
