# $(call cluster,NODES,FOLDER): `retcon run` on nodes that it may disturb.
cluster = BROKER_NODES=$(1) $(KAFKA_HOME)/with-broker $(KAFKA_VERSION) $(RETCON) run \
    --target '{broker}' --control '{control}' --baseline @kafka \
    --log-name 'Apache Kafka (cluster)' --log-version $(KAFKA_VERSION) --out $(OUT)/$(2)
RESTART_CASES = $(shell grep -rlE '^ *- \{?restart' cases)
# These share one stop and one kill.
QUICK_RESTART_CASES := $(patsubst %,cases/restarts/%.yaml,after-trimming after-compaction \
    everything-comes-back open-stays-open)

.PHONY: check-cluster conformance-cluster
# The floor fails a run in which a case was not exercised. One case needs a third node.
check-cluster: .venv/ready ## the replica cases and a few restart cases, on two Kafka nodes
	$(call cluster,2,kafka-cluster-short) cases/replicas $(QUICK_RESTART_CASES) --min-cases 20

conformance-cluster: .venv/ready ## every replica and restart case, on three Kafka nodes
	$(call cluster,3,kafka-cluster) cases/replicas $(RESTART_CASES)
