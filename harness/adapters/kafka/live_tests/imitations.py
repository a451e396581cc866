"""Kafka behind a proxy that gives it another broker's habits.

The habits of klite and KafScale were seen by running them. The others' come from their docs.

Usage: imitations.py NAME ADDRESS COMMAND...; `{imitation}` in its words becomes the address.
"""

import math
import subprocess
import sys
import threading
import time
from collections import defaultdict

from kafka.protocol import admin, producer
from proxy import Proxy

CLUSTER_AUTHORIZATION_FAILED, INVALID_CONFIG, POLICY_VIOLATION, THROTTLED = 31, 40, 44, 89
BROKER = 4
MIB, TEN_MINUTES = 2**20, 600_000
INDEX_SETTINGS = {"segment.index.bytes", "index.interval.bytes"}


class Imitation(Proxy):
    """It describes each setting as it was asked for, whatever Kafka was given."""

    forced = ()
    """The names and values of settings that Kafka is given for every topic."""

    def __init__(self, broker):
        super().__init__(broker)
        self._asked = defaultdict(dict)

    def knows(self, name):
        """Other settings are ignored when a topic is made, and refused in an alter."""
        return name != "internal.segment.bytes"

    def refuses(self, name, value):
        return False

    def effective(self, name, value):
        return value

    def CreateTopics(self, request, ask):
        (topic,) = request.topics
        topic.configs = [each for each in topic.configs if self.knows(each.name)]
        request.validate_only = refused = not self._take(topic.name, topic.configs)
        topic.configs += [topic.CreatableTopicConfig(name=n, value=v) for n, v in self.forced]
        response = ask(request)
        if refused:
            response.topics[0].error_code = POLICY_VIOLATION
        return response

    def IncrementalAlterConfigs(self, request, ask):
        (resource,) = request.resources
        known = all(self.knows(each.name) for each in resource.configs)
        request.validate_only = not (known and self._take(resource.resource_name, resource.configs))
        response = ask(request)
        if request.validate_only:
            response.responses[0].error_code = POLICY_VIOLATION if known else INVALID_CONFIG
        return response

    def DescribeConfigs(self, request, ask):
        response = ask(request)
        (result,) = response.results
        asked = self._asked[result.resource_name]
        is_topic = result.resource_type != BROKER
        result.configs = [each for each in result.configs if is_topic and self.knows(each.name)]
        for each in result.configs:
            if each.name in asked and self.effective(each.name, asked[each.name]) == each.value:
                each.value = asked[each.name]
        return response

    def _take(self, topic, configs):
        given = [each for each in configs if each.value is not None]
        if any(self.refuses(each.name, each.value) for each in given):
            return False
        for each in given:
            self._asked[topic][each.name] = each.value
            each.value = self.effective(each.name, each.value)
        return True


class Redpanda(Imitation):
    """It raises segment.ms and segment.bytes to its least, and does not say so."""

    def knows(self, name):
        return super().knows(name) and name not in {*INDEX_SETTINGS, "segment.jitter.ms"}

    def effective(self, name, value):
        least = {"segment.ms": TEN_MINUTES, "segment.bytes": MIB}.get(name)
        return str(max(int(value), least)) if least and value.isdecimal() else value


class ConfluentCloud(Imitation):
    """It refuses segments under 50 MiB, hides its brokers' settings, and has a quota on topics."""

    burst, seconds_a_mutation = 250, 300 / 250
    """A Basic cluster may create or delete 250 partitions in five minutes."""

    def __init__(self, broker):
        super().__init__(broker)
        self._lock = threading.Lock()
        self._paid_until = -math.inf

    def refuses(self, name, value):
        return name in INDEX_SETTINGS or (name == "segment.bytes" and int(value) < 50 * MIB)

    def DescribeConfigs(self, request, ask):
        response = super().DescribeConfigs(request, ask)
        if response.results[0].resource_type == BROKER:
            response.results[0].error_code = CLUSTER_AUTHORIZATION_FAILED
        return response

    def CreateTopics(self, request, ask):
        if not (throttle_ms := self._throttle_ms()):
            return super().CreateTopics(request, ask)
        request.validate_only = True
        response = ask(request)
        response.throttle_time_ms, response.topics[0].error_code = throttle_ms, THROTTLED
        return response

    def DeleteTopics(self, request, ask):
        if not (throttle_ms := self._throttle_ms()):
            return ask(request)
        request.topic_names = ["retcon-no-such-topic"]
        response = ask(request)
        response.throttle_time_ms, response.responses[0].error_code = throttle_ms, THROTTLED
        return response

    def _throttle_ms(self):
        with self._lock:
            now, each = time.monotonic(), self.seconds_a_mutation
            self._paid_until = max(self._paid_until, now - self.burst * each)
            if self._paid_until > now:
                return math.ceil(1000 * (self._paid_until - now))
            self._paid_until += each
            return 0


