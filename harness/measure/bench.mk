BENCH_CLASSPATH = build/bench:build/kafka/classes:$(KAFKA_JARS)/*

build/bench/reference: harness/measure/bench_reference.c build/libretcon.so
	@mkdir -p $(@D)
	$(CC) $(REF_FLAGS) $(CFLAGS) -o $@ $< $(abspath build/libretcon.so)

build/bench/BenchKafka.class: harness/measure/BenchKafka.java build/kafka/adapter
	javac --release 17 -Xlint:all,-path -Werror -proc:none -cp '$(BENCH_CLASSPATH)' -d $(@D) $<

.PHONY: bench
bench: .venv/ready build/bench/reference build/bench/BenchKafka.class ## time the reference beside Kafka
	$(BIN)/python harness/measure/bench.py '$(BENCH_CLASSPATH)' $(PARTS)
