# Runs on brokers that live only as long as the run.

RELEASE ?= $(KAFKA_VERSION)
# docs/brokers.md lists the brokers that AS may name. Make itself would set it to an assembler.
AS :=
IMITATING = $(if $(AS),$(BIN)/python $(KAFKA_HOME)/live_tests/imitations.py $(AS) '{broker}')
# Only the pinned release comes with a remote tier that lives in a folder.
HAS_TIERS = $(if $(AS)$(filter-out $(KAFKA_VERSION),$(RELEASE)),0,1)
LIVE_NAME ?= $(if $(AS),imitation-$(AS),kafka-live)

.PHONY: conformance-live conformance-cluster test-live
conformance-live: .venv/ready ## Kafka: the suite on one live broker; RELEASE=4.0.0 picks a release, and AS=redpanda imitates another broker
	BROKER_TIERS=$(HAS_TIERS) $(KAFKA_HOME)/with-broker $(RELEASE) $(IMITATING) $(RETCON) run \
	    --target '$(if $(AS),{imitation},{broker})' --baseline @kafka --out $(OUT)/$(LIVE_NAME) \
	    --log-name '$(if $(AS),Kafka as $(AS),Apache Kafka (live))' --log-version $(RELEASE) $(FLAGS)

PART ?= all
NODES.all := BROKER_NODES=3
CASES.all = cases/replicas $(shell grep -rlE '^ *- \{?restart' cases)
# These restart cases share one stop and one kill. The floor fails a run in which a case was not
# judged, but for the one that needs a third node.
NODES.quick := BROKER_NODES=2
CASES.quick := cases/replicas $(patsubst %,cases/restarts/%.yaml,after-trimming after-compaction \
    everything-comes-back open-stays-open) --min-cases 20
NODES.tiers := BROKER_TIERS=1
CASES.tiers := cases/tiers

conformance-cluster: .venv/ready ## Kafka: the replica and restart cases on three brokers; PART=quick plays a few on two, and PART=tiers the tier cases
	$(NODES.$(PART)) $(KAFKA_HOME)/with-broker $(KAFKA_VERSION) $(RETCON) run $(CASES.$(PART)) \
	    --target '{broker}' --control '{control}' --baseline @kafka --out $(OUT)/kafka-cluster \
	    --log-name 'Apache Kafka (cluster)' --log-version $(KAFKA_VERSION)

LIVE_TESTS ?= .
test-live: .venv/with-test ## Test: the kafka:// target, on brokers that it starts
	$(BIN)/pytest $(addprefix $(KAFKA_HOME)/live_tests/,$(LIVE_TESTS))
