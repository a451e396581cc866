SOAK_SECONDS ?= 60
SOAK_NODES ?= 2

.PHONY: soak-kafka bench-soak
soak-kafka: .venv/ready ## Kafka: soak SOAK_NODES brokers for SOAK_SECONDS
	BROKER_NODES=$(SOAK_NODES) $(KAFKA_HOME)/with-broker $(KAFKA_VERSION) $(RETCON) soak \
	    --time $(SOAK_SECONDS) --target '{broker}' --control '{control}' --baseline @kafka \
	    --out $(OUT)/soak

bench-soak: .venv/ready ## Measure: the speed and memory of the soak's judge, on a simulated cluster
	PYTHONPATH=harness/tests/soak $(BIN)/python harness/measure/bench_soak.py
