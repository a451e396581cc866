SOAK_SECONDS ?= 60
SOAK_NODES ?= 2
# $(call soak,NODES,SECONDS,FOLDER)
soak = BROKER_NODES=$(1) $(KAFKA_HOME)/with-broker $(KAFKA_VERSION) $(RETCON) soak --time $(2) \
	--target '{broker}' --control '{control}' --baseline @kafka --out $(OUT)/$(3)

.PHONY: check-soak soak-kafka bench-soak
check-soak: .venv/ready ## a soak of one Kafka node, just long enough for a kill
	$(call soak,1,5,soak-short)

soak-kafka: .venv/ready ## soak SOAK_NODES of Kafka for SOAK_SECONDS
	$(call soak,$(SOAK_NODES),$(SOAK_SECONDS),soak)

bench-soak: .venv/ready ## the soak's checker on a simulated cluster: its speed, and its memory over time
	PYTHONPATH=harness/tests/soak $(BIN)/python harness/measure/bench_soak.py
