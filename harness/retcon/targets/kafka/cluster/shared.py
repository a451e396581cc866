"""What all the logs of one run share of a cluster."""

from collections.abc import Collection
from contextlib import suppress
from functools import cached_property

from retcon.errors import Refused, UsageError
from retcon.faults.control import Control, ControlError
from retcon.faults.rendezvous import Rendezvous
from retcon.targets.kafka.cluster.brokers import Brokers, Outage
from retcon.targets.kafka.survey.topics import SurveyTopics
from retcon.targets.kafka.topic import unique_name
from retcon.targets.kafka.traits import Traits
from retcon.targets.kafka.wire.client import Client
from retcon.targets.kafka.wire.errors import WireError
from retcon.targets.kafka.wire.partition import EARLIEST
from retcon.targets.kafka.wire.producer import Producer

FOLLOWER_SECONDS = 5.0
ID_ATTEMPTS = 30
STATE_TOPIC = "__transaction_state"


class Cluster:
    """Raises UsageError if the control command fails at the harmless `start` of a live broker."""

    def __init__(self, client: Client, traits: Traits, control: Control | None) -> None:
        self.client = client
        self.traits = traits
        self.brokers = brokers = Brokers(client, control)
        self.rendezvous = Rendezvous[Outage](brokers)
        self.lacks: dict[str, str] = {}
        if len(brokers.ids) < 2:
            self.lacks |= dict.fromkeys(("replicas", "away"), "the cluster has one broker")
        if control is None:
            self.lacks = dict.fromkeys(("restart", "away"), "no --control is given") | self.lacks
            return
        try:
            if not control.can_undo("stop", (brokers.spare or brokers.ids)[0]):
                self.lacks["restart"] = "the control command does not offer start"
        except ControlError as error:
            raise UsageError(f"{error}\n`start` must succeed on a running broker.") from None

    @property
    def notes(self) -> list[str]:
        needs: dict[str, list[str]] = {}
        for capability, cause in self.lacks.items():
            needs.setdefault(cause, []).append(capability)
        return [f"Skipping cases that need {' or '.join(n)}: {c}." for c, n in needs.items()]

    def transactional_id(self, leaving: Collection[int]) -> str:
        """One whose coordinator outlasts the absence of these brokers."""
        client = self.client
        state = []
        with suppress(WireError):  # Not every broker shows that topic.
            state = client.placements(STATE_TOPIC)
        if any(set(each.in_sync) <= set(leaving) for each in state):
            for name in (unique_name() for _ in range(ID_ATTEMPTS)):
                if client.until("a coordinator", Producer(client, name).coordinator) not in leaving:
                    return name
            raise Refused("unsupported", f"needs a replica of {STATE_TOPIC} on a broker that stays")
        return unique_name()

    @cached_property
    def follower_trouble(self) -> str | None:
        """Why a follower cannot be read here. It is tried only once a case needs that."""
        leader, follower = self.brokers.ids[:2]
        try:
            with SurveyTopics(self.client, self.traits) as topics:
                (partition,) = topics.create({}, assignment=[[leader, follower]]).partitions
                self.client.until(
                    "a follower to be read",
                    lambda: partition.fetch(
                        partition.list_offset(EARLIEST, node=follower), node=follower
                    ),
                    FOLLOWER_SECONDS,
                )
        except WireError as error:
            return str(error)
        return None
