AGENT := build/kafka/agent

$(AGENT)/javassist.jar: harness/adapters/kafka/faults/pom.xml
	mvn --batch-mode --quiet --file $< dependency:copy-dependencies \
	    -Dmdep.stripVersion -DoutputDirectory=$(abspath $(@D))
	touch $@

$(AGENT)/agent.jar: harness/adapters/kafka/faults/Agent.java $(AGENT)/javassist.jar
	javac --release 17 -Xlint:all -Werror -cp $(AGENT)/javassist.jar -d $(AGENT)/classes $<
	printf 'Premain-Class: retcon.faults.Agent\nClass-Path: javassist.jar\n' > $(AGENT)/manifest
	jar --create --file $@ --manifest $(AGENT)/manifest -C $(AGENT)/classes .

test-kafka: $(AGENT)/agent.jar

build/java8/bin/java:
	@command -v micromamba >/dev/null || { echo 'Set JAVA8 to a Java 8 `java`, or install micromamba.'; exit 1; }
	micromamba create --quiet --yes --prefix $(abspath build/java8) --override-channels \
	    --channel conda-forge openjdk=8

# $(call scripts,NAMES) runs those of reports/kafka/scripts on new nodes.
scripts = $(KAFKA_HOME)/with-broker $(KAFKA_VERSION) sh -ec \
    'for name in $(1); do $(BIN)/python reports/kafka/scripts/$$name.py "$$0" "$$1"; done' \
    '{broker}' '{control}'
define PRODUCERS_EXPIRE
producer.id.expiration.ms=500
producer.id.expiration.check.interval.ms=100
endef

.PHONY: planted-faults reproduce-scripts findings-kafka
planted-faults: .venv/ready ## Measure: the faults in live brokers that retcon finds; FAULTS=suite, tiers, cluster, soak, shipped or names
	$(BIN)/python harness/adapters/kafka/score_faults.py $(OUT)/planted $(FAULTS)

reproduce-scripts: .venv/with-test ## Measure: that each reproduce.py exits 1 on its faulty broker and 0 on Kafka; FAULTS as above, or kfake
	$(BIN)/python harness/adapters/kafka/check_scripts.py $(OUT)/scripts $(FAULTS)

# full_indexes comes last, since it leaves its broker unable to start.
findings-kafka: export EXPIRING = $(PRODUCERS_EXPIRE)
findings-kafka: .venv/with-test ## Kafka: show its known bugs with a plain client
	BROKER_NODES=2 BROKER_PROPERTIES="$$EXPIRING" $(call scripts,undone_trim full_disk_at_start skipped_marker diverged_replicas)
	BROKER_TIERS=1 $(call scripts,tiered_topics full_indexes)
	$(MAKE) reproduce-scripts FAULTS=kafka
