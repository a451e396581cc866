KAFKA_HOME := harness/adapters/kafka
KAFKA_VERSION := 4.4.0
KAFKA_OLDEST := 4.0.0
KAFKA_JARS := build/kafka/$(KAFKA_VERSION)

# One release's jars: `make build/kafka/4.4.0/fetched`.
build/kafka/%/fetched: $(KAFKA_HOME)/pom.xml
	mvn --batch-mode --quiet --file $< dependency:copy-dependencies \
	    -Dkafka.version=$* -DincludeScope=runtime -DoutputDirectory=$(abspath $(@D))
	touch $@