class TieredMsk(Imitation):
    """It refuses a segment.ms under ten minutes, and segments under 48 MiB."""

    def refuses(self, name, value):
        least = {"segment.ms": TEN_MINUTES, "segment.bytes": 48 * MIB}.get(name)
        return bool(least) and int(value) < least


class ObjectsOnATimer(Imitation):
    """As klite and WarpStream: it begins an object every 50 ms, and ignores segment.bytes."""

    forced = (("segment.ms", "50"),)

    def knows(self, name):
        lacking = {*INDEX_SETTINGS, "segment.ms", "segment.jitter.ms", "min.cleanable.dirty.ratio"}
        return super().knows(name) and name not in lacking

    def effective(self, name, value):
        return str(1024 * MIB) if name == "segment.bytes" else value


class UnseenCleaner(ObjectsOnATimer):
    """As klite, which serves its write-ahead log, so that no compaction shows.

    It accepts records without a key too, as klite does.
    """

    def effective(self, name, value):
        if name == "cleanup.policy":
            return "delete" if "delete" in value else ""
        return super().effective(name, value)


class EmptyFetches(Proxy):
    """As klite: once records have been removed, fetches give nothing for a while."""

    seconds = 0.3

    def __init__(self, broker):
        super().__init__(broker)
        self._first_batches, self._empty_until = {}, {}

    def Fetch(self, request, ask):
        response, (topic,) = ask(request), request.topics
        answer, topic_id = response.responses[0].partitions[0], topic.topic_id
        place = topic_id, topic.partitions[0].fetch_offset, request.isolation_level
        records = bytes(answer.records or b"")
        if records and not records.startswith(self._first_batches.get(place, b"")):
            self._empty_until[topic_id] = time.monotonic() + self.seconds
        self._first_batches[place] = records[:1000]
        if time.monotonic() < self._empty_until.get(topic_id, 0):
            answer.records = b""
        return response


class ThreeSettings(Imitation):
    """As KafScale: no cleanup.policy, and settings only by AlterConfigs after the creation.

    It also tells an append time for every batch, and lacks several requests.
    """

    lacking = (
        admin.IncrementalAlterConfigsRequest.API_KEY,
        admin.DeleteRecordsRequest.API_KEY,
        producer.InitProducerIdRequest.API_KEY,
    )
    forced = ObjectsOnATimer.forced
    effective = ObjectsOnATimer.effective

    def knows(self, name):
        return name in ("retention.ms", "retention.bytes", "segment.bytes")

    def ApiVersions(self, request, ask):
        response = ask(request)
        for api in response.api_keys:
            if api.api_key in self.lacking:
                api.min_version = api.max_version = -1
        return response

    def CreateTopics(self, request, ask):
        request.topics[0].configs = []
        return super().CreateTopics(request, ask)

    def AlterConfigs(self, request, ask):
        def with_forced(request):
            resource = request.resources[0]
            resource.configs += [resource.AlterableConfig(name=n, value=v) for n, v in self.forced]
            return ask(request)

        return self.IncrementalAlterConfigs(request, with_forced)

    def Produce(self, request, ask):
        response = ask(request)
        response.responses[0].partition_responses[0].log_append_time_ms = int(time.time() * 1000)
        return response


class NoRetention(ThreeSettings):
    """As KafScale, which leaves removal to its object store."""

    def effective(self, name, value):
        return "-1" if name.startswith("retention.") else super().effective(name, value)

    def CreateTopics(self, request, ask):
        def unlimited(request):
            (topic,) = request.topics
            topic.configs.append(topic.CreatableTopicConfig(name="retention.ms", value="-1"))
            return ask(request)

        return super().CreateTopics(request, unlimited)


IMITATIONS = {
    "redpanda": Redpanda,
    "confluent-cloud": ConfluentCloud,
    "tiered-msk": TieredMsk,
    "objects-on-a-timer": ObjectsOnATimer,
    "unseen-cleaner": UnseenCleaner,
    "empty-fetches": EmptyFetches,
    "three-settings": ThreeSettings,
    "no-retention": NoRetention,
}

if __name__ == "__main__":
    name, broker, *command = sys.argv[1:]
    with IMITATIONS[name](broker) as imitation:
        sys.exit(subprocess.call([w.replace("{imitation}", imitation.address) for w in command]))
