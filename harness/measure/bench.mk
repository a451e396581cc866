BENCH_CLASSPATH = build/bench:build/kafka/classes:$(KAFKA_JARS)/*
BENCH_RELEASE := 82ae1a2
# `scaling` and `finding` are parts too; the second takes about ten minutes.
PARTS ?= suite jobs records steps cleaner

build/bench/reference: harness/measure/bench_reference.c build/libretcon.so
	@mkdir -p $(@D)
	$(CC) $(REF_FLAGS) $(CFLAGS) -o $@ $< $(abspath build/libretcon.so)

build/bench/BenchKafka.class: harness/measure/BenchKafka.java build/kafka/adapter
	javac --release 17 -Xlint:all,-path -Werror -proc:none -cp '$(BENCH_CLASSPATH)' -d $(@D) $<

build/bench/release/build/bench/reference: harness/measure/bench.mk
	rm -rf build/bench/release && mkdir -p build/bench/release
	git archive --output build/bench/release.tar $(BENCH_RELEASE) Makefile cases harness props ref
	tar -xf build/bench/release.tar -C build/bench/release
	$(MAKE) -C build/bench/release build/libretcon.so build/bench/reference

.PHONY: bench
bench: .venv/ready build/bench/reference build/bench/release/build/bench/reference
bench: $(if $(filter cleaner,$(PARTS)),build/bench/BenchKafka.class)
bench: ## Measure: speed beside the last release, and the cleaner beside Kafka's
	$(BIN)/python harness/measure/bench.py '$(BENCH_CLASSPATH)' $(PARTS)
