"""The topics of a survey, which all go when it ends."""

from collections.abc import Sequence

from retcon.errors import TargetError
from retcon.targets.kafka.refusals import DECLINED
from retcon.targets.kafka.topic import Topic
from retcon.targets.kafka.traits import Traits
from retcon.targets.kafka.wire.client import Client
from retcon.targets.kafka.wire.errors import WireError
from retcon_props.settings import Config


class SurveyTopics:
    def __init__(self, client: Client, traits: Traits) -> None:
        self.client = client
        self.traits = traits
        self._topics: list[Topic] = []

    def __enter__(self) -> "SurveyTopics":
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        left = [topic for topic in self._topics if not topic.delete()]
        if left and kind is None:
            raise TargetError("its topics cannot be deleted")

    def create(
        self, config: Config, partitions: int = 1, assignment: Sequence[Sequence[int]] = ()
    ) -> Topic:
        topic = Topic(self.client, self.traits)
        self._topics.append(topic)
        topic.create(config, partitions, assignment)
        return topic

    def create_if_accepted(self, config: Config, partitions: int = 1) -> Topic | None:
        try:
            return self.create(config, partitions)
        except WireError as error:
            if error.code not in DECLINED:
                raise
            return None
