# The published comparison. To add a log: name it in COMPARED, say what it is, and give it a
# `play-NAME` that leaves results.json in $(OUT)/NAME.
COMPARED := kafka kafka-live kafka-cluster kafka-live-oldest kfake klevdb liftbridge nats tansu

ABOUT.reference := The model of Kafka in C that retcon brings, against which cases are written.
ABOUT.kafka := The storage classes of Apache Kafka, called directly, with no broker around them.
ABOUT.kafka-live := A broker of the newest Apache Kafka, reached as any client would.
ABOUT.kafka-cluster := Three brokers of it, which are stopped and killed, in the cases that need that.
ABOUT.kafka-live-oldest := A broker of an older Apache Kafka, reached as any client would.
ABOUT.kfake := The in-memory Kafka broker of franz-go, a stand-in for tests.
ABOUT.klevdb := A message log for Go programs, behind an adapter.
ABOUT.liftbridge := The commit log of Liftbridge, behind an adapter.
ABOUT.nats := An embedded NATS JetStream server, behind an adapter.
ABOUT.tansu := A broker written in Rust, on its SQLite storage, reached as any client would.

STARTER.kafka-live := env BROKER_TIERS=1 $(KAFKA_HOME)/with-broker $(KAFKA_VERSION)
STARTER.kafka-cluster := env BROKER_NODES=3 $(KAFKA_HOME)/with-broker $(KAFKA_VERSION)
STARTER.kafka-live-oldest := $(KAFKA_HOME)/with-broker $(KAFKA_OLDEST)
STARTER.kfake := build/go/with-kfake
STARTER.tansu := harness/adapters/tansu/with-tansu

# $(call compact,NAME,FOLDER)
compact = $(BIN)/python harness/measure/compact_results.py $(OUT)/$(1)/results.json \
    --out $(2) --about '$(ABOUT.$(1))' --starter '$(STARTER.$(1))'

.PHONY: check-log report reports $(foreach verb,play compact refresh,$(COMPARED:%=$(verb)-%))
report: conformance ## Publish: build/report, the page of the results under reports/
	$(call compact,reference,build/report/reference) --whole
	$(RETCON) report build/report/reference/results.json $(COMPARED:%=reports/%/results.json) \
	    --out build/report

# One at a time, since the logs that run in real time would slow each other down.
reports: ## Publish: play every log anew for reports/; `make refresh-NAME` plays one
	$(MAKE) --jobs=1 $(COMPARED:%=refresh-%)

$(COMPARED:%=refresh-%): refresh-%: play-%
	$(MAKE) compact-$*

$(COMPARED:%=compact-%): compact-%:
	$(call compact,$*,reports/$*)
	$(MAKE) report
	cp build/report/summary.md reports/summary.md

play-kafka: conformance-kafka
play-kafka-live: conformance-live
play-kafka-cluster: conformance-cluster
play-kafka-live-oldest:
	$(MAKE) conformance-live RELEASE=$(KAFKA_OLDEST) LIVE_NAME=kafka-live-oldest
play-kfake play-klevdb play-liftbridge play-nats play-tansu: play-%:
	$(MAKE) check-log LOG=$*

check-log: $(PROGRAM.$(LOG)) .venv/ready build/libretcon.so ## Other logs: the suite against the baseline of LOG=kfake, klevdb, liftbridge, nats or tansu
	$(if $(PLAY.$(LOG)),,$(error Set LOG to kfake, klevdb, liftbridge, nats or tansu))
	$(PLAY.$(LOG)) --baseline reports/$(LOG)/baseline.yaml --out $(OUT)/$(LOG) $(FLAGS)
