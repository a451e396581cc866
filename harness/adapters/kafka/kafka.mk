KAFKA_HOME := harness/adapters/kafka
KAFKA_VERSION := 4.4.0
KAFKA_OLDEST := 4.0.0
KAFKA_JARS := build/kafka/$(KAFKA_VERSION)
KAFKA_SOURCES := $(wildcard $(KAFKA_HOME)/src/retcon/kafka/*.java)

SCALA := 2.13
build/kafka/0.%/fetched: SCALA := 2.11
build/kafka/1.%/fetched build/kafka/2.%/fetched: SCALA := 2.12

# One release's jars: `make build/kafka/4.4.0/fetched`.
build/kafka/%/fetched: $(KAFKA_HOME)/pom.xml
	mvn --batch-mode --quiet --file $< dependency:copy-dependencies \
	    -Dkafka.version=$* -Dscala.version=$(SCALA) \
	    -DincludeScope=runtime -DoutputDirectory=$(abspath $(@D))
	touch $@

# Kafka's own remote tier in a folder, which comes with its test fixtures.
build/kafka/tiers-%/fixtures.jar:
	mvn --batch-mode --quiet --file $(KAFKA_HOME)/faults/pom.xml dependency:copy \
	    -Dartifact=org.apache.kafka:kafka-storage:$*:jar:test-fixtures \
	    -DoutputDirectory=$(abspath $(@D))
	mv $(@D)/kafka-storage-$*-test-fixtures.jar $@

build/kafka/adapter: $(KAFKA_JARS)/fetched $(KAFKA_SOURCES) $(KAFKA_HOME)/launch
	javac --release 17 -Xlint:all,-path -Werror -proc:none -cp '$(KAFKA_JARS)/*' \
	    -d build/kafka/classes $(KAFKA_SOURCES)
	sed 's/@VERSION@/$(KAFKA_VERSION)/' $(KAFKA_HOME)/launch > $@
	chmod +x $@

.PHONY: conformance-kafka test-kafka
conformance-kafka: .venv/ready build/kafka/adapter ## Kafka: the suite on its storage code
	$(RETCON) run --strict --target exec:build/kafka/adapter --baseline @kafka --jobs 2 \
	    --out $(OUT)/kafka $(FLAGS)

test-kafka: .venv/with-test build/kafka/adapter ## Test: the Kafka adapter and with-broker
	$(BIN)/pytest $(KAFKA_HOME)/tests
