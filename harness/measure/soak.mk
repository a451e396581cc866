SOAK_SECONDS ?= 60
SOAK_NODES ?= 2
SOAK_FAULTS ?= swap-shows-a-hole kill-loses-a-swap map-leaks-between-partitions \
	aborts-forgotten-at-a-restart one-broker-purges-empty-values
# $(call soak,NODES,SECONDS,FOLDER)
soak = BROKER_NODES=$(1) $(KAFKA_HOME)/with-broker $(KAFKA_VERSION) $(RETCON) soak --time $(2) \
	--target '{broker}' --control '{control}' --baseline @kafka --out $(OUT)/$(3)

.PHONY: check-soak soak-kafka soak-faults bench-soak
check-soak: .venv/ready ## a soak of one Kafka node, just long enough for a kill
	$(call soak,1,5,soak-short)

soak-kafka: .venv/ready ## soak SOAK_NODES of Kafka for SOAK_SECONDS
	$(call soak,$(SOAK_NODES),$(SOAK_SECONDS),soak)

soak-faults: .venv/ready ## see that a soak finds each of SOAK_FAULTS in a live broker
	for fault in $(SOAK_FAULTS); do \
	    BROKER_FAULT=$$fault $(call soak,$(SOAK_NODES),$(SOAK_SECONDS),soak-$$fault); \
	    $(BIN)/python harness/measure/soak_found.py $(OUT)/soak-$$fault/results.json || exit 1; \
	done

bench-soak: .venv/ready ## the soak's checker on a simulated cluster: its speed, and its memory over time
	PYTHONPATH=harness/tests/soak $(BIN)/python harness/measure/bench_soak.py
