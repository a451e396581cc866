# $(call live,VERSION,FOLDER): the suite on a node that lives only as long as the run.
live = $(KAFKA_HOME)/with-broker $(1) $(RETCON) run --target '{broker}' --baseline @kafka \
    --log-name 'Apache Kafka (live)' --log-version $(1) --out $(OUT)/$(2)

.PHONY: conformance-live conformance-live-oldest conformance-imitation test-live
conformance-live: export BROKER_TIERS = 1
conformance-live: .venv/ready ## start a Kafka broker with a remote tier, and run the suite on it
	$(call live,$(KAFKA_VERSION),kafka-live)

conformance-live-oldest: .venv/ready ## the same on the oldest Kafka 4 release
	$(call live,$(KAFKA_OLDEST),kafka-live-oldest)

AS := redpanda
conformance-imitation: .venv/ready ## the same through an imitation of another broker; docs/brokers.md lists the values of AS
	$(KAFKA_HOME)/with-broker $(KAFKA_VERSION) $(BIN)/python $(KAFKA_HOME)/live_tests/imitations.py \
	    $(AS) '{broker}' $(RETCON) run --target '{imitation}' --log-name 'Kafka as $(AS)' \
	    --baseline @kafka --out $(OUT)/imitation-$(AS)

LIVE_TESTS ?= .
test-live: .venv/with-test ## test the kafka:// target on brokers that it starts
	$(BIN)/pytest $(addprefix $(KAFKA_HOME)/live_tests/,$(LIVE_TESTS))
