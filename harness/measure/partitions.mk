# `retcon explain` on real data, beside a live Kafka. docs/partitions.md says what each target shows.

FORECAST_SEED ?= 1
FORECAST_TRIALS ?= 200

.PHONY: forecast-trials bench-partition bench-address
forecast-trials: .venv/ready build/libretcon.so ## Kafka: check explain's forecasts against a live broker
	BROKER_TIERS=1 BROKER_PROPERTIES=log.flush.start.offset.checkpoint.interval.ms=100 \
	    $(KAFKA_HOME)/with-broker $(KAFKA_VERSION) $(BIN)/python harness/measure/partitions/trials.py \
	    '{broker}' --seed $(FORECAST_SEED) --trials $(FORECAST_TRIALS) \
	    $(addprefix --only ,$(FORECAST_ONLY)) --out $(OUT)/forecast-trials

bench-partition: .venv/ready build/libretcon.so $(KAFKA_JARS)/fetched ## Measure: the speed of explain on a folder
	$(BIN)/python harness/measure/partitions/speed.py $(KAFKA_JARS) $(SHAPES)
	$(if $(SHAPES),,$(BIN)/python harness/measure/partitions/growth.py)

bench-address: .venv/ready build/libretcon.so ## Measure: the speed of explain by address, beside librdkafka
	$(KAFKA_HOME)/with-broker $(KAFKA_VERSION) $(BIN)/python \
	    harness/measure/partitions/address_speed.py '{broker}'
