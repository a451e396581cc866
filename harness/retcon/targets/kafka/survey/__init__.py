"""Learns by trying, on topics made for the purpose, how a cluster differs from a plain Kafka."""

import sys
import threading

from kafka.protocol.admin import CreateTopicsRequest

from retcon.errors import Refused, TargetError, UsageError
from retcon.targets import Target
from retcon.targets.kafka.other_topics import refuse_other_topics
from retcon.targets.kafka.survey.deletion import try_deletion
from retcon.targets.kafka.survey.requests import try_requests
from retcon.targets.kafka.survey.segments import try_segments
from retcon.targets.kafka.survey.settings import try_settings
from retcon.targets.kafka.survey.tiers import try_tiers
from retcon.targets.kafka.survey.topics import SurveyTopics
from retcon.targets.kafka.survey.workers import patience_for_workers, try_workers
from retcon.targets.kafka.traits import Traits
from retcon.targets.kafka.wire.client import Client
from retcon.targets.kafka.wire.errors import Unreachable, WireError
from retcon.timing import REAL_TIME

REACH_SECONDS = 8.0
TRIAL_SECONDS = 15.0
NOTICE_SECONDS = 8.0
REFUSED_SECONDS = 2.0
"""For how long a broker that is just starting may turn connections away."""


def survey(client: Client, target: Target) -> Traits:
    """Raises UsageError, within seconds, unless we can create, write, read and delete a topic."""
    # A thread that judges a long log would else hold up each of the others' requests by 5 ms.
    sys.setswitchinterval(min(sys.getswitchinterval(), 0.001))
    address = "kafka://" + ",".join(map(str, client.bootstrap))
    timeout, traits = client.timeout, Traits(without=target.without)
    client.timeout = min(timeout, REACH_SECONDS)
    _reach(client, address)
    traits.name = f"broker {client.cluster_id or address.removeprefix('kafka://')}"
    if skipped := client.login.skipped:
        traits.notes.append(f"Skipped client settings that do not apply: {', '.join(skipped)}.")
    client.timeout = min(timeout, TRIAL_SECONDS)
    notice = threading.Timer(NOTICE_SECONDS, _say_why_it_takes_long)
    notice.start()
    try:
        if client.version(CreateTopicsRequest) < 0:
            raise UsageError(f"cannot use {address}: no topic can be created on it by a request")
        if not target.allow_other_topics:
            refuse_other_topics(client, address)
        with SurveyTopics(client, traits) as topics:
            try_settings(topics)
            try_deletion(topics)
            try_requests(topics)
            patience = patience_for_workers(topics, target.deadline)
            try_workers(topics, try_segments(topics, patience), patience)
            try_tiers(topics)
    except (WireError, TargetError, Refused) as failure:
        advertised = ", ".join(map(str, client.brokers.values()))
        raise UsageError(
            f"cannot use {address}: {failure}\n"
            f"retcon must reach the brokers at the addresses that they advertise ({advertised}), "
            "and be allowed to create, write, read and delete topics named retcon-*."
        ) from None
    finally:
        notice.cancel()
    if seconds := client.throttles.seconds_a_mutation:
        traits.notes.append(f"Its quota lets a topic be created or deleted every {seconds:.2g} s.")
    client.timeout = timeout
    return traits


def _say_why_it_takes_long() -> None:
    print("Still trying what the broker can do, before the first case.", file=sys.stderr)


def _reach(client: Client, address: str) -> None:
    give_up = REAL_TIME.monotonic() + min(REFUSED_SECONDS, client.timeout)
    while True:
        try:
            return client.refresh()
        except WireError as error:
            if not isinstance(error, Unreachable) or REAL_TIME.monotonic() > give_up:
                raise UsageError(
                    f"cannot reach {address}: {error}\n"
                    "Is it up? TLS and SASL need -X NAME=VALUE or --client-config FILE."
                ) from None
        REAL_TIME.sleep(0.2)
